"""Writes schema/rules.schema.json from the vocabulary: `python -m railwright.stages.language.schema > FILE`."""

import json
from collections.abc import Mapping
from typing import Any

from railwright.stages.language.scope import Json
from railwright.stages.language.types import TYPES, noun
from railwright.stages.language.vocabulary import (
    EFFECTS,
    EVENTS,
    FUNDED_VERBS,
    FUNDING_SOURCES,
    STAGES,
    STEP_FIELDS,
    STEPS,
    VERBS,
)

_SCALAR = ["string", "number", "boolean", "null"]


def _ref(name: str, description: str) -> Json:
    return {"description": description, "$ref": f"#/$defs/{name}"}


def _expression(description: str) -> Json:
    return _ref("expression", description)


def _text(description: str) -> Json:
    return {"description": description, "type": ["string", "number"], "x-text": True, "maxLength": 5000}


def _word(description: str) -> Json:
    return _ref("word", description)


def _words(description: str) -> Json:
    word = _word("One of them.")
    return {"description": description, "if": {"type": "array"}, "then": {"items": word}, "else": word}


def _enum(description: str, words: Mapping[str, Any]) -> Json:
    meanings = [each if isinstance(each, str) else each.meaning for each in words.values()]
    return {"description": description, "enum": list(words), "markdownEnumDescriptions": meanings}


def _object(description: str, fields: Json, *required: str, shorthand: str | None = None) -> Json:
    schema = {"description": description, "type": "object", "properties": fields, "additionalProperties": False}
    schema |= {"x-required": list(required)} if required else {}
    if shorthand is None:
        return schema
    # The compiler writes a shorthand out before it checks; an editor sees it as typed.
    return {
        "description": description,
        "x-shorthand": shorthand,
        "if": {"type": "object"},
        "then": schema,
        "else": fields[shorthand],
    }


def _map(description: str, value: Json) -> Json:
    return {
        "description": description,
        "type": "object",
        "propertyNames": _word("An id."),
        "additionalProperties": value,
    }


def _effect(name: str) -> Json:
    meaning, fields = EFFECTS[name]
    if len(fields) == 1:
        return _expression(meaning)
    said = {
        key: _expression(f"{'One thing or a list' if kind == 'any' else noun(kind.rstrip('?')).capitalize()}.")
        for key, kind in fields.items()
    }
    if name == "pay":
        policies = {"partial": "Pay what there is.", "refuse": "The action cannot be used."}
        said |= {
            "shortfall": _enum("What happens if the payer is short.", policies),
            "reason": _text("A word for the log."),
        }
    return _object(meaning, said, *(key for key, kind in fields.items() if not kind.endswith("?")))


def _item(words: Json) -> Json:
    picking = {
        "name": _word("The name that later items know the result by."),
        "from": _expression("The list to pick from."),
        "secret": {"description": "Other players do not see the result in the log.", "type": "boolean"},
    }
    draw = picking | {"count": _expression("How many. With `count` the result is a list.")}
    choose = picking | {
        "by": _expression("Who chooses; by default the company on turn."),
        "optional": _expression("Whether it may be passed."),
    }
    fields = {
        "id": _word("A name by which a variant replaces or removes this item, or inserts beside it."),
        "before": _word("In a variant: insert this before the item with that id."),
        "after": _word("In a variant: insert this after the item with that id."),
        "if": _expression("The item only happens if this holds."),
        "then": _ref("items", "What happens if `if` holds."),
        "else": _ref("items", "What happens if it does not."),
        "step": _enum("A decision that the game waits for.", STEPS),
        **{key: _expression(meaning) for key, (_, meaning) in STEP_FIELDS.items()},
        "with": _map("Values that differ during this step.", _expression("What the value is instead.")),
        "window": _word("A named moment that waits while an action `at` it can be used."),
        "each": _word("Runs `do` once for each item `in` a list, under this name."),
        "in": _expression("The list that `each` goes through."),
        "repeat": _expression("Runs `do` this many times, or `forever`."),
        "operate": _expression("Gives each of these companies a turn made of `do`."),
        "do": _ref("items", "What is run by `each`, `repeat` or `operate`."),
        "call": _word("Runs another flow."),
        "let": _map("Names some results for the items that follow.", _expression("The result.")),
        "set": {
            "description": "Changes variables, as in `self.used: true`.",
            "type": "object",
            "additionalProperties": _expression("The new value."),
        },
        "require": _expression("In an action: it can only be used so that this holds here."),
        "because": _text("What a player is told if `require` fails."),
        "draw": _object("Picks at random. The outcome is logged.", draw, "name", "from"),
        "choose": _object("Asks for one item of a list.", choose, "name", "from"),
        "end_game": _word("Sets off this ending."),
        **{name: _effect(name) for name in EFFECTS},
    }
    return _object("One thing that happens.", fields | words)


def rules_schema() -> Json:
    words = {
        "text": _text("The rule in words. {name} fills in a parameter."),
        "assumed": _text("Why this is a guess, and not a published rule."),
    }
    test, do = _expression("A condition."), _ref("items", "What happens, in order.")
    lasts = {
        "description": "With `game`, a card's rule applies whoever has the card, and a phase's from then on.",
        "enum": ["game"],
    }
    kind = {
        "description": f"One of {', '.join(TYPES)} or money; or a list, as in list[Hex].",
        "type": "string",
        "maxLength": 40,
    }
    owners = ["game", "player", "company", "card", "train", "phase", "hex"]
    bounds = {
        "from": "The choices.",
        "min": "The least amount; 0 by default.",
        "max": "The greatest amount.",
        "step": "The step between amounts.",
    }
    uses = {
        "count": _expression("How often."),
        "per": _word("`turn`, `round` or a flow, if the count starts again with each."),
    }
    action = {
        "use": _ref("use", "Action templates. Their conditions must hold too, and their items run first."),
        "at": _words("When: steps or windows, which then wait for it, or `company_turn` for any moment of one."),
        "out_of_turn": _expression("While this holds, it may also be used when somebody else must decide."),
        "if": test,
        "because": _text("What a player is told if `if` does not hold."),
        "args": _map(
            "What the player chooses.",
            _object(
                "A list of choices, or a range of amounts.",
                {key: _expression(text) for key, text in bounds.items()},
                shorthand="from",
            ),
        ),
        "counts_as": _enum(
            "What it is in a stock turn.", {"action": "The turn is not a pass.", "purchase": "The turn's purchase."}
        ),
        "do": do,
    }
    blocks = {
        "text": words["text"],
        "use": {"description": "Templates: one name, a list, or a map from name to parameters.", "x-expression": True},
        "params": _map(
            "Named figures for this thing's rules and text.",
            _object(
                "A parameter.",
                {"type": kind, "value": _expression("Its value; in a template, the default."), **words},
                shorthand="value",
            ),
        ),
        "vars": _map(
            "What rules remember. With a `type` this declares a variable; "
            "without, it gives a declared one its first value here.",
            _object(
                "A variable.",
                {
                    "type": kind,
                    "of": {
                        "description": "What has it. By default, each thing of the kind that declares it.",
                        "enum": owners,
                    },
                    "init": _expression("Its first value. By default 0, false, None or an empty list."),
                    "reset": _word("It starts again with each `turn`, each `round` or each run of this flow."),
                    "visibility": {"description": "Who sees it.", "enum": ["public", "owner", "hidden"]},
                    "label": _text("Print it on cards, under this heading."),
                    "side": {"description": "The side of the card that shows it.", "enum": ["front", "back"]},
                    **words,
                },
                shorthand="init",
            ),
        ),
        "modifiers": _map(
            "Changes to values, and things that are forbidden.",
            _object(
                "Either `value` with one change, or `forbid` with `because`.",
                {
                    "value": _word("The value to change."),
                    **{stage: _expression(meaning) for stage, meaning in STAGES.items()},
                    "forbid": _enum("What is not allowed.", VERBS),
                    "because": _text("What a player is told on trying it."),
                    "if": test,
                    "lasts": lasts,
                    "name": _text("What to call it where a sum is itemized."),
                    **words,
                },
            ),
        ),
        "triggers": _map(
            "What happens by itself after an event.",
            _object(
                "A trigger. `e` is the event.",
                {"when": _enum("The event.", EVENTS), "if": test, "do": do, "lasts": lasts, **words},
                "when",
                "do",
            ),
        ),
        "actions": _map(
            "What a player or company may choose to do.",
            _object(
                "An action. `actor` is who uses it.",
                action
                | {
                    "name": _text("Its name on a button."),
                    "uses": _object("How often it can be used.", uses, shorthand="count"),
                    "lasts": lasts,
                    **words,
                },
            ),
        ),
    }
    template = {name: _ref(name, said["description"]) for name, said in blocks.items()} | {"assumed": words["assumed"]}
    template |= {
        "of": {"description": "What may use it.", "enum": [each for each in owners if each not in ("player", "hex")]}
    }
    template |= {"action": _object("Makes this a template for actions.", action)}
    value = {
        "args": _map("What it is asked about.", kind),
        "type": kind,
        "base": _expression("What it is before modifiers."),
    }
    flow = {
        "name": _text("Its name on sheets."),
        "round": _word("Makes it a round of this kind, such as stock."),
        "do": do,
    }
    ending = {
        "when": _enum("The event that sets it off.", EVENTS),
        "if": test,
        "after": _words("The flows at whose end it takes effect; without, at once."),
    }
    source = {
        "source": _enum("Where money comes from.", FUNDING_SOURCES),
        "rate": {
            "description": "What the president pays for each unit that is missing.",
            "type": "integer",
            "minimum": 1,
            "maximum": 100,
        },
        "company_trains": {
            "description": "The president may also help to buy another company's train.",
            "type": "boolean",
        },
    }
    sources = {
        "type": "array",
        "maxItems": 10,
        "items": _object("A source.", source | words, "source", shorthand="source"),
    }
    definitions = {
        "expression": {
            "description": "An expression, or a list of them.",
            "type": [*_SCALAR, "array"],
            "x-expression": True,
        },
        "word": {
            "description": "An id.",
            "type": ["string", "integer"],
            "x-text": True,
            "minLength": 1,
            "maxLength": 80,
        },
        "items": {
            "description": "Items, run in order.",
            "type": "array",
            "x-merge": "id",
            "maxItems": 500,
            "items": _item(words),
        },
        **blocks,
        "values": _map(
            "Named figures and formulas. `name: formula` changes one; a new one also needs `type`, `args` or `text`.",
            _object("A value. Its type is number by default.", value | words, shorthand="base"),
        ),
        "templates": _map("Rules with parameters, to `use` many times.", _object("A template.", template)),
        "flows": _map("What is played, starting with `main`.", _object("A flow.", flow | words, "do")),
        "funding": _object(
            "Where money comes from, in order.",
            {verb: {"description": f"The sources for {verb}.", **sources} for verb in FUNDED_VERBS},
        ),
        "endings": _map("How the game can end.", _object("An ending.", ending | words)),
        "site": {"description": "The title's ids on 18xx.games.", "$ref": "site.schema.json"},
    }
    head = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "$id": "rules.schema.json",
        "title": "Railwright rules",
    }
    return head | {
        "description": "The rule blocks of a title. Generated by railwright.stages.language.schema.",
        "$defs": definitions,
    }


if __name__ == "__main__":
    print(json.dumps(rules_schema(), indent=1))
