"""Gives variables the values that a position says."""

from fractions import Fraction
from typing import Any

from railwright_runtime.core.engine import Engine
from railwright_runtime.core.ids import ids_of
from railwright_runtime.position.checks import known, unknown

_OWNER_TYPES = ("Game", "Player", "Company", "Card", "Train", "Phase", "Hex")


def set_variable(engine: Engine, name: str, value: Any) -> None:
    """The name is `owner.variable`. The owner's type is found from its id."""
    owner, _, field = name.rpartition(".")
    for kind in _OWNER_TYPES:
        variable = f"{kind}.{field}"
        if variable in engine.rules.vars and owner in (ids_of(engine, kind) or ()):
            typed = _typed(engine, value, engine.rules.vars[variable].type)
            engine.state.vars = {**engine.state.vars, (variable, owner): typed}
            return
    raise unknown(name, "variable")


def _typed(engine: Engine, value: Any, kind: str) -> Any:
    """A JSON value as an expression of this type would have it."""
    if kind.startswith("list["):
        item_kind = kind.removeprefix("list[").removesuffix("]")
        return tuple(_typed(engine, item, item_kind) for item in value)
    if kind == "number":
        return Fraction(str(value)) if type(value) is float else value // 1
    if kind == "bool":
        return bool(known(value, (True, False), "truth value"))
    if value is None:
        return None
    ids = ids_of(engine, kind)
    return str(value) if ids is None else known(value, ids, kind.lower())
