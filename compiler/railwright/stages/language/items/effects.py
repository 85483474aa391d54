"""Lowers effects by what the runtime declares of them. Only `pay`, `give` and `reset` have rules of their own."""

import copy
from collections.abc import Sequence
from functools import partial
from typing import cast

from railwright.diagnostics import Report, listing
from railwright.stages.language.expressions import expression, read, source
from railwright.stages.language.items.reader import ItemKind, ItemReader, item_base
from railwright.stages.language.scope import Json, Path
from railwright.stages.language.types import NONE, item_of, list_of, noun, single_type
from railwright_runtime.contract.names import BANK, DECK, DEPOT, IPO, PLACES, POOL, REMOVED
from railwright_runtime.contract.rules import EffectItem, Expression
from railwright_runtime.contract.types import Field
from railwright_runtime.vocabulary import EFFECTS, Effect

ANY = "any"  # the type of a field that takes things of several types

_HAVE_VARIABLES = ("Card", "Company", "Player", "Train", "Hex")

# The places that `give` can name, by the type of the thing and the key.
_PLACES = {
    ("Train", "to"): (POOL, REMOVED),
    ("Train", "from"): (DEPOT, POOL),
    ("Share", "to"): (IPO, POOL, REMOVED),
    ("Card", "to"): (DECK, REMOVED),
}


def effects_by_keyword() -> dict[str, list[Effect]]:
    """The effects under each key of an item, those of format 1 first. `end_game` is read as a word, elsewhere."""
    found: dict[str, list[Effect]] = {}
    for effect in sorted(EFFECTS.values(), key=lambda each: bool(each.needs)):
        if effect.name != "end_game":
            found.setdefault(effect.keyword, []).append(effect)
    return found


def written_fields(effects: Sequence[Effect]) -> dict[str, Field]:
    """The fields of the effects that share a keyword, by their keys in YAML."""
    by_key: dict[str, list[Field]] = {}
    for effect in effects:
        for name, field in effect.fields.items():
            by_key.setdefault(effect.keys[name], []).append(field)
    merged = {}
    for key, fields in by_key.items():
        types = {field.type for field in fields}
        kind = fields[0].type if len(types) == 1 and single_type(fields[0].type) != ANY else ANY
        optional = len(fields) < len(effects) or any(field.optional for field in fields)
        merged[key] = fields[0]._replace(type=kind, optional=optional)
    return merged


def is_bare(effects: Sequence[Effect]) -> bool:
    """An effect with one field takes it bare, as in `close: self`."""
    has_settings = any(effect.settings for effect in effects if effect.name != "reset")
    return len(written_fields(effects)) == 1 and not has_settings


def effect_kinds() -> dict[str, ItemKind]:
    own_rules = {"pay": _pay, "give": _give, "reset": _reset}
    return {
        keyword: ItemKind(partial(own_rules.get(keyword, _by_declaration), effects))
        for keyword, effects in effects_by_keyword().items()
    }


def _by_declaration(effects: Sequence[Effect], reader: ItemReader, item: Json, path: Path) -> EffectItem | None:
    keyword = effects[0].keyword
    if is_bare(effects):
        effect = _effect_for(reader, effects, item[keyword], (*path, keyword))
        ((name, field),) = effect.fields.items()
        return _effect_item(reader, effect, {name: reader.expression(item, keyword, path, _wanted(field))})
    spec, path = item[keyword], (*path, keyword)
    first_key = next(iter(written_fields(effects)), "")
    effect = _effect_for(reader, effects, spec.get(first_key), (*path, first_key))
    if len(effects) > 1:
        _check_keys(reader, effect, spec, path)
    # A setting that is left out is its first choice.
    settings = {name: spec.get(name, next(iter(setting.choices), "")) for name, setting in effect.settings.items()}
    return _effect_item(reader, effect, _read_fields(reader, effect, spec, path), **settings)


def _effect_for(reader: ItemReader, effects: Sequence[Effect], raw: object, path: Path) -> Effect:
    """The first of the effects whose first field takes this expression. If none does, the first will report it."""
    if len(effects) == 1:
        return effects[0]
    trial = copy.copy(reader.context)
    trial.report = Report(reader.context.report.root)
    for effect in effects:
        first_field = next(iter(effect.fields.values()))
        if read(trial, raw, path, reader.scope, _wanted(first_field)):
            return effect
    return effects[0]


def _check_keys(reader: ItemReader, effect: Effect, spec: Json, path: Path) -> None:
    """The schema allows the keys of all effects that share a keyword, so it cannot check those of one."""
    required = [effect.keys[name] for name, field in effect.fields.items() if not field.optional]
    reader.has_keys(spec, path, effect.keyword, *required)
    reader.check_keys(spec, path, effect.keyword, [*effect.keys.values(), *effect.settings], f"this `{effect.keyword}`")


def _wanted(field: Field) -> str | None:
    return None if single_type(field.type) == ANY else field.type


def _read_fields(reader: ItemReader, effect: Effect, spec: Json, path: Path) -> dict[str, Expression]:
    return {
        name: reader.expression(spec, effect.keys[name], path, _wanted(field))
        for name, field in effect.fields.items()
        if effect.keys[name] in spec
    }


def _effect_item(reader: ItemReader, effect: Effect, args: dict[str, Expression], **settings: str) -> EffectItem:
    reader.context.need(effect.needs)
    for name in args:
        reader.context.need(effect.fields[name].needs)
    # The op and the names of the settings come from a declaration, where mypy cannot follow them.
    return cast(EffectItem, {"op": effect.name, **item_base(args), **settings})


def _pay(effects: Sequence[Effect], reader: ItemReader, item: Json, path: Path) -> EffectItem | None:
    (effect,) = effects
    spec, path = item["pay"], (*path, "pay")
    args = _read_fields(reader, effect, spec, path)
    shortfall = spec.get("shortfall", "partial")
    if shortfall == "refuse":
        reader.only_in_actions((*path, "shortfall"), "`shortfall: refuse`")
    reason = spec.get("reason") or reader.scope.reason or "rule"
    return _effect_item(reader, effect, args, shortfall=shortfall, reason=reason)


def _reset(effects: Sequence[Effect], reader: ItemReader, item: Json, path: Path) -> EffectItem | None:
    (effect,) = effects
    things = reader.expression(item, "reset", path)
    kind = single_type(things["type"])
    if kind in _HAVE_VARIABLES:
        return _effect_item(reader, effect, {"items": _as_a_list(things)}, type=kind)
    _report_things(reader, (*path, "reset"), things, f"`reset` cannot take {noun(kind)}.", _HAVE_VARIABLES)
    return None


def _give(effects: Sequence[Effect], reader: ItemReader, item: Json, path: Path) -> EffectItem | None:
    """The type of the things decides which effect this is."""
    spec, path = item["give"], (*path, "give")
    by_type = {single_type(effect.fields["items"].type): effect for effect in effects}
    things = reader.expression(spec, "item", path, _type_of_bare_ids(reader, spec["item"], list(by_type)))
    kind = single_type(things["type"])
    others = {
        key: reader.expression(spec, key, path, field.type)
        for key, field in written_fields(effects).items()
        if key != "item" and key in spec
    }
    for key, holder in others.items():
        _check_place(reader, kind, key, holder, path)
    effect = by_type.get(kind)
    extra_keys = [key for key in spec if effect is None or key not in effect.keys.values()]
    if effect is None or extra_keys:
        with_keys = "".join(f" with `{key}`" for key in extra_keys if key not in ("item", "to"))
        _report_things(reader, (*path, "item"), things, f"`give` cannot take {noun(kind)}{with_keys}.", list(by_type))
        return None
    written = {"item": _as_a_list(things), **others}
    return _effect_item(reader, effect, {name: written[key] for name, key in effect.keys.items() if key in written})


def _type_of_bare_ids(reader: ItemReader, raw: object, types: Sequence[str]) -> str | None:
    """If the things start with an id, the type of list that they are."""
    word = source(raw[0] if isinstance(raw, list) and raw else raw)
    return next((list_of(kind) for kind in types if word in reader.context.ids.get(kind, ())), None)


def _check_place(reader: ItemReader, kind: str, key: str, holder: Expression, path: Path) -> None:
    """A gift to a place where no such thing lies would lose it, or stop the game."""
    allowed = _PLACES.get((kind, key))
    place = str(holder["tree"])
    if allowed is None or place in allowed:
        return
    if place == BANK or (kind == "Train" and place in PLACES):
        message = f"{noun(kind).capitalize()} cannot be given {key} `{place}`."
        reader.wrong_type((*path, key), message, f"Write {listing((f'`{each}`' for each in allowed), 'or')}.")


def _as_a_list(things: Expression) -> Expression:
    if item_of(things["type"]):
        return things
    return expression(["list", things["tree"]], list_of(things["type"]), things["source"])


def _report_things(reader: ItemReader, path: Path, things: Expression, message: str, types: Sequence[str]) -> None:
    if things["type"] != NONE:  # otherwise its mistake has been reported
        hint = f"It takes {listing(map(noun, types), 'or')}; only trains come `from` somewhere."
        reader.malformed(path, message, hint)
