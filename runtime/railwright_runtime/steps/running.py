"""Running trains and paying dividends."""

from collections.abc import Iterator
from typing import Any

from railwright_runtime import routes
from railwright_runtime.core.engine import Engine
from railwright_runtime.core.errors import IllegalMove
from railwright_runtime.core.moves import Decision, Plan, Verb
from railwright_runtime.core.state import BANK, Env, Move
from railwright_runtime.mechanisms import market, reach
from railwright_runtime.steps.base import Step, once


def _plan_run(g: Engine, d: Decision, move: Move) -> Plan:
    """A move that names no routes takes the best ones."""
    run = None
    if "revenue" in move and "routes" not in move:
        if not g.state.trusting or move["revenue"] < 0:
            return "A run must name its routes: this game does not take revenue on trust."
        run = routes.Run((), move["revenue"], False)
    elif "routes" in move:
        try:
            run = routes.check_run(g, d.company, move["routes"])
        except IllegalMove as refusal:
            return str(refusal)
        if move.get("revenue", run.revenue) != run.revenue:
            return f"These routes earn {g.rules.money(run.revenue)}, not {g.rules.money(move['revenue'])}."

    def make() -> None:
        made = run or routes.best_run(g, d.company)
        if "routes" in move or "revenue" not in move:
            move["routes"] = [{"train": r.train, "stops": list(r.stops), "hexes": list(r.hexes)} for r in made.routes]
        g.record(routes=made.routes, revenue=made.revenue)
        g.emit("routes_run", company=d.company, routes=made.routes, revenue=made.revenue)

    return make


class Run(Step):
    verbs = {"run": Verb({"routes": "list?", "revenue": "number?"}, once, _plan_run)}
    compulsory = True

    def decide(self, g: Engine, env: Env, memo: Any) -> Decision | None:
        state, d = g.state, None if memo else self.decision(g, env, memo)
        if d and d.company and reach.has_route(g, d.company):
            state.routed |= {d.company}
            if state.trains[d.company]:
                return d
        g.record(has_run=True, has_paid=False)
        if not memo:
            g.record(routes=(), revenue=0)
        g.leave_step()
        return None


def _amounts(g: Engine, company: str) -> list[int]:
    revenue = g.state.turn.revenue
    offered = g.value("payout_options", company=company, revenue=revenue)
    return sorted({int(amount // 1) for amount in offered if 0 <= amount <= revenue}) or [0]


def _distribute(g: Engine, company: str, paid: int) -> None:
    revenue = g.state.turn.revenue
    for holder, percent in g.state.stocks[company].held.items() if paid else ():
        if payee := g.value("dividend_payee", company=company, holder=holder):
            g.pay(BANK, payee, paid * percent // 100, "dividend")
    g.pay(BANK, company, revenue - paid, "withheld")
    g.record(has_paid=True)
    g.emit("dividend_paid", company=company, revenue=revenue, paid=paid)
    market.move_price(g, company, right=g.value("payout_moves", company=company, revenue=revenue, paid=paid) // 1)


def _payouts(g: Engine, d: Decision, given: Move) -> Iterator[Move]:
    return ({"amount": amount} for amount in reversed(_amounts(g, d.company)) if amount)


def _plan_dividend(g: Engine, d: Decision, move: Move) -> Plan:
    amounts = _amounts(g, d.company)
    paid = 0 if move["do"] == "withhold" else move.setdefault("amount", amounts[-1])
    if paid not in amounts:
        return f"{g.rules.name(d.company)} may pay out {' or '.join(map(str, amounts[:20]))}, but not {paid}."
    reason = g.veto("dividend", company=d.company, revenue=g.state.turn.revenue, paid=paid)
    return reason or (lambda: _distribute(g, d.company, paid))


class Dividend(Step):
    verbs = {
        "payout": Verb({"amount": "number?"}, _payouts, _plan_dividend),
        "withhold": Verb({}, once, _plan_dividend),
    }

    def decision(self, g: Engine, env: Env, memo: Any) -> Decision | None:
        d = super().decision(g, env, memo) if g.state.turn.revenue and not g.state.turn.has_paid else None
        return d._replace(facts={"revenue": g.state.turn.revenue}) if d and d.company else None

    def finish(self, g: Engine, env: Env) -> None:
        if g.state.operator and not g.state.turn.has_paid and not self.granted:
            _distribute(g, g.state.operator, 0)
        g.leave_step()
