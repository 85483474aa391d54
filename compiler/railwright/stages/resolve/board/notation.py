"""Reads the tile notation of 18xx.games, such as `city=revenue:20;path=a:0,b:_0`, as the fields of a face."""

import re
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field
from itertools import combinations
from typing import NamedTuple

from railwright.diagnostics.wording import choices, quote
from railwright.model.colors import TILE_COLORS
from railwright.stages.resolve.common import Json

# These limits are those that the schema sets on the same fields when they are written out.
_MOST_STOPS = 6
_MOST_SLOTS = 8
_MOST_AMOUNT = 1_000_000
_LONGEST_LABEL = 12
_LONGEST_WORD = 60

_DIESEL = "D"  # the train that `diesel` stands for
_STOP_DRAWING = ("loc", "hide", "format", "style", "boom", "outline")
_STOP_RULES = ("route",)
_LONGEST_VISIT = 999
_DECORATIONS = ("frame", "stripes")
_UNPLAYABLE_PARTS = ("halt", "pass", "partition")
_UNPLAYABLE_TRACK = ("lanes", "a_lane", "b_lane", "ignore")

Span = tuple[int, int]


class Word(NamedTuple):
    """A piece of a code, and where in the code it starts."""

    text: str
    start: int

    @property
    def span(self) -> Span:
        return self.start, self.start + len(self.text)

    def pieces(self, separator: str) -> Iterator["Word"]:
        """What lies between the separators, without the spaces around it."""
        for match in re.finditer(rf"[^{separator}\s](?:[^{separator}]*[^{separator}\s])?", self.text):
            yield Word(match[0], self.start + match.start())

    def split_at(self, separator: str) -> tuple["Word", "Word"]:
        before, _, after = self.text.partition(separator)
        rest = after.lstrip()
        return Word(before.rstrip(), self.start), Word(rest, self.start + len(self.text) - len(rest))


class CodeError(Exception):
    """`fault` goes on from the words "The code of tile 57"."""

    def __init__(self, word: Word, fault: str, hint: str) -> None:
        super().__init__(fault)
        self.span = word.span
        self.fault = fault
        self.hint = hint


@dataclass
class Decoded:
    fields: Json = field(default_factory=dict)  # as a title would write them
    borders: dict[int, Json] = field(default_factory=dict)  # by side
    warnings: list[CodeError] = field(default_factory=list)


class _Part:
    """One part of a code, such as `path=a:0,b:3`."""

    def __init__(self, word: Word) -> None:
        self.word = word
        self.name, self.body = word.split_at("=")

    def arguments(self, required: Collection[str], optional: Collection[str] = ()) -> dict[str, Word]:
        found: dict[str, Word] = {}
        known = [*required, *optional]
        for argument in self.body.pieces(","):
            key, value = argument.split_at(":")
            if key.text not in known:
                hint = choices(key.text, known) or "It takes none."
                if "=" in argument.text:
                    hint = "Put a semicolon between two parts, and a colon between an argument and its value."
                raise CodeError(key, f"gives `{self.name.text}` the unknown argument {quote(key.text)}.", hint)
            if not value.text:
                raise CodeError(key, f"has `{key.text}` with no value.", f"Write `{key.text}:` and then the value.")
            if key.text in found:
                raise CodeError(key, f"gives `{key.text}` twice in one part.", "Remove one of them.")
            found[key.text] = value
        for needed in required:
            if needed not in found:
                raise CodeError(
                    self.word, f"has `{self.name.text}` with no `{needed}`.", f"Add `{needed}:` and a value."
                )
        return found


class _Path(NamedTuple):
    word: Word
    ends: tuple[str, str]  # each a side, or a node such as "_0"
    terminal: bool


def decode(code: str, trains: Collection[str], *, printed: bool) -> Decoded:
    """Raises CodeError at the first fault. Only a `printed` hex may have borders and stubs."""
    return _Decoder(trains, printed).decode(code)


class _Decoder:
    def __init__(self, trains: Collection[str], printed: bool) -> None:
        self._trains = trains
        self._printed = printed
        self._result = Decoded()
        self._fields = self._result.fields
        self._stops: list[Json] = []
        # Paths count stops and junctions together. Each is here as its end of track, or as None for a junction.
        self._nodes: dict[str, str | None] = {}
        self._paths: list[_Path] = []

    def decode(self, code: str) -> Decoded:
        readers: dict[str, Callable[[_Part], None]] = {
            "city": self._stop,
            "town": self._stop,
            "offboard": self._stop,
            "junction": self._junction,
            "path": self._path,
            "label": self._label,
            "future_label": self._future_label,
            "upgrade": self._upgrade,
            "border": self._border,
            "stub": self._stub,
            "icon": self._icon,
        }
        for part in map(_Part, Word(code, 0).pieces(";")):
            name = part.name.text
            if name in readers:
                readers[name](part)
            elif name in _UNPLAYABLE_PARTS:
                hint = "Take it out, and write what it does as a rule."
                raise CodeError(part.name, f"has `{name}`, which Railwright cannot play.", hint)
            elif name not in _DECORATIONS:
                raise CodeError(part.name, f"has the unknown part {quote(name)}.", choices(name, readers) or "")
        self._mark_terminals()
        if len(self._stops) == 1:
            self._fields.update(self._stops[0])
        elif self._stops:
            self._fields["stops"] = self._stops
        if self._paths:
            self._fields["track"] = self._track()
        return self._result

    def _stop(self, part: _Part) -> None:
        kind = part.name.text
        own = ("slots", "groups") if kind == "city" else ("groups",)
        arguments = part.arguments(["revenue"], [*own, "visit_cost", *_STOP_DRAWING, *_STOP_RULES])
        if len(self._stops) == _MOST_STOPS:
            raise CodeError(part.name, f"has more than {_MOST_STOPS} stops.", "Take some out.")
        stop: Json = {kind: self._revenue(arguments["revenue"])}
        if "slots" in arguments:
            stop["slots"] = _number(arguments["slots"], 1, _MOST_SLOTS)
        if "groups" in arguments:
            stop["groups"] = _words(arguments["groups"])
        if "visit_cost" in arguments:
            stop["distance"] = _number(arguments["visit_cost"], 0, _LONGEST_VISIT)
        for key in _STOP_RULES:
            if key in arguments:
                fault = f"has `{key}:{arguments[key].text}`, which changes nothing here."
                hint = "Give the stop a tag, write the rule for that tag, and take this out of the code."
                self._result.warnings.append(CodeError(arguments[key], fault, hint))
        self._nodes[f"_{len(self._nodes)}"] = f"stop{len(self._stops)}"
        self._stops.append(stop)

    def _revenue(self, word: Word) -> int | dict[str, int]:
        if "_" not in word.text and "|" not in word.text:
            return _number(word, 0, _MOST_AMOUNT)
        amounts: dict[str, int] = {}
        for entry in word.pieces("|"):
            written, amount = entry.split_at("_")
            key = _DIESEL if written.text == "diesel" else written.text
            if key not in TILE_COLORS and key not in self._trains:
                fault = f"has a revenue for {quote(written.text)}, which is neither a tile color nor a train."
                hint = choices(key, [*TILE_COLORS, *self._trains]) or ""
                if written.text == "diesel":
                    hint = f"`diesel` stands for the train {_DIESEL}. Write the id of the train that is meant."
                raise CodeError(written, fault, hint)
            if key in amounts:
                raise CodeError(written, f"has two revenues for {written.text}.", "Change or remove one of them.")
            amounts[key] = _number(amount if amount.text else entry, 0, _MOST_AMOUNT)
        return amounts or _number(word, 0, _MOST_AMOUNT)

    def _junction(self, part: _Part) -> None:
        part.arguments(())
        self._nodes[f"_{len(self._nodes)}"] = None

    def _path(self, part: _Part) -> None:
        arguments = part.arguments(["a", "b"], ["terminal", "track", *_UNPLAYABLE_TRACK])
        for key, value in arguments.items():
            if key in _UNPLAYABLE_TRACK or (key == "track" and value.text != "broad"):
                fault = f"has track with `{key}:{value.text}`, which Railwright cannot play."
                raise CodeError(value, fault, "All track is of one gauge and one lane. Take this out.")
        one, other = sorted((self._end(arguments["a"]), self._end(arguments["b"])))
        if one == other:
            raise CodeError(part.word, "has a path that ends where it starts.", "Change one end.")
        if any(path.ends == (one, other) for path in self._paths):
            raise CodeError(part.word, "has the same path twice.", "Change or remove one of them.")
        terminal = "terminal" in arguments and _number(arguments["terminal"], 0, 2) > 0
        self._paths.append(_Path(part.word, (one, other), terminal))

    def _end(self, word: Word) -> str:
        if not word.text.startswith("_"):
            return str(self._side(word))
        if word.text not in self._nodes:
            hint = "Write each stop or junction before its paths."
            if self._nodes:
                hint += f" They count from 0, and so far there are {', '.join(self._nodes)}."
            raise CodeError(word, f"has a path to {quote(word.text)}, which does not exist.", hint)
        return word.text

    def _side(self, word: Word) -> int:
        if word.text == "6":
            # The site's own maps have this, since it takes every side modulo 6.
            self._result.warnings.append(CodeError(word, "has side 6, which is read as side 0.", "Write 0."))
            return 0
        if word.text not in tuple("012345"):
            hint = "The sides are 0 to 5. A path to the first stop ends at _0."
            raise CodeError(word, f"has side {quote(word.text)}, which does not exist.", hint)
        return int(word.text)

    def _mark_terminals(self) -> None:
        stop_nodes = [node for node, end in self._nodes.items() if end is not None]
        for path in self._paths:
            if path.terminal and not set(path.ends) & set(stop_nodes):
                raise CodeError(path.word, "has a terminal path that leads to no stop.", "Take `terminal` out.")
        for node, stop in zip(stop_nodes, self._stops, strict=True):
            paths = [path for path in self._paths if node in path.ends]
            through = [path for path in paths if not path.terminal]
            if len(through) == len(paths) or "offboard" in stop:
                continue
            if through:
                hint = "Routes pass through a stop by all of its paths or by none. Make them all terminal, or none."
                raise CodeError(through[0].word, "has a stop with only some of its paths terminal.", hint)
            stop["terminal"] = True

    def _track(self) -> list[str]:
        """A junction becomes a piece of track for each pair of the ends that meet at it."""
        junctions: dict[str, list[_Path]] = {node: [] for node, end in self._nodes.items() if end is None}
        pairs = []
        for path in self._paths:
            at_junction = [end for end in path.ends if end in junctions]
            if len(at_junction) == 2:
                raise CodeError(path.word, "has a path between two junctions.", "Make them one junction.")
            if at_junction:
                junctions[at_junction[0]].append(path)
            else:
                pairs.append(path.ends)
        for junction, paths in junctions.items():
            if len(paths) == 1:
                raise CodeError(paths[0].word, "has a junction that leads nowhere.", "Add another path to it.")
            pairs += combinations(sorted(end for path in paths for end in path.ends if end != junction), 2)
        return ["-".join(self._nodes.get(end) or end for end in pair) for pair in dict.fromkeys(pairs)]

    def _label(self, part: _Part) -> None:
        if "label" in self._fields:
            raise CodeError(part.word, "has two labels.", "Keep the one that an upgrade must match.")
        if not part.body.text:
            raise CodeError(part.word, "has an empty label.", "Write its letters after `label=`.")
        self._fields["label"] = _text(part.body, _LONGEST_LABEL)

    def _future_label(self, part: _Part) -> None:
        arguments = part.arguments(["label", "color"])
        color = arguments["color"]
        if color.text not in TILE_COLORS:
            raise CodeError(
                color, f"has the unknown color {quote(color.text)}.", choices(color.text, TILE_COLORS) or ""
            )
        labels = self._fields.setdefault("label_from", {})
        if color.text in labels:
            raise CodeError(color, f"has two labels for {color.text}.", "Change or remove one of them.")
        labels[color.text] = _text(arguments["label"], _LONGEST_LABEL)

    def _upgrade(self, part: _Part) -> None:
        """Where there are several, all are paid."""
        arguments = part.arguments(["cost"], ["terrain", "loc", "size"])
        paid_already = self._fields.get("cost", 0)
        self._fields["cost"] = paid_already + _number(arguments["cost"], 0, _MOST_AMOUNT - paid_already)
        if "terrain" in arguments:
            self._fields.setdefault("terrain", []).extend(_words(arguments["terrain"]))

    def _border(self, part: _Part) -> None:
        self._require_hex(part)
        arguments = part.arguments(["edge"], ["type", "cost", "color"])
        side = self._side(arguments["edge"])
        border: Json = {}
        if "cost" in arguments:
            border["cost"] = _number(arguments["cost"], 0, _MOST_AMOUNT)
        if "type" in arguments and arguments["type"].text == "impassable":
            border["impassable"] = True
        elif "type" in arguments:
            border["terrain"] = _words(arguments["type"])
        if border.get("impassable") and border.get("cost"):
            raise CodeError(arguments["cost"], "has a cost on an impassable border.", "Remove the cost or the type.")
        if side in self._result.borders:
            raise CodeError(part.word, f"has two borders on side {side}.", "Change or remove one of them.")
        # With neither a type nor a cost, it only hides the line between two hexes of one area.
        if border:
            self._result.borders[side] = border

    def _stub(self, part: _Part) -> None:
        self._require_hex(part)
        side = self._side(part.arguments(["edge"])["edge"])
        self._fields.setdefault("stubs", []).append(str(side))

    def _icon(self, part: _Part) -> None:
        arguments = part.arguments(["image"], ["name", "sticky", "blocks_lay", "large", "loc"])
        picture = _text(arguments.get("name", arguments["image"]), _LONGEST_WORD)
        self._fields.setdefault("tags", []).append(picture.rpartition("/")[2] or picture)
        if "blocks_lay" in arguments and not self._printed:
            self._fields["special"] = True

    def _require_hex(self, part: _Part) -> None:
        if not self._printed:
            raise CodeError(part.word, f"has a {part.name.text}, which only a hex may have.", "Take it out.")


def _number(word: Word, least: int, most: int) -> int:
    if not re.fullmatch("[0-9]{1,7}", word.text) or not least <= int(word.text) <= most:
        hint = f"Write a whole number from {least} to {most:,}."
        raise CodeError(word, f"has {quote(word.text)} where it needs a number in range.", hint)
    return int(word.text)


def _text(word: Word, longest: int) -> str:
    if len(word.text) > longest or re.search("[=:]", word.text):
        hint = f"Write at most {longest} characters, and a semicolon before the next part."
        raise CodeError(word, f"has {quote(word.text)} where it needs a short word.", hint)
    return word.text


def _words(word: Word) -> list[str]:
    return [_text(piece, _LONGEST_WORD) for piece in word.pieces("|")]
