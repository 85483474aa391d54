"""What every reader of a bundle shares."""
