"""Steps that only bind a name: a player's choice, and a draw by chance."""

from collections import Counter
from itertools import permutations
from typing import Any

from railwright_runtime.core.engine import Engine
from railwright_runtime.core.expressions import pick, plain
from railwright_runtime.core.moves import Decision, Plan, Verb
from railwright_runtime.core.state import CHANCE, Env, Move
from railwright_runtime.functions import empty_of
from railwright_runtime.steps.base import PASS, Step


def _options(d: Decision) -> tuple[Any, ...]:
    return d.facts["options"] if d.facts else ()


def _plan_choose(g: Engine, d: Decision, move: Move) -> Plan:
    found = pick(_options(d), move["choice"])
    if not found:
        return f"{move['choice']!s:.40} is not among the choices."
    return lambda: g.bind({d.step.item["name"]: found[0]})


class Choose(Step):
    verbs = {
        "choose": Verb(
            {"choice": "any"}, lambda g, d, given: [{"choice": plain(x)} for x in _options(d)], _plan_choose
        ),
        "pass": PASS,
    }

    def decision(self, g: Engine, env: Env, memo: Any) -> Decision | None:
        d = super().decision(g, env, memo)
        facts = {"name": self.item["name"], "options": tuple(dict.fromkeys(self.arg(g, env, "from")))}
        return d and d._replace(facts=facts, duty=None if self.arg(g, env, "optional") else "A choice must be made.")

    def finish(self, g: Engine, env: Env) -> None:
        if not g.state.stack[-1].memo:
            g.bind({self.item["name"]: empty_of(self.item["type"])})
        g.leave_step()


def _plan_draw(g: Engine, d: Decision, move: Move) -> Plan:
    options, count = _options(d), d.memo
    drawn = tuple(found[0] for each in move["outcome"][: count + 1] if (found := pick(options, each)))
    if not len(drawn) == len(move["outcome"]) == count or Counter(drawn) - Counter(options):
        return f"This draw takes {count} of: {', '.join(str(plain(each)) for each in options[:20])}."
    return lambda: g.bind({d.step.item["name"]: drawn if "count" in d.step.fields else drawn[0]})


class Draw(Step):
    verbs = {
        "draw": Verb(
            {"outcome": "list"},
            lambda g, d, given: ({"outcome": plain(each)} for each in permutations(_options(d), d.memo)),
            _plan_draw,
        )
    }

    def decide(self, g: Engine, env: Env, memo: Any) -> Decision | None:
        options, name = self.arg(g, env, "from"), self.item["name"]
        count = min(len(options), int(self.arg(g, env, "count", 1)))
        if count > 0:
            facts = {"name": name, "options": options, "count": count}
            return Decision(self, CHANCE, CHANCE, "", env, count, facts=facts)
        g.bind({name: empty_of(self.item["type"])})
        g.leave_step()
        return None

    def after(self, g: Engine, d: Decision, move: Move) -> None:
        g.state.draws += 1
        g.leave_step()
