"""Where to lay tiles and place stations."""

from collections import Counter
from collections.abc import Iterator
from heapq import heapify, heappop, heappush
from typing import NamedTuple

from railwright.model.geometry import FIRST_STOP
from railwright_runtime.contract.moves import Offer

from .map_index import Changes, Laid
from .situation import Situation
from .survey import Survey, hex_and_index, laid_on
from .treasury import funds

MOST_REFUSALS = 4  # of lays on one hex, before it is given up


class _Candidate(NamedTuple):
    loss: float  # the opposite of its worth, since a heap gives the least first
    cost_counted: bool  # If so, it is one lay.
    hex: str
    lays: list[Laid]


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
    company = situation.pending["company"]
    builders = situation.this_round.builders
    # After its last lay, a company may still be asked, for the sake of a power.
    if company in builders and not situation.has_offer(do="lay_tile"):
        return None
    builders.add(company)
    survey = Survey(situation, company)
    # Listing every legal lay is slow, and in an ordinary step the best that fits is nearly always one of them.
    if survey.starts and not _is_special(situation):
        guess = _best_guess(situation, survey)
        if guess or (situation.may_pass and not situation.pending["action"]):
            return guess
    legal: dict[str, list[Laid]] = {}
    for offer in situation.offers(do="lay_tile"):
        legal.setdefault(offer["hex"], []).append((offer["tile"], offer["rotation"]))
    changes = {hex_id: survey.changes(hex_id, lays) for hex_id, lays in legal.items()}
    return next(_best_first(situation, survey, changes, are_legal=True), None)


def _is_special(situation: Situation) -> bool:
    """Whether the step may allow lays that an ordinary one does not."""
    action = situation.pending["action"]
    return action not in situation.title.kinds.plain_lays if action else not situation.may_pass


def _best_guess(situation: Situation, survey: Survey) -> Offer | None:
    refusals: Counter[str] = Counter()
    changes = {hex_id: survey.changes(hex_id) for hex_id in survey.starts}
    for move in _best_first(situation, survey, changes, are_legal=False):
        if refusals[move["hex"]] < MOST_REFUSALS:
            if not situation.is_refused(move):
                return move
            refusals[move["hex"]] += 1
    return None


def _best_first(situation: Situation, survey: Survey, changes: dict[str, Changes], are_legal: bool) -> Iterator[Offer]:
    """The lays that are worth making. A lay's cost is worked out only once it would be the best without it."""
    runs = 1 + situation.rounds_left
    factor = situation.dice.factor
    candidates = [
        _Candidate(-survey.gain(hex_id, change) * runs * factor(0.2), False, hex_id, lays)
        for hex_id, on_hex in changes.items()
        for change, lays in on_hex.items()
    ]
    heapify(candidates)
    while candidates and (candidates[0].loss < 0 or not situation.may_pass):
        best = heappop(candidates)
        if best.cost_counted:
            [(tile, rotation)] = best.lays
            yield {"do": "lay_tile", "hex": best.hex, "tile": tile, "rotation": rotation}
            continue
        lays = best.lays if are_legal else survey.may_fit(best.hex, best.lays)
        for lay in lays:
            loss = best.loss * factor(0.01) + survey.cost(best.hex, lay) / 2
            heappush(candidates, _Candidate(loss, True, best.hex, [lay]))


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
