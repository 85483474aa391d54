"""Vetoes, triggers and actions as sentences."""

from typing import NamedTuple

from railwright.model.walk import all_items, walk_items
from railwright_runtime.contract.rules import Action, ActionArgument, Tree, Trigger, Veto
from railwright_runtime.contract.trees import conjuncts, names_in

from .bookkeeping import only_keeps_books
from .card_use import cards_flip
from .claims import claim, provided
from .declarations import event_facts, verb_facts
from .formulas import choice_of, condition, operand, term
from .item_shapes import has
from .items import item_statements
from .lexicon.effects import STEPS, VERBS
from .lexicon.events import EVENTS
from .lexicon.functions import FACTS, MONEY, NOUNS
from .names import spelled
from .reader import Local, Reader
from .shapes import fits, match, number_in
from .statement import Statement, merged, sentence
from .translation import lowered, mark
from .values import under


class KnownVeto(NamedTuple):
    verb: str
    shape: str
    text: str
    key: str
    topic: str = ""  # where it differs from the verb's
    usual: bool = False


KNOWN_VETOES = [
    KnownVeto("sell_shares", "turn.purchases > 0", "In a turn, sales come before the purchase.", "stock_turn", "turns"),
    KnownVeto(
        "sell_shares",
        "turn.purchases > 0 and turn.sold_first",
        "In a turn, sales come before or after the purchase, but not both.",
        "stock_turn",
        "turns",
    ),
    KnownVeto(
        "sell_shares",
        "game.round == stock and game.rounds(stock) == 1",
        "Nothing is sold in the first stock round.",
        "first_round_sales",
        usual=True,
    ),
    KnownVeto("sell_shares", "company in turn.sold", "A player sells each company at most once in a turn.", "blocks"),
    KnownVeto(
        "sell_shares",
        "emergency and changes_president",
        "These sales may not change the president of any company.",
        "emergency_sales",
        "emergency",
    ),
    KnownVeto(
        "buy_share",
        "player.has_sold(share.company)",
        "A player cannot buy a company that they have sold in the same round.",
        "buying_back",
        usual=True,
    ),
    KnownVeto(
        "buy_train",
        "not source.is_company and train in turn.bank_trains",
        "In a turn, a company buys only one train of each type from the bank.",
        "bank_trains",
    ),
    KnownVeto("buy_train", "source.is_company", "Companies may not buy trains from each other.", "train_trades"),
    KnownVeto(
        "route",
        "count(route.stops) < N and any(TAG in s.tags for s in route.stops)",
        "A route to a stop marked “{tag}” needs at least {number} stops.",
        "forbid.route",
    ),
]

_PLAYERS_STEPS = {"trading", "par", "buy_share", "sell_shares", "sealed_auction", "waterfall_auction"}

# Events whose condition is known too: the event, the shape of the condition, and the clause.
_OCCASIONS = [
    ("round_started", "e.round == stock", mark("a stock round starts")),
    ("round_started", "e.round == operating", mark("an operating round starts")),
    ("round_ended", "e.round == stock", mark("a stock round ends")),
    ("round_ended", "e.round == operating", mark("an operating round ends")),
    ("round_ended", "e.round == stock and e.number == N", mark("stock round {number} ends")),
    ("round_ended", "e.round == operating and e.number == N", mark("operating round {number} ends")),
    ("phase_started", "e.phase == PHASE", mark("phase {phase} starts")),
    ("card_moved", "e.card == CARD and e.source == deck", mark("{card} gets its first owner")),
    ("card_moved", "e.card == CARD and e.target.is_company", mark("{card} goes to a company")),
    ("price_moved", "e.price >= N", mark("a share price reaches {price}")),
    ("price_moved", "ZONE in e.company.zones", mark("a share price reaches {zone}")),
]


def _known_veto(veto: Veto, test: Tree) -> KnownVeto | None:
    return next((known for known in KNOWN_VETOES if known.verb == veto["verb"] and fits(known.shape, test)), None)


def veto_topic(reader: Reader, veto: Veto) -> str:
    known = _known_veto(veto, reader.tree(veto["if"], True))
    if known and known.topic:
        return known.topic
    return VERBS[veto["verb"]].topic if veto["verb"] in VERBS else "other"


def _veto_key(verb: str, test: Tree) -> str:
    """What a veto looks at tells which question of the summary it answers."""
    if verb == "buy_train" and any(fits("trade_in != None", part) for part in conjuncts(test)):
        return "trade_in"
    if verb == "lay_tile" and not any(name.startswith("turn.") for name in names_in(test, "call")):
        return "tile_place"
    return f"forbid.{verb}"


def veto_statement(reader: Reader, veto: Veto) -> Statement:
    say, verb = reader.say, veto["verb"]
    inner = reader.with_facts(verb_facts(verb))
    test = inner.tree(veto["if"], True)
    if test is False:
        return Statement("")
    known = _known_veto(veto, test)
    key = known.key if known else _veto_key(verb, test)
    if claimed := claim(reader, veto, key):
        return claimed
    if known:
        found = match(known.shape, test) or {}
        text = say(known.text, number=found.get("N"), tag=reader.names.bare(found.get("TAG"), "Tag"))
        return Statement(text, key, usual=known.usual).assuming(veto["assumed"])
    text = say(VERBS[verb].text) if verb in VERBS else say("This is forbidden: {move}.", move=say(spelled(verb)))
    if test is not True:
        text = under(inner, text, test)
    return Statement(text, key).assuming(veto["assumed"])


def for_event(reader: Reader, event: str) -> Reader:
    return reader.with_facts(event_facts(event), "e.")


def occasion(reader: Reader, event: str, test: Tree) -> str:
    """An event and its condition, as a clause."""
    say, names = reader.say, reader.names
    for known_event, shape, text in _OCCASIONS:
        found = match(shape, test) if known_event == event else None
        if found is not None and not isinstance(found.get("PHASE", found.get("ZONE")), list):
            number = number_in(found.get("N")) or 0
            zone = names.zone(str(found["ZONE"])) if "ZONE" in found else ""
            card = term(reader, found["CARD"], kind="Card") if "CARD" in found else ""
            return say(text, number=number, price=names.money(number), phase=found.get("PHASE"), zone=zone, card=card)
    clause = say(EVENTS[event].clause if event in EVENTS else spelled(event))
    if event == "all_passed" and any("discounted" in item["args"] for item in all_items(reader.rules)):
        clause = say("all pass in the auction and no price falls")
    if test is True:
        return clause
    return say("{event}, provided that {test}", event=clause, test=condition(reader, test))


def trigger_topic(trigger: Trigger) -> str:
    items = list(walk_items(trigger["do"]))
    if trigger["when"] == "game_started":
        return "setup"
    if any(item["op"] == "give_trains" for item in items):
        return "other" if trigger["when"] in ("round_started", "round_ended", "all_passed") else "trains"
    if any(item["op"] == "step" and item["step"] == "home_token" for item in items):
        return "home"
    return EVENTS[trigger["when"]].topic if trigger["when"] in EVENTS else "other"


def trigger_statement(reader: Reader, trigger: Trigger) -> Statement:
    say, event, items = reader.say, trigger["when"], trigger["do"]
    inner = for_event(reader, event)
    test = inner.tree(trigger["if"], True)
    if test is False or _settles_no_home(reader, trigger):
        return Statement("")
    is_detail = trigger_topic(trigger) == "home"
    if claimed := claim(reader, trigger, f"when.{event}"):
        return claimed._replace(on_aid=not is_detail, usual=is_detail)
    if only_keeps_books(reader, trigger):
        return Statement("")
    body = merged(item_statements(inner, items)).assuming(trigger["assumed"])
    if event == "phase_started" and test is True and len(items) == 1:
        if has(inner, items[0], "discard_train") is not None:
            return body._replace(key="discard", on_aid=False, usual=True)
        if has(inner, items[0], "close", items="[c for c in cards if c.held]") is not None and trigger["carrier"]:
            return body._replace(text=say("Private companies close."), key="privates_close")
    if not body.text:
        return body
    is_usual = is_detail or (event == "all_passed" and body.usual)
    clause = occasion(inner, event, test)
    if body.text == say("Private companies pay their income."):
        text = say("When {event}, private companies pay their income.", event=clause)
    else:
        text = say("When {event}: {rule}", event=clause, rule=body.text)
    return body._replace(text=text, key=f"when.{event}", on_aid=body.on_aid and not is_detail, usual=is_usual)


def _settles_no_home(reader: Reader, trigger: Trigger) -> bool:
    """Titles share a rule for a home among several cities with no track, and this board may have none."""
    test = reader.tree(trigger["if"], True)
    if trigger_topic(trigger) != "home" or not fits("e.first_track and count(e.hex.cities) > 1", test):
        return False
    homes = {company["home"]["hex"] for company in reader.bundle["companies"] if company["home"]}
    faces = [place["face"] for place in reader.bundle["map"]["hexes"] if place["id"] in homes]
    return not any(len(face["stops"]) > 1 and not face["segments"][0] for face in faces)


def action_test(reader: Reader, action: Action) -> Tree:
    """All of an action's conditions, apart from how often it may be used."""
    test: Tree = True
    for each in action["conditions"]:
        if _uses(each["if"]["tree"]) is None:
            test = ["and", test, each["if"]["tree"]]
    return reader.simplify(test)


def _uses(test: Tree) -> tuple[str, Tree] | None:
    """The counter and the limit of an action's `uses`."""
    match test:
        case ["<", ["var", str(counter), _], limit] if spelled(counter).startswith("used "):
            return counter, limit
    return None


def action_statement(reader: Reader, action: Action) -> Statement:
    inner = reader.calling("actor", Local("Holder", _actor_of(action)))
    test = action_test(inner, action)
    if action["card"] and cards_flip(reader):
        # That using a card flips it is told once for all of them.
        flipped: Tree = ["var", "Card.flipped", action["card"]]
        test = action_test(inner.knowing((flipped, False)), action)
    if test is False:
        return Statement("")
    purchase = _card_purchase(inner, action, test)
    if claimed := claim(reader, action, purchase.key if purchase else "action"):
        return claimed if action["carrier"] else claimed._replace(heading=reader.say(action["label"]))
    if purchase:
        return purchase.assuming(action["assumed"])
    say = reader.say
    sentences = [f"{say(action['label'])}: {lowered(_moments(inner, action))}", *_limits(inner, action)]
    if test is not True:
        sentences.append(say("It is allowed only if {value}.", value=condition(inner, test)))
    for argument in action["args"]:
        text, inner = _argument(inner, argument)
        sentences.append(text)
    body = merged(item_statements(inner, action["do"]))
    return body._replace(
        text=" ".join([*sentences, body.text]).strip(), key="action", on_aid=True, usual=False
    ).assuming(action["assumed"])


def _actor_of(action: Action) -> str:
    """What the one who uses an action is called."""
    moments = set(action["at"])
    if action["card"]:
        return mark("the card's owner")
    if action["out_of_turn"] or not moments <= {"company_turn", *STEPS}:
        return FACTS["actor"].text
    if moments <= _PLAYERS_STEPS:
        return NOUNS["Player"][0]
    return FACTS["actor"].text if moments & _PLAYERS_STEPS else NOUNS["Company"][0]


def _moments(reader: Reader, action: Action) -> str:
    say = reader.say
    moments = []
    if "company_turn" in action["at"]:
        moments.append(say("at any point of a company's turn"))
    for step in action["at"]:
        if step != "company_turn" and not (step == "closing" and moments):
            moments.append(say("in the step “{name}”", name=reader.names.bare(step, "Step")))
    test = reader.tree(action["out_of_turn"], False)
    if test is True:
        moments.append(say("at any time"))
    elif test is not False:
        moments.append(say("at any time if {test}", test=condition(reader, test)))
    return sentence(say.either(moments))


def _limits(reader: Reader, action: Action) -> list[str]:
    say = reader.say
    sentences = []
    for counter, limit in filter(None, (_uses(each["if"]["tree"]) for each in action["conditions"])):
        reset = reader.variable(counter)["reset"]
        times = term(reader, reader.simplify(limit))
        if reset is None:
            sentences.append(say("Uses in a game: {times}.", times=times))
        elif reset == "turn":
            sentences.append(say("Uses in a turn: {times}.", times=times))
        elif reset == "round":
            sentences.append(say("Uses in a round: {times}.", times=times))
        else:
            flow = next(flow for flow in reader.rules["flows"] if flow["id"] == reset)
            sentences.append(say("Uses in each “{name}”: {times}.", name=reader.names.flow(flow), times=times))
    if action["counts_as"] == "purchase":
        sentences.append(say("It is the turn's purchase."))
    if action["counts_as"] == "action":
        sentences.append(say("It is not a pass."))
    return sentences


def _argument(reader: Reader, argument: ActionArgument) -> tuple[str, Reader]:
    say, name = reader.say, argument["name"]
    if "from" in argument:
        options = choice_of(reader, reader.tree(argument["from"]), kind=argument["type"])
        return say("Choose {choice}.", choice=options), reader.having(name, argument["type"])
    least, most, step = (reader.tree(bound) for bound in (argument["min"], argument["max"], argument["step"]))
    unit = reader.unit_of(least) or reader.unit_of(most)
    text = say("Choose from {least} to {most}.", least=operand(reader, least, unit), most=operand(reader, most, unit))
    if step != 1:
        text += " " + say("It goes in steps of {step}.", step=term(reader, step, unit))
    return text, reader.calling(name, Local("number", mark("the amount chosen"), unit=unit))


def _card_purchase(reader: Reader, action: Action, test: Tree) -> Statement | None:
    """An action in which a company or a player buys a card from a player, at a price that they agree on."""
    if [each["name"] for each in action["args"]] != ["card", "price"] or len(action["do"]) != 2:
        return None
    (card, price), (pay, give) = action["args"], action["do"]
    is_sale = (
        has(reader, pay, "pay", payer="actor", payee="card.owner", amount="price") is not None
        and has(reader, give, "give_cards", items="[card]", to="actor") is not None
    )
    if not is_sale or "from" not in card or "min" not in price or action["out_of_turn"] or action["carrier"]:
        return None
    if _limits(reader, action | {"counts_as": None}) or reader.tree(price["step"]) != 1:
        return None
    say, cards = reader.say, reader.tree(card["from"])
    if cards == ["list"]:
        return Statement("")
    if "company_turn" in action["at"] and fits("[c for c in cards if c.owner.is_player]", cards):
        text, key = say("At any point of its turn, a company may buy a private company from a player."), "company_buys"
    elif (action["at"], action["counts_as"]) == (["trading"], "purchase") and fits(
        "[c for c in cards if c.owner.is_player and c.owner != actor]", cards
    ):
        text, key = say("As the turn's purchase, a player may buy another player's private company."), "player_buys"
    else:
        return None
    if test is not True:
        text = provided(reader, text, condition(reader, test))
    return Statement(f"{text} {_price_range(reader.having('card', 'Card'), price)}", key, usual=True)


def _price_range(reader: Reader, price: ActionArgument) -> str:
    say = reader.say
    least, most = reader.tree(price["min"]), reader.tree(price["max"])
    if fits("actor.cash", most):
        return say("Any agreed price from {least} will do.", least=term(reader, least, MONEY))
    # Nobody can pay more than they have, so that bound goes without saying.
    most = (match("min(X, actor.cash)", most) or {"X": most})["X"]
    bounds = [_share_of_face_value(reader, bound) for bound in (least, most)]
    if least == most:
        return say("The price is {amount}.", amount=bounds[0])
    return say("The price is from {least} to {most}.", least=bounds[0], most=bounds[1])


def _share_of_face_value(reader: Reader, bound: Tree) -> str:
    face_value: Tree = ["call", "Card.price", ["local", "card"]]
    inner = reader.calling("face", Local("number", mark("its face value"), unit=MONEY))
    return term(inner, inner.knowing((face_value, ["local", "face"])).simplify(bound), MONEY)


def mentions(reader: Reader, verb: str, *names: str) -> bool:
    """Whether a veto on this verb looks at one of these facts or functions."""
    tests = [reader.tree(veto["if"], True) for veto in reader.rules["vetoes"] if veto["verb"] == verb]
    parts = [part for test in tests for part in conjuncts(test)]
    return any({*names} & {*names_in(part, "call"), *names_in(part, "local")} for part in parts)
