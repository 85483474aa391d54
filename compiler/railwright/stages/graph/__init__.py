"""The map, its track and the upgrades as networkx graphs."""
