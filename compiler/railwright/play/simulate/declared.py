"""Works out the measures that a title declares."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any

from railwright_runtime import Game, RuleError, inspection
from railwright_runtime.contract.events import Event
from railwright_runtime.contract.rules import Measure

from .topics import Key, declared_topic


class DeclaredMeasures:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.declared = game.rules.bundle["rules"].get("measures", [])
        self.sums: Counter[str] = Counter()

    def record(self, events: Iterable[Event]) -> None:
        """The events are those of one move, and the game is as that move left it."""
        for event in events:
            for measure in self.declared:
                if measure["when"] == event["event"]:
                    self.sums[measure["id"]] += self._value(measure, inspection.event_names(event)) or 0

    def measures(self) -> dict[Key, float]:
        """A game in which a measure's condition does not hold says nothing about it."""
        found = {}
        for measure in self.declared:
            value = self.sums[measure["id"]] if measure["when"] else self._value(measure, {})
            if value is not None:
                found[declared_topic(measure), measure["id"]] = float(value)
        return found

    def _value(self, measure: Measure, names: Mapping[str, Any]) -> Any:
        try:
            if measure["if"] and not inspection.evaluate(self.game, measure["if"]["tree"], names):
                return None
            return inspection.evaluate(self.game, measure["value"]["tree"], names)
        except RuleError as error:
            error.passed_through(f"measures.{measure['id']}")
            raise
