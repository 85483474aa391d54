"""Finds the layers of a game (standard rules, title, variants) and merges them into one tree."""

from railwright.overlay.layers import Layer, read_overlay
from railwright.overlay.merge import merge_layers
from railwright.overlay.stack import stack_layers

__all__ = ["Layer", "merge_layers", "read_overlay", "stack_layers"]
