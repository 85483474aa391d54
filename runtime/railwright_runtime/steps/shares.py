"""Founding companies, and buying, selling and issuing shares: the verbs, and a step for each."""

from collections.abc import Iterator

from railwright_runtime.contract import moves
from railwright_runtime.contract.moves import Offer
from railwright_runtime.contract.names import BANK, IPO, POOL, REMOVED
from railwright_runtime.core.engine import Engine
from railwright_runtime.core.moves import Decision, Filter, Plan, verb
from railwright_runtime.core.rulings import Ruling
from railwright_runtime.core.stock import Certificate, adding_up_to, share_id
from railwright_runtime.core.vetoes import ANY_PAR, ANY_SALE
from railwright_runtime.mechanisms import limits, market, sales, shares
from railwright_runtime.steps.base import PASS, Step, by_name

LIMIT_VALUES = ("cert_limit", "card_weight", "counts_toward_limit", "hold_limit")
FLOAT_VALUES = ("float_percent", "float_capital")
PURCHASE_VALUES = ("share_price", "share_payee", "may_buy_again", "burned_share", *LIMIT_VALUES, *FLOAT_VALUES)
SALE_VALUES = ("pool_limit", "sale_moves")
ISSUE_VALUES = ("pool_limit", "issue_moves", *FLOAT_VALUES)


def _has_bought_already(engine: Engine, decision: Decision, share: str) -> bool:
    """Whether an earlier purchase in this turn rules out this one."""
    if engine.state.turn.purchases == 0 or decision.step.field(engine, decision.env, "extra"):
        return False
    return not engine.value("may_buy_again", player=decision.player, share=share)


def _plan_purchase(engine: Engine, decision: Decision, company: str, certificate: Certificate, cost: int) -> Plan:
    """What founding a company and buying a share have in common."""
    player = decision.player
    cash = engine.state.cash[player]
    free = decision.step.field(engine, decision.env, "free")
    if not free and cost > cash:
        return f"{player} cannot pay {engine.rules.money(cost)}, having {engine.rules.money(cash)}."
    if _has_bought_already(engine, decision, share_id(company, certificate.number)):
        return f"{player} has already bought in this turn."
    if not free:
        # The only duty in a stock turn is to sell, which must be done before anything is bought.
        must_sell = decision.duty if decision.step.kind == "trading" else None
        if reason := must_sell or limits.holding_refusal(engine, player, company, certificate.percent):
            return reason
    extra = decision.step.field(engine, decision.env, "extra")

    def buy() -> None:
        _note_purchase(engine, company, certificate, extra)
        if free:
            shares.transfer(engine, company, [certificate], player)
        else:
            _pay_and_take(engine, player, company, certificate, cost)

    return buy


def _note_purchase(engine: Engine, company: str, certificate: Certificate, extra: bool) -> None:
    turn = engine.state.turn
    if extra:
        engine.update_turn(acted=True)
    elif certificate.is_presidents:
        engine.update_turn(acted=True, purchases=turn.purchases + 1)
    else:
        engine.update_turn(
            acted=True,
            purchases=turn.purchases + 1,
            bought=(*turn.bought, company),
            sources=(*turn.sources, certificate.holder),
        )


def _pay_and_take(engine: Engine, player: str, company: str, certificate: Certificate, cost: int) -> None:
    share = share_id(company, certificate.number)
    burned = None if certificate.is_presidents else engine.value("burned_share", player=player, share=share)
    if burned is not None:
        burned_company, burned_certificate = shares.find_share(engine, burned)
        shares.transfer(engine, burned_company, [burned_certificate], REMOVED)
    if burned == share:
        return  # The very share that was wanted has left the game, so nothing is paid.
    engine.pay(player, engine.value("share_payee", share=share) or BANK, cost, "share_purchase")
    shares.transfer(engine, company, [certificate], player)


def _may_still_found(engine: Engine, decision: Decision) -> bool:
    return engine.state.turn.purchases == 0 or decision.step.granted


def _foundings(engine: Engine, decision: Decision, wanted: Filter) -> Iterator[Offer]:
    if not _may_still_found(engine, decision):
        return
    for company in engine.state.stocks:
        if company in engine.state.cells or wanted.get("company", company) != company:
            continue
        if not engine.veto(ANY_PAR, player=decision.player, company=company):
            for price in engine.rules.market.pars:
                yield {"company": company, "price": price}


def _founding_cost(engine: Engine, player: str, company: str, par: int) -> int:
    stock = engine.state.stocks[company]
    if not engine.state.follows(Ruling.PRESIDENT_PRICE):
        return par * (stock.presidents_certificate.percent // stock.unit)
    # The value reads the company's price, so it is asked in a state where the par has been set.
    parred = Engine(engine.rules, engine.state.with_par(company, par, engine.rules.market.pars[par]), engine.fired)
    return parred.whole("share_price", player=player, share=share_id(company, 0))


def _plan_par(engine: Engine, decision: Decision, move: moves.Par) -> Plan:
    company = move["company"]
    price = move["price"]
    step = decision.step
    certificate = engine.state.stocks[company].presidents_certificate
    if company in engine.state.closed:
        return f"{engine.rules.name(company)} has closed."
    if company in engine.state.cells or certificate.holder != IPO:
        return f"{engine.rules.name(company)} has been founded already."
    if price not in engine.rules.market.pars:
        return f"{price} is not a par price. They are {', '.join(map(str, engine.rules.market.pars))}."
    is_for_another = company != step.field(engine, decision.env, "for", company)
    if is_for_another or step.where_excludes(engine, decision, company=company, price=price):
        return f"{engine.rules.name(company)} may not be founded at {price} now."
    if not _may_still_found(engine, decision):
        return f"{decision.player} has already bought in this turn."
    cost = _founding_cost(engine, decision.player, company, price)
    buy = _plan_purchase(engine, decision, company, certificate, cost)
    if isinstance(buy, str):
        return buy

    def found() -> None:
        shares.set_par(engine, company, engine.rules.market.pars[price])
        buy()

    return engine.veto("par", player=decision.player, company=company, price=price) or found


def _shares_on_sale(engine: Engine, decision: Decision, wanted: Filter) -> Iterator[Offer]:
    for company, stock in engine.state.stocks.items():
        if company not in engine.state.cells:
            continue
        for source in (IPO, POOL):
            if source in stock.held:
                yield from _one_of_each_size(engine, decision, company, source)


def _one_of_each_size(engine: Engine, decision: Decision, company: str, source: str) -> Iterator[Offer]:
    """The first certificate is the default, so only one of another size is named by its number."""
    sizes: set[int] = set()
    for number, percent, _ in engine.state.stocks[company].ordinary(source):
        if percent in sizes:
            continue
        if not _has_bought_already(engine, decision, share_id(company, number)):
            offer: Offer = {"company": company, "source": source}
            yield offer | {"certificate": number} if sizes else offer
        sizes.add(percent)


def _find_on_sale(engine: Engine, move: moves.BuyShare, sources: list[str]) -> Certificate | None:
    stock = engine.state.stocks[move["company"]]
    for source in sources:
        if source not in (IPO, POOL):
            continue
        for certificate in stock.ordinary(source):
            if move.get("certificate", certificate.number) == certificate.number:
                return certificate
    return None


def _plan_buy(engine: Engine, decision: Decision, move: moves.BuyShare) -> Plan:
    company = move["company"]
    if company not in engine.state.cells:
        return f"{engine.rules.name(company)} has not been founded."
    sources = [move["source"]] if "source" in move else [IPO, POOL]
    certificate = _find_on_sale(engine, move, sources)
    if certificate is None:
        places = " or the ".join("initial offering" if source == IPO else source for source in sources)
        return f"No such share of {engine.rules.name(company)} is for sale from the {places:.40}."
    move["source"] = certificate.holder
    share = share_id(company, certificate.number)
    if decision.step.where_excludes(engine, decision, share=share):
        return f"That share of {engine.rules.name(company)} may not be bought now."
    cost = engine.whole("share_price", player=decision.player, share=share)
    buy = _plan_purchase(engine, decision, company, certificate, cost)
    if isinstance(buy, str):
        return buy
    return engine.veto("buy_share", player=decision.player, share=share) or buy


def lots_to_sell(engine: Engine, decision: Decision, wanted: Filter) -> Iterator[Offer]:
    """Each number of shares that the player might sell of each company, fewest first."""
    player = decision.player
    for company, stock in engine.state.stocks.items():
        if player not in stock.held or wanted.get("company", company) != company:
            continue
        if not engine.veto(ANY_SALE, player=player, company=company):
            for count in range(1, stock.shares(player) + 1):
                yield {"company": company, "shares": count}


def _plan_sell(engine: Engine, decision: Decision, move: moves.SellShares) -> Plan:
    company = move["company"]
    count = move["shares"]
    if decision.step.where_excludes(engine, decision, company=company, shares=count):
        return "Those shares may not be sold now."
    sale = sales.plan_sale(engine, decision.player, company, count, preferred=move.get("certificates", ()))
    if isinstance(sale, str):
        return sale
    return lambda: sales.sell(engine, sale)


def lots_to_issue(engine: Engine, decision: Decision, wanted: Filter) -> Iterator[Offer]:
    if decision.company:
        unsold = engine.state.stocks[decision.company].shares(IPO)
        yield from ({"shares": count} for count in range(1, unsold + 1))


def plan_issue(engine: Engine, decision: Decision, move: moves.Issue, emergency: bool = False) -> Plan:
    company = decision.company
    count = move["shares"]
    stock = engine.state.stocks.get(company)
    certificates = adding_up_to(count * stock.unit, stock.ordinary(IPO)) if stock and count > 0 else None
    if not stock or not certificates:
        return f"{engine.rules.name(company)} does not have {count} shares of its own to sell."

    def issue() -> None:
        price = market.price(engine, company)
        engine.pay(BANK, company, count * price, "issue")
        shares.transfer(engine, company, certificates, POOL)
        engine.emit(
            {"event": "shares_issued", "company": company, "shares": count, "price": price, "emergency": emergency}
        )
        market.move_price(engine, company, up=-engine.whole("issue_moves", company=company, shares=count))

    return (
        limits.pool_refusal(engine, company, count * stock.unit)
        or engine.veto("issue", company=company, shares=count, emergency=emergency)
        or issue
    )


PAR = verb(moves.Par, _foundings, _plan_par)
BUY_SHARE = verb(moves.BuyShare, _shares_on_sale, _plan_buy)
SELL_SHARES = verb(moves.SellShares, lots_to_sell, _plan_sell)


class Par(Step):
    """A player founds a company.

    It follows the general rule. With `for`, only that company may be founded.
    """

    kind = "par"
    verbs = by_name(PAR, PASS)
    takes = ("by", "for", "optional", "times", "free", "extra", "auto", "where")
    where_facts = {"company": "Company", "price": "number"}
    asks = (*PURCHASE_VALUES, "waits", "skips")
    vetoes = ("par",)
    trades = True
    combines = True


class BuyShare(Step):
    """A player buys a share.

    It follows the general rule.
    """

    kind = "buy_share"
    verbs = by_name(BUY_SHARE, PASS)
    takes = ("by", "optional", "times", "free", "extra", "auto", "where")
    where_facts = {"share": "Share"}
    asks = (*PURCHASE_VALUES, "waits", "skips")
    vetoes = ("buy_share",)
    trades = True
    combines = True


class SellShares(Step):
    """A player sells shares.

    It follows the general rule.
    """

    kind = "sell_shares"
    verbs = by_name(SELL_SHARES, PASS)
    takes = ("by", "optional", "times", "where")
    where_facts = {"company": "Company", "shares": "number"}
    asks = (*SALE_VALUES, "waits", "skips")
    vetoes = ("sell_shares",)
    trades = True
    combines = True


class Issue(Step):
    """A company sells its own shares to the pool.

    It follows the general rule.
    """

    kind = "issue"
    verbs = by_name(verb(moves.Issue, lots_to_issue, plan_issue), PASS)
    takes = ("for", "optional", "times")
    asks = (*ISSUE_VALUES, "waits", "skips")
    vetoes = ("issue",)
    combines = True
