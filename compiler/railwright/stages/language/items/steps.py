"""The items that wait for a move: steps, windows, draws and choices."""

from collections.abc import Sequence

from railwright.diagnostics import listing
from railwright.stages.language import codes
from railwright.stages.language.added_values import refuse_if_only_added_to
from railwright.stages.language.context import Context
from railwright.stages.language.cycles import note_asks
from railwright.stages.language.expressions import cost, lowered
from railwright.stages.language.ids import as_list
from railwright.stages.language.items.reader import AMOUNT_DEFAULTS, ItemReader
from railwright.stages.language.scope import Json, Path, named_steps
from railwright.stages.language.types import NONE, list_of
from railwright_runtime.contract.rules import Expression, Override, StepItem
from railwright_runtime.vocabulary import ANY_MOMENT_OF_A_TURN, STEP_FIELDS, STEPS


def step(reader: ItemReader, spec: Json, path: Path) -> StepItem | None:
    name = spec["step"]
    kind = STEPS[name]
    other_keys = ("with", "also") if kind.combines else ("with",)
    reader.check_keys(spec, path, "step", (*other_keys, *kind.takes), f"the step {name}")
    reader.context.need(kind.needs)
    reader.context.steps.add(name)
    args = {}
    for key in kind.takes:
        if key in spec:
            field = STEP_FIELDS[key]
            scope = reader.scope.having_facts(kind.where_facts) if key == "where" else reader.scope
            reader.context.need(field.needs)
            args[key] = lowered(reader.context, spec[key], (*path, key), scope, field.type)
    overrides = _overrides(reader, spec, path)
    if not reader.has_keys(spec, path, name, *kind.requires):
        return None
    item = _step_item(reader, name, args, overrides)
    if "also" in spec and kind.combines:
        item["also"] = _other_kinds(reader, spec, path)
    return item


def _other_kinds(reader: ItemReader, spec: Json, path: Path) -> list[str]:
    """The kinds of step whose moves this one takes too. A company's moves do not mix with a player's."""
    reader.context.need("turns")
    kind = STEPS[spec["step"]]
    alike = [name for name, other in STEPS.items() if other.combines and other.trades == kind.trades and other != kind]
    others = as_list(spec["also"])
    for name in others:
        if name not in alike:
            message = f"The step {kind.kind} cannot also take the moves of '{name}'."
            reader.malformed((*path, "also"), message, f"It can take those of {listing(alike, 'or')}.")
    if "where" in spec:
        message = "A step of several kinds has no `where`, since their moves have different facts."
        reader.malformed((*path, "where"), message, "Use `forbid` in a modifier instead.")
    reader.context.steps.update(name for name in others if name in alike)
    return others


def _overrides(reader: ItemReader, spec: Json, path: Path) -> list[Override]:
    context = reader.context
    overrides: list[Override] = []
    for name, raw in spec.get("with", {}).items():
        at = (*path, "with", name)
        value = context.value_changed(name, at, reader.scope)
        if value:
            refuse_if_only_added_to(context, value, "`with`", at)
            signature = context.values[value]
            instead = lowered(context, raw, at, reader.scope.having(signature.args), signature.type)
            note_asks(context, value, instead, at)
            overrides.append({"value": value, "to": instead})
    return overrides


def window(reader: ItemReader, spec: Json, path: Path) -> StepItem:
    name = spec["window"]
    at = (*path, "window")
    original_steps = [each for each, kind in named_steps().items() if not kind.needs]
    reader.context.new_name(name, at, [*original_steps, ANY_MOMENT_OF_A_TURN])
    reader.context.windows.setdefault(name, at)
    if reader.scope.within != "flow":
        reader.malformed(at, "A window can only stand in one of the title's `flows`.", "Use `choose` here.")
    args = {}
    if "by" in spec:
        args["by"] = reader.expression(spec, "by", path, "Holder")
    item = _step_item(reader, "window", args)
    item["window"] = name
    return item


def check_window_names(context: Context) -> None:
    """A window may have the name of a step that came after format 1, unless the title has that step too."""
    for name, path in context.windows.items():
        if name in context.steps and STEPS[name].needs:
            message = f"The window '{name}' has the name of a step that the rules use, so `at` would mean both."
            context.report.error(codes.BAD_NAME, path, message, "Give the window another name.")


def draw(reader: ItemReader, spec: Json, path: Path) -> StepItem:
    return _pick(reader, "draw", spec["draw"], (*path, "draw"), {"count": "number"})


def choose(reader: ItemReader, spec: Json, path: Path) -> StepItem | None:
    choice = spec["choose"]
    at = (*path, "choose")
    is_a_list = "from" in choice and choice.keys().isdisjoint(AMOUNT_DEFAULTS)
    is_a_number = "max" in choice and "from" not in choice
    if not is_a_list and not is_a_number:
        hint = "Write `from` with a list, or `min` and `max` for a number."
        reader.malformed(at, "`choose` needs either a list or a range of numbers.", hint)
        reader.bind(choice["name"], NONE, (*at, "name"))
        return None
    if "auto" in choice:
        reader.context.need(STEP_FIELDS["auto"].needs)
    return _pick(reader, "choose", choice, at, {"by": "Holder", "optional": "bool", "auto": "bool"})


def _pick(reader: ItemReader, name: str, spec: Json, path: Path, fields: dict[str, str]) -> StepItem:
    """A step that picks from a list and binds the result. `fields` gives the types of its other fields."""
    if "from" in spec:
        options, result_type = reader.options(spec, path, (*path, "from"))
        args = {"from": options}
    else:
        reader.context.need("procedures")
        args = reader.amounts(spec, path)
        result_type = "number"
    for key, wanted in fields.items():
        if key in spec:
            args[key] = reader.expression(spec, key, path, wanted)
    if "count" in spec and result_type != NONE:
        result_type = list_of(result_type)
    reader.bind(spec["name"], result_type, (*path, "name"))
    item = _step_item(reader, name, args)
    item["secret"] = spec.get("secret", False)
    item["name"] = spec["name"]
    item["type"] = result_type
    return item


def _step_item(
    reader: ItemReader, name: str, args: dict[str, Expression], overrides: Sequence[Override] = ()
) -> StepItem:
    return {
        "op": "step",
        "id": None,
        "text": None,
        "assumed": None,
        "args": args,
        "cost": cost(*args.values(), *(override["to"] for override in overrides)),
        "step": name,
        "window": None,
        "within": reader.scope.within,
        "secret": False,
        "with": list(overrides),
    }
