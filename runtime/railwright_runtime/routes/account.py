"""A run as JSON, with the terms that make up each stop's value and each bonus."""

from math import floor
from typing import TYPE_CHECKING, Any

from railwright_runtime.contract.views import RevenueTerm, RouteAccount, RunAccount, Visit
from railwright_runtime.core.atlas import split_stop
from railwright_runtime.routes.route import Route, Run, as_rules_see_them, stop_revenue

if TYPE_CHECKING:
    from railwright_runtime.core.engine import Engine


def itemize(engine: "Engine", company: str, run: Run) -> RunAccount:
    routes = [_route_account(engine, company, route) for route in run.routes]
    bonuses = []
    if run.routes:
        bonuses = _terms(engine, "run_bonus", company=company, routes=as_rules_see_them(run.routes))
    return {"revenue": run.revenue, "proven": run.proven, "routes": routes, "bonuses": bonuses}


def _route_account(engine: "Engine", company: str, route: Route) -> RouteAccount:
    visits = [_visit(engine, company, stop, route.train) for stop in route.stops]
    before_bonus = route._replace(revenue=sum(visit["revenue"] for visit in visits))
    return {
        "train": route.train,
        "revenue": route.revenue,
        "stops": list(route.stops),
        "hexes": list(route.hexes),
        "visits": visits,
        "bonuses": _terms(engine, "route_bonus", company=company, route=before_bonus),
    }


def _visit(engine: "Engine", company: str, stop: str, train: str) -> Visit:
    hex_id, _ = split_stop(stop)
    value_terms = _terms(engine, "stop_value", company=company, stop=stop, train=train)
    bonus_terms = _terms(engine, "stop_bonus", company=company, stop=stop, train=train)
    return {
        "stop": stop,
        "name": engine.state.board.atlas.hexes[hex_id].name,
        "revenue": stop_revenue(engine, company, stop, train),
        "terms": value_terms + bonus_terms,
    }


def _terms(engine: "Engine", value: str, /, **args: Any) -> list[RevenueTerm]:
    """What each rule adds to a value. A rule that adds nothing is left out, but a stop always shows its base."""
    terms: list[RevenueTerm] = []
    total_before = 0
    for term in engine.explain(value, **args):
        # Differences between rounded totals add up to what is paid, whatever the stage of each rule.
        total = floor(term.total)
        is_base = term.stage == "base"
        if total != total_before or (is_base and value == "stop_value"):
            text = value.replace("_", " ").capitalize() if is_base else term.text
            terms.append({"value": value, "rule": term.rule, "text": text, "amount": total - total_before})
        total_before = total
    return terms
