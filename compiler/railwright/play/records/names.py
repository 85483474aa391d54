"""What a record calls the players and the pieces, and what they are called here."""

from typing import Any

from railwright.play.records.actions import Json
from railwright_runtime import GameError, IllegalMove
from railwright_runtime.contract.bundle import Bundle
from railwright_runtime.contract.names import CHANCE, PLACES

_LONGEST_NAME = 90  # This leaves room for a seat's number within the runtime's limit.


class SiteNames:
    def __init__(self, record: Json, bundle: Bundle) -> None:
        site = bundle["site"] or {}
        self.players = _players(record, bundle)  # the site's id for each player, to the name here
        self._card_ids: dict[str, str] = site.get("cards", {})
        self._cards = {card["id"] for card in bundle["cards"]}

    def player(self, site_id: object) -> str:
        return self.players[str(site_id)]

    def card(self, site_id: str) -> str:
        card = self._card_ids.get(site_id, site_id)
        if card not in self._cards:
            raise IllegalMove(f"There is no private company '{site_id:.40}'.")
        return card


def type_of(copy: str) -> str:
    """The site names a train or a tile by its type and the number of the copy, as in `2-0` or `57-3`."""
    return copy.rpartition("-")[0]


def _players(record: Json, bundle: Bundle) -> dict[str, str]:
    seats = record.get("players")
    if not isinstance(seats, list) or not all(map(_is_player, seats)):
        raise GameError("This record needs a list of players, each with an id or a name.")
    taken = {*PLACES, CHANCE, *(company["id"] for company in bundle["companies"])}
    players = {}
    for number, seat in enumerate(seats, 1):
        name = str(seat.get("name") or seat.get("id"))[:_LONGEST_NAME]
        if name in taken:
            name = f"{name} ({number})"
        taken.add(name)
        # The oldest records have no ids, and their actions give the name.
        site_id = seat.get("name") if seat.get("id") is None else seat["id"]
        players[str(site_id)] = name
    return players


def _is_player(seat: Any) -> bool:
    return isinstance(seat, dict) and ("id" in seat or "name" in seat)
