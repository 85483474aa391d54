"""What all steps share: who decides, when a step waits, and passing."""

from collections.abc import Iterable
from typing import Any, ClassVar

from railwright_runtime.core.atlas import Json
from railwright_runtime.core.engine import Engine
from railwright_runtime.core.errors import IllegalMove
from railwright_runtime.core.expressions import Closure, closure
from railwright_runtime.core.moves import Decision, Plan, Verb, action_moves, step_moves
from railwright_runtime.core.state import Env, Move


def nothing() -> None:
    pass


def once(g: Engine, d: Decision, given: Move) -> Iterable[Move]:
    return ({},)


def _plan_pass(g: Engine, d: Decision, move: Move) -> Plan:
    return d.duty or nothing


PASS = Verb({}, once, _plan_pass)


class Step:
    """Asks one player or company for moves. Unless a kind of step keeps more, its memo counts those made."""

    verbs: ClassVar[dict[str, Verb]] = {"pass": PASS}
    repeats: ClassVar[bool] = False  # whether an ordinary step goes on for as long as something is legal
    compulsory: ClassVar[bool] = False  # whether it waits without first looking for a legal move
    secret = False  # only the one who makes a move here sees it

    def __init__(self, rule: str, item: Json, fields: dict[str, Closure]) -> None:
        self.rule, self.item, self.fields = rule, item, fields
        self.secret |= item["secret"]
        self.name: str = item["window"] or item["step"]
        self.granted: bool = item["within"] != "flow"  # by a trigger or an action
        self.overrides = {each["value"]: closure(each["to"]) for each in item["with"]}

    def arg(self, g: Engine, env: Env, name: str, default: Any = None) -> Any:
        field = self.fields.get(name)
        return default if field is None else field(g, env)

    def decision(self, g: Engine, env: Env, memo: Any) -> Decision | None:
        state = g.state
        by = self.arg(g, env, "by" if "by" in self.fields else "for", state.operator)
        player = state.controller(by) if by else None
        if player is None:
            return None
        company = self.arg(g, env, "for", by if by in state.stocks else state.operator)
        optional = self.arg(g, env, "optional", not self.granted or len(self.verbs) == 1)
        duty = None if optional else f"{g.rules.name(by)} may not pass this {self.name} step."
        return Decision(self, by, player, company or "", env, memo, duty)

    def decide(self, g: Engine, env: Env, memo: Any) -> Decision | None:
        """The decision to wait for. None has the engine go on, with this step again unless it was left."""
        times = self.arg(g, env, "times", None if self.repeats and not self.granted else 1)
        d = self.decision(g, env, memo) if times is None or (memo or 0) < times else None
        if d is not None:
            ordinary = not self.granted and not g.state.using and d.company and "pass" in self.verbs
            waits = ordinary and g.value("waits", step=self.name, company=d.company)
            if (waits and not d.duty) or self.has_moves(g, d):
                return d
            if waits or ("pass" in self.verbs and self.held_open(g, d)):
                return d._replace(duty=None)
            if d.duty and g.trial and self.item["within"] == "action":
                raise IllegalMove(f"That could not be completed: no legal {self.name} move would follow.")
        self.finish(g, env)
        return None

    def open_to(self, g: Engine, d: Decision, by: str) -> list[Decision]:
        """What this player or company may decide while the step waits."""
        return [d] if by in (d.by, d.player) else []

    def has_moves(self, g: Engine, d: Decision) -> bool:
        return any(step_moves(g, d, {}, passing=False))

    def finish(self, g: Engine, env: Env) -> None:
        g.leave_step()

    def held_open(self, g: Engine, d: Decision) -> bool:
        tied = not self.granted and g.rules.tied.get(self.name)
        return bool(tied and any(action_moves(g, d, tied, {})))

    def after(self, g: Engine, d: Decision, move: Move) -> None:
        if d.by == g.state.operator and not g.state.turn.acted:
            g.record(acted=True)
        if move["do"] == "pass":
            self.finish(g, d.env)
        else:
            g.remember((d.memo or 0) + 1)

    def excludes(self, g: Engine, d: Decision, **facts: Any) -> bool:
        """Whether the step's own `where` rules these out."""
        return "where" in self.fields and not self.fields["where"](g, d.env | facts)
