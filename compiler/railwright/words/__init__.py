"""Rules, moves and events as sentences, and their translation."""

from .translation import ENGLISH, Words, has_translations, load_words

__all__ = ["ENGLISH", "Words", "has_translations", "load_words"]
