"""Where to build. Running trains after each possible lay would be slow, so lays are judged by what they lead to."""

from collections import deque
from collections.abc import Iterable, Iterator
from heapq import heapify, heappop, heappush
from itertools import islice

from .base import Move, Seat
from .guide import Guide, Json

SIDES = 6  # an end of track below this is a side of the hex; the rest are its stops
GUESSES = 8  # lays that are checked one by one, before all legal ones are listed

Laid = tuple[str, int]  # a tile and its rotation, or a hex and -1 for what is printed there


def _face(guide: Guide, laid: Laid) -> Json:
    face: Json = guide.hexes[laid[0]]["face"] if laid[1] < 0 else guide.tiles[laid[0]]
    return face


def _onward(guide: Guide, laid: Laid) -> dict[int, list[int]]:
    """For each end of track, the ends that it is joined to."""
    found: dict[int, list[int]] | None = guide.worked_out.get(laid)
    if found is None:
        found = guide.worked_out[laid] = {}
        for a, b in _face(guide, laid)["segments"][max(0, laid[1])]:
            found.setdefault(a, []).append(b)
            found.setdefault(b, []).append(a)
    return found


def _served(guide: Guide, laid: Laid, starts: tuple[int, ...], phase: int) -> tuple[int, frozenset[int]]:
    """The value of the stops on a hex that trains get to from these ends, and the sides that they leave by."""
    key = (laid, starts, phase)
    found: tuple[int, frozenset[int]] | None = guide.worked_out.get(key)
    if found is None:
        onward, stops = _onward(guide, laid), _face(guide, laid)["stops"]
        ends = {end for start in starts for end in onward.get(start, ())} | {end for end in starts if end >= SIDES}
        ends |= {end for stop in ends if stop >= SIDES for end in onward.get(stop, ())}
        value = sum(stop["revenue"][phase] for at, stop in enumerate(stops) if SIDES + at in ends)
        found = guide.worked_out[key] = (value, frozenset(end for end in ends if end < SIDES))
    return found


def _fitting(guide: Guide, hex_id: str, old: Laid, phase: int) -> list[Laid]:
    """The upgrades of this phase that stay on the map."""
    found: list[Laid] | None = guide.worked_out.get((hex_id, old, phase))
    if found is None:
        colors, neighbors = guide.bundle["phases"][phase]["tiles"], guide.hexes[hex_id]["neighbors"]
        lays = [
            (tile["id"], (max(0, old[1]) + fit["rotation"]) % SIDES)
            for upgrade in _face(guide, old)["upgrades"]
            if (tile := guide.tiles[upgrade["tile"]])["color"] in colors and not tile["special"]
            for fit in upgrade["fits"]
        ]
        found = [lay for lay in lays if all(end >= SIDES or neighbors[end] for end in _onward(guide, lay))]
        guide.worked_out[hex_id, old, phase] = found
    return found


def _promise(guide: Guide, phase: int) -> dict[str, float]:
    """For each hex, how much revenue lies on it or near it."""
    found: dict[str, float] | None = guide.worked_out.get(("promise", phase))
    if found is None:
        typical, found = guide.stop_values[phase], {}
        for hex_id, each in guide.hexes.items():
            worth = [s["revenue"][phase] or typical / (1 if s["kind"] == "city" else 2) for s in each["face"]["stops"]]
            found[hex_id] = max(worth, default=0)
        for _ in range(3):
            found = {
                hex_id: max([found[hex_id], *(0.6 * found[other] for other in each["neighbors"] if other)])
                for hex_id, each in guide.hexes.items()
            }
        guide.worked_out["promise", phase] = found
    return found


class Survey:
    """A company's track, and what lies just past its ends."""

    def __init__(self, seat: Seat, company: str | None) -> None:
        self.guide, self.view, self.company = seat.guide, seat.view, company
        self.phase = self.guide.phases[self.view["phase"]]
        self.starts: dict[str, tuple[int, ...]] = {}  # for each hex, the ends where trains come onto it
        self.distance: dict[str, int] = {}  # in stops from a station
        self.stops: set[tuple[str, int]] = set()
        self._beyond: dict[tuple[str, int], float] = {}
        held = self.view["companies"][company] if company else {"stations": (), "trains": ()}
        self.range = max(map(self.guide.length, held["trains"]), default=2)
        self._walk(held["stations"])

    def laid(self, hex_id: str) -> Laid:
        tile = self.view["tiles"].get(hex_id)
        return (tile[0], tile[1]) if tile else (hex_id, -1)

    def _across(self, hex_id: str, side: int) -> str | None:
        border = self.guide.borders.get((hex_id, side))
        if border and border["closed"] and border["id"] not in self.view["opened"]:
            return None
        other: str | None = self.guide.hexes[hex_id]["neighbors"][side]
        return other

    def _walk(self, stations: Iterable[str]) -> None:
        ahead: deque[tuple[str, int, int]] = deque()
        for station in stations:
            hex_id, _, index = station.rpartition("-")
            self.stops.add((hex_id, SIDES + int(index)))
            self.starts[hex_id], self.distance[hex_id] = (SIDES + int(index),), 0
            ahead.append((hex_id, SIDES + int(index), 1))
        while ahead:
            hex_id, start, distance = ahead.popleft()
            laid = self.laid(hex_id)
            for end in _onward(self.guide, laid).get(start, ()):
                if end < SIDES:
                    other, side = self._across(hex_id, end), (end + 3) % SIDES
                    if other and side not in (known := self.starts.get(other, ())):
                        self.starts[other] = (*known, side)
                        self.distance.setdefault(other, distance)
                        ahead.appendleft((other, side, distance))
                elif (hex_id, end) not in self.stops:
                    self.stops.add((hex_id, end))
                    stop = _face(self.guide, laid)["stops"][end - SIDES]
                    full = len(self.view["tokens"].get(f"{hex_id}-{end - SIDES}", ())) >= stop["slots"]
                    if stop["kind"] == "town" or (stop["kind"] == "city" and not full):
                        ahead.append((hex_id, end, distance + 1))

    def beyond(self, hex_id: str, side: int) -> float:
        """What track over this side is worth: in full if it gets to a new stop, and in part if it might later."""
        if (hex_id, side) not in self._beyond:
            self._beyond[hex_id, side] = 0.0  # ends a loop of plain track
            if other := self._across(hex_id, side):
                self._beyond[hex_id, side] = self._entering(other, (side + 3) % SIDES)
        return self._beyond[hex_id, side]

    def _entering(self, hex_id: str, side: int) -> float:
        laid = self.laid(hex_id)
        face, onward = _face(self.guide, laid), _onward(self.guide, laid)
        if side not in onward:
            odds = 0.0 if not face["upgrades"] else 0.15 if onward else 0.4
            return odds * _promise(self.guide, self.phase)[hex_id] * (0.5 if hex_id in self.starts else 1)
        return max(
            self.beyond(hex_id, end)
            if end < SIDES
            else face["stops"][end - SIDES]["revenue"][self.phase] * (0.4 if (hex_id, end) in self.stops else 1.2)
            for end in onward[side]
        )

    def gains(self, hex_id: str, lays: Iterable[Laid]) -> Iterator[tuple[float, Laid]]:
        """Roughly what each lay on a hex adds to a run."""
        guide, starts = self.guide, tuple(sorted(self.starts.get(hex_id, ())))
        was, old_exits = _served(guide, self.laid(hex_id), starts, self.phase)
        distance = self.distance.get(hex_id, self.range)
        for lay in lays:
            now, exits = _served(guide, lay, starts, self.phase)
            gain = (now - was) * (1.5 if distance == 0 else 1.0)
            for rank, worth in enumerate(sorted([-self.beyond(hex_id, side) for side in exits - old_exits]), 1):
                gain -= worth / rank
            for side in sorted(old_exits - exits):
                gain -= self.beyond(hex_id, side)
            yield gain if distance < self.range else gain * 0.4, lay

    def cost(self, hex_id: str, lay: Laid) -> int:
        """As printed on the map."""
        old = self.laid(hex_id)
        added = _onward(self.guide, lay).keys() - _onward(self.guide, old).keys()
        borders = [self.guide.borders.get((hex_id, side)) for side in added]
        return int(_face(self.guide, old)["cost"] + sum(border["cost"] for border in borders if border))

    def likely_lays(self) -> dict[str, list[Laid]]:
        """What fits on each hex that the company reaches. Only the rules can say which are legal."""
        guide, used = self.guide, [tile for tile, _ in self.view["tiles"].values()]
        spent = {tile for tile in used if used.count(tile) == guide.tiles[tile]["count"]}
        found = {}
        for hex_id in self.starts:
            if fitting := _fitting(guide, hex_id, old := self.laid(hex_id), self.phase):
                joined = {side for side in _onward(guide, old) if side < SIDES and self._joined(hex_id, side)}
                found[hex_id] = [lay for lay in fitting if lay[0] not in spent and joined <= _onward(guide, lay).keys()]
        return found

    def _joined(self, hex_id: str, side: int) -> bool:
        other = self._across(hex_id, side)
        return other is not None and (side + 3) % SIDES in _onward(self.guide, self.laid(other))


def _ranked(seat: Seat, survey: Survey, lays: dict[str, list[Laid]]) -> Iterator[Move]:
    """Those worth making, the best first."""
    runs, worths = 1 + seat.horizon, []
    for hex_id, each in lays.items():
        worths += [
            (-gain * runs * seat.dice.about(0.2), False, hex_id, lay) for gain, lay in survey.gains(hex_id, each)
        ]
    heapify(worths)
    while worths and (worths[0][0] < 0 or not seat.may_pass):
        loss, costed, hex_id, lay = heappop(worths)
        if costed:
            yield {"do": "lay_tile", "hex": hex_id, "tile": lay[0], "rotation": lay[1]}
        else:
            heappush(worths, (loss + survey.cost(hex_id, lay) / 2, True, hex_id, lay))


def lay_tile(seat: Seat) -> Move | None:
    survey = Survey(seat, seat.pending["company"])
    # Listing every legal lay is slow, and in an ordinary step the best that fits is nearly always one of them.
    if seat.may_pass and survey.starts and not seat.pending["action"]:
        favorites = _ranked(seat, survey, survey.likely_lays())
        if move := seat.first_legal(islice(favorites, GUESSES)):
            return move
        if next(favorites, None) is None:
            return None
    legal: dict[str, list[Laid]] = {}
    for move in seat.fair(do="lay_tile"):
        legal.setdefault(move["hex"], []).append((move["tile"], move["rotation"]))
    return next(_ranked(seat, survey, legal), None)


def place_token(seat: Seat) -> Move | None:
    """A station goes to the richest junction, once the company has a train to use it."""
    if seat.may_pass and not seat.pending["action"] and not seat.company["trains"]:
        return None
    survey = Survey(seat, None)

    def worth(move: Move) -> float:
        hex_id, _, index = move["city"].rpartition("-")
        laid = survey.laid(hex_id)
        exits = _onward(seat.guide, laid).get(SIDES + int(index), ())
        return float(_face(seat.guide, laid)["stops"][int(index)]["revenue"][survey.phase] * len(exits))

    return max(seat.fair(do="place_token"), key=worth, default=None)
