"""An investor's decisions: founding companies, and buying and selling shares."""

from collections.abc import Iterator
from math import ceil
from typing import NamedTuple

from railwright_runtime.contract.moves import Offer
from railwright_runtime.contract.names import IPO, POOL
from railwright_runtime.inspection import Charter

from .investing import first_revenue, preference, share_return, shares_to_float
from .situation import Situation
from .train_needs import needs_permanent_train, trains_rust_soon, wants_next_train
from .treasury import funds, is_paid_for_shares


class _Trade(NamedTuple):
    appeal: float  # what the share should return in each operating round, for each unit of money
    price: int
    move: Offer


def _own_companies(situation: Situation) -> list[Charter]:
    """Those on the market."""
    return [company for company in situation.companies if company.president == situation.player and company.price]


def _unfounded(situation: Situation) -> list[Charter]:
    """The companies that the player would found now, given the money. One at a time is enough."""
    unfounded = [each for each in situation.companies if not (each.price or each.president or each.closed)]
    if unfounded and not all(_is_set_up(situation, company) for company in _own_companies(situation)):
        return []
    return unfounded


def _is_set_up(situation: Situation, company: Charter) -> bool:
    return company.operated or (company.floated and company.cash >= situation.next_train_price)


def _foundings(situation: Situation, cash: int) -> Iterator[_Trade]:
    for company in _unfounded(situation):
        founding = _founding(situation, company, cash)
        if founding:
            yield founding


def _shares_to_found(situation: Situation, company: Charter, par: int) -> int:
    """How many shares the founder must buy for the company to float, and then to afford a train."""
    shares = max(company.presidents_shares, shares_to_float(situation, company), 2)
    if not is_paid_for_shares(situation, situation.table, company):
        return shares
    # Only at the start can the other players be expected to buy a few.
    is_start = situation.phase == 0 and not _own_companies(situation)
    part_of_train = 2 / 3 if is_start else 1.0
    if situation.title.companies_issue:
        part_of_train /= 2
    return max(shares, min(6, ceil(situation.next_train_price * part_of_train / par)))


def _can_run(situation: Situation, company: Charter, par: int) -> bool:
    return par * 100 // company.share_percent >= situation.next_train_price and situation.rounds_left >= 2


def _pars(situation: Situation, company: Charter) -> Iterator[int]:
    """The prices that the rules allow, from the highest."""
    for par in reversed(situation.title.pars):
        if not situation.table.is_vetoed("par", player=situation.player, company=company.name, price=par):
            yield par


def _founding(situation: Situation, company: Charter, cash: int) -> _Trade | None:
    """At the highest par at which the player can float the company, and the company can buy a train."""
    has_company = bool(_own_companies(situation))
    # With no company on the market, somebody has to start one, even without the money to float it.
    market_is_empty = not any(each.par for each in situation.companies)
    lowest = min(situation.title.pars, default=None)
    if lowest is None or (has_company and lowest * _shares_to_found(situation, company, lowest) > cash):
        return None
    pars = list(_pars(situation, company))
    par = next((par for par in pars if par * _shares_to_found(situation, company, par) <= cash), None)
    eagerness = 3.0
    if par is None:
        one_is_floating = any(each.par and not each.floated for each in situation.companies)
        if not pars or has_company or one_is_floating:
            return None
        par = pars[-1]
        eagerness = 3.0 if market_is_empty else 0.5
    if not _can_run(situation, company, par) and not market_is_empty:
        return None
    appeal = first_revenue(situation) * company.share_percent / 100 / par + 0.05
    appeal *= preference(situation, company.name) * eagerness
    return _Trade(appeal, par * company.presidents_shares, {"do": "par", "company": company.name, "price": par})


def _purchases(situation: Situation) -> Iterator[_Trade]:
    sold = situation.this_round.sold
    for company in situation.companies:
        name = company.name
        price = company.price
        if not price or name in sold or not (company.ipo or company.pool):
            continue
        expected = share_return(situation, company) * _floating_factor(situation, company)
        if company.ipo:
            at_market = is_paid_for_shares(situation, situation.table, company)
            ipo_price = price if at_market else company.par or 0
            # Money for a company's own shares may end up in its treasury.
            bonus = 1.25 if company.president == situation.player else 1.0
            appeal = expected / max(1, ipo_price) * bonus
            yield _Trade(appeal, ipo_price, {"do": "buy_share", "company": name, "source": IPO})
        if company.pool:
            yield _Trade(expected / price, price, {"do": "buy_share", "company": name, "source": POOL})


def _floating_factor(situation: Situation, company: Charter) -> float:
    """A president is keen to float a company, and nobody wants one that all the players together cannot float."""
    missing = shares_to_float(situation, company)
    is_own = company.president == situation.player
    if not missing:
        lacks_first_train = not company.operated and funds(situation, company) < situation.next_train_price
        return 3.0 if is_own and lacks_first_train else 1.0
    players_cash = sum(situation.table.cash[player] for player in situation.table.players)
    if missing * (company.par or 0) > players_cash:
        return 0.1
    return 5.0 if is_own else 1.0


def _cash_reserve(situation: Situation) -> int:
    """What the player must soon add for the trains of companies that have none."""
    trainless = [company for company in _own_companies(situation) if company.operated and not company.trains]
    return sum(max(0, situation.next_train_price - funds(situation, company)) for company in trainless)


def _sales(situation: Situation) -> list[_Trade]:
    """One share of each holding, the worst first."""
    sales = []
    for company in situation.companies:
        if company.price and company.percent(situation.player):
            move = {"do": "sell_shares", "company": company.name, "shares": 1}
            sales.append(_Trade(share_return(situation, company) / company.price, company.price, move))
    return sorted(sales, key=lambda sale: (sale.appeal, sale.move["company"]))


def trade(situation: Situation) -> Offer | None:
    move = _choose_trade(situation)
    if move:
        traded = situation.this_round.sold if move["do"] == "sell_shares" else situation.this_round.bought
        traded.append(move["company"])
    return move


def _choose_trade(situation: Situation) -> Offer | None:
    this_round = situation.this_round
    if not situation.may_pass:
        return situation.first_legal(sale.move for sale in _sales(situation))
    cash = situation.cash - _cash_reserve(situation)
    sale = None if this_round.bought else _sale_to_found(situation, cash)
    if sale:
        return sale
    if this_round.bought and cash < _lowest_price(situation):
        return _sale_to_float(situation, cash)
    buys = sorted([*_foundings(situation, cash), *_purchases(situation)], key=lambda buy: -buy.appeal)
    move = situation.first_legal(buy.move for buy in buys if buy.price <= cash and buy.appeal > 0)
    if move:
        return move
    sale = _sale_to_float(situation, cash)
    if sale or not buys or this_round.bought or this_round.sold:
        return sale
    return _sale_to_afford(situation, buys[0], cash)


def _lowest_price(situation: Situation) -> int:
    """No share is judged to cost less."""
    prices = [price for company in situation.companies for price in (company.price, company.par) if price]
    return min([*prices, *situation.title.pars], default=0)


def _sale_to_found(situation: Situation, cash: int) -> Offer | None:
    """A new company brings new money for trains, so a player sells spare shares if that is enough to float one."""
    if situation.rounds_left < 4 or not _needs_capital(situation):
        return None
    missing = _cheapest_founding(situation) - cash
    if missing <= 0:
        return None
    return _sale_to_raise(situation, missing)


def _sale_to_float(situation: Situation, cash: int) -> Offer | None:
    """A president who can buy no more of a company that has yet to float lacks money, or room for certificates."""
    for company in _own_companies(situation):
        shares = shares_to_float(situation, company)
        if not shares or company.name in situation.this_round.sold:
            continue
        missing = shares * (company.par or 0) - cash
        if missing > 0:
            return _sale_to_raise(situation, missing)
        if not situation.table.has_room_for_certificate(situation.player):
            return _sale_to_raise(situation, 1)
    return None


def _sale_to_raise(situation: Situation, missing: int) -> Offer | None:
    """The first of the sales that bring in this much, if the player's spare shares can."""
    blocks = []
    for sale in _sales(situation):
        company = situation.table.company(sale.move["company"])
        if company.name in situation.this_round.bought or not company.floated:
            continue
        sizes = range(_spare_shares(situation, company), 0, -1)
        block = situation.first_legal(sale.move | {"shares": shares} for shares in sizes)
        if block:
            blocks.append((block, sale.price))
    if sum(block["shares"] * price for block, price in blocks) < missing:
        return None
    block, price = blocks[0]
    return situation.first_legal([block | {"shares": min(block["shares"], -(-missing // price))}, block])


def _needs_capital(situation: Situation) -> bool:
    """Whether the player has no company, or one that cannot pay for a train which it needs or could use."""
    own = _own_companies(situation)
    is_under_way = situation.phase > 0
    if not own:
        return is_under_way
    for company in own:
        if funds(situation, company) >= situation.next_train_price:
            continue
        is_in_need = trains_rust_soon(situation, company) or needs_permanent_train(situation, company)
        if is_in_need or (is_under_way and wants_next_train(situation, company)):
            return True
    return False


def _cheapest_founding(situation: Situation) -> int:
    """What it costs to start a company that can buy a train, or 0 if there is none to start."""
    for company in _unfounded(situation):
        pars = [par for par in _pars(situation, company) if _can_run(situation, company, par)]
        if pars:
            return pars[-1] * _shares_to_found(situation, company, pars[-1])
    return 0


def _spare_shares(situation: Situation, company: Charter) -> int:
    """A president keeps enough to stay ahead of every rival."""
    held = company.percent(situation.player) // company.share_percent
    if company.president != situation.player:
        return held
    rivals = [player for player in situation.table.players if player != situation.player]
    largest_rival = max(map(company.percent, rivals), default=0) // company.share_percent
    return held - max(largest_rival + 1, company.presidents_shares + 1)


def _sale_to_afford(situation: Situation, buy: _Trade, cash: int) -> Offer | None:
    """When nothing can be bought, a poor share may make way for a far better one."""
    for sale in _sales(situation):
        name = sale.move["company"]
        if name == buy.move["company"] or situation.controller(name) == situation.player:
            continue
        if 2 * sale.appeal < buy.appeal and cash + sale.price >= buy.price and not situation.is_refused(sale.move):
            return sale.move
    return None


def granted_purchase(situation: Situation) -> Offer | None:
    def expected(offer: Offer) -> float:
        return share_return(situation, situation.table.company(offer["company"]))

    return max(situation.offers(do="buy_share"), key=expected, default=None)


def granted_par(situation: Situation) -> Offer | None:
    """The highest price at which the player can still float the company, or else the first on offer."""

    def cost(offer: Offer) -> int:
        price: int = offer["price"]
        return price * shares_to_float(situation, situation.table.company(offer["company"]))

    offers = situation.offers(do="par")
    affordable = [offer for offer in offers if cost(offer) <= situation.cash]
    if affordable:
        return max(affordable, key=lambda offer: offer["price"])
    return offers[0] if offers else None
