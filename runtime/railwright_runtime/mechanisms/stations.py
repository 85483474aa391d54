"""Where stations may go, and placing and lifting them. Whether a company can reach a city is in `reach`."""

from typing import TYPE_CHECKING

from railwright_runtime.core.atlas import split_stop

if TYPE_CHECKING:
    from railwright_runtime.core.engine import Engine


def tokens_left(engine: "Engine", company: str) -> int:
    return len(engine.rules.companies[company].tokens) - len(engine.state.board.stations(company))


def next_token_cost(engine: "Engine", company: str) -> int:
    """The printed price of the next token on the charter, or 0 if none is left."""
    left = tokens_left(engine, company)
    return engine.rules.companies[company].tokens[-left] if left > 0 else 0


def token_refusal(engine: "Engine", company: str, city: str) -> str | None:
    """Why a station cannot physically go there."""
    board = engine.state.board
    hex_id, _ = split_stop(city)
    cities = board.cities_on(hex_id)
    if city not in cities:
        return f"{city} is not a city."
    free_slots = board.stop(city).slots - len(board.tokens.get(city, ()))
    if free_slots <= 0:
        return f"{city} has no free slot."
    if any(board.has_station(company, each) for each in cities):
        return f"{engine.rules.name(company)} already has a station on {hex_id}."

    reserved_for = [other for other, home in board.homes.items() if home in (city, hex_id)]
    at_home = company in reserved_for
    if reserved_for and not at_home:
        # A company whose home is the whole hex has yet to choose its city, so none of them may be taken.
        whole_hex_reserved = hex_id in board.homes.values()
        if whole_hex_reserved or free_slots <= len(reserved_for):
            return f"{city} is reserved for {engine.rules.name(reserved_for[0])}."

    kept_for_home = 1 if company in board.homes and not at_home else 0
    if tokens_left(engine, company) <= kept_for_home:
        return f"{engine.rules.name(company)} has no token left."
    return None


def put_token(engine: "Engine", company: str, city: str) -> None:
    """Places a station. One in the company's home ends its reservation."""
    board = engine.state.board
    hex_id, _ = split_stop(city)
    homes = dict(board.homes)
    if homes.get(company) in (city, hex_id):
        del homes[company]
    tokens = board.tokens | {city: (*board.tokens.get(city, ()), company)}
    engine.state.board = board.changed(tokens=tokens, homes=homes)
    engine.emit({"event": "token_placed", "company": company, "city": city})


def lift_token(engine: "Engine", company: str, hex_id: str, reserve: bool) -> None:
    """Takes the company's station off a hex. With `reserve`, a home hex is reserved for it again."""
    board = engine.state.board
    homes = board.homes
    if reserve and engine.rules.companies[company].home == hex_id:
        homes = homes | {company: hex_id}
    for city in board.stops_on(hex_id):
        if board.has_station(company, city):
            others = tuple(other for other in board.tokens[city] if other != company)
            engine.state.board = board.changed(tokens=board.tokens | {city: others}, homes=homes)
            engine.emit({"event": "token_lifted", "company": company, "city": city})
