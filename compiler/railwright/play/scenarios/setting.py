"""Sets a scenario's game up, and finds the word in its file that stops that."""

import re
from collections.abc import Iterator
from string import ascii_uppercase
from typing import Any

from railwright.diagnostics import Code, Report, TitleError
from railwright.play.scenarios.files import Scenario
from railwright.play.scenarios.moves import position_of
from railwright.stages.language.scope import Path
from railwright_runtime import Game, GameError, Rules

UNPLAYABLE = Code("unplayable-scenario", "A scenario's set-up or one of its moves is refused.")


def set_up(scenario: Scenario, rules: Rules, report: Report) -> Game:
    """A game whose draws wait to be made. Raises TitleError."""
    said, paths = scenario.said, scenario.paths
    players = said.get("players", min(rules.seats))
    if isinstance(players, int):
        players = [name for name in ascii_uppercase if name not in rules.companies][:players]
    try:
        return Game(rules, players, None, position=position_of(rules.bundle, said.get("position")))
    except GameError as error:
        message = str(error)
    unknown = re.match(r"The position names the ([\w ]+) '(.*)', and", message)
    inner = unknown and next(_mentions(said["position"], unknown[2], ()), None)
    if unknown and inner:
        known: dict[str, Any] = {
            **rules.ids,
            "player": players,
            "phase": rules.phases,
            "starting point": _starting_points(rules),
        }
        own = (*paths["position"], *inner)
        path = own if scenario.root.find(own)[1] else ("position", *inner)
        key = inner[-1] == unknown[2]
        if candidates := known.get(unknown[1]):
            report.unknown(path, unknown[1], unknown[2], candidates, key=key)
        else:
            report.error(UNPLAYABLE, path, message, "Mend the position.", key=key)
    else:
        part = "position" if "osition" in message else "players"
        report.error(UNPLAYABLE, paths.get(part, ()), message, f"Mend the scenario's {part}.")
    raise TitleError(report.sorted())


def _starting_points(rules: Rules) -> list[str]:
    """The ids of the items that play reaches from the main flow through calls and repeats alone."""
    flows = {flow["id"]: flow["do"] for flow in rules.bundle["rules"]["flows"]}
    items = list(flows.pop("main", ()))
    for item in items:
        items += item["do"] if item["op"] == "repeat" else flows.pop(item["flow"], ()) if item["op"] == "call" else ()
    return list(dict.fromkeys(item["id"] for item in items if item["id"]))


def _mentions(said: Any, word: str, path: Path) -> Iterator[Path]:
    for key, child in said.items() if isinstance(said, dict) else enumerate(said) if isinstance(said, list) else ():
        if word in (key, child):
            yield (*path, key)
        yield from _mentions(child, word, (*path, key))
