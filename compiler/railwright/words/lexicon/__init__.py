"""The English words for each name that the runtime declares. A new name needs an entry here, and its translations."""
