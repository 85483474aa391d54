"""A tile or a hex between its drawing and its YAML."""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass, field

from railwright.model.geometry import FIRST_STOP, SIDES, Compass, Segment
from railwright_runtime.contract import bundle

from .values import Json

Value = int | dict[str, int]


@dataclass
class Stop:
    kind: str
    center: complex = 0
    slots: int = 0
    value: Value = 0
    groups: list[str] = field(default_factory=list)
    radius: float = 0  # within which it hides track


@dataclass
class Design:
    color: str
    stops: list[Stop] = field(default_factory=list)
    segments: list[Segment] = field(default_factory=list)
    name: str | None = None
    label: str | None = None
    cost: int = 0
    terrain: list[str] = field(default_factory=list)
    tags: list[str] = field(default_factory=list)
    valued: bool = False  # the drawing shows a value
    guesses: list[str] = field(default_factory=list)

    @classmethod
    def of(cls, face: bundle.Face) -> "Design":
        """From a face as the bundle has it."""
        stops = [Stop(stop["kind"], 0, stop["slots"], _value(stop), stop["groups"]) for stop in face["stops"]]
        segments = [(a, b) for a, b in face["segments"][0]]
        return cls(face["color"], stops, segments, None, face["label"], face["cost"], face["terrain"])

    @property
    def exits(self) -> set[int]:
        return {end for segment in self.segments for end in segment if end < FIRST_STOP}

    def same_tile(self, other: "Design") -> bool:
        """Whether the two differ only in rotation and in the order of their stops."""
        if any(getattr(self, key) != getattr(other, key) for key in ("color", "label", "cost", "terrain")):
            return False
        if (len(self.stops), len(self.segments)) != (len(other.stops), len(other.segments)):
            return False
        theirs = {frozenset(segment) for segment in other.segments}
        return any(
            {frozenset((ends[a], ends[b])) for a, b in self.segments} == theirs for ends in self._end_mappings(other)
        )

    def _end_mappings(self, other: "Design") -> Iterator[list[int]]:
        """Each way to turn this design and pair its stops with the other's, as the other's end for each of ours."""

        def facts(stop: Stop) -> object:
            return stop.kind, stop.slots, stop.value, stop.groups

        for order in itertools.permutations(range(len(other.stops))):
            if all(facts(stop) == facts(other.stops[index]) for stop, index in zip(self.stops, order, strict=True)):
                for rotation in SIDES:
                    yield [*((side + rotation) % 6 for side in SIDES), *(FIRST_STOP + index for index in order)]

    def source(self, compass: Compass | None = None) -> Json:
        """The fields as an author would write them: with compass points on the map, and numbers on a tile."""
        sides = compass.points if compass else [str(side) for side in SIDES]
        ends = [*sides, *(f"stop{index}" for index in range(len(self.stops)))]
        usual_color = "red" if any(stop.kind == "offboard" for stop in self.stops) else "white"
        fields: Json = {
            "name": self.name,
            "color": None if compass and self.color == usual_color else self.color,
            "label": self.label,
        }
        track = self._plain_track(ends)
        stops = [self._stop_source(index, ends) for index in range(len(self.stops))]
        if len(stops) == 1:
            # A lone stop's fields stand beside the face's, so the two share one `track`.
            fields |= stops[0]
            if stops[0]["track"]:
                track.insert(0, stops[0]["track"])
        elif stops:
            fields["stops"] = [present(stop) for stop in stops]
        fields |= {
            "track": " ".join(track) or None,
            "terrain": word_or_list(self.terrain),
            "cost": self.cost or None,
            "tags": word_or_list(self.tags),
            "assumed": reasons(self.guesses),
        }
        return present(fields)

    def _plain_track(self, ends: list[str]) -> list[str]:
        """The track that meets no stop. Where many sides all join each other, it is enough to list them."""
        segments = sorted(segment for segment in self.segments if segment[1] < FIRST_STOP)
        sides = sorted({side for segment in segments for side in segment})
        if not self.stops and len(sides) > 3 and segments == list(itertools.combinations(sides, 2)):
            return [ends[side] for side in sides]
        return [f"{ends[a]}-{ends[b]}" for a, b in segments]

    def _stop_source(self, index: int, ends: list[str]) -> Json:
        stop = self.stops[index]
        joined = [ends[a] for a, b in sorted(self.segments) if b == FIRST_STOP + index]
        return {
            stop.kind: stop.value,
            "slots": stop.slots if stop.slots > 1 else None,
            "track": " ".join(joined) or None,
            "groups": word_or_list(stop.groups),
        }


def _value(stop: bundle.Stop) -> Value:
    by_color = {entry["color"]: entry["value"] for entry in stop["by_color"]}
    return by_color | {entry["train"]: entry["value"] for entry in stop["by_train"]} or stop["value"] or 0


def present(fields: Json) -> Json:
    return {key: value for key, value in fields.items() if value is not None}


def word_or_list(words: list[str]) -> str | list[str] | None:
    words = list(dict.fromkeys(word[:60].strip() for word in words if word))[:20]
    return words[0] if len(words) == 1 else words or None


def prose(text: str) -> str | None:
    """In a rule's `text`, braces would ask for a figure."""
    return text[:2000].strip().replace("{", "(").replace("}", ")") or None


def reasons(guesses: list[str]) -> str | None:
    return " ".join(dict.fromkeys(guesses))[:2000] or None
