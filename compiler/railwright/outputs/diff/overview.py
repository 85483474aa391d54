"""Sentences that sum a game up: its size, its length, its money, its cards and its trains."""

from collections import Counter
from collections.abc import Iterator

from railwright.model.colors import TILE_COLORS
from railwright.model.walk import children, walk_items
from railwright.words import Statement, Wording
from railwright.words.questions import bank_sentence
from railwright.words.shapes import number_in
from railwright_runtime.contract.rules import Item

_LONGEST_TRACK = 60  # the round track stops here, so a longer game cannot be counted from it


def overview(game: Wording) -> list[Statement]:
    statements = [*_size(game), Statement(play_time(game), "play_time"), Statement(length(game), "length")]
    statements += [*_money(game), *_cards(game), *_trains(game)]
    return [statement for statement in statements if statement.text]


def play_time(game: Wording) -> str:
    if "play_time" not in game.bundle:
        return ""
    return game.say("A game takes {time}.", time=game.say(game.bundle["play_time"]))


def buildable_hexes(game: Wording) -> int:
    faces = [place["face"] for place in game.bundle["map"]["hexes"]]
    return sum(1 for face in faces if face["upgrades"] and face["color"] in ("white", *TILE_COLORS))


def _size(game: Wording) -> Iterator[Statement]:
    say, bundle = game.say, game.bundle
    counts = [seats["count"] for seats in bundle["players"]]
    players = f"{counts[0]}–{counts[-1]}" if len(counts) > 1 else str(counts[0])
    yield Statement(
        say.count("It is for {players} player.", "It is for {players} players.", counts[-1], players=players), "players"
    )
    hexes, companies = buildable_hexes(game), len(bundle["companies"])
    yield Statement(
        say.count("The map has one hex to build on.", "The map has {count} hexes to build on.", hexes), "hexes"
    )
    yield Statement(say.count("There is one company.", "There are {count} companies.", companies), "companies")


def length(game: Wording) -> str:
    say, track = game.say, game.course.track()
    if len(track) < _LONGEST_TRACK and all(_is_fixed(game, flow["do"]) for flow in game.course.reached()):
        kinds = Counter(space.kind for space in track)
        stock = say.count("one stock round", "{count} stock rounds", kinds["stock"])
        operating = say.count("one operating round", "{count} operating rounds", kinds["operating"])
        return say("The game has at most {stock} and {operating}.", stock=stock, operating=operating)
    if game.course.phases_set_rounds():
        counts = sorted({phase["operating_rounds"] for phase in game.bundle["phases"]})
        return say(
            "The phase sets how many operating rounds follow each stock round: {counts}.",
            counts=say.either(map(str, counts)),
        )
    return ""


def _is_fixed(game: Wording, items: list[Item]) -> bool:
    """Whether no loop or condition around a round depends on how the game goes."""
    for item in walk_items(items):
        if not game.course.plays_a_round(children(item)) or item["op"] == "operate":
            continue
        if item["op"] != "repeat" or number_in(game.reader.tree(item["args"].get("times"))) is None:
            return False
    return True


def _money(game: Wording) -> Iterator[Statement]:
    say, money, bundle = game.say, game.names.money, game.figures.bundle
    players = say.either(str(seats["count"]) for seats in bundle["players"])
    amounts = [money(seats["starting_cash"]) for seats in bundle["players"]]
    cash = amounts[0] if len(set(amounts)) == 1 else say.either(amounts)
    limits = say.either(str(seats["cert_limit"] or "∞") for seats in bundle["players"])
    yield Statement(say("With {players} players, each starts with {amount}.", players=players, amount=cash), "cash")
    yield Statement(
        say("With {players} players, the certificate limit is {limit}.", players=players, limit=limits), "limit"
    )
    if bank := bank_sentence(game):
        yield Statement(bank, "bank")


def _cards(game: Wording) -> Iterator[Statement]:
    say, count = game.say, len(game.bundle["cards"])
    if game.names.has_privates:
        # The cards of a named deck, such as the blanks of a draft, are no private companies.
        count = sum(not card.get("deck") for card in game.bundle["cards"])
        yield Statement(
            say.count("There is one private company.", "There are {count} private companies.", count), "cards"
        )
    elif count:
        text = say.count(
            "There is one card, and no private company.", "There are {count} cards, and no private companies.", count
        )
        yield Statement(text, "cards")
    else:
        yield Statement(say("There are no private companies."), "cards")
    track = game.course.track()
    for position, space in enumerate(track):
        flows = [flow for flow in game.course.reached() if flow["round"] == space.kind]
        steps = {item["step"] for flow in flows for item in walk_items(flow["do"]) if item["op"] == "step"}
        if "waterfall_auction" in steps and position == 0:
            yield Statement(say("They are sold in an open auction as the game starts."), "auction")
        elif "sealed_auction" in steps and position == 0:
            yield Statement(say("The game starts with an auction by sealed bids."), "auction")
        elif "sealed_auction" in steps and space.kind not in ("stock", "operating"):
            yield Statement(
                say("An auction by sealed bids follows {round}.", round=track[position - 1].label), "auction"
            )


def _trains(game: Wording) -> Iterator[Statement]:
    say = game.say
    for train in game.figures.bundle["trains"]:
        facts = {"name": game.names.bare(train["id"], "Train"), "price": game.names.money(train["price"])}
        if train["count"] is None:
            text = say("A {name}-train costs {price}, and there is no limit to them.", **facts)
        else:
            text = say.count(
                "A {name}-train costs {price}, and there is only one.",
                "A {name}-train costs {price}, and there are {count}.",
                train["count"],
                **facts,
            )
        yield Statement(text, f"train.{train['id']}")
