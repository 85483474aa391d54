"""Plays a scenario, and says where it first parts from what it expects."""

import random
from collections.abc import Iterator
from typing import Any, NamedTuple, NoReturn

from railwright.diagnostics import Code, Report, TitleError, listing
from railwright.play.scenarios.codes import UNMET, UNPLAYABLE
from railwright.play.scenarios.earlier_reasons import as_worded_earlier
from railwright.play.scenarios.expectations import Expectations
from railwright.play.scenarios.files import Json, Scenario
from railwright.play.scenarios.moves import NOT_FIELDS, fields_of, idle_move, move_of
from railwright.play.scenarios.setup import set_up
from railwright.stages.language.queries import Queries, answer
from railwright.stages.language.scope import CONSTANTS, Path, Typed
from railwright.stages.pipeline import Compilation
from railwright.stages.rule_places import RulePlaces
from railwright_runtime import Game, GameError, IllegalMove, Rules
from railwright_runtime.contract.events import Event
from railwright_runtime.contract.names import CHANCE

MOST_SKIPPED = 3_000


class Moment(NamedTuple):
    """The game after one entry of a scenario's `moves`."""

    entry: Json
    game: Game
    events: list[Event]
    watched: dict[str, Any]
    watches: dict[str, Typed]  # the formulas that gave those figures


def play_scenario(scenario: Scenario, compiled: Compilation, rules: Rules) -> Iterator[Moment]:
    """Sets the game up at once, and makes each entry's move as its moment is asked for. Raises TitleError."""
    return _Runner(scenario, compiled, rules).moments()


class _Runner:
    def __init__(self, scenario: Scenario, compiled: Compilation, rules: Rules) -> None:
        self.scenario = scenario
        self.report = Report(scenario.root)
        self.places = RulePlaces(rules.bundle, compiled.report)
        self.game = set_up(scenario, rules, self.report, self.places)
        self.random = random.Random(scenario.data.get("seed", 0))
        self.queries = Queries(compiled.title, rules.bundle, self.game.players, self.report)
        self.expectations = Expectations(self.game, self.queries, self.report, self.places)
        self.events: list[Event] = []  # of the entry that is being played

    def fail(self, code: Code, path: Path, message: str, hint: str) -> NoReturn:
        self.report.error(code, path, message, hint)
        raise TitleError(self.report.sorted())

    def stop_on_errors(self) -> None:
        if self.report.failed:
            raise TitleError(self.report.sorted())

    def moments(self) -> Iterator[Moment]:
        scenario = self.scenario
        watches = {
            label: query
            for label, raw in scenario.data.get("watch", {}).items()
            if (query := self.queries.read(raw, (*scenario.paths["watch"], label)))
        }
        self.stop_on_errors()
        if not scenario.data.get("moves"):
            self.fail(UNPLAYABLE, scenario.path, "This scenario has no moves, so it tests nothing.", "Add `moves`.")
        for index, entry in enumerate(scenario.data["moves"]):
            path: Path = (*scenario.paths["moves"], index)
            self.events = []
            try:
                self.play_entry(entry, path)
                watched = {label: answer(self.game, query) for label, query in watches.items()}
            except IllegalMove as refusal:
                self.fail(UNPLAYABLE, path, str(refusal), _advice(self.game, entry))
            except GameError as error:
                self.report.error(UNPLAYABLE, path, str(error), "Mend that rule.", also=self.places.notes_on(error))
                self.stop_on_errors()
            yield Moment(entry, self.game.copy(), self.events, watched, watches)

    def play_entry(self, entry: Json, path: Path) -> None:
        has_move = "do" in entry or "draw" in entry
        self.check_keys(entry, path, has_move)
        is_draw = "draw" in entry or entry.get("do") == "draw"
        if not is_draw:
            self.make_draws()
        if "skip_to" in entry:
            self.skip_to(entry["skip_to"], (*path, "skip_to"))
        if "refused" in entry:
            self.check_refused(entry, path)
        elif has_move:
            self.events += self.game.apply(move_of(self.game, entry))
        self.expectations.check(entry.get("expect", {}), (*path, "expect"))
        self.stop_on_errors()

    def check_keys(self, entry: Json, path: Path, has_move: bool) -> None:
        fields = fields_of(self.game, entry)
        if fields is None:
            return  # The action is unknown, and the runtime will say so.
        known = ["do", *fields, *NOT_FIELDS]
        if not has_move:
            known.remove("refused")
        kind = "key of this move called" if has_move else "key without `do` called"
        for key in entry:
            if key not in known:
                self.report.unknown((*path, key), kind, key, known, key=True)
        self.stop_on_errors()

    def check_refused(self, entry: Json, path: Path) -> None:
        move = move_of(self.game, entry)
        reason = self.game.check(move)
        if reason is None:
            self.fail(UNMET, path, "This move should be refused, but it is legal.", "Mend the rule or the scenario.")
        earlier_reason = as_worded_earlier(reason, str(move["do"]), self.game.pending())
        if not any(entry["refused"].casefold() in each.casefold() for each in (reason, earlier_reason)):
            message = f"The move is refused for another reason: {reason}"
            self.fail(UNMET, (*path, "refused"), message, "Write some words of the reason that you expect.")

    def make_draws(self) -> None:
        """Draws that the scenario does not spell out follow its seed."""
        for _ in range(MOST_SKIPPED):
            pending = self.game.pending()
            if pending is None or pending["by"] != CHANCE:
                return
            shuffled = sorted(pending["options"], key=lambda _: self.random.random())
            self.events += self.game.apply({"do": "draw", "outcome": shuffled[: pending["count"]]})

    def skip_to(self, raw: str, path: Path) -> None:
        """Makes idle moves until a step waits or a condition holds."""
        goal = self.read_goal(raw, path)
        self.stop_on_errors()
        for _ in range(MOST_SKIPPED):
            if goal and answer(self.game, goal):
                return
            pending = self.game.pending()
            if pending is None:
                break
            if pending["by"] == CHANCE:
                self.make_draws()
            else:
                self.events += self.game.apply(idle_move(self.game))
        why = "the game ended" if self.game.pending() is None else f"{MOST_SKIPPED:,} moves went by"
        self.fail(UNMET, path, f"This never came about before {why}.", "Make the moves that lead there.")

    def read_goal(self, raw: str, path: Path) -> Typed | None:
        """A lone word is a step, unless it is a condition by itself."""
        context = self.queries.context
        steps = context.ids["Step"]
        if raw in steps:
            return self.queries.read(f"step == '{raw}'", path, "bool")
        if raw.isidentifier() and raw not in (*context.values, *self.queries.scope.params, *CONSTANTS):
            self.report.unknown(path, "step", raw, steps)
            return None
        return self.queries.read(raw, path, "bool")


def _advice(game: Game, entry: Json) -> str:
    """The hint for a refused move. Nobody knows a tile's rotations by heart, so those that are legal are listed."""
    rotations = _legal_rotations(game, entry)
    if rotations and entry.get("rotation") not in rotations:
        return f"It can be laid there with rotation {listing(rotations, 'or')}."
    pending = game.pending()
    if pending is None:
        return "Take out the moves after the end."
    verbs = listing(pending["verbs"], "or")
    return f"The game waits for {pending['by']} in the step '{pending['step']}', where `do` can be {verbs}."


def _legal_rotations(game: Game, entry: Json) -> list[str]:
    hex_id, tile = entry.get("hex"), entry.get("tile")
    if entry.get("do") != "lay_tile" or not isinstance(hex_id, str) or not isinstance(tile, str):
        return []
    try:
        return [str(move["rotation"]) for move in game.legal(do="lay_tile", hex=hex_id, tile=tile)]
    except GameError:
        return []
