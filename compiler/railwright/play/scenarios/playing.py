"""Plays a scenario, and says where it first parts from what it expects."""

import contextlib
import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple, NoReturn

from railwright.diagnostics import Code, Node, Report, TitleError, listing
from railwright.play.scenarios.files import Scenario
from railwright.play.scenarios.moves import NOT_FIELDS, fields_of, idle_move, move_of
from railwright.play.scenarios.setting import UNPLAYABLE, set_up
from railwright.stages.language.queries import Queries, answer
from railwright.stages.language.scope import CONSTANTS, Json, Path, Typed
from railwright.stages.language.types import item_of
from railwright.stages.load import folders
from railwright.stages.pipeline import Compilation, compile_sources
from railwright_runtime import Game, GameError, IllegalMove, Rules

UNMET = Code(
    "unmet-expectation", "In a scenario, a figure is not what was expected, or a move is not refused as expected."
)

MOST_SKIPPED = 3_000


class Moment(NamedTuple):
    """The game after one entry of a scenario's `moves`."""

    said: Json
    game: Game
    events: list[Json]
    watched: dict[str, Any]


class Table:
    """Plays scenarios of one game. Any failure is a TitleError that points into the scenario's file."""

    def __init__(self, game: str, variants: Sequence[str] = (), compiled: Compilation | None = None) -> None:
        self.game, self.variants = game, tuple(variants)
        self.compiled = compiled or compile_sources(game, variants)
        self.rules = Rules(self.compiled.require())
        self._last: tuple[Node | None, tuple[str, ...], Compilation, Rules] | None = None

    def play(self, scenario: Scenario) -> Iterator[Moment]:
        return _Playing(scenario, *self._changed(scenario)).moments()

    def _stacked(self, scenario: Scenario) -> list[str]:
        """Only the game's own variants: any other name could open a file in the folder that the user works in."""
        layers, report = self.compiled.layers, Report(scenario.root)
        wanted = scenario.said.get("with", ())
        own = [name for layer in layers if wanted and layer.folder for name in folders.variants_of(layer.folder)]
        for index, name in enumerate(wanted):
            if name not in own:
                report.unknown((*scenario.paths["with"], index), "variant of this game called", name, own)
        if report.failed:
            raise TitleError(report.sorted())
        return list(wanted)

    def _changed(self, scenario: Scenario) -> tuple[Compilation, Rules]:
        """The game with the scenario's own changes. Cases in a row that share them share one compilation."""
        node = scenario.root.find(scenario.paths["rules"])[0] if "rules" in scenario.said else None
        variants = tuple(dict.fromkeys([*self.variants, *self._stacked(scenario)]))
        if node is None and variants == self.variants:
            return self.compiled, self.rules
        if not self._last or self._last[0] is not node or self._last[1] != variants:
            compiled = compile_sources(self.game, variants, overlay=None if node is None else node.copy())
            if not compiled.bundle and (found := compiled.diagnostics[0]).place is None:
                place = scenario.root.find(scenario.paths.get("with", ()))[0].place
                raise TitleError([replace(found, place=place)])
            self._last = node, variants, compiled, Rules(compiled.require())
        return self._last[2:]


class _Playing:
    def __init__(self, scenario: Scenario, compiled: Compilation, rules: Rules) -> None:
        self.said, self.paths, self.report = scenario.said, scenario.paths, Report(scenario.root)
        self.game = set_up(scenario, rules, self.report)
        self.chance = random.Random(self.said.get("seed", 0))
        self.queries = Queries(compiled.title, rules.bundle, self.game.players, self.report)
        self.events: list[Json] = []

    def fail(self, code: Code, path: Path, message: str, hint: str, *, key: bool = False) -> NoReturn:
        self.report.error(code, path, message, hint, key=key)
        raise TitleError(self.report.sorted())

    def stop_on_errors(self) -> None:
        if self.report.failed:
            raise TitleError(self.report.sorted())

    def moments(self) -> Iterator[Moment]:
        watch = {
            label: self.queries.read(raw, (*self.paths["watch"], label))
            for label, raw in self.said.get("watch", {}).items()
        }
        self.stop_on_errors()
        entries = self.said.get("moves")
        if not entries:
            self.fail(
                UNPLAYABLE, self.paths.get("", ()), "This scenario has no moves, so it tests nothing.", "Add `moves`."
            )
        for index, said in enumerate(entries):
            path: Path = (*self.paths["moves"], index)
            self.events = []
            try:
                self.entry(said, path)
                watched = {label: answer(self.game, query) for label, query in watch.items() if query}
            except GameError as error:
                hint = self.advice(said) if isinstance(error, IllegalMove) else "Mend that rule."
                self.fail(UNPLAYABLE, path, str(error), hint)
            yield Moment(said, self.game.copy(), self.events, watched)

    def advice(self, said: Json) -> str:
        """Nobody can tell a tile's rotations by heart, so those that are legal are listed."""
        if said.get("do") == "lay_tile" and isinstance(said.get("hex"), str) and isinstance(said.get("tile"), str):
            with contextlib.suppress(GameError):
                lays = self.game.legal(do="lay_tile", hex=said["hex"], tile=said["tile"])
                rotations = [str(move["rotation"]) for move in lays]
                if rotations and said.get("rotation") not in rotations:
                    return f"It can be laid there with rotation {listing(rotations, 'or')}."
        waiting = self.game.pending()
        if waiting is None:
            return "Take out the moves after the end."
        verbs = ", ".join(waiting["verbs"])
        return f"The game waits for {waiting['by']} in the {waiting['step']} step, which takes {verbs}."

    def entry(self, said: Json, path: Path) -> None:
        moving = "do" in said or "draw" in said
        if (fields := fields_of(self.game, said)) is not None:
            known = ["do", *fields, *(key for key in NOT_FIELDS if moving or key != "refused")]
            for key in (key for key in said if key not in known):
                kind = "key of this move called" if moving else "key without `do` called"
                self.report.unknown((*path, key), kind, key, known, key=True)
            self.stop_on_errors()
        if "draw" not in said and said.get("do") != "draw":
            self.draw()
        if "skip_to" in said:
            self.skip_to(said["skip_to"], (*path, "skip_to"))
        if "refused" in said:
            reason = self.game.check(move_of(self.game, said))
            if reason is None:
                self.fail(
                    UNMET, path, "This move should be refused, but it is legal.", "Mend the rule or the scenario."
                )
            if said["refused"].casefold() not in reason.casefold():
                message = f"The move is refused for another reason: {reason}"
                self.fail(UNMET, (*path, "refused"), message, "Write some words of the reason that you expect.")
        elif moving:
            self.events += self.game.apply(move_of(self.game, said))
        self.expect(said.get("expect", {}), (*path, "expect"))
        self.stop_on_errors()

    def draw(self) -> None:
        """Draws that the scenario does not spell out follow its seed."""
        for _ in range(MOST_SKIPPED):
            waiting = self.game.pending()
            if not waiting or waiting["by"] != "chance":
                return
            drawn = sorted(waiting["options"], key=lambda _: self.chance.random())[: waiting["count"]]
            self.events += self.game.apply({"do": "draw", "outcome": drawn})

    def skip_to(self, raw: str, path: Path) -> None:
        cx = self.queries.cx
        # A lone word is a step, unless it is a condition by itself.
        if raw.isidentifier() and raw not in (*cx.ids["Step"], *cx.values, *self.queries.scope.params, *CONSTANTS):
            self.report.unknown(path, "step", raw, cx.ids["Step"])
            self.stop_on_errors()
        goal = self.queries.read(f"step == '{raw}'" if raw in cx.ids["Step"] else raw, path, "bool")
        self.stop_on_errors()
        for _ in range(MOST_SKIPPED):
            if goal and answer(self.game, goal):
                return
            if self.game.pending() is None:
                break
            if self.game.pending()["by"] == "chance":  # type: ignore[index]
                self.draw()
            else:
                self.events += self.game.apply(idle_move(self.game))
        why = "the game ended" if self.game.pending() is None else f"{MOST_SKIPPED:,} moves went by"
        self.fail(UNMET, path, f"This never came about before {why}.", "Make the moves that lead there.")

    def expect(self, wanted: Json, path: Path, owner: str = "") -> None:
        for text, raw in wanted.items():
            at = (*path, text)
            if isinstance(raw, dict) and not owner:
                if not raw:
                    self.report.error(UNPLAYABLE, at, f"This expects nothing of {text}.", "Add a field and its value.")
                elif self.queries.read_key(text, at):
                    self.expect(raw, at, text)
            elif (query := self.queries.read_key(text, at, owner)) and (expected := self.expected(raw, at, query)):
                try:
                    found, should = answer(self.game, query), answer(self.game, expected)
                except GameError as error:
                    self.fail(UNMET, at, str(error), "Mend this expression, or the value that it asks.", key=True)
                if found != should:
                    message = f"{owner}{'.' * bool(owner)}{text} is {_shown(found)}, not {_shown(should)}."
                    self.report.error(UNMET, at, message, "Mend the rule or the scenario.")

    def expected(self, raw: Any, path: Path, query: Typed) -> Typed | None:
        if (item_of(query.type) or query.type) in ("text", "Stop", "Share") and raw not in ("null", "None"):
            return Typed(["list", *raw] if isinstance(raw, list) else raw, query.type)
        return self.queries.read(raw, path, query.type)


def _shown(value: Any) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_shown, value))}]"
    return str(value).lower() if isinstance(value, bool) else str(value)
