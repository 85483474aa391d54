"""Works out the expressions and values that are the same in every position."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any

from railwright_runtime.contract.rules import Expression, Modifier, Tree, Value
from railwright_runtime.contract.trees import operands
from railwright_runtime.inspection import Folded, fold

MOST_PARTS = 50_000  # evaluated for one question; past this the answer is unknown, so that `check` stays quick

_COUNT_OF_PLAYERS = ["count", ["call", "players"]]
_DEPENDS_ON_PLAY = ("call", "var", "for", "sort")

Names = Mapping[str, Any]


class Constants:
    """Each answer is None if it depends on play. Modifiers that are not given are taken not to apply."""

    def __init__(self, values: Sequence[Value], modifiers: Sequence[Modifier], players: int | None = None) -> None:
        self.values = {value["id"]: value for value in values}
        self.modifiers = modifiers
        self.players = players
        self._parts_left = 0

    def for_players(self, count: int) -> "Constants":
        return Constants(list(self.values.values()), self.modifiers, count)

    def of_tree(self, tree: Tree, names: Names | None = None) -> Any:
        self._parts_left = MOST_PARTS
        known = self._tree(tree, names or {})
        return known.value if known else None

    def of(self, expression: Expression | None, names: Names | None = None) -> Any:
        return self.of_tree(expression["tree"], names) if expression else None

    def value(self, name: str, names: Names | None = None) -> Any:
        self._parts_left = MOST_PARTS
        known = self._value(name, names or {})
        return known.value if known else None

    def _tree(self, tree: Tree, names: Names) -> Folded | None:
        self._parts_left -= 1
        if not isinstance(tree, list):
            return Folded(tree)
        if tree == _COUNT_OF_PLAYERS and self.players:
            return Folded(self.players)
        kind = tree[0]
        if kind in _DEPENDS_ON_PLAY or self._parts_left < 0:
            return None
        if kind == "local":
            return Folded(names[tree[1]]) if tree[1] in names else None
        parts = [self._tree(operand, names) for operand in operands(tree)]
        if kind == "value":
            declared = self.values[tree[1]]["args"] if tree[1] in self.values else []
            arguments = {argument["name"]: part.value for argument, part in zip(declared, parts, strict=False) if part}
            return self._value(tree[1], arguments)
        return _combined(kind, parts)

    def _value(self, name: str, names: Names) -> Folded | None:
        if name not in self.values:
            return None
        self._parts_left -= len(self.modifiers)
        total = self._tree(self.values[name]["base"]["tree"], names)
        for modifier in self.modifiers:
            if modifier["value"] != name:
                continue
            applies = self._tree(modifier["if"]["tree"], names) if modifier["if"] else Folded(True)
            if applies is None:
                total = None
            elif applies.value:
                total = _modified(modifier["stage"], total, self._tree(modifier["amount"]["tree"], names))
        return total


def _combined(kind: str, parts: list[Folded | None]) -> Folded | None:
    """Some results are known although an operand is not."""
    if kind == "if":
        test, then, otherwise = parts
        if test is None:
            return None
        return then if test.value else otherwise
    if kind == "and" and Folded(False) in parts:
        return Folded(False)
    if kind == "or" and Folded(True) in parts:
        return Folded(True)
    if kind == "*" and Folded(0) in parts:
        return Folded(0)
    known = [part.value for part in parts if part]
    return fold([kind, *map(_literal, known)]) if len(known) == len(parts) else None


def _modified(stage: str, total: Folded | None, amount: Folded | None) -> Folded | None:
    if stage in ("set", "final"):
        return amount
    if stage == "mul":
        return _combined("*", [total, amount])
    if stage == "add":
        is_list = amount is not None and isinstance(amount.value, tuple)
        return _combined("join" if is_list else "+", [total, amount])
    return _combined("max" if stage == "at_least" else "min", [_combined("list", [total, amount])])


def _literal(value: Any) -> Tree:
    if isinstance(value, Fraction):
        return ["/", value.numerator, value.denominator]
    if isinstance(value, tuple):
        return ["list", *map(_literal, value)]
    literal: Tree = value
    return literal
