"""Reads the letters and numbers that a map prints, where they are not those of its ids."""

from railwright.diagnostics import Report
from railwright.model.geometry import split_hex_id
from railwright.stages.resolve.common import Json
from railwright_runtime.contract.bundle import PrintedCoordinates

from .codes import BAD_COORDINATES

_LONGEST = 4


def read_coordinates(source: Json, report: Report) -> PrintedCoordinates | None:
    """A word for each line of the map, from the first that has a hex to the last."""
    written = source.get("coordinates")
    places = {hex_id: point for hex_id in source.get("hexes", {}) if (point := split_hex_id(hex_id))}
    if not written or not places:
        return None
    result: PrintedCoordinates = {}
    if "letters" in written:
        letters = {point[0]: hex_id.rstrip("0123456789") for hex_id, point in places.items()}
        result["letters"] = _words("letters", written["letters"], letters, report)
    if "numbers" in written:
        numbers = {point[1]: str(point[1]) for point in places.values()}
        result["numbers"] = _words("numbers", written["numbers"], numbers, report)
    return result or None


def _words(axis: str, written: str, lines: dict[int, str], report: Report) -> list[str]:
    """`lines` has the part of an id that names each line."""
    words = written.replace(",", " ").split()
    path = ("map", "coordinates", axis)
    first, last = min(lines), max(lines)
    needed = last - first + 1
    repeated = [word for index, word in enumerate(words) if word in words[:index]]
    if len(words) != needed and report.sound("map", "hexes"):
        message = f"There are {len(words)} {axis} to print, but the map's ids have {needed}."
        hint = f"Write one for each from {lines[first]} to {lines[last]}, with spaces between them."
        report.error(BAD_COORDINATES, path, message, hint)
    elif repeated:
        report.error(
            BAD_COORDINATES, path, f"'{repeated[0]}' is among the printed {axis} twice.", "Change one of them."
        )
    elif any(len(word) > _LONGEST for word in words):
        message = f"One of the printed {axis} is longer than {_LONGEST} characters."
        report.error(BAD_COORDINATES, path, message, "Shorten it, or put a space in.")
    return words
