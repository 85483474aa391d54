"""What the page needs to know of a bundle: names, colors, the places of hexes, and drawings of tiles."""

from typing import Any

from railwright.outputs.draw import Drawing, draw_tile
from railwright.outputs.draw.board import hex_centers
from railwright.outputs.draw.geometry import corners, tilt
from railwright.outputs.draw.palette import ROUTES, bold_ink_on, color_of
from railwright.outputs.draw.upgrades import tile_order

Json = dict[str, Any]


def inline(drawing: Drawing) -> str:
    return drawing.svg(embed_font=False)


def describe(bundle: Json) -> Json:
    """Collections stay lists, because JavaScript reorders keys that look like numbers."""
    centers = hex_centers(bundle)
    return {
        **{key: bundle[key] for key in ("id", "hash", "name", "description", "notice", "designer", "currency")},
        **{key: bundle[key] for key in ("trains", "cards", "bank")},
        "counts": [seats["count"] for seats in bundle["players"]],
        "phases": [phase | {"colors": [color_of(name) for name in phase["tiles"]]} for phase in bundle["phases"]],
        "companies": [_company(company) for company in bundle["companies"]],
        "hexes": [
            {"id": each["id"], "name": each["name"], "x": centers[each["id"]].real, "y": centers[each["id"]].imag}
            for each in bundle["map"]["hexes"]
        ],
        "borders": [{key: each[key] for key in ("id", "name")} for each in bundle["map"]["borders"]],
        "outline": " ".join(f"{at.real:.1f},{at.imag:.1f}" for at in corners(tilt(bundle["map"]["layout"]))),
        "route_colors": ROUTES,
        "actions": [
            {key: action[key] for key in ("id", "name", "label", "card", "text")}
            | {"args": [{"name": arg["name"], "type": arg["type"]} for arg in action["args"]]}
            for action in bundle["rules"]["actions"]
        ],
    }


def _company(company: Json) -> Json:
    color = color_of(company["color"])
    return company | {"color": color, "ink": bold_ink_on(color), "short": company["abbreviation"] or company["id"]}


def manifest(bundle: Json) -> list[Json]:
    return [stock(bundle, tile) for tile in tile_order(bundle)]


def stock(bundle: Json, tile: Json, rotation: int = 0) -> Json:
    drawing = inline(draw_tile(bundle, tile["id"], rotation))
    return {"id": tile["id"], "color": tile["color"], "count": tile["count"], "svg": drawing}


def upgrades(bundle: Json, face: Json, turned: int = 0) -> list[Json]:
    """The tiles that may be laid over a face, each turned so that it keeps the track."""
    fits = {each["tile"]: min(each["fits"], key=lambda fit: len(fit["moved"])) for each in face["upgrades"]}
    tiles = [tile for tile in tile_order(bundle) if tile["id"] in fits]
    return [stock(bundle, tile, (fits[tile["id"]]["rotation"] + turned) % 6) for tile in tiles]
