"""What a title declares and no rule uses. Most often its name is misspelled, here or where it was meant to be used."""

from collections.abc import Iterator

from railwright.diagnostics import suggest
from railwright.diagnostics.wording import quote
from railwright.stages.language import codes
from railwright.stages.language.scope import CARRIERS, Context, Json, Path, words_under

# Each kind of thing, and what it takes for one to have an effect.
_KINDS = {
    "params": ("parameter", "Use it in a rule or a text"),
    "values": ("value", "Ask for it in a rule"),
    "vars": ("variable", "Set it or read it in a rule"),
    "flows": ("flow", "Run it with `call`"),
    "templates": ("template", "Name it under `use`"),
    "endings": ("ending", "Give it `when`, or set it off with `end_game`"),
}
_MOST = 200


def check_unused(cx: Context) -> None:
    """Only for rules without errors, since one that could not be read may be the user."""
    root, report = cx.report.root, cx.report
    if root is None or report.failed:
        return
    for path in [path for path in _declared(cx) if report.is_own(path)][:_MOST]:
        name, (kind, remedy) = str(path[-1]), _KINDS[str(path[-2])]
        rank = root.find(path)[0].label.source.rank
        siblings = root.find(path[:-1])[0].entries
        older = [other for other, node in siblings.items() if node.history()[0].label.source.rank < rank]
        if guess := suggest(name, older):
            say = report.error if kind == "parameter" else report.warning
            say(codes.UNUSED, path, f"The base has no {kind} {quote(name)}, and nothing uses it.", guess, key=True)
        else:
            hint = _elsewhere(cx, name) if path[0] == "params" else None
            message = f"Nothing uses the {kind} {quote(name)}."
            report.warning(codes.UNUSED, path, message, hint or f"{remedy}, or take it out.", key=True)
    _check_windows(cx)


def _declared(cx: Context) -> Iterator[Path]:
    """The paths of all that is unused, whichever layer it is in."""
    title = cx.title
    holders: list[tuple[Path, str, Json]] = [((), "Game", title)]
    holders += [
        ((key, name), kind, said) for key, kind in CARRIERS.items() for name, said in title.get(key, {}).items()
    ]
    for name, said in title.get("templates", {}).items():
        if ("templates", name) in cx.used:
            holders.append((("templates", name), "", {"params": said.get("params", {})}))
    for home, kind, said in holders:
        yield from (path for name in said.get("params", ()) if (path := (*home, "params", name)) not in cx.used)
        for name, var in said.get("vars", {}).items():
            identity = f"{var.get('of', kind).title()}.{name}"
            # One with a label is there to be printed.
            if "type" in var and "label" not in var and ("vars", identity) not in cx.used:
                yield (*home, "vars", name)
    for topic in ("values", "flows", "templates", "endings"):
        for name, said in title.get(topic, {}).items():
            if (topic, name) not in cx.used and (topic, name) != ("flows", "main") and "when" not in said:
                yield topic, name


def _elsewhere(cx: Context, name: str) -> str | None:
    for key in CARRIERS:
        for owner, said in cx.title.get(key, {}).items():
            if name in said.get("params", ()):
                return f"It belongs to {owner}: write `{key}: {{{owner}: {{params: {{{name}: ...}}}}}}`."
    return None


def _check_windows(cx: Context) -> None:
    awaited = set(words_under([cx.title.get(key) for key in (*CARRIERS, "templates", "actions")], "at"))
    for name, path in cx.windows.items():
        if name not in awaited and cx.report.is_own(path):
            message = f"No action can be used in the window {quote(name)}."
            cx.report.warning(codes.UNUSED, path, message, f"Give an action `at: {name}`, or take the window out.")
