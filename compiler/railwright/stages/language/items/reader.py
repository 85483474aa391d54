"""What all kinds of item share: finding an item's kind, its `if`, its words, and the names that it binds."""

from collections.abc import Callable, Collection, Mapping
from typing import NamedTuple

from railwright.diagnostics import choices, listing
from railwright.stages.language import codes
from railwright.stages.language.context import Context
from railwright.stages.language.expressions import cost, expression, read, source
from railwright.stages.language.scope import Json, Path, Scope, Typed
from railwright.stages.language.texts import with_topic, wording
from railwright.stages.language.types import NONE, item_of, noun
from railwright_runtime.contract.rules import Expression, IfItem, Item, ItemBase

AMOUNT_DEFAULTS = {"min": "0", "max": "0", "step": "1"}

_ON_ANY_ITEM = ("id", "if", "text", "topic", "assumed", "before", "after")


class ItemKind(NamedTuple):
    lower: Callable[["ItemReader", Json, Path], Item | None]  # gives None after a mistake
    other_keys: tuple[str, ...] | None = ()  # the keys that may go with it; None if `lower` checks them
    needs: str | None = None


def item_base(args: dict[str, Expression], *others: Expression) -> ItemBase:
    """The fields that every item has. `others` are its expressions outside `args`, which count toward its cost."""
    return {"id": None, "text": None, "assumed": None, "args": args, "cost": cost(*args.values(), *others)}


def if_item(test: Expression, then: list[Item], otherwise: list[Item]) -> IfItem:
    return {"op": "if", **item_base({"test": test}), "do": then, "else": otherwise}


class ItemReader:
    """Reads one list of items. A name that an item binds is in reach for the items after it."""

    def __init__(self, context: Context, scope: Scope, flow: str | None, kinds: Mapping[str, ItemKind]) -> None:
        self.context = context
        self.scope = scope
        self.flow = flow
        self.is_nested = False
        self._kinds = kinds

    def nested(self) -> "ItemReader":
        """A reader for a list inside this one. The names that it binds end with that list."""
        inner = ItemReader(self.context, self.scope, self.flow, self._kinds)
        inner.is_nested = True
        return inner

    def items(self, spec: Json, key: str, path: Path) -> list[Item]:
        found = [self._item(each, (*path, key, index)) for index, each in enumerate(spec.get(key, ()))]
        return [item for item in found if item is not None]

    def _item(self, spec: Json, path: Path) -> Item | None:
        name = self._kind_of(spec, path)
        if name is None:
            return None
        kind = self._kinds[name]
        self.context.need(kind.needs)
        if kind.other_keys is not None:
            self.check_keys(spec, path, name, kind.other_keys, f"`{name}`")
        scope_before = self.scope
        test = None
        if "if" in spec and name != "then":
            test = self.expression(spec, "if", path, "bool")
        item = kind.lower(self, spec, path)
        if item is None:
            return None
        if test:
            item = if_item(test, [item], [])
            self.scope = scope_before  # an item that may be skipped binds nothing
        words = wording(self.context, spec, path, scope_before)
        item["id"] = spec.get("id")
        item["text"] = words["text"]
        item["assumed"] = words["assumed"]
        return with_topic(item, spec)

    def _kind_of(self, spec: Json, path: Path) -> str | None:
        names = [key for key in spec if key in self._kinds]
        if len(names) == 1:
            return names[0]
        message = "This item does nothing."
        if names:
            message = f"This item is both {listing(f'`{name}`' for name in names)}."
        hint = "Give each item, after its own dash, one thing to do, such as `step`, `pay` or `then`."
        self.malformed(path, message, hint)
        return None

    def check_keys(self, spec: Json, path: Path, name: str, allowed: Collection[str], what: str) -> None:
        for key in spec:
            if key != name and key not in allowed and key not in _ON_ANY_ITEM:
                hint = choices(key, allowed) or "Take it out."
                self.malformed((*path, key), f"`{key}` does not go with {what}.", hint)

    def has_keys(self, spec: Json, path: Path, name: str, *keys: str) -> bool:
        """Whether the item has all of these keys; if not, reports it."""
        missing = listing(f"`{key}`" for key in keys if key not in spec)
        if missing:
            self.malformed(path, f"`{name}` needs {missing}.", f"Add {missing}.")
        return not missing

    def expression(self, spec: Json, key: str, path: Path, wanted: str | None = None) -> Expression:
        """The expression under a key. If no type is wanted, its type is NONE only after a mistake."""
        found = read(self.context, spec[key], (*path, key), self.scope, wanted)
        if found is None:
            found = Typed(None, wanted or NONE)
        elif wanted is None and found.type == NONE:
            message = "This is always None, so it is of no kind."
            self.wrong_type((*path, key), message, "Name a number, a thing or a list here.")
        return expression(found.tree, found.type, source(spec[key]))

    def list_expression(self, spec: Json, key: str, path: Path) -> tuple[Expression, str]:
        """An expression that must be a list, and the type of its items."""
        items = self.expression(spec, key, path)
        item_type = item_of(items["type"]) or NONE
        if items["type"] != NONE and item_type == NONE:
            message = f"This is {noun(items['type'])}, but a list with something in it is needed."
            self.wrong_type((*path, key), message, "Name a list, such as players.")
        return items, item_type

    def amounts(self, spec: Json, path: Path) -> dict[str, Expression]:
        """The bounds of a number that a move picks."""
        bounds = AMOUNT_DEFAULTS | spec
        return {key: self.expression(bounds, key, path, "number") for key in AMOUNT_DEFAULTS}

    def options(self, spec: Json, path: Path, refused_at: Path) -> tuple[Expression, str]:
        """The list under `from` that a move picks from, and the type of its items."""
        options, item_type = self.list_expression(spec, "from", path)
        if item_type == "Route":
            self.malformed(refused_at, "A move cannot name a route.", "Choose among their trains or hexes.")
        return options, item_type

    def bind(self, name: str, kind: str, path: Path) -> None:
        if self.context.new_name(name, path):
            self.scope = self.scope.having({name: kind})
        if kind == NONE:
            # Its expression had a mistake, so each use of the name would only repeat that.
            self.context.report.lost.add(name)
            self.scope = self.scope.without(name)

    def only_in_actions(self, path: Path, what: str) -> None:
        if self.scope.within != "action":
            self.malformed(path, f"Only an action can be refused, so {what} cannot stand here.", "Use `if` instead.")

    def malformed(self, path: Path, message: str, hint: str) -> None:
        if self.context.report.sound(*path):
            self.context.report.error(codes.MALFORMED, path, message, hint, key=True, also=self.scope.notes)

    def wrong_type(self, path: Path, message: str, hint: str) -> None:
        self.context.report.error(codes.WRONG_TYPE, path, message, hint, also=self.scope.notes)
