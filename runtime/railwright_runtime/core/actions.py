"""Actions: flows that a player or company may choose to start."""

from collections.abc import Iterator, Sequence
from math import ceil, floor
from typing import Any

from railwright_runtime.core.atlas import Json
from railwright_runtime.core.engine import Engine
from railwright_runtime.core.expressions import closure, pick, plain
from railwright_runtime.core.flow import Linker, single
from railwright_runtime.core.moves import Decision, Plan
from railwright_runtime.core.state import CHANCE, PLACES, Env, Move


class Action:
    def __init__(self, data: Json, linker: Linker) -> None:
        self.id: str = data["id"]
        self.name: str = data["name"]
        self.card: str | None = data["card"]
        self.at: list[str] = data["at"]
        self.counts_as: str | None = data["counts_as"]
        self.conditional: bool = data["conditional"]
        self.cost: int = data["cost"]
        self.out_of_turn = closure(data["out_of_turn"], False)
        self.conditions = [(closure(each["if"]), each["because"]) for each in data["conditions"]]
        self.args = {
            arg["name"]: [closure(arg[key]) for key in (("from",) if "from" in arg else ("min", "max", "step"))]
            for arg in data["args"]
        }
        self.body = linker.block(data["rule"], data["do"])
        self.ending = single(self.body.rule, lambda g, env: setattr(g.state, "using", g.state.using[:-1]))

    def actor(self, g: Engine, d: Decision) -> str:
        return g.state.cards.get(self.card, "deck") if self.card else d.by

    def refusal(self, g: Engine, d: Decision) -> str | None:
        state, actor = g.state, self.actor(g, d)
        if actor in PLACES:
            return f"Nobody holds the card that allows {self.name}."
        g.burn(self.cost)
        env = {"actor": actor}
        if d.by == CHANCE or self.id in state.using or (state.using and not self.out_of_turn(g, env)):
            return f"{self.name} must wait until what is under way is finished."
        tied = d.step.name in self.at and not d.step.granted
        timely = actor in (d.by, d.player) and (tied or ("company_turn" in self.at and d.by == state.operator))
        if not timely and not self.out_of_turn(g, env):
            return f"{self.name} cannot be used at this point."
        if self.counts_as == "purchase" and state.turn.purchases:
            return f"{g.rules.name(actor)} has already bought in this turn."
        for holds, because in self.conditions:
            if not holds(g, env):
                return g.phrase(because, env)
        return d.duty if self.counts_as == "purchase" else None

    def _choices(self, g: Engine, name: str, env: Env) -> Sequence[Any]:
        g.burn(self.cost)
        parts = [each(g, env) for each in self.args[name]]
        return parts[0] if len(parts) == 1 else range(ceil(parts[0]), floor(parts[1]) + 1, max(1, floor(parts[2])))

    def options(self, g: Engine, actor: str) -> Iterator[Move]:
        def spread(env: Env, names: list[str]) -> Iterator[Move]:
            if not names:
                yield {"by": actor, "do": "use", "action": self.id} | {name: plain(env[name]) for name in self.args}
                return
            choices = self._choices(g, names[0], env)
            for choice in [choices] if type(choices) is range else dict.fromkeys(choices):
                yield from spread(env | {names[0]: choice}, names[1:])

        return spread({"actor": actor}, list(self.args))

    def plan(self, g: Engine, move: Move) -> Plan:
        env = {"actor": move["by"]}
        if len(move) != len(self.args) + 3 or not all(name in move for name in self.args):
            return f"{self.name} takes {', '.join(self.args) or 'nothing more'}."
        for name in self.args:
            choices = self._choices(g, name, env)
            found = pick(choices, move[name])
            if not found:
                return f"{self.name} cannot have {move[name]!s:.40} as its {name}. {_offer(choices)}"
            env[name] = found[0]

        def start() -> None:
            turn = g.state.turn
            g.state.using += (self.id,)
            if self.counts_as or move["by"] == g.state.operator:
                g.record(acted=True, purchases=turn.purchases + (self.counts_as == "purchase"))
            g.note(self.body.rule)
            g.emit("action_used", actor=move["by"], action=self.id)
            g.push(self.ending, env)
            g.push(self.body, env)

        return start


def _offer(choices: Sequence[Any]) -> str:
    if not choices:
        return "There is nothing to choose."
    if type(choices) is range:
        return (
            f"It must be from {choices[0]} to {choices[-1]}" + f" in steps of {choices.step}" * (choices.step > 1) + "."
        )
    return f"The choices are {', '.join(str(plain(each)) for each in choices[:12])}{' and more' * (len(choices) > 12)}."
