"""The tiles and stations on the map."""

from collections.abc import Hashable
from typing import Any, NamedTuple

from railwright_runtime.core.atlas import Atlas, Face, Stop, Upgrades, opposite, split_stop, stop_id, stop_ids


class Claim(NamedTuple):
    """A company's station or reservation in a city."""

    company: str
    city: str


class Board:
    """A board never changes once it is made, so copies of a state share it and all that is cached on it."""

    __slots__ = ("atlas", "cache", "homes", "opened", "reservations", "slotless", "tiles", "tokens")

    def __init__(
        self,
        atlas: Atlas,
        tiles: dict[str, tuple[str, int]],
        tokens: dict[str, tuple[str, ...]],
        homes: dict[str, str],
        opened: frozenset[str] = frozenset(),
        reservations: tuple[Claim, ...] = (),
        slotless: tuple[Claim, ...] = (),
    ) -> None:
        self.atlas = atlas
        self.tiles = tiles  # for each hex, the tile laid on it and its rotation
        self.tokens = tokens  # for each city, the companies with a station in it
        self.homes = homes  # for each company, the city or the whole hex that is still reserved for it
        self.opened = opened  # the closed borders that have been opened
        self.reservations = reservations  # the slots that are kept for somebody, other than homes
        self.slotless = slotless  # the stations that take no slot, and so block nobody
        # Reach and networks are kept here. A key names everything besides the board that its entry depends on.
        self.cache: dict[Hashable, Any] = {}

    def changed(
        self,
        *,
        tiles: dict[str, tuple[str, int]] | None = None,
        tokens: dict[str, tuple[str, ...]] | None = None,
        homes: dict[str, str] | None = None,
        opened: frozenset[str] | None = None,
        reservations: tuple[Claim, ...] | None = None,
        slotless: tuple[Claim, ...] | None = None,
    ) -> "Board":
        """A new board with some parts replaced."""
        return Board(
            self.atlas,
            self.tiles if tiles is None else tiles,
            self.tokens if tokens is None else tokens,
            self.homes if homes is None else homes,
            self.opened if opened is None else opened,
            self.reservations if reservations is None else reservations,
            self.slotless if slotless is None else slotless,
        )

    def face(self, hex_id: str) -> tuple[Face, int]:
        """What a hex shows now, and its rotation."""
        laid = self.tiles.get(hex_id)
        if laid is None:
            return self.atlas.hexes[hex_id].printed, 0
        tile, rotation = laid
        return self.atlas.tiles[tile], rotation

    def upgrades(self, hex_id: str) -> Upgrades:
        """The tiles that may cover what a hex shows now."""
        here = self.atlas.hexes[hex_id]
        laid = self.tiles.get(hex_id)
        if laid is None:
            return here.printed.upgrades
        tile, _ = laid
        return here.upgrades_here.get(tile, self.atlas.tiles[tile].upgrades)

    def stop(self, stop: str) -> Stop:
        hex_id, index = split_stop(stop)
        # This is asked more than anything else, so it does not go through `face`.
        laid = self.tiles.get(hex_id)
        face = self.atlas.tiles[laid[0]] if laid else self.atlas.hexes[hex_id].printed
        return face.stops[index]

    def stops_on(self, hex_id: str) -> list[str]:
        face, _ = self.face(hex_id)
        return list(stop_ids(hex_id, len(face.stops)))

    def cities_on(self, hex_id: str) -> list[str]:
        face, _ = self.face(hex_id)
        return [stop_id(hex_id, index) for index, stop in enumerate(face.stops) if stop.kind == "city"]

    def stations(self, company: str) -> list[str]:
        return [stop for stop, companies in self.tokens.items() if company in companies]

    def has_station(self, company: str, stop: str) -> bool:
        return company in self.tokens.get(stop, ())

    def in_slots(self, city: str) -> tuple[str, ...]:
        """Whose tokens fill the slots of a city."""
        companies = self.tokens.get(city, ())
        if not self.slotless:
            return companies
        return tuple(company for company in companies if (company, city) not in self.slotless)

    def free_slots(self, city: str) -> int:
        return self.stop(city).slots - len(self.in_slots(city))

    def across(self, hex_id: str, side: int) -> str | None:
        """The hex that a train enters over this side, if it may cross."""
        here = self.atlas.hexes[hex_id]
        if side in here.borders:
            border = here.borders[side]
            if border.closed and border.id not in self.opened:
                return None
        return here.neighbors[side]

    def joined(self, hex_id: str, side: int) -> bool:
        """Whether track on the next hex meets this side."""
        other = self.across(hex_id, side)
        if other is None:
            return False
        face, rotation = self.face(other)
        return opposite(side) in face.exits[rotation]

    def passable(self, stop: str, printed: Stop, company: str) -> bool:
        """Whether the company's trains may run through a stop, rather than only end there."""
        if printed.terminal:
            return False
        if printed.kind != "city":
            return printed.kind == "town"
        companies = self.tokens.get(stop, ())
        if len(companies) < printed.slots or company in companies:
            return True
        blocking = [other for other in self.in_slots(stop) if other not in self.atlas.neutral]
        return len(blocking) < printed.slots
