"""The schema of an item of a flow. Its steps, step fields and effects come from the runtime's declarations."""

from collections.abc import Sequence

from railwright.outputs.manual.schema_parts import (
    TOPIC,
    WORDING,
    Fields,
    Schema,
    by_id,
    explained_choice,
    expression,
    flag,
    record,
    ref,
    text,
    word,
    words,
)
from railwright.stages.language.items.effects import ANY, effects_by_keyword, is_bare, written_fields
from railwright.stages.language.scope import named_steps
from railwright.stages.language.types import noun
from railwright_runtime.vocabulary import STEP_FIELDS, Effect, meaning_of


def item_schema() -> Schema:
    steps = {name: meaning_of(step) for name, step in named_steps().items()}
    fields = {
        "id": word("A name by which a variant replaces or removes this item, or inserts beside it."),
        "before": word("In a variant: insert this before the item with that id."),
        "after": word("In a variant: insert this after the item with that id."),
        "if": expression("The item only happens if this holds."),
        "then": ref("items", "What happens if `if` holds."),
        "else": ref("items", "What happens if it does not."),
        "step": explained_choice("A decision that the game waits for.", steps),
        **{name: expression(field.meaning) for name, field in STEP_FIELDS.items()},
        "also": words("Other kinds of step, whose moves this step takes too, in any order."),
        "with": by_id("Values that differ during this step.", expression("What the value is instead.")),
        "window": word("A named moment that waits while an action `at` it can be used."),
        "each": word("Runs `do` once for each item `in` a list, under this name."),
        "in": expression("The list that `each` goes through."),
        "repeat": expression("Runs `do` this many times, or `forever`."),
        "operate": expression("Gives each of these companies a turn made of `do`."),
        "while": expression("Runs `do` again and again, for as long as this holds."),
        "turns": expression("Gives each of these players or companies a turn made of `do`, inside any other turn."),
        "as": word("The name by which `do` knows whose turn it is."),
        "until": expression("When `turns` end: `once` (the default), `all_passed`, or as soon as a condition holds."),
        "sort_by": expression("A value by which those who wait for `turns` are sorted again when a price moves."),
        "do": ref("items", "What is run by `each`, `repeat`, `while`, `operate` or `turns`."),
        "call": word("Runs another flow."),
        "args": by_id("The arguments of the flow that is called.", expression("One of them.")),
        "return": expression("If this holds, leaves the flow, trigger or action at once."),
        "commit": {
            "description": "In an action: what follows is not tried before it is allowed.",
            "type": "boolean",
            "const": True,
        },
        "let": by_id("Names some results for the items that follow.", expression("The result.")),
        "set": {
            "description": "Changes variables, as in `self.used: true`.",
            "type": "object",
            "additionalProperties": expression("The new value."),
        },
        "require": expression("In an action: it can only be used so that this holds here."),
        "because": text("What a player is told if `require` fails."),
        "draw": _draw(),
        "choose": _choose(),
        "end_game": word("Sets off this ending."),
    }
    for keyword, effects in effects_by_keyword().items():
        if keyword in fields:
            raise ValueError(f"The effect '{keyword}' has the name of another key of an item. Give it another name.")
        fields[keyword] = _effect(effects)
    return record("One thing that happens.", fields | WORDING | TOPIC)


def _picking() -> Fields:
    return {
        "name": word("The name that later items know the result by."),
        "from": expression("The list to pick from."),
        "secret": flag("Other players do not see the result in the log."),
    }


def _draw() -> Schema:
    fields = _picking() | {"count": expression("How many. With `count` the result is a list.")}
    return record("Picks at random. The outcome is logged.", fields, "name", "from")


def _choose() -> Schema:
    fields = _picking() | {
        "by": expression("Who chooses; by default the company on turn."),
        "optional": expression("Whether it may be passed."),
        "auto": expression("If there is only one option, it is taken unasked."),
        "min": expression("The least number; 0 by default."),
        "max": expression("The greatest number."),
        "step": expression("The step between numbers; 1 by default."),
    }
    return record("Asks for one item `from` a list, or for a number up to `max`.", fields, "name")


def _meaning(effects: Sequence[Effect]) -> str:
    return " ".join(effect.meaning for effect in effects)


def _effect(effects: Sequence[Effect]) -> Schema:
    if is_bare(effects):
        return expression(_meaning(effects))
    written = written_fields(effects)
    fields = {}
    for key, field in written.items():
        fields[key] = expression("One thing or a list." if field.type == ANY else f"{noun(field.type).capitalize()}.")
    for effect in effects:
        for name, setting in effect.settings.items():
            fields[name] = (
                explained_choice(setting.meaning, setting.choices) if setting.choices else text(setting.meaning)
            )
    required = [key for key, field in written.items() if not field.optional]
    return record(_meaning(effects), fields, *required)
