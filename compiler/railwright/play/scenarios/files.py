"""Finds and reads scenario files."""

from pathlib import Path
from typing import Any, NamedTuple

from railwright.diagnostics import Node
from railwright.stages.documents import load_document
from railwright.stages.pipeline import Compilation

Json = dict[str, Any]


class Scenario(NamedTuple):
    name: str
    said: Json  # with what its file says for all cases filled in
    root: Node  # of its file
    paths: dict[str, tuple[str, ...]]  # where each key of `said` stands in that file; under "", the case itself


def scenario_files(game: Compilation) -> list[Path]:
    """A variant is tested by its own scenarios, since it may well break those of its base."""
    return list(game.layers[-1].files_in("scenarios"))


def read_scenarios(path: Path) -> list[Scenario]:
    """One scenario, or one for each of the file's `cases`. Raises TitleError."""
    said, report = load_document(path, "scenario")
    assert report.root is not None
    shared: dict[str, tuple[str, ...]] = {key: (key,) for key in said}
    if "cases" not in said:
        return [Scenario(path.stem, said, report.root, shared)]
    return [
        Scenario(
            f"{path.stem}/{name}",
            said
            | case
            | ({"position": _merged(said["position"], case.get("position", {}))} if "position" in said else {}),
            report.root,
            shared | {"": ("cases", name)} | {key: ("cases", name, key) for key in case},
        )
        for name, case in said["cases"].items()
    ]


def _merged(base: Any, changes: Any) -> Any:
    if not isinstance(base, dict) or not isinstance(changes, dict):
        return changes
    return base | {key: _merged(base.get(key), value) for key, value in changes.items()}
