"""The state of a game, and the engine that runs expressions, flows and moves on it."""
