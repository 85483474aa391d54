"""Links flows into blocks that the engine runs, and holds the items that steer them."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from railwright_runtime.core.atlas import Json
from railwright_runtime.core.errors import IllegalMove
from railwright_runtime.core.expressions import Closure, closure
from railwright_runtime.core.state import Env
from railwright_runtime.effects import EFFECTS, needed
from railwright_runtime.steps import STEPS
from railwright_runtime.steps.base import Step

if TYPE_CHECKING:
    from railwright_runtime.core.engine import Engine

Item = Callable[["Engine", Env], None]
ITEM_COST = 10  # so that a loop of bare items runs out of fuel as soon as one of expressions does


class Block(NamedTuple):
    rule: str  # the flow, trigger or action that it is part of
    items: list[Item]
    steps: dict[int, Step]  # by position: the items that wait for a decision
    source: list[Json]
    cost: int

    def __repr__(self) -> str:
        return self.rule


def single(rule: str, item: Item, cost: int = 0) -> Block:
    return Block(rule, [item], {}, [], ITEM_COST + cost)


class Linker:
    def __init__(self) -> None:
        self.overridden: set[str] = set()

    def block(self, rule: str, source: list[Json]) -> Block:
        block = Block(rule, [], {}, source, ITEM_COST + max((item["cost"] for item in source), default=0))
        for position, item in enumerate(source):
            kind, fields = item["op"], {name: closure(each) for name, each in item["args"].items()}
            if kind == "step":
                step = block.steps[position] = STEPS[item["step"]](rule, item, fields)
                self.overridden |= step.overrides.keys()
                block.items.append(lambda g, env: None)
            elif kind in _CONTROL:
                block.items.append(_CONTROL[kind](item, fields, lambda inner: self.block(rule, inner)))
            else:
                block.items.append(_effect(EFFECTS[kind], item, fields))
        return block

    def trigger(self, data: Json) -> Block:
        applies, body = closure(data["if"], True), self.block(data["id"], data["do"])

        def start(g: "Engine", env: Env) -> None:
            if applies(g, env):
                g.note(body.rule)
                g.push(body, env)

        return single(body.rule, start, data["cost"])


class Flow:
    def __init__(self, data: Json, linker: Linker) -> None:
        self.id: str = data["id"]
        self.round: str | None = data["round"]
        self.body = linker.block(f"flows.{self.id}", data["do"])
        self.ending = Block(self.body.rule, [self._end_round, self._finish], {}, [], ITEM_COST)

    def start(self, g: "Engine") -> None:
        state = g.state
        g.push(self.ending, {"outer": state.round})
        g.push(self.body, {})
        g.reset(self.id)
        if self.round:
            state.round, state.sales = self.round, frozenset()
            state.rounds[self.round] = state.rounds.get(self.round, 0) + 1
            g.reset("round")
            g.new_turn()
            g.emit("round_started", round=self.round, number=state.rounds[self.round])

    def _end_round(self, g: "Engine", env: Env) -> None:
        if self.round:
            g.emit("round_ended", round=self.round, number=g.state.rounds[self.round])

    def _finish(self, g: "Engine", env: Env) -> None:
        for ending in g.state.endings:
            if self.id in g.rules.endings[ending]:
                return g.end(ending)
        g.state.round = env["outer"]
        return None


Fields = dict[str, Closure]
Link = Callable[[list[Json]], Block]


def _effect(work: Callable[..., None], item: Json, fields: Fields) -> Item:
    return lambda g, env: work(g, item, **{name: each(g, env) for name, each in fields.items()})


def _if(item: Json, fields: Fields, link: Link) -> Item:
    test, then, otherwise = fields["test"], link(item["do"]), link(item["else"])
    return lambda g, env: g.push(then if test(g, env) else otherwise, env)


def _each(item: Json, fields: Fields, link: Link) -> Item:
    name, items, body = item["name"], fields["items"], link(item["do"])

    def run(g: "Engine", env: Env) -> None:
        for each in reversed(items(g, env)):
            g.push(body, env | {name: each})

    return run


def _repeat(item: Json, fields: Fields, link: Link) -> Item:
    times, body = fields.get("times"), link(item["do"])

    def again(g: "Engine", env: Env) -> None:
        if env["$left"] is None or env["$left"] >= 1:
            g.state.stack.pop()
            g.push(loop, env | {"$left": env["$left"] and env["$left"] - 1})
            g.push(body, env)

    loop = single(body.rule, again)
    return lambda g, env: g.push(loop, env | {"$left": times(g, env) if times else None})


def _operate(item: Json, fields: Fields, link: Link) -> Item:
    companies, body = fields["companies"], link(item["do"])

    def begin_turn(g: "Engine", env: Env) -> None:
        state = g.state
        state.operator = None
        g.new_turn()
        while state.queue and state.operator is None:
            company, state.queue = state.queue[0], state.queue[1:]
            if state.controller(company or "bank") and g.value("operates", company=company):
                state.operator, state.operated = company, state.operated | {company}
                state.stack.pop()
                g.push(turns, env)
                g.push(ending, env)
                g.push(body, env)
                g.emit("turn_started", company=company)

    def run(g: "Engine", env: Env) -> None:
        g.state.queue = companies(g, env)
        g.push(turns, env)

    turns = single(body.rule, begin_turn)
    ending = single(body.rule, lambda g, env: g.emit("turn_ended", company=g.state.operator))
    return run


def _call(item: Json, fields: Fields, link: Link) -> Item:
    return lambda g, env: g.rules.flows[item["flow"]].start(g)


def _let(item: Json, fields: Fields, link: Link) -> Item:
    return lambda g, env: g.bind({name: each(g, env) for name, each in fields.items()})


def _set(item: Json, fields: Fields, link: Link) -> Item:
    changes = [(change["var"], closure(change["owner"]), closure(change["to"])) for change in item["changes"]]

    def run(g: "Engine", env: Env) -> None:
        g.state.vars.update({(var, needed(owner(g, env), "set")): to(g, env) for var, owner, to in changes})

    return run


def _require(item: Json, fields: Fields, link: Link) -> Item:
    def run(g: "Engine", env: Env) -> None:
        if g.trial and not fields["test"](g, env):
            raise IllegalMove(g.phrase(item["because"], env))

    return run


_CONTROL: dict[str, Callable[[Json, Fields, Link], Item]] = {
    "if": _if,
    "each": _each,
    "repeat": _repeat,
    "operate": _operate,
    "call": _call,
    "let": _let,
    "set": _set,
    "require": _require,
}
