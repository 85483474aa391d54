"""Running trains and paying dividends."""

from collections.abc import Iterator
from math import floor

from railwright_runtime import routes
from railwright_runtime.contract import moves
from railwright_runtime.contract.moves import NamedRoute, Offer
from railwright_runtime.contract.names import BANK
from railwright_runtime.core.engine import Engine
from railwright_runtime.core.errors import IllegalMove
from railwright_runtime.core.moves import Decision, Filter, Plan, verb
from railwright_runtime.core.state import Env
from railwright_runtime.mechanisms import market, reach, trains
from railwright_runtime.steps.base import Step, by_name, no_fields

MOST_AMOUNTS_SHOWN = 20


def _plan_run(engine: Engine, decision: Decision, move: moves.Run) -> Plan:
    company = decision.company
    if "routes" in move:
        return _plan_named_routes(engine, company, move)
    if "revenue" in move:
        return _plan_trusted_revenue(engine, company, move["revenue"])
    # The search is put off until the move is made, since listing and checking it do not need the answer.
    return lambda: _run_routes(engine, company, move, routes.best_run(engine, company))


def _plan_named_routes(engine: Engine, company: str, move: moves.Run) -> Plan:
    try:
        run = routes.check_run(engine, company, move["routes"])
    except IllegalMove as refusal:
        return str(refusal)
    if move.get("revenue", run.revenue) != run.revenue:
        return f"These routes earn {engine.rules.money(run.revenue)}, not {engine.rules.money(move['revenue'])}."
    return lambda: _run_routes(engine, company, move, run)


def _plan_trusted_revenue(engine: Engine, company: str, revenue: int) -> Plan:
    if not engine.state.trust_revenue or revenue < 0:
        return "A run must name its routes: this game does not take revenue on trust."
    return lambda: _earn(engine, company, (), revenue)


def _run_routes(engine: Engine, company: str, move: moves.Run, run: routes.Run) -> None:
    """The log gets the routes in full, so that a replay never depends on a search."""
    move["routes"] = [_named(route) for route in run.routes]
    _earn(engine, company, run.routes, run.revenue)


def _named(route: routes.Route) -> NamedRoute:
    return {"train": route.train, "stops": list(route.stops), "hexes": list(route.hexes)}


def _earn(engine: Engine, company: str, run: tuple[routes.Route, ...], revenue: int) -> None:
    engine.update_turn(routes=run, revenue=revenue)
    engine.emit({"event": "routes_run", "company": company, "routes": run, "revenue": revenue})


class Run(Step):
    """The company on turn runs its trains, if it has a train and a route.

    It asks once, with no pass, if `running_trains` has a train and the company has a route: a line leads from one of
    its stations to another stop for which `makes_route` holds. A company that has had a route in this step is taken to
    have one from then on, until it closes, `lift_station` takes a station of its own, or any tile is taken off the map.
    Otherwise the step is skipped with no event, and the turn's revenue is 0.
    """

    kind = "run"
    verbs = by_name(verb(moves.Run, no_fields, _plan_run))
    takes = ("auto",)
    asks = ("running_trains", "makes_route", "stop_value", "stop_bonus", "route_bonus", "best_route_bonus", "run_bonus")
    vetoes = ("route",)
    waits_unchecked = True

    def decide(self, engine: Engine, env: Env) -> Decision | None:
        if self.moves_made(engine) == 0:
            decision = self.decision(engine, env)
            if decision and decision.company and _can_run(engine, decision.company):
                return decision
            engine.update_turn(routes=(), revenue=0)
        engine.update_turn(has_run=True, has_paid=False)
        engine.leave_step()
        return None


def _can_run(engine: Engine, company: str) -> bool:
    if not reach.has_route(engine, company):
        return False
    engine.state.routed |= {company}
    return bool(trains.running(engine, company))


def _payable_amounts(engine: Engine, company: str) -> list[int]:
    """What the company may pay out, least first."""
    revenue = engine.state.turn.revenue
    offered = engine.value("payout_options", company=company, revenue=revenue)
    return sorted({floor(amount) for amount in offered if 0 <= amount <= revenue}) or [0]


def _pay_dividend(engine: Engine, company: str, paid: int) -> None:
    """Pays this much of the revenue to the shares, and the rest to the company. Then the price moves."""
    revenue = engine.state.turn.revenue
    if paid > 0:
        for holder, percent in engine.state.stocks[company].held.items():
            payee = engine.value("dividend_payee", company=company, holder=holder)
            if payee is not None:
                engine.pay(BANK, payee, paid * percent // 100, "dividend")
    engine.pay(BANK, company, revenue - paid, "withheld")
    engine.update_turn(has_paid=True)
    engine.emit({"event": "dividend_paid", "company": company, "revenue": revenue, "paid": paid})
    cells = engine.value("payout_moves", company=company, revenue=revenue, paid=paid)
    market.move_price(engine, company, right=floor(cells))


def _payouts(engine: Engine, decision: Decision, wanted: Filter) -> Iterator[Offer]:
    for amount in reversed(_payable_amounts(engine, decision.company)):
        if amount > 0:
            yield {"amount": amount}


def _plan_payout(engine: Engine, decision: Decision, move: moves.Payout) -> Plan:
    amounts = _payable_amounts(engine, decision.company)
    return _plan_dividend(engine, decision.company, move.setdefault("amount", amounts[-1]), amounts)


def _plan_withhold(engine: Engine, decision: Decision, move: moves.Withhold) -> Plan:
    return _plan_dividend(engine, decision.company, 0, _payable_amounts(engine, decision.company))


def _plan_dividend(engine: Engine, company: str, paid: int, amounts: list[int]) -> Plan:
    if paid not in amounts:
        allowed = " or ".join(map(str, amounts[:MOST_AMOUNTS_SHOWN]))
        return f"{engine.rules.name(company)} may pay out {allowed}, but not {paid}."
    reason = engine.veto("dividend", company=company, revenue=engine.state.turn.revenue, paid=paid)
    return reason or (lambda: _pay_dividend(engine, company, paid))


class Dividend(Step):
    """The company on turn pays out or withholds what it has just earned.

    It asks once, with no pass, if the turn's revenue is more than 0 and has not been paid, and some move is legal. It
    asks even if only one is. In a flow, a company that is not asked and has not paid since its run
    [withholds](moves.md#payout-and-withhold) unasked, whatever the vetoes say. So one that earned nothing still gives
    `dividend_paid`, and its price moves.
    """

    kind = "dividend"
    verbs = by_name(verb(moves.Payout, _payouts, _plan_payout), verb(moves.Withhold, no_fields, _plan_withhold))
    takes = ("auto",)
    asks = ("payout_options", "dividend_payee", "payout_moves", "may_enter")
    vetoes = ("dividend",)
    shows = ("revenue",)

    def decision(self, engine: Engine, env: Env) -> Decision | None:
        turn = engine.state.turn
        if turn.revenue == 0 or turn.has_paid:
            return None
        decision = super().decision(engine, env)
        if decision is None or not decision.company:
            return None
        return decision.with_facts({"revenue": turn.revenue})

    def finish(self, engine: Engine, env: Env) -> None:
        """A company that was not asked, such as one that earned nothing, withholds."""
        state = engine.state
        if state.operator and not state.turn.has_paid and not self.granted:
            _pay_dividend(engine, state.operator, 0)
        engine.leave_step()
