"""A game as JSON, with nothing in it that the viewer may not know."""

from typing import Any, cast

from railwright_runtime.contract.events import Event
from railwright_runtime.contract.names import BANK, CHANCE, DECK, IPO, PLACES, POOL
from railwright_runtime.contract.views import CompanyView, Pending, PlayerView, Result, View
from railwright_runtime.core.engine import Engine
from railwright_runtime.core.plain import plain
from railwright_runtime.mechanisms import limits, market, stations, trains


def event(happened: Event) -> Event:
    """A copy that the caller may keep. Only routes are not JSON already."""
    return cast(Event, plain(happened)) if "routes" in happened else happened.copy()


def pending(engine: Engine) -> Pending | None:
    decision = engine.state.decision
    if decision is None:
        return None
    step = decision.step
    under_way = engine.state.actions_under_way
    waiting: Pending = {
        "by": decision.by,
        "player": None if decision.by == CHANCE else decision.player,
        "company": decision.company or None,
        "step": step.name,
        "rule": step.rule,
        "verbs": decision.verbs(),
        "action": under_way[-1] if under_way else None,
        "secret": step.secret,
    }
    if decision.facts:
        waiting.update(plain(decision.facts))
    return waiting


def result(engine: Engine) -> Result | None:
    if engine.state.ended is None:
        return None
    scores = {player: engine.value("score", player=player) for player in engine.state.players}
    best = max(scores.values())
    winners = [player for player, score in scores.items() if score == best]
    return {"reason": engine.state.ended, "scores": plain(scores), "winners": winners}


def table(engine: Engine, viewer: str | None) -> View:
    state = engine.state
    board = state.board
    seen: View = {
        "round": {"kind": state.round, "number": state.rounds.get(state.round, 0)} if state.round else None,
        "phase": state.phase,
        "priority": state.priority,
        "operator": state.operator,
        "yet_to_operate": [holder for holder in state.queue if holder in state.stocks],
        "bank": {"cash": state.cash[BANK], "broken": state.bank_broken},
        "players": {player: _player(engine, player) for player in state.players},
        "companies": {company: _company(engine, company) for company in state.stocks},
        "market_order": list(market.ranked(engine)),
        "cards": dict(state.cards),
        "depot": {
            "next": trains.next_in_depot(engine),
            "left": {train: trains.left_in_depot(engine, train) for train in engine.rules.trains},
            "pool": list(state.trains[POOL]),
        },
        "tiles": {hex_id: list(laid) for hex_id, laid in board.tiles.items()},
        "tokens": {stop: list(companies) for stop, companies in board.tokens.items() if companies},
        "reserved": dict(board.homes),
        "opened": sorted(board.opened),
        "vars": _variables(engine, viewer),
        "endings": list(state.endings),
        "pending": _pending_as_seen(engine, viewer),
        "result": result(engine),
    }
    if board.reservations:
        seen["reservations"] = [list(claim) for claim in board.reservations]
    for company, city in board.slotless:
        seen.setdefault("slotless", {}).setdefault(city, []).append(company)
    return seen


def _pending_as_seen(engine: Engine, viewer: str | None) -> Pending | None:
    """The options of a secret choice are shown only to whoever makes it, and those of a secret draw to nobody."""
    waiting = pending(engine)
    if waiting and waiting["secret"] and (viewer is None or viewer != waiting["player"]):
        waiting.pop("options", None)
        waiting.pop("amounts", None)
    return waiting


def _player(engine: Engine, player: str) -> PlayerView:
    state = engine.state
    return {
        "cash": state.cash[player],
        "shares": {company: stock.held[player] for company, stock in state.stocks.items() if player in stock.held},
        "cards": list(state.cards_of(player)),
        "certificates": limits.certificate_count(engine, player),
        "bankrupt": player in state.bankrupt,
    }


def _company(engine: Engine, company: str) -> CompanyView:
    state = engine.state
    stock = state.stocks[company]
    cell = state.cells.get(company)
    in_places = sum([percent for holder, percent in stock.held.items() if holder in PLACES])
    in_ipo = stock.percent(IPO)
    in_pool = stock.percent(POOL)
    seen: CompanyView = {
        "cash": state.cash[company],
        "president": stock.president,
        "par": state.pars.get(company),
        "price": engine.rules.market.prices[cell] if cell else None,
        "cell": list(cell) if cell else None,
        "floated": company in state.floated,
        "operated": company in state.operated,
        "ipo": in_ipo,
        "pool": in_pool,
        "removed": in_places - in_ipo - in_pool,
        "certificates": list(map(list, stock.certificates)),
        "trains": list(state.trains[company]),
        "stations": state.board.stations(company),
        "tokens_left": stations.tokens_left(engine, company),
        "cards": list(state.cards_of(company)),
    }
    if company in state.closed:
        seen["closed"] = True
    if all(certificate.percent > stock.unit for certificate in stock.certificates):
        seen["share_percent"] = stock.unit
    return seen


def _variables(engine: Engine, viewer: str | None) -> dict[str, Any]:
    """Those that have been set and that the viewer may see, as `owner.name`."""
    shown = {}
    for (variable, owner), value in engine.state.vars.items():
        if may_see(engine, viewer, variable, owner):
            _, _, name = variable.partition(".")
            shown[f"{owner}.{name}"] = plain(value)
    return shown


def may_see(engine: Engine, viewer: str | None, variable: str, owner: str) -> bool:
    visibility = engine.rules.vars[variable].visibility
    if visibility == "owner" and viewer is not None:
        kind, _, _ = variable.partition(".")
        return viewer == _player_behind(engine, kind, owner)
    return visibility == "public"


def _player_behind(engine: Engine, kind: str, owner: str) -> str | None:
    """The player who controls the card, company or seat that has a variable."""
    state = engine.state
    if kind == "Card":
        return engine.controller(state.cards.get(owner, DECK))
    return engine.controller(owner) if kind in ("Player", "Company") else None
