"""The strict loader: from a file to nodes that keep their text and their place."""

from railwright.stages.load.parser import Budget, from_data, load_file, parse

__all__ = ["Budget", "from_data", "load_file", "parse"]
