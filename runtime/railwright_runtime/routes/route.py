"""Routes and runs, and what they earn. Checking, searching and itemizing all ask here."""

from math import floor
from typing import TYPE_CHECKING, Any, NamedTuple

from railwright_runtime.core.atlas import Json, split_stop

if TYPE_CHECKING:
    from railwright_runtime.core.engine import Engine


class Route(NamedTuple):
    train: str
    stops: tuple[str, ...]
    hexes: tuple[str, ...]  # every hex crossed, in order
    revenue: int  # the stops' sum while the route's bonus and vetoes are asked; the total afterwards


class Run(NamedTuple):
    routes: tuple[Route, ...]
    revenue: int
    proven: bool  # a search has shown that no run earns more


def stop_revenue(g: "Engine", company: str, stop: str, train: str) -> int:
    value: int = floor(g.stop_value(company, stop, train))
    bonus: int = floor(g.value("stop_bonus", company=company, stop=stop, train=train))
    return value + bonus


def route_bonus(g: "Engine", company: str, route: Route) -> int:
    bonus: int = floor(g.value("route_bonus", company=company, route=route))
    return bonus


def run_revenue(g: "Engine", company: str, routes: tuple[Route, ...]) -> int:
    """A run without a route earns no bonus, and no penalty takes a run below nothing."""
    # Sorted, so that the order in which a player lists the routes never changes their pay.
    bonus: int = floor(g.value("run_bonus", company=company, routes=tuple(sorted(routes)))) if routes else 0
    return max(0, sum(route.revenue for route in routes) + bonus)


def itemize(g: "Engine", company: str, run: Run) -> Json:
    """A run as JSON, with the terms that make up each stop's value and each bonus."""

    def terms(name: str, **args: Any) -> list[Json]:
        found, before = [], 0
        for term in g.explain(name, company=company, **args):
            # Differences of rounded totals add up to what is paid, whatever a term's stage.
            total = floor(term.total)
            if total != before or (name, term.stage) == ("stop_value", "base"):
                text = name.replace("_", " ").capitalize() if term.stage == "base" else term.text
                found.append({"value": name, "rule": term.rule, "text": text, "amount": total - before})
            before = total
        return found

    def visit(stop: str, train: str) -> Json:
        return {
            "stop": stop,
            "name": g.state.board.atlas.hexes[split_stop(stop)[0]].name,
            "revenue": stop_revenue(g, company, stop, train),
            "terms": terms("stop_value", stop=stop, train=train) + terms("stop_bonus", stop=stop, train=train),
        }

    def account(route: Route) -> Json:
        visits = [visit(stop, route.train) for stop in route.stops]
        return {
            "train": route.train,
            "revenue": route.revenue,
            "stops": list(route.stops),
            "hexes": list(route.hexes),
            "visits": visits,
            "bonuses": terms("route_bonus", route=route._replace(revenue=sum(each["revenue"] for each in visits))),
        }

    return {
        "revenue": run.revenue,
        "proven": run.proven,
        "routes": [account(route) for route in run.routes],
        "bonuses": terms("run_bonus", routes=tuple(sorted(run.routes))) if run.routes else [],
    }
