"""A president's money decisions: trains, issuing shares, dividends and emergencies."""

from math import ceil

from railwright_runtime.contract.moves import Offer
from railwright_runtime.contract.views import CompanyView

from .situation import Situation

SOON = 3  # trains sold from the depot


def next_train_price(situation: Situation) -> int:
    train = situation.view["depot"]["next"]
    return situation.title.trains[train]["price"] if train else 0


def funds(situation: Situation, company: CompanyView) -> int:
    """The treasury, with what the company could raise on its own shares."""
    if not situation.title.companies_issue:
        return company["cash"]
    unsold = company["ipo"] // share_size(company)
    return company["cash"] + unsold * (company["price"] or 0)


def share_size(company: CompanyView) -> int:
    """The percentage of the company that one share is."""
    return int(min(percent for _, percent, _ in company["certificates"]))


def trains_rust_soon(situation: Situation, company: CompanyView) -> bool:
    """Whether the company will soon have no train."""
    return all(situation.title.sales_until_rust(train, situation.view) <= SOON for train in company["trains"])


def _wants_train(situation: Situation, company: CompanyView, train: str, trade_in: str | None = None) -> bool:
    """Whether the company runs more with this train, or needs it to replace what will rust."""
    title = situation.title
    owned = company["trains"]
    if situation.rounds_left:
        # Each train needs its own way out of a station.
        return train not in owned or len(owned) < 1 + len(company["stations"])
    kept = [old for old in owned if train not in title.trains[old]["rusts_on"]]
    if trade_in in kept:
        kept.remove(trade_in)
    return sum(map(title.length, [*kept, train])) > sum(map(title.length, owned))


def issue(situation: Situation) -> Offer | None:
    """Sells just enough shares to afford a train."""
    company = situation.company
    train = situation.view["depot"]["next"]
    price = next_train_price(situation)
    if not train or not company["price"] or not company["cash"] < price <= funds(situation, company):
        return None
    shares = ceil((price - company["cash"]) / company["price"])
    if company["trains"] and not _worth_issuing(situation, train, shares):
        return None
    return situation.first_legal([{"do": "issue", "shares": shares}])


def _worth_issuing(situation: Situation, train: str, shares: int) -> bool:
    """Whether one more train makes up for the fall in the share price."""
    company = situation.company
    limit = situation.title.bundle["phases"][situation.phase]["train_limit"]
    if len(company["trains"]) >= limit or situation.rounds_left < 1 or not _wants_train(situation, company, train):
        return False
    return shares <= situation.rounds_left * situation.dice.factor(0.5) or trains_rust_soon(situation, company)


def buy_train(situation: Situation) -> Offer | None:
    company = situation.company
    offers = situation.offers(do="buy_train")
    from_companies = [offer for offer in offers if isinstance(offer["price"], range)]
    from_bank = [offer for offer in offers if not isinstance(offer["price"], range)]
    from_bank.sort(key=lambda offer: (-situation.title.length(offer["train"]), offer["price"]))
    for offer in from_bank:
        wanted = not company["trains"] or _wants_train(situation, company, offer["train"], offer.get("trade_in"))
        if wanted and offer["price"] <= company["cash"]:
            return offer
    if situation.may_pass:
        return None
    # Another company of the same president may have a train to spare.
    for offer in from_companies:
        seller = situation.view["companies"][offer["source"]]
        highest = offer["price"][-1]
        if len(seller["trains"]) > 1 and highest <= company["cash"]:
            return offer | {"price": highest}
    return from_bank[0] if from_bank else _raise_money(situation)


def _raise_money(situation: Situation) -> Offer | None:
    company = situation.company
    issues = situation.offers(do="issue")
    if issues:
        missing = situation.pending.get("cheapest", 0) - company["cash"]
        return next((offer for offer in issues if offer["shares"] * company["price"] >= missing), issues[-1])
    sales = situation.offers(do="sell_shares")
    if sales:
        # Other players' companies go first. A block sells at one price, so the largest that is allowed is best.
        return min(sales, key=lambda sale: (situation.controller(sale["company"]) == situation.player, -sale["shares"]))
    return situation.first_legal([{"do": "bankrupt"}])


def discard_train(situation: Situation) -> Offer | None:
    offers = situation.offers(do="discard_train")
    return min(offers, key=lambda offer: situation.title.length(offer["train"]), default=None)


def dividend(situation: Situation) -> Offer | None:
    """Pays out, unless keeping the money buys the train that the company is about to need."""
    company = situation.company
    missing = next_train_price(situation) - funds(situation, company)
    can_save = situation.pending["revenue"] * situation.rounds_left / 2
    if 0 < missing <= can_save and situation.rounds_left >= 2 and trains_rust_soon(situation, company):
        withholding = situation.first_legal([{"do": "withhold"}])
        if withholding:
            return withholding
    return next(situation.game.legal(do="payout"), None)
