"""Turns: whose it is, who waits, and what happens when one turn is played inside another.

The state has only the current turn. Whatever interrupts a turn keeps it in its own frame, and puts it back afterwards.
"""

from typing import Any, NamedTuple

from railwright_runtime.core.blocks import Role
from railwright_runtime.core.engine import Engine
from railwright_runtime.core.market import Cell
from railwright_runtime.core.rulings import Ruling
from railwright_runtime.core.state import NEW_TURN, Turn

TURN_HOLDER = "$holder"  # in the frame that ends a turn. No title can write this name.

# The fields of a turn that belong to the player who buys and sells, and not to the turn as a whole.
_TRADES = ("purchases", "bought", "sources", "sold", "sold_first")


class Interrupted(NamedTuple):
    turn: Turn
    operator: str | None
    queue: tuple[str, ...]
    queue_order: str | None
    periods: tuple[str, ...]  # `turn`, and `round` too if a round interrupts it
    vars: dict[tuple[str, str], Any]  # those that start again with these periods
    sales: frozenset[tuple[str, str]]
    cells: dict[str, Cell]
    floated: frozenset[str]


def interrupt(engine: Engine, *periods: str) -> Interrupted | None:
    """All that must be put back after other turns have been played."""
    state = engine.state
    if not state.follows(Ruling.NESTED_TURNS):
        return None
    variables = {key: value for key, value in state.vars.items() if engine.rules.vars[key[0]].reset in periods}
    return Interrupted(
        turn=state.turn,
        operator=state.operator,
        queue=state.queue,
        queue_order=state.queue_order,
        periods=periods,
        vars=variables,
        sales=state.sales,
        cells=dict(state.cells),
        floated=state.floated,
    )


def resume(engine: Engine, interrupted: Interrupted | None) -> None:
    if interrupted is None:
        return
    state = engine.state
    state.turn = interrupted.turn
    state.operator = interrupted.operator
    closed_since = interrupted.floated - state.floated
    state.queue = tuple(holder for holder in interrupted.queue if holder not in closed_since)
    state.queue_order = interrupted.queue_order
    if any(state.cells.get(holder) != interrupted.cells.get(holder) for holder in state.queue):
        sort_queue(engine)
    for period in interrupted.periods:
        engine.reset_variables(period)
    state.vars = {**state.vars, **interrupted.vars}
    if "round" in interrupted.periods:
        state.sales = interrupted.sales


def sort_queue(engine: Engine) -> None:
    """Puts those who wait for their turn into their order as it is now, if they have one."""
    state = engine.state
    if state.queue_order is None:
        return
    places = {holder: place for place, holder in enumerate(engine.value(state.queue_order))}
    state.queue = tuple(sorted(state.queue, key=lambda holder: places.get(holder, len(places))))


def end_turn(engine: Engine, holder: str) -> None:
    """Drops what is left of the holder's turn, if one is under way. Other rules that are running still finish."""
    stack = engine.state.stack
    for depth in reversed(range(len(stack))):
        block, _, env, _ = stack[depth]
        if block.role is Role.TURN_END and env[TURN_HOLDER] == holder:
            drop_items(engine, block.rule, depth)
            return


def drop_items(engine: Engine, rule: str, depth: int) -> None:
    """Drops the items of one rule that are waiting above this depth of the stack."""
    stack = engine.state.stack
    stack[depth:] = [frame for frame in stack[depth:] if frame.block.rule != rule or frame.block.role is not Role.BODY]


def trade_as(engine: Engine, player: str) -> None:
    """Has the turn count this player's purchases and sales from now on.

    A rule may offer shares to several players within one turn. Each then starts afresh, except that whoever's turn it
    is gets their own record back.
    """
    turn = engine.state.turn
    if turn.trader == player or not engine.state.follows(Ruling.NESTED_TURNS):
        return
    if turn.trader is None:
        engine.update_turn(trader=player)
        return
    holders_trades = turn if turn.trader == turn.holder else turn.holders_trades
    trades = holders_trades if holders_trades and holders_trades.trader == player else NEW_TURN
    # In a stock round, only the holder's own moves keep their turn from being a pass.
    fields = (*_TRADES, "acted") if turn.is_stock_turn else _TRADES
    engine.update_turn(trader=player, holders_trades=holders_trades, **{name: getattr(trades, name) for name in fields})
