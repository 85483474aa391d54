"""Answers a `choose` step: a bid or another number, a pick in a draft, or one of a list."""

from railwright_runtime import GameError
from railwright_runtime.contract.moves import Offer

from .auctions import card_preference
from .situation import Situation
from .trials import Outcome, Trials, amounts_to_try, can_try

MOST_OPTIONS_TRIED = 6
DRAFT_BUDGET = 0.45  # of a player's cash, since the rest must found a company
SPENDING_COST = 0.1  # on top of the money that a choice takes from the player
BID_BUDGET = 0.6  # of a player's cash, for one lot

_PASS: Offer = {"do": "pass"}


def choose(situation: Situation) -> Offer | None:
    offers = situation.offers(do="choose")
    if not offers:
        return None
    if _is_draft(situation, offers):
        return _draft_pick(situation, offers)
    if not can_try(situation):
        return situation.random_move()
    moves = [move for offer in offers for move in amounts_to_try(situation, offer)]
    if "amounts" not in situation.pending:
        moves = sorted(moves, key=lambda move: -_promise(situation, move["choice"]))[:MOST_OPTIONS_TRIED]
    # The first of equals wins, so a number that gains nothing is not named.
    if situation.may_pass and not situation.is_refused(_PASS):
        moves.insert(0 if "amounts" in situation.pending else len(moves), _PASS)
    return _best_on_trial(situation, moves)


def _promise(situation: Situation, option: object) -> float:
    """Of a long list only some options are tried: the richer places on the map, and otherwise any."""
    hex_id = str(option).rsplit("-", 1)[0]
    on_the_map = situation.title.map
    worth = on_the_map.station_worth(hex_id, situation.phase) if hex_id in on_the_map.hexes else 1.0
    return worth * situation.dice.factor(0.3)


def _best_on_trial(situation: Situation, moves: list[Offer]) -> Offer:
    if len(moves) == 1:
        return moves[0]
    trials = Trials(situation)
    budget = situation.cash * BID_BUDGET * situation.dice.factor(0.3)
    first: Outcome | None = None
    gains = []
    for move in moves:
        try:
            outcome = trials.choice(move)
        except GameError:
            # The real game should meet the broken rule, so that it is reported.
            return move
        first = first or outcome
        spent = max(0, situation.cash - outcome.end.cash)
        gain = outcome.gain_over(first, situation.rounds_left) - SPENDING_COST * spent
        is_too_dear = "amounts" in situation.pending and move is not _PASS and spent > budget
        gains.append((not is_too_dear, gain))
    return moves[gains.index(max(gains))]


def _is_draft(situation: Situation, offers: list[Offer]) -> bool:
    """Whether a player picks among cards that nobody holds. They may be paid for much later, so no trial can tell."""
    if situation.pending["by"] != situation.player or situation.pending["action"]:
        return False
    cards = [offer["choice"] for offer in offers]
    are_cards = all(isinstance(card, str) and card in situation.title.cards for card in cards)
    return are_cards and not any(map(situation.controller, cards))


def _draft_pick(situation: Situation, offers: list[Offer]) -> Offer:
    """The card that brings most for its price, of those that the budget allows. Failing that, the cheapest way out."""
    cards = situation.title.cards
    drafted = situation.memory.drafted
    owed = sum(cards[card]["price"] for card in drafted if situation.controller(card) is None)
    paid = sum(cards[card]["price"] for card in drafted) - owed
    budget = (situation.cash + paid) * DRAFT_BUDGET - paid - owed
    affordable = [offer for offer in offers if cards[offer["choice"]]["price"] <= budget]
    if affordable:
        pick = max(affordable, key=lambda offer: _draft_appeal(situation, offer["choice"]))
    elif situation.may_pass and situation.dice.roll() < 0.8:
        # Now and then it buys all the same, or a draft that nobody can afford would never end.
        return _PASS
    else:
        pick = min(offers, key=lambda offer: cards[offer["choice"]]["price"])
    drafted.add(pick["choice"])
    return pick


def _draft_appeal(situation: Situation, card: str) -> float:
    """What a card should bring in. One with a price and no income must have powers that are worth that price."""
    printed = situation.title.cards[card]
    worth = max(printed["price"], printed["price"] / 2 + printed["income"] * situation.rounds_left / 2)
    return worth * card_preference(situation, card)
