"""What a record calls the players and the pieces, and what they are called here."""

from typing import Any

from railwright.diagnostics import listing
from railwright.model.companies import abbreviations
from railwright.play.records.actions import Json
from railwright_runtime import GameError, IllegalMove
from railwright_runtime.contract.bundle import Bundle
from railwright_runtime.contract.names import CHANCE, PLACES

_ENTITY_TYPES = ("player", "corporation", "minor", "company")
_LONGEST_NAME = 90  # This leaves room for a seat's number within the runtime's limit.

# The site's word for an ending, where it is not ours.
_ENDINGS = {"agreed": "manually_ended"}


class SiteNames:
    def __init__(self, record: Json, bundle: Bundle) -> None:
        site = bundle["site"] or {}
        self.players = _players(record, bundle)  # the site's id for each player, to the name here
        self._card_ids: dict[str, str] = site.get("cards", {})
        self._cards = {card["id"] for card in bundle["cards"]}
        # The site's own titles name a company by our id, and a title that we exported by its abbreviation.
        by_id = {company["id"]: company["id"] for company in bundle["companies"]}
        by_abbreviation = {abbreviation: company for company, abbreviation in abbreviations(bundle).items()}
        is_sites_own = site.get("title") == record.get("title")
        self._companies = by_abbreviation | by_id if is_sites_own else by_id | by_abbreviation
        self._companies |= site.get("companies", {})
        self._trains: dict[str, str] = site.get("trains", {})
        self._tiles: dict[str, str] = site.get("tiles", {})
        self._phases: dict[str, str] = site.get("phases", {})
        self._endings: dict[str, str] = _ENDINGS | site.get("endings", {})
        self._ids_by_name = {str(seat["name"]): _site_id(seat) for seat in record["players"] if "name" in seat}

    def player(self, site_id: object) -> str:
        return self.players[str(site_id)]

    def entity(self, action: Json) -> str:
        """Who made an action. The site's `company` is a card here, and its `corporation` and `minor` are companies."""
        if action["entity_type"] not in _ENTITY_TYPES:
            known = listing(_ENTITY_TYPES, "or")
            raise ValueError(f"its entity_type is {action['entity_type']!r:.40}, and must be {known}")
        if action["entity_type"] == "player":
            return self.player(action["entity"])
        if action["entity_type"] == "company":
            return self.card(str(action["entity"]))
        return self.company(str(action["entity"]))

    def train(self, site_name: str) -> str:
        return self._trains.get(site_name, site_name)

    def site_train(self, train: str) -> str:
        return next((theirs for theirs, ours in self._trains.items() if ours == train), train)

    def tile(self, site_name: str) -> str:
        return self._tiles.get(site_name, site_name)

    def phase(self, site_name: str) -> str:
        return self._phases.get(site_name, site_name)

    def site_ending(self, ending: str) -> str:
        return self._endings.get(ending, ending)

    def site_id(self, id_or_name: str) -> str:
        return id_or_name if id_or_name in self.players else self._ids_by_name.get(id_or_name, id_or_name)

    def company(self, site_id: str) -> str:
        """A company that the title lacks is left for the runtime to refuse."""
        return self._companies.get(site_id, site_id)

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
        players[_site_id(seat)] = name
    return players


def _site_id(seat: Json) -> str:
    """The oldest records have no ids, and their actions give the name."""
    return str(seat.get("name") if seat.get("id") is None else seat["id"])


def _is_player(seat: Any) -> bool:
    return isinstance(seat, dict) and ("id" in seat or "name" in seat)
