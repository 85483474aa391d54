"""A game as JSON, with nothing in it that the viewer may not know."""

from railwright_runtime.core.atlas import Json
from railwright_runtime.core.engine import Engine
from railwright_runtime.core.expressions import plain
from railwright_runtime.core.state import BANK, CHANCE, DECK, IPO, PLACES, POOL, REMOVED
from railwright_runtime.mechanisms import market, shares, stations, trains


def pending(g: Engine) -> Json | None:
    d = g.state.decision
    if d is None:
        return None
    verbs = [verb for verb in d.step.verbs if verb != "pass" or not d.duty]
    known = {"by": d.by, "player": None if d.by == CHANCE else d.player, "company": d.company or None}
    return known | {
        "step": d.step.name,
        "rule": d.step.rule,
        "verbs": verbs,
        "action": g.state.using[-1] if g.state.using else None,
        "secret": d.step.secret,
        **plain(d.facts or {}),
    }


def result(g: Engine) -> Json | None:
    if not g.state.ended:
        return None
    scores = {player: g.value("score", player=player) for player in g.state.players}
    winners = [player for player, score in scores.items() if score == max(scores.values())]
    return {"reason": g.state.ended, "scores": plain(scores), "winners": winners}


def table(g: Engine, viewer: str | None) -> Json:
    state, board, rules = g.state, g.state.board, g.rules
    waiting = pending(g)
    if waiting and waiting["secret"] and viewer != waiting["by"] and viewer != (waiting["player"] or CHANCE):
        waiting.pop("options", None)
    return {
        "round": state.round and {"kind": state.round, "number": state.rounds.get(state.round, 0)},
        "phase": state.phase,
        "priority": state.priority,
        "operator": state.operator,
        "yet_to_operate": list(state.queue),
        "bank": {"cash": state.cash[BANK], "broken": state.bank_broken},
        "players": {player: _player(g, player) for player in state.players},
        "companies": {company: _company(g, company) for company in state.stocks},
        "market_order": list(market.ranked(g)),
        "cards": dict(state.cards),
        "depot": {
            "next": trains.next_in_depot(g),
            "left": {t: k.copies and max(0, k.copies - state.trains_sold[t]) for t, k in rules.trains.items()},
            "pool": list(state.trains[POOL]),
        },
        "tiles": {hex_id: list(laid) for hex_id, laid in board.tiles.items()},
        "tokens": {stop: list(companies) for stop, companies in board.tokens.items() if companies},
        "reserved": dict(board.homes),
        "opened": sorted(board.opened),
        "vars": _variables(g, viewer),
        "endings": list(state.endings),
        "pending": waiting,
        "result": result(g),
    }


def _player(g: Engine, player: str) -> Json:
    state = g.state
    return {
        "cash": state.cash[player],
        "shares": {company: stock.held[player] for company, stock in state.stocks.items() if player in stock.held},
        "cards": list(state.cards_of(player)),
        "certificates": shares.certificate_count(g, player),
        "bankrupt": player in state.bankrupt,
    }


def _company(g: Engine, company: str) -> Json:
    state, stock, cell = g.state, g.state.stocks[company], g.state.cells.get(company)
    return {
        "cash": state.cash[company],
        "president": stock.president,
        "par": state.pars.get(company),
        "price": g.rules.market.prices[cell] if cell else None,
        "cell": list(cell) if cell else None,
        "floated": company in state.floated,
        "operated": company in state.operated,
        "ipo": stock.held.get(IPO, 0),
        "pool": stock.held.get(POOL, 0),
        "removed": sum([n for holder, n in stock.held.items() if holder in PLACES and holder not in (IPO, POOL)]),
        "certificates": list(map(list, stock.certificates)),
        "trains": list(state.trains[company]),
        "stations": state.board.stations(company),
        "tokens_left": stations.tokens_left(g, company),
        "cards": list(state.cards_of(company)),
    }


def _variables(g: Engine, viewer: str | None) -> Json:
    """Those that have been set, as `owner.name`."""
    state, shown = g.state, {}
    for (name, owner), value in state.vars.items():
        kind, _, field = name.partition(".")
        holder = state.cards.get(owner, DECK) if kind == "Card" else owner if kind in ("Player", "Company") else REMOVED
        visibility = g.rules.vars[name].visibility
        if visibility == "public" or (visibility == "owner" and viewer and viewer == state.controller(holder)):
            shown[f"{owner}.{field}"] = plain(value)
    return shown
