"""Bidding for cards."""

from railwright_runtime.contract.moves import Offer

from .situation import Situation


def card_preference(situation: Situation, card: str) -> float:
    """A factor near 1 on what the card seems to be worth, which the player keeps for the whole game."""
    preferences = situation.memory.card_preferences
    if card not in preferences:
        preferences[card] = situation.dice.factor(0.3)
    return preferences[card]


def _card_worth(situation: Situation, card: str) -> float:
    preference = card_preference(situation, card)
    printed = situation.title.cards[card]
    if printed["price"]:
        return printed["price"] * 1.1 * preference
    # A power is taken to be worth about half a usual income.
    income = printed["income"] + situation.title.usual_income / 2
    return income * situation.rounds_left / 3 * preference


def sealed_bid(situation: Situation) -> Offer | None:
    """The legal bid that is nearest to the card's worth, or to half the player's cash if that is less."""
    target = min(_card_worth(situation, situation.pending["card"]), situation.cash / 2)
    bids = []
    for offer in situation.offers(do="bid"):
        prices = offer["price"]
        steps = int(target - prices.start) // prices.step
        bids.append(offer | {"price": prices[max(0, min(len(prices) - 1, steps))]})
    return min(bids, key=lambda bid: abs(bid["price"] - target), default=None)


def open_bid(situation: Situation) -> Offer | None:
    """Takes the cheapest lot or raises on another, while the price is below its worth."""
    cheapest = next(iter(situation.pending["lots"]), None)
    rated = []
    for offer in situation.offers(do="bid"):
        bid = offer | {"price": offer["price"][0]}
        is_cheapest = offer["card"] == cheapest
        if _worth_bidding(situation, bid, is_cheapest):
            rated.append((situation.dice.roll() + (0.5 if is_cheapest else 0), bid))
    return max(rated, key=lambda pair: pair[0])[1] if rated else None


def _worth_bidding(situation: Situation, bid: Offer, is_cheapest: bool) -> bool:
    bids = situation.pending["lots"][bid["card"]]["bids"]
    if bids and max(bids, key=lambda player: bids[player]) == situation.player:
        return False
    if bid["price"] <= _card_worth(situation, bid["card"]):
        return True
    # The auction goes on only when somebody buys the cheapest lot.
    return is_cheapest and not bids and situation.dice.roll() < 0.7
