"""The items that steer a flow: conditions, loops, calls, names and variables.

Each function here takes an item of the bundle and gives what the engine runs for it. An item never runs its inner
items itself. It pushes them on the stack, so that any of them can wait for a decision.
"""

from collections.abc import Callable
from typing import Any

from railwright_runtime.contract import rules
from railwright_runtime.core.blocks import Item, Link, Role, own_block
from railwright_runtime.core.engine import Engine
from railwright_runtime.core.errors import IllegalMove, RuleError
from railwright_runtime.core.expressions import closure
from railwright_runtime.core.state import Env
from railwright_runtime.core.turn_items import Turns, link_operate
from railwright_runtime.core.turns import drop_items

_LAPS_LEFT = "$laps_left"  # No title can write this name.


def link_if(item: rules.IfItem, link: Link) -> Item:
    test = closure(item["args"]["test"])
    then = link("do", item["do"])
    otherwise = link("else", item["else"])

    def run(engine: Engine, env: Env) -> None:
        branch = then if test(engine, env) else otherwise
        if branch.items:
            engine.push(branch, env)

    return run


def link_each(item: rules.EachItem, link: Link) -> Item:
    name = item["name"]
    items = closure(item["args"]["items"])
    body = link("do", item["do"])

    def run(engine: Engine, env: Env) -> None:
        for each in reversed(items(engine, env)):
            engine.push(body, env | {name: each})

    return run


def link_repeat(item: rules.RepeatItem, link: Link) -> Item:
    times = closure(item["args"].get("times"))  # None for ever
    goes_on = closure(item["args"].get("while"), absent=True)
    body = link("do", item["do"])

    def next_lap(engine: Engine, env: Env) -> None:
        left = env[_LAPS_LEFT]
        used_up = left is not None and left < 1
        if used_up or not goes_on(engine, env):
            return
        # The loop's new frame replaces its old one, or else the stack would grow with each lap.
        engine.state.stack.pop()
        engine.push(loop, env | {_LAPS_LEFT: None if left is None else left - 1})
        engine.push(body, env)

    def run(engine: Engine, env: Env) -> None:
        engine.push(loop, env | {_LAPS_LEFT: times(engine, env)})

    loop = own_block(body.rule, next_lap)
    return run


def link_call(item: rules.CallItem, link: Link) -> Item:
    flow = item["flow"]
    args = {name: closure(expression) for name, expression in item["args"].items()}

    def run(engine: Engine, env: Env) -> None:
        engine.rules.flows[flow].start(engine, {name: value(engine, env) for name, value in args.items()})

    return run


def link_return(item: rules.ReturnItem, link: Link) -> Item:
    test = closure(item["args"]["test"])

    def run(engine: Engine, env: Env) -> None:
        if not test(engine, env):
            return
        stack = engine.state.stack
        rule_end = max(depth for depth, frame in enumerate(stack) if frame.block.role is Role.RULE_END)
        drop_items(engine, stack[rule_end].block.rule, rule_end)

    return run


def link_commit(item: rules.CommitItem, link: Link) -> Item:
    def run(engine: Engine, env: Env) -> None:
        # The action counts as finished, so a trial stops here. Whatever interrupted it has finished before it.
        engine.state.actions_under_way = engine.state.actions_under_way[:-1]

    return run


def link_let(item: rules.LetItem, link: Link) -> Item:
    names = {name: closure(expression) for name, expression in item["args"].items()}

    def run(engine: Engine, env: Env) -> None:
        engine.bind({name: value(engine, env) for name, value in names.items()})

    return run


def link_set(item: rules.SetItem, link: Link) -> Item:
    changes = [(change["var"], closure(change["owner"]), closure(change["to"])) for change in item["changes"]]

    def run(engine: Engine, env: Env) -> None:
        # Everything is worked out before anything changes, so that two variables can be swapped.
        new_values = {}
        for variable, owner_of, value in changes:
            owner = owner_of(engine, env)
            if owner is None:
                raise RuleError(
                    f"The variable '{variable.partition('.')[2]}' cannot be set: its owner is None just now."
                )
            new_values[variable, owner] = value(engine, env)
        engine.state.vars = {**engine.state.vars, **new_values}

    return run


def link_require(item: rules.RequireItem, link: Link) -> Item:
    test = closure(item["args"]["test"])
    because = item["because"]

    def run(engine: Engine, env: Env) -> None:
        # The action was tried to its end before it was allowed, so outside a trial there is nothing left to refuse.
        if engine.trial and not test(engine, env):
            raise IllegalMove(engine.fill(because, env))

    return run


CONTROL: dict[str, Callable[[Any, Link], Item]] = {
    "if": link_if,
    "each": link_each,
    "repeat": link_repeat,
    "operate": link_operate,
    "turns": Turns,
    "call": link_call,
    "return": link_return,
    "commit": link_commit,
    "let": link_let,
    "set": link_set,
    "require": link_require,
}
