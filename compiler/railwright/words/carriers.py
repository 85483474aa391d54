"""What a card, a company, a train, a phase or a zone of the market does."""

import re
from dataclasses import replace

from railwright.model.walk import all_items, walk_items
from railwright_runtime.contract.bundle import Zone
from railwright_runtime.contract.rules import Action, Item, Modifier, Power, Tree, Trigger
from railwright_runtime.contract.trees import walk_tree

from .claims import Rule, claim
from .definitions import PHASE
from .endings import ending_statement, trigger_of
from .lexicon.values import VALUES
from .names import item_type
from .reader import Reader
from .rules import action_statement, action_test, trigger_statement, veto_statement
from .shapes import fits, match
from .statement import Statement, distinct, merged
from .translation import genitive
from .values import modifier_statement

_PRINTED_TYPES = ("Hex", "Tile", "Train", "Phase", "Company", "Card", "Holder")


def _in_force(reader: Reader, kind: str, piece: str) -> Reader:
    """A reader that takes for granted what the compiler adds to a carrier's rules: that they apply."""
    facts: dict[str, list[tuple[Tree, Tree]]] = {
        "cards": [(["call", "Card.held", piece], True)],
        "phases": [(PHASE, piece), (["local", "e.phase"], piece)],
        "trains": [(["call", "Route.train", ["local", "route"]], piece), (["==", ["local", "train"], piece], True)],
        "companies": [(["==", ["local", "company"], piece], True)],
    }
    return replace(reader, card=piece if kind == "cards" else None).knowing(*facts[kind])


def carrier_statements(reader: Reader, kind: str, piece: str) -> list[Statement]:
    """The texts of the templates that it uses, then its own, and then each rule that no text speaks for."""
    carrier, rules = f"{kind}.{piece}", reader.rules
    inner = _in_force(reader, kind, piece)
    powers = sorted((each for each in rules["powers"] if each["carrier"] == carrier), key=lambda p: not p["template"])
    statements = [Statement(reader.names.text(power["text"]), carrier) for power in powers]
    statements += [action_statement(inner, each) for each in rules["actions"] if each["carrier"] == carrier]
    statements += [_modifier(reader, inner, each) for each in rules["modifiers"] if each["carrier"] == carrier]
    for veto in rules["vetoes"]:
        if veto["carrier"] == carrier:
            statements.append(_lasting(reader, veto, veto_statement(inner, veto)))
    for trigger in rules["triggers"]:
        if trigger["carrier"] == carrier:
            statements.append(_lasting(reader, trigger, trigger_statement(inner, trigger)))
    if kind == "phases":
        statements = _opened_in(reader, piece) + statements
    if kind == "trains":
        statements = _of_train(reader, piece) + statements + _removals(reader, piece)
    return distinct([*statements, *_unprinted_parameters(reader, powers, merged(statements).text)])


def _unprinted_parameters(reader: Reader, powers: list[Power], told: str) -> list[Statement]:
    """A text that leaves out one of its parameters would read the same whatever that is."""
    things = []
    for parameter in (each for power in powers if power["text"] for each in power["args"]):
        kind, value = item_type(parameter["type"]), parameter["value"]
        values = value if isinstance(value, list) else [value]
        if (
            kind in _PRINTED_TYPES
            and value is not None
            and not all(_is_told(reader, each, kind, told) for each in values)
        ):
            things += [reader.names.named(each, kind) for each in values]
    if not things:
        return []
    return [Statement(reader.say("This concerns {things}.", things=reader.say.each(dict.fromkeys(things))))]


def _is_told(reader: Reader, value: str, kind: str, told: str) -> bool:
    name = reader.names.coordinate(value) if kind == "Hex" else reader.names.bare(value, kind)
    return any(re.search(rf"(?<!\w){re.escape(form)}(?!\w)", told) for form in (name, genitive(name)))


def _modifier(reader: Reader, inner: Reader, modifier: Modifier) -> Statement:
    if claimed := claim(inner, modifier, modifier["value"]):
        return claimed
    # A title's own value that a phase changes is worked into the rules that ask it.
    is_of_phase = (modifier["carrier"] or "").startswith("phases.")
    if is_of_phase and modifier["value"] not in VALUES and reader.definitions.is_inlined(modifier["value"]):
        return Statement("")
    return _lasting(reader, modifier, modifier_statement(inner, modifier))


def _lasting(reader: Reader, rule: Rule, statement: Statement) -> Statement:
    """A phase's rule with `lasts: game` holds in the later phases too."""
    test = rule.get("if")
    parts = walk_tree(test["tree"]) if isinstance(test, dict) else ()
    phase = (rule["carrier"] or "").removeprefix("phases.")
    lasts = any(part == [">=", ["call", "Phase.number", PHASE], ["call", "Phase.number", phase]] for part in parts)
    if not lasts or not statement.text or claim(reader, rule, ""):
        return statement
    return statement._replace(text=reader.say("From this phase on: {rule}", rule=statement.text))


def _opened_in(reader: Reader, phase: str) -> list[Statement]:
    """The actions of the whole game that only some phases allow, if this is one of them."""
    statements = []
    for action in reader.rules["actions"]:
        table = reader.definitions.tabulate(action_test(reader, action)) if not action["carrier"] else None
        if table and table.over == "phase" and dict(table.rows)[phase] and not all(dict(table.rows).values()):
            statements.append(_allowed(reader, action))
    return statements


def _allowed(reader: Reader, action: Action) -> Statement:
    told = action_statement(reader, action)
    if not told.text:
        return told
    if told.key == "company_buys":
        return Statement(reader.say("Companies may buy private companies."))
    return Statement(reader.say("Allowed: {action}.", action=reader.say(action["label"])))


def _of_train(reader: Reader, train_id: str) -> list[Statement]:
    """What a train's own fields say, beyond its length and its price."""
    say, train = reader.say, next(train for train in reader.bundle["trains"] if train["id"] == train_id)
    texts = []
    if "side_of" in train:
        texts.append(
            say(
                "It is the other side of a {train}-train: the buyer picks a side.",
                train=reader.names.bare(train["side_of"], "Train"),
            )
        )
    return [Statement(text, f"trains.{train_id}") for text in texts]


def _takes_away(reader: Reader, item: Item, train: str) -> bool:
    """Whether an item may take this type of train out of the game from a company."""
    if item["op"] not in ("give_trains", "rust"):
        return False
    args = {name: reader.tree(each) for name, each in item["args"].items()}
    if item["op"] == "give_trains" and (args.get("source", "depot") == "depot" or args["to"] != "removed"):
        return False
    named = [part for part in walk_tree(args["items"]) if isinstance(part, str) and part in reader.names.trains]
    return train in named or not named


def is_taken_away(reader: Reader, train: str) -> bool:
    """Whether a rule other than its `rusts_on` can cost a company this train."""
    return any(_takes_away(reader, item, train) for item in all_items(reader.rules))


def _is_exported(reader: Reader, trigger: Trigger, train: str) -> bool:
    """Whether a trigger may take the next new train out of the game when it is of this type."""
    next_train: Tree = ["call", "game.next_train"]
    gifts = [item["args"] for item in walk_items(trigger["do"]) if item["op"] == "give_trains"]
    exports = any(
        fits("[game.next_train]", each["items"]["tree"]) and each["to"]["tree"] == "removed" for each in gifts
    )
    return exports and reader.knowing((next_train, train)).tree(trigger["if"], True) is not False


def _removals(reader: Reader, train: str) -> list[Statement]:
    exported = any(_is_exported(reader, trigger, train) for trigger in reader.rules["triggers"])
    notes = [Statement(reader.say("Unsold ones are exported."))] if exported else []
    return notes + [
        trigger_statement(reader, trigger)
        for trigger in reader.rules["triggers"]
        if not trigger["carrier"] and any(_takes_away(reader, item, train) for item in walk_items(trigger["do"]))
    ]


def zone_statements(reader: Reader, zone: Zone) -> list[Statement]:
    """The designer's text, or else each rule that asks about the zone, as it works there."""
    if zone["text"]:
        return [Statement(reader.say(zone["text"]))]
    statements = []
    for modifier in reader.rules["modifiers"]:
        if not modifier["carrier"] and (inner := _within(reader, zone["id"], reader.tree(modifier["if"]))):
            statements.append(claim(reader, modifier, "") or modifier_statement(inner, modifier))
    for veto in reader.rules["vetoes"]:
        if not veto["carrier"] and (inner := _within(reader, zone["id"], reader.tree(veto["if"]))):
            statements.append(veto_statement(inner, veto))
    for ending in reader.rules["endings"]:
        trigger = trigger_of(reader, ending)
        if trigger and fits(f"{zone['id']!r} in e.company.zones", reader.tree(trigger["if"])):
            ends = ending_statement(reader, ending)
            statements.append(ends._replace(text=reader.say("A price that gets here sets off the end of the game.")))
    return distinct(statements)


def _within(reader: Reader, zone: str, test: Tree) -> Reader | None:
    """A reader that knows the price to be in this zone and no other, if the condition asks about the zone."""
    asked = [(part, found["ZONE"]) for part in walk_tree(test) if (found := match("ZONE in C.zones", part))]
    if zone not in [name for _, name in asked]:
        return None
    return reader.knowing(*((part, name == zone) for part, name in asked))
