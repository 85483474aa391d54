"""Loans and share issues that are actions. A company raises money for a train, and pays back what it can spare."""

from railwright_runtime import GameError
from railwright_runtime.contract.moves import Offer
from railwright_runtime.inspection import Table

from .powers import timely_actions
from .situation import Situation
from .train_needs import trains_rust_soon, wants_next_train
from .trials import Trials, can_try

MOST_REPEATS = 10  # of an action that brings in a little at a time
TRACK_MONEY = 0.2  # of a train's price, for a company that must raise it before it builds


def financing_move(situation: Situation) -> Offer | None:
    kinds = situation.title.kinds
    if not (kinds.raising or kinds.repaying) or not situation.table.is_company(situation.pending["by"]):
        return None
    if not can_try(situation):
        return None
    at_trains = situation.pending["step"] == "buy_train"
    for action in timely_actions(situation):
        move = None
        # A company waits for as long as it may, and then knows what it lacks.
        if action["id"] in kinds.raising and (at_trains or "buy_train" not in action["at"]):
            move = _raise_for_train(situation, action["id"])
        elif action["id"] in kinds.repaying:
            move = _repay(situation, action["id"])
        if move:
            return move
    return None


def _raise_for_train(situation: Situation, action: str) -> Offer | None:
    """The least use that pays for the next train. A company without one raises what it can, even if that is short."""
    company = situation.company
    price = situation.next_train_price
    target = price * (1 + TRACK_MONEY) if situation.pending["step"] == "lay_tile" else price
    if company.cash >= target or not wants_next_train(situation, company):
        return None
    trials = Trials(situation)
    results = [(cash, use) for cash, use in _cash_after_each(trials, action) if cash > company.cash]
    if not results:
        return None
    enough = [use for cash, use in results if cash >= target]
    if enough:
        return enough[0]
    _, largest = results[-1]
    is_forced = not company.trains and not (situation.pending["step"] == "buy_train" and situation.may_pass)
    return largest if is_forced or _cash_after_repeating(trials, largest) >= price else None


def _repay(situation: Situation, action: str) -> Offer | None:
    """The largest use that leaves the money for a train which the company needs or could use."""
    company = situation.company
    price = situation.next_train_price
    reserve = price if wants_next_train(situation, company) or trains_rust_soon(situation, company) else 0
    key = (action, company.name)
    if company.cash <= reserve or situation.this_round.uses[key] >= MOST_REPEATS:
        return None
    for cash, use in _cash_after_each(Trials(situation), action):
        if reserve <= cash < company.cash:
            situation.this_round.uses[key] += 1
            return use
    return None


def _cash_after_each(trials: Trials, action: str) -> list[tuple[int, Offer]]:
    """The ways to use an action, each with the treasury that it leaves, the lowest first."""
    results = []
    for offer in trials.situation.offers(do="use", action=action):
        for use in _each_amount(offer):
            game = trials.copy()
            try:
                game.apply(use)
            except GameError:
                continue
            results.append((Table(game, trials.situation.player).cash[use["by"]], use))
    return sorted(results, key=lambda result: result[0])


def _each_amount(offer: Offer) -> list[Offer]:
    """A long range is tried at even steps."""
    for key, field in offer.items():
        if isinstance(field, range):
            amounts = field[::-1][:: 1 + len(field) // (MOST_REPEATS + 1)]
            return [use for amount in amounts for use in _each_amount(offer | {key: amount})]
    return [offer]


def _cash_after_repeating(trials: Trials, use: Offer) -> int:
    game = trials.copy()
    for _ in range(MOST_REPEATS):
        try:
            game.apply(use)
        except GameError:
            break
    return Table(game, trials.situation.player).cash[use["by"]]
