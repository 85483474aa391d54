"""The Ruby files of a title for 18xx.games."""

import re
import unicodedata

from railwright.outputs.draw import draw_token
from railwright.outputs.export.fields import Json, present
from railwright.outputs.export.ledger import Ledger
from railwright.outputs.export.losses import Losses
from railwright_runtime.contract.bundle import Bundle

from . import pieces, switches
from .board import board_constants
from .ruby import Symbol, Table, constants, source

_LARGE_BANK = 99_999


def export(ledger: Ledger, losses: Losses) -> dict[str, str]:
    bundle = ledger.bundle
    module, folder = _names(bundle["id"])
    logos = _logos(bundle, folder.removeprefix("g_"))
    privates = pieces.privates(ledger, losses)
    entities = {"COMPANIES": privates, "CORPORATIONS": pieces.corporations(ledger, logos)}
    board = board_constants(bundle, switches.route_free_tags(ledger), losses)
    game = [f"include_meta({module}::Meta)", "include Entities", "include Map", "", *constants(_game(ledger, losses))]
    game += switches.methods(ledger, privates)
    ledger.report(losses, lacking=True)

    outer = ["module Engine", "module Game", f"module {module}"]
    remarks = ["Written by Railwright. Change the title's YAML and export it again, rather than editing this."]
    meta = ["include Game::Meta", "", *constants(_meta(bundle))]
    return {
        f"{folder}.rb": source([], outer, []),
        f"{folder}/meta.rb": source(["../meta"], [*outer, "module Meta"], meta, remarks),
        f"{folder}/map.rb": source([], [*outer, "module Map"], constants(board), remarks),
        f"{folder}/entities.rb": source([], [*outer, "module Entities"], constants(entities), remarks),
        f"{folder}/game.rb": source(
            ["entities", "map", "meta", "../base"], [*outer, "class Game < Game::Base"], game, remarks
        ),
        **{
            f"logos/{logos[company['id']]}.svg": draw_token(company).svg(embed_font=False)
            for company in bundle["companies"]
        },
    }


def _names(title: str) -> tuple[str, str]:
    """The module and its folder. The site works out the folder from the module, by splitting it at capitals."""
    plain = unicodedata.normalize("NFKD", title).encode("ascii", "ignore").decode().lower()
    words: list[str] = []
    for word in re.findall("[a-z][a-z0-9]*|[0-9]+", plain[:120]) or ["title"]:
        if words and not _splits_between(words[-1], word):
            words[-1] += word
        else:
            words.append(word)
    return "G" + "".join(word.capitalize() for word in words), "_".join(["g", *words])


def _splits_between(before: str, word: str) -> bool:
    """The site finds no break before a number, or on either side of a single letter."""
    after_letter = len(before) == 1 and before.isalpha()
    return not (word.isdigit() or len(word) == 1 or after_letter)


def _logos(bundle: Bundle, folder: str) -> dict[str, str]:
    """The path of each company's logo. Where ids give no distinct file names, the logos are numbered."""
    names = {company["id"]: re.sub("[^A-Za-z0-9]", "", company["id"]) for company in bundle["companies"]}
    distinct = all(names.values()) and len({name.lower() for name in names.values()}) == len(names)
    return {key: f"{folder}/{name if distinct else number}" for number, (key, name) in enumerate(names.items(), 1)}


def _meta(bundle: Bundle) -> Json:
    counts = [seats["count"] for seats in bundle["players"]]
    meta = {
        "DEV_STAGE": Symbol("prealpha"),
        "GAME_TITLE": bundle["name"],
        "GAME_DESIGNER": bundle["designer"] or None,
        "PLAYER_RANGE": [min(counts), max(counts)],
    }
    return present(meta)


def _game(ledger: Ledger, losses: Losses) -> Json:
    bundle = ledger.bundle
    if bundle["bank"] is None:
        losses.add(f"The bank is not unlimited but holds {_LARGE_BANK:,}, and running out does not end the game")
    checks, end_zone = switches.endings(ledger)
    return {
        "CURRENCY_FORMAT_STR": bundle["currency"].replace("%", "%%").replace("{amount}", "%s"),
        "BANK_CASH": bundle["bank"] or _LARGE_BANK,
        "CERT_LIMIT": Table({seats["count"]: seats["cert_limit"] for seats in bundle["players"]}),
        "STARTING_CASH": Table({seats["count"]: seats["starting_cash"] for seats in bundle["players"]}),
        "MARKET": switches.market(ledger, end_zone, losses),
        "PHASES": pieces.phases(ledger),
        "TRAINS": pieces.trains(ledger, losses),
        **switches.switches(ledger),
        "GAME_END_CHECK": checks,
    }
