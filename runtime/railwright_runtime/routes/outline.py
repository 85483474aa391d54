"""Asking a rule about many routes at once, by showing it only what they have in common."""

from typing import Any, NoReturn


class DetailNeeded(Exception):
    """The rule wants more than the outline shows, so it must be asked route by route."""


class Outline:
    """Stands in for a route, or for a list. Reading anything that it was not given raises DetailNeeded.

    For a route it may be given some of the route's fields. For a list it may be given the `size` and the two `ends`.
    Asking a rule changes nothing, so an answer that needs no more holds for everything with the same outline.
    """

    def __init__(self, **shown: Any) -> None:
        self.__dict__ = shown

    def __len__(self) -> int:
        size: int = self.size
        return size

    def __getitem__(self, index: int) -> Any:
        if index not in (0, -1):
            raise DetailNeeded
        return self.ends[index]

    def __getattr__(self, *_: Any) -> NoReturn:
        raise DetailNeeded

    # Python does not look for these through `__getattr__`.
    __iter__ = __contains__ = __eq__ = __hash__ = __add__ = __radd__ = __getattr__
