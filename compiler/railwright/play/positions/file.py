"""Splits a file into its positions, and places each fault in that file."""

import functools
import json
import re
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from railwright.diagnostics import Code, Diagnostic, Source, TitleError
from railwright.diagnostics.wording import quote
from railwright.files import MEGABYTE, json_fault, read_bytes
from railwright.play.positions.fields import Fault, Position, PositionReader, title_of, variants_of
from railwright.play.records import is_record
from railwright.stages.load.text import encoding_of
from railwright.stages.pipeline import compile_sources
from railwright_runtime import GameError

BAD_POSITION = Code("bad-position-file", "A file of positions is not JSON, or a position does not fit its title.")

LARGEST_FILE = 32 * MEGABYTE
MOST_POSITIONS = 10_000

# What may stand between two positions. With the commas and brackets, a list reads as well as one on each line.
_BETWEEN = re.compile(r"[\s,\[\]\ufeff\x1a]*")


class Entry(NamedTuple):
    """One JSON value, and where it stands in the file's text."""

    data: Any
    start: int
    end: int


class PositionFile:
    def __init__(self, path: str | Path) -> None:
        self.source = Source(str(path), _read_text(path))
        self.entries = list(islice(self._entries(), MOST_POSITIONS + 1))
        if not self.entries:
            raise self._error(Fault("This file holds no position."), 0)
        if len(self.entries) > MOST_POSITIONS:
            raise self._error(Fault(f"A file may hold at most {MOST_POSITIONS:,} positions."), self.entries[-1].start)

    def is_game(self) -> bool:
        """Whether the file is, after all, a saved game or a record."""
        first = self.entries[0].data
        if not isinstance(first, dict) or "tokens" in first:
            return False
        return is_record(first) or "moves" in first or "bundle" in first

    def positions(self, game: str | None = None, variants: Sequence[str] = ()) -> Iterator[Position]:
        """Each position, set up by the rules of `game` or else of its own title. Raises TitleError."""

        @functools.cache
        def reader_for(title: str, options: tuple[str, ...]) -> PositionReader:
            return PositionReader(compile_sources(title, dict.fromkeys([*options, *variants])).require())

        line = 1
        counted_to = 0
        for data, start, end in self.entries:
            line += self.source.text.count("\n", counted_to, start)
            counted_to = start
            try:
                title = title_of(data, game)
                yield reader_for(title, () if game else variants_of(data, title)).read(data)._replace(line=line)
            except Fault as fault:
                raise self._error(fault, start, end) from None

    def _entries(self) -> Iterator[Entry]:
        text = self.source.text
        decoder = json.JSONDecoder(object_pairs_hook=_without_repeated_keys)
        start = _next_start(text, 0)
        while start < len(text):
            try:
                data, end = decoder.raw_decode(text, start)
            except json.JSONDecodeError as error:
                hint = "Write each position as one JSON object on a line of its own."
                fault = Fault(f"This is not JSON: {json_fault(error)}.", hint=hint)
                raise self._error(fault, min(error.pos, len(text.rstrip()))) from None
            except (RecursionError, ValueError):
                raise self._error(Fault("This JSON is too deep, or has too long a number."), start) from None
            except Fault as fault:
                raise self._error(fault, start, len(text)) from None
            yield Entry(data, start, end)
            start = _next_start(text, end)

    def _error(self, fault: Fault, start: int, end: int = 0) -> TitleError:
        """Points at the fault's word, if it is found between `start` and `end`, and otherwise at `start`."""
        place = self.source.place(start)
        if fault.word is not None:
            written = json.dumps(fault.word, ensure_ascii=False)
            found = self.source.text.find(written, start, end)
            if found >= 0:
                place = self.source.place(found, len(written))
        return TitleError([Diagnostic("error", BAD_POSITION.name, fault.message, place, fault.hint)])


def _read_text(path: str | Path) -> str:
    data = read_bytes(Path(path), LARGEST_FILE)
    try:
        text = data.decode(encoding_of(data))
    except UnicodeDecodeError:
        raise GameError(f"{path} is not text in UTF-8. Save it again, choosing UTF-8 as the encoding.") from None
    return re.sub(r"\r+\n?", "\n", text.lstrip("\ufeff"))


def _next_start(text: str, offset: int) -> int:
    gap = _BETWEEN.match(text, offset)
    return gap.end() if gap else offset


def _without_repeated_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise Fault(f"{quote(key)} is written twice in one map.", key, "Keep one of them.")
        found[key] = value
    return found
