"""A bundle's track and upgrades as networkx graphs."""

from .track import reachable_stops, track_graph
from .upgrades import upgrade_cycle, upgrade_graph

__all__ = ["reachable_stops", "track_graph", "upgrade_cycle", "upgrade_graph"]
