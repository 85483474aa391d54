"""A game file for 18xx-maker."""

import json

from railwright.outputs.export.faces import note_board_losses, redirects_track
from railwright.outputs.export.fields import Json
from railwright.outputs.export.ledger import Ledger
from railwright.outputs.export.losses import Losses
from railwright.outputs.maker.conventions import REDIRECT_NOTE, UNLIMITED
from railwright.outputs.sheets.kit.supply import bank_sizes
from railwright.outputs.sheets.marks import map_marks
from railwright.outputs.sheets.rulebook import Rulebook
from railwright.stages.bundle import file_stem
from railwright.words import Words

from .board import draw_map, draw_tiles
from .market import draw_market
from .page import lay_out, rounds
from .pieces import companies, phases, privates, tokens, trains, turns

_LONGEST_SUBTITLE = 60


def export(ledger: Ledger, losses: Losses) -> dict[str, str]:
    bundle, book = ledger.bundle, Rulebook(ledger.compiled, Words())
    notes = [bundle["notice"]] if bundle["notice"] else []
    if redirects_track(bundle):
        notes.append(REDIRECT_NOTE)
    info: Json = {
        "title": bundle["name"],
        "subtitle": bundle["description"] if len(bundle["description"]) <= _LONGEST_SUBTITLE else "",
        "designer": bundle["designer"],
        "notes": " ".join(notes),
        "orientation": "horizontal" if bundle["map"]["layout"] == "flat" else "vertical",
        "capitalization": "incremental" if ledger.has(None, "incremental_capital") else "full",
        "mustSellInBlocks": ledger.has(None, "sells_in_blocks"),
        "currency": bundle["currency"].replace("#", "＃").replace("{amount}", "#"),
    }
    info = {key: value for key, value in info.items() if value}
    hexmap, round_track, banks = draw_map(bundle, losses), rounds(book), bank_sizes(book)
    hex_ids = [hex_id for drawing in hexmap["hexes"] for hex_id in drawing["hexes"]]
    page = lay_out(info, hex_ids, len(round_track), len(bundle["players"]))
    game = {
        "info": info | page.info,
        "bank": max(banks, default=0) or UNLIMITED,
        "floatPercent": min(max(ledger.constant("float_percent", 60), 0), 100),
        "players": _players(book, banks),
        "trains": trains(book, losses),
        "phases": phases(ledger, book, losses),
        "rounds": round_track,
        "turns": turns(book),
        **companies(book, losses),
        "tokens": tokens(book, losses),
        "privates": privates(ledger, book),
        "stock": draw_market(bundle, book, losses),
        "tiles": draw_tiles(bundle, losses),
        "map": page.map | hexmap,
    }
    note_board_losses(bundle, losses, drawn=True)
    for hex_id in map_marks(book).by_hex:
        losses.add("The map has no marks on the hexes that rules name", hex_id)
    losses.add("18xx-maker prints a game and plays none, so it has neither the standard rules nor any listed below")
    ledger.report(losses)
    # The sheets' sentences hold spaces at which a line must not break, and other programs get ordinary ones.
    text = json.dumps(game, ensure_ascii=False, indent=2).replace("\u00a0", " ")
    return {f"{file_stem(bundle)}.json": text + "\n"}


def _players(book: Rulebook, banks: list[int]) -> list[Json]:
    rows: list[Json] = [
        {"number": seats["count"], "capital": seats["starting_cash"], "certLimit": seats["cert_limit"]}
        for seats in book.bundle["players"]
    ]
    if len(set(banks)) > 1:
        return [row | {"bank": bank or UNLIMITED} for row, bank in zip(rows, banks, strict=True)]
    return rows
