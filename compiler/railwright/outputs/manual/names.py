"""The sections of the reference on the names of the rule language, and on error codes."""

import importlib
import pkgutil
from collections.abc import Iterator

from railwright.diagnostics import CODES
from railwright.outputs.manual.markdown import code, glossary, marked, table
from railwright.stages.language.items.effects import effects_by_keyword, written_fields
from railwright.stages.language.keywords import BUILTINS
from railwright.stages.language.queries import NAMES
from railwright.stages.language.scope import Facts, as_fields, named_steps
from railwright.stages.language.types import TYPES
from railwright_runtime.vocabulary import (
    EVENTS,
    FORBIDDABLE,
    FUNCTIONS,
    FUNDED_VERBS,
    FUNDING_SOURCES,
    STEP_FIELDS,
    meaning_of,
)

_Rows = list[tuple[str, str]]


def _typed(fields: Facts) -> str:
    cells = []
    for name, field in as_fields(fields).items():
        optional = "?" if field.optional else ""
        cells.append(marked(code(f"{name}: {field.type}{optional}"), field.needs))
    return ", ".join(cells)


def types() -> Iterator[str]:
    yield table(("Type", "Meaning"), [(marked(code(name), kind.needs), kind.meaning) for name, kind in TYPES.items()])


def functions() -> Iterator[str]:
    yield "All that an expression can read, besides values, parameters and variables."
    groups: dict[str, _Rows] = {"Numbers and lists": _builtin_rows()}
    for name, function in FUNCTIONS.items():
        owner = name.rpartition(".")[0]
        signature = function.signature.removeprefix(f"{owner}.") if owner in TYPES else function.signature
        groups.setdefault(_heading(owner), []).append((marked(code(signature), function.needs), function.meaning))
    groups["Only in a scenario"] = [(code(f"{word} -> {name.type}"), name.meaning) for word, name in NAMES.items()]
    for heading, rows in groups.items():
        yield f"### {heading}"
        yield table(("Function", "Meaning"), rows)


def _builtin_rows() -> _Rows:
    rows = []
    for builtin in BUILTINS.values():
        sentence = builtin.meaning[0].upper() + builtin.meaning[1:]
        rows.append((marked(code(builtin.usage), builtin.needs), sentence))
    return rows


def _heading(owner: str) -> str:
    if owner in TYPES:
        return f"Fields of {TYPES[owner].noun}"
    return f"The {owner or 'table'}"


def events() -> Iterator[str]:
    yield "A trigger or an ending names one under `when`, and reads its fields as `e.FIELD`."
    rows = [(marked(code(name), event.needs), _typed(event.fields), event.meaning) for name, event in EVENTS.items()]
    yield table(("Event", "Fields", "Meaning"), rows)


def verbs() -> Iterator[str]:
    yield "A modifier names one under `forbid`. Its `if` and its `because` may use the facts."
    rows = [(marked(code(name), verb.needs), _typed(verb.facts), verb.meaning) for name, verb in FORBIDDABLE.items()]
    yield table(("Verb", "Facts", "Meaning"), rows)


def effects() -> Iterator[str]:
    yield "Items of a `do` list. A field marked `?` may be left out. An effect with one field takes it bare."
    rows = []
    for keyword, group in effects_by_keyword().items():
        for effect in group:
            fields = written_fields([effect])
            rows.append((marked(code(keyword), effect.needs), _typed(fields), effect.meaning))
    yield table(("Effect", "Fields", "Meaning"), rows)


def steps() -> Iterator[str]:
    yield "An item `step: NAME` waits for moves."
    rows = [
        (marked(code(name), step.needs), meaning_of(step), code(*step.takes), _typed(step.where_facts))
        for name, step in named_steps().items()
    ]
    yield table(("Step", "Meaning", "Fields", "`where` may use"), rows)
    fields = [(marked(code(name), field.needs), code(field.type), field.meaning) for name, field in STEP_FIELDS.items()]
    yield table(("Field", "Type", "Meaning"), fields)


def funding() -> Iterator[str]:
    yield f"`funding` lists these, in order, for each of {code(*FUNDED_VERBS)}."
    yield glossary("Source", FUNDING_SOURCES)


def codes() -> Iterator[str]:
    # Each code is declared beside what reports it, so all modules have to be imported.
    for module in pkgutil.walk_packages(importlib.import_module("railwright").__path__, "railwright."):
        if not module.name.endswith("__main__"):
            importlib.import_module(module.name)
    yield "The word in brackets after `error` or `warning`. A code never changes its meaning."
    yield glossary("Code", {name: CODES[name].summary for name in sorted(CODES)})
