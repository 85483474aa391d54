"""The rules outside the rounds: limits, emergency money, price moves and endings.

A figure that the runtime asks for is put in words here. Where a title has a formula of its own, that is printed.
"""

import re
from collections.abc import Callable, Mapping
from typing import NamedTuple

from .document import Json
from .rulebook import Rule, Rulebook, constant, walk

_WORTH = "player.cash + sum(player.shares(c) * c.price for c in companies) + sum(card.price for card in player.cards)"
# A rule goes under a heading by the name of the value, verb or event that it is about.
_SHARE_WORDS = {"share", "shares", "sold", "float", "floated", "hold", "pool", "cert", "again", "par"}
_TRACK_WORDS = {"tile", "lay", "terrain", "border", "token", "stop", "route", "routes", "run"}


class Topic(NamedTuple):
    name: str
    rules: list[Rule]
    ordered: bool = False


def topics(book: Rulebook) -> list[Topic]:
    say = book.say
    shares, building, special = _share_limits(book), _track_limits(book), list[Rule]()
    for said in filter(book.tells_more, book.carried(None, "powers", "modifiers", "vetoes", "triggers", "actions")):
        about = said.get("value") or said.get("verb") or said.get("when") or ""
        if said.get("text") and about not in ("score", "game_started", "income") and _can_apply(book, said):
            words = set(about.split("_"))
            (shares if words & _SHARE_WORDS else building if words & _TRACK_WORDS else special).append(book.rule(said))
    found = [Topic(say("Shares"), shares), Topic(say("Track and routes"), building)]
    for funding in book.rules["funding"]:
        names = {
            "buy_train": lambda: say("Emergency money for a train"),
            "lay_tile": lambda: say("Paying for a tile"),
            "place_token": lambda: say("Paying for a station"),
        }
        rules = [
            Rule(book.text(each["text"]) or _source(book, each["source"], each["rate"]), book.noted(each["assumed"]))
            for each in funding["sources"]
        ]
        found.append(Topic(names[funding["verb"]](), rules, ordered=True))
    return [topic for topic in (*found, Topic(say("Other rules"), special)) if topic.rules]


def endings(book: Rulebook) -> list[Rule]:
    unnamed = {each["id"]: each["id"].replace("_", " ").capitalize() for each in book.rules["endings"]}
    return [book.rule(each | {"text": each["text"] or unnamed[each["id"]]}) for each in book.rules["endings"]]


def scoring(book: Rulebook) -> list[Rule]:
    say = book.say
    if any(card["price"] for card in book.bundle["cards"]):
        winner = say(
            "The richest player wins, counting cash, shares at market price and open private companies at face value."
        )
    else:
        winner = say("The richest player wins, counting cash and shares at market price.")
    rules = [_worded(book, "score", {_WORTH: lambda: winner})]
    rules += [book.rule(each) for each in book.carried(None, "modifiers") if each["value"] == "score" and each["text"]]
    return rules


def market_moves(book: Rulebook) -> list[Rule]:
    say = book.say

    def moves(item: Json) -> bool:
        inner = book.flows[item["flow"]] if item.get("op") == "call" else item
        return not inner.get("round") and any(each["op"] == "move_price" for each in walk([{"op": "", **inner}]))

    items = [item for flow in book.reached("main") for item in walk(flow["do"]) if item.get("text")]
    rules = [book.rule(item) for item in items if item.get("step") == "dividend" or moves(item)]
    rules += [book.rule(each) for each in book.carried(None, "triggers") if each["text"] and moves(each)]
    by_share = {"shares": lambda: say("A sale moves the price down one row for each share.")}
    rules.append(
        _worded(
            book, "sale_moves", by_share, lambda rows: say("Rows that a sale moves the price down: {rows}.", rows=rows)
        )
    )
    if len(book.bundle["market"]["rows"]) > 1:
        rules.append(Rule(say("A price that cannot move right or left follows the arrow in its cell.")))
    else:
        rules.append(Rule(say("This market has one row, so a row up is a cell right and a row down is a cell left.")))
    return list(dict.fromkeys(rules))


def _can_apply(book: Rulebook, said: Json) -> bool:
    """Rules that titles share may be about a zone, or a home among several cities, that this board lacks."""
    test = (said.get("if") or {}).get("source", "")
    if not {"not", "or"} & {*test.split()} and (zones := re.findall(r"(\w+) in [\w.]*\.zones", test)):
        return bool({*zones} & {zone["id"] for zone in book.bundle["market"]["zones"]})
    if "e.hex.cities" in test and any(item.get("step") == "home_token" for item in walk(said.get("do", ()))):
        homes = {company["home"]["hex"] for company in book.bundle["companies"]}
        faces = (place["face"] for place in book.bundle["map"]["hexes"] if place["id"] in homes)
        return any(len(face["stops"]) > 1 and not face["segments"][0] for face in faces)
    return True


def _worded(
    book: Rulebook, name: str, known: Mapping[str, Callable[[], str]], figure: Callable[[int], str] | None = None
) -> Rule:
    value, formula = book.values[name], book.formula(name)
    if formula and formula["source"] in known:
        text = known[formula["source"]]()
    elif figure and isinstance(number := constant(formula), int):
        text = figure(number)
    else:
        source = formula["source"] if formula else f"{value['base']['source']}, …"
        text = f"{book.text(value['text']).rstrip('.')}: {source}"
    return Rule(text, book.noted(value["assumed"]))


def _share_limits(book: Rulebook) -> list[Rule]:
    say, percent = book.say, book.percent
    least = min(company["shares"][0] for company in book.bundle["companies"])
    turns = {
        "sell_buy": lambda: say("In a turn, sales come before the purchase."),
        "sell_buy_or_buy_sell": lambda: say("In a turn, sales come before or after the purchase, but not both."),
        "sell_buy_sell": lambda: say("In a turn, sales may come both before and after the purchase."),
    }
    capital = {
        "company.par * company.share_count": lambda: say(
            "As it floats, the bank pays it the par price for all its shares."
        )
    }
    weights = {
        "0": lambda: say("Cards do not count toward the certificate limit."),
        "1": lambda: say("Private companies count toward the certificate limit."),
    }

    def floats(sold: int) -> str:
        if sold <= least:
            return say("A company floats as soon as it is founded.")
        return say("A company floats when {percent} of it is sold.", percent=percent(sold))

    pars = sorted(
        cell["price"] for row in book.bundle["market"]["rows"] for cell in row if cell and "par" in cell["zones"]
    )
    rules = [
        Rule(say("The par prices are {prices}.", prices=say.each(map(str, pars)))),
        _worded(book, "float_percent", {}, floats),
        _worded(
            book,
            "float_capital",
            capital | {"0": str},
            lambda n: say("As it floats, the bank pays it {amount}.", amount=book.money(n)),
        ),
        _worded(
            book, "hold_limit", {}, lambda n: say("A player may hold up to {percent} of a company.", percent=percent(n))
        ),
        _worded(
            book, "pool_limit", {}, lambda n: say("The pool may hold up to {percent} of a company.", percent=percent(n))
        ),
        _worded(book, "card_weight", weights) if book.bundle["cards"] else Rule(""),
        _worded(book, "stock_turn", turns),
        Rule(say("A player who holds more of a company than its president takes over.")),
    ]
    return [rule for rule in rules if rule.text]


def _track_limits(book: Rulebook) -> list[Rule]:
    say = book.say
    reach = {
        "permissive": lambda: say("A company must reach some track on a tile that it lays."),
        "semi_restrictive": lambda: say(
            "A company must reach new track on a tile that it lays, or a stop whose value the tile changes."
        ),
        "restrictive": lambda: say("A company must reach new track on a tile that it lays."),
    }
    rules = [
        _worded(book, "track_rule", reach),
        _worded(
            book,
            "lay_allowance",
            {"1": str},
            lambda n: say("Tiles that a company may lay in a turn: {count}.", count=n),
        ),
        _worded(
            book,
            "token_allowance",
            {"1": str},
            lambda n: say("Stations that a company may place in a turn: {count}.", count=n),
        ),
        Rule(say("A route has at least two stops, and one of them has the company's station.")),
        Rule(say("A train's number is the most stops that it may make.")),
        Rule(
            say("A route may end at an off-board or at a city full of other companies' stations, but not pass through.")
        ),
        Rule(say("No route visits a stop twice, and a company's trains never share track.")),
    ]
    return [rule for rule in rules if rule.text]


def _source(book: Rulebook, source: str, rate: int) -> str:
    say = book.say
    if source == "president_cash" and rate != 1:
        return say("The president pays {rate} times what is missing.", rate=rate)
    return {
        "treasury": lambda: say("The treasury pays what it can."),
        "issue": lambda: say("The company sells its own shares."),
        "president_cash": lambda: say("The president pays what is missing."),
        "president_sales": lambda: say("The president sells shares."),
        "bankruptcy": lambda: say("If that is not enough, the president is bankrupt."),
    }[source]()
