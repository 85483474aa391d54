"""Where tiles and stations may go, and putting them there."""

from typing import TYPE_CHECKING

from railwright_runtime.core.atlas import FIRST_STOP, Fit, split_stop, stop_id

if TYPE_CHECKING:
    from railwright_runtime.core.engine import Engine


def _fit(g: "Engine", hex_id: str, tile: str, rotation: int) -> Fit | None:
    old, turned = g.state.board.face(hex_id)
    return old.upgrades.get(tile, {}).get((rotation - turned) % 6)


def tiles_left(g: "Engine", tile: str) -> int | None:
    supply = g.rules.atlas.supply[tile]
    return None if supply is None else supply - [laid for laid, _ in g.state.board.tiles.values()].count(tile)


def fit_refusal(g: "Engine", hex_id: str, tile: str, rotation: int) -> str | None:
    """Why the tile cannot physically lie there, whoever lays it."""
    board, atlas = g.state.board, g.rules.atlas
    old, turned = board.face(hex_id)
    if tile not in old.upgrades:
        return f"Tile {tile} is not an upgrade for what is on {hex_id}."
    fit, exits = _fit(g, hex_id, tile, rotation), atlas.tiles[tile].exits[rotation]
    if fit is None:
        return f"Turned that way, tile {tile} does not keep the track and stops on {hex_id}."
    if any(atlas.hexes[hex_id].neighbors[side] is None for side in exits):
        return f"Turned that way, tile {tile} runs off the map or into a closed side of {hex_id}."
    for segment in fit.moved:
        joined = [end for end in old.segments[turned][segment] if end >= FIRST_STOP or board.joined(hex_id, end)]
        if len(joined) == 2 or any(end < FIRST_STOP and end not in exits for end in joined):
            return f"Only the loose end of a piece of track on {hex_id} may be redirected."
    return f"No tile {tile} is left in the supply." if tiles_left(g, tile) == 0 else None


def reach_refusal(g: "Engine", company: str, hex_id: str, tile: str, rotation: int, rule: str) -> str | None:
    """Why the company's track does not entitle it to this lay."""
    board, new, name = g.state.board, g.rules.atlas.tiles[tile], g.rules.name(company)
    old, fit = board.face(hex_id)[0], _fit(g, hex_id, tile, rotation)
    entries = [side for side in board.reach(company).sides.get(hex_id, ()) if side in new.exits[rotation]]
    stations = [split_stop(stop)[1] for stop in board.stops_on(hex_id) if company in board.tokens.get(stop, ())]
    if fit is None or not (entries or stations):
        return f"{name} has no track that leads onto that tile on {hex_id}."
    if rule == "permissive" or not old.segments[0]:
        return None
    laid = board.changed(tokens=_carried(g, hex_id, fit)[0]) if fit.stops else board
    starts = entries + [FIRST_STOP + fit.stops[index] for index in stations]
    for start in starts:
        for end in new.onward[rotation][start]:
            index = end - FIRST_STOP
            if index >= 0 and end not in starts and laid.passable(stop_id(hex_id, index), new.stops[index], company):
                starts.append(end)
    richer = [FIRST_STOP + now for was, now in enumerate(fit.stops) if old.stops[was].revenue != new.stops[now].revenue]
    for segment, (a, b) in enumerate(new.segments[rotation]):
        improves = segment in fit.new or (rule == "semi_restrictive" and (a in richer or b in richer))
        if improves and (a in starts or b in starts):
            return None
    gain = "new track" if rule == "restrictive" else "new track or a stop whose value changed"
    return f"{name} must be able to use {gain} on {hex_id}."


def new_crossings(g: "Engine", hex_id: str, tile: str, rotation: int) -> tuple[str, ...]:
    """The borders over which this lay would complete a connection."""
    board = g.state.board
    old, turned = board.face(hex_id)
    added = set(g.rules.atlas.tiles[tile].exits[rotation]) - set(old.exits[turned])
    borders = g.rules.atlas.hexes[hex_id].borders
    return tuple(border.id for side, border in borders.items() if side in added and board.joined(hex_id, side))


def _carried(g: "Engine", hex_id: str, fit: Fit) -> tuple[dict[str, tuple[str, ...]], dict[str, str]]:
    """Stations and reservations, once they have followed their cities onto a new tile."""
    board = g.state.board
    moved = {stop_id(hex_id, was): stop_id(hex_id, now) for was, now in enumerate(fit.stops)}
    tokens: dict[str, tuple[str, ...]] = {}
    for stop, companies in board.tokens.items():
        now = moved.get(stop, stop)
        tokens[now] = tokens.get(now, ()) + companies
    return tokens, {company: moved.get(home, home) for company, home in board.homes.items()}


def put_tile(g: "Engine", company: str | None, hex_id: str, tile: str, rotation: int) -> None:
    board, fit = g.state.board, _fit(g, hex_id, tile, rotation)
    crossings, first = new_crossings(g, hex_id, tile, rotation), not board.face(hex_id)[0].segments[0]
    tokens, homes = _carried(g, hex_id, fit) if fit and fit.stops else (board.tokens, board.homes)
    g.state.board = board.changed(tiles=board.tiles | {hex_id: (tile, rotation)}, tokens=tokens, homes=homes)
    g.emit("tile_laid", company=company, hex=hex_id, tile=tile, rotation=rotation, first_track=first)
    for border in crossings:
        g.emit("border_crossed", company=company, border=border)


def open_border(g: "Engine", border_id: str) -> None:
    board, border = g.state.board, g.rules.atlas.borders[border_id]
    if border.closed and border_id not in board.opened:
        g.state.board = board.changed(opened=board.opened | {border_id})
        g.emit("border_opened", border=border_id)
        if hexes_joined(g, *border.hexes):
            g.emit("border_crossed", company=g.state.operator, border=border_id)


def hexes_joined(g: "Engine", a: str, b: str) -> bool:
    board = g.state.board
    face, rotation = board.face(a)
    return any(board.across(a, side) == b and board.joined(a, side) for side in face.exits[rotation])


def has_route(g: "Engine", company: str) -> bool:
    board = g.state.board
    if company in g.state.routed:
        return True
    g.burn(10 * len(board.tiles))
    return any(
        stop != station and g.value("makes_route", company=company, stop=stop)
        for station in board.stations(company)
        for stop in board.follow(company, [station]).stops
    )


def tokens_left(g: "Engine", company: str) -> int:
    return len(g.rules.companies[company].tokens) - len(g.state.board.stations(company))


def next_token_cost(g: "Engine", company: str) -> int:
    left = tokens_left(g, company)
    return g.rules.companies[company].tokens[-left] if left > 0 else 0


def token_refusal(g: "Engine", company: str, city: str) -> str | None:
    """Why a station cannot physically go there."""
    board, hex_id, name = g.state.board, split_stop(city)[0], g.rules.name(company)
    cities = board.cities_on(hex_id)
    if city not in cities:
        return f"{city} is not a city."
    free = board.stop(city).slots - len(board.tokens.get(city, ()))
    if free <= 0:
        return f"{city} has no free slot."
    if any(company in board.tokens.get(each, ()) for each in cities):
        return f"{name} already has a station on {hex_id}."
    at_home = board.homes.get(company) in (city, hex_id)
    waiting = [other for other, home in board.homes.items() if other != company and home in (city, hex_id)]
    if waiting and not at_home and (len(waiting) >= free or hex_id in board.homes.values()):
        return f"{city} is reserved for {g.rules.name(waiting[0])}."
    return None if tokens_left(g, company) > (company in board.homes and not at_home) else f"{name} has no token left."


def put_token(g: "Engine", company: str, city: str) -> None:
    board, here = g.state.board, (city, split_stop(city)[0])
    homes = {other: home for other, home in board.homes.items() if other != company or home not in here}
    g.state.board = board.changed(tokens=board.tokens | {city: (*board.tokens.get(city, ()), company)}, homes=homes)
    g.emit("token_placed", company=company, city=city)


def lift_token(g: "Engine", company: str, hex_id: str, reserve: bool) -> None:
    """With `reserve`, a home station that is lifted has its hex reserved again."""
    board = g.state.board
    for city in board.stops_on(hex_id):
        if company in board.tokens.get(city, ()):
            tokens = board.tokens | {city: tuple(other for other in board.tokens[city] if other != company)}
            home = {company: hex_id} if reserve and g.rules.companies[company].home == hex_id else {}
            g.state.board = board.changed(tokens=tokens, homes=board.homes | home)
            g.emit("token_lifted", company=company, city=city)
