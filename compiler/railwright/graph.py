"""A bundle's track and upgrades as networkx graphs."""

from railwright.stages.graph.track import board_graph, reachable_stops, track_graph
from railwright.stages.graph.upgrades import upgrade_graph

__all__ = ["board_graph", "reachable_stops", "track_graph", "upgrade_graph"]
