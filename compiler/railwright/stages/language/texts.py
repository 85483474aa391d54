"""Fills the figures of a rule into its words, so that no number is typed twice."""

import re
from typing import Any, TypedDict, TypeVar

from railwright.diagnostics import choices, listing
from railwright.diagnostics.wording import closest
from railwright.stages.language import codes
from railwright.stages.language.context import Context
from railwright.stages.language.scope import Json, Param, Path, Scope
from railwright.stages.language.types import single_type
from railwright.stages.overlay.own_names import standard_key
from railwright_runtime.contract.rules import Action, Item, Modifier, Parameter, Trigger, Veto
from railwright_runtime.inspection import fold, plain

PLACEHOLDER = re.compile(r"\{(\w+)(:money|:or)?\}")
_WITH_ANY_FORMAT = re.compile(r"\{(\w+) ?: ?(\w+)\}")
_NAMED_THINGS = {"Company": "companies", "Card": "cards"}  # these are printed by name, not by id

Figures = dict[str, Param | Parameter]
_Filed = TypeVar("_Filed", bound=Modifier | Veto | Trigger | Action | Item)


class Wording(TypedDict):
    text: str | None
    assumed: str | None


def wording(context: Context, spec: Json, path: Path, scope: Scope) -> Wording:
    """The two fields in words that any rule may have."""
    return {"text": filled(context, spec, "text", path, scope), "assumed": spec.get("assumed")}


def with_topic(rule: _Filed, spec: Json) -> _Filed:
    """A rule has the field only if it is given one, so that other bundles keep their hashes."""
    if "topic" in spec:
        rule["topic"] = spec["topic"]
    return rule


def argument(name: str, param: Param) -> Parameter:
    """A parameter for readers of the bundle. `value` is null where it is only known during play."""
    folded = fold(param.value.tree)
    value = plain(folded.value) if folded else None
    return {"name": name, "type": param.declared_type, "value": value, "source": param.source}


def filled(context: Context, spec: Json, key: str, path: Path, scope: Scope, *, live: bool = False) -> str | None:
    """The text under a key. Where it is `live`, the runtime fills in the names that are in reach."""
    raw: str | None = spec.get(key)
    if raw is None:
        return None
    if "{" not in raw:
        return raw.strip()
    filler = _Filler(context, (*path, key), scope, live)
    filler.check_formats(raw)
    text = PLACEHOLDER.sub(filler.fill, raw).strip()
    if filler.arguments:
        context.texts[text] = {"text": text, "source": raw.strip(), "args": list(filler.arguments.values())}
    return text


class _Filler:
    """Fills in the placeholders of one text."""

    def __init__(self, context: Context, path: Path, scope: Scope, live: bool) -> None:
        self.context = context
        self.path = path
        self.scope = scope
        self.live = live
        self.figures = _figures(context, scope)
        if context.is_standard(path):
            self.figures |= _later_figures(context, scope)
        self.arguments: dict[str, Parameter] = {}  # those that were filled in

    def check_formats(self, raw: str) -> None:
        for match in _WITH_ANY_FORMAT.finditer(raw):
            if match[1] in self.figures and not PLACEHOLDER.fullmatch(match[0]):
                is_list = self._type_of(match[1]).startswith("list") and match[2] != "money"
                self.warn(match, f"Write {{{match[1]}:{'or' if is_list else 'money'}}}.")

    def _type_of(self, name: str) -> str:
        figure = self.figures[name]
        return figure.declared_type if isinstance(figure, Param) else figure["type"]

    def fill(self, match: re.Match[str]) -> str:
        name = match[1]
        if self.live and name in self.scope.locals:
            return match[0]
        if name not in self.figures:
            self.leave_unfilled(match)
            return match[0]
        figure = self.figures[name]
        if isinstance(figure, Param):
            self.context.used.add(figure.path)
            self.arguments[name] = argument(name, figure)
        else:
            self.context.used.add(("values", name))
            self.arguments[name] = figure
        return _printed(self.context, self.arguments[name], match[2])

    def leave_unfilled(self, match: re.Match[str]) -> None:
        name = match[1]
        if self.live and name in self.scope.later_facts:
            self.context.need(self.scope.later_facts[name].needs)
            return
        if name in self.context.report.lost:
            return
        # A parameter whose name is misspelled here is not also reported as unused.
        meant = self.figures.get(closest(name, self.figures) or "")
        if isinstance(meant, Param):
            self.context.used.add(meant.path)
        names = [*self.scope.locals, *self.figures] if self.live else list(self.figures)
        self.warn(match, choices(name, names) or "Declare it under params.")

    def warn(self, match: re.Match[str], hint: str) -> None:
        message = f"Nothing fills in {match[0]}, so it is printed as it stands."
        report = self.context.report
        report.warning(codes.PLACEHOLDER, self.path, message, hint, span=match.span(), also=self.scope.notes)


def _figures(context: Context, scope: Scope) -> Figures:
    """All that a text can print here: values that are plain numbers, the carrier's own figures, and parameters."""
    figures: Figures = {name: _figure(name, "number", number) for name, number in context.figures.items()}
    if scope.carrier:
        figures["name"] = _figure("name", scope.carrier.type, scope.carrier.id)
        carrier = context.title[scope.carrier.topic][scope.carrier.id]
        for name in ("price", "income"):
            if name in carrier:
                figures[name] = _figure(name, "money", carrier[name])
    return {**figures, **scope.params}


def _later_figures(context: Context, scope: Scope) -> Figures:
    """A standard text means the standard value, even where the title has its own value or parameter of that name."""
    figures: Figures = {}
    for key, number in context.figures.items():
        name = key.removeprefix(standard_key(""))
        is_standard_parameter = name in scope.params and context.is_standard(scope.params[name].path)
        if context.needs_of("values", key) and not is_standard_parameter:
            figures[name] = _figure(name, "number", number)
    return figures


def _figure(name: str, kind: str, value: Any) -> Parameter:
    return {"name": name, "source": name, "type": kind, "value": value}


def _printed(context: Context, figure: Parameter, form: str | None) -> str:
    value = figure["value"]
    kind = "money" if form == ":money" else single_type(figure["type"])
    if value is None:
        return figure["source"]
    if isinstance(value, list):
        return listing((_printed_item(context, each, kind) for each in value), "or" if form == ":or" else "and")
    return _printed_item(context, value, kind)


def _printed_item(context: Context, value: Any, kind: str) -> str:
    if kind == "money":
        return str(context.title.get("currency", "{amount}")).replace("{amount}", str(value))
    if kind in _NAMED_THINGS:
        things = context.title.get(_NAMED_THINGS[kind], {})
        return str(things.get(value, {}).get("name", value))
    return str(value)
