"""A president's money decisions: trains, issuing shares and emergencies."""

from math import ceil

from railwright_runtime.contract.moves import Offer
from railwright_runtime.contract.names import DEPOT
from railwright_runtime.inspection import Charter, Table

from .situation import Situation
from .train_needs import trains_rust_soon, wants_next_train, wants_train


def is_paid_for_shares(situation: Situation, table: Table, company: Charter) -> bool:
    """Whether the money for the company's unsold shares goes into its treasury. It is asked once in each phase."""
    if not company.ipo:
        return False
    known = situation.memory.paid_for_shares
    key = (company.name, table.phase)
    if key not in known:
        known[key] = table.value("share_payee", share=company.unsold_share()) == company.name
    return known[key]


def credit(situation: Situation, company: Charter) -> int:
    """What the company could borrow for the depot's next train."""
    train = situation.next_train
    if train is None or not situation.title.gives_credit:
        return 0
    return int(situation.table.value("credit", payer=company.name, step="buy_train", train=train, source=DEPOT))


def funds(situation: Situation, company: Charter) -> int:
    """What the company could spend on a train: its treasury, its credit, and what it could raise on its own shares."""
    shares = company.ipo // company.share_percent if situation.title.companies_issue else 0
    return company.cash + credit(situation, company) + shares * (company.price or 0)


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
        if is_affordable and wants_train(situation, company, offer["train"], offer.get("trade_in")):
            situation.this_round.train_buyers.add(company.name)
            return offer
    if situation.may_pass and company.trains:
        return _pool_money(situation)
    # What the treasury lacks is now borrowed, or else comes from the president.
    cheapest = min(from_bank, key=lambda offer: offer["price"], default=None)
    if cheapest and cheapest["price"] <= company.cash + credit(situation, company):
        return cheapest
    return _spare_train(situation) or cheapest or (None if situation.may_pass else _raise_money(situation))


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
    have_pooled = situation.this_round.have_pooled
    is_short = 0 < company.cash < situation.next_train_price
    if not is_short or situation.rounds_left < 2 or company.name in have_pooled:
        return None
    for seller in _sister_companies(situation):
        if not seller.trains or not _is_worth_pooling(situation, seller):
            continue
        price = max(1, situation.next_train_price - seller.cash - _credit_after_sale(situation, seller))
        if price <= company.cash and seller.cash < situation.next_train_price:
            purchase = _purchase_from(situation, seller, price)
            if purchase:
                have_pooled.update((company.name, seller.name))
                return purchase
    return None


def _is_worth_pooling(situation: Situation, seller: Charter) -> bool:
    """Whether the seller gets a longer train for its old one, or the buyer has a use for that."""
    length = situation.title.length
    old = min(seller.trains, key=length)
    is_upgrade = situation.next_train is not None and length(situation.next_train) > length(old)
    return is_upgrade or wants_train(situation, situation.company, old)


def _credit_after_sale(situation: Situation, seller: Charter) -> int:
    """A company may be able to borrow more once it has sold a train."""
    sale = _purchase_from(situation, seller, situation.company.cash) if situation.title.gives_credit else None
    after = situation.after(sale) if sale else None
    return credit(after, after.table.company(seller.name)) if after else 0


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
