"""Places the hexes on a lattice, and finds their borders and neighbors."""

from collections import Counter
from dataclasses import dataclass, field

from railwright.diagnostics import Report
from railwright.model.geometry import Point, opposite, split_hex_id

from .codes import BAD_BORDER, BAD_HEX_ID, DUPLICATE_HEX, OFF_LATTICE
from .face import Face, Json, Phases, words
from .reader import FaceReader

_HEXES = ("map", "hexes")
_A_MAP = 5  # so many hexes off the lattice are no slip of the pen


@dataclass(slots=True)
class Hex:
    id: str
    name: str | None
    point: Point
    face: Face
    tags: list[str]
    touching: list[str | None] = field(default_factory=list)  # by side
    neighbors: list[str | None] = field(default_factory=list)  # the same, but only where track may point

    @property
    def title(self) -> str:
        return f"{self.id} ({self.name})" if self.name else self.id


@dataclass(slots=True)
class HexMap:
    layout: str
    letters: str
    written: list[str]  # every id in the source, with or without errors
    hexes: dict[str, Hex] = field(default_factory=dict)
    borders: list[Json] = field(default_factory=list)

    @property
    def sound(self) -> bool:
        return len(self.hexes) == len(self.written)

    def table(self, phases: Phases) -> Json:
        left = min((place.point[0] for place in self.hexes.values()), default=0)
        top = min((place.point[1] for place in self.hexes.values()), default=0)
        hexes = [
            {
                "id": place.id,
                "name": place.name,
                "x": place.point[0] - left,
                "y": place.point[1] - top,
                "face": place.face.table(phases, 1),
                "neighbors": place.neighbors,
                "tags": place.tags,
            }
            for place in self.hexes.values()
        ]
        return {"layout": self.layout, "letters": self.letters, "hexes": hexes, "borders": self.borders}


def read_map(source: Json, reader: FaceReader, report: Report) -> HexMap:
    """Leaves out the hexes and borders that have errors."""
    layout, written = reader.compass.layout, source.get("hexes", {})
    hexmap = HexMap(layout, source.get("letters", "columns" if layout == "flat" else "rows"), list(written))
    points = _coordinates(hexmap.written, report)
    for hex_id, own in written.items():
        path = (*_HEXES, hex_id)
        name = f"hex {hex_id} ({own['name']})" if "name" in own else f"hex {hex_id}"
        face = reader.read(name, own, path, {key: (*path, key) for key in own}, printed=True)
        if face is not None and hex_id in points:
            letter, number = points[hex_id]
            point = (letter, number) if hexmap.letters == "columns" else (number, letter)
            hexmap.hexes[hex_id] = Hex(hex_id, own.get("name"), point, face, words(own.get("tags")))

    at = {place.point: place.id for place in hexmap.hexes.values()}
    for place in hexmap.hexes.values():
        x, y = place.point
        place.touching = [at.get((x + dx, y + dy)) for dx, dy in reader.compass.steps]
        place.neighbors = [
            other if other and _accepts(hexmap.hexes[other].face, opposite(side)) else None
            for side, other in enumerate(place.touching)
        ]
    _read_borders(source.get("borders", {}), hexmap, report)
    return hexmap


def _accepts(face: Face, side: int) -> bool:
    return not face.fixed or bool(face.exits >> side & 1)


def _coordinates(hex_ids: list[str], report: Report) -> dict[str, Point]:
    taken: dict[Point, str] = {}
    for hex_id in hex_ids:
        path = (*_HEXES, hex_id)
        point = split_hex_id(hex_id)
        if point is None:
            hint = report.by_name(hex_id, hex_ids) or "Write one or two capital letters and then a number below 1000."
            if split_hex_id(hex_id.upper()):
                hint = f"Did you mean '{hex_id.upper()}'?"
            report.error(BAD_HEX_ID, path, f"'{hex_id}' is not a coordinate.", hint=hint, key=True)
            report.lost.add(hex_id.upper())
        elif (first := taken.setdefault(point, hex_id)) != hex_id:
            report.error(
                DUPLICATE_HEX,
                path,
                f"Hexes {first} and {hex_id} are at the same coordinate.",
                hint="Move or remove one of them.",
                key=True,
                also=[((*_HEXES, first), f"{first} is here")],
            )

    # Letter and number add up to an even sum all over a map, or to an odd one; most hexes decide which.
    parities = Counter(sum(point) % 2 for point in taken)
    usual = max(parities, key=parities.__getitem__, default=0)
    other_map = _report_second_map(taken, report)
    for (letter, number), hex_id in taken.items():
        if (letter + number) % 2 != usual and not other_map:
            letters = hex_id.rstrip("0123456789")
            free = [f"'{letters}{n}'" for n in (number - 1, number + 1) if n >= 0 and (letter, n) not in taken]
            rule = f"On this map the numbers after {letters} are {'even' if number % 2 else 'odd'}."
            report.error(
                OFF_LATTICE,
                (*_HEXES, hex_id),
                f"Hex {hex_id} falls between the other hexes.",
                hint=f"Did you mean {' or '.join(free)}? {rule}" if free else rule,
                key=True,
            )
    return {hex_id: point for point, hex_id in taken.items() if sum(point) % 2 == usual}


def _report_second_map(taken: dict[Point, str], report: Report) -> bool:
    """Whether a variant has laid many hexes between its base's, as a whole new map would."""
    layers: list[list[tuple[int, str]]] = [[], []]
    for point, hex_id in taken.items():
        node = report.root.find((*_HEXES, hex_id))[0] if report.root else None
        layers[sum(point) % 2].append((node.history()[0].label.source.rank if node else 0, hex_id))
    lower, upper = sorted(layers, key=lambda hexes: min(hexes, default=(0, "")))
    if not lower or len(upper) < _A_MAP or max(lower)[0] >= min(upper)[0]:
        return False
    message = f"{upper[0][1]} and {len(upper) - 1} more hexes fall between those of the base's map."
    hint = "For a whole new map, write `replace: true` under `map`. To add to the old one, number them as it does."
    report.error(OFF_LATTICE, (*_HEXES, upper[0][1]), message, hint=hint, key=True)
    report.broken.append(("map",))
    report.lost.update(taken.values())
    return True


def _read_borders(written: Json, hexmap: HexMap, report: Report) -> None:
    for border_id, own in written.items():
        path = ("map", "borders", border_id)
        pair = _between(border_id, hexmap, report)
        if pair is None:
            continue
        first, second = pair
        twin = f"{second.id}-{first.id}"
        if twin in written and twin < border_id:
            hint = "Keep one. A variant changes a border by naming its hexes in the same order."
            also = [(("map", "borders", twin), f"{twin} is here")]
            message = f"Borders {border_id} and {twin} are the same."
            report.error(BAD_BORDER, path, message, hint=hint, key=True, also=also)
            continue
        impassable, closed = own.get("impassable", False), own.get("closed", False)
        if impassable and (closed or own.get("cost")):
            extra = "closed" if closed else "cost"
            message = f"Border {border_id} is impassable, so `{extra}` would never matter."
            report.error(BAD_BORDER, (*path, extra), message, hint=f"Remove `{extra}` or `impassable`.", key=True)
        side = first.touching.index(second.id)
        if impassable:
            first.neighbors[side] = second.neighbors[opposite(side)] = None
        hexmap.borders.append(
            {
                "id": border_id,
                "name": own.get("name"),
                "hexes": [first.id, second.id],
                "side": side,
                "cost": own.get("cost", 0),
                "terrain": words(own.get("terrain")),
                "impassable": impassable,
                "closed": closed,
            }
        )


def _between(border_id: str, hexmap: HexMap, report: Report) -> tuple[Hex, Hex] | None:
    path = ("map", "borders", border_id)
    ends = border_id.split("-")
    if len(ends) != 2 or "" in ends:
        hint = "Join the ids of two neighboring hexes with a hyphen."
        report.error(BAD_BORDER, path, f"'{border_id}' does not name a border.", hint=hint, key=True)
        return None
    if missing := [end for end in ends if end not in hexmap.hexes]:
        for end in missing:
            if end not in hexmap.written:
                report.unknown(path, "hex", end, hexmap.written, key=True)
        return None
    first, second = (hexmap.hexes[end] for end in ends)
    if second.id not in first.touching:
        around = ", ".join(other for other in first.touching if other) or "no other hex"
        message = f"Hexes {first.id} and {second.id} share no border."
        report.error(BAD_BORDER, path, message, hint=f"{first.id} touches {around}.", key=True)
        return None
    return first, second
