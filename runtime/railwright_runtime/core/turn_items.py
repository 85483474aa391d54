"""The two items that deal out turns: `operate` for companies in an operating round, and `turns` for anybody."""

from typing import NamedTuple

from railwright_runtime.contract import rules
from railwright_runtime.core import turns
from railwright_runtime.core.blocks import Block, Item, Link, Role, own_block
from railwright_runtime.core.engine import Engine
from railwright_runtime.core.expressions import closure
from railwright_runtime.core.state import Env
from railwright_runtime.core.turns import TURN_HOLDER

_LAP = "$lap"


def _resuming_block(rule: str) -> Block:
    """It lies under a set of turns on the stack, and so runs after the last."""

    def resume(engine: Engine, env: Env) -> None:
        turns.resume(engine, env["interrupted"])

    return own_block(rule, resume, role=Role.CLEAN_UP)


def link_operate(item: rules.OperateItem, link: Link) -> Item:
    companies = closure(item["args"]["companies"])
    body = link("do", item["do"])

    def next_turn(engine: Engine, env: Env) -> None:
        state = engine.state
        state.operator = None
        engine.new_turn()
        company = _next_operator(engine)
        if company is None:
            return
        state.operator = company
        state.operated |= {company}
        state.stack.pop()
        engine.push(loop, env)
        engine.push(ending, {TURN_HOLDER: company})
        engine.push(body, env)
        engine.emit({"event": "turn_started", "company": company})

    def end_turn(engine: Engine, env: Env) -> None:
        engine.emit({"event": "turn_ended", "company": engine.state.operator})

    def run(engine: Engine, env: Env) -> None:
        engine.push(resuming, {"interrupted": turns.interrupt(engine, "turn")})
        engine.state.queue = companies(engine, env)
        engine.state.queue_order = "operating_order"
        engine.push(loop, env)

    loop = own_block(body.rule, next_turn)
    ending = own_block(body.rule, end_turn, role=Role.TURN_END)
    resuming = _resuming_block(body.rule)
    return run


def _next_operator(engine: Engine) -> str | None:
    """Takes companies off the queue until one can operate."""
    state = engine.state
    while state.queue:
        company = state.queue[0]
        state.queue = state.queue[1:]
        if company and engine.controller(company) and engine.value("operates", company=company):
            return company
    return None


class Lap(NamedTuple):
    """How far an item `turns` has got."""

    outer_operator: str | None  # It stays the operator during a player's turn.
    size: int = 0  # how many take a turn in this lap; 0 before the first lap
    passes: int = 0  # in a row


class Turns:
    """Gives each holder of a list a turn: once, or lap after lap until all pass in a row or a condition holds."""

    def __init__(self, item: rules.TurnsItem, link: Link) -> None:
        self.name = item["name"]
        self.order = item["order"]
        self.holders = closure(item["args"]["holders"])
        self.until = closure(item["args"].get("until"), absent=False)
        self.until_all_passed = item["until_all_passed"]
        self.goes_round = self.until_all_passed or "until" in item["args"]
        self.body = link("do", item["do"])
        self._loop = own_block(self.body.rule, self._next_turn)
        self._ending = own_block(self.body.rule, role=Role.TURN_END)
        self._resuming = _resuming_block(self.body.rule)

    def __call__(self, engine: Engine, env: Env) -> None:
        state = engine.state
        engine.push(self._resuming, {"interrupted": turns.interrupt(engine, "turn")})
        state.queue = ()
        state.queue_order = self.order
        engine.push(self._loop, env | {_LAP: Lap(state.operator)})

    def _next_turn(self, engine: Engine, env: Env) -> None:
        state = engine.state
        lap: Lap = env[_LAP]
        if lap.size > 0:
            lap = lap._replace(passes=0 if state.turn.acted else lap.passes + 1)
        all_passed = self.until_all_passed and 0 < lap.size <= lap.passes
        if all_passed or self.until(engine, env):
            return
        state.queue = _still_playing(engine, state.queue)
        if not state.queue and (lap.size == 0 or self.goes_round):
            # The list is worked out again for each lap, so that those who have dropped out can leave it.
            state.operator = lap.outer_operator
            state.queue = _still_playing(engine, self.holders(engine, env))
            lap = lap._replace(size=len(state.queue))
        if state.queue:
            self._start_turn(engine, env, lap)

    def _start_turn(self, engine: Engine, env: Env, lap: Lap) -> None:
        state = engine.state
        holder = state.queue[0]
        state.queue = state.queue[1:]
        state.operator = holder if holder in state.stocks else lap.outer_operator
        engine.new_turn()
        engine.update_turn(holder=holder)
        state.stack.pop()
        engine.push(self._loop, env | {_LAP: lap})
        engine.push(self._ending, {TURN_HOLDER: holder})
        engine.push(self.body, env | {self.name: holder})


def _still_playing(engine: Engine, holders: tuple[str, ...]) -> tuple[str, ...]:
    state = engine.state
    return tuple(each for each in holders if each and each not in state.closed and each not in state.bankrupt)
