"""Runs of items that are known by their shape, and have a sentence of their own."""

from collections.abc import Callable, Sequence

from railwright_runtime.contract.rules import Item, Tree

from .formulas import term, variable_name
from .lexicon.functions import CELLS, MONEY, ROWS
from .names import spelled
from .reader import Reader
from .shapes import Captures, fits, match, number_in
from .statement import Statement, sentence

Known = tuple[Statement, int]  # and how many items it speaks for


def known_items(reader: Reader, items: Sequence[Item]) -> Known | None:
    """The sentence for the first few items, if they have a common shape."""
    return next(filter(None, (shape(reader, items) for shape in _SHAPES)), None)


def has(reader: Reader, item: Item, what: str, /, **shapes: str) -> Captures | None:
    """What the item's fields capture, if it is this effect or step, has just these fields, and has no text."""
    is_kind = item["step"] == what if item["op"] == "step" else item["op"] == what
    if not is_kind or item["text"] or item["args"].keys() != shapes.keys():
        return None
    captured: Captures = {}
    for name, shape in shapes.items():
        found = match(shape, reader.tree(item["args"][name]))
        if found is None:
            return None
        captured |= found
    return captured


def _loop(reader: Reader, item: Item, name: str, *shapes: str) -> tuple[Reader, list[Item]] | None:
    """The body of an `each` over one of these lists, and a reader that knows the loop's variable by `name`."""
    if item["op"] != "each" or not any(fits(shape, reader.tree(item["args"]["items"])) for shape in shapes):
        return None
    inner = reader.having(name, name.capitalize()).knowing((["local", item["name"]], ["local", name]))
    return inner, [each for each in item["do"] if not (each["op"] == "step" and each["window"])]


def _income(reader: Reader, items: Sequence[Item]) -> Known | None:
    loop = _loop(reader, items[0], "card", "[c for c in cards if c.held]")
    if not loop or len(loop[1]) != 1 or not (paid := has(*_only(loop), "pay", payer="bank", payee="X", amount="Y")):
        return None
    asks_income = paid["Y"] == loop[0].simplify(["value", "income", ["local", "card"]])
    if not asks_income or not fits("card.owner", paid["X"]):
        return None
    if paid["Y"] == 0:
        return Statement("", "income"), 1
    if reader.names.has_privates:
        return Statement(reader.say("Private companies pay their income."), "income", usual=True), 1
    return Statement(reader.say("Cards pay their income."), "income", usual=True), 1


def _only(loop: tuple[Reader, list[Item]]) -> tuple[Reader, Item]:
    return loop[0], loop[1][0]


def _sold_out(reader: Reader, items: Sequence[Item]) -> Known | None:
    if items[0]["op"] == "each" and reader.tree(items[0]["args"]["items"]) == ["list"]:
        return Statement(""), 1
    loop = _loop(reader, items[0], "company", "[c for c in operating_order if sold_out(c)]")
    if not loop or len(loop[1]) != 1 or not (found := has(*_only(loop), "move_price", company="company", up="N")):
        return None
    if len(reader.bundle["market"]["rows"]) == 1:
        cells = term(reader, found["N"], CELLS)
        return Statement(reader.say("The price of each sold-out company moves {cells}.", cells=cells), "sold_out"), 1
    if found["N"] == 1:
        return Statement(reader.say("Each sold-out company rises one row."), "sold_out", usual=True), 1
    rows = term(reader, found["N"], ROWS)
    return Statement(reader.say("Each sold-out company rises {rows}.", rows=rows), "sold_out"), 1


def _homes(reader: Reader, items: Sequence[Item]) -> Known | None:
    loop = _loop(reader, items[0], "company", "operating_order")
    if not loop or len(loop[1]) != 1 or has(loop[0], loop[1][0], "home_token", **{"for": "company"}) is None:
        return None
    text = reader.say("Each newly floated company places its home station, for nothing.")
    return Statement(text, "home_station"), 1


def _levy(reader: Reader, items: Sequence[Item]) -> Known | None:
    loop = _loop(reader, items[0], "player", "players", "turn_order")
    if not loop or len(loop[1]) != 1:
        return None
    inner, payment = _only(loop)
    found = has(inner, payment, "pay", payer="player", payee="bank", amount="X")
    if not found:
        return None
    say, amount = reader.say, found["X"]
    if amount == 0:
        return Statement(""), 1
    reason = say(spelled(str(payment.get("reason", ""))).capitalize())
    if isinstance(amount, list) and fits("sum(X for c in companies)", amount):
        each = term(inner.inside(amount[1]), amount[1][4], MONEY)
        text = say("{reason}: for each company, a player pays the bank {amount}.", reason=reason, amount=each)
    else:
        text = say("{reason}: each player pays the bank {amount}.", reason=reason, amount=term(inner, amount, MONEY))
    return Statement(text, "levy"), 1


def _deal(reader: Reader, items: Sequence[Item]) -> Known | None:
    loop = _loop(reader, items[0], "player", "players")
    if not loop or len(loop[1]) != 2:
        return None
    inner, (draw, give) = loop
    drawn = has(inner, draw, "draw", **{"from": "deck.cards", "count": "X"})
    if not drawn or has(inner, give, "give_cards", items=str(draw.get("name")), to="player") is None:
        return None
    count = term(inner, drawn["X"])
    return Statement(reader.say("Deal each player random cards, for nothing: {count}.", count=count), "deal"), 1


def _deal_one_each(reader: Reader, items: Sequence[Item]) -> Known | None:
    if len(items) < 2 or has(reader, items[0], "draw", **{"from": "cards", "count": "count(players)"}) is None:
        return None
    loop = _loop(reader, items[1], "player", "players")
    if not loop or len(loop[1]) != 3:
        return None
    inner, (let, pay, give) = loop
    parts = (
        has(inner, let, "let", card=f"{items[0].get('name')}[player.seat - 1]"),
        has(inner, pay, "pay", payer="player", payee="bank", amount="card.price"),
        has(inner, give, "give_cards", items="[card]", to="player"),
    )
    if None in parts:
        return None
    text = reader.say("Each player is dealt one private company at random, and pays its face value.")
    return Statement(text, "deal"), 2


def _draw_and_note(reader: Reader, items: Sequence[Item]) -> Known | None:
    if len(items) < 2 or not (drawn := has(reader, items[0], "draw", **{"from": "X", "count": "Y"})):
        return None
    note = items[1]
    if note["op"] != "set" or note["text"] or len(note["changes"]) != 1:
        return None
    (change,) = note["changes"]
    if change["to"]["tree"] != ["local", items[0].get("name")]:
        return None
    count: Tree = drawn["Y"]
    if (most := match("min(N, count(X))", count)) and most["X"] == drawn["X"]:
        count = most["N"]  # a draw never takes more than there is
    text = reader.say(
        "Draw {count} of {items} at random: these are {name}.",
        count=term(reader, count) if number_in(count) is not None else f"({term(reader, count)})",
        items=term(reader, drawn["X"]),
        name=variable_name(reader, change["var"], reader.tree(change["owner"])),
    )
    return Statement(sentence(text)), 2


def _recall(reader: Reader, items: Sequence[Item]) -> Known | None:
    if has(reader, items[0], "give_cards", items="cards", to="deck") is None:
        return None
    if len(items) > 1 and has(reader, items[1], "reset", items="cards") is not None:
        return Statement(reader.say("All cards come back from the players, and count as unused again.")), 2
    return Statement(reader.say("All cards come back from the players.")), 1


_SHAPES: list[Callable[[Reader, Sequence[Item]], Known | None]] = [
    _income,
    _sold_out,
    _homes,
    _levy,
    _deal,
    _deal_one_each,
    _draw_and_note,
    _recall,
]
