"""Fills the figures of a rule into its words, so that no number is typed twice."""

import re
from typing import Any

from railwright.diagnostics import choices, listing
from railwright.diagnostics.wording import closest
from railwright.stages.language import codes
from railwright.stages.language.scope import CARRIERS, Context, Json, Param, Path, Scope
from railwright.stages.language.types import item_of
from railwright_runtime.core.expressions import Constant, closure
from railwright_runtime.inspection import plain

PLACEHOLDER = re.compile(r"\{(\w+)(:money)?\}")


def argument(name: str, param: Param) -> Json:
    """A parameter for readers of the bundle. `value` is null where it is only known during play."""
    folded = closure({"tree": param.value.tree})
    value = plain(folded.value) if isinstance(folded, Constant) else None
    return {"name": name, "type": param.shown, "value": value, "source": param.source}


def filled(cx: Context, said: Json, key: str, path: Path, scope: Scope, *, live: bool = False) -> str | None:
    """The text under a key. Where it is `live`, the runtime fills in the names that are in reach."""
    raw = said.get(key)
    if raw is None:
        return None
    args: dict[str, Json] = {}
    known = _facts(cx, scope) if "{" in raw else {}

    def fill(match: re.Match[str]) -> str:
        name = match[1]
        if live and name in scope.locals:
            return match[0]
        if name not in known and name in cx.report.lost:
            return match[0]
        if name not in known:
            if isinstance(meant := known.get(closest(name, known) or ""), Param):
                cx.used.add(meant.path)
            hint = choices(name, [*known, *(scope.locals if live else ())]) or "Declare it under params."
            message = f"Nothing fills in {match[0]}, so it is printed as it stands."
            cx.report.warning(codes.PLACEHOLDER, (*path, key), message, hint, span=match.span(), also=scope.notes)
            return match[0]
        fact = known[name]
        cx.used.add(fact.path if isinstance(fact, Param) else ("values", name))
        args[name] = argument(name, fact) if isinstance(fact, Param) else {"name": name, "source": name, **fact}
        return _shown(cx, args[name], bool(match[2]))

    for odd in re.finditer(r"\{(\w+) ?: ?(\w+)\}", raw):
        if odd[1] in known and not PLACEHOLDER.fullmatch(odd[0]):
            message, hint = f"Nothing fills in {odd[0]}, so it is printed as it stands.", f"Write {{{odd[1]}:money}}."
            cx.report.warning(codes.PLACEHOLDER, (*path, key), message, hint, span=odd.span(), also=scope.notes)
    text = PLACEHOLDER.sub(fill, raw).strip()
    if args:
        cx.texts[text] = {"text": text, "source": raw.strip(), "args": list(args.values())}
    return text


def _facts(cx: Context, scope: Scope) -> dict[str, Param | Json]:
    facts: dict[str, Param | Json] = {name: {"type": "number", "value": n} for name, n in cx.figures.items()}
    if scope.carrier:
        (key,) = (key for key, kind in CARRIERS.items() if kind == scope.carrier.type)
        facts["name"] = {"type": scope.carrier.type, "value": scope.carrier.tree}
        own = cx.title[key][scope.carrier.tree]
        facts |= {name: {"type": "money", "value": own[name]} for name in ("price", "income") if name in own}
    return facts | dict(scope.params)


def _shown(cx: Context, arg: Json, money: bool) -> str:
    kind = item_of(arg["type"]) or arg["type"]

    def one(value: Any) -> str:
        if money or kind == "money":
            return str(cx.title.get("currency", "{amount}")).replace("{amount}", str(value))
        group = {"Company": "companies", "Card": "cards"}.get(kind, "")
        return str(cx.title.get(group, {}).get(value, {}).get("name", value))

    value = arg["value"]
    return arg["source"] if value is None else listing(map(one, value)) if isinstance(value, list) else one(value)
