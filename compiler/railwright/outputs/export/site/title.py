"""Puts a title's facts and rules into a draft, in the order in which the mappings build on each other."""

from collections.abc import Mapping
from math import floor

from railwright.outputs.export.fields import Json
from railwright.outputs.export.ledger import Ledger
from railwright.outputs.export.losses import Losses

from . import pieces
from .board import board_constants, route_free_tags
from .coverage import note_unknown_fields
from .draft import Draft
from .figures import PLAYERS, figures
from .hooks import write_hooks
from .market import endings, market
from .names import Names
from .revenue import write_revenue
from .ruby import Table
from .shares import write_share_rules
from .switches import switches
from .trains import trains

_LARGE_BANK = 99_999


def draft_title(ledger: Ledger, names: Names, losses: Losses) -> Draft:
    """The rules that it leaves in the ledger are lost."""
    draft = Draft(ledger, names, losses)
    draft.entities = {"COMPANIES": pieces.privates(draft), "CORPORATIONS": pieces.corporations(draft)}
    draft.board = board_constants(draft.bundle, names, route_free_tags(ledger), losses)
    draft.game = _game_constants(draft)
    write_hooks(draft)
    write_share_rules(draft)
    write_revenue(draft)
    pieces.warn_on_cards(draft)
    note_unknown_fields(draft.bundle, losses)
    return draft


def _game_constants(draft: Draft) -> Json:
    bundle = draft.bundle
    counts = [seats["count"] for seats in bundle["players"]]
    for count in range(min(counts), max(counts)):
        if count not in counts:
            draft.losses.add("The site offers these numbers of players too, and cannot start such a game", str(count))
    checks, end_zone = endings(draft)
    return {
        "CURRENCY_FORMAT_STR": bundle["currency"].replace("%", "%%").replace("{amount}", "%s"),
        "BANK_CASH": _bank(draft, counts),
        "CERT_LIMIT": Table({seats["count"]: seats["cert_limit"] for seats in bundle["players"]}),
        "STARTING_CASH": Table({seats["count"]: seats["starting_cash"] for seats in bundle["players"]}),
        "MARKET": market(draft, end_zone),
        "PHASES": pieces.phases(draft),
        "TRAINS": trains(draft),
        **switches(draft),
        "GAME_END_CHECK": checks,
    }


def _bank(draft: Draft, counts: list[int]) -> int | Mapping[object, object]:
    printed = draft.bundle["bank"]
    if printed is None:
        draft.losses.add(
            f"The site's bank is not unlimited but holds {_LARGE_BANK:,}, and running out does not end the game"
        )
        return _LARGE_BANK
    cases = [{PLAYERS: count} for count in counts]
    sizes = [floor(size) for size in figures(draft.ledger, "bank_size", cases, [printed] * len(counts))]
    return sizes[0] if len(set(sizes)) == 1 else Table(zip(counts, sizes, strict=True))
