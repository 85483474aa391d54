"""Sides and coordinates of hexes."""

import re
from collections.abc import Iterable
from string import ascii_uppercase, digits
from typing import Literal

from railwright_runtime.contract.bundle import Hex, Map

SIDES = range(6)
# An end of a piece of track is a side, or FIRST_STOP + the index of a stop.
FIRST_STOP = 6

Layout = Literal["flat", "pointy"]
Point = tuple[int, int]
Segment = tuple[int, int]

_POINTS = {"flat": ("S", "SW", "NW", "N", "NE", "SE"), "pointy": ("SW", "W", "NW", "NE", "E", "SE")}
_STEPS = {
    "flat": ((0, 2), (-1, 1), (-1, -1), (0, -2), (1, -1), (1, 1)),
    "pointy": ((-1, 1), (-2, 0), (-1, -1), (1, -1), (2, 0), (1, 1)),
}
_HEX_ID = re.compile(r"([A-Z]{1,2}|a)([0-9]{1,3})")


class Compass:
    """The six sides of a hex in one layout, clockwise."""

    def __init__(self, layout: str) -> None:
        self.layout = layout
        self.points = _POINTS[layout]
        self.steps = _STEPS[layout]
        self.sides = {word: side for side in SIDES for word in (str(side), self.points[side])}

    def name(self, side: int) -> str:
        return f"{self.points[side]} (side {side})"


def opposite(side: int) -> int:
    return (side + 3) % 6


def turned_end(end: int, rotation: int) -> int:
    """Turning a tile moves its sides, and leaves its stops their numbers."""
    return end if end >= FIRST_STOP else (end + rotation) % 6


def segment_between(one: int, other: int) -> Segment:
    """A segment has its lower end first."""
    return (one, other) if one < other else (other, one)


def turned(segment: Segment, rotation: int) -> Segment:
    return segment_between(turned_end(segment[0], rotation), turned_end(segment[1], rotation))


def turned_sides(sides: Iterable[int], rotation: int) -> frozenset[int]:
    return frozenset((side + rotation) % 6 for side in sides)


def split_hex_id(hex_id: str) -> Point | None:
    """The place of the letters in the alphabet, and the number. A is 1, AA follows Z, and a comes before A."""
    match = _HEX_ID.fullmatch(hex_id)
    if match is None:
        return None
    if match[1] == "a":
        return 0, int(match[2])
    letters = 0
    for letter in match[1]:
        letters = letters * 26 + ascii_uppercase.index(letter) + 1
    return letters, int(match[2])


def printed_parts(hexmap: Map, place: Hex) -> tuple[str, str]:
    """The letters and the number that the map prints for a hex, which by default are those of its id."""
    letters = place["id"].rstrip(digits)
    number = place["id"].removeprefix(letters)
    by_letter, by_number = place["x"], place["y"]
    if hexmap["letters"] == "rows":
        by_letter, by_number = by_number, by_letter
    printed = hexmap.get("coordinates", {})
    if "letters" in printed:
        letters = printed["letters"][by_letter]
    if "numbers" in printed:
        number = printed["numbers"][by_number]
    return letters, number


def printed_coordinates(hexmap: Map) -> dict[str, str]:
    """For each hex's id, what a player finds it by on the printed map."""
    return {place["id"]: "".join(printed_parts(hexmap, place)) for place in hexmap["hexes"]}
