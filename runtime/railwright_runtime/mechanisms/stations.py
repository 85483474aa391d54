"""Where stations may go, and placing and lifting them. Whether a company can reach a city is in `reach`."""

from railwright_runtime.contract.names import NEUTRAL
from railwright_runtime.core.atlas import split_stop
from railwright_runtime.core.board import Board, Claim
from railwright_runtime.core.engine import Engine


def tokens_left(engine: Engine, company: str) -> int:
    return len(engine.state.tokens[company]) - len(engine.state.board.stations(company))


def next_token_cost(engine: Engine, company: str) -> int:
    """The printed price of the next token on the charter, or 0 if none is left."""
    left = tokens_left(engine, company)
    return engine.state.tokens[company][-left] if left > 0 else 0


def set_charter(engine: Engine, company: str, prices: tuple[int, ...]) -> None:
    """Changes which tokens a company has."""
    engine.state.tokens = {**engine.state.tokens, company: prices}


def add_extra_token(engine: Engine, company: str) -> None:
    """For a token that is about to be placed. It goes first, so the prices of those still on the charter stay."""
    set_charter(engine, company, (0, *engine.state.tokens[company]))


def token_refusal(engine: Engine, company: str, city: str) -> str | None:
    """Why one of the company's own tokens cannot physically go there."""
    return city_refusal(engine, company, city) or _supply_refusal(engine, company, city)


def city_refusal(engine: Engine, company: str, city: str, *, needs_slot: bool = True) -> str | None:
    """Why the city has no place for a station of this company."""
    board = engine.state.board
    hex_id, _ = split_stop(city)
    cities = board.cities_on(hex_id)
    if city not in cities:
        return f"{city} is not a city."
    if needs_slot and board.free_slots(city) <= 0:
        return f"{city} has no free slot."
    if any(board.has_station(company, each) for each in cities):
        return f"{engine.rules.name(company)} already has a station on {hex_id}."
    return _reservation_refusal(engine, company, city) if needs_slot else None


def _reserved_for(board: Board, place: str) -> list[str]:
    """Those for whom a slot of this city, or a whole hex, is kept."""
    homes = [company for company, home in board.homes.items() if home == place]
    return homes + [company for company, city in board.reservations if city == place]


def _reservation_refusal(engine: Engine, company: str, city: str) -> str | None:
    board = engine.state.board
    hex_id, _ = split_stop(city)
    in_city = _reserved_for(board, city)
    on_hex = _reserved_for(board, hex_id)
    if company != NEUTRAL and company in (*in_city, *on_hex):
        return None
    if in_city and board.free_slots(city) <= len(in_city):
        return _kept_for(engine, city, in_city[0])
    for other in on_hex:
        # A company whose home is the whole hex has yet to choose its city. Usually none of them may be taken.
        if not engine.value("shares_home_hex", company=other) or _unreserved_slots(board, hex_id) <= len(on_hex):
            return _kept_for(engine, city, other)
    return None


def _unreserved_slots(board: Board, hex_id: str) -> int:
    return sum(board.free_slots(city) - len(_reserved_for(board, city)) for city in board.cities_on(hex_id))


def _kept_for(engine: Engine, city: str, company: str) -> str:
    return f"{city} is reserved." if company == NEUTRAL else f"{city} is reserved for {engine.rules.name(company)}."


def _supply_refusal(engine: Engine, company: str, city: str) -> str | None:
    home = engine.state.board.homes.get(company)
    at_home = home in (city, split_stop(city)[0])
    kept_for_home = 1 if home is not None and not at_home else 0
    if tokens_left(engine, company) <= kept_for_home:
        return f"{engine.rules.name(company)} has no token left."
    return None


def put_token(engine: Engine, company: str, city: str, *, needs_slot: bool = True) -> None:
    """Places a station. That ends the company's reservation there."""
    board = engine.state.board
    hex_id, _ = split_stop(city)
    homes = dict(board.homes)
    if homes.get(company) in (city, hex_id):
        del homes[company]
    claim = Claim(company, city)
    engine.state.board = board.changed(
        tokens=board.tokens | {city: (*board.tokens.get(city, ()), company)},
        homes=homes,
        reservations=tuple(each for each in board.reservations if each != claim),
        slotless=board.slotless if needs_slot else (*board.slotless, claim),
    )
    if company != NEUTRAL:
        engine.emit({"event": "token_placed", "company": company, "city": city})


def take_token_off(engine: Engine, company: str, city: str) -> None:
    """Takes one of the company's tokens out of a city, back to its charter."""
    board = engine.state.board
    others = list(board.tokens[city])
    others.remove(company)
    engine.state.board = board.changed(
        tokens=board.tokens | {city: tuple(others)},
        slotless=tuple(each for each in board.slotless if each != (company, city)),
    )
    if company != NEUTRAL:
        engine.emit({"event": "token_lifted", "company": company, "city": city})


def lift_token(engine: Engine, company: str, hex_id: str, reserve: bool) -> None:
    """Takes the company's station off a hex. With `reserve`, a home hex is reserved for it again."""
    cities = [city for city in engine.state.board.stops_on(hex_id) if engine.state.board.has_station(company, city)]
    for city in cities:
        take_token_off(engine, company, city)
    if cities and reserve and engine.rules.companies[company].home == hex_id:
        board = engine.state.board
        engine.state.board = board.changed(homes=board.homes | {company: hex_id})


def release(engine: Engine, company: str, hex_id: str | None = None) -> None:
    """Ends the company's reservations, its home among them: all, or those on one hex."""
    board = engine.state.board

    def stays(holder: str, place: str) -> bool:
        elsewhere = hex_id is not None and hex_id not in (place, place.rpartition("-")[0])
        return holder != company or elsewhere

    engine.state.board = board.changed(
        homes={holder: home for holder, home in board.homes.items() if stays(holder, home)},
        reservations=tuple(claim for claim in board.reservations if stays(*claim)),
    )
