"""The Ruby files of a title for 18xx.games."""

from collections.abc import Mapping

from railwright.outputs.draw import draw_token
from railwright.outputs.export.fields import Json, present
from railwright.outputs.export.ledger import Ledger
from railwright.outputs.export.losses import Losses
from railwright_runtime.contract.bundle import Bundle

from .draft import Draft
from .names import Names
from .options import optional_rules
from .ruby import Symbol, Table, constants, literal, source
from .title import draft_title

_REMARKS = ["Written by Railwright. Change the title's YAML and export it again, rather than editing this."]
_AFTERWORD = """
This export has not been run in the site's engine. Whatever the title, that engine may ask for a pass where Railwright
does not, or the reverse, and it departs from the rules in four rare cases:

  A player who raises their own bid in the opening auction may bid more than their cash.
  A private company that comes with a share gives another to each player who buys it from a player.
  A president may sell shares for a train although there is cash enough for the cheapest.
  A company whose home is a hex with two cities may be asked to run although it has no route.
"""


def export(
    ledger: Ledger, losses: Losses, *, name: str | None = None, variants: Mapping[str, Bundle] | None = None
) -> dict[str, str]:
    """`name` is the title's name there. `variants` has the title with each variant that plays an optional rule."""
    names = Names(ledger.bundle, name)
    draft = draft_title(ledger, names, losses)
    options = optional_rules(draft, variants or {})
    ledger.report(losses, lacking=True)
    losses.afterword = _AFTERWORD

    folder = names.folder
    outer = ["module Engine", "module Game", f"module {names.module}"]
    meta = ["include Game::Meta", "", *constants(_meta(draft, options))]
    requires = ["entities", "map", "meta", "../base"]
    files = {
        f"{folder}.rb": source([], outer, []),
        f"{folder}/meta.rb": source(["../meta"], [*outer, "module Meta"], meta, _REMARKS),
        f"{folder}/map.rb": source([], [*outer, "module Map"], constants(draft.board), _REMARKS),
        f"{folder}/entities.rb": source([], [*outer, "module Entities"], constants(draft.entities), _REMARKS),
        f"{folder}/game.rb": source(requires, [*outer, "class Game < Game::Base"], _game(draft), _REMARKS),
    }
    for company in ledger.bundle["companies"]:
        files[f"logos/{names.logos[company['id']]}.svg"] = draw_token(company).svg(embed_font=False)
    return files


def _meta(draft: Draft, options: list[Json]) -> Json:
    counts = [seats["count"] for seats in draft.bundle["players"]]
    meta = {
        "DEV_STAGE": Symbol("prealpha"),
        "GAME_TITLE": draft.names.title,
        "GAME_DESIGNER": draft.bundle["designer"] or None,
        "PLAYER_RANGE": [min(counts), max(counts)],
        "OPTIONAL_RULES": options or None,
    }
    return present(meta)


def _game(draft: Draft) -> list[str]:
    lines = [f"include_meta({draft.names.module}::Meta)", "include Entities", "include Map", "", *constants(draft.game)]
    if draft.statuses:
        texts = literal(Table(draft.statuses.items()))
        lines += ["", *f"STATUS_TEXT = Base::STATUS_TEXT.merge({texts}).freeze".split("\n")]
    return lines + draft.code()
