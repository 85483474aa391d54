"""Reads the stops and track of a tile or a printed hex."""

import re
from collections.abc import Collection, Iterator
from itertools import combinations
from typing import NamedTuple

from railwright.diagnostics import Report, suggest
from railwright.model.colors import NEXT_COLOR, TILE_COLORS
from railwright.model.geometry import FIRST_STOP, Compass, Segment, segment_between
from railwright.stages.resolve.common import Json, Path, capitalized, unique_words
from railwright_runtime.contract.bundle import StopKind

from .codes import BAD_STOP, BAD_TRACK
from .face import Face, Stop

KINDS: tuple[StopKind, ...] = ("city", "town", "offboard")
_FIXED_HEX_COLORS = ("gray", "black", "red", "blue")
_WORD = re.compile(r"[^\s,]+")


class _Word(NamedTuple):
    text: str
    path: Path
    span: tuple[int, int]


class FaceReader:
    def __init__(self, compass: Compass, trains: Collection[str], report: Report) -> None:
        self.compass = compass
        self.trains = trains
        self.report = report
        self._name = ""
        self._sound = True

    def read(self, name: str, source: Json, path: Path, fields: dict[str, Path], *, printed: bool) -> Face | None:
        """The face, or None once its errors are reported. `fields` says where each field of `source` was written."""
        self._name, self._sound = name, True
        parts = self._stop_sources(source, fields)
        read = [self._stop(part, where, at, source) for part, where, at in parts]
        stops = [stop for stop in read if stop is not None]
        if not self._sound:
            return None
        segments: dict[Segment, None] = {}
        if "stops" in source:
            for index, (part, where, _) in enumerate(parts):
                self._track(part, where, len(stops), FIRST_STOP + index, segments)
        self._track(source, fields, len(stops), FIRST_STOP if len(stops) == 1 else None, segments)
        stubs = self._stubs(source, fields)
        if not self._sound:
            return None
        offboard = any(stop.kind == "offboard" for stop in stops)
        color = source.get("color", "red" if offboard else "white")
        listed = source.get("upgrades")
        labels = source.get("label_from", {})
        return Face(
            name=name,
            path=path,
            fields=fields,
            color=color,
            label=source.get("label"),
            cost=source.get("cost", 0),
            terrain=unique_words(source.get("terrain")),
            stops=stops,
            segments=tuple(segments),
            listed=listed,
            fixed=is_final(color, stops, printed=printed) if listed is None else not listed,
            label_from={color: labels[color] for color in TILE_COLORS if color in labels},
            stubs=stubs,
        )

    def _stop_sources(self, source: Json, fields: dict[str, Path]) -> list[tuple[Json, dict[str, Path], Path]]:
        """For each stop: its fields, where each of them is written, and where the stop itself is."""
        inline = [key for key in (*KINDS, "slots", "terminal", "distance") if key in source]
        if "stops" not in source:
            return [(source, fields, fields[inline[0]])] if inline else []
        if inline:
            message = f"has both `stops` and `{inline[0]}`."
            self._bad_stop(fields[inline[0]], message, f"Move `{inline[0]}` into the list of stops.")
        paths = [(*fields["stops"], index) for index in range(len(source["stops"]))]
        return [(part, {key: (*at, key) for key in part}, at) for part, at in zip(source["stops"], paths, strict=True)]

    def _stop(self, part: Json, where: dict[str, Path], at: Path, face: Json) -> Stop | None:
        kinds = [kind for key in part for kind in KINDS if kind == key]
        if not kinds:
            hint = "Add `city`, `town` or `offboard` with its value, such as `city: 20`."
            self._bad_stop(at, "has a stop of no kind.", hint)
            return None
        kind = kinds[0]
        if len(kinds) > 1:
            hint = "List several stops under `stops`. To change a stop's kind in a variant, add `replace: true`."
            self._bad_stop(where[kinds[1]], f"has a stop that is both `{kind}` and `{kinds[1]}`.", hint)
        elif "slots" in part and kind != "city":
            hint = f"Remove `slots`, or change `{kind}` to `city`."
            self._bad_stop(where["slots"], "has slots on a stop that is no city.", hint)
        amounts = part[kind] if isinstance(part[kind], dict) else {}
        for key in amounts:
            if key not in TILE_COLORS and key not in self.trains:
                self.report.unknown(
                    (*where[kind], key), "tile color or train", key, [*TILE_COLORS, *self.trains], key=True
                )
        return Stop(
            kind=kind,
            slots=part.get("slots", 1) if kind == "city" else 0,
            value=None if isinstance(part[kind], dict) else part[kind],
            by_color={color: amounts[color] for color in TILE_COLORS if color in amounts},
            by_train={key: value for key, value in amounts.items() if key not in TILE_COLORS and key in self.trains},
            groups=unique_words(face.get("groups"), part.get("groups")),
            tags=unique_words(face.get("tags"), part.get("tags")),
            path=where[kind],
            terminal=part.get("terminal", False) and kind != "offboard",
            distance=part.get("distance", 1),
        )

    def _track(
        self, part: Json, where: dict[str, Path], stops: int, hub: int | None, into: dict[Segment, None]
    ) -> None:
        """Adds the segments of one `track` field. An end written alone runs to `hub`."""
        loose: dict[int, _Word] = {}
        for word in _track_words(part, where, "track"):
            ends = self._ends(word, stops)
            if ends is None:
                continue
            if len(ends) == 2:
                self._join(word, ends[0], ends[1], into)
            elif hub is not None:
                self._join(word, ends[0], hub, into)
            elif stops:
                hint = f"Write `track: {word.text}` on one of the stops, or `{word.text}-stop0` here."
                self._bad_track(word, f"has several stops, and `{word.text}` does not say which it runs to.", hint)
            elif loose.setdefault(ends[0], word) is not word:
                self._bad_track(word, f"has the track `{word.text}` twice.", "Change or remove one of them.")
        if len(loose) == 1 and self._sound:
            (word,) = loose.values()
            hint = "Name the side it leaves by as well, or add a city, a town or an off-board area."
            self._bad_track(word, f"has track from side {word.text} that leads nowhere.", hint)
        for a, b in combinations(loose, 2):
            self._join(loose[b], a, b, into)

    def _stubs(self, source: Json, fields: dict[str, Path]) -> frozenset[int]:
        sides = set()
        for word in _track_words(source, fields, "stubs"):
            if word.text.upper() in self.compass.sides:
                sides.add(self.compass.sides[word.text.upper()])
            else:
                self._bad_track(word, f"has a stub on side {word.text}, which does not exist.", self._sides_hint)
        return frozenset(sides)

    @property
    def _sides_hint(self) -> str:
        return f"The sides of a {self.compass.layout} hex are 0 to 5, or {', '.join(self.compass.points)}."

    def _ends(self, word: _Word, stops: int) -> list[int] | None:
        names = word.text.split("-")
        if len(names) > 2 or "" in names:
            hint = "Join two ends with a hyphen and no spaces, and separate pieces with spaces: `0-3 0-2`."
            self._bad_track(word, f"has the track `{word.text}`, which is not one end or two.", hint)
            return None
        known = self.compass.sides | {f"STOP{index}": FIRST_STOP + index for index in range(stops)}
        for name in names:
            if name.upper() in known:
                continue
            if name.lower().startswith("stop"):
                choices = ", ".join(f"stop{index}" for index in range(stops))
                hint = f"Stops count from 0: {choices}." if stops else "There is no stop here."
                self._bad_track(word, f"has track to {name}, which does not exist.", hint)
            else:
                close = suggest(name.upper(), self.compass.points) if name.isalpha() else None
                hint = f"{close} {self._sides_hint}" if close else self._sides_hint
                self._bad_track(word, f"has track to side {name}, which does not exist.", hint)
            return None
        return [known[name.upper()] for name in names]

    def _join(self, word: _Word, a: int, b: int, into: dict[Segment, None]) -> None:
        segment = segment_between(a, b)
        if a == b:
            self._bad_track(word, f"has the track `{word.text}`, which ends where it starts.", "Change one end.")
        elif segment in into:
            self._bad_track(word, f"has the track `{word.text}` twice.", "Change or remove one of them.")
        into[segment] = None

    def _bad_stop(self, path: Path, fault: str, hint: str) -> None:
        self._sound = False
        self.report.error(BAD_STOP, path, f"{capitalized(self._name)} {fault}", hint=hint, key=True)

    def _bad_track(self, word: _Word, fault: str, hint: str) -> None:
        self._sound = False
        self.report.error(BAD_TRACK, word.path, f"{capitalized(self._name)} {fault}", hint=hint, span=word.span)


def is_final(color: str, stops: list[Stop], *, printed: bool) -> bool:
    """Whether no tile goes over such a face, unless the title lists one."""
    if color not in NEXT_COLOR:
        return True
    offboard = any(stop.kind == "offboard" for stop in stops)
    return printed and (offboard or color in _FIXED_HEX_COLORS)


def _track_words(part: Json, where: dict[str, Path], key: str) -> Iterator[_Word]:
    track = part.get(key, [])
    if isinstance(track, list):
        texts = [(text, (*where[key], index)) for index, text in enumerate(track)]
    else:
        texts = [(track, where[key])]
    for text, path in texts:
        for match in _WORD.finditer(text):
            yield _Word(match[0], path, match.span())
