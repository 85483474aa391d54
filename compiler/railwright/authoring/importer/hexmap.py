"""The map: its hexes, the areas that they form, their borders, and where companies are at home."""

import copy
from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field

from railwright.model.colors import NEXT_COLOR
from railwright.model.geometry import FIRST_STOP, Compass, Point, opposite, split_hex_id
from railwright.outputs.draw.geometry import APOTHEM
from railwright.outputs.draw.plan import SLOT
from railwright.outputs.maker.conventions import BARRIER

from .design import Design, Stop
from .faces import MOST_LABEL, FaceReader, labels_of
from .geometry import our_side, position, side_at
from .notes import Notes
from .values import Json, amount

MOST_HEXES = 2000

_CROSSINGS = {"bridges": "water", "tunnels": "mountain"}


@dataclass
class Border:
    """What is drawn on a side between two hexes."""

    name: str | None = None
    line: str | None = None  # the color of a solid line
    closed: bool = False
    cost: int | None = None  # of a bridge or a tunnel
    terrain: str | None = None


@dataclass
class Hex:
    id: str
    point: Point
    drawing: Json
    design: Design
    around: list["Hex | None"] = field(default_factory=list, repr=False)


class HexMap:
    def __init__(self, drawings: list[Json], layout: str, reader: FaceReader, notes: Notes) -> None:
        self.compass = Compass(layout)
        self._notes = notes
        self.assumed: str | None = None
        self.hexes: dict[str, Hex] = {}
        self.borders: dict[str, Border] = {}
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
            marks = [mark for city in place.drawing.get("cities", ()) for mark in city.get("companies", ())]
            if any(isinstance(token, dict) and token.get("reserved") for token in (*tokens, *marks)):
                notes.add("map", "Slots that are `reserved` for a company are open to all", place.id)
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
        # On a hex grid, the letter and the number add up to an even number everywhere, or to an odd one.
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
        on_tiles = {tile.label for tile in tiles}
        by_color = {(tile.color, tile.label) for tile in tiles}
        for place in self.hexes.values():
            design = place.design
            labels = labels_of(place.drawing)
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
        for hex_id, owner in self._area_owners().items():
            design = self.hexes[hex_id].design
            if owner.id != hex_id and design.segments and design.stops:
                valued = owner.design.stops[0]
                valued.groups = valued.groups or [(owner.design.name or owner.id)[:60].strip()]
                design.stops[0].value = valued.value
                design.stops[0].groups = valued.groups
                design.valued = True
                design.guesses.append(f"It is taken to be one area with {owner.id}.")
        for place in self.hexes.values():
            design = place.design
            if not design.stops or design.stops[0].kind != "offboard":
                continue
            if not design.valued:
                design.guesses.append("The drawing gives this off-board area no value.")
                self._notes.add("map", "Off-board areas need a value", place.id)
            elif not design.segments and design.stops[0].groups:
                design.stops = []  # it only shows the value of its neighbors

    def _area_owners(self) -> dict[str, Hex]:
        """For each hex of an area, the hex that shows the area's value."""
        owners = {place.id: place for place in self.hexes.values() if place.design.valued and _is_area(place.design)}
        # Hexes drawn with no line between them are surely one area. Those that only touch probably are.
        for only_seamless in (True, False):
            queue = [self.hexes[hex_id] for hex_id in owners]
            for place in queue:
                for side, other in enumerate(place.around):
                    if other is None or other.id in owners or other.design.valued or not _is_area(other.design):
                        continue
                    if only_seamless:
                        joins = self._seamless(place, side) or self._seamless(other, opposite(side))
                    else:
                        joins = other.design.color == place.design.color
                    if joins:
                        owners[other.id] = owners[place.id]
                        queue.append(other)
        return owners

    def _seamless(self, place: Hex, side: int) -> bool:
        removed = place.drawing.get("removeBorders", ())
        if isinstance(removed, bool):
            return removed
        return any(our_side(theirs, self.compass.layout) == side for theirs in removed)

    def _trim(self, place: Hex) -> None:
        design = place.design
        off = {side for side in design.exits if place.around[side] is None}
        if off:
            design.segments = [segment for segment in design.segments if off.isdisjoint(segment)]
            design.guesses.append("Track that ran off the map is left out.")
            self._notes.add("map", "Track that runs off the map is left out", place.id)

    def _read_borders(self, place: Hex) -> None:
        layout = self.compass.layout
        for line in place.drawing.get("borders", ()):
            color = line.get("color", "black")
            side = our_side(line.get("side", 1), layout)
            if not line.get("dashed"):
                self._border(place, side).line = color
            elif color == BARRIER:
                self._border(place, side).closed = True
            else:
                self._notes.add("map", "Dashed borders, such as those of provinces, are left out", place.id)
        for key, terrain in _CROSSINGS.items():
            for item in place.drawing.get(key, ()):
                crossed = side_at(position(item), layout, APOTHEM / 3)
                if crossed is None:
                    self._notes.add("map", "Bridges and tunnels that are not on a side are left out", place.id)
                    continue
                border = self._border(place, crossed)
                border.cost = amount(item.get("cost")) or 0
                border.terrain = terrain
        for item in place.drawing.get("names", ()):
            named = side_at(position(item), layout, 1)
            if named is not None and item.get("name"):
                self._border(place, named).name = item["name"][:200].strip()

    def _border(self, place: Hex, side: int) -> Border:
        """A border at the edge of the map means nothing, so it is not kept."""
        other = place.around[side]
        if other is None:
            return Border()
        first, second = sorted((place.id, other.id), key=lambda hex_id: split_hex_id(hex_id) or (0, 0))
        return self.borders.setdefault(f"{first}-{second}", Border())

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
            for token in place.drawing.get("tokens", ()):
                if cities and not token.get("reserved") and not token.get("destination"):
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


def _word(token: Json) -> str:
    return str(token.get("company") or token.get("abbrev") or token.get("label", ""))


def _cities(design: Design) -> list[tuple[int, Stop]]:
    return [(index, stop) for index, stop in enumerate(design.stops) if stop.kind == "city"]


def _is_area(design: Design) -> bool:
    if design.stops:
        return len(design.stops) == 1 and (design.stops[0].kind == "offboard" or design.color == "red")
    return design.color == "red" and all(end >= FIRST_STOP for _, end in design.segments)
