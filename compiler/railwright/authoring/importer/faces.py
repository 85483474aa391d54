"""Reads one drawing of a tile or a hex."""

from collections.abc import Collection, Mapping

from railwright.outputs.draw.geometry import RADIUS
from railwright.outputs.draw.plan import DOT
from railwright.outputs.maker.conventions import SCALE, TERRAIN_NAMES

from .colors import HEX_COLORS
from .design import Design, Stop
from .game_file import GameFileError
from .geometry import POINTS, Site, connect, position, side_at, trace
from .notes import Notes
from .revenues import RevenueReader
from .values import Json, amount, as_list

MOST_STOPS = 6
MOST_SLOTS = 8
MOST_LABEL = 12
MOST_TRACK = 10_000

_STUB = 0.25  # of the way across a hex
_TERRAINS = {theirs: ours for ours, theirs in TERRAIN_NAMES.items()}
_STOPS = ("cities", "towns", "centerTowns", "mediumCities", "boomtowns")
_LOST = {
    "routeBonuses": "Route bonuses need rules of your own",
    "goods": "Goods need rules of your own",
    "industries": "Industries need rules of your own",
    "tunnelEntrances": "Tunnel entrances are left out",
    "divides": "Lines that divide a hex are left out",
    "companies": "Marks of private companies are left out; a card's `use` says what it blocks",
    "shapes": "Shapes are only decoration, and are left out",
}


class FaceReader:
    """`phases` gives the top tile color by each name that a revenue box might use for a phase."""

    def __init__(self, trains: Collection[str], phases: Mapping[str, str], notes: Notes) -> None:
        self._notes = notes
        self._revenues = RevenueReader(trains, phases, self._note)
        self._topic = ""
        self._places: list[str] = []
        self._points = 0  # of all the track traced so far

    def read(self, drawing: Json, layout: str, topic: str, places: list[str]) -> Design:
        """`topic` and `places` say what the notes about this drawing concern."""
        self._topic = topic
        self._places = places
        drawing = self._settled(drawing)
        design = Design("white")
        self._color(drawing, design)
        self._stops(drawing, design)
        self._track(drawing, design, layout)
        self._revenues.read(drawing, design)
        self._terrain(drawing, design)
        design.tags = [icon["type"] for icon in drawing.get("icons", ()) if icon.get("type")]
        design.name = _name(drawing, layout)
        for key, remark in _LOST.items():
            if drawing.get(key):
                self._note(remark)
        return design

    def _note(self, remark: str) -> None:
        self._notes.add(self._topic, remark, *self._places)

    def _settled(self, drawing: Json) -> Json:
        """The drawing with all of its track under `track`, and with at most one box under `offBoardRevenue`."""
        settled = dict(drawing)
        spikes = [piece | {"type": "offboard"} for piece in drawing.get("offBoardTrack", ())]
        settled["track"] = [*drawing.get("track", ()), *spikes]
        boxes = as_list(settled.pop("offBoardRevenue", None))
        # Designers also use the box to print a remark, such as a bonus, anywhere on the map.
        surely_pays = len(boxes) == 1 and any(map(_is_spike, settled["track"]))
        for box in boxes:
            caption = None if surely_pays else self._revenues.caption(box)
            if caption:
                self._note(f"The caption '{caption[:80]}' is no stop's value; a bonus needs a rule of your own")
            elif "offBoardRevenue" in settled:
                self._note("Revenue boxes after the first are left out")
            else:
                settled["offBoardRevenue"] = box
        return settled

    def _color(self, drawing: Json, design: Design) -> None:
        written = drawing.get("color", "plain")
        known = [HEX_COLORS[part] for part in written.lower().split("/") if part in HEX_COLORS]
        if known:
            design.color = known[0]
        elif "offBoardRevenue" in drawing or any(map(_is_spike, drawing.get("track", ()))):
            design.color = "red"
        elif drawing.get("track"):
            design.color = "gray"
        if written.lower() not in (*HEX_COLORS, design.color):
            design.guesses.append(f"The color {written} is taken as {design.color}.")

    def _stops(self, drawing: Json, design: Design) -> None:
        for key in _STOPS:
            for item in drawing.get(key, ()):
                kind = "city" if key == "cities" or item.get("city") else "town"
                size = item.get("size", 1)
                slots = min(amount(size) or 1, MOST_SLOTS) if kind == "city" else 0
                radius = item.get("width", 25) * SCALE * min(slots, 2) ** 0.5 if key == "cities" else 2 * DOT
                design.stops.append(Stop(kind, position(item), slots, 0, item.get("groups", []), radius))
                if key in ("mediumCities", "boomtowns"):
                    design.guesses.append(f"A stop that may grow is taken as a {kind}.")
                    self._note("Boomtowns and medium cities are ordinary stops until you list their `upgrades`")
                if kind == "city" and (str(size) != str(slots) or item.get("pass")):
                    design.guesses.append(f"A special city is taken as an ordinary one with {slots} slots.")
        if len(design.stops) > MOST_STOPS:
            del design.stops[MOST_STOPS:]
            self._note(f"Stops after the first {MOST_STOPS} are left out")

    def _track(self, drawing: Json, design: Design, layout: str) -> None:
        pieces = drawing.get("track", ())
        spikes = any(map(_is_spike, pieces))
        paid = "offBoardRevenue" in drawing or (design.color == "red" and drawing.get("values"))
        if not design.stops and (spikes or paid):
            design.stops = [
                Stop("offboard", groups=drawing.get("offBoardRevenue", {}).get("groups", []), radius=RADIUS)
            ]
            if pieces and not spikes and design.color != "red":
                design.guesses.append("Its revenue box is taken to make it an off-board area.")
                self._note("Hexes with a revenue box and no stop are taken as off-board areas")
        elif spikes:
            self._note("Track that ends a route at a city or town is taken as ordinary track")
        lines = [line for piece in pieces for line in self._lines(piece, design, layout)]
        network = connect(lines, [Site(stop.center, stop.radius) for stop in design.stops], layout)
        design.segments = sorted(network.segments)
        if network.loose:
            self._note("Track that leads nowhere is left out")
        if network.doubtful or (len(design.stops) > 1 and design.segments):
            design.guesses.append("Which track meets which stop is read from the drawing.")

    def _lines(self, piece: Json, design: Design, layout: str) -> list[list[complex]]:
        """The lines that one piece adds to the track."""
        lines = trace(piece, layout)
        if _is_stub(piece, lines, design):
            self._note("Stubs, which a tile must point at, are left out")
            return []
        if piece.get("gauge"):
            design.guesses.append(f"Track of {piece['gauge']} gauge is taken as ordinary track.")
            self._note("All track is of one gauge here")
        if not lines:
            lines = [line for side in piece.get("sides", ()) for line in trace({"side": side}, layout)]
        self._points += sum(map(len, lines))
        if self._points > MOST_TRACK * POINTS:
            raise GameFileError(f"The file draws too many pieces of track: the limit is {MOST_TRACK:,}.")
        if not lines:
            self._note("Track whose shape cannot be made out is left out")
        elif piece.get("type") in ("custom", "bent"):
            design.guesses.append("What the freehand track joins is read from the drawing.")
        return lines

    def _terrain(self, drawing: Json, design: Design) -> None:
        items = drawing.get("terrain", ())
        kinds = [item["type"] for item in items if item.get("type")]
        design.terrain = list(dict.fromkeys(_TERRAINS.get(kind, kind) for kind in kinds))
        amounts = [amount(item.get("cost")) for item in items]
        costs = [cost for cost in amounts if cost]
        design.cost = amount(sum(costs)) or 0
        if len(costs) > 1:
            design.guesses.append("The costs of its terrains are added up.")


def labels_of(drawing: Json) -> list[str]:
    """Those that can be seen: some tiles have a letter under an icon."""
    icons = [position(icon) for icon in drawing.get("icons", ()) if not icon.get("hidden")]
    return [
        item["label"]
        for item in drawing.get("labels", ())
        if item.get("label") and all(abs(position(item) - icon) > 1 for icon in icons)
    ]


def _is_spike(track: Json) -> bool:
    return track.get("type") == "offboard"


def _is_stub(track: Json, drawn: list[list[complex]], design: Design) -> bool:
    """On open land, a short piece that reaches no stop is drawn for one too."""
    ends = [line[-1] for line in drawn]
    apart = all(abs(end - stop.center) > stop.radius for end in ends for stop in design.stops)
    return track.get("type") == "stub" or (design.color == "white" and track.get("end", 1) <= _STUB and apart)


def _name(drawing: Json, layout: str) -> str | None:
    """The names on its stops, or else the loose words that are not a border's."""
    named = [item.get("name") for key in _STOPS for item in drawing.get(key, ())]
    named.append(drawing.get("offBoardRevenue", {}).get("name"))
    names = [name.get("name") if isinstance(name, dict) else name for name in named]
    loose = (item.get("name", "") for item in drawing.get("names", ()) if side_at(position(item), layout, 1) is None)
    words = " & ".join(dict.fromkeys(filter(None, names))) or " ".join(word for word in loose if not word.isdigit())
    return words[:200].strip() or None
