"""How well a position stands for one player, in money. Two ends of a trial are compared by it."""

from railwright_runtime.inspection import Charter

from .auctions import card_preference
from .situation import Situation
from .survey import hex_and_index
from .treasury import funds, is_paid_for_shares

ASSET_WEIGHT = 0.7  # of a company's trains and money, which are not scored but earn while there is time
IDLE_CASH_WEIGHT = 0.3  # of what a treasury has beyond the price of the next train, against what it has below
UNSOLD_SHARE_WEIGHT = 0.3  # of shares that will bring money into the treasury when they are bought


def lead_weights(situation: Situation) -> dict[str, float]:
    """How much each player's money counts. What matters is the lead over the average rival."""
    players = situation.table.players
    return {player: 1.0 if player == situation.player else -1 / (len(players) - 1) for player in players}


def wealth(after: Situation, before: Situation) -> float:
    """The scores, and what the companies own. `before` gives the outlook, so that it is the same for every trial."""
    weights = lead_weights(after)
    total = sum(weight * float(after.table.value("score", player=player)) for player, weight in weights.items())
    use_of_assets = ASSET_WEIGHT * min(1.0, 0.1 + before.rounds_left / 3)
    for company in after.companies:
        if company.price is not None or company.president:
            total += _owners_weight(company, weights) * _assets(company, after, before) * use_of_assets
    return total


def _owners_weight(company: Charter, weights: dict[str, float]) -> float:
    """A company is its president's. Until it has one, its largest holders share it."""
    if company.president:
        return weights.get(company.president, 0.0)
    most = max(map(company.percent, weights))
    owners = [player for player in weights if company.percent(player) == most]
    return sum(weights[owner] for owner in owners) / len(owners) if most else 0.0


def _assets(company: Charter, after: Situation, before: Situation) -> float:
    if _is_stillborn(company, after):
        return 0.0
    title = after.title
    needed = min(company.cash, before.next_train_price)
    assets = needed + (company.cash - needed) * IDLE_CASH_WEIGHT
    assets += sum(title.trains[train]["price"] for train in company.trains)
    if company.price and is_paid_for_shares(before, after.table, company):
        assets += company.ipo // company.share_percent * company.price * UNSOLD_SHARE_WEIGHT
    for station in company.stations:
        hex_id, _ = hex_and_index(station)
        assets += title.map.station_worth(hex_id, before.phase)
    return assets


def _is_stillborn(company: Charter, after: Situation) -> bool:
    """Whether a new company cannot afford a train, and has no share left to sell."""
    is_new = not company.operated and not company.trains
    return is_new and not company.ipo and funds(after, company) < after.next_train_price


def card_income(after: Situation, before: Situation) -> float:
    """What the cards pay in one round. A company's card counts for its president, as the company's money does."""
    weights = lead_weights(after)
    total = 0.0
    for card, holder in after.table.cards.items():
        owner = after.controller(holder)
        if owner:
            income = float(after.table.value("income", card=card))
            if holder != owner:
                income *= ASSET_WEIGHT
            elif owner == before.player:
                income *= card_preference(before, card)
            total += weights[owner] * income
    return total


def card_losses(after: Situation, before: Situation) -> float:
    """The part of the cards' face value that the players stand to lose, since most cards close before the end."""
    weights = lead_weights(after)
    held = sum(weights.get(holder, 0) * after.title.cards[card]["price"] for card, holder in after.table.cards.items())
    return held * min(0.5, before.rounds_left / 8)
