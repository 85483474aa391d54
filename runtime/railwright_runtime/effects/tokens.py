"""Effects on stations, neutral tokens and reservations."""

from math import floor
from typing import Annotated

from railwright_runtime.contract.names import NEUTRAL
from railwright_runtime.contract.types import CompanyId, HexId, Needs, Number, StopId
from railwright_runtime.core.board import Claim
from railwright_runtime.core.declarations import effect
from railwright_runtime.core.engine import Engine
from railwright_runtime.core.errors import RuleError
from railwright_runtime.core.rulings import Ruling
from railwright_runtime.mechanisms import stations

Later = Annotated[bool, Needs("tokens")]


@effect("put_token")
def put_token(
    engine: Engine,
    company: CompanyId,
    city: StopId,
    extra: Later = False,
    forced: Later = False,
    slotless: Later = False,
) -> None:
    """Places a station for nothing, if there is room and a token. An `extra` one does not come from the charter, a
    `forced` one needs only a free slot, and a `slotless` one takes no slot and blocks nobody.
    """
    if forced:
        reason = None if engine.state.board.free_slots(city) > 0 else f"{city} has no free slot."
    elif extra or slotless:
        reason = stations.city_refusal(engine, company, city, needs_slot=not slotless)
    else:
        reason = stations.token_refusal(engine, company, city)
    if reason is None and not extra and stations.tokens_left(engine, company) <= 0:
        reason = f"{engine.rules.name(company)} has no token left."
    if reason is not None:
        if engine.state.follows(Ruling.REFUSED_TOKENS):
            engine.emit({"event": "token_refused", "company": company, "city": city, "reason": reason})
        return
    if extra:
        stations.add_extra_token(engine, company)
    stations.put_token(engine, company, city, needs_slot=not slotless)


@effect("lift_token")
def lift_token(engine: Engine, company: CompanyId | None, hex: HexId, reserve: bool = True) -> None:
    """Takes a station off a hex. A home is reserved again, unless `reserve: false`."""
    if company is not None:
        stations.lift_token(engine, company, hex, reserve)


@effect("lift_station", needs="tokens")
def lift_station(engine: Engine, company: CompanyId, city: StopId) -> None:
    """Takes a company's station out of one city and back to its charter, where it has several on a hex."""
    if engine.state.board.has_station(company, city):
        stations.take_token_off(engine, company, city)
        engine.state.routed -= {company}  # It may have lost its route.


@effect("add_token", needs="tokens")
def add_token(engine: Engine, company: CompanyId, cost: Number = 0) -> None:
    """Adds a token with this price to a company's charter, after those that it has."""
    stations.set_charter(engine, company, (*engine.state.tokens[company], max(0, floor(cost))))


@effect("discard_token", needs="tokens")
def discard_token(engine: Engine, company: CompanyId) -> None:
    """Takes the next token on a company's charter out of the game, if it has one left."""
    prices = list(engine.state.tokens[company])
    left = stations.tokens_left(engine, company)
    if left > 0:
        del prices[-left]
        stations.set_charter(engine, company, tuple(prices))


@effect("put_neutral", needs="tokens")
def put_neutral(engine: Engine, city: StopId) -> None:
    """Fills a slot of a city with a neutral token, which is nobody's and blocks nobody."""
    if engine.state.board.free_slots(city) <= 0:
        raise RuleError(f"{city} has no free slot for a neutral token.")
    stations.put_token(engine, NEUTRAL, city)


@effect("lift_neutral", needs="tokens")
def lift_neutral(engine: Engine, city: StopId) -> None:
    """Takes a neutral token out of a city, if it has one."""
    if engine.state.board.has_station(NEUTRAL, city):
        stations.take_token_off(engine, NEUTRAL, city)


@effect("reserve", needs="tokens")
def reserve(engine: Engine, city: StopId, company: CompanyId | None = None) -> None:
    """Keeps a slot of a city for a company, besides its home. Without a company, it is kept from everybody."""
    board = engine.state.board
    claim = Claim(company or NEUTRAL, city)
    if claim not in board.reservations:
        engine.state.board = board.changed(reservations=(*board.reservations, claim))


@effect("release", needs="tokens")
def release(engine: Engine, hex: HexId, company: CompanyId | None = None) -> None:
    """Ends a company's reservation on a hex, even that of its home. Without a company, it ends the one for nobody."""
    stations.release(engine, company or NEUTRAL, hex)
