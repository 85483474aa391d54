"""Sets a scenario's game up. If that is refused, finds the word in its file that is at fault."""

import re
from collections.abc import Collection, Iterator
from string import ascii_uppercase
from typing import Any

from railwright.diagnostics import Report, TitleError
from railwright.play.ids import ids_by_kind
from railwright.play.scenarios.codes import UNPLAYABLE
from railwright.play.scenarios.files import Scenario
from railwright.play.scenarios.moves import position_of
from railwright.stages.language.scope import Path
from railwright.stages.rule_places import RulePlaces
from railwright_runtime import Game, GameError, RuleError, Rules
from railwright_runtime.contract.bundle import Bundle

# How the runtime refuses a position that names something which the title lacks.
_UNKNOWN_NAME = re.compile(r"The position names the (?P<kind>[\w ]+) '(?P<name>.*)', and")


def set_up(scenario: Scenario, rules: Rules, report: Report, places: RulePlaces) -> Game:
    """A game whose draws wait to be made. Raises TitleError."""
    players = _players(scenario, rules.bundle)
    try:
        return Game(rules, players, None, position=position_of(rules.bundle, scenario.data.get("position")))
    except RuleError as error:
        where = scenario.paths.get("position", scenario.path)
        report.error(UNPLAYABLE, where, str(error), "Mend that rule.", key=True, also=places.notes_on(error))
    except GameError as error:
        _report_refusal(scenario, str(error), _known_names(rules.bundle, players), report)
    raise TitleError(report.sorted())


def _players(scenario: Scenario, bundle: Bundle) -> list[str]:
    """Unless they are named, the players are A, B, C and so on, without the letters that are companies."""
    players: int | list[str] = scenario.data.get("players", min(seats["count"] for seats in bundle["players"]))
    if not isinstance(players, int):
        return players
    companies = {company["id"] for company in bundle["companies"]}
    return [letter for letter in ascii_uppercase if letter not in companies][:players]


def _report_refusal(scenario: Scenario, message: str, known: dict[str, Collection[str]], report: Report) -> None:
    unknown = _UNKNOWN_NAME.match(message)
    mention = next(_mentions(scenario.data["position"], unknown["name"], ()), None) if unknown else None
    if not unknown or not mention:
        part = "position" if "position" in message.lower() else "players"
        report.error(UNPLAYABLE, scenario.paths.get(part, ()), message, f"Mend the scenario's {part}.")
        return
    path = (*scenario.paths["position"], *mention)
    _, in_this_case = scenario.root.find(path)
    if not in_this_case:
        path = ("position", *mention)  # It is in the position that all the file's cases share.
    is_key = mention[-1] == unknown["name"]
    if candidates := known.get(unknown["kind"]):
        report.unknown(path, unknown["kind"], unknown["name"], candidates, key=is_key)
    else:
        report.error(UNPLAYABLE, path, message, "Mend the position.", key=is_key)


def _known_names(bundle: Bundle, players: list[str]) -> dict[str, Collection[str]]:
    return {**ids_by_kind(bundle), "player": players, "starting point": _starting_points(bundle)}


def _starting_points(bundle: Bundle) -> list[str]:
    """The ids of the items that play reaches from the main flow through calls and repeats alone."""
    unvisited = {flow["id"]: flow["do"] for flow in bundle["rules"]["flows"]}
    items = list(unvisited.pop("main", ()))
    for item in items:  # The list grows as it is read.
        if item["op"] == "repeat":
            items += item["do"]
        elif item["op"] == "call":
            items += unvisited.pop(item["flow"], ())
    return list(dict.fromkeys(item["id"] for item in items if item["id"]))


def _mentions(data: Any, word: str, path: Path) -> Iterator[Path]:
    """The path of each key or value that is this word."""
    if not isinstance(data, dict | list):
        return
    children = data.items() if isinstance(data, dict) else enumerate(data)
    for key, child in children:
        if word in (key, child):
            yield (*path, key)
        yield from _mentions(child, word, (*path, key))
