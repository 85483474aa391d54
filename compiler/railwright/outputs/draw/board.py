"""Where a map's hexes lie on the page, and which of them touch."""

import networkx as nx

from railwright.model.geometry import Compass
from railwright_runtime.contract.bundle import Bundle, Face

from .geometry import APOTHEM, RADIUS
from .placement import Box


def hex_size(bundle: Bundle) -> tuple[float, float]:
    if bundle["map"]["layout"] == "pointy":
        return 2 * APOTHEM, 2 * RADIUS
    return 2 * RADIUS, 2 * APOTHEM


def hex_centers(bundle: Bundle) -> dict[str, complex]:
    across, down = (APOTHEM, 1.5 * RADIUS) if bundle["map"]["layout"] == "pointy" else (1.5 * RADIUS, APOTHEM)
    return {place["id"]: complex(place["x"] * across, place["y"] * down) for place in bundle["map"]["hexes"]}


def hex_boxes(bundle: Bundle) -> list[Box]:
    half = complex(*hex_size(bundle)) / 2
    spans = [(center - half, center + half) for center in hex_centers(bundle).values()]
    return [(first.real, first.imag, last.real, last.imag) for first, last in spans]


def around(boxes: list[Box]) -> Box:
    """The smallest box that holds all of these."""
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def adjacent(bundle: Bundle) -> dict[str, list[str | None]]:
    """The hex at each side, whether or not track may lead there."""
    steps = Compass(bundle["map"]["layout"]).steps
    at = {(place["x"], place["y"]): place["id"] for place in bundle["map"]["hexes"]}
    return {hex_id: [at.get((x + right, y + down)) for right, down in steps] for (x, y), hex_id in at.items()}


def areas(bundle: Bundle) -> dict[str, list[str]]:
    """Each hex's area: touching hexes that never change, of one color, group and value, print as one."""
    faces = {place["id"]: place["face"] for place in bundle["map"]["hexes"]}
    joined: nx.Graph[str] = nx.Graph()
    joined.add_nodes_from(faces)
    for hex_id, beside in adjacent(bundle).items():
        joined.add_edges_from((hex_id, other) for other in beside if other and _alike(faces[hex_id], faces[other]))
    order = {hex_id: index for index, hex_id in enumerate(faces)}
    found: dict[str, list[str]] = {}
    for members in nx.connected_components(joined):
        found |= dict.fromkeys(members, sorted(members, key=order.__getitem__))
    return found


def _alike(one: Face, other: Face) -> bool:
    if one["color"] != other["color"] or any(face["upgrades"] or len(face["stops"]) != 1 for face in (one, other)):
        return False
    first, second = one["stops"][0], other["stops"][0]
    values = [(stop["value"], stop["by_color"], stop["by_train"]) for stop in (first, second)]
    return values[0] == values[1] and not set(first["groups"]).isdisjoint(second["groups"])
