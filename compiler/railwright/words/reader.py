"""What a rule's names stand for while it is read, and the types and units of its formulas."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from railwright_runtime.contract.bundle import Bundle
from railwright_runtime.contract.rules import BundleRules, Expression, Tree, Variable
from railwright_runtime.contract.trees import operands

from .declarations import function_types
from .definitions import Definitions, Given, given
from .lexicon.functions import FACTS, FUNCTIONS, MONEY, NOUNS, PERCENT
from .lexicon.values import VALUES
from .names import Names, item_type
from .translation import Words

_CONDITIONS = ("and", "or", "not", "in", "any", "all", "==", "!=", "<", "<=", ">", ">=")
_KEEP_TYPE = ("unique", "join", "list", "index", "reversed", "slice")
_KEEP_UNIT = ("+", "-", "*", "/", "//", "%", "abs", "min", "max", "sum", "list")


class Local(NamedTuple):
    type: str
    noun: str  # in English
    number: int = 0  # tells it from others of its type, where the nouns have run out
    unit: str | None = None
    phrase: str = ""  # translated words that stand in for the noun, such as what a flow was called with


@dataclass(frozen=True)
class Reader:
    names: Names
    definitions: Definitions
    locals: Mapping[str, Local] = field(default_factory=dict)
    known: Given = field(default_factory=dict)
    card: str | None = None  # the card whose rule is being read, which is called "this card"

    @property
    def say(self) -> Words:
        return self.names.say

    @property
    def bundle(self) -> Bundle:
        return self.names.bundle

    @property
    def rules(self) -> BundleRules:
        return self.names.bundle["rules"]

    def simplify(self, tree: Tree) -> Tree:
        return self.definitions.simplify(tree, self.known)

    def tree(self, expression: Expression | None, absent: Tree = None) -> Tree:
        return self.simplify(expression["tree"]) if expression else absent

    def knowing(self, *pairs: tuple[Tree, Tree]) -> "Reader":
        return replace(self, known={**self.known, **given(*pairs)})

    def with_facts(self, facts: Mapping[str, str], prefix: str = "") -> "Reader":
        """With the names that an event, a verb or a value gives."""
        reader = self
        for name, kind in facts.items():
            if name in FACTS:
                reader = reader.calling(prefix + name, Local(kind, FACTS[name].text, unit=FACTS[name].unit))
            else:
                reader = reader.having(prefix + name, kind)
        # What a carrier fixes, such as the phase that has just started, stays known.
        return replace(reader, known=self.known)

    def having(self, name: str, kind: str, *, in_loop: bool = False) -> "Reader":
        """With a name of the designer's own. It is called by its type, since the name means nothing to a player."""
        nouns = NOUNS.get(kind, NOUNS[""])
        taken = [local.noun for other, local in self.locals.items() if other != name]
        free = [noun for noun in (nouns[::-1] if in_loop else nouns) if noun not in taken]
        if free:
            return self.calling(name, Local(kind, free[0]))
        return self.calling(name, Local(kind, nouns[1], number=taken.count(nouns[1]) + 1))

    def calling(self, name: str, local: Local) -> "Reader":
        known = {part: value for part, value in self.known.items() if part != repr(["local", name])}
        return replace(self, locals={**self.locals, name: local}, known=known)

    def inside(self, loop: list[Tree]) -> "Reader":
        """The reader for the body of a `for` or a `sort`."""
        kind = self.type_of(loop[2]) or self.names.type_of_ids(operands(loop[2]))
        return self.having(str(loop[1]), item_type(kind), in_loop=True)

    def variable(self, name: str) -> Variable:
        return next(variable for variable in self.rules["vars"] if variable["id"] == name)

    def type_of(self, tree: Tree) -> str:
        """The type of a tree, or of its items if it is a list. It is empty for an id, which could be of several."""
        if not isinstance(tree, list):
            return {bool: "bool", int: "number"}.get(type(tree), "")
        kind = tree[0]
        if kind in ("local", "call", "value", "var"):
            return item_type(self._declared_type(kind, tree[1]))
        if kind == "for":
            return self.inside(tree).type_of(tree[4])
        if kind == "sort":
            return self.type_of(tree[2])
        if kind == "if" or kind in _KEEP_TYPE:
            parts = {"if": tree[2:], "index": tree[1:2], "slice": tree[1:2]}.get(kind, tree[1:])
            return next(filter(None, map(self.type_of, parts)), "")
        return "bool" if kind in _CONDITIONS else "number"

    def _declared_type(self, kind: str, name: str) -> str:
        if kind == "local":
            return self.locals[name].type if name in self.locals else ""
        if kind == "call":
            return function_types(name)[1]
        return self.definitions.values[name]["type"] if kind == "value" else self.variable(name)["type"]

    def unit_of(self, tree: Tree) -> str | None:
        """Whether a formula is known to be money, a percentage or the like."""
        match tree:
            case ["local", name] if name in self.locals:
                return self.locals[name].unit
            case ["call", name, *_] if name in FUNCTIONS:
                return FUNCTIONS[name].unit
            case ["value", name, *_] if name in VALUES:
                # Rows and cells are told in words around a formula, and not on each figure in it.
                return VALUES[name].unit if VALUES[name].unit in (MONEY, PERCENT) else None
            case ["value", name, *_] if name in self.definitions.own_amounts:
                return MONEY
            case ["if", _, *parts] | ["for", _, _, _, *parts]:
                return next(filter(None, map(self.unit_of, parts)), None)
            case [kind, *parts] if kind in _KEEP_UNIT:
                return next(filter(None, map(self.unit_of, parts)), None)
        return None
