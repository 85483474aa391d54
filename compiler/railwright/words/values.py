"""A value as sentences: its formula, and then each exception to it."""

import functools
from typing import NamedTuple

from railwright_runtime.contract.rules import Modifier, Tree
from railwright_runtime.contract.trees import conjuncts, names_in

from .claims import claim, is_filed, provided
from .definitions import is_constant
from .formulas import condition, order_of, term, value_name
from .lexicon.functions import CELLS, MONEY, ROWS
from .lexicon.values import VALUES, Way
from .reader import Reader
from .shapes import fits, kind_of, match, number_in
from .statement import Statement, distinct, sentence


class KnownException(NamedTuple):
    """A modifier that is known whole, by the shapes of its condition and of what it sets."""

    value: str
    test: str
    amount: str
    text: str
    on_aid: bool = True


KNOWN_EXCEPTIONS = [
    KnownException(
        "may_buy_again",
        "share.holder != pool or ipo in turn.sources",
        "False",
        "Several certificates can be bought in one turn only if all come from the pool.",
        on_aid=False,
    ),
    KnownException("score", "player.bankrupt", "0", "A bankrupt player scores nothing."),
    KnownException("income", "card.flipped", "0", "A flipped card pays nothing."),
]


def for_value(reader: Reader, name: str) -> Reader:
    """With the value's arguments in reach."""
    return reader.with_facts({arg["name"]: arg["type"] for arg in reader.definitions.values[name]["args"]})


def value_statements(reader: Reader, name: str, *, in_tables: bool = False) -> list[Statement]:
    """All that holds for the whole game. `in_tables` says that the sheet's figures already follow the formula."""
    definition = reader.definitions.definition(name)
    if whole := _told_whole(reader, name):
        return [whole]
    if in_tables:
        main = _of_way(reader, name, VALUES[name].ways[0], {})._replace(usual=True)
    else:
        main = formula_statement(reader, name, definition.formula)
    reasons = [reader.definitions.values[name]["assumed"], *(each["assumed"] for each in definition.included)]
    included = [modifier for modifier in definition.included if not is_filed(modifier)]
    claims = [found for modifier in included if (found := claim(reader, modifier, name))]
    statements = [main.assuming(*reasons), *claims]
    is_worded = not in_tables and _texts_tell_all(reader, name)
    if is_worded:
        statements = [each.assuming(*reasons) for each in claims]
    if claims and in_tables:
        statements.append(Statement(reader.say("The figures on this sheet already include this."), name))
    for modifier in definition.exceptions:
        if not is_filed(modifier):
            statements.append(claim(reader, modifier, name) or modifier_statement(reader, modifier))
    # A core value brings the title's own values that it names. Those that they name in turn are told apart.
    for asked in dict.fromkeys(names_in(definition.formula, "value")):
        if name in VALUES and asked not in VALUES and not is_worded:
            statements += own_value_statements(reader, asked)
    return distinct(statements)


def _texts_tell_all(reader: Reader, name: str) -> bool:
    """Whether rules with a designer's text make the whole formula, which no ready sentence fits."""
    definition = reader.definitions.definition(name)
    if not definition.included or definition.included[0]["stage"] not in ("set", "final"):
        return False
    ways = VALUES[name].ways if name in VALUES else ()
    is_known = any(way.shape != "X" and fits(way.shape, definition.formula) for way in ways)
    return not is_known and all(claim(reader, modifier, name) for modifier in definition.included)


def _told_whole(reader: Reader, name: str) -> Statement | None:
    """One sentence for a value and its exceptions, if together they have a shape that one of its ways knows."""
    definition = reader.definitions.definition(name)
    modifiers = [*definition.included, *definition.exceptions]
    if name not in VALUES or not definition.exceptions or any(claim(reader, each, name) for each in modifiers):
        return None
    formula = reader.definitions.whole_formula(name)
    if not any(way.shape != "X" and fits(way.shape, formula) for way in VALUES[name].ways):
        return None
    reasons = [reader.definitions.values[name]["assumed"], *(each["assumed"] for each in modifiers)]
    return formula_statement(reader, name, formula).assuming(*reasons)


def own_value_statements(reader: Reader, name: str) -> list[Statement]:
    """What a value of the title's own is, for the sentences that call it by its name."""
    if _texts_tell_all(reader, name):
        return value_statements(reader, name)
    described = Statement(reader.names.text(reader.definitions.values[name]["text"]), name)
    return distinct([described, *value_statements(reader, name)])


def is_plain(reader: Reader, name: str) -> bool:
    """Whether a value reads well: it is short, goes through no list and reads none of the rules' own bookkeeping."""
    definitions = reader.definitions
    asked = [name, *names_in(definitions.values[name]["base"]["tree"], "value")]
    # An exception with a text is told elsewhere, and the formula would be untrue without it.
    if any(modifier["text"] and modifier["if"] for each in asked for modifier in definitions.modifiers[each]):
        return False
    formula = definitions.whole_formula(name)
    # Another value of the title's own would be called by a name that the sheet explains nowhere.
    if not definitions.is_inlined(name) or set(names_in(formula, "value")) - VALUES.keys():
        return False
    return all(reader.variable(each)["label"] for each in names_in(formula, "var"))


def is_worth_printing(reader: Reader, name: str) -> bool:
    """Whether a value tells a player anything, beside the texts of the rules that ask for it."""
    formula = reader.definitions.whole_formula(name)
    is_switched_off = formula is False or formula == ["list"]
    tag = match("TAG in IT.tags", formula)
    only_names_a_tag = tag is not None and name == f"is_{tag['TAG']}"
    # A sum over a count that another rule hands to it is a step of that rule's arithmetic.
    arguments = for_value(reader, name).locals.values()
    is_arithmetic = any(each.type == "number" and not each.unit for each in arguments)
    return not (is_switched_off or only_names_a_tag or is_arithmetic)


def fine_print(reader: Reader, name: str) -> list[Statement]:
    """A value of the title's own that only rules with a text ask for. Its own text says what it is."""
    say, value = reader.say, reader.definitions.values[name]
    inner, formula = for_value(reader, name), reader.definitions.whole_formula(name)
    if not value["text"] or names_in(formula, "value")[:1] == [name]:
        return [each._replace(on_aid=False, usual=True) for each in own_value_statements(reader, name)]
    if value["type"] == "bool" and not isinstance(formula, bool):
        answer = say("only if {test}", test=condition(inner, formula))
    else:
        answer = term(inner, formula, _unit(reader, name), value["type"])
    text = sentence(f"{reader.names.text(value['text']).removesuffix('.')}: {answer}")
    return [Statement(text, name, on_aid=False, usual=True).assuming(value["assumed"])]


def formula_statement(reader: Reader, name: str, formula: Tree, *, always: bool = False) -> Statement:
    """What the value is with this formula. It is empty if that goes without saying, unless `always` asks for it."""
    inner = for_value(reader, name)
    if special := _special(inner, name, formula):
        return Statement(special, name)
    ways = VALUES[name].ways if name in VALUES else ()
    for way in ways:
        if (found := match(way.shape, formula)) is not None:
            statement = _of_way(inner, name, way, found, always)
            return statement._replace(usual=way is ways[0])
    return Statement(_read_out(inner, name, formula), name)


def _of_way(reader: Reader, name: str, way: Way, found: dict[str, Tree], always: bool = False) -> Statement:
    if way.told == "never" and not always:
        return Statement("", name)
    figure = found.get("N", found.get("X", int(way.shape) if way.shape.isdigit() else None))
    amount = term(reader, figure, VALUES[name].unit) if figure is not None else ""
    if way.plural:
        text = reader.say.count(way.text, way.plural, number_in(figure) or 0)
    else:
        text = reader.say(way.text, amount=amount, percent=amount)
    return Statement(text, name, on_aid=way.told != "rules")


def _special(reader: Reader, name: str, formula: Tree) -> str | None:
    """The sentences that take more than a shape to choose."""
    say = reader.say
    if name == "float_percent" and (percent := number_in(formula)) is not None:
        is_at_once = all(percent <= company["shares"][0] for company in reader.bundle["companies"])
        return say("A company floats as soon as it is founded.") if is_at_once else None
    if name == "sale_moves" and len(reader.bundle["market"]["rows"]) == 1:
        return _fall_in_one_row(reader, formula)
    if name == "emergency_ceiling" and _covers_every_train(reader, formula):
        return say("The president may help with any train in the bank.")
    if isinstance(formula, list) and formula[0] == "sort":
        return _order(reader, name, formula)
    return None


def _covers_every_train(reader: Reader, price: Tree) -> bool:
    dearest = max(train["price"] for train in reader.bundle["trains"])
    return fits("max(t.price for t in game.bank_trains)", price) or (number_in(price) or 0) >= dearest


def _fall_in_one_row(reader: Reader, formula: Tree) -> str | None:
    """On a market of one row, a row down is a cell left."""
    say, rows = reader.say, number_in(formula)
    if fits("shares", formula):
        return say("A sale moves the price one cell left for each share.")
    only_a_presidents_sale = "1 if turn.seller_presided else 0"
    if fits(only_a_presidents_sale, formula):
        return say("A president's sale of any size moves the price one cell left. Other sales do not move it.")
    if rows:
        return say("A sale of any size moves the price {cells}.", cells=reader.names.figure(-rows, CELLS))
    return None


def _order(reader: Reader, name: str, formula: list[Tree]) -> str | None:
    say = reader.say
    order = order_of(reader, formula)
    if name == "turn_order" and fits("players", formula[2]):
        return say("Players take turns {order}. Ties go by seat.", order=order)
    if name == "turn_order" and fits("game.priority.onward", formula[2]):
        return say("Players take turns {order}. Ties go by seat, starting with the priority deal.", order=order)
    if name == "operating_order" and fits("[c for c in market_order if c.floated]", formula[2]):
        return say("Each floated company takes a turn, {order}. Ties go by market order.", order=order)
    if name == "operating_order" and fits("[c for c in companies if c.floated]", formula[2]):
        return say("Each floated company takes a turn, {order}. Ties go by the table of companies.", order=order)
    return None


def _subject(reader: Reader, name: str, holds: bool = True) -> str:
    value = reader.definitions.values[name]
    return value_name(reader, name, [["local", arg["name"]] for arg in value["args"]], holds)


def _read_out(reader: Reader, name: str, formula: Tree) -> str:
    say, value = reader.say, reader.definitions.values[name]
    if value["type"] == "bool" and name not in VALUES and value["text"] and isinstance(formula, bool):
        return f"{reader.names.text(value['text']).removesuffix('.')}: {reader.names.bare(formula)}."
    if value["type"] == "bool" and isinstance(formula, bool):
        return sentence(_subject(reader, name, formula))
    if value["type"] == "bool":
        rule, test = _subject(reader, name), condition(reader, formula)
        return sentence(say("{rule} if {test}, and not otherwise", rule=rule, test=test))
    amount = term(reader, formula, _unit(reader, name), value["type"])
    text = sentence(say("{name} is {amount}", name=_subject(reader, name), amount=amount))
    return f"{text} {say('The highest score wins.')}" if name == "score" else text


def _unit(reader: Reader, name: str) -> str | None:
    if name in VALUES:
        return VALUES[name].unit
    return MONEY if name in reader.definitions.own_amounts else None


def modifier_statement(reader: Reader, modifier: Modifier) -> Statement:
    """One modifier, read out."""
    name = modifier["value"]
    inner = for_value(reader, name)
    test, amount = inner.tree(modifier["if"], True), inner.tree(modifier["amount"])
    if test is False or (name in VALUES and not VALUES[name].topic):
        return Statement("", name)
    if modifier["stage"] in ("set", "final"):
        for known in KNOWN_EXCEPTIONS:
            if known.value == name and fits(known.test, test) and fits(known.amount, amount):
                return Statement(reader.say(known.text), name, known.on_aid).assuming(modifier["assumed"])
    text = _change(inner, modifier, amount)
    if test is not True:
        text = under(inner, text, test)
    # The market's key tells what its zones do, so the aid need not.
    is_of_zone = "Company.zones" in names_in(test, "call")
    return Statement(text, name, on_aid=not is_of_zone, usual=is_of_zone).assuming(modifier["assumed"])


def under(reader: Reader, text: str, test: Tree) -> str:
    """A sentence under a condition. The number of players comes first, so that other tables can skip the rest."""
    first, *others = conjuncts(test)
    table = reader.definitions.tabulate(first)
    counts = [str(count) for count, holds in table.rows if holds] if table and table.over == "players" else []
    if not counts:
        return provided(reader, text, condition(reader, test))
    if others:
        text = provided(reader, text, condition(reader, functools.reduce(lambda a, b: ["and", a, b], others)))
    return reader.say("With {players} players: {rule}", players=reader.say.either(counts), rule=text)


def _change(reader: Reader, modifier: Modifier, amount: Tree) -> str:
    say, name, stage = reader.say, modifier["value"], modifier["stage"]
    number = number_in(amount)
    if stage in ("set", "final"):
        return formula_statement(reader, name, amount, always=True).text
    if stage == "add" and name in VALUES and VALUES[name].adds and (number is None or number > 0):
        for way in VALUES[name].ways[1:]:
            if (found := match(way.shape, amount)) is not None:
                return _of_way(reader, name, way, found).text
    subject, unit = _subject(reader, name), _unit(reader, name)
    if stage == "mul":
        return sentence(_multiplied(reader, subject, amount))
    if stage == "add":
        return sentence(_added(reader, subject, amount, unit, modifier["amount"]["type"]))
    if stage == "at_least":
        return sentence(say("{name} is at least {amount}", name=subject, amount=term(reader, amount, unit)))
    return sentence(say("{name} is at most {amount}", name=subject, amount=term(reader, amount, unit)))


def _added(reader: Reader, subject: str, amount: Tree, unit: str | None, kind: str) -> str:
    say, number = reader.say, number_in(amount)
    if kind.startswith("list") or kind_of(amount) == "list":
        return say("{name} also has {amount}", name=subject, amount=term(reader, amount, unit, kind))
    if unit in (CELLS, ROWS) and is_constant(amount) and (unit == CELLS or (number or 0) > 0):
        return say("{name} goes a further {amount}", name=subject, amount=term(reader, amount, unit))
    if negated := match("-X", amount):
        return say("{name} is reduced by {amount}", name=subject, amount=term(reader, negated["X"], unit))
    if number is not None and number < 0:
        return say("{name} is reduced by {amount}", name=subject, amount=reader.names.figure(-number, unit))
    return say("{name} is increased by {amount}", name=subject, amount=term(reader, amount, unit))


def _multiplied(reader: Reader, subject: str, factor: Tree) -> str:
    if factor == 2:
        return reader.say("{name} is doubled", name=subject)
    if factor == ["/", 1, 2]:
        return reader.say("{name} is halved", name=subject)
    return reader.say("{name} is multiplied by {amount}", name=subject, amount=term(reader, factor))
