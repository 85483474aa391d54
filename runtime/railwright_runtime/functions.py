"""The operators of expressions, and all that they can read about a game.

Each function carries its signature and meaning, from which the compiler checks types and writes the reference.
"""

import operator
from collections.abc import Callable
from fractions import Fraction
from typing import TYPE_CHECKING, Any, NamedTuple

from railwright_runtime.core.atlas import Stop, split_stop
from railwright_runtime.core.errors import RuleError
from railwright_runtime.core.state import PLACES, Certificate
from railwright_runtime.mechanisms import market, reach, shares, stations, track, trains

if TYPE_CHECKING:
    from railwright_runtime.core.engine import Engine

LONGEST_LIST = 2_000
LARGEST_NUMBER = 10**15


def bounded(number: Any) -> Any:
    if type(number) is int and -LARGEST_NUMBER <= number <= LARGEST_NUMBER:
        return number
    if abs(number.numerator) > LARGEST_NUMBER or number.denominator > LARGEST_NUMBER:
        raise RuleError(f"A number has grown past {LARGEST_NUMBER:,}.")
    return number


def _divisor(number: Any) -> Any:
    if not number:
        raise RuleError("A rule divides by zero.")
    return number


def _short(items: Any) -> tuple[Any, ...]:
    if len(items) > LONGEST_LIST:
        raise RuleError(f"A list has grown past {LONGEST_LIST:,} items.")
    return tuple(items)


OPERATORS: dict[str, Callable[..., Any]] = {
    "+": lambda a, b: bounded(a + b),
    "-": lambda a, b: bounded(a - b),
    "*": lambda a, b: bounded(a * b),
    "/": lambda a, b: bounded(Fraction(a) / b if a % _divisor(b) else a // b),
    "//": lambda a, b: bounded(a // _divisor(b)),
    "%": lambda a, b: bounded(a % _divisor(b)),
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "not": operator.not_,
    "in": lambda item, items: item in items,
    "list": lambda *items: items,
    "join": lambda a, b: _short(a + b),
    "index": lambda items, at, empty: items[at // 1] if -len(items) <= at < len(items) else empty,
    "range": lambda start, stop, step: _short(range(start // 1, stop // 1, _divisor(step // 1))),
    "unique": lambda items: tuple(dict.fromkeys(items)),
    "count": len,
    "sum": lambda items: bounded(sum(map(bounded, items))),
    "min": lambda items: min(items, default=0),
    "max": lambda items: max(items, default=0),
    "any": any,
    "all": all,
    "abs": abs,
}


class Function(NamedTuple):
    signature: str
    meaning: str
    work: Callable[..., Any]
    empty: Any  # the result when an argument is None


FUNCTIONS: dict[str, Function] = {}


def empty_of(type_name: str) -> Any:
    return () if type_name.startswith("list") else {"number": 0, "bool": False, "text": ""}.get(type_name)


def _define(signature: str, meaning: str, work: Callable[..., Any]) -> None:
    head, _, result = signature.partition(" -> ")
    FUNCTIONS[head.partition("(")[0]] = Function(signature, meaning, work, empty_of(result))


def _stop(g: "Engine", stop: str) -> Stop:
    try:
        return g.state.board.stop(stop)
    except IndexError:
        raise RuleError(f"A rule asks about the stop {stop}, which is not on the map now.") from None


def _printed_value(g: "Engine", stop: str, train: str) -> int:
    printed = _stop(g, stop)
    return printed.by_train.get(train, printed.revenue[g.rules.phases[g.state.phase].number])


def certificate(g: "Engine", share: str) -> tuple[str, Certificate]:
    company, _, number = share.rpartition("_")
    wanted = int(number)
    for each in g.state.stocks[company].certificates:
        if each.number == wanted:
            return company, each
    raise RuleError(f"The certificate {share} no longer exists.")


def _certificates(g: "Engine", holder: str, company: str) -> tuple[str, ...]:
    return tuple(f"{company}_{each.number}" for each in g.state.stocks[company].certificates if each.holder == holder)


def _zones(g: "Engine", company: str) -> tuple[str, ...]:
    cell = g.state.cells.get(company)
    return g.rules.market.zones[cell] if cell else ()


def _hexes(g: "Engine") -> tuple[str, ...]:
    g.burn(10 * len(g.rules.atlas.hexes))
    return tuple(g.rules.atlas.hexes)


def _cities(g: "Engine") -> tuple[str, ...]:
    return tuple(city for hex_id in _hexes(g) for city in g.state.board.cities_on(hex_id))


def _tokens_on(g: "Engine", hex_id: str) -> tuple[str, ...]:
    return tuple(company for stop in g.state.board.stops_on(hex_id) for company in g.state.board.tokens.get(stop, ()))


def _reach(g: "Engine", stop: str, company: str) -> tuple[str, ...]:
    _stop(g, stop)
    g.burn(10 * len(g.rules.atlas.hexes))
    return tuple(sorted(reach.stops_reached(g, company, stop)))


def _if_among(item: str, items: Any) -> str | None:
    return item if item in items else None


# fmt: off
_define("players -> list[Player]", "All players, in seat order.", lambda g: g.state.players)
_define("companies -> list[Company]", "All companies, in the title's order.", lambda g: tuple(g.rules.companies))
_define("cards -> list[Card]", "All cards used at this player count.", lambda g: tuple(g.state.cards))
_define("hexes -> list[Hex]", "All hexes.", _hexes)
_define("cities -> list[Stop]", "All cities now on the map.", _cities)
_define("borders -> list[Border]", "All borders that the map declares.", lambda g: tuple(g.rules.atlas.borders))
_define("operator -> Company", "The company on turn, if any.", lambda g: g.state.operator)
_define("market_order -> list[Company]", "Parred companies by price, then rightmost, highest, first in.", market.ranked)
_define("joined(a: Hex, b: Hex) -> bool", "Whether track on two neighboring hexes meets.", track.hexes_joined)

_define("game.phase -> Phase", "The current phase. Phases compare with < and >.", lambda g: g.state.phase)
_define("game.round -> Round", "The kind of round being played, if any.", lambda g: g.state.round)
_define("game.rounds(kind: Round) -> number", "How many have begun.", lambda g, kind: g.state.rounds.get(kind, 0))
_define("game.priority -> Player", "Who has the priority deal.", lambda g: g.state.priority)
_define("game.next_train -> Train", "The next new train in the depot, if any.", trains.next_in_depot)
_define("game.bank_trains -> list[Train]", "The types on sale from the depot and the pool.",
        lambda g: tuple(dict.fromkeys(train for train, _ in trains.offers(g))))

_define("turn.acted -> bool", "Whether whoever is on turn has made a move.", lambda g: g.state.turn.acted)
_define("turn.purchases -> number", "Purchases made in this stock turn.", lambda g: g.state.turn.purchases)
_define("turn.bought -> list[Company]", "The company of each share bought.", lambda g: g.state.turn.bought)
_define("turn.sources -> list[Holder]", "Where each of them came from.", lambda g: g.state.turn.sources)
_define("turn.sold -> list[Company]", "The company of each sale made.", lambda g: g.state.turn.sold)
_define("turn.sold_first -> bool", "Whether a sale came before any purchase.", lambda g: g.state.turn.sold_first)
_define("turn.tiles_laid -> number", "Tiles laid, extra ones aside.", lambda g: len(g.state.turn.tiles))
_define("turn.tiles -> list[Tile]", "Those tiles, in order.", lambda g: g.state.turn.tiles)
_define("turn.tokens_placed -> number", "Stations placed, extra ones aside.", lambda g: g.state.turn.tokens_placed)
_define("turn.bank_trains -> list[Train]", "Trains bought from the depot or pool.", lambda g: g.state.turn.bank_trains)
_define("turn.has_run -> bool", "Whether the run step is over.", lambda g: g.state.turn.has_run)
_define("turn.routes -> list[Route]", "The routes run.", lambda g: g.state.turn.routes)
_define("turn.revenue -> number", "What they earned.", lambda g: g.state.turn.revenue)

_define("Holder.cash -> number", "Its money.", lambda g, h: g.state.cash.get(h, 0))
_define("Holder.cards -> list[Card]", "The cards that it holds.", lambda g, h: g.state.cards_of(h))
_define("Holder.trains -> list[Train]", "The trains that it holds.", lambda g, h: g.state.trains.get(h, ()))
_define("Holder.is_player -> bool", "Whether it is a player.", lambda g, h: h in g.state.players)
_define("Holder.is_company -> bool", "Whether it is a company.", lambda g, h: h in g.state.stocks)
_define("Holder.player -> Player", "Itself if a player, else None.", lambda g, h: _if_among(h, g.state.players))
_define("Holder.company -> Company", "Itself if a company, else None.", lambda g, h: _if_among(h, g.state.stocks))
_define("Holder.percent(company: Company) -> number", "The percentage that it holds.",
        lambda g, h, c: g.state.stocks[c].held.get(h, 0))
_define("Holder.shares(company: Company) -> number", "The shares that it holds; a double certificate is two.",
        lambda g, h, c: g.state.stocks[c].held.get(h, 0) // g.state.stocks[c].unit)
_define("Holder.certificates(company: Company) -> list[Share]", "Its certificates, longest held first.", _certificates)

_define("Player.seat -> number", "The place at the table, from 1.", lambda g, p: g.state.players.index(p) + 1)
_define("Player.next -> Player", "The player in the next seat.", lambda g, p: g.state.after(p))
_define("Player.onward -> list[Player]", "All players, starting here.", lambda g, p: g.state.seated_from(p))
_define("Player.bankrupt -> bool", "Whether they went bankrupt.", lambda g, p: p in g.state.bankrupt)
_define("Player.certificate_count -> number", "What counts toward their limit.", shares.certificate_count)
_define("Player.cert_limit -> number", "The printed certificate limit at this player count.",
        lambda g, p: g.rules.seats[len(g.state.players)]["cert_limit"] or LARGEST_NUMBER)
_define("Player.has_sold(company: Company) -> bool", "In this round.", lambda g, p, c: (p, c) in g.state.sales)

_define("Company.president -> Player", "Its president, if any.", lambda g, c: g.state.stocks[c].president)
_define("Company.price -> number", "The market price of a share; 0 before it has one.", market.price)
_define("Company.par -> number", "Its par price; 0 before it has one.", lambda g, c: g.state.pars.get(c, 0))
_define("Company.zones -> list[Zone]", "The market zones that its price is in.", _zones)
_define("Company.share_count -> number", "How many shares make 100%.", lambda g, c: 100 // g.state.stocks[c].unit)
_define("Company.parred -> bool", "Whether it has a price.", lambda g, c: c in g.state.cells)
_define("Company.floated -> bool", "Whether it has floated.", lambda g, c: c in g.state.floated)
_define("Company.has_operated -> bool", "Whether it has begun a turn.", lambda g, c: c in g.state.operated)
_define("Company.has_route -> bool", "Whether its track reaches a second stop, or once did.", reach.has_route)
_define("Company.home -> Hex", "Its home hex.", lambda g, c: g.rules.companies[c].home)
_define("Company.stations -> list[Stop]", "Where its stations are.", lambda g, c: tuple(g.state.board.stations(c)))
_define("Company.tokens_left -> number", "Stations that it has yet to place.", stations.tokens_left)
_define("Company.next_token_cost -> number", "The printed cost of its next station.", stations.next_token_cost)
_define("Company.tags -> list[Tag]", "Its tags.", lambda g, c: g.rules.companies[c].tags)

_define("Card.owner -> Holder", "Who holds it: `deck` before play, `removed` after.", lambda g, c: g.state.cards.get(c))
_define("Card.held -> bool", "Whether a player or company has it.", lambda g, c: g.state.cards.get(c, "deck") not in PLACES)  # noqa: E501
_define("Card.controller -> Player", "Its owner, or its owner's president.",
        lambda g, c: g.state.controller(g.state.cards.get(c, "deck")))
_define("Card.price -> number", "Its face value.", lambda g, c: g.rules.cards[c].price)
_define("Card.income -> number", "Its printed income.", lambda g, c: g.rules.cards[c].income)
_define("Card.tags -> list[Tag]", "Its tags.", lambda g, c: g.rules.cards[c].tags)

_define("Share.company -> Company", "Whose share it is.", lambda g, s: certificate(g, s)[0])
_define("Share.holder -> Holder", "Who holds it.", lambda g, s: certificate(g, s)[1].holder)
_define("Share.percent -> number", "Its size.", lambda g, s: certificate(g, s)[1].percent)
_define("Share.is_president -> bool", "Whether it is the president's.", lambda g, s: not certificate(g, s)[1].number)

_define("Train.price -> number", "Its face value.", lambda g, t: g.rules.trains[t].price)
_define("Train.stops -> number", "How many stops it makes; 0 if unlimited.", lambda g, t: g.rules.trains[t].stops or 0)
_define("Train.trade_price(old: Train) -> number", "Its price with the old train traded in; 0 if that is not allowed.",
        lambda g, t, old: g.rules.trains[t].trade_in.get(old, 0))

_define("Phase.number -> number", "Its place in order, from 0.", lambda g, p: g.rules.phases[p].number)
_define("Phase.train_limit -> number", "Its printed train limit.", lambda g, p: g.rules.phases[p].train_limit)
_define("Phase.operating_rounds -> number", "Rounds in a set.", lambda g, p: g.rules.phases[p].operating_rounds)
_define("Phase.tiles -> list[Color]", "The tile colors that it allows.", lambda g, p: g.rules.phases[p].tiles)

_define("Hex.tile -> Tile", "The tile laid on it, if any.", lambda g, h: g.state.board.tiles.get(h, (None,))[0])
_define("Hex.color -> Color", "The color that it shows now.", lambda g, h: g.state.board.face(h)[0].color)
_define("Hex.cost -> number", "The terrain cost that it shows now.", lambda g, h: g.state.board.face(h)[0].cost)
_define("Hex.terrain -> list[Terrain]", "The terrain that it shows now.", lambda g, h: g.state.board.face(h)[0].terrain)
_define("Hex.has_track -> bool", "Whether it shows track.", lambda g, h: bool(g.state.board.face(h)[0].segments[0]))
_define("Hex.cities -> list[Stop]", "Its cities.", lambda g, h: tuple(g.state.board.cities_on(h)))
_define("Hex.tokens -> list[Company]", "The companies with a station on it.", _tokens_on)
_define("Hex.tags -> list[Tag]", "Its tags.", lambda g, h: g.rules.atlas.hexes[h].tags)

_define("Tile.color -> Color", "Its color.", lambda g, t: g.rules.atlas.tiles[t].color)
_define("Tile.cities -> number", "How many cities it has.",
        lambda g, t: sum(stop.kind == "city" for stop in g.rules.atlas.tiles[t].stops))
_define("Tile.towns -> number", "How many towns it has.",
        lambda g, t: sum(stop.kind == "town" for stop in g.rules.atlas.tiles[t].stops))

_define("Border.hexes -> list[Hex]", "The two hexes.", lambda g, b: g.rules.atlas.borders[b].hexes)
_define("Border.cost -> number", "Its printed cost.", lambda g, b: g.rules.atlas.borders[b].cost)
_define("Border.terrain -> list[Terrain]", "What runs along it.", lambda g, b: g.rules.atlas.borders[b].terrain)
_define("Border.closed -> bool", "Whether it is a dead end that has not been opened.",
        lambda g, b: g.rules.atlas.borders[b].closed and b not in g.state.board.opened)

_define("Stop.hex -> Hex", "The hex that it is on.", lambda g, s: split_stop(s)[0])
_define("Stop.kind -> StopKind", "city, town or offboard.", lambda g, s: _stop(g, s).kind)
_define("Stop.slots -> number", "How many stations it has room for.", lambda g, s: _stop(g, s).slots)
_define("Stop.tokens -> list[Company]", "Who has a station here.", lambda g, s: g.state.board.tokens.get(s, ()))
_define("Stop.tags -> list[Tag]", "Its tags and its hex's.",
        lambda g, s: _stop(g, s).tags + g.rules.atlas.hexes[split_stop(s)[0]].tags)
_define("Stop.reach(company: Company) -> list[Stop]", "The other stops that its trains can get to from here.", _reach)
_define("Stop.printed_value(train: Train) -> number", "Its printed value in this phase.", _printed_value)

_define("Route.train -> Train", "The train that runs it.", lambda g, r: r.train)
_define("Route.stops -> list[Stop]", "Its stops, in order.", lambda g, r: r.stops)
_define("Route.hexes -> list[Hex]", "Every hex that it crosses, in order.", lambda g, r: r.hexes)
_define("Route.revenue -> number", "What it earns; inside route_bonus, before that bonus.", lambda g, r: r.revenue)
# fmt: on
