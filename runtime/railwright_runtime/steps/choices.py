"""Steps that only bind a name: a player's choice, and a draw by chance."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import permutations
from typing import Any

from railwright_runtime.contract import moves
from railwright_runtime.contract.moves import Offer
from railwright_runtime.contract.names import CHANCE
from railwright_runtime.contract.views import Facts
from railwright_runtime.core.actions import amounts_between, describe_choices
from railwright_runtime.core.engine import Engine
from railwright_runtime.core.moves import Decision, Filter, Plan, verb
from railwright_runtime.core.operators import empty_of
from railwright_runtime.core.plain import NOT_FOUND, find_option, plain
from railwright_runtime.core.state import Env
from railwright_runtime.steps.base import PASS, Step, by_name

MOST_OPTIONS_SHOWN = 20


def _options(decision: Decision) -> Sequence[Any]:
    facts = decision.facts or {}
    if "amounts" in facts:
        amounts = facts["amounts"]
        return range(amounts["min"], amounts["max"] + 1, amounts["step"])
    return facts.get("options", ())


def _bind_result(engine: Engine, step: Step, result: Any) -> None:
    engine.bind({step.item["name"]: result})


def _choices(engine: Engine, decision: Decision, wanted: Filter) -> Iterator[Offer]:
    options = _options(decision)
    if isinstance(options, range):
        yield {"choice": options}
        return
    for option in options:
        yield {"choice": plain(option)}


def _plan_choice(engine: Engine, decision: Decision, move: moves.Choose) -> Plan:
    options = _options(decision)
    chosen = find_option(options, move["choice"])
    if chosen is NOT_FOUND:
        return f"{move['choice']!s:.40} is not among the choices. {describe_choices(options)}"
    return lambda: _bind_result(engine, decision.step, chosen)


class Choose(Step):
    """Asks for one item of a list, or for a number.

    It follows the general rule, but may be passed only if it is `optional`, in a flow too. It asks even if there is
    only one option, unless it has `auto`. Repeats in the list are offered once. If it is passed or skipped, its name is
    bound to the empty value.
    """

    kind = "choose"
    verbs = by_name(verb(moves.Choose, _choices, _plan_choice), PASS)
    own_syntax = True
    shows = ("name", "options", "amounts")

    def decision(self, engine: Engine, env: Env) -> Decision | None:
        decision = super().decision(engine, env)
        if decision is None:
            return None
        duty = None if self.field(engine, env, "optional") else "A choice must be made."
        return decision.with_duty(duty).with_facts(self._facts(engine, env))

    def _facts(self, engine: Engine, env: Env) -> Facts:
        name = self.item["name"]
        if "from" in self.fields:
            return {"name": name, "options": tuple(dict.fromkeys(self.field(engine, env, "from")))}
        amounts = amounts_between(self.fields["min"], self.fields["max"], self.fields["step"])(engine, env)
        if not amounts:
            return {"name": name, "options": ()}
        return {"name": name, "amounts": {"min": amounts[0], "max": amounts[-1], "step": amounts.step}}

    def finish(self, engine: Engine, env: Env) -> None:
        if self.moves_made(engine) == 0:
            _bind_result(engine, self, empty_of(self.item["type"]))
        engine.leave_step()


def _draw_count(decision: Decision) -> int:
    return decision.facts["count"] if decision.facts else 0


def _outcomes(engine: Engine, decision: Decision, wanted: Filter) -> Iterator[Offer]:
    for outcome in permutations(_options(decision), _draw_count(decision)):
        yield {"outcome": plain(outcome)}


def _plan_draw(engine: Engine, decision: Decision, move: moves.Draw) -> Plan:
    options = _options(decision)
    count = _draw_count(decision)
    # One more than is due is enough to refuse a list of any length.
    drawn = tuple(find_option(options, named) for named in move["outcome"][: count + 1])
    not_on_offer = Counter(drawn) - Counter(options)
    if len(drawn) != count or not_on_offer:
        shown = ", ".join(str(plain(option)) for option in options[:MOST_OPTIONS_SHOWN])
        return f"This draw takes {count} of: {shown}."
    result = drawn if "count" in decision.step.fields else drawn[0]
    return lambda: _bind_result(engine, decision.step, result)


class Draw(Step):
    """Picks at random. The outcome is logged.

    It takes `count` items, by default one, and at most as many as there are. If that is none, it is skipped and its
    name is bound to the empty value. Otherwise it asks `chance`, even if only one outcome is possible. A game with a
    seed [answers at once](moves.md#chance-and-ties).
    """

    kind = "draw"
    verbs = by_name(verb(moves.Draw, _outcomes, _plan_draw))
    own_syntax = True
    shows = ("name", "options", "count")

    def decide(self, engine: Engine, env: Env) -> Decision | None:
        options = self.field(engine, env, "from")
        count = min(len(options), int(self.field(engine, env, "count", 1)))
        if count <= 0:
            _bind_result(engine, self, empty_of(self.item["type"]))
            engine.leave_step()
            return None
        return Decision(
            self, CHANCE, CHANCE, "", env, facts={"name": self.item["name"], "options": options, "count": count}
        )

    def after_move(self, engine: Engine, decision: Decision, move: Offer) -> None:
        engine.state.draws += 1
        engine.leave_step()
