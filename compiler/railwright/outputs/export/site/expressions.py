"""Translates expression trees about a route into Ruby. Whatever it does not know is `Untranslatable`."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from railwright_runtime.contract.bundle import Face
from railwright_runtime.contract.rules import Tree
from railwright_runtime.contract.trees import conjuncts

from .draft import Draft
from .ruby import BREAK, inline

_ARITHMETIC = ("+", "-", "*", "%")
_COMPARISONS = ("<", "<=", ">", ">=")
_SUMMARIES = {
    "count": ("{}.size", "number"),
    "sum": ("{}.sum", "number"),
    "min": ("({}.min || 0)", "number"),
    "max": ("({}.max || 0)", "number"),
    "any": ("{}.any?", "bool"),
    "all": ("{}.all?", "bool"),
    "abs": ("{}.abs", "number"),
}
_LONGEST = 4000  # characters of one expression, since a value is written out wherever it is asked for


class Untranslatable(Exception):
    pass


class Code(NamedTuple):
    """A stop is the site's own object. A company, a train, a phase or a hex is its id there."""

    text: str
    kind: str  # such as `number`, `stop` or `list of stop`
    is_whole: bool = True  # whether it can be an operand without brackets

    @property
    def operand(self) -> str:
        return self.text if self.is_whole else f"({self.text})"


Scope = Mapping[str, Code]  # what each local name stands for

COMPANY = Code("route.corporation.id", "company")
TRAIN = Code("route.train.name", "train")
ROUTE = Code("route", "route")
STOP = Code("stop", "stop")
PRINTED_VALUE = "{}.route_revenue(route.phase, route.train)"


class Translator:
    """The Ruby reads `route`, and for what is about a whole route, `stops`: those that it is paid for."""

    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self._rules = draft.ledger.rules
        bundle = draft.bundle
        self._hexes = {place["id"]: place for place in bundle["map"]["hexes"]}
        self._faces: list[Face] = [*bundle["tiles"], *(place["face"] for place in self._hexes.values())]
        self._homes = {company["id"]: company["home"] for company in bundle["companies"]}
        self.pays_all_stops = not any("pays" in train for train in bundle["trains"])
        # There a stop's revenue has the train's multiplier in it already.
        self.has_multipliers = any("multipliers" in train for train in bundle["trains"])
        # The Ruby for `stop_value`, with a place for the stop, once it is known to be right.
        self.stop_value: str | None = None
        self._depth = 0
        self._forms: dict[str, Callable[[list[Any], Scope], Code]] = {
            **dict.fromkeys((*_ARITHMETIC, *_COMPARISONS, "//"), self._numbers),
            **dict.fromkeys(_SUMMARIES, self._summary),
            **dict.fromkeys(("==", "!="), self._equality),
            **dict.fromkeys(("and", "or", "not", "if"), self._logic),
            "in": self._membership,
            "list": self._list,
            "index": self._end_of_route,
            "for": self._comprehension,
            "call": self._call,
            "value": self._value,
        }

    def translate(self, tree: Tree, scope: Scope, kind: str | None = None) -> Code:
        """`kind` says what a bare id is the id of."""
        match tree:
            case bool():
                return Code(inline(tree), "bool")
            case int():
                return Code(str(tree), "number", tree >= 0)
            case str() if kind:
                return Code(inline(self._site_id(tree, kind)), kind)
            case ["local", name] if name in scope:
                return scope[name]
            case [form, *_] if form in self._forms:
                code = self._forms[form](tree, scope)
                if len(code.text) <= _LONGEST:
                    return code
        raise Untranslatable

    def _of_kind(self, kind: str, tree: Tree, scope: Scope) -> Code:
        code = self.translate(tree, scope, kind)
        if code.kind != kind:
            raise Untranslatable
        return code

    def _site_id(self, ours: str, kind: str) -> str:
        names = self._draft.names
        ids = {"company": names.companies, "train": names.trains, "phase": names.phases}
        if kind == "hex":
            return ours
        if ours not in ids.get(kind, ()):
            raise Untranslatable
        return ids[kind][ours]

    def _numbers(self, tree: list[Any], scope: Scope) -> Code:
        operator = tree[0]
        left, right = (self._of_kind("number", each, scope).operand for each in tree[1:])
        if operator in ("//", "%") and not (isinstance(tree[2], int) and tree[2] > 0):
            raise Untranslatable
        if operator == "//":
            # In a browser, the site's Ruby divides whole numbers as JavaScript does.
            return Code(f"({left} / {right}).floor", "number")
        return Code(f"{left} {operator}{BREAK}{right}", "bool" if operator in _COMPARISONS else "number", False)

    def _summary(self, tree: list[Any], scope: Scope) -> Code:
        if tree == ["count", ["call", "players"]]:
            return Code("players.size", "number")
        form, kind = _SUMMARIES[tree[0]]
        return Code(form.format(self.translate(tree[1], scope).operand), kind)

    def _equality(self, tree: list[Any], scope: Scope) -> Code:
        operator, left, right = tree
        if isinstance(left, str) or _is_call(left, "Card.owner"):
            left, right = right, left
        match left, right:
            case ["call", "Stop.kind", stop], str(kind):
                test = f"{self._of_kind('stop', stop, scope).text}.{kind}?"
            case _, ["call", "Card.owner", str(card)] if self.translate(left, scope) == COMPANY:
                sym = inline(self._draft.names.cards[card])
                test = f"companies.any? {{ |card|{BREAK}card.sym == {sym} &&{BREAK}card.owner == route.corporation }}"
            case _:
                first = self.translate(left, scope)
                second = self._of_kind(first.kind, right, scope)
                return Code(f"{first.operand} {operator}{BREAK}{second.operand}", "bool", False)
        return Code(test if operator == "==" else f"!{test}", "bool")

    def _logic(self, tree: list[Any], scope: Scope) -> Code:
        match tree:
            case ["or", ["in", tag, ["call", "Stop.tags", first]], ["in", same, ["call", "Stop.tags", last]]] if (
                tag == same and self._is_only_at_ends(tag) and _ends_of(["list", first, last])
            ):
                test = ["in", tag, ["call", "Stop.tags", ["local", "end"]]]
                return self.translate(["any", ["for", "end", first[1], True, test]], scope)
            case ["not", operand]:
                return Code(f"!{self._of_kind('bool', operand, scope).operand}", "bool")
            case ["if", test, then, otherwise]:
                holds = self._of_kind("bool", test, scope)
                first = self.translate(then, scope)
                second = self._of_kind(first.kind, otherwise, scope)
                return Code(f"{holds.operand} ?{BREAK}{first.operand} :{BREAK}{second.operand}", first.kind, False)
        operands, operator = (_without_held(conjuncts(tree)), "&&") if tree[0] == "and" else (tree[1:], "||")
        parts = [self._of_kind("bool", operand, scope) for operand in operands]
        return (
            parts[0] if len(parts) == 1 else Code(f" {operator}{BREAK}".join(p.operand for p in parts), "bool", False)
        )

    def _membership(self, tree: list[Any], scope: Scope) -> Code:
        match tree:
            case ["in", str(tag), ["call", "Stop.tags", stop]]:
                return self._has_tag(self._of_kind("stop", stop, scope).text, tag)
            case ["in", company, ["call", "Stop.tokens", stop]] if self.translate(company, scope) == COMPANY:
                city = self._of_kind("stop", stop, scope).text
                return Code(f"{city}.city? &&{BREAK}{city}.tokened_by?(route.corporation)", "bool", False)
            case ["in", ["call", "Stop.kind", _] as kind, ["list", first, *others]]:
                either: Tree = ["==", kind, first]
                for other in others:
                    either = ["or", either, ["==", kind, other]]
                return self.translate(either, scope)
            case ["in", item, ["list", *ids]] if all(isinstance(each, str) for each in ids):
                code = self.translate(item, scope)
                return Code(f"{inline([self._site_id(each, code.kind) for each in ids])}.include?({code.text})", "bool")
        raise Untranslatable

    def _has_tag(self, stop: str, tag: str) -> Code:
        """The site has no tags. A group may stand for one, or else the hexes, if no tile can change what has it."""
        stops = [each for face in self._faces for each in face["stops"]]
        on_hexes = [key for key, place in self._hexes.items() if tag in place["tags"]]
        is_fixed = not any(self._hexes[key]["face"]["upgrades"] for key in on_hexes)
        groups = [group for each in stops if tag in each["tags"] for group in each["groups"] if group.isalnum()]
        for group in groups:
            if is_fixed and all((group in each["groups"]) == (tag in each["tags"]) for each in stops):
                return Code(f"{stop}.groups.include?({inline(group)})", "bool")
        on_tagged_hexes = [each for key in on_hexes for each in self._hexes[key]["face"]["stops"]]
        if any(tag in each["tags"] and not any(each is other for other in on_tagged_hexes) for each in stops):
            raise Untranslatable
        return Code(f"{inline(on_hexes)}.include?({stop}.hex.id)", "bool")

    def _is_only_at_ends(self, tag: object) -> bool:
        """Whether only off-board areas have this tag. A test of it at both ends is then a test of all the stops."""
        if any(tag in place["tags"] and place["face"]["upgrades"] for place in self._hexes.values()):
            return False
        return all(each["kind"] == "offboard" for face in self._faces for each in face["stops"] if tag in each["tags"])

    def _list(self, tree: list[Any], scope: Scope) -> Code:
        items = [self.translate(item, scope) for item in tree[1:]]
        if not items:
            raise Untranslatable
        return Code(f"[{f',{BREAK}'.join(item.text for item in items)}]", f"list of {items[0].kind}")

    def _end_of_route(self, tree: list[Any], scope: Scope) -> Code:
        _, stops, index, _ = tree
        if index not in (0, -1) or not _is_call(stops, "Route.stops"):
            raise Untranslatable
        return Code(f"{self.translate(stops, scope).text}.{'first' if index == 0 else 'last'}", "stop")

    def _comprehension(self, tree: list[Any], scope: Scope) -> Code:
        _, name, source, test, result = tree
        match test:
            case ["in", tag, ["call", "Stop.tags", ["local", tested]]] if tested == name and self._is_only_at_ends(tag):
                source = _ends_of(source) or source
        items = self.translate(source, scope)
        kind = items.kind.removeprefix("list of ")
        self._depth += 1
        try:
            item = Code(f"item{self._depth}" if self._depth > 1 else "item", kind)
            inner = {**scope, name: item}
            holds = self._of_kind("bool", test, inner)
            made = self.translate(result, inner)
        finally:
            self._depth -= 1
        text = items.operand
        if test is not True:
            text += f".select {{ |{item.text}|{BREAK}{holds.text} }}"
        if made != item:
            text += f".map {{ |{item.text}|{BREAK}{made.text} }}"
        return Code(text, f"list of {made.kind}")

    def _call(self, tree: list[Any], scope: Scope) -> Code:
        match tree[1:]:
            case ["game.phase"]:
                return Code("route.phase.name", "phase")
            case ["Phase.number", str(phase)]:
                return Code(str(list(self._draft.names.phases).index(phase)), "number")
            case ["Phase.number", phase]:
                order = inline(list(self._draft.names.phases.values()))
                return Code(f"{order}.index({self._of_kind('phase', phase, scope).text})", "number")
            case ["Company.home", str(company)] if home := self._homes[company]:
                return Code(inline(home["hex"]), "hex")
            case ["Stop.hex", stop]:
                return Code(f"{self._of_kind('stop', stop, scope).text}.hex.id", "hex")
            case ["Stop.printed_value", stop, train] if self._is_the_train(train, scope) and not self.has_multipliers:
                return Code(PRINTED_VALUE.format(self._of_kind("stop", stop, scope).text), "number")
            case [function, route, *args] if function.startswith("Route.") and self.translate(route, scope) == ROUTE:
                return self._of_route(function, args, scope)
        raise Untranslatable

    def _of_route(self, function: str, args: list[Tree], scope: Scope) -> Code:
        if function == "Route.train":
            return TRAIN
        if function == "Route.paid" or (function == "Route.stops" and self.pays_all_stops):
            return Code("stops", "list of stop")
        if function == "Route.serves":
            place = self._of_kind("hex", args[0], scope).text
            return Code(f"stops.any? {{ |paid|{BREAK}paid.hex.id == {place} }}", "bool")
        raise Untranslatable

    def _is_the_train(self, tree: Tree, scope: Scope) -> bool:
        return self.translate(tree, scope) == TRAIN

    def _value(self, tree: list[Any], scope: Scope) -> Code:
        """A value that nothing modifies is written out where it is asked for."""
        _, name, *args = tree
        if name == "stop_value":
            company, stop, train = args
            if not self.stop_value or self.translate(company, scope) != COMPANY or not self._is_the_train(train, scope):
                raise Untranslatable
            return Code(self.stop_value.format(self._of_kind("stop", stop, scope).text), "number")
        value = self._rules.values.get(f"values.{name}")
        if value is None or any(modifier["value"] == name for modifier in self._rules.modifiers.values()):
            raise Untranslatable
        inner = {
            argument["name"]: self.translate(given, scope, argument["type"].lower())
            for argument, given in zip(value["args"], args, strict=True)
        }
        return self.translate(value["base"]["tree"], inner)


def _is_call(tree: Tree, function: str) -> bool:
    return isinstance(tree, list) and tree[:2] == ["call", function]


def _ends_of(tree: Tree) -> Tree:
    """The stops of a route, if the tree is a list of its first and its last."""
    match tree:
        case ["list", ["index", stops, 0, None], ["index", same, -1, None]] if stops == same:
            return ["call", "Route.stops", stops[2]] if _is_call(stops, "Route.stops") else None
    return None


def _without_held(conditions: list[Tree]) -> list[Tree]:
    """A card that the company owns is held, so the compiler's own test of that can go."""
    implied = []
    for condition in conditions:
        match condition:
            case ["==", ["call", "Card.owner", card], _] | ["==", _, ["call", "Card.owner", card]]:
                implied.append(["call", "Card.held", card])
    return [condition for condition in conditions if condition not in implied]
