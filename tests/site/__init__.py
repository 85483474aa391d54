"""Holds the bundled titles against what 18xx.games has of them: its facts, its recorded games and its positions."""
