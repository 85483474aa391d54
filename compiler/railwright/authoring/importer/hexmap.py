"""The map: its hexes, the areas that they form, their borders, and where companies are at home."""

import copy
from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field

from railwright.files.yaml_text import Block, Comment
from railwright.model.colors import NEXT_COLOR
from railwright.model.geometry import FIRST_STOP, Compass, Point, opposite, split_hex_id
from railwright.outputs.draw.geometry import APOTHEM
from railwright.outputs.draw.plan import SLOT
from railwright.outputs.maker.conventions import BARRIER

from .design import Design, Stop, present, reasons
from .faces import MOST_LABEL, FaceReader, labels_of
from .geometry import our_side, position, side_at
from .notes import Notes
from .shape import Json, amount

MOST_HEXES = 2000

_CROSSINGS = {"bridges": "water", "tunnels": "mountain"}
_LINES = {"water": "water", "blue": "water", "river": "water", "mountain": "mountain"}  # terrain by color
_HEADINGS = ("Cities", "Towns", "Printed track", "Off-board areas", "Difficult ground", "Open land")


@dataclass
class Hex:
    id: str
    point: Point
    drawing: Json
    design: Design
    around: list["Hex | None"] = field(default_factory=list, repr=False)


class HexMap:
    def __init__(self, drawings: list[Json], layout: str, reader: FaceReader, notes: Notes) -> None:
        self.compass, self._notes = Compass(layout), notes
        self.hexes: dict[str, Hex] = {}
        self.borders: dict[str, Json] = {}
        self._place(drawings, reader)
        at = {place.point: place for place in self.hexes.values()}
        for place in self.hexes.values():
            place.around = [at.get((place.point[0] + dx, place.point[1] + dy)) for dx, dy in self.compass.steps]
        self._join_areas()
        for place in self.hexes.values():
            self._trim(place)
            self._read_borders(place)
            if place.drawing.get("tile") or place.drawing.get("rotation"):
                notes.add("map", "A hex is read as it is drawn, without the `tile` or `rotation` it names", place.id)
            tokens = place.drawing.get("tokens", ())
            if any(token.get("destination") or not (_word(token) and _cities(place.design)) for token in tokens):
                notes.add("map", "Destinations and other tokens that are no home are left out", place.id)

    def _place(self, drawings: list[Json], reader: FaceReader) -> None:
        placed: dict[Point, tuple[str, int]] = {}
        for index, drawing in enumerate(drawings):
            for hex_id in drawing.get("hexes", ()):
                point = split_hex_id(hex_id.upper())
                if point is None:
                    self._notes.add("map", "Hexes whose ids are no coordinates are left out", hex_id[:20])
                    continue
                if point in placed:
                    self._notes.add("map", "Of hexes drawn twice, the later drawing is taken", hex_id)
                placed[point] = hex_id.upper(), index
        usual = Counter(sum(point) % 2 for point in placed).most_common(1)
        by_drawing: dict[int, dict[str, Point]] = {}
        for count, (point, (hex_id, index)) in enumerate(placed.items()):
            if sum(point) % 2 != usual[0][0]:
                self._notes.add("map", "Hexes that fall between the others are left out", hex_id)
            elif count >= MOST_HEXES:
                self._notes.add("map", f"Hexes after the first {MOST_HEXES:,} are left out")
                break
            else:
                by_drawing.setdefault(index, {})[hex_id] = point if self.compass.layout == "flat" else point[::-1]
        for index, points in by_drawing.items():
            design = reader.read(drawings[index], self.compass.layout, "map", list(points))
            for hex_id, point in points.items():
                self.hexes[hex_id] = Hex(hex_id, point, drawings[index], copy.deepcopy(design))

    def choose_labels(self, tiles: Collection[Design]) -> None:
        """A label counts if a tile has it too. Others are often a name or a compass point."""
        on_tiles, by_color = {tile.label for tile in tiles}, {(tile.color, tile.label) for tile in tiles}
        for place in self.hexes.values():
            design, labels = place.design, labels_of(place.drawing)
            # The label of the next tile comes first, or else nothing could be laid here.
            ranked = sorted(labels, key=lambda label: (NEXT_COLOR.get(design.color), label) not in by_color)
            design.label = next((label for label in ranked if label in on_tiles), None)
            if design.label is None and design.color in ("gray", "black", "red", "blue"):
                design.label = next((label for label in labels if len(label) <= MOST_LABEL), None)
            for label in labels:
                if label != design.label and not design.name and len(label) > 3:
                    design.name = label[:200].strip()
                elif label != design.label:
                    design.guesses.append(f"The label {label[:40]} is taken as decoration.")
                    self._notes.add("map", "Labels that no tile has, and second labels, are left out", place.id)

    def _join_areas(self) -> None:
        """An off-board area over several hexes prints its name and value on one of them."""
        sources = [place for place in self.hexes.values() if place.design.valued and _is_area(place.design)]
        owners = {place.id: place for place in sources}
        # Hexes drawn with no line between them are surely one area; those that only touch, probably.
        for surely in (True, False):
            ahead = [self.hexes[hex_id] for hex_id in owners]
            for place in ahead:
                for side, other in enumerate(place.around):
                    if other is None or other.id in owners or other.design.valued or not _is_area(other.design):
                        continue
                    seamless = self._seamless(place, side) or self._seamless(other, opposite(side))
                    if seamless if surely else other.design.color == place.design.color:
                        owners[other.id] = owners[place.id]
                        ahead.append(other)
        for hex_id, owner in owners.items():
            design, first = self.hexes[hex_id].design, owner.design.stops[0]
            if owner.id != hex_id and design.segments and design.stops:
                first.groups = first.groups or [(owner.design.name or owner.id)[:60].strip()]
                design.stops[0].value, design.stops[0].groups, design.valued = first.value, first.groups, True
                design.guesses.append(f"It is taken to be one area with {owner.id}.")
        for place in self.hexes.values():
            design = place.design
            if design.stops and design.stops[0].kind == "offboard":
                if not design.valued:
                    design.guesses.append("The drawing gives this off-board area no value.")
                    self._notes.add("map", "Off-board areas need a value", place.id)
                elif not design.segments and design.stops[0].groups:
                    design.stops = []

    def _seamless(self, place: Hex, side: int) -> bool:
        removed = place.drawing.get("removeBorders", ())
        return removed if isinstance(removed, bool) else side in (our_side(n, self.compass.layout) for n in removed)

    def _trim(self, place: Hex) -> None:
        design = place.design
        off = {side for side in design.exits if place.around[side] is None}
        if off:
            design.segments = [segment for segment in design.segments if off.isdisjoint(segment)]
            design.guesses.append("Track that ran off the map is left out.")
            self._notes.add("map", "Track that runs off the map is left out", place.id)

    def _read_borders(self, place: Hex) -> None:
        layout, drawing = self.compass.layout, place.drawing
        for line in drawing.get("borders", ()):
            color, side = line.get("color", "black"), our_side(line.get("side", 1), layout)
            if line.get("dashed") and color != BARRIER:
                self._notes.add("map", "Dashed borders, such as those of provinces, are left out", place.id)
            elif (border := self._border(place, side)) is not None:
                border["closed" if line.get("dashed") else "line"] = color
        for key, terrain in _CROSSINGS.items():
            for item in drawing.get(key, ()):
                crossed = side_at(position(item), layout, APOTHEM / 3)
                if crossed is None:
                    self._notes.add("map", "Bridges and tunnels that are not on a side are left out", place.id)
                elif (border := self._border(place, crossed)) is not None:
                    border |= {"cost": amount(item.get("cost")) or 0, "terrain": terrain}
        for item in drawing.get("names", ()):
            named = side_at(position(item), layout, 1)
            if named is not None and item.get("name") and (border := self._border(place, named)) is not None:
                border["name"] = item["name"][:200].strip()

    def _border(self, place: Hex, side: int) -> Json | None:
        other = place.around[side]
        if other is None:
            return None
        first, second = sorted((place.id, other.id), key=lambda hex_id: split_hex_id(hex_id) or (0, 0))
        return self.borders.setdefault(f"{first}-{second}", {})

    def residents(self) -> Iterator[tuple[str, str]]:
        """Each word on a city or a token that may be a company's, and the home that it would be. The surest first."""
        for place in self.hexes.values():
            for index, city in enumerate(place.drawing.get("cities", ())[: len(place.design.stops)]):
                for token in city.get("companies", ()):
                    token = token if isinstance(token, dict) else {"abbrev": token}
                    if not token.get("reserved"):
                        yield _word(token), self.home(place, index)
        for place in self.hexes.values():
            cities = _cities(place.design)
            for token in place.drawing.get("tokens", ()) if cities else ():
                if not token.get("reserved") and not token.get("destination"):
                    under = (index for index, city in cities if abs(city.center - position(token)) < SLOT)
                    yield _word(token), self.home(place, next(under, None))

    def home(self, place: Hex, stop: int | None) -> str:
        return place.id if stop is None or len(_cities(place.design)) == 1 else f"{place.id}-{stop}"

    def room(self) -> Counter[str]:
        """The slots of every home that a company could have."""
        room: Counter[str] = Counter()
        for place in self.hexes.values():
            for index, city in _cities(place.design):
                room.update(dict.fromkeys((self.home(place, index), place.id), city.slots))
        return room

    def source(self) -> Block:
        hexes = Block()
        for place in sorted(self.hexes.values(), key=lambda place: (_heading(place.design), split_hex_id(place.id))):
            hexes.setdefault(Comment(_HEADINGS[_heading(place.design)]))
            hexes[place.id] = place.design.source(self.compass)
        borders = Block({key: fields for key, found in self.borders.items() if (fields := _border_source(found))})
        return Block(present({"layout": self.compass.layout, "hexes": hexes, "borders": borders or None}))


def _border_source(found: Json) -> Json:
    line, cost, closed = found.get("line"), found.get("cost"), "closed" in found
    impassable = bool(line) and cost is None and not closed
    terrain = found.get("terrain")
    if line:
        terrain = _LINES.get(line)
    guesses = (
        [f"A solid {line[:40]} line is taken to be impassable."] if line and impassable and line != BARRIER else []
    )
    fields = {"terrain": terrain, "cost": cost or None, "impassable": impassable or None, "closed": closed or None}
    return present({"name": found.get("name"), **fields, "assumed": reasons(guesses)}) if present(fields) else {}


def _word(token: Json) -> str:
    return str(token.get("company") or token.get("abbrev") or token.get("label", ""))


def _cities(design: Design) -> list[tuple[int, Stop]]:
    return [(index, stop) for index, stop in enumerate(design.stops) if stop.kind == "city"]


def _is_area(design: Design) -> bool:
    if design.stops:
        return len(design.stops) == 1 and (design.stops[0].kind == "offboard" or design.color == "red")
    return design.color == "red" and all(end >= FIRST_STOP for _, end in design.segments)


def _heading(design: Design) -> int:
    kinds = {stop.kind for stop in design.stops}
    if "offboard" in kinds or design.color == "red":
        return 3
    if kinds:
        return 0 if "city" in kinds else 1
    return 2 if design.segments or design.color != "white" else 4 if design.cost or design.terrain else 5
