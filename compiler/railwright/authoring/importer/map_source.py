"""The map as an author would write it, with the hexes under headings by what they hold."""

from railwright.files.yaml_text import Block, Comment
from railwright.model.geometry import split_hex_id
from railwright.outputs.maker.conventions import BARRIER

from .design import Design, present
from .hexmap import Border, HexMap
from .values import Json

_LINES = {"water": "water", "blue": "water", "river": "water", "mountain": "mountain"}  # terrain by color
_HEADINGS = ("Cities", "Towns", "Printed track", "Off-board areas", "Difficult ground", "Open land")


def map_source(hexmap: HexMap) -> Block:
    places = sorted(hexmap.hexes.values(), key=lambda place: split_hex_id(place.id) or (0, 0))
    hexes = Block()
    for place in sorted(places, key=lambda place: _HEADINGS.index(_heading(place.design))):
        hexes.setdefault(Comment(_heading(place.design)))
        hexes[place.id] = place.design.source(hexmap.compass)
    borders = Block()
    for border_id, border in hexmap.borders.items():
        fields = _border_source(border)
        if fields:
            borders[border_id] = fields
    fields = {"layout": hexmap.compass.layout, "hexes": hexes, "borders": borders or None, "assumed": hexmap.assumed}
    return Block(present(fields))


def _heading(design: Design) -> str:
    kinds = {stop.kind for stop in design.stops}
    if "offboard" in kinds or design.color == "red":
        return "Off-board areas"
    if kinds:
        return "Cities" if "city" in kinds else "Towns"
    if design.segments or design.color != "white":
        return "Printed track"
    return "Difficult ground" if design.cost or design.terrain else "Open land"


def _border_source(border: Border) -> Json:
    """Empty if the border has no effect on play."""
    impassable = bool(border.line) and border.cost is None and not border.closed
    fields = present(
        {
            "terrain": _LINES.get(border.line) if border.line else border.terrain,
            "cost": border.cost or None,
            "impassable": impassable or None,
            "closed": border.closed or None,
        }
    )
    if not fields:
        return {}
    if border.line and impassable and border.line != BARRIER:
        fields["assumed"] = f"A solid {border.line[:40]} line is taken to be impassable."
    return present({"name": border.name}) | fields
