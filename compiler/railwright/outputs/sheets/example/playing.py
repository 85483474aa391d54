"""Finds a title's example, plays it, and cuts it into steps."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from railwright.files import MEGABYTE, read_bytes
from railwright.play.scenarios import Moment, Scenario, Table, read_scenarios
from railwright_runtime import Game
from railwright_runtime.contract.events import Event
from railwright_runtime.contract.moves import Move

if TYPE_CHECKING:
    from railwright.stages.pipeline import Compilation

_MARKED = re.compile(rb"\bexample\b")


class Example(NamedTuple):
    scenario: Scenario
    layers: int  # how many of the game's layers it was written for


class Play(NamedTuple):
    """A move and what it leads to. The start of the game or of a turn may stand alone, with no move."""

    before: Game
    move: Move | None
    events: list[Event]


class Prose(NamedTuple):
    """What the author says of a step."""

    heading: str = ""
    story: str = ""
    why: str = ""


class Step(NamedTuple):
    prose: Prose
    plays: list[Play]
    end: Moment

    @property
    def events(self) -> list[Event]:
        return [event for play in self.plays for event in play.events]


def find_example(compiled: Compilation, chosen: Path | None) -> Example | None:
    """The chosen file's, or else that of the uppermost layer that marks one. Raises TitleError."""
    if chosen:
        found = read_scenarios(chosen)
        marked = [scenario for scenario in found if scenario.data.get("example")]
        return Example((marked or found)[0], len(compiled.layers))
    for count, layer in reversed(list(enumerate(compiled.layers, 1))):
        for path in layer.files_in("scenarios"):
            # Most scenarios are only tests, and are not worth parsing.
            if not _MARKED.search(read_bytes(path, 2 * MEGABYTE)):
                continue
            for scenario in read_scenarios(path):
                if scenario.data.get("example"):
                    return Example(scenario, count)
    return None


def play_example(table: Table, scenario: Scenario) -> list[Step]:
    """Its expectations are left out, so that a variant's figures show in its base's example. Raises TitleError."""
    entries = [
        {} if "refused" in entry else {key: value for key, value in entry.items() if key != "expect"}
        for entry in scenario.data.get("moves", ())
    ]
    moments = list(table.play(scenario._replace(data=scenario.data | {"moves": entries})))
    return list(_steps(moments))


def _steps(moments: Sequence[Moment]) -> Iterator[Step]:
    """An entry with a text ends a step, which takes in those without one that led up to it."""
    plays = _plays(moments[-1].game)
    has_texts = any(moment.entry.get("text") for moment in moments)
    told = 0
    carried: list[Play] = []
    for moment in moments:
        made = len(moment.game.moves) + 1
        is_last = moment is moments[-1]
        if not moment.entry.get("text") and (made == told or (has_texts and not is_last)):
            continue
        own = [*carried, *plays[told:made]]
        told, carried = made, []
        if own and not is_last:
            own[-1], carried = _split_at_next_turn(own[-1], moment.game)
        yield Step(_prose(moment), own, moment)


def _split_at_next_turn(play: Play, after: Game) -> tuple[Play, list[Play]]:
    """The start of a company's turn belongs to the next step, unless it has already changed this step's figures."""
    starts = [index for index, event in enumerate(play.events) if event["event"] == "turn_started"]
    if not starts or any(event["event"] not in ("turn_started", "token_placed") for event in play.events[starts[-1] :]):
        return play, []
    return play._replace(events=play.events[: starts[-1]]), [Play(after, None, play.events[starts[-1] :])]


def _prose(moment: Moment) -> Prose:
    text = moment.entry.get("text", "")
    return Prose(**text) if isinstance(text, dict) else Prose(story=text)


def _plays(last: Game) -> list[Play]:
    positions = [last.copy()]
    for _ in last.moves:
        earlier = positions[-1].copy()
        earlier.undo()
        positions.append(earlier)
    positions.reverse()
    start, *log = last.view()["log"]
    # An example has no secrets, so the moves are taken whole, and not as the log shows them.
    moves = zip(positions, last.moves, log, strict=False)
    return [
        Play(positions[0], None, start["events"]),
        *(Play(game, move, entry["events"]) for game, move, entry in moves),
    ]
