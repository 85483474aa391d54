"""Gives each scenario the rules that it asks for, and plays it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from railwright.diagnostics import Node, Report, TitleError
from railwright.play.scenarios.files import Scenario
from railwright.play.scenarios.playing import Moment, play_scenario
from railwright.stages.load import folders
from railwright.stages.pipeline import Compilation, compile_sources
from railwright_runtime import Rules


class _ChangedGame(NamedTuple):
    overlay: Node | None
    variants: tuple[str, ...]
    compiled: Compilation
    rules: Rules


class Table:
    """Plays scenarios of one game. Any failure is a TitleError that points into the scenario's file."""

    def __init__(self, game: str, variants: Sequence[str] = (), compiled: Compilation | None = None) -> None:
        self.game = game
        self.variants = tuple(variants)
        self.compiled = compiled or compile_sources(game, variants)
        self.rules = Rules(self.compiled.require())
        self._latest: _ChangedGame | None = None

    def play(self, scenario: Scenario) -> Iterator[Moment]:
        overlay = None
        if "rules" in scenario.data:
            overlay, _ = scenario.root.find(scenario.paths["rules"])
        variants = tuple(dict.fromkeys([*self.variants, *self._own_variants(scenario)]))
        if overlay is None and variants == self.variants:
            return play_scenario(scenario, self.compiled, self.rules)
        # Cases in a row that make the same changes share one compilation.
        changed = self._latest
        if changed is None or changed.overlay is not overlay or changed.variants != variants:
            changed = self._latest = self._compile(scenario, overlay, variants)
        return play_scenario(scenario, changed.compiled, changed.rules)

    def _own_variants(self, scenario: Scenario) -> list[str]:
        """A scenario may name only the game's own: any other name could open a file in the user's folder."""
        wanted: list[str] = scenario.data.get("with", [])
        if not wanted:
            return []
        own = [name for layer in self.compiled.layers if layer.folder for name in folders.variants_of(layer.folder)]
        report = Report(scenario.root)
        for index, name in enumerate(wanted):
            if name not in own:
                report.unknown((*scenario.paths["with"], index), "variant of this game called", name, own)
        if report.failed:
            raise TitleError(report.sorted())
        return wanted

    def _compile(self, scenario: Scenario, overlay: Node | None, variants: tuple[str, ...]) -> _ChangedGame:
        compiled = compile_sources(self.game, variants, overlay=None if overlay is None else overlay.copy())
        if not compiled.bundle and compiled.diagnostics[0].place is None:
            # Variants that cannot be stacked are at fault in no file of their own, so the scenario is blamed.
            culprit, _ = scenario.root.find(scenario.paths.get("with", ()))
            raise TitleError([replace(compiled.diagnostics[0], place=culprit.place)])
        return _ChangedGame(overlay, variants, compiled, Rules(compiled.require()))
