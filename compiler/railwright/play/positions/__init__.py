"""Reads a file of positions: boards written as JSON, each with a company that is about to run."""

from railwright.play.positions.fields import Position, at_rest
from railwright.play.positions.file import PositionFile

__all__ = ["Position", "PositionFile", "at_rest"]
