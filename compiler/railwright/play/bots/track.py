"""Where to lay tiles and place stations."""

from collections.abc import Iterator
from heapq import heapify, heappop, heappush
from itertools import islice
from typing import NamedTuple

from railwright.model.geometry import FIRST_STOP
from railwright_runtime.contract.moves import Offer

from .map_index import Laid
from .situation import Situation
from .survey import Survey, hex_and_index, laid_on
from .treasury import funds

GUESSES = 8  # lays that are checked one by one, before all legal ones are listed


class _Candidate(NamedTuple):
    loss: float  # the opposite of its worth, since a heap gives the least first
    cost_counted: bool
    hex: str
    lay: Laid


def lay_tile(situation: Situation) -> Offer | None:
    lay = _best_lay(situation)
    return None if lay and situation.may_pass and _spends_train_money(situation, lay) else lay


def _spends_train_money(situation: Situation, move: Offer) -> bool:
    """Whether a company with no train could afford one before this move, and not after it."""
    if not situation.pending["company"] or situation.company.trains:
        return False
    price = situation.next_train_price
    if not price <= funds(situation, situation.company) < 2 * price:
        return False
    after = situation.after(move)
    if after is None:
        return False
    company = after.table.company(situation.company.name)
    return not company.trains and funds(after, company) < price


def _best_lay(situation: Situation) -> Offer | None:
    survey = Survey(situation, situation.pending["company"])
    # Listing every legal lay is slow, and in an ordinary step the best that fits is nearly always one of them.
    if situation.may_pass and survey.starts and not situation.pending["action"]:
        guesses = _best_first(situation, survey, survey.likely_lays())
        move = situation.first_legal(islice(guesses, GUESSES))
        if move:
            return move
        if next(guesses, None) is None:
            return None
    legal: dict[str, list[Laid]] = {}
    for offer in situation.offers(do="lay_tile"):
        legal.setdefault(offer["hex"], []).append((offer["tile"], offer["rotation"]))
    return next(_best_first(situation, survey, legal), None)


def _best_first(situation: Situation, survey: Survey, lays: dict[str, list[Laid]]) -> Iterator[Offer]:
    """The lays that are worth making. A lay's cost is worked out only once it would be the best without it."""
    runs = 1 + situation.rounds_left
    candidates = []
    for hex_id, on_hex in lays.items():
        for gain, lay in survey.gains(hex_id, on_hex):
            candidates.append(_Candidate(-gain * runs * situation.dice.factor(0.2), False, hex_id, lay))
    heapify(candidates)
    while candidates and (candidates[0].loss < 0 or not situation.may_pass):
        best = heappop(candidates)
        if best.cost_counted:
            tile, rotation = best.lay
            yield {"do": "lay_tile", "hex": best.hex, "tile": tile, "rotation": rotation}
        else:
            loss = best.loss + survey.cost(best.hex, best.lay) / 2
            heappush(candidates, _Candidate(loss, True, best.hex, best.lay))


def place_token(situation: Situation) -> Offer | None:
    """A station goes to the richest junction, once the company has a train to use it."""
    if situation.may_pass and not situation.pending["action"] and not situation.company.trains:
        return None
    offers = situation.offers(do="place_token")
    return max(offers, key=lambda offer: _station_worth(situation, offer["city"]), default=None)


def _station_worth(situation: Situation, city: str) -> int:
    hex_id, index = hex_and_index(city)
    laid = laid_on(situation.table, hex_id)
    revenue = situation.title.map.face(laid)["stops"][index]["revenue"][situation.phase]
    exits = situation.title.map.connections(laid).get(FIRST_STOP + index, ())
    return revenue * len(exits)
