"""Plays a saved game again under rules that have been edited since."""

from .outcome import Change, Refusal, Replayed
from .replay import replay_if_changed, replay_under

__all__ = ["Change", "Refusal", "Replayed", "replay_if_changed", "replay_under"]
