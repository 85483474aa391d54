"""Finds the layers of a game (standard rules, title, variants) and merges them into one tree."""

from railwright.stages.overlay.layers import Layer, read_overlay, title_among
from railwright.stages.overlay.merge import merge_layers
from railwright.stages.overlay.stack import stack_layers

__all__ = ["Layer", "merge_layers", "read_overlay", "stack_layers", "title_among"]
