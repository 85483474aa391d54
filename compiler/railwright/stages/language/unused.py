"""What a title declares and no rule uses. Most often its name is misspelled, here or where it was meant to be used."""

from collections.abc import Iterator
from typing import NamedTuple

from railwright.diagnostics import Node, suggest
from railwright.diagnostics.wording import quote
from railwright.stages.language import codes
from railwright.stages.language.context import Context
from railwright.stages.language.ids import words_under
from railwright.stages.language.scope import CARRIERS, Json, Path
from railwright.stages.language.variables import owner_of
from railwright.stages.overlay.own_names import standard_key


class _Topic(NamedTuple):
    noun: str
    remedy: str  # what it takes for one to have an effect


_TOPICS = {
    "params": _Topic("parameter", "Use it in a rule or a text"),
    "values": _Topic("value", "Ask for it in a rule"),
    "vars": _Topic("variable", "Set it or read it in a rule"),
    "flows": _Topic("flow", "Run it with `call`"),
    "templates": _Topic("template", "Name it under `use`"),
    "endings": _Topic("ending", "Give it `when`, or set it off with `end_game`"),
}
_MOST_REPORTED = 200


def check_unused(context: Context) -> None:
    """Only for rules without errors, since one that could not be read may be the user."""
    report = context.report
    if report.root is None or report.failed:
        return
    own = [path for path in _unused(context) if report.is_own(path)]
    for path in own[:_MOST_REPORTED]:
        _report(context, report.root, path)
    _check_windows(context)


def _unused(context: Context) -> Iterator[Path]:
    """The paths of all that is unused, whichever layer it is in."""
    title = context.title
    yield from _unused_params(context, title, ())
    yield from _unused_variables(context, title, (), "Game")
    for topic, kind in CARRIERS.items():
        for name, spec in title.get(topic, {}).items():
            yield from _unused_params(context, spec, (topic, name))
            yield from _unused_variables(context, spec, (topic, name), kind)
    for name, spec in title.get("templates", {}).items():
        if ("templates", name) in context.used:
            yield from _unused_params(context, spec, ("templates", name))
    for topic in ("values", "flows", "templates", "endings"):
        for name, spec in title.get(topic, {}).items():
            starts_by_itself = (topic, name) == ("flows", "main") or "when" in spec
            if (topic, name) not in context.used and not starts_by_itself:
                yield topic, name


def _unused_params(context: Context, spec: Json, path: Path) -> list[Path]:
    declared = [(*path, "params", name) for name in spec.get("params", ())]
    return [each for each in declared if each not in context.used]


def _unused_variables(context: Context, spec: Json, path: Path, kind: str) -> Iterator[Path]:
    for name, variable in spec.get("vars", {}).items():
        is_used = ("vars", f"{owner_of(variable, kind)}.{name}") in context.used
        # One with a label is there to be printed.
        if "type" in variable and "label" not in variable and not is_used:
            yield (*path, "vars", name)


def _report(context: Context, root: Node, path: Path) -> None:
    name = str(path[-1])
    topic = _TOPICS[str(path[-2])]
    guess = suggest(name, _older_siblings(root, path))
    if guess and not _standard_namesake(context, path):
        # A misspelled parameter leaves the base's figure in force, which is never what was meant.
        report = context.report.error if path[-2] == "params" else context.report.warning
        message = f"The base has no {topic.noun} {quote(name)}, and nothing uses it."
        report(codes.UNUSED, path, message, guess, key=True)
        return
    hint = _standard_namesake(context, path) or _parameter_of_a_carrier(context, path)
    message = f"Nothing uses the {topic.noun} {quote(name)}."
    context.report.warning(codes.UNUSED, path, message, hint or f"{topic.remedy}, or take it out.", key=True)


def _older_siblings(root: Node, path: Path) -> list[str]:
    """The names beside this one that a lower layer declared."""
    node, _ = root.find(path)
    parent, _ = root.find(path[:-1])
    rank = node.label.source.rank
    return [name for name, sibling in parent.entries.items() if sibling.history()[0].label.source.rank < rank]


def _standard_namesake(context: Context, path: Path) -> str | None:
    """A hint where a title declares a thing of its own, and may have meant to change the standard one."""
    primitive = context.needs_of(str(path[0]), standard_key(str(path[-1]))) if len(path) == 2 else None
    if primitive is None:
        return None
    return f"This is the title's own. To change the standard one of the same name, add `needs: {primitive}`."


def _parameter_of_a_carrier(context: Context, path: Path) -> str | None:
    """A hint where a variant sets a carrier's parameter at the top of the title."""
    if path[0] != "params":
        return None
    name = path[-1]
    for topic in CARRIERS:
        for owner, spec in context.title.get(topic, {}).items():
            if name in spec.get("params", ()):
                return f"It belongs to {owner}: write `{topic}: {{{owner}: {{params: {{{name}: ...}}}}}}`."
    return None


def _check_windows(context: Context) -> None:
    actions = [context.title.get(topic) for topic in (*CARRIERS, "templates", "actions")]
    awaited = set(words_under(actions, "at"))
    for name, path in context.windows.items():
        if name not in awaited and context.report.is_own(path):
            message = f"No action can be used in the window {quote(name)}."
            hint = f"Give an action `at: {name}`, or take the window out."
            context.report.warning(codes.UNUSED, path, message, hint)
