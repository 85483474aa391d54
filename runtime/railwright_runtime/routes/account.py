"""A run as JSON, with the terms that make up each stop's value and each bonus."""

from math import floor
from typing import TYPE_CHECKING, Any

from railwright_runtime.contract.views import RevenueTerm, RouteAccount, RunAccount, Visit
from railwright_runtime.core.atlas import split_stop
from railwright_runtime.routes.route import Route, Run, as_rules_see_them, best_route_parts, multiplier

if TYPE_CHECKING:
    from railwright_runtime.core.engine import Engine


def itemize(engine: "Engine", company: str, run: Run) -> RunAccount:
    routes = [_route_account(engine, company, route) for route in run.routes]
    bonuses = []
    if run.routes:
        bonuses = _best_route_terms(engine, company, run.routes)
        bonuses += _terms(engine, "run_bonus", company=company, routes=as_rules_see_them(run.routes))
    return {"revenue": run.revenue, "proven": run.proven, "routes": routes, "bonuses": bonuses}


def _route_account(engine: "Engine", company: str, route: Route) -> RouteAccount:
    visits = [_visit(engine, company, stop, route) for stop in route.stops]
    before_bonus = route._replace(revenue=sum(visit["revenue"] for visit in visits))
    return {
        "train": route.train,
        "revenue": route.revenue,
        "stops": list(route.stops),
        "hexes": list(route.hexes),
        "paid": list(route.paid),
        "visits": visits,
        "bonuses": _terms(engine, "route_bonus", company=company, route=before_bonus),
    }


def _visit(engine: "Engine", company: str, stop: str, route: Route) -> Visit:
    """A stop that is not paid has no terms."""
    hex_id, _ = split_stop(stop)
    name = engine.state.board.atlas.hexes[hex_id].name
    if stop not in route.paid:
        return {"stop": stop, "name": name, "revenue": 0, "terms": []}
    train = route.train
    terms = _terms(engine, "stop_value", company=company, stop=stop, train=train)
    factor = multiplier(engine, stop, train)
    if factor != 1:
        gain = (factor - 1) * sum(term["amount"] for term in terms)
        rule, text = f"trains.{train}.multiplier", f"Multiplied by {factor}"
        terms.append({"value": "stop_value", "rule": rule, "text": text, "amount": gain})
    terms += _terms(engine, "stop_bonus", company=company, stop=stop, train=train)
    return {"stop": stop, "name": name, "revenue": sum([term["amount"] for term in terms]), "terms": terms}


def _best_route_terms(engine: "Engine", company: str, routes: tuple[Route, ...]) -> list[RevenueTerm]:
    value = engine.rules.values["best_route_bonus"]
    rules = [(f"values.{value.id}", _in_words(value.id)), *((each.id, each.text) for each in value.modifiers)]
    amounts = map(max, zip(*[best_route_parts(engine, company, route) for route in routes], strict=True))
    return [
        {"value": value.id, "rule": rule, "text": text, "amount": amount}
        for (rule, text), amount in zip(rules, amounts, strict=True)
        if amount
    ]


def _in_words(value: str) -> str:
    return value.replace("_", " ").capitalize()


def _terms(engine: "Engine", value: str, /, **args: Any) -> list[RevenueTerm]:
    """What each rule adds to a value. A rule that adds nothing is left out, but a stop always shows its base."""
    if value != "stop_value" and engine.rules.constants.get(value) == 0:
        return []
    terms: list[RevenueTerm] = []
    total_before = 0
    for term in engine.explain(value, **args):
        # Differences between rounded totals add up to what is paid, whatever the stage of each rule.
        total = floor(term.total)
        is_base = term.stage == "base"
        if total != total_before or (is_base and value == "stop_value"):
            text = _in_words(value) if is_base else term.text
            terms.append({"value": value, "rule": term.rule, "text": text, "amount": total - total_before})
        total_before = total
    return terms
