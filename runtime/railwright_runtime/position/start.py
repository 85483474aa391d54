"""Starts play in the middle of the main flow, at the item that a position names."""

from collections.abc import Sequence

from railwright_runtime.contract import rules
from railwright_runtime.core.engine import Engine
from railwright_runtime.core.stack import run_item
from railwright_runtime.core.state import Frame
from railwright_runtime.position.checks import unknown


def skip_to(engine: Engine, target: str) -> None:
    """Goes straight to the item with this id. Rounds that are skipped count as played."""
    stack = engine.state.stack
    path = _path_to(engine, target, stack[-1].block.source, set())
    if path is None:
        raise unknown(target, "starting point")
    *enclosing, last = path
    for position in enclosing:
        _skip_items(engine, position)
        is_loop = stack[-1].block.source[position]["op"] == "repeat"
        run_item(engine)
        if is_loop:
            run_item(engine)  # The item only pushed the loop, and this starts its first lap.
    _skip_items(engine, last)


def _path_to(engine: Engine, target: str, items: Sequence[rules.Item], flows_seen: set[str]) -> list[int] | None:
    """The position of each loop or call on the way to the target, and then the target's own."""
    for position, item in enumerate(items):
        if item["id"] == target:
            return [position]
    for position, item in enumerate(items):
        inner: Sequence[rules.Item] = ()
        if item["op"] == "repeat":
            inner = item["do"]
        elif item["op"] == "call" and item["flow"] not in flows_seen:
            flows_seen.add(item["flow"])
            inner = engine.rules.flows[item["flow"]].body.source
        if rest := _path_to(engine, target, inner, flows_seen):
            return [position, *rest]
    return None


def _skip_items(engine: Engine, count: int) -> None:
    """Passes over the first items of the top block. Names are still bound, since later items may read them."""
    state = engine.state
    block = state.stack[-1].block
    for position, item in enumerate(block.source[:count]):
        if item["op"] == "let":
            block.items[position](engine, state.stack[-1].env)
        elif item["op"] == "call":
            kind = engine.rules.flows[item["flow"]].round
            if kind is not None:
                state.rounds = {**state.rounds, kind: state.rounds.get(kind, 0) + 1}
    state.stack[-1] = Frame(block, count, state.stack[-1].env)
