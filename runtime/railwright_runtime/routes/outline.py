"""Asking a rule about many routes at once, by showing it only what they have in common."""

from typing import Any, NoReturn


class Hidden(Exception):
    """The rule wants more than the outline shows, so it must be asked route by route."""


class Outline:
    """Stands in for a route, or for a list with a `size` and perhaps `ends`. Reading anything else raises Hidden.

    Rules are pure, so an answer given without that holds for everything with this outline.
    """

    def __init__(self, **shown: Any) -> None:
        self.__dict__.update(shown)

    def __getattr__(self, *_: Any) -> NoReturn:
        raise Hidden

    def __len__(self) -> int:
        return self.size

    def __getitem__(self, at: int) -> Any:
        return self.ends[at] if at in (0, -1) else self.middle

    __iter__ = __contains__ = __eq__ = __hash__ = __add__ = __radd__ = __getattr__
