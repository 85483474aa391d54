"""An investor's decisions: founding companies, and buying and selling shares."""

from collections.abc import Iterator
from typing import NamedTuple

from railwright_runtime.contract.moves import Offer
from railwright_runtime.contract.names import IPO, POOL
from railwright_runtime.contract.views import CompanyView

from .memory import RoundMemory
from .situation import Situation
from .treasury import funds, next_train_price, share_size, trains_rust_soon


class _Trade(NamedTuple):
    appeal: float  # what the share should return in each operating round, for each unit of money
    price: int
    move: Offer


def _this_round(situation: Situation) -> RoundMemory:
    memory = situation.memory
    if memory.this_round is None or memory.this_round.round != situation.view["round"]:
        preferences = {company: situation.dice.factor(0.25) for company in situation.title.companies}
        memory.this_round = RoundMemory(situation.view["round"], preferences)
    return memory.this_round


def _own_companies(situation: Situation) -> list[CompanyView]:
    return [company for company in situation.view["companies"].values() if company["president"] == situation.player]


def _first_revenue(situation: Situation) -> float:
    """What a company that has no train yet might earn with the next one."""
    train = situation.view["depot"]["next"]
    if not train:
        return 0.0
    return situation.title.map.typical_stop_values[situation.phase] * min(4, situation.title.length(train))


def _share_return(situation: Situation, name: str) -> float:
    """The dividend and the rise in price of one share, in one operating round."""
    company = situation.view["companies"][name]
    running = company["trains"] and company["operated"]
    revenue = situation.revenue(name) if running else 0.8 * _first_revenue(situation)
    short_of_money = funds(situation, company) < next_train_price(situation)
    if company["floated"] and short_of_money and trains_rust_soon(situation, company):
        revenue *= 0.6
    rise = situation.title.rise(company["cell"]) / 2 if revenue else 0
    return (revenue * share_size(company) / 100 + rise) * _this_round(situation).preferences[name]


def _shares_to_float(situation: Situation, name: str) -> int:
    """How many more shares must be bought before the company runs."""
    company = situation.view["companies"][name]
    if company["floated"]:
        return 0
    known = situation.memory.float_percents
    key = (name, situation.view["phase"])
    if key not in known:
        known[key] = situation.game.explain("float_percent", company=name)["value"]
    sold = 100 - company["ipo"]
    return max(0, -int((sold - known[key]) // share_size(company)))


def _foundings(situation: Situation, cash: int) -> Iterator[_Trade]:
    companies = situation.view["companies"]
    one_is_floating = any(company["par"] and not company["floated"] for company in companies.values())
    if one_is_floating and _own_companies(situation):
        return
    for name, company in companies.items():
        if company["par"] is None and company["president"] is None:
            founding = _founding(situation, name, cash)
            if founding:
                yield founding


def _founding(situation: Situation, name: str, cash: int) -> _Trade | None:
    """At the highest par at which the player can float the company, and the company can buy a train."""
    companies = situation.view["companies"]
    size = share_size(companies[name])
    presidents_shares = min(companies[name]["certificates"])[1] // size
    has_company = bool(_own_companies(situation))
    # With no company on the market, somebody has to start one, even without the money to float it.
    market_is_empty = not any(company["par"] for company in companies.values())

    # A player's first company should leave money for a second share.
    shares_needed = max(presidents_shares, _shares_to_float(situation, name), 1 if has_company else 2)
    affordable = [par for par in situation.title.pars if par * shares_needed <= cash]
    if has_company:
        eagerness = 1.2
    elif affordable or market_is_empty:
        eagerness = 3.0
    else:
        eagerness = 0.5
    if affordable:
        par = affordable[-1]
    elif situation.title.pars and (market_is_empty or not has_company):
        par = situation.title.pars[0]
    else:
        return None

    can_run = par * 100 // size >= next_train_price(situation) and situation.rounds_left >= 2
    if not can_run and not market_is_empty:
        return None
    appeal = _first_revenue(situation) * size / 100 / par + 0.05
    appeal *= _this_round(situation).preferences[name] * eagerness
    return _Trade(appeal, par * presidents_shares, {"do": "par", "company": name, "price": par})


def _purchases(situation: Situation) -> Iterator[_Trade]:
    sold = _this_round(situation).sold
    for name, company in situation.view["companies"].items():
        price = company["price"]
        if not price or name in sold or not (company["ipo"] or company["pool"]):
            continue
        share_return = _share_return(situation, name) * _floating_factor(situation, name)
        if company["ipo"]:
            ipo_price = price if situation.title.companies_issue else company["par"] or 0
            # Money for a company's own shares may end up in its treasury.
            bonus = 1.25 if company["president"] == situation.player else 1.0
            appeal = share_return / max(1, ipo_price) * bonus
            yield _Trade(appeal, ipo_price, {"do": "buy_share", "company": name, "source": IPO})
        if company["pool"]:
            yield _Trade(share_return / price, price, {"do": "buy_share", "company": name, "source": POOL})


def _floating_factor(situation: Situation, name: str) -> float:
    """A president is keen to float a company, and nobody wants one that all the players together cannot float."""
    company = situation.view["companies"][name]
    missing = _shares_to_float(situation, name)
    if not missing:
        return 1.0
    players_cash = sum(player["cash"] for player in situation.view["players"].values())
    if missing * (company["par"] or 0) > players_cash:
        return 0.1
    return 3.0 if company["president"] == situation.player else 1.0


def _cash_reserve(situation: Situation) -> int:
    """What the player must soon add for the trains of companies that have none."""
    trainless = [company for company in _own_companies(situation) if company["operated"] and not company["trains"]]
    return sum(max(0, next_train_price(situation) - funds(situation, company)) for company in trainless)


def _sales(situation: Situation) -> list[_Trade]:
    """One share of each holding, the worst first."""
    sales = []
    for name in situation.view["players"][situation.player]["shares"]:
        price = situation.view["companies"][name]["price"]
        if price:
            move = {"do": "sell_shares", "company": name, "shares": 1}
            sales.append(_Trade(_share_return(situation, name) / price, price, move))
    return sorted(sales, key=lambda sale: (sale.appeal, sale.move["company"]))


def trade(situation: Situation) -> Offer | None:
    this_round = _this_round(situation)
    move = _choose_trade(situation, this_round)
    if move:
        traded = this_round.sold if move["do"] == "sell_shares" else this_round.bought
        traded.append(move["company"])
    return move


def _choose_trade(situation: Situation, this_round: RoundMemory) -> Offer | None:
    if not situation.may_pass:
        return situation.first_legal(sale.move for sale in _sales(situation))
    cash = situation.cash - _cash_reserve(situation)
    buys = sorted([*_foundings(situation, cash), *_purchases(situation)], key=lambda buy: -buy.appeal)
    move = situation.first_legal(buy.move for buy in buys if buy.price <= cash and buy.appeal > 0)
    if move:
        return move
    if not buys or this_round.bought or this_round.sold:
        return None
    return _sale_to_afford(situation, buys[0], cash)


def _sale_to_afford(situation: Situation, buy: _Trade, cash: int) -> Offer | None:
    """When nothing can be bought, a poor share may make way for a far better one."""
    for sale in _sales(situation):
        name = sale.move["company"]
        if name == buy.move["company"] or situation.view["companies"][name]["president"] == situation.player:
            continue
        if 2 * sale.appeal < buy.appeal and cash + sale.price >= buy.price and not situation.is_refused(sale.move):
            return sale.move
    return None


def granted_purchase(situation: Situation) -> Offer | None:
    offers = situation.offers(do="buy_share")
    return max(offers, key=lambda offer: _share_return(situation, offer["company"]), default=None)


def granted_par(situation: Situation) -> Offer | None:
    """The highest price at which the player can still float the company, or else the first on offer."""
    offers = situation.offers(do="par")
    affordable = [par for par in offers if par["price"] * _shares_to_float(situation, par["company"]) <= situation.cash]
    if affordable:
        return max(affordable, key=lambda par: par["price"])
    return offers[0] if offers else None
