"""Certificates changing hands: limits, presidencies, floating and sales."""

from typing import TYPE_CHECKING, NamedTuple

from railwright_runtime.core.state import BANK, IPO, POOL, Certificate, Stock
from railwright_runtime.mechanisms import market

if TYPE_CHECKING:
    from railwright_runtime.core.engine import Engine


class Sale(NamedTuple):
    certificates: list[Certificate]
    percent: int  # less than the certificates' sum when only part of a president's certificate is sold
    changes_president: bool


def worth(certificates: list[Certificate], percent: int) -> list[Certificate] | None:
    """Certificates that add up to exactly this much, preferring those listed first."""
    sums: dict[int, list[Certificate]] = {0: []}
    for each in certificates:
        if percent in sums:
            break
        sums = {total + each.percent: [*chosen, each] for total, chosen in sums.items() if total < percent} | sums
    return sums.get(percent)


def _card_count(g: "Engine", player: str) -> int:
    return sum([g.whole("card_weight", card=card) for card, owner in g.state.cards.items() if owner == player])


def certificate_count(g: "Engine", player: str) -> int:
    return _card_count(g, player) + sum(
        stock.count[player]
        for company, stock in g.state.stocks.items()
        if player in stock.count and g.value("counts_toward_limit", company=company)
    )


def over_certificate_limit(g: "Engine", player: str, adding: int = 0) -> bool:
    room = g.whole("cert_limit", player=player) - adding
    # Most players are under the limit even if every certificate counts, which is quicker to see.
    most = _card_count(g, player) + sum([stock.count.get(player, 0) for stock in g.state.stocks.values()])
    return most > room and certificate_count(g, player) > room


def limit_refusal(g: "Engine", player: str, company: str, percent: int) -> str | None:
    """Why the player may not take on one more certificate of this size."""
    most = g.whole("hold_limit", player=player, company=company)
    if g.state.stocks[company].held.get(player, 0) + percent > most:
        return f"{player} may hold at most {most}% of {g.rules.name(company)}."
    if over_certificate_limit(g, player, 1) and g.value("counts_toward_limit", company=company):
        return f"{player} is at the limit of {g.whole('cert_limit', player=player)} certificates."
    return None


def _successor(g: "Engine", stock: Stock, president: str, keeping: int) -> tuple[str, list[Certificate]] | None:
    """Who takes over from a president left with this percentage, and the certificates they hand over."""
    rivals = [player for player in g.state.seated_from(president)[1:] if stock.held.get(player, 0) > keeping]
    for rival in sorted(rivals, key=lambda player: -stock.held[player]):
        if handed := worth(stock.ordinary(rival), stock.presidents.percent):
            return rival, handed
    return None


def transfer(g: "Engine", company: str, certificates: list[Certificate], holder: str) -> None:
    old = g.state.stocks[company]
    stock = old.moved(certificates, holder)
    if stock.president and (change := _successor(g, stock, stock.president, stock.held[stock.president])):
        stock = stock.moved(change[1], stock.president).moved([stock.presidents], change[0])
    percent = sum(each.percent for each in certificates)
    _settle(g, company, stock, certificates[0].holder, holder, percent)


def _settle(g: "Engine", company: str, stock: Stock, source: str, target: str, percent: int) -> None:
    old, g.state.stocks[company] = g.state.stocks[company], stock
    g.emit("shares_moved", company=company, percent=percent, source=source, target=target)
    if stock.president != old.president:
        g.emit("president_changed", company=company, player=stock.president, old=old.president)
    check_float(g, company)


def check_float(g: "Engine", company: str) -> None:
    state = g.state
    if company in state.floated or company not in state.cells:
        return
    if 100 - state.stocks[company].held.get(IPO, 0) >= g.value("float_percent", company=company):
        state.floated |= {company}
        g.pay(BANK, company, g.whole("float_capital", company=company), "float")
        g.emit("floated", company=company)


def set_par(g: "Engine", company: str, price: int) -> None:
    g.state.pars[company], g.state.cells[company] = price, g.rules.market.pars[price]
    g.emit("parred", company=company, price=price)


def pool_refusal(g: "Engine", company: str, percent: int) -> str | None:
    most = g.whole("pool_limit", company=company)
    if g.state.stocks[company].held.get(POOL, 0) + percent > most:
        return f"The pool may hold at most {most}% of {g.rules.name(company)}."
    return None


def plan_sale(g: "Engine", player: str, company: str, shares: int, first: list[int]) -> Sale | str:
    """The certificates that a sale takes, those numbered in `first` before others, or why there are none."""
    stock, name = g.state.stocks[company], g.rules.name(company)
    held, percent = stock.held.get(player, 0), shares * stock.unit
    if company not in g.state.cells:
        return f"{name} has no price yet, so its shares cannot be sold."
    if not 0 < percent <= held:
        return f"{player} cannot sell {percent}% of {name}, holding {held}%."
    if reason := pool_refusal(g, company, percent):
        return reason
    ordinary = sorted(stock.ordinary(player), key=lambda each: [*first, each.number].index(each.number))
    change = _successor(g, stock, player, held - percent) if stock.president == player else None
    if chosen := worth(ordinary, percent):
        return Sale(chosen, percent, change is not None)
    if stock.president != player or percent <= held - stock.presidents.percent:
        return f"No certificates of {player} make exactly {percent}% of {name}."
    if change is None:
        return f"The president's certificate of {name} cannot go to the pool, and no other player can take it."
    if worth(stock.ordinary(POOL) + ordinary + change[1], held - percent) is None:
        return f"The pool cannot give change for the president's certificate of {name}."
    return Sale([*ordinary, stock.presidents], percent, True)


def sell(g: "Engine", player: str, company: str, sale: Sale, emergency: bool) -> None:
    state, stock = g.state, g.state.stocks[company]
    shares, price = sale.percent // stock.unit, market.price(g, company)
    g.pay(BANK, player, shares * price, "share_sale")
    if stock.presidents in sale.certificates:
        keeping = stock.held[player] - sale.percent
        successor, handed = _successor(g, stock, player, keeping) or (player, [])
        stock = stock.moved(sale.certificates[:-1] + handed, POOL).moved([stock.presidents], successor)
        stock = stock.moved(worth(stock.ordinary(POOL), keeping) or [], player)
        _settle(g, company, stock, player, POOL, sale.percent)
    else:
        transfer(g, company, sale.certificates, POOL)
    state.sales |= {(player, company)}
    turn = state.turn
    first = turn.sold_first or not turn.purchases
    g.record(acted=True, sold=(*turn.sold, company), sold_first=first, last_sale_price=price)
    g.emit("shares_sold", player=player, company=company, shares=shares, price=price, emergency=emergency)
    market.move_price(g, company, up=-g.whole("sale_moves", company=company, shares=shares))
