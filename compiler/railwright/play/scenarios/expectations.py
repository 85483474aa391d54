"""Compares a game with what a scenario expects of it."""

from typing import Any

from railwright.diagnostics import Report, TitleError
from railwright.play.scenarios.codes import UNMET, UNPLAYABLE
from railwright.play.scenarios.files import Json
from railwright.stages.language.queries import Queries, answer
from railwright.stages.language.scope import Path, Typed
from railwright.stages.language.types import item_of
from railwright.stages.rule_places import RulePlaces
from railwright_runtime import Game, GameError

# What is expected of these types is taken as it is written, and not read as an expression.
_LITERAL_TYPES = ("text", "Stop", "Share")


class Expectations:
    def __init__(self, game: Game, queries: Queries, report: Report, places: RulePlaces) -> None:
        self.game = game
        self.queries = queries
        self.report = report
        self.places = places

    def check(self, expected: Json, path: Path) -> None:
        """Reports each that does not hold. A map under a key gives the fields of what that key names."""
        for key, raw in expected.items():
            key_path = (*path, key)
            if not isinstance(raw, dict):
                self._check_one(key, raw, key_path)
            elif not raw:
                self.report.error(UNPLAYABLE, key_path, f"This expects nothing of {key}.", "Add a field and its value.")
            elif self.queries.read_key(key, key_path):
                for field, value in raw.items():
                    self._check_one(field, value, (*key_path, field), owner=key)

    def _check_one(self, key: str, raw: Any, path: Path, owner: str = "") -> None:
        query = self.queries.read_key(key, path, owner)
        if query is None:
            return
        expectation = self._read_expected(raw, path, query.type)
        if expectation is None:
            return
        try:
            found = answer(self.game, query)
            expected = answer(self.game, expectation)
        except GameError as error:
            hint = "Mend this expression, or the value that it asks."
            self.report.error(UNMET, path, str(error), hint, key=True, also=self.places.notes_on(error))
            raise TitleError(self.report.sorted()) from None
        if found != expected:
            name = f"{owner}.{key}" if owner else key
            message = f"{name} is {_shown(found)}, not {_shown(expected)}."
            self.report.error(UNMET, path, message, "Mend the rule or the scenario.")

    def _read_expected(self, raw: Any, path: Path, type_name: str) -> Typed | None:
        is_literal = (item_of(type_name) or type_name) in _LITERAL_TYPES
        if is_literal and raw not in ("null", "None"):
            return Typed(["list", *raw] if isinstance(raw, list) else raw, type_name)
        return self.queries.read(raw, path, type_name)


def _shown(value: Any) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_shown, value))}]"
    return str(value).lower() if isinstance(value, bool) else str(value)
