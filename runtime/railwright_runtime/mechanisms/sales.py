"""A player's sale of shares to the pool, in a stock turn or in an emergency."""

from collections.abc import Sequence
from dataclasses import dataclass

from railwright_runtime.contract.names import BANK, POOL
from railwright_runtime.core.engine import Engine
from railwright_runtime.core.stock import Certificate, Stock, adding_up_to
from railwright_runtime.mechanisms import limits, market, shares


@dataclass(slots=True)
class Sale:
    player: str
    company: str
    certificates: list[Certificate]
    percent: int  # less than the certificates' sum when only part of a president's certificate is sold
    succession: shares.Succession | None
    emergency: bool


def plan_sale(
    engine: Engine, player: str, company: str, count: int, *, preferred: Sequence[int] = (), emergency: bool = False
) -> Sale | str:
    """The sale of this many shares, or why it is not allowed. Certificates whose numbers are `preferred` go first."""
    stock = engine.state.stocks[company]
    percent = count * stock.unit
    if reason := _amount_refusal(engine, player, company, percent):
        return reason
    change = None
    if stock.president == player:
        change = shares.succession(engine, stock, player, keeping=stock.held[player] - percent)
    ordinary = list(stock.ordinary(player))
    if preferred:
        ordinary.sort(key=lambda each: preferred.index(each.number) if each.number in preferred else len(preferred))
    certificates = adding_up_to(percent, ordinary)
    if certificates is None:
        if reason := _presidents_sale_refusal(engine, player, company, percent, change):
            return reason
        certificates = [*ordinary, stock.presidents_certificate]
    reason = engine.veto(
        "sell_shares",
        player=player,
        company=company,
        shares=count,
        emergency=emergency,
        changes_president=change is not None,
    )
    return reason or Sale(player, company, certificates, percent, change, emergency)


def _amount_refusal(engine: Engine, player: str, company: str, percent: int) -> str | None:
    if company not in engine.state.cells:
        return f"{engine.rules.name(company)} has no price yet, so its shares cannot be sold."
    held = engine.state.stocks[company].percent(player)
    if not 0 < percent <= held:
        return f"{player} cannot sell {percent}% of {engine.rules.name(company)}, holding {held}%."
    return limits.pool_refusal(engine, company, percent)


def _presidents_sale_refusal(
    engine: Engine, player: str, company: str, percent: int, change: shares.Succession | None
) -> str | None:
    """Why a sale that the player's ordinary certificates cannot make up cannot take the president's either."""
    stock = engine.state.stocks[company]
    name = engine.rules.name(company)
    keeping = stock.held[player] - percent
    if stock.president != player or keeping >= stock.presidents_certificate.percent:
        return f"No certificates of {player} make exactly {percent}% of {name}."
    if change is None:
        return f"The president's certificate of {name} cannot go to the pool, and no other player can take it."
    in_pool_afterwards = [*stock.ordinary(POOL), *stock.ordinary(player), *change.handed_over]
    if adding_up_to(keeping, in_pool_afterwards) is None:
        return f"The pool cannot give change for the president's certificate of {name}."
    return None


def proceeds(engine: Engine, company: str, percent: int) -> int:
    """What the bank pays for this much of a company. A whole lot is paid at the price before it falls."""
    return percent // engine.state.stocks[company].unit * market.price(engine, company)


def sell(engine: Engine, sale: Sale) -> None:
    state = engine.state
    player = sale.player
    company = sale.company
    stock = state.stocks[company]
    presided = stock.president == player
    count = sale.percent // stock.unit
    price = market.price(engine, company)
    engine.pay(BANK, player, proceeds(engine, company, sale.percent), "share_sale")
    if sale.succession and stock.presidents_certificate in sale.certificates:
        stock = _after_dumping(stock, sale, sale.succession)
        shares.replace_stock(engine, company, stock, player, POOL, sale.percent)
    else:
        shares.transfer(engine, company, sale.certificates, POOL)
    state.sales |= {(player, company)}
    engine.update_turn(
        acted=True,
        sold=(*state.turn.sold, company),
        sold_first=state.turn.sold_first or state.turn.purchases == 0,
        last_sale_price=price,
        seller_presided=presided,
        sold_in_emergency=sale.emergency,
    )
    engine.emit(
        {
            "event": "shares_sold",
            "player": player,
            "company": company,
            "shares": count,
            "price": price,
            "emergency": sale.emergency,
        }
    )
    market.move_price(engine, company, up=-engine.whole("sale_moves", company=company, shares=count))


def _after_dumping(stock: Stock, sale: Sale, change: shares.Succession) -> Stock:
    """The president's certificate goes to the successor, whose shares go to the pool in its place.

    A seller who keeps part of it takes that much back from the pool.
    """
    keeping = stock.held[sale.player] - sale.percent
    ordinary = [each for each in sale.certificates if not each.is_presidents]
    stock = stock.moved(ordinary + change.handed_over, POOL)
    stock = stock.moved([stock.presidents_certificate], change.successor)
    return stock.moved(adding_up_to(keeping, stock.ordinary(POOL)) or [], sale.player)
