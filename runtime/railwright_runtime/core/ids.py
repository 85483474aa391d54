"""What a game has of each type, for checking names that come from outside."""

from collections.abc import Container

from railwright_runtime.contract.names import PLACES
from railwright_runtime.core.engine import Engine
from railwright_runtime.core.stock import share_id


def ids_of(engine: Engine, kind: str) -> Container[str] | None:
    """All that the game now has of a type. None for a type such as `number` or `Tag`, where anything goes."""
    state = engine.state
    if kind == "Game":
        return ("game",)
    if kind == "Player":
        return state.players
    if kind == "Holder":
        return {*state.cash, *PLACES}
    if kind == "Share":
        stocks = state.stocks.items()
        return {share_id(company, each.number) for company, stock in stocks for each in stock.certificates}
    if kind == "Stop":
        return {stop for hex_id in state.board.atlas.hexes for stop in state.board.stops_on(hex_id)}
    if kind == "Route":
        return ()  # A route has no id.
    return engine.rules.ids.get(kind)
