"""A game file for 18xx-maker."""

import json

from railwright.bundle import Json, file_stem
from railwright.export.faces import redirects_track
from railwright.export.losses import Losses

from .board import draw_map, draw_market, draw_tiles
from .conventions import REDIRECT_NOTE, UNLIMITED
from .pieces import companies, phases, privates, trains


def export(bundle: Json, losses: Losses) -> dict[str, str]:
    info = {
        "title": bundle["name"],
        "subtitle": bundle["description"] if len(bundle["description"]) <= 60 else "",
        "designer": bundle["designer"],
        "notes": " ".join(filter(None, (bundle["notice"], REDIRECT_NOTE if redirects_track(bundle) else ""))),
        "orientation": "horizontal" if bundle["map"]["layout"] == "flat" else "vertical",
        "currency": bundle["currency"].replace("#", "＃").replace("{amount}", "#"),
    }
    game = {
        "info": {key: value for key, value in info.items() if value},
        "bank": bundle["bank"] or UNLIMITED,
        "players": [
            {"number": seats["count"], "capital": seats["starting_cash"], "certLimit": seats["cert_limit"]}
            for seats in bundle["players"]
        ],
        "trains": trains(bundle, losses),
        "phases": phases(bundle, losses),
        **companies(bundle),
        "privates": privates(bundle),
        "stock": draw_market(bundle, losses),
        "tiles": draw_tiles(bundle, losses),
        "map": draw_map(bundle, losses),
    }
    return {f"{file_stem(bundle)}.json": json.dumps(game, ensure_ascii=False, indent=2) + "\n"}
