"""Playing bundles: scenarios, recorded games, positions, bots and simulation."""
