"""Fills in the defaults of a title's pieces, and checks that they fit together."""

from typing import TypedDict

from railwright.diagnostics import Report
from railwright.stages.resolve.board import resolve_board
from railwright.stages.resolve.common import Json
from railwright.stages.resolve.companies import resolve_cards, resolve_companies
from railwright.stages.resolve.players import resolve_players
from railwright.stages.resolve.trains import resolve_phases, resolve_trains
from railwright_runtime.contract.bundle import Card, Phase, Train

__all__ = ["Pieces", "resolve_board", "resolve_pieces"]


class Pieces(TypedDict):
    """The parts of the bundle that have nothing to do with the board or the rules."""

    bank: int | None
    players: list[Json]  # Where the title has errors, a figure may be missing.
    trains: list[Train]
    phases: list[Phase]
    companies: list[Json]  # Their homes are not known until the graph stage.
    cards: list[Card]


def resolve_pieces(title: Json, report: Report) -> Pieces:
    trains = resolve_trains(title, report)
    return {
        "bank": None if title.get("bank") == "unlimited" else title.get("bank"),
        "players": resolve_players(title, report),
        "trains": trains,
        "phases": resolve_phases(title, trains, report),
        "companies": resolve_companies(title, report),
        "cards": resolve_cards(title, report),
    }
