"""A game file for 18xx-maker."""

import json

from railwright.outputs.export.faces import note_board_losses, redirects_track
from railwright.outputs.export.ledger import Ledger
from railwright.outputs.export.losses import Losses
from railwright.outputs.maker.conventions import REDIRECT_NOTE, UNLIMITED
from railwright.stages.bundle import file_stem

from .board import draw_map, draw_market, draw_tiles
from .pieces import companies, phases, privates, trains, turns

_LONGEST_SUBTITLE = 60


def export(ledger: Ledger, losses: Losses) -> dict[str, str]:
    bundle = ledger.bundle
    notes = [bundle["notice"]] if bundle["notice"] else []
    if redirects_track(bundle):
        notes.append(REDIRECT_NOTE)
    info = {
        "title": bundle["name"],
        "subtitle": bundle["description"] if len(bundle["description"]) <= _LONGEST_SUBTITLE else "",
        "designer": bundle["designer"],
        "notes": " ".join(notes),
        "orientation": "horizontal" if bundle["map"]["layout"] == "flat" else "vertical",
        "capitalization": "incremental" if ledger.has(None, "incremental_capital") else "full",
        "mustSellInBlocks": ledger.has(None, "sells_in_blocks"),
        "currency": bundle["currency"].replace("#", "＃").replace("{amount}", "#"),
    }
    game = {
        "info": {key: value for key, value in info.items() if value},
        "bank": bundle["bank"] or UNLIMITED,
        "floatPercent": min(max(ledger.constant("float_percent", 60), 0), 100),
        "players": [
            {"number": seats["count"], "capital": seats["starting_cash"], "certLimit": seats["cert_limit"]}
            for seats in bundle["players"]
        ],
        "trains": trains(bundle, losses),
        "phases": phases(ledger, losses),
        "turns": turns(bundle),
        **companies(bundle),
        "privates": privates(ledger),
        "stock": draw_market(bundle, losses),
        "tiles": draw_tiles(bundle, losses),
        "map": draw_map(bundle, losses),
    }
    note_board_losses(bundle, losses)
    losses.add("18xx-maker prints a game and plays none, so it has neither the standard rules nor any listed below")
    ledger.report(losses)
    return {f"{file_stem(bundle)}.json": json.dumps(game, ensure_ascii=False, indent=2) + "\n"}
