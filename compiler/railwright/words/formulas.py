"""Reads a simplified formula out: as figures where it can be worked out, and else in plain clauses."""

import itertools
from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from railwright_runtime.contract.rules import Tree, ValueArgument
from railwright_runtime.contract.trees import names_in, operands
from railwright_runtime.vocabulary import LONGEST_LIST

from .card_use import ASSIGNMENT, cards_are_assigned
from .declarations import function_types
from .definitions import Table, is_constant
from .lexicon.functions import CELLS, COUNTED, FACTS, FUNCTIONS, IDIOMS, NOUNS, ROWS, Function
from .lexicon.values import VALUES
from .names import item_type, spelled
from .reader import Reader
from .shapes import Captures, joined_by, kind_of, match, number_in
from .translation import ENGLISH, Phrase, genitive, lowered, mark

_MOST_FIGURES = 5
_SIGNS = {"+": "+", "-": "−", "*": "×", "/": "÷"}
_OPPOSITES = {"==": "!=", "!=": "==", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}
COMPARISONS = {
    "==": "{first} is {second}",
    "!=": "{first} is not {second}",
    "<": "{first} is less than {second}",
    "<=": "{first} is at most {second}",
    ">": "{first} is more than {second}",
    ">=": "{first} is at least {second}",
}
HAVING = {
    "==": "{it} has exactly {things}",
    "<": "{it} has fewer than {things}",
    "<=": "{it} has at most {things}",
    ">": "{it} has more than {things}",
    ">=": "{it} has at least {things}",
}
_MIRRORED = {"<": ">", ">": "<", "<=": ">=", ">=": "<="}
# Shapes of arithmetic. Each capture keeps the unit of the whole.
ARITHMETIC = {
    "ceil(X / 2)": "half of {x} (rounded up)",
    "X // 2": "half of {x} (rounded down)",
    "X / 2": "half of {x}",
    "2 * X / 3": "two thirds of {x}",
    "2 * X": "twice {x}",
    "ceil(X)": "{x} (rounded up)",
    "X // 1": "{x} (rounded down)",
    "-X": "minus {x}",
    "max(0, X)": "{x} (but not less than nothing)",
}
OF_A_LIST = {
    "count": "the number of {items}",
    "sum": "the total of {items}",
    "min": "the lowest of {items}",
    "max": "the highest of {items}",
    "abs": "the size of {items}",
}
# The type of what an idiom captures as OTHER, where it may be a bare id.
_CAPTURED_TYPES = {"hexes": "Hex", "tags": "Tag", "terrain": "Terrain", "endings": "Ending"}


def term(reader: Reader, tree: Tree, unit: str | None = None, kind: str = "") -> str:
    """A formula as a noun. `unit` and `kind` say what a bare figure or id in it is."""
    if (number := number_in(tree)) is not None:
        return reader.names.figure(number, unit)
    if tree is None:
        return reader.say("nobody") if kind in ("Player", "Company", "Holder") else reader.say("none")
    if tree == reader.card and item_type(kind) == "Card":
        return reader.say("this card")
    if not isinstance(tree, list):
        return reader.names.named(tree, item_type(kind))
    if reader.type_of(tree) == "bool" and tree[0] not in ("list", "for"):
        return reader.say("whether {condition}", condition=condition(reader, tree))
    if idiom := _idiom(reader, tree, True):
        return idiom
    if nearby := _price_in_row(reader, tree):
        return nearby
    if table := _worth_tabulating(reader, tree):
        return _table(reader, table, unit)
    return _compound(reader, tree, unit or reader.unit_of(tree), kind or reader.type_of(tree))


def _price_in_row(reader: Reader, tree: Tree) -> str | None:
    """The price that is so many cells left or right of a company's own."""
    found = match("IT.price_after(N, 0)", tree)
    if found is None or not found["N"]:
        return None
    cells, company = term(reader, found["N"], CELLS), operand(reader, found["IT"], kind="Company")
    return reader.say("the price {cells} of {it}'s share price", cells=cells, it=company)


def _worth_tabulating(reader: Reader, tree: list[Any]) -> Table | None:
    """A formula that is one name reads better as that name, and a long run of figures better as its formula."""
    if tree[0] in ("list", "local", "call", "var") or reader.type_of(tree) != "number":
        return None
    table = reader.definitions.tabulate(tree)
    if table and table.over == "shares" and sum(result != 0 for _, result in table.rows) > _MOST_FIGURES:
        return None
    return table


def choice_of(reader: Reader, tree: Tree, unit: str | None = None, kind: str = "") -> str:
    """A list of which one item is meant."""
    if kind_of(tree) == "list" and operands(tree):
        return reader.say.either(term(reader, item, unit, kind) for item in operands(tree))
    return reader.say("one of {items}", items=term(reader, tree, unit, kind))


def _compound(reader: Reader, tree: list[Any], unit: str | None, kind: str) -> str:
    say, head = reader.say, tree[0]
    if head == "if":
        return _cases(reader, tree, unit, kind)
    if unit == ROWS:
        return say("this many rows: {number}", number=term(reader, tree))
    if unit == CELLS:
        return say("this many cells right (left if negative): {number}", number=term(reader, tree))
    if head in ("local", "call", "value", "var"):
        return _named(reader, tree, True)
    if head in ("list", "join"):
        return say.each(operand(reader, item, unit, kind) for item in tree[1:]) or say("none")
    if head in ("for", "sort", "index", "range", "unique", "reversed", "slice"):
        return _list(reader, tree, unit, kind)
    return _arithmetic(reader, tree, unit)


def operand(reader: Reader, tree: Tree, unit: str | None = None, kind: str = "", *, in_sum: bool = False) -> str:
    """A formula inside another one, in brackets if it could be misread without."""
    text = term(reader, tree, unit, kind)
    is_open = kind_of(tree) in ("if", "+", "-") or (kind_of(tree) in ("*", "/", "//", "%") and not in_sum)
    has_several_parts = any(sign in text for sign in (*_SIGNS.values(), ",", ";"))
    if not is_constant(tree) and has_several_parts and (is_open or kind_of(tree) in ("sum", "count")):
        return f"({text})"
    return text


def _cases(reader: Reader, tree: list[Any], unit: str | None, kind: str) -> str:
    cases = []
    rest: Tree = tree
    while isinstance(rest, list) and rest[0] == "if":
        result = operand(reader, rest[2], unit, kind) if kind_of(rest[2]) == "if" else term(reader, rest[2], unit, kind)
        cases.append(reader.say("{rule} if {test}", rule=result, test=condition(reader, rest[1])))
        rest = rest[3]
    return reader.say("{cases}; otherwise {rest}", cases="; ".join(cases), rest=term(reader, rest, unit, kind))


def _table(reader: Reader, table: Table, unit: str | None) -> str:
    say = reader.say
    results = [(option, term(reader, result, unit)) for option, result in table.rows]
    if len({result for _, result in results}) == 1:
        return results[0][1]
    if table.over == "shares":
        first = next(index for index, (_, result) in enumerate(table.rows) if result != 0)
        amounts = say.either(result for _, result in results[first:])
        counts = say.either(str(option) for option, _ in results[first:])
        return say("{amounts} for {shares} shares", amounts=amounts, shares=counts)
    cases = []
    for result, group in itertools.groupby(results, lambda row: row[1]):
        options = [option for option, _ in group]
        if table.over == "players":
            cases.append(say("{amount} with {players} players", amount=result, players=say.either(map(str, options))))
        elif table.over == "phase":
            cases.append(say("{amount} in phase {phases}", amount=result, phases=say.either(options)))
        else:
            trains = say.either(reader.names.bare(option, "Train") for option in options)
            cases.append(say("{amount} for a {trains}-train", amount=result, trains=trains))
    # Lists have commas of their own.
    has_lists = any(kind_of(result) == "list" for _, result in table.rows)
    return "; ".join(cases) if has_lists else say.each(cases)


def _arithmetic(reader: Reader, tree: list[Any], unit: str | None) -> str:
    say = reader.say
    if (
        known := _rounded_share(reader, tree, unit)
        or _for_each_share(reader, tree, unit)
        or _multiple(reader, tree, unit)
    ):
        return known
    for shape, text in ARITHMETIC.items():
        if (found := match(shape, tree)) is not None:
            return say(text, x=operand(reader, found["X"], unit))
    if bounded := _bounded(reader, tree, unit):
        return bounded
    if tree[0] in OF_A_LIST:
        return _of_a_list(reader, tree, unit)
    if tree[0] not in (*_SIGNS, "//", "%"):
        return _own_name(reader, tree[0], [term(reader, part) for part in tree[1:]], True, False)
    sign, left, right = tree
    if sign in ("+", "-"):
        first = term(reader, left, unit) if kind_of(left) in ("+", "-") else operand(reader, left, unit, in_sum=True)
        return f"{first} {_SIGNS[sign]} {operand(reader, right, unit, in_sum=True)}"
    # In a product only one factor has the unit: the one that is known to, or else the figure.
    left_has_unit = sign != "*" or reader.unit_of(left) or not (reader.unit_of(right) or is_constant(right))
    first = operand(reader, left, unit if left_has_unit else None, in_sum=kind_of(left) == "*")
    second = operand(reader, right, None if left_has_unit else unit)
    if sign == "%":
        return say("the remainder of {first} ÷ {second}", first=first, second=second)
    if sign == "//":
        return say("{x} (rounded down)", x=f"{first} ÷ {second}")
    return f"{first} {_SIGNS[sign]} {second}"


def _bounded(reader: Reader, tree: Tree, unit: str | None) -> str | None:
    """The lower or the higher of a formula and a figure, which is then its ceiling or its floor."""
    for head, text in (("min", mark("{x} (but at most {bound})")), ("max", mark("{x} (but at least {bound})"))):
        if found := match(f"{head}(X, N)", tree) or match(f"{head}(N, X)", tree):
            return reader.say(text, x=operand(reader, found["X"], unit), bound=term(reader, found["N"], unit))
    return None


def _multiple(reader: Reader, tree: Tree, unit: str | None) -> str | None:
    """A fraction of something, such as one and a half times it, rounded down."""
    found = match("X * N // M", tree) or match("X * N // 1", tree)
    if found is None or (unit and not reader.unit_of(found["X"])) or not number_in(found.get("M", 1)):
        return None
    factor = Fraction(number_in(found["N"]) or 0) / (number_in(found.get("M", 1)) or 1)
    if (factor * 100).denominator != 1:
        return None
    times = reader.say("{factor} times {x}", factor=factor, x=operand(reader, found["X"], unit))
    return reader.say("{x} (rounded down)", x=times)


def _for_each_share(reader: Reader, tree: Tree, unit: str | None) -> str | None:
    """So much for each share that the player holds, perhaps past a threshold."""
    if found := match("N * max(0, player.shares(C) - M)", tree):
        return reader.say(
            "{amount} for each share beyond {count}",
            amount=term(reader, found["N"], unit),
            count=term(reader, found["M"]),
        )
    return None


def _rounded_share(reader: Reader, tree: Tree, unit: str | None) -> str | None:
    """All or half of something, rounded to a multiple."""
    up = match("ceil(X / N) * M", tree)
    found = up or match("X // N * M", tree)
    if found is None:
        return None
    divisor, multiple = number_in(found["N"]), number_in(found["M"])
    if not multiple or divisor not in (multiple, 2 * multiple):
        return None
    share = term(reader, found["X"] if divisor == multiple else ["/", found["X"], 2], unit)
    step = reader.names.figure(multiple, unit)
    if up:
        return reader.say("{x} (rounded up to a multiple of {step})", x=share, step=step)
    return reader.say("{x} (rounded down to a multiple of {step})", x=share, step=step)


def _of_a_list(reader: Reader, tree: list[Any], unit: str | None) -> str:
    head, items = tree
    if head == "sum" and kind_of(items) == "for":
        if label := _side_up(reader, items):
            return reader.say(
                "the total {label} on {items}, counting the side that is up", label=label, items=term(reader, items[2])
            )
        result = operand(reader.inside(items), items[4], unit, in_sum=True)
        return reader.say("the total over {items} of {result}", items=_filtered(reader, items), result=result)
    if head in ("min", "max") and kind_of(items) == "for":
        result = operand(reader.inside(items), items[4], unit, in_sum=True)
        text = (
            mark("{result}, taking the lowest among {items}")
            if head == "min"
            else mark("{result}, taking the highest among {items}")
        )
        return reader.say(text, result=result, items=_filtered(reader, items))
    if head == "count" and kind_of(items) == "for":
        return reader.say(OF_A_LIST[head], items=_filtered(reader, items))
    return reader.say(OF_A_LIST[head], items=operand(reader, items, None if head == "count" else unit))


def _side_up(reader: Reader, loop: list[Any]) -> str | None:
    """The label of a figure that each card has on both sides, if the loop takes the side that is up."""
    match loop:
        case ["for", _, _, True, ["if", ["var", "Card.flipped", card], ["var", back, one], ["var", front, other]]]:
            sides = reader.variable(back), reader.variable(front)
            label = sides[0]["label"]
            is_one_figure = label == sides[1]["label"] and [side["side"] for side in sides] == ["back", "front"]
            if label and is_one_figure and card == one == other:
                return lowered(reader.say(label))
    return None


def _filtered(reader: Reader, loop: list[Any]) -> str:
    """The items that a `for` goes through."""
    items = term(reader, loop[2])
    if loop[3] is True:
        return items
    return reader.say("{items} (only where {test})", items=items, test=condition(reader.inside(loop), loop[3]))


def _list(reader: Reader, tree: list[Any], unit: str | None, kind: str) -> str:
    say = reader.say
    match tree:
        case ["for", name, _, _, result] if result == ["local", name]:
            return _filtered(reader, tree)
        case ["for", _, _, _, result]:
            each = operand(reader.inside(tree), result, unit, kind)
            return say("{result} for each of {items}", result=each, items=_filtered(reader, tree))
        case ["sort", _, items, _]:
            return say("{items} {order}", items=term(reader, items), order=order_of(reader, tree))
        case ["index", items, 0, _]:
            return say("the first of {items}", items=term(reader, items, unit, kind))
        case ["index", items, -1, _]:
            return say("the last of {items}", items=term(reader, items, unit, kind))
        case ["index", items, index, _]:
            place = term(reader, reader.simplify(["+", index, 1]))
            return say("number {place} of {items}", place=place, items=term(reader, items, unit, kind))
        case ["range", *bounds]:
            first, last, step = (operand(reader, bound, unit) for bound in bounds)
            return say("each from {first} to below {last} in steps of {step}", first=first, last=last, step=step)
    return _reordered(reader, tree, unit, kind)


def _reordered(reader: Reader, tree: list[Any], unit: str | None, kind: str) -> str:
    say, items = reader.say, term(reader, tree[1], unit, kind)
    if tree[0] == "unique":
        return items
    if tree[0] == "reversed":
        return say("{items} in reverse order", items=items)
    start, stop = tree[2:]
    to_the_end = (number_in(stop) or 0) >= LONGEST_LIST
    if start == 1 and to_the_end:
        return say("{items}, without the first", items=items)
    if start == 0:
        return say("{items}, up to number {count}", items=items, count=term(reader, stop))
    first, last = term(reader, reader.simplify(["+", start, 1])), say("none") if to_the_end else term(reader, stop)
    return say("{items} (first number: {first}, last: {last})", items=items, first=first, last=last)


def order_of(reader: Reader, sort: list[Any]) -> str:
    """How a `sort` orders its items."""
    falling = match("-X", sort[3])
    measure = falling["X"] if falling else sort[3]
    key = term(reader.having(sort[1], reader.type_of(sort[2])), measure)
    match measure:
        case ["value", name, ["local", _]] if name not in VALUES:
            key = reader.say(spelled(name))
    if falling:
        return reader.say("in order of {key}, highest first", key=key)
    return reader.say("in order of {key}, lowest first", key=key)


def _idiom(reader: Reader, tree: Tree, holds: bool) -> str | None:
    for shape, words in IDIOMS.items():
        found = match(shape, tree)
        # A company has a price too, but not a face value.
        if found is not None and not ("t.price" in shape and reader.type_of(found["IT"]) == "Company"):
            return _filled(reader, words, holds, _captured(reader, shape, found))
    return None


def _captured(reader: Reader, shape: str, found: Captures) -> dict[str, str]:
    kind = _CAPTURED_TYPES.get(shape.rpartition(".")[2], "")
    if "TRAIN" in found:
        return {"it": operand(reader, found["IT"]), "other": operand(reader, found["TRAIN"], kind="Train")}
    return {
        name.lower(): operand(reader, found[name], kind=kind if name == "OTHER" else _owner_type(reader, found[name]))
        for name in ("IT", "OTHER")
        if name in found
    }


def _owner_type(reader: Reader, owner: Tree) -> str:
    return "Card" if owner == reader.card else ""


def _filled(reader: Reader, words: Function, holds: bool, parts: Mapping[str, str]) -> str:
    return reader.say(words.text if holds else words.negation, **parts)


def _named(reader: Reader, tree: list[Any], holds: bool) -> str:
    head, name, *args = tree
    if head == "local":
        return _local(reader, name, holds)
    if head == "value":
        return value_name(reader, name, args, holds)
    if head == "var":
        return variable_name(reader, name, args[0], holds)
    types = function_types(name)[0]
    parts = [operand(reader, arg, kind=kind) for arg, kind in zip(args, types, strict=True)]
    if name in FUNCTIONS:
        return _filled(reader, FUNCTIONS[name], holds, dict(zip(("it", "other", "third"), parts, strict=False)))
    return _own_name(reader, name, parts, holds, reader.type_of(tree) == "bool")


def _local(reader: Reader, name: str, holds: bool) -> str:
    local = reader.locals.get(name)
    fact = FACTS.get(name.removeprefix("e."))
    if fact and fact.negation:
        return _filled(reader, fact, holds, {})
    if local is None:
        return reader.say(fact.text if fact else spelled(name))
    noun = local.phrase or reader.say(local.noun)
    if local.type == "bool":
        return reader.say(COMPARISONS["=="], first=noun, second=reader.names.bare(holds))
    return Phrase(f"{noun} ({local.number})", f"{genitive(noun)} ({local.number})") if local.number else noun


def value_name(reader: Reader, name: str, args: list[Tree], holds: bool = True) -> str:
    value = reader.definitions.values[name]
    parts = {
        declared["name"]: operand(reader, arg, kind=declared["type"])
        for declared, arg in zip(value["args"], args, strict=True)
    }
    if name not in VALUES and value["type"] != "bool" and _is_of_a_holder(value["args"]):
        it, *things = parts.values()
        noun = reader.say("{it}'s {name}", it=it, name=reader.say(spelled(name)))
        return reader.say("{name} for {things}", name=noun, things=reader.say.each(things))
    if name not in VALUES:
        return _own_name(reader, name, list(parts.values()), holds, value["type"] == "bool")
    core = VALUES[name]
    noun = reader.say(core.name if holds else core.negation, **parts)
    # The noun of a core value is about any company, stop or the like, so other arguments must be told.
    others = [
        parts[declared["name"]]
        for declared, arg in zip(value["args"], args, strict=True)
        if kind_of(arg) != "local" and not core.negation
    ]
    return reader.say("{name} (for {things})", name=noun, things=reader.say.each(others)) if others else noun


def _is_of_a_holder(args: list[ValueArgument]) -> bool:
    """Whether a value belongs to a player or a company, and is about one more thing that has a noun."""
    kinds = [each["type"] for each in args]
    return len(kinds) == 2 and kinds[0] in ("Player", "Company", "Holder") and kinds[1] in NOUNS.keys() - {"number"}


def _own_name(reader: Reader, name: str, parts: list[str], holds: bool, is_condition: bool) -> str:
    say = reader.say
    word = say(spelled(name))
    # A name such as `is_minor` is English already. Another language translates it whole, so it is quoted.
    if is_condition and len(parts) == 1 and spelled(name).startswith("is ") and say.language == ENGLISH:
        quality = word.removeprefix("is ")
        return say("{it} is {name}" if holds else "{it} is not {name}", it=parts[0], name=quality)
    if is_condition:
        quoted = say("{name} (for {things})", name=word, things=say.each(parts)) if parts else word
        return say("“{name}” holds", name=quoted) if holds else say("“{name}” does not hold", name=quoted)
    if len(parts) == 1:
        return say("{it}'s {name}", it=parts[0], name=word)
    noun = say("the {name}", name=word)
    return say("{name} (for {things})", name=noun, things=say.each(parts)) if parts else noun


def noted_thing(reader: Reader, name: str, owner: Tree) -> str | None:
    """A card's variable without a label is called by its type, unless the card has another of that type."""
    variable = reader.variable(name)
    kind = variable["type"]
    if owner != reader.card or variable["label"] or kind not in NOUNS or kind == "number":
        return None
    if name == ASSIGNMENT[0] and cards_are_assigned(reader):
        return reader.say("the assigned company")
    alike = [each for each in reader.definitions.variables_of(str(owner)) if reader.variable(each)["type"] == kind]
    if set(alike) - {name, ASSIGNMENT[0]}:
        return None
    return reader.say("{thing} noted on this card", thing=reader.say(NOUNS[kind][0]))


def variable_name(reader: Reader, name: str, owner: Tree, holds: bool = True) -> str:
    if noted := noted_thing(reader, name, owner):
        return noted
    say, variable = reader.say, reader.variable(name)
    is_condition = variable["type"] == "bool"
    word = lowered(say(variable["label"])) if variable["label"] else say(spelled(name))
    if spelled(name).startswith("used "):
        word = say("number of uses")
    if variable["side"] == "back":
        word = say("{name} on the back", name=word)
    if owner == "game" and name.startswith("Game."):
        if is_condition:
            return say("“{name}” holds", name=word) if holds else say("“{name}” does not hold", name=word)
        return say("the {name}", name=word)
    it = operand(reader, owner, kind=name.partition(".")[0])
    if is_condition and not variable["label"] and not name.endswith("ed"):
        return _own_name(reader, name, [it], holds, True)
    if is_condition:
        return say("{it} is {name}", it=it, name=word) if holds else say("{it} is not {name}", it=it, name=word)
    return say("{it}'s {name}", it=it, name=word)


def condition(reader: Reader, tree: Tree, holds: bool = True) -> str:
    """A condition as a clause that can follow "if". Without `holds`, its opposite."""
    if not isinstance(tree, list):
        return reader.say("always") if bool(tree) == holds else reader.say("never")
    if tree[0] == "not":
        return condition(reader, tree[1], not holds)
    if known := _idiom(reader, tree, holds) or _zones(reader, tree, holds) or _worked_out(reader, tree, holds):
        return known
    if tree[0] in ("and", "or"):
        return _connected(reader, tree, holds)
    if tree[0] in COMPARISONS:
        return _comparison(reader, tree, holds)
    if tree[0] in ("local", "call", "value", "var"):
        return _named(reader, tree, holds)
    return _other_condition(reader, tree, holds)


def _connected(reader: Reader, tree: list[Any], holds: bool) -> str:
    clauses = []
    for each in joined_by(tree[0], tree):
        inner = each[1] if isinstance(each, list) and each[0] == "not" else each
        clause = condition(reader, each, holds)
        is_mixed = kind_of(inner) in ("and", "or", "any", "all") and not _zones(reader, inner, holds)
        clauses.append(f"({clause})" if is_mixed else clause)
    # The opposite of "a and b" is "not a or not b".
    return reader.say.each(clauses) if (tree[0] == "and") == holds else reader.say.either(clauses)


def _zones(reader: Reader, tree: Tree, holds: bool) -> str | None:
    found = [match("ZONE in COMPANY.zones", part) for part in joined_by("or", tree)]
    tests = [each for each in found if each is not None and isinstance(each["ZONE"], str)]
    if len(tests) < len(found) or any(each["COMPANY"] != tests[0]["COMPANY"] for each in tests):
        return None
    zones = reader.say.either(reader.names.zone(str(each["ZONE"])) for each in tests)
    company = term(reader, tests[0]["COMPANY"], kind="Company")
    if holds:
        return reader.say("{it}'s price is in {zones}", it=company, zones=zones)
    return reader.say("{it}'s price is not in {zones}", it=company, zones=zones)


def _worked_out(reader: Reader, tree: list[Any], holds: bool) -> str | None:
    say, table = reader.say, reader.definitions.tabulate(tree)
    if table is None or table.over == "train" or (table.over == "shares" and table.part in tree):
        return None
    options = [option for option, result in table.rows if result is holds]
    if not options or len(options) == len(table.rows):
        return condition(reader, bool(options))
    if table.over == "players":
        return say("the number of players is {players}", players=say.either(map(str, options)))
    if table.over == "shares":
        return say(COMPARISONS["=="], first=term(reader, table.part), second=say.either(map(str, options)))
    if len(options) > 1 and options == [option for option, _ in table.rows[-len(options) :]]:
        return say("it is phase {phase} or later", phase=options[0])
    return say("it is phase {phases}", phases=say.either(options))


def _comparison(reader: Reader, tree: list[Any], holds: bool) -> str:
    sign, left, right = tree
    if sign == "!=" and (idiom := _idiom(reader, ["==", left, right], not holds)):
        return idiom
    told_sign = sign if holds else _OPPOSITES[sign]
    if having := _having(reader, told_sign, left, right):
        return having
    unit = reader.unit_of(left) or reader.unit_of(right)
    kind = reader.type_of(left) or reader.type_of(right)
    first, second = (operand(reader, side, unit, kind, in_sum=True) for side in (left, right))
    return reader.say(COMPARISONS[told_sign], first=first, second=second)


def _having(reader: Reader, sign: str, count: Tree, figure: Tree) -> str | None:
    """A count against a figure, such as "the route has at least 3 stops"."""
    if type(count) is int:
        sign, count, figure = _MIRRORED.get(sign, sign), figure, count
    if type(figure) is not int or figure < 0:
        return None
    if (sign, figure) in ((">", 0), ("!=", 0)):
        sign, figure = ">=", 1
    for shape, words in COUNTED.items():
        if sign in HAVING and (found := match(shape, count)):
            it = operand(reader, found["IT"], kind=_type_counted_in(count))
            if (sign, figure) in (("==", 0), ("<=", 0), ("<", 1)):
                return reader.say(words.none, it=it)
            return reader.say(HAVING[sign], it=it, things=reader.say.count(words.one, words.several, figure))
    return None


def _type_counted_in(count: Tree) -> str:
    """The type of the thing whose stops, trains or the like are counted, in case it is a bare id."""
    return next(iter(names_in(count, "call")), "").partition(".")[0]


def _other_condition(reader: Reader, tree: list[Any], holds: bool) -> str:
    say = reader.say
    match tree:
        case ["in", item, items]:
            kind = reader.type_of(item) or reader.type_of(items)
            first = operand(reader, item, kind=kind)
            second = choice_of(reader, items, reader.unit_of(item), kind)
            return say(COMPARISONS["==" if holds else "!="], first=first, second=second)
        case ["any" | "all" as head, ["for", _, _, _, test] as loop]:
            clause = condition(reader.inside(loop), test, holds)
            if (head == "any") == holds:
                return say("for at least one of {items}, {test}", test=clause, items=_filtered(reader, loop))
            return say("for each of {items}, {test}", test=clause, items=_filtered(reader, loop))
        case ["any" | "all" as head, ["list", first_test, *tests]]:
            joined = first_test
            for test in tests:
                joined = ["or" if head == "any" else "and", joined, test]
            return condition(reader, joined, holds)
        case ["if", test, then, otherwise]:
            return condition(reader, ["or", ["and", test, then], ["and", ["not", test], otherwise]], holds)
        case ["any" | "all" as head, items]:
            which = mark("one of {items}") if (head == "any") == holds else mark("each of {items}")
            first = say(which, items=term(reader, items))
        case _:
            first = _list(reader, tree, None, "")
    return say(COMPARISONS["=="], first=first, second=reader.names.bare(holds))
