"""The shapes of what the runtime reads and gives: bundles, moves, events and views."""
