"""Compares a replay with the revenues and the result that its record holds."""

import re
from collections.abc import Iterable
from typing import Any, NamedTuple

from railwright.diagnostics import Code, Diagnostic
from railwright.play.records.actions import Action, Json
from railwright.play.records.names import SiteNames
from railwright.play.records.runs import earns
from railwright_runtime import Rules
from railwright_runtime.contract.events import Event

RUN_DIFFERS = Code("run-differs", "A record paid a run other than what it earns by these rules.")
RESULT_DIFFERS = Code("result-differs", "A record's result is not the one that its actions lead to by these rules.")
NOT_FINISHED = Code("record-not-finished", "A record says that its game is over, but its actions stop before the end.")


class RunDifference(NamedTuple):
    action: int  # its id in the record
    company: str
    recorded: int
    revenue: int  # ours


class Outcome(NamedTuple):
    worth: dict[str, Any]  # of each player, by the site's id
    reason: str | None  # the site's word for why the game ended, if it has


class Comparison:
    def __init__(self, record: Json, names: SiteNames, rules: Rules) -> None:
        self.record = record
        self.names = names
        self.rules = rules
        self.differing_runs: list[RunDifference] = []

    def compare_run(self, action: Action, events: Iterable[Event]) -> None:
        recorded = _recorded_revenue(action.fields)
        for event in events:
            if event["event"] == "routes_run":
                if recorded is not None and not earns(event, recorded):
                    self.differing_runs.append(RunDifference(action.id, event["company"], recorded, event["revenue"]))
                return

    def recorded_result(self) -> dict[str, Any] | None:
        """The record's scores by the site's id, or None if it has none. Old records give them by name."""
        result = self.record.get("result")
        if not isinstance(result, dict) or not result:
            return None
        return {self.names.site_id(key): _number(score) for key, score in result.items()}

    def run_warnings(self) -> list[Diagnostic]:
        """Only the first run is named, since each later one may differ because of it."""
        if not self.differing_runs:
            return []
        first, *later = self.differing_runs
        message = (
            f"Action {first.action} is the first run that differs: {self.rules.name(first.company)} earns "
            f"{self.rules.money(first.revenue)} by these rules, and {self.rules.money(first.recorded)} in the record."
        )
        if later:
            message += " One later run differs too." if len(later) == 1 else f" {len(later)} later runs differ too."
        hint = "Check what its stops and bonuses are worth, or pay runs as recorded with --trust-revenue."
        return [Diagnostic("warning", RUN_DIFFERS.name, message, hint=hint)]

    def result_warnings(self, ours: Outcome) -> list[Diagnostic]:
        """To be asked once all the actions are made."""
        recorded = self.recorded_result()
        warnings = []
        if ours.reason is None and (recorded or self.record.get("status") in ("finished", "archived")):
            message = "The record says that this game is finished, but it is not over after the last action."
            hint = "Either the record is cut short, or these rules end the game later than the site's."
            warnings.append(Diagnostic("warning", NOT_FINISHED.name, message, hint=hint))
        differences = self._score_differences(ours.worth, recorded) if recorded else []
        # Only records from the browser say why the game ended.
        recorded_reason = self.record.get("game_end_reason")
        if ours.reason and recorded_reason and ours.reason != recorded_reason:
            differences.append(f"the ending is {ours.reason} here, and {recorded_reason!s:.40} in the record")
        if differences:
            message = f"The result differs from the record's: {'; '.join(differences)}."
            warnings.append(Diagnostic("warning", RESULT_DIFFERS.name, message))
        return warnings

    def _score_differences(self, worth: dict[str, Any], recorded: dict[str, Any]) -> list[str]:
        differences = [
            f"{name} has {self._score(worth[site_id])} here, and {self._score(recorded.get(site_id))} in the record"
            for site_id, name in self.names.players.items()
            if worth[site_id] != recorded.get(site_id)
        ]
        strangers = [key for key in recorded if key not in worth]
        if strangers:
            differences.append(f"the record has a score for '{strangers[0]:.40}', who does not play")
        return differences

    def _score(self, score: Any) -> str:
        return self.rules.money(score) if type(score) in (int, float) else "no score"


def _recorded_revenue(action: Json) -> int | None:
    """What the site paid for a run, or None if the record does not say so for every route."""
    routes = [route for route in action["routes"] if route.get("connections") or route.get("hexes")]
    amounts = [_number(route.get("revenue")) for route in routes]
    amounts.append(_number(action.get("extra_revenue") or 0))
    if all(type(amount) is int for amount in amounts):
        return int(sum(amounts))
    return None


def _number(value: Any) -> Any:
    """A record that went through another program may have 160 as 160.0 or "160"."""
    if type(value) is int:
        return value
    found = re.fullmatch(r"(-?\d{1,15})(\.0)?", str(value))
    return int(found[1]) if found else value
