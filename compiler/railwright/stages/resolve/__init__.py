"""Fills in the defaults of a title's pieces, and checks that they fit together."""

from typing import Any

from railwright.diagnostics import Report
from railwright.stages.resolve.companies import resolve_cards, resolve_companies
from railwright.stages.resolve.players import resolve_players
from railwright.stages.resolve.trains import resolve_phases, resolve_trains

__all__ = ["resolve_pieces"]


def resolve_pieces(title: dict[str, Any], report: Report) -> dict[str, Any]:
    """The bundle's `bank`, `players`, `trains`, `phases`, `companies` (without homes) and `cards`."""
    trains = resolve_trains(title, report)
    return {
        "bank": None if title.get("bank") == "unlimited" else title.get("bank"),
        "players": resolve_players(title, report),
        "trains": trains,
        "phases": resolve_phases(title, trains, report),
        "companies": resolve_companies(title, report),
        "cards": resolve_cards(title, report),
    }
