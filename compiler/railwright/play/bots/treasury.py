"""A president's money decisions: trains, issuing shares, dividends and emergencies."""

from math import ceil

from railwright_runtime.contract.moves import Offer
from railwright_runtime.inspection import Charter, Table

from .situation import Situation

SOON = 3  # trains sold from the depot


def is_paid_for_shares(situation: Situation, table: Table, company: Charter) -> bool:
    """Whether the money for the company's unsold shares goes into its treasury. It is asked once in each phase."""
    if not company.ipo:
        return False
    known = situation.memory.paid_for_shares
    key = (company.name, table.phase)
    if key not in known:
        known[key] = table.value("share_payee", share=company.unsold_share()) == company.name
    return known[key]


def funds(situation: Situation, company: Charter) -> int:
    """The treasury, with what the company could raise on its own shares."""
    if not situation.title.companies_issue:
        return company.cash
    return company.cash + company.ipo // company.share_percent * (company.price or 0)


def trains_rust_soon(situation: Situation, company: Charter) -> bool:
    """Whether the company will soon have no train."""
    return all(situation.title.sales_until_rust(train, situation.table) <= SOON for train in company.trains)


def _wants_train(situation: Situation, company: Charter, train: str, trade_in: str | None = None) -> bool:
    """Whether the company runs more with this train, or needs it to replace what will rust."""
    title = situation.title
    owned = company.trains
    if not owned:
        return True
    if situation.rounds_left:
        return _has_use_for(situation, company, train)
    kept = [old for old in owned if train not in title.trains[old]["rusts_on"]]
    if trade_in in kept:
        kept.remove(trade_in)
    return sum(map(title.length, [*kept, train])) > sum(map(title.length, owned))


def _has_use_for(situation: Situation, company: Charter, train: str) -> bool:
    """Each train needs its own way out of a station, and the first track leads only one way."""
    owned = company.trains
    is_new_on_the_map = not company.operated or situation.table.round == ("operating", 1)
    if is_new_on_the_map and situation.phase == 0:
        return train in owned and len(owned) < 2 and situation.dice.roll() < 0.5
    return train not in owned or len(owned) < 1 + len(company.stations)


def wants_next_train(situation: Situation, company: Charter) -> bool:
    """Whether the company has room and use for the depot's next train, and time to earn by it."""
    train = situation.next_train
    if not train or not company.trains:
        return bool(train)
    if situation.rounds_left < 1:
        return False
    counted = sum(situation.table.value("train_weight", train=owned) for owned in company.trains)
    has_room = counted < situation.table.value("train_limit", company=company.name)
    return has_room and _wants_train(situation, company, train)


def issue(situation: Situation) -> Offer | None:
    """Sells just enough shares to afford a train, if one more makes up for the fall in the share price."""
    company = situation.company
    price = situation.next_train_price
    if not company.price or not company.cash < price <= funds(situation, company):
        return None
    if not wants_next_train(situation, company):
        return None
    shares = ceil((price - company.cash) / company.price)
    if shares <= situation.rounds_left * situation.dice.factor(0.5) or trains_rust_soon(situation, company):
        return situation.first_legal([{"do": "issue", "shares": shares}])
    return None


def buy_train(situation: Situation) -> Offer | None:
    company = situation.company
    sources = dict.fromkeys(source for _, source in situation.table.bank_trains())
    from_bank = [offer for source in sources for offer in situation.offers(do="buy_train", source=source)]
    from_bank.sort(key=lambda offer: (-situation.title.length(offer["train"]), offer["price"]))
    for offer in from_bank:
        is_affordable = offer["price"] <= company.cash
        if is_affordable and _wants_train(situation, company, offer["train"], offer.get("trade_in")):
            return offer
    if situation.may_pass and company.trains:
        return _pool_money(situation)
    # What the treasury lacks is now borrowed, or comes from the president.
    spare = _spare_train(situation)
    if spare or from_bank:
        return spare or min(from_bank, key=lambda offer: offer["price"])
    return None if situation.may_pass else _raise_money(situation)


def _sister_companies(situation: Situation) -> list[Charter]:
    own = [company for company in situation.companies if company.president == situation.player]
    return [company for company in own if company.name != situation.company.name]


def _purchase_from(situation: Situation, seller: Charter, price: int) -> Offer | None:
    """Buys the shortest train of another of the player's companies."""
    train = min(seller.trains, key=situation.title.length)
    return situation.first_legal([{"do": "buy_train", "train": train, "source": seller.name, "price": price}])


def _spare_train(situation: Situation) -> Offer | None:
    """Another company of the same president may have a train to spare."""
    for seller in _sister_companies(situation):
        if len(seller.trains) > 1 and situation.company.cash:
            purchase = _purchase_from(situation, seller, situation.company.cash)
            if purchase:
                return purchase
    return None


def _pool_money(situation: Situation) -> Offer | None:
    """Two treasuries may buy a train that neither can alone. One pays the other for an old train."""
    company = situation.company
    price = situation.next_train_price
    if company.cash >= price or situation.rounds_left < 2:
        return None
    for seller in _sister_companies(situation):
        missing = price - seller.cash
        if seller.trains and 0 < missing <= company.cash and company.name not in situation.this_round.bought:
            purchase = _purchase_from(situation, seller, missing)
            if purchase:
                situation.this_round.bought += [company.name, seller.name]
                return purchase
    return None


def _raise_money(situation: Situation) -> Offer | None:
    company = situation.company
    issues = situation.offers(do="issue")
    if issues:
        missing = situation.pending.get("cheapest", 0) - company.cash
        return next((offer for offer in issues if offer["shares"] * company.price >= missing), issues[-1])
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
    if _should_withhold(situation):
        withholding = situation.first_legal([{"do": "withhold"}])
        if withholding:
            return withholding
    return next(situation.game.legal(do="payout"), None)


def _should_withhold(situation: Situation) -> bool:
    company = situation.company
    revenue = situation.pending["revenue"]
    missing = situation.next_train_price - funds(situation, company)
    if missing <= 0 or situation.rounds_left < 2:
        return False
    if missing <= revenue and situation.rounds_left >= 4 and wants_next_train(situation, company):
        return True
    return missing <= revenue * situation.rounds_left / 2 and trains_rust_soon(situation, company)
