"""Works formulas out as far as a title allows, before they are put in words."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import cached_property
from typing import Any, NamedTuple

from railwright.model.walk import all_items, walk_items
from railwright_runtime.contract.bundle import Bundle
from railwright_runtime.contract.rules import Action, Expression, Modifier, Tree
from railwright_runtime.contract.trees import size, walk_tree
from railwright_runtime.inspection import fold

from .lexicon.functions import MONEY
from .lexicon.values import VALUES
from .shapes import Number, fits, kind_of, number_in

# Parts of a tree, by their `repr`, and what stands in for each.
Given = Mapping[str, Tree]

PLAYER_COUNT: Tree = ["count", ["call", "players"]]
PHASE: Tree = ["call", "game.phase"]

_LARGEST_INLINED = 80  # parts of a title's own value that is written out where it is asked
_LONGEST_INLINED_FLOW = 30  # items
_MOST_FOLDED = 20  # modifiers that are worked into one formula
_PIECES = {"Card": "cards", "Train": "trains", "Phase": "phases"}
_PRINTED = (
    "Card.price",
    "Card.income",
    "Train.price",
    "Phase.train_limit",
    "Phase.operating_rounds",
)


class Definition(NamedTuple):
    """A value as the whole game has it. What a card, a company, a train or a phase changes is told with that."""

    formula: Tree  # the base, with the modifiers that always apply
    included: list[Modifier]  # those modifiers
    exceptions: list[Modifier]  # the others that can apply, in their order


class Table(NamedTuple):
    """A formula's results for each value of the one thing that it depends on."""

    over: str  # players, phase, shares or train
    rows: list[tuple[Any, Tree]]
    part: Tree  # that thing in the formula


def given(*pairs: tuple[Tree, Tree]) -> dict[str, Tree]:
    return {repr(part): value for part, value in pairs}


def as_tree(value: Any) -> Tree:
    """The tree of an exact value."""
    if isinstance(value, tuple | list):
        return ["list", *map(as_tree, value)]
    if isinstance(value, Fraction):
        return value.numerator if value.denominator == 1 else ["/", value.numerator, value.denominator]
    literal: Tree = value
    return literal


def is_constant(tree: Tree) -> bool:
    if isinstance(tree, list) and tree[0] == "list":
        return all(map(is_constant, tree[1:]))
    return not isinstance(tree, list) or number_in(tree) is not None


def has_loop(tree: Tree) -> bool:
    return any(kind_of(part) in ("for", "sort") for part in walk_tree(tree))


def applied(modifier: Modifier, total: Tree, amount: Tree) -> Tree:
    """The formula of a value after one more modifier."""
    match modifier["stage"]:
        case "add":
            return ["join" if modifier["amount"]["type"].startswith("list") else "+", total, amount]
        case "mul":
            return ["*", total, amount]
        case "at_least":
            return ["max", ["list", total, amount]]
        case "at_most":
            return ["min", ["list", total, amount]]
    return amount


def _bounds_of_prices(actions: list[Action]) -> Iterator[Tree]:
    """The least and the most of each amount that an action lets its user choose, and then pays."""
    for action in actions:
        paid = [item["args"]["amount"]["tree"] for item in walk_items(action["do"]) if item["op"] == "pay"]
        for argument in action["args"]:
            if "from" not in argument and ["local", argument["name"]] in paid:
                yield from (argument["min"]["tree"], argument["max"]["tree"])


class Definitions:
    """The values of one bundle, and what can be known about its formulas without playing."""

    def __init__(self, bundle: Bundle) -> None:
        self.bundle = bundle
        self.values = {value["id"]: value for value in bundle["rules"]["values"]}
        self.modifiers: dict[str, list[Modifier]] = {name: [] for name in self.values}
        for modifier in bundle["rules"]["modifiers"]:
            self.modifiers[modifier["value"]].append(modifier)
        self._definitions: dict[str, Definition] = {}
        self._lengths: dict[str, int] = {}
        self._inlined: dict[str, list[Tree]] = {}

    @cached_property
    def zones(self) -> set[str]:
        return {zone for row in self.bundle["market"]["rows"] for cell in row if cell for zone in cell["zones"]}

    @cached_property
    def own_amounts(self) -> set[str]:
        """The title's own values that are money, since they are paid or are added to money."""
        rules = self.bundle["rules"]
        waiting = [item["args"]["amount"]["tree"] for item in all_items(rules) if item["op"] == "pay"]
        waiting += _bounds_of_prices(rules["actions"])
        for name, core in VALUES.items():
            if core.unit == MONEY and name in self.values:
                waiting.append(self.values[name]["base"]["tree"])
                waiting += [each["amount"]["tree"] for each in self.modifiers[name] if each["stage"] != "mul"]
        found = set()
        while waiting:
            match waiting.pop():
                case ["value", name, *_]:
                    found.add(name)
                case (
                    ["+" | "-" | "sum" | "min" | "max" | "list", *parts] | ["if", _, *parts] | ["for", _, _, _, *parts]
                ):
                    waiting += parts
        return found - VALUES.keys()

    @cached_property
    def _set_variables(self) -> dict[str, list[Tree]]:
        """For each variable that a rule sets, whose it sets."""
        found: dict[str, list[Tree]] = {}
        for item in all_items(self.bundle["rules"]):
            if item["op"] == "set":
                for change in item["changes"]:
                    found.setdefault(change["var"], []).append(change["owner"]["tree"])
        return found

    def variables_of(self, owner: str) -> list[str]:
        """The variables that a rule sets for this very card or company."""
        return [name for name, owners in self._set_variables.items() if owner in owners]

    def _fixed_thing(self, name: str, owner: Tree) -> str | None:
        """The company, hex or the like in a variable of one piece, if no rule can change it."""
        owners = self._set_variables.get(name, [])
        if not isinstance(owner, str) or any(each == owner or isinstance(each, list) for each in owners):
            return None
        variable = next(each for each in self.bundle["rules"]["vars"] if each["id"] == name)
        first = next((each["init"]["tree"] for each in variable["inits"] if each["entity"] == owner), None)
        return first if isinstance(first, str) else None

    def is_long(self, flow: str) -> bool:
        """Whether a flow, with all that it calls, is told once under its name and not wherever it is called."""
        return self._length(flow) > _LONGEST_INLINED_FLOW

    def _length(self, name: str) -> int:
        if name not in self._lengths:
            flow = next(flow for flow in self.bundle["rules"]["flows"] if flow["id"] == name)
            items = [] if flow["round"] or flow["text"] else list(walk_items(flow["do"]))
            self._lengths[name] = len(items) + sum(self._length(item["flow"]) for item in items if item["op"] == "call")
        return self._lengths[name]

    def test(self, expression: Expression | None, known: Given | None = None) -> Tree:
        """A rule's `if`, simplified. A rule without one always applies."""
        return self.simplify(expression["tree"], known) if expression else True

    def definition(self, name: str) -> Definition:
        if name not in self._definitions:
            self._definitions[name] = self._define(name)
        return self._definitions[name]

    def _define(self, name: str) -> Definition:
        formula = self.simplify(self.values[name]["base"]["tree"])
        included: list[Modifier] = []
        exceptions: list[Modifier] = []
        for modifier in self.modifiers[name]:
            test = self.test(modifier["if"])
            if test is False or modifier["carrier"]:
                continue
            replaces = modifier["stage"] in ("set", "final")
            changed = self.simplify(applied(modifier, formula, modifier["amount"]["tree"]))
            if test is True and replaces:
                formula, included, exceptions = changed, [modifier], []
            elif test is True and not exceptions and _reads_well(modifier, changed) and len(included) < _MOST_FOLDED:
                formula = changed
                included.append(modifier)
            else:
                exceptions.append(modifier)
        return Definition(formula, included, exceptions)

    def is_standard(self, name: str) -> bool:
        """Whether a core value has its standard formula, and no modifier at all."""
        return not self.modifiers[name] and fits(VALUES[name].ways[0].shape, self.definition(name).formula)

    def whole_formula(self, name: str, to_inline: bool = False) -> Tree:
        """A value with its exceptions as cases. It is only asked by name if that would be too long to read.

        Where it stands in for the value, it has what the phases change, and lacks what a designer's text tells apart.
        """
        definition = self.definition(name)
        cases = definition.exceptions
        if to_inline:
            cases = [each for each in cases if name in VALUES or not each["text"]]
            cases += filter(_is_of_phase, self.modifiers[name])
        formula = definition.formula
        for modifier in self.modifiers[name]:
            if modifier in cases:
                changed = applied(modifier, formula, modifier["amount"]["tree"])
                formula = self.simplify(["if", self.test(modifier["if"]), changed, formula])
            if size(formula) > _LARGEST_INLINED:
                return ["value", name, *(["local", arg["name"]] for arg in self.values[name]["args"])]
        return formula

    def is_inlined(self, name: str) -> bool:
        return bool(self._inlined_formula(name))

    def _inlined_formula(self, name: str) -> list[Tree]:
        """The formula that stands in wherever a value is asked, as a list of one, or of none if it keeps its name."""
        if name not in self._inlined:
            formula = self.whole_formula(name, to_inline=True)
            if name in VALUES:
                # A core value has sentences of its own, so only a plain figure stands in for it.
                inlined = is_constant(formula) and not any(each["carrier"] for each in self.modifiers[name])
            else:
                asks_itself = isinstance(formula, list) and formula[:2] == ["value", name]
                # A formula cannot show that the value sets some companies apart.
                is_by_company = any((each["carrier"] or "").startswith("companies.") for each in self.modifiers[name])
                is_simple = not has_loop(formula) and size(formula) <= _LARGEST_INLINED
                inlined = is_simple and not asks_itself and not is_by_company
            self._inlined[name] = [formula] if inlined else []
        return self._inlined[name]

    def simplify(self, tree: Tree, known: Given | None = None) -> Tree:
        """The tree with all that is known put in, and every part that is then constant worked out."""
        if not isinstance(tree, list):
            return tree
        kind = tree[0]
        if known and kind in ("local", "call", "var", "value", "count", "in", "==") and repr(tree) in known:
            return known[repr(tree)]
        if kind == "local":
            return tree
        if kind in ("for", "sort"):
            return self._loop(tree, known)
        if kind in ("call", "var", "value"):
            return self._named([kind, tree[1], *(self.simplify(part, known) for part in tree[2:])], known)
        return self._operation([kind, *(self.simplify(part, known) for part in tree[1:])])

    def _loop(self, tree: list[Any], known: Given | None) -> Tree:
        kind, name = tree[:2]
        variable = ["local", name]
        inside = {part: value for part, value in (known or {}).items() if repr(variable) not in part}
        items = self.simplify(tree[2], known)
        rest = [self.simplify(part, inside) for part in tree[3:]]
        if items == ["list"] or (kind == "for" and rest[0] is False):
            return ["list"]
        if kind == "for" and rest[0] is True and rest[1] == variable:
            return items
        return [kind, name, items, *rest]

    def _named(self, tree: list[Any], known: Given | None) -> Tree:
        kind, name, *args = tree
        # An argument may stand several times in the formula, so a long one could make it grow without end.
        formula = self._inlined_formula(name) if kind == "value" and size(tree) <= _LARGEST_INLINED else None
        if formula:
            names: list[Tree] = [["local", arg["name"]] for arg in self.values[name]["args"]]
            # The arguments go in first, since what is known is known of them and not of their names.
            return self.simplify(self.simplify(formula[0], given(*zip(names, args, strict=True))), known)
        if kind == "var":
            return self._fixed_thing(name, args[0]) or tree
        if kind == "call" and args and isinstance(args[0], str):
            figure = self._printed(name, args[0])
            return tree if figure is None else figure
        if name == "game.printed_bank" and self.bundle["bank"]:
            return self.bundle["bank"]
        if name == "game.on_site":
            return False
        if name == "Player.cert_limit" and known and repr(PLAYER_COUNT) in known:
            limits = {seats["count"]: seats["cert_limit"] for seats in self.bundle["players"]}
            return limits.get(int(str(known[repr(PLAYER_COUNT)]))) or tree
        return tree

    def _printed(self, function: str, piece_id: str) -> int | None:
        """A figure that a card, a train or a phase has for good."""
        if function == "Phase.number":
            return [phase["id"] for phase in self.bundle["phases"]].index(piece_id)
        if function == "Train.printed_count":
            return next((train["count"] or 0 for train in self.bundle["trains"] if train["id"] == piece_id), None)
        if function not in _PRINTED:
            return None
        kind, _, field = function.partition(".")
        parts: Mapping[str, Any] = self.bundle
        return next((int(piece[field]) for piece in parts[_PIECES[kind]] if piece["id"] == piece_id), None)

    def _operation(self, tree: list[Any]) -> Tree:
        if tree[0] in ("and", "or", "not", "if"):
            return _logic(tree)
        if tree[0] != "list" and all(map(is_constant, tree[1:])):
            folded = fold(tree)
            return as_tree(folded.value) if folded else tree
        if tree == PLAYER_COUNT and len(self.bundle["players"]) == 1:
            return self.bundle["players"][0]["count"]
        if tree[0] == "in" and isinstance(tree[1], str) and fits("C.zones", tree[2]) and tree[1] not in self.zones:
            return False
        if fits("sum(card.price for card in P.cards)", tree) and not any(c["price"] for c in self.bundle["cards"]):
            return 0
        return _arithmetic(tree)

    def figure(self, tree: Tree, known: Given | None = None) -> Number | None:
        return number_in(self.simplify(tree, known))

    def tabulate(self, tree: Tree) -> Table | None:
        """Works a formula out over the one thing that it depends on, if that has few values."""
        for over, part, options in self._dimensions(tree):
            rows = [(option, self.simplify(tree, given((part, option)))) for option in options]
            if all(is_constant(result) for _, result in rows):
                return Table(over, rows, part)
        return None

    def _dimensions(self, tree: Tree) -> Iterator[tuple[str, Tree, list[Any]]]:
        bundle = self.bundle
        most_shares = max((100 // min(company["shares"]) for company in bundle["companies"]), default=1)
        seen = set()
        for part in walk_tree(tree):
            if not isinstance(part, list) or part[0] not in ("count", "call", "local") or repr(part) in seen:
                continue
            seen.add(repr(part))
            if part == PLAYER_COUNT:
                yield "players", part, [seats["count"] for seats in bundle["players"]]
            elif part == PHASE:
                yield "phase", part, [phase["id"] for phase in bundle["phases"]]
            elif part[:2] == ["call", "Holder.shares"] and most_shares <= 10:
                yield "shares", part, list(range(most_shares + 1))
            elif part == ["local", "shares"] and most_shares <= 10:
                yield "shares", part, list(range(1, most_shares + 1))
            elif part == ["local", "train"]:
                yield "train", part, [train["id"] for train in bundle["trains"]]


def _reads_well(modifier: Modifier, formula: Tree) -> bool:
    """Whether a value is better told with this modifier worked in than with a sentence for each."""
    core = VALUES.get(modifier["value"])
    if core is None or core.printed or is_constant(formula):
        return True
    return not modifier["text"] and any(way.shape != "X" and fits(way.shape, formula) for way in core.ways)


def _is_of_phase(modifier: Modifier) -> bool:
    return (modifier["carrier"] or "").startswith("phases.")


def _logic(tree: list[Any]) -> Tree:
    match tree:
        case ["not", bool(holds)]:
            return not holds
        case ["not", ["not", inner]] | ["and", True, inner] | ["and", inner, True]:
            simpler: Tree = inner
        case ["or", False, inner] | ["or", inner, False] | ["if", True, inner, _] | ["if", False, _, inner]:
            simpler = inner
        case ["and", False, _] | ["and", _, False]:
            return False
        case ["or", True, _] | ["or", _, True]:
            return True
        case ["if", test, then, otherwise]:
            return _choice(test, then, otherwise)
        case _:
            return tree
    return simpler


def _choice(test: Tree, then: Tree, otherwise: Tree) -> Tree:
    if then == otherwise:
        return then
    if then is True:
        return _logic(["or", test, otherwise])
    if then is False:
        return _logic(["and", _logic(["not", test]), otherwise])
    if otherwise is False:
        return _logic(["and", test, then])
    return ["if", test, then, otherwise]


def _arithmetic(tree: list[Any]) -> Tree:
    match tree:
        case ["*", 0, _] | ["*", _, 0]:
            return 0
        case ["+", 0, rest] | ["+" | "-", rest, 0] | ["*", 1, rest] | ["*" | "/", rest, 1]:
            simpler: Tree = rest
            return simpler
    return tree
