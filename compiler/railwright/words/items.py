"""Reads out the items of a flow, a trigger or an action, one by one."""

import re
from collections.abc import Sequence

from railwright.model.walk import children, walk_items
from railwright_runtime.contract.rules import (
    CallItem,
    CommitItem,
    EffectItem,
    Expression,
    Flow,
    Item,
    LetItem,
    RequireItem,
    ReturnItem,
    SetItem,
    StepItem,
    Tree,
    TurnsItem,
)
from railwright_runtime.contract.trees import walk_tree

from .card_use import ASSIGNMENT, FLIP, cards_flip
from .claims import provided
from .declarations import where_facts
from .definitions import is_constant
from .formulas import choice_of, condition, noted_thing, term, variable_name
from .item_shapes import known_items
from .lexicon.effects import EFFECTS, FIELDS, MONEY_FIELDS, STEPS, SWITCHES
from .lexicon.functions import CELLS, MONEY, PERCENT
from .names import item_type, spelled
from .reader import Local, Reader
from .shapes import fits, number_in
from .statement import Statement, merged, sentence
from .translation import mark
from .values import formula_statement


def item_statements(reader: Reader, items: Sequence[Item]) -> list[Statement]:
    """A statement for each item that a player must know of."""
    statements = []
    position = 0
    while position < len(items):
        statement, count = next_statement(reader, items[position:])
        statements.append(statement)
        for item in items[position : position + count]:
            reader = after(reader, item)
        position += count
    return [statement for statement in statements if statement.text]


def next_statement(reader: Reader, items: Sequence[Item]) -> tuple[Statement, int]:
    """What the first item says, and how many items that has taken in."""
    item = items[0]
    if item["text"]:
        # A text speaks for all that is inside its item, except what has a text too.
        inside = [each for each in walk_items(children(item)) if each["text"]]
        texts = [reader.names.text(each["text"]) for each in (item, *inside)]
        return Statement(" ".join(texts)).assuming(*_reasons(items[:1])), 1
    if known := known_items(reader, items):
        statement, count = known
        return statement.assuming(*_reasons(items[:count])), count
    return _statement(reader, item).assuming(item["assumed"]), 1


def _reasons(items: Sequence[Item]) -> list[str | None]:
    return [item["assumed"] for item in walk_items(items)]


def after(reader: Reader, item: Item) -> Reader:
    """With the names that an item binds for those after it."""
    if item["op"] == "let":
        for name, value in item["args"].items():
            if _is_noted(reader, value):
                reader = reader.having(name, "number")
            else:
                reader = reader.knowing((["local", name], reader.tree(value)))
    elif item["op"] == "step" and "name" in item:
        if item["type"] == "list[Card]":
            return reader.calling(item["name"], Local("Card", mark("the cards drawn")))
        if item["type"].startswith("list"):
            return reader.calling(item["name"], Local(item_type(item["type"]), mark("what was drawn")))
        if "max" in item["args"]:
            unit = reader.unit_of(reader.tree(item["args"]["max"]))
            return reader.calling(item["name"], Local("number", mark("the amount chosen"), unit=unit))
        return reader.having(item["name"], item["type"])
    return reader


def _is_noted(reader: Reader, value: Expression) -> bool:
    """An amount may have changed by the time that it is used, so it is noted. Anything else is said in full."""
    return value["type"] == "number" and number_in(reader.tree(value)) is None


def _statement(reader: Reader, item: Item) -> Statement:
    if item["op"] == "if" or item["op"] == "each" or item["op"] == "repeat":
        return _block(reader, item)
    if item["op"] == "operate" or item["op"] == "turns":
        return _block(reader, item)
    if item["op"] == "step":
        return Statement(step_text(reader, item))
    if item["op"] == "call":
        return _call(reader, item)
    return _simple_statement(reader, item)


def _simple_statement(
    reader: Reader, item: SetItem | RequireItem | LetItem | ReturnItem | CommitItem | EffectItem
) -> Statement:
    say = reader.say
    if item["op"] == "set":
        is_shown = any(reader.variable(change["var"])["label"] for change in item["changes"])
        return Statement(_changes(reader, item), on_aid=is_shown)
    if item["op"] == "require":
        test = condition(reader, reader.tree(item["args"]["test"]))
        return Statement(say("It is allowed only if {value}.", value=test))
    if item["op"] == "let":
        noted = [term(reader, reader.tree(value)) for value in item["args"].values() if _is_noted(reader, value)]
        return Statement(" ".join(say("Note this number: {amount}.", amount=amount) for amount in noted))
    if item["op"] == "return":
        return Statement(_stop(reader, reader.tree(item["args"].get("test"), True)))
    if item["op"] == "commit":
        return Statement("")  # it only tells a program how far to try an action out
    return Statement(_effect(reader, item))


def _stop(reader: Reader, test: Tree) -> str:
    text = reader.say("Nothing more happens.")
    if isinstance(test, bool):
        return text if test else ""
    return provided(reader, text, condition(reader, test))


def inside_flow(reader: Reader, flow: Flow, call: CallItem | None = None) -> Reader:
    """The reader for a flow's items. Its arguments are called by what they are given, where that is known."""
    inner = Reader(reader.names, reader.definitions)
    for argument in flow.get("args", ()):
        name, kind = argument["name"], item_type(argument["type"])
        given = reader.tree(call["args"][name]) if call and name in call["args"] else None
        if given is None:
            inner = inner.having(name, kind)
        elif is_constant(given) and not isinstance(given, str):
            inner = inner.having(name, kind).knowing((["local", name], given))
        else:
            phrase = term(reader, given, kind=kind)
            inner = inner.calling(name, Local(kind, "", unit=reader.unit_of(given), phrase=phrase))
    return inner


def _call(reader: Reader, item: CallItem) -> Statement:
    flow = next(flow for flow in reader.rules["flows"] if flow["id"] == item["flow"])
    if flow["text"]:
        return Statement(reader.names.text(flow["text"])).assuming(flow["assumed"])
    if flow["round"] or reader.definitions.is_long(flow["id"]):
        return Statement(reader.say("Play this: {round}.", round=reader.names.flow(flow)))
    return merged(item_statements(inside_flow(reader, flow, item), flow["do"])).assuming(flow["assumed"])


def heading_of(reader: Reader, item: Item) -> tuple[str, Reader]:
    """What opens a loop, and the reader for its body."""
    say, args = reader.say, item["args"]
    if item["op"] == "each":
        items = args["items"]
        inner = reader.having(item["name"], item_type(items["type"]))
        return say("For each of {items}:", items=term(reader, reader.tree(items), kind=items["type"])), inner
    if item["op"] == "operate":
        companies = term(reader, reader.tree(args["companies"]), kind="Company")
        return say("Each of {items} takes a turn:", items=companies), reader
    if item["op"] == "turns":
        return _turns(reader, item), reader.having(item["name"], item_type(args["holders"]["type"]))
    test = condition(reader, reader.tree(args["while"])) if "while" in args else ""
    if "times" in args:
        times = term(reader, reader.tree(args["times"]))
        return say(
            "This is repeated ({times}):", times=say("{rule} if {test}", rule=times, test=test) if test else times
        ), reader
    if test:
        return say("This is repeated for as long as {test}:", test=test), reader
    return say("This is repeated until the game ends:"), reader


def _turns(reader: Reader, item: TurnsItem) -> str:
    say, holders = reader.say, item["args"]["holders"]
    items = term(reader, reader.tree(holders), kind=holders["type"])
    if item["until_all_passed"]:
        return say("Turns go round {items}, until all pass in a row:", items=items)
    if "until" in item["args"]:
        test = condition(reader, reader.tree(item["args"]["until"]))
        return say("Turns go round {items}, until {test}:", items=items, test=test)
    return say("One turn each for {items}:", items=items)


def _block(reader: Reader, item: Item) -> Statement:
    if item["op"] != "if":
        heading, inner = heading_of(reader, item)
        body = _sequence(inner, children(item))
        return body._replace(text=f"{heading} {body.text}") if body.text else body
    test = reader.tree(item["args"]["test"])
    if isinstance(test, bool):
        return _sequence(reader, item["do"] if test else item["else"])
    branches = []
    for holds, items in ((True, item["do"]), (False, item["else"])):
        body = _sequence(reader, items)
        if body.text:
            branches.append(body._replace(text=provided(reader, body.text, condition(reader, test, holds))))
    return merged(branches)


def _sequence(reader: Reader, items: Sequence[Item]) -> Statement:
    """Items as one paragraph. Several are bracketed, so that it is clear where their loop or condition ends."""
    statements = item_statements(reader, items)
    text = " ".join(statement.text for statement in statements)
    return merged(statements)._replace(text=f"({text})" if len(statements) > 1 else text)


def _changes(reader: Reader, item: SetItem) -> str:
    changes = [(each["var"], reader.tree(each["owner"]), reader.tree(each["to"])) for each in item["changes"]]
    return " ".join(filter(None, (sentence(_change(reader, *change)) for change in changes)))


def _change(reader: Reader, name: str, owner: Tree, value: Tree) -> str:
    say, is_own = reader.say, owner == reader.card
    # An action's own sentence says how often it may be used, and flipping is told once for all cards.
    if spelled(name).startswith("used ") or (is_own and (name, value) == FLIP and cards_flip(reader)):
        return ""
    if is_own and (name, value) == ASSIGNMENT:
        return say("It is assigned to the company on turn.")
    if isinstance(value, bool):
        return say("Note that {fact}", fact=variable_name(reader, name, owner, value))
    variable = variable_name(reader, name, owner)
    if value is None:
        return say("{name} no longer counts", name=variable)
    if isinstance(value, list) and value[0] in ("+", "-") and value[1] == ["var", name, owner]:
        text = mark("{name} is increased by {amount}") if value[0] == "+" else mark("{name} is reduced by {amount}")
        return say(text, name=variable, amount=term(reader, value[2]))
    amount = term(reader, value, kind=reader.variable(name)["type"])
    if noted_thing(reader, name, owner):
        return say("Note {amount} on {it}", amount=amount, it=term(reader, owner, kind="Card"))
    return say("Note {amount} as {name}", name=variable, amount=amount)


def _effect(reader: Reader, item: EffectItem) -> str:
    say, args = reader.say, dict(item["args"])
    text = EFFECTS.get(item["op"]) or sentence(spelled(item["op"]))
    values: dict[str, str] = {}
    if item["op"] == "move_price":
        values["moves"] = say.each(_price_move(reader, way, args.pop(way)) for way in [*args] if way != "company")
    if item["op"].startswith("give_") and fits("removed", reader.tree(args["to"])):
        text = mark("This takes {items} out of the game.")
        del args["to"]
        if "source" in args and args["source"]["tree"] in walk_tree(args["items"]["tree"]):
            del args["source"]  # the items already say whose they are
    if item["op"] == "give_cards" and "to" in args and fits("deck", reader.tree(args["to"])):
        text = mark("This returns {items} to the deck.")
        del args["to"]
    for name in re.findall(r"\{(\w+)\}", text):
        if name in args:
            values[name] = _field(reader, name, args.pop(name))
    return " ".join([sentence(say(text, **values)), *_further_fields(reader, args)])


def _price_move(reader: Reader, way: str, distance: Expression) -> str:
    say, tree = reader.say, reader.tree(distance)
    if way in ("right", "left") or len(reader.bundle["market"]["rows"]) == 1:
        return term(reader, reader.simplify(tree if way in ("right", "up") else ["-", 0, tree]), CELLS)
    rows = term(reader, tree, "rows")
    return say("up {rows}", rows=rows) if way == "up" else say("down {rows}", rows=rows)


def _field(reader: Reader, name: str, value: Expression) -> str:
    unit = MONEY if name in MONEY_FIELDS else {"percents": PERCENT}.get(name)
    if name in ("hexes", "tiles"):
        return choice_of(reader, reader.tree(value), kind=value["type"])
    if value["type"] == "bool":
        return condition(reader, reader.tree(value))
    return term(reader, reader.tree(value), unit, value["type"])


def _further_fields(reader: Reader, args: dict[str, Expression]) -> list[str]:
    sentences = []
    for name, value in args.items():
        if name in SWITCHES:
            sentences.append(_switch(reader, name, reader.tree(value)))
        elif name == "order" and reader.tree(value) == ["value", "turn_order"]:
            continue  # that is the default, and the value has its own sentence
        elif name in FIELDS:
            sentences.append(sentence(reader.say(FIELDS[name], value=_field(reader, name, value))))
        else:
            sentences.append(sentence(f"{reader.say(spelled(name))}: {_field(reader, name, value)}"))
    return [each for each in sentences if each]


def _switch(reader: Reader, name: str, test: Tree) -> str:
    on, off = SWITCHES[name]
    if isinstance(test, bool):
        return reader.say(on if test else off)
    return provided(reader, reader.say(on or off), condition(reader, test, bool(on)))


def step_text(reader: Reader, item: StepItem) -> str:
    """A step that a rule grants, with all that makes it differ from the ordinary one."""
    say, args, name = reader.say, item["args"], item["step"]
    actor = args.get("by") or args.get("for")
    by = _field(reader, "by", actor) if actor else say("the company on turn")
    if name in ("draw", "choose"):
        return _pick(reader, item, by)
    if name == "window":
        return ""
    text = STEPS[name].text if name in STEPS else sentence(spelled(name))
    named = {field: _field(reader, field, args[field]) for field in re.findall(r"\{(\w+)\}", text) if field in args}
    told = [*named, "by"] if "by" in args else [*named, "for"]
    return " ".join([sentence(say(text, **named | {"by": by})), *step_fields(reader, item, told)])


def step_fields(reader: Reader, item: StepItem, told: Sequence[str]) -> list[str]:
    """What the fields of a step add, leaving out those that are `told` in another way."""
    rest = {name: value for name, value in item["args"].items() if name not in told and value["tree"] is not None}
    # For a run, `auto` means the best routes, however many others there are.
    best_run = rest.pop("auto", None) if item["step"] == "run" else None
    sentences = _further_fields(reader.with_facts(where_facts(item["step"])), rest)
    if best_run and (test := reader.tree(best_run)) is not False:
        text = reader.say("Trains run the best routes.")
        sentences.append(text if test is True else provided(reader, text, condition(reader, test)))
    if "also" in item:
        mixed = reader.say.each(reader.names.bare(name, "Step") for name in (item["step"], *item["also"]))
        sentences.append(reader.say("These may be mixed in any order: {steps}.", steps=mixed))
    for override in item["with"]:
        rule = formula_statement(reader, override["value"], reader.tree(override["to"]), always=True).text
        sentences.append(reader.say("In this step only: {rule}", rule=rule))
    return sentences


def _pick(reader: Reader, item: StepItem, by: str) -> str:
    say, args = reader.say, item["args"]
    if "from" not in args:
        least, most, step = (reader.tree(args.get(bound), 1) for bound in ("min", "max", "step"))
        unit = reader.unit_of(least) or reader.unit_of(most)
        text = say(
            "{by} names an amount from {least} to {most}.",
            by=by,
            least=term(reader, least, unit),
            most=term(reader, most, unit),
        )
        steps = say("It goes in steps of {step}.", step=term(reader, step, unit)) if step != 1 else ""
        return " ".join(filter(None, [sentence(text), steps, *step_fields(reader, item, ("min", "max", "step", "by"))]))
    source = reader.tree(args["from"])
    if "count" in args:
        items, count = term(reader, source, kind=args["from"]["type"]), term(reader, reader.tree(args["count"]))
        return say("Draw this many of {items} at random: {count}.", items=items, count=count)
    options = choice_of(reader, source, kind=args["from"]["type"])
    if item["step"] == "draw":
        text = say("Draw {choice} at random.", choice=options)
    else:
        text = sentence(say("{by} chooses {choice}.", by=by, choice=options))
    secret = say("It is kept secret.") if item["secret"] else ""
    return " ".join(filter(None, [text, *step_fields(reader, item, ("from", "by")), secret]))
