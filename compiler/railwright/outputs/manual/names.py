"""The names of the rule language, of the standard rules, and of mistakes."""

import functools
import importlib
import pkgutil
from collections.abc import Iterator, Mapping
from typing import Any

from railwright.diagnostics import CODES, Report
from railwright.outputs.manual.markdown import code, table
from railwright.stages.language import vocabulary
from railwright.stages.language.queries import NAMES
from railwright.stages.language.types import TYPES
from railwright.stages.load import Budget, folders
from railwright.stages.overlay.layers import read_layer
from railwright.stages.validate import validate
from railwright_runtime.vocabulary import FUNCTIONS

Json = dict[str, Any]


@functools.cache
def _standard() -> dict[str, Json]:
    """Each set of standard rules by itself, with the one that all titles have first."""
    report, places = Report(), folders.standard()
    roots = {name: read_layer(places[name], report, Budget()).root for name in sorted(places, reverse=True)}
    return {name: validate(root, "title", report, whole=False) for name, root in roots.items()}


def _typed(fields: Mapping[str, str]) -> str:
    return code(*(f"{name}: {kind}" for name, kind in fields.items()))


def _formula(raw: Any) -> str:
    return f"[{', '.join(map(_formula, raw))}]" if isinstance(raw, list) else str(raw)


def _entries(head: tuple[str, str], entries: Mapping[str, vocabulary.Entry]) -> str:
    return table(
        (*head, "Meaning"), ((code(name), _typed(each.fields), each.meaning) for name, each in entries.items())
    )


def values() -> Iterator[str]:
    yield "Change one with `values: {name: formula}`, or with a modifier. A formula may use the value's arguments."
    for name, rules in _standard().items():
        rows = [
            (code(value), _typed(said.get("args", {})), code(said.get("type", "number")), said.get("text", ""),
             code(_formula(said["base"])))
            for value, said in rules.get("values", {}).items()
        ]  # fmt: skip
        yield from (f"### Values of {name}", table(("Value", "Arguments", "Type", "Meaning", "Unless changed"), rows))
    yield from ("### Stages of a modifier", table(("Stage", "Meaning"), _words(vocabulary.STAGES)))


def templates() -> Iterator[str]:
    yield "Write `use: NAME`, or `use: {NAME: {PARAMETER: value}}`. The first parameter may stand alone."
    for name, rules in _standard().items():
        rows = []
        for template, said in rules.get("templates", {}).items():
            params = (
                f"{param}: {each.get('type', 'number')}" + (f" = {_formula(each['value'])}" if "value" in each else "")
                for param, each in said.get("params", {}).items()
            )
            user = "action" if "action" in said else said.get("of", "anything")
            rows.append((code(template), user, code(*params), said.get("text", "")))
        yield from (f"### Templates of {name}", table(("Template", "For", "Parameters", "Rule"), rows))


def standard_rules() -> Iterator[str]:
    yield "A variant replaces or removes these by their paths, and puts a step `before` or `after` one by its id."
    for name, rules in _standard().items():
        rows = []
        for flow, said in rules.get("flows", {}).items():
            rows.append((code(f"flows.{flow}"), said.get("name") or said.get("text", "")))
            rows += [(code(f"flows.{flow}.{item['id']}"), _gist(item)) for item in _items(said)]
        for block in ("modifiers", "triggers", "actions", "endings"):
            rows += [(code(f"{block}.{rule}"), _gist(said)) for rule, said in rules.get(block, {}).items()]
        for verb, sources in rules.get("funding", {}).items():
            rows.append((code(f"funding.{verb}"), code(*(each["source"] for each in sources))))
        yield from (f"### Rules of {name}", table(("Path", "Rule"), rows))


def _items(said: Json) -> Iterator[Json]:
    for item in (item for key in ("do", "then", "else") for item in said.get(key, ())):
        yield from [item] * ("id" in item)
        yield from _items(item)


def _gist(said: Json) -> str:
    fields = (f"{key}: {each}" for key, each in said.items() if key != "id" and isinstance(each, str))
    return str(said.get("text") or code(*fields))


def types() -> Iterator[str]:
    yield table(("Type", "Meaning"), ((code(name), meaning) for name, (_, meaning) in TYPES.items()))


def functions() -> Iterator[str]:
    yield "All that an expression can read, besides values, parameters and variables."
    general = (each.split(": ") for each in vocabulary.BUILTINS.values())
    rows = [(code(": ".join(parts[:-1])), parts[-1][0].upper() + parts[-1][1:]) for parts in general]
    yield from ("### Numbers and lists", table(("Function", "Meaning"), rows))
    groups: dict[str, list[tuple[str, str]]] = {}
    for name, each in FUNCTIONS.items():
        owner = name.rpartition(".")[0]
        heading = f"Fields of {TYPES[owner][0]}" if owner in TYPES else f"The {owner}" if owner else "The table"
        signature = each.signature.removeprefix(f"{owner}.") if owner in TYPES else each.signature
        groups.setdefault(heading, []).append((code(signature), each.meaning))
    groups["Only in a scenario"] = [(code(f"{name} -> {kind}"), meaning) for name, (kind, meaning) in NAMES.items()]
    for heading, rows in groups.items():
        yield from (f"### {heading}", table(("Function", "Meaning"), rows))


def events() -> Iterator[str]:
    yield "A trigger or an ending names one under `when`, and reads its fields as `e.FIELD`."
    yield _entries(("Event", "Fields"), vocabulary.EVENTS)


def verbs() -> Iterator[str]:
    yield "A modifier names one under `forbid`. Its `if` and its `because` may use the facts."
    yield _entries(("Verb", "Facts"), vocabulary.VERBS)


def effects() -> Iterator[str]:
    yield "Items of a `do` list. A field marked `?` may be left out. An effect with one field takes it bare."
    yield _entries(("Effect", "Fields"), vocabulary.EFFECTS)


def steps() -> Iterator[str]:
    yield "An item `step: NAME` waits for moves."
    rows = (
        (code(name), each.meaning, code(*each.fields), _typed(each.where)) for name, each in vocabulary.STEPS.items()
    )
    yield table(("Step", "Meaning", "Fields", "`where` may use"), rows)
    fields = ((code(name), code(kind), meaning) for name, (kind, meaning) in vocabulary.STEP_FIELDS.items())
    yield table(("Field", "Type", "Meaning"), fields)


def funding() -> Iterator[str]:
    yield f"`funding` lists these, in order, for each of {code(*vocabulary.FUNDED_VERBS)}."
    yield table(("Source", "Meaning"), _words(vocabulary.FUNDING_SOURCES))


def _words(meanings: Mapping[str, str]) -> list[tuple[str, str]]:
    return [(code(name), meaning) for name, meaning in meanings.items()]


def codes() -> Iterator[str]:
    # Each code is declared beside what reports it.
    for module in pkgutil.walk_packages(importlib.import_module("railwright").__path__, "railwright."):
        if not module.name.endswith("__main__"):
            importlib.import_module(module.name)
    yield "The word in brackets after `error` or `warning`. A code never changes its meaning."
    yield table(("Code", "Meaning"), _words({name: CODES[name].summary for name in sorted(CODES)}))
