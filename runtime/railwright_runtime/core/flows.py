"""A title's flows and triggers, and how each starts and ends."""

from railwright_runtime.contract import rules
from railwright_runtime.core import turns
from railwright_runtime.core.blocks import Block, Role, own_block
from railwright_runtime.core.engine import Engine
from railwright_runtime.core.expressions import closure
from railwright_runtime.core.state import Env


class Flow:
    def __init__(self, data: rules.Flow, body: Block) -> None:
        self.id = data["id"]
        self.round = data["round"]  # the kind of round that it is, if it is one
        self.body = body
        # These are two items, so that the triggers of `round_ended` run before the game can end.
        self._ending = own_block(body.rule, self._end_round, self._finish, role=Role.RULE_END)

    def start(self, engine: Engine, args: Env) -> None:
        state = engine.state
        interrupts_a_round = self.round is not None and state.round is not None
        interrupted = turns.interrupt(engine, "turn", "round") if interrupts_a_round else None
        engine.push(self._ending, {"outer_round": state.round, "interrupted": interrupted})
        engine.push(self.body, args)
        engine.reset_variables(self.id)
        if self.round:
            _start_round(engine, self.round)

    def _end_round(self, engine: Engine, env: Env) -> None:
        if self.round:
            engine.emit({"event": "round_ended", "round": self.round, "number": engine.state.rounds[self.round]})

    def _finish(self, engine: Engine, env: Env) -> None:
        for ending in engine.state.endings:
            if self.id in engine.rules.endings[ending]:
                engine.end_game(ending)
                return
        engine.state.round = env["outer_round"]
        turns.resume(engine, env["interrupted"])


def _start_round(engine: Engine, kind: str) -> None:
    state = engine.state
    state.round = kind
    state.rounds = {**state.rounds, kind: state.rounds.get(kind, 0) + 1}
    state.sales = frozenset()
    engine.reset_variables("round")
    engine.new_turn()
    engine.emit({"event": "round_started", "round": kind, "number": state.rounds[kind]})


def trigger_block(data: rules.Trigger, body: Block) -> Block:
    """What is pushed for a trigger. Its condition is tested only when its turn comes, after earlier triggers."""
    applies = closure(data["if"], absent=True)

    def start(engine: Engine, env: Env) -> None:
        if applies(engine, env):
            engine.note_fired(body.rule)
            engine.push(body, env)

    return own_block(body.rule, start, path=("if",), cost=data["cost"], role=Role.RULE_END)
