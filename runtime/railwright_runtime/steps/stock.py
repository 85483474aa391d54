"""Founding companies, buying, selling and issuing shares, and the turns of a stock round."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from railwright_runtime.core.engine import Engine
from railwright_runtime.core.moves import Decision, Plan, Verb, step_moves
from railwright_runtime.core.state import BANK, IPO, PLACES, POOL, REMOVED, Certificate, Env, Move
from railwright_runtime.functions import certificate
from railwright_runtime.mechanisms import market, shares
from railwright_runtime.steps.base import PASS, Step


def _duty(d: Decision) -> str | None:
    return d.duty if isinstance(d.step, Trading) else None


def _has_bought(g: Engine, d: Decision, share: str) -> bool:
    """Whether an earlier purchase in this turn rules out this one."""
    counts = g.state.turn.purchases and not d.step.arg(g, d.env, "extra")
    return bool(counts) and not g.value("may_buy_again", player=d.player, share=share)


def _purchase(g: Engine, d: Decision, company: str, chosen: Certificate, cost: int) -> Plan:
    """What founding a company and buying a share have in common."""
    state, player, share, step = g.state, d.player, f"{company}_{chosen.number}", d.step
    extra, free = step.arg(g, d.env, "extra", False), step.arg(g, d.env, "free", False)
    if not free and cost > state.cash[player]:
        return f"{player} cannot pay {g.rules.money(cost)}, having {g.rules.money(state.cash[player])}."
    if _has_bought(g, d, share):
        return f"{player} has already bought in this turn."
    if not free and (reason := _duty(d) or shares.limit_refusal(g, player, company, chosen.percent)):
        return reason

    def buy() -> None:
        turn = state.turn
        g.record(acted=True, purchases=turn.purchases + (not extra))
        if chosen.number and not extra:
            g.record(bought=(*turn.bought, company), sources=(*turn.sources, chosen.holder))
        if not free:
            if burned := chosen.number and g.value("burned_share", player=player, share=share):
                whose, lost = certificate(g, burned)
                shares.transfer(g, whose, [lost], REMOVED)
                if burned == share:
                    return
            g.pay(player, g.value("share_payee", share=share) or BANK, cost, "share_purchase")
        shares.transfer(g, company, [chosen], player)

    return buy


def _pars(g: Engine, d: Decision, given: Move) -> Iterator[Move]:
    most = None if "free" in d.step.fields else g.state.cash[d.player]
    if not g.state.turn.purchases or d.step.granted:
        for company, stock in g.state.stocks.items():
            if company not in g.state.cells:
                count = stock.presidents.percent // stock.unit
                prices = [price for price in g.rules.market.pars if most is None or price * count <= most]
                yield from ({"company": company, "price": price} for price in prices)


def _plan_par(g: Engine, d: Decision, move: Move) -> Plan:
    company, price = move["company"], move["price"]
    stock, name = g.state.stocks[company], g.rules.name(company)
    if company in g.state.cells or stock.presidents.holder != IPO:
        return f"{name} has been founded already."
    if price not in g.rules.market.pars:
        return f"{price} is not a par price. They are {', '.join(map(str, g.rules.market.pars))}."
    if company != d.step.arg(g, d.env, "for", company) or d.step.excludes(g, d, company=company, price=price):
        return f"This step does not found {name} at {price}."
    if g.state.turn.purchases and not d.step.granted:
        return f"{d.player} has already bought in this turn."
    buy = _purchase(g, d, company, stock.presidents, price * (stock.presidents.percent // stock.unit))
    if isinstance(buy, str):
        return buy

    def found() -> None:
        shares.set_par(g, company, price)
        buy()

    return g.veto("par", player=d.player, company=company, price=price) or found


def _shares_on_sale(g: Engine, d: Decision, given: Move) -> Iterator[Move]:
    for company, stock in g.state.stocks.items():
        for source in (IPO, POOL) if company in g.state.cells else ():
            sizes: set[int] = set()
            for number, percent, _ in stock.ordinary(source) if source in stock.held else ():
                if percent not in sizes and not _has_bought(g, d, f"{company}_{number}"):
                    yield {"company": company, "source": source, **({"certificate": number} if sizes else {})}
                sizes.add(percent)


def _plan_buy(g: Engine, d: Decision, move: Move) -> Plan:
    company = move["company"]
    stock, name = g.state.stocks[company], g.rules.name(company)
    if company not in g.state.cells:
        return f"{name} has not been founded."
    sources, number = [move["source"]] if "source" in move else [IPO, POOL], move.get("certificate")
    offered = [each for source in sources if source in (IPO, POOL) for each in stock.ordinary(source)]
    chosen = next((each for each in offered if number in (None, each.number)), None)
    if chosen is None:
        return f"No such share of {name} is for sale from the {' or the '.join(sources):.40}."
    share, move["source"] = f"{company}_{chosen.number}", chosen.holder
    if d.step.excludes(g, d, share=share):
        return f"This step does not buy that share of {name}."
    cost = g.whole("share_price", player=d.player, share=share)
    buy = _purchase(g, d, company, chosen, cost)
    return buy if isinstance(buy, str) else g.veto("buy_share", player=d.player, share=share) or buy


def lots(g: Engine, d: Decision, given: Move) -> Iterator[Move]:
    for company, stock in g.state.stocks.items():
        wanted = d.player in stock.held and given.get("company", company) == company
        if wanted and not g.veto("sell_any", player=d.player, company=company):
            yield from ({"company": company, "shares": n + 1} for n in range(stock.held[d.player] // stock.unit))


def allowed_sale(g: Engine, player: str, move: Move, emergency: bool) -> shares.Sale | str:
    company, count = move["company"], move["shares"]
    sale = shares.plan_sale(g, player, company, count, move.get("certificates", ()))
    if isinstance(sale, str):
        return sale
    facts = {"shares": count, "emergency": emergency, "changes_president": sale.changes_president}
    return g.veto("sell_shares", player=player, company=company, **facts) or sale


def _plan_sell(g: Engine, d: Decision, move: Move) -> Plan:
    if d.step.excludes(g, d, company=move["company"], shares=move["shares"]):
        return "This step does not sell those shares."
    sale = allowed_sale(g, d.player, move, False)
    return sale if isinstance(sale, str) else lambda: shares.sell(g, d.player, move["company"], sale, False)


def issues(g: Engine, d: Decision, given: Move) -> Iterator[Move]:
    if stock := g.state.stocks.get(d.company):
        yield from ({"shares": n + 1} for n in range(stock.held.get(IPO, 0) // stock.unit))


def plan_issue(g: Engine, d: Decision, move: Move, emergency: bool = False) -> Plan:
    company, count, stock = d.company, move["shares"], g.state.stocks.get(d.company)
    chosen = shares.worth(stock.ordinary(IPO), count * stock.unit) if stock and count > 0 else None
    if not stock or not chosen:
        return f"{g.rules.name(company)} does not have {count} shares of its own to sell."

    def issue() -> None:
        price = market.price(g, company)
        g.pay(BANK, company, count * price, "issue")
        shares.transfer(g, company, chosen, POOL)
        g.emit("shares_issued", company=company, shares=count, price=price, emergency=emergency)
        market.move_price(g, company, up=-g.whole("issue_moves", company=company, shares=count))

    reason = shares.pool_refusal(g, company, count * stock.unit)
    return reason or g.veto("issue", company=company, shares=count, emergency=emergency) or issue


PAR = Verb({"company": "company", "price": "number"}, _pars, _plan_par)
BUY = Verb({"company": "company", "source": "text?", "certificate": "number?"}, _shares_on_sale, _plan_buy)
SELL = Verb({"company": "company", "shares": "number", "certificates": "list?"}, lots, _plan_sell)
ISSUE = Verb({"shares": "number"}, issues, plan_issue)


class Par(Step):
    verbs = {"par": PAR, "pass": PASS}


class BuyShare(Step):
    verbs = {"buy_share": BUY, "pass": PASS}


class SellShares(Step):
    verbs = {"sell_shares": SELL, "pass": PASS}


class Issue(Step):
    verbs = {"issue": ISSUE, "pass": PASS}


class _Table(NamedTuple):
    order: tuple[str, ...]  # starting with whoever is on turn
    passes: int
    last_to_act: str | None


class Trading(Step):
    """Turns go round until everybody has passed in a row."""

    verbs = {"buy_share": BUY, "par": PAR, "sell_shares": SELL, "pass": PASS}

    def decide(self, g: Engine, env: Env, memo: Any) -> Decision | None:
        state = g.state
        if memo is None:
            order = [
                each
                for each in self.arg(g, env, "order") or g.value("turn_order")
                if each and each not in (*state.bankrupt, *PLACES)
            ]
            g.remember(memo := _Table(tuple(order), 0, None))
        if memo.passes >= len(memo.order):
            state.priority = state.after(memo.last_to_act) if memo.last_to_act else state.priority
            g.leave_step()
            return None
        d = Decision(self, memo.order[0], memo.order[0], "", env, memo)
        if duty := self._must_sell(g, d):
            return d._replace(duty=duty)
        if self.has_moves(g, d) or self.held_open(g, d):
            return d
        self._end_turn(g, memo)
        return None

    def has_moves(self, g: Engine, d: Decision) -> bool:
        # Whichever verb is likelier to be legal is tried first.
        later = g.state.rounds.get(g.state.round or "", 0) > 1
        for verb in ("sell_shares", "buy_share", "par") if later else ("par", "buy_share", "sell_shares"):
            if any(step_moves(g, d, {"do": verb})):
                return True
        return False

    def _must_sell(self, g: Engine, d: Decision) -> str | None:
        player = d.player
        if shares.over_certificate_limit(g, player) and any(step_moves(g, d, {"do": "sell_shares"})):
            return f"{player} is over the certificate limit, and must sell."
        for company, stock in g.state.stocks.items():
            over = player in stock.held and stock.held[player] > g.value("hold_limit", player=player, company=company)
            if over and any(step_moves(g, d, {"do": "sell_shares", "company": company})):
                return f"{player} holds too much of {g.rules.name(company)}, and must sell."
        return None

    def _end_turn(self, g: Engine, table: _Table) -> None:
        order = (*table.order[1:], table.order[0])
        acted = g.state.turn.acted
        g.remember(_Table(order, 0, table.order[0]) if acted else _Table(order, table.passes + 1, table.last_to_act))
        g.new_turn()

    def after(self, g: Engine, d: Decision, move: Move) -> None:
        if move["do"] == "pass":
            self._end_turn(g, d.memo)
