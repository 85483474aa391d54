"""The tiles and stations on the map, and where a company's track leads."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any, NamedTuple

from railwright_runtime.core.atlas import FIRST_STOP, Atlas, Face, Stop, opposite, split_stop, stop_id


class Reach(NamedTuple):
    sides: dict[str, set[int]]  # for each hex, the sides that track runs up to from outside
    stops: dict[str, None]  # a set that keeps its order


class Board:
    """Never changed once made, so copies of a state share it and all that is cached on it."""

    __slots__ = ("atlas", "cache", "homes", "opened", "tiles", "tokens")

    def __init__(
        self,
        atlas: Atlas,
        tiles: dict[str, tuple[str, int]],
        tokens: dict[str, tuple[str, ...]],
        homes: dict[str, str],
        opened: frozenset[str] = frozenset(),
    ) -> None:
        self.atlas = atlas
        self.tiles = tiles  # hex to tile and rotation
        self.tokens = tokens  # stop to companies
        self.homes = homes  # company to the stop, or the whole hex, still reserved for it
        self.opened = opened
        self.cache: dict[Any, Any] = {}

    def changed(self, **parts: Any) -> "Board":
        kept: dict[str, Any] = {"tiles": self.tiles, "tokens": self.tokens, "homes": self.homes, "opened": self.opened}
        return Board(self.atlas, **(kept | parts))

    def face(self, hex_id: str) -> tuple[Face, int]:
        laid = self.tiles.get(hex_id)
        return (self.atlas.tiles[laid[0]], laid[1]) if laid else (self.atlas.hexes[hex_id].printed, 0)

    def stop(self, stop: str) -> Stop:
        hex_id, index = split_stop(stop)
        laid = self.tiles.get(hex_id)
        return (self.atlas.tiles[laid[0]] if laid else self.atlas.hexes[hex_id].printed).stops[index]

    def stops_on(self, hex_id: str) -> list[str]:
        return [stop_id(hex_id, index) for index in range(len(self.face(hex_id)[0].stops))]

    def cities_on(self, hex_id: str) -> list[str]:
        return [stop for stop in self.stops_on(hex_id) if self.stop(stop).kind == "city"]

    def stations(self, company: str) -> list[str]:
        return [stop for stop, companies in self.tokens.items() if company in companies]

    def across(self, hex_id: str, side: int) -> str | None:
        """The hex that a train enters over this side, if it may cross."""
        here = self.atlas.hexes[hex_id]
        border = here.borders.get(side)
        return None if border and border.closed and border.id not in self.opened else here.neighbors[side]

    def joined(self, hex_id: str, side: int) -> bool:
        """Whether track on the next hex meets this side."""
        other = self.across(hex_id, side)
        if other is None:
            return False
        face, rotation = self.face(other)
        return opposite(side) in face.exits[rotation]

    def passable(self, stop: str, printed: Stop, company: str) -> bool:
        """Whether the company's trains may run through a stop, rather than only end there."""
        if printed.kind != "city":
            return printed.kind == "town"
        here = self.tokens.get(stop, ())
        return len(here) < printed.slots or company in here

    def reach(self, company: str) -> Reach:
        found: Reach | None = self.cache.get(company)
        if found is None:
            found = self.cache[company] = self.follow(company, self.stations(company))
        return found

    def follow(self, company: str, starts: Iterable[str]) -> Reach:
        """Walks track outward from some stops. Each step enters a hex, so none reverses at a fork."""
        sides: dict[str, set[int]] = defaultdict(set)
        stops = dict.fromkeys(starts)
        ahead = [(hex_id, FIRST_STOP + index) for hex_id, index in map(split_stop, stops)]
        tiles, hexes = self.tiles, self.atlas.hexes
        while ahead:
            hex_id, start = ahead.pop()
            here, laid = hexes[hex_id], tiles.get(hex_id)
            face, rotation = (self.atlas.tiles[laid[0]], laid[1]) if laid else (here.printed, 0)
            for end in face.onward[rotation][start]:
                if end >= FIRST_STOP:
                    stop = stop_id(hex_id, end - FIRST_STOP)
                    if stop not in stops:
                        stops[stop] = None
                        if self.passable(stop, face.stops[end - FIRST_STOP], company):
                            ahead.append((hex_id, end))
                elif other := self.across(hex_id, end) if here.borders else here.neighbors[end]:
                    side = (end + 3) % 6  # `opposite`, without a call in the hottest loop
                    if side not in sides[other]:
                        sides[other].add(side)
                        ahead.append((other, side))
        return Reach(sides, stops)
