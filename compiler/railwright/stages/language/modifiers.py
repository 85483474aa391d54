"""Modifiers, which change a value, and vetoes, which forbid a move. A title writes both under `modifiers`."""

from typing import get_args

from railwright.diagnostics import listing, suggest
from railwright.stages.language import codes
from railwright.stages.language.added_values import refuse_if_only_added_to
from railwright.stages.language.carriers import Part, carrier_name, in_force
from railwright.stages.language.context import Context
from railwright.stages.language.cycles import note_asks
from railwright.stages.language.expressions import both, condition, cost, lowered
from railwright.stages.language.percentages import check_percent
from railwright.stages.language.scope import Json, Path, original_facts
from railwright.stages.language.texts import Wording, filled, with_topic, wording
from railwright.stages.language.types import item_of, noun
from railwright_runtime.contract.rules import Modifier, Stage, Veto
from railwright_runtime.contract.trees import names_in
from railwright_runtime.vocabulary import FORBIDDABLE, STAGES


def compile_modifiers(context: Context, parts: list[Part]) -> tuple[list[Modifier], list[Veto]]:
    """The modifiers in the order that they apply, and the vetoes."""
    modifiers: list[tuple[int, Modifier]] = []  # each with the rank of its carrier
    vetoes: list[Veto] = []
    for part in parts:
        for name, spec, path in part.entries("modifiers"):
            words = wording(context, spec, path, part.scope)
            if _is_veto(spec):
                vetoes.append(with_topic(_veto(context, part, name, spec, path, words), spec))
            elif _is_modifier(spec):
                modifier = _modifier(context, part, name, spec, path, words)
                if modifier:
                    modifiers.append((part.rank, with_topic(modifier, spec)))
            elif context.report.sound(*path):
                _report_malformed(context, part, name, spec, path)

    def order(ranked: tuple[int, Modifier]) -> tuple[int, int, str]:
        rank, modifier = ranked
        return list(STAGES).index(modifier["stage"]), rank, modifier["id"]

    modifiers.sort(key=order)
    vetoes.sort(key=lambda veto: veto["id"])
    return [modifier for _, modifier in modifiers], vetoes


def _stages(spec: Json) -> list[Stage]:
    return [stage for stage in get_args(Stage) if stage in spec]


def _is_veto(spec: Json) -> bool:
    return "forbid" in spec and "because" in spec and "value" not in spec and not _stages(spec)


def _is_modifier(spec: Json) -> bool:
    return "value" in spec and len(_stages(spec)) == 1 and "forbid" not in spec and "because" not in spec


def _malformed_hint(spec: Json) -> str:
    stages = _stages(spec)
    if "forbid" in spec and "value" not in spec and not stages:
        return "Add `because`, with the reason that the player is told."
    if "value" in spec and "forbid" not in spec and len(stages) > 1:
        return f"Write a modifier of its own for each of {listing(f'`{stage}`' for stage in stages)}."
    return f"Give either `value` and one of {listing(STAGES, 'or')}, or else `forbid` and `because`."


def _report_malformed(context: Context, part: Part, name: str, spec: Json, path: Path) -> None:
    message = f"The modifier '{name}' must change one value in one way, or forbid one thing for a reason."
    hint = _malformed_hint(spec)
    # A variant that changes one field of a modifier, and misspells its id, leaves half a modifier.
    in_the_base = [other for other, _, at in part.entries("modifiers") if not context.report.is_own(at)]
    guess = suggest(name, in_the_base)
    if guess:
        hint = f"The base has no '{name}'. {guess}"
    context.report.error(codes.MALFORMED, path, message, hint, key=True)


def _veto(context: Context, part: Part, name: str, spec: Json, path: Path, words: Wording) -> Veto:
    verb = FORBIDDABLE[spec["forbid"]]
    context.need(verb.needs)
    scope = part.scope.having_facts(verb.facts)
    test = both(in_force(part, spec, original_facts(verb.facts)), condition(context, spec, path, scope))
    return {
        "id": part.rule_id("modifiers", name),
        "carrier": part.carrier_id,
        "text": words["text"],
        "assumed": words["assumed"],
        "verb": spec["forbid"],
        "if": test,
        "because": filled(context, spec, "because", path, scope, live=True) or "",
        "cost": cost(test),
        "reads_price": test is not None and "price" in names_in(test["tree"], "local"),
    }


def _modifier(context: Context, part: Part, name: str, spec: Json, path: Path, words: Wording) -> Modifier | None:
    value = context.value_changed(spec["value"], (*path, "value"), part.scope)
    if value is None:
        return None
    signature = context.values[value]
    (stage,) = _stages(spec)
    if not _can_change(stage, signature.type):
        message = f"The value '{value}' is {noun(signature.type)}, so `{stage}` cannot change it."
        context.report.error(codes.WRONG_TYPE, (*path, stage), message, "Use `set` or `final`.", key=True)
    if stage != "add":
        refuse_if_only_added_to(context, value, f"`{stage}`", (*path, stage))
    scope = part.scope.having(signature.args)
    test = both(in_force(part, spec, signature.args), condition(context, spec, path, scope))
    amount = lowered(context, spec[stage], (*path, stage), scope, signature.type)
    check_percent(context, value, stage, amount, (*path, stage))
    note_asks(context, value, test, (*path, "if"))
    note_asks(context, value, amount, (*path, stage))
    return {
        "id": part.rule_id("modifiers", name),
        "carrier": part.carrier_id,
        "text": words["text"],
        "assumed": words["assumed"],
        "name": spec.get("name") or carrier_name(context, part) or name.replace("_", " ").capitalize(),
        "value": value,
        "stage": stage,
        "if": test,
        "amount": amount,
        "cost": cost(test, amount),
    }


def _can_change(stage: Stage, kind: str) -> bool:
    if kind == "number" or stage in ("set", "final"):
        return True
    return stage == "add" and item_of(kind) is not None
