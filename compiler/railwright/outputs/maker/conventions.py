"""What the export to 18xx-maker and the import from it must agree on."""

from railwright.outputs.draw.geometry import APOTHEM
from railwright_runtime.contract.bundle import Map

UNLIMITED = "∞"
SCALE = APOTHEM / 75  # from hundredths of an inch to the units of railwright.outputs.draw
CURVES = {"sharp": 1, "gentle": 2, "straight": 3}  # how many sides on each reaches
COLOR_NAMES = {"white": "plain", "red": "offboard", "blue": "water"}  # of hexes, where theirs differ
TERRAIN_NAMES = {"water": "river"}
BARRIER = "red"  # the color of an impassable border, and dashed, of a closed one
SPECIAL = "special"  # the group of tiles that only a power may lay
REDIRECT_NOTE = "An upgrade may redirect track that is joined at only one end."


def side_shift(layout: str) -> int:
    """Their side, less one, plus this is ours. Tiles are always drawn flat."""
    return 1 if layout == "pointy" else 0


def keeps_ids(hexmap: Map) -> bool:
    """Whether hexes keep their ids. There, letters count the columns of a flat map and the rows of a pointy one."""
    # The line before A has a small letter here, and no name there.
    if any(place["id"][0].islower() for place in hexmap["hexes"]):
        return False
    return hexmap["letters"] == ("columns" if hexmap["layout"] == "flat" else "rows")
