"""Finds and reads scenario files."""

from pathlib import Path
from typing import Any, NamedTuple

from railwright.diagnostics import Node
from railwright.stages.documents import load_document
from railwright.stages.pipeline import Compilation

Json = dict[str, Any]  # a part of a scenario, as schema/scenario.schema.json allows it


class Scenario(NamedTuple):
    name: str
    data: Json  # with what its file says for all cases filled in
    root: Node  # of its file
    paths: dict[str, tuple[str, ...]]  # where each key of `data` stands in that file
    path: tuple[str, ...] = ()  # where the scenario itself stands


def scenario_files(game: Compilation) -> list[Path]:
    """A variant is tested by its own scenarios, since it may well break those of its base."""
    return list(game.layers[-1].files_in("scenarios"))


def read_scenarios(path: Path) -> list[Scenario]:
    """One scenario, or one for each of the file's `cases`. Raises TitleError."""
    data, report = load_document(path, "scenario")
    assert report.root is not None
    whole = Scenario(path.stem, data, report.root, {key: (key,) for key in data})
    if "cases" not in data:
        return [whole]
    return [_case(whole, name, case) for name, case in data["cases"].items()]


def _case(whole: Scenario, name: str, case: Json) -> Scenario:
    """A case's keys replace those of its file, except that its position is merged into the file's."""
    data = whole.data | case
    if "position" in whole.data:
        data["position"] = _merged(whole.data["position"], case.get("position", {}))
    path = ("cases", name)
    paths = whole.paths | {key: (*path, key) for key in case}
    return Scenario(f"{whole.name}/{name}", data, whole.root, paths, path)


def _merged(base: Any, changes: Any) -> Any:
    if not isinstance(base, dict) or not isinstance(changes, dict):
        return changes
    return base | {key: _merged(base.get(key), value) for key, value in changes.items()}
