"""Reads games as 18xx.games exports them, and turns them into ordinary moves."""

from railwright.play.records.kinds import is_record
from railwright.play.records.reader import Replay, open_game
from railwright.play.records.titles import rules_for, title_for

__all__ = ["Replay", "is_record", "open_game", "rules_for", "title_for"]
