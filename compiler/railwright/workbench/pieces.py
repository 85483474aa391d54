"""What the page needs to know of a bundle: names, colors, the places of hexes, and drawings of tiles."""

from typing import Any, NotRequired, TypedDict

from railwright.outputs.draw import Drawing, draw_tile
from railwright.outputs.draw.board import hex_centers
from railwright.outputs.draw.geometry import corners, tilt
from railwright.outputs.draw.palette import ROUTES, bold_ink_on, color_of
from railwright.outputs.draw.upgrades import tile_order
from railwright.words import Wording, with_texts
from railwright_runtime import GameError
from railwright_runtime.contract.bundle import Bundle, Company, Hex, Tile
from railwright_runtime.contract.rules import Action
from railwright_runtime.vocabulary import MOVES

Json = dict[str, Any]  # the body of a request, or an answer that only the page reads


class TilePicture(TypedDict):
    id: str
    color: str
    count: int | None
    svg: str
    refused: NotRequired[str | None]  # why it may not be laid now


def inline(drawing: Drawing) -> str:
    return drawing.svg(embed_font=False)


def find_hex(bundle: Bundle, hex_id: str) -> Hex:
    for place in bundle["map"]["hexes"]:
        if place["id"] == hex_id:
            return place
    raise GameError(f"The map has no hex {hex_id:.40}.")


def find_tile(bundle: Bundle, tile_id: str) -> Tile:
    for tile in bundle["tiles"]:
        if tile["id"] == tile_id:
            return tile
    raise GameError(f"The title has no tile {tile_id:.40}.")


def describe(bundle: Bundle) -> Json:
    """Collections stay lists, because JavaScript reorders keys that look like numbers."""
    bundle = with_texts(bundle)
    centers = hex_centers(bundle)
    return {
        "id": bundle["id"],
        "hash": bundle["hash"],
        "name": bundle["name"],
        "description": bundle["description"],
        "notice": bundle["notice"],
        "designer": bundle["designer"],
        "currency": bundle["currency"],
        "trains": bundle["trains"],
        "cards": bundle["cards"],
        "hides_cards": any(
            variable["visibility"] == "owner" and "Card" in variable["type"] for variable in bundle["rules"]["vars"]
        ),
        "bank": bundle["bank"],
        "counts": [seats["count"] for seats in bundle["players"]],
        "phases": [{**phase, "colors": [color_of(name) for name in phase["tiles"]]} for phase in bundle["phases"]],
        "companies": [_company(company) for company in bundle["companies"]],
        "hexes": [_hex(place, centers[place["id"]]) for place in bundle["map"]["hexes"]],
        "borders": [{"id": border["id"], "name": border["name"]} for border in bundle["map"]["borders"]],
        "outline": " ".join(f"{at.real:.1f},{at.imag:.1f}" for at in corners(tilt(bundle["map"]["layout"]))),
        "route_colors": ROUTES,
        "actions": [_action(action) for action in bundle["rules"]["actions"]],
        "move_fields": {verb: _field_types(verb) for verb in MOVES},
    }


def _field_types(verb: str) -> dict[str, str]:
    return {name: field.type for name, field in MOVES[verb].fields.items() if name != "by"}


def _company(company: Company) -> Json:
    color = color_of(company["color"])
    return {**company, "color": color, "ink": bold_ink_on(color), "short": company["abbreviation"] or company["id"]}


def _hex(place: Hex, center: complex) -> Json:
    return {"id": place["id"], "name": place["name"], "x": center.real, "y": center.imag}


def _action(action: Action) -> Json:
    return {
        "id": action["id"],
        "name": action["name"],
        "label": action["label"],
        "card": action["card"],
        "text": action["text"],
        "args": [{"name": argument["name"], "type": argument["type"]} for argument in action["args"]],
    }


def manifest(bundle: Bundle) -> list[TilePicture]:
    return [tile_picture(bundle, tile) for tile in tile_order(bundle)]


def tile_picture(bundle: Bundle, tile: Tile, rotation: int = 0) -> TilePicture:
    drawing = inline(draw_tile(bundle, tile["id"], rotation))
    return {"id": tile["id"], "color": tile["color"], "count": tile["count"], "svg": drawing}


def as_played(bundle: Bundle) -> Bundle:
    """The bundle with the costs that its rules make of the printed ones, as the sheets show them."""
    return Wording(bundle).figures.bundle
