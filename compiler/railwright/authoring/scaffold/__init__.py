"""The files that a new title or variant starts with."""

import json
import os
import re
from pathlib import Path

from railwright.authoring.scaffold.editor import schema_files, with_schema
from railwright.authoring.scaffold.variant import variant_files
from railwright.diagnostics import Code, Diagnostic, TitleError
from railwright.stages.load import folders
from railwright.stages.pipeline import Compilation, compile_sources

BAD_NEW = Code("cannot-create", "A new title or variant cannot be started there, or under that name.")

_STARTER = Path(__file__).with_name("starter")
_STARTER_BASE = "standard/classic"
_LONGEST_ID = 60


def scaffold(folder: Path, base: str | None = None) -> dict[Path, str]:
    """The text of each file, none of which exists yet. Raises TitleError."""
    name = folders.plain_name(Path(os.path.abspath(folder)))  # noqa: PTH100 - a link keeps its own name
    title_id = re.sub(r"\W+", "-", name.lower()).strip("-_")[:_LONGEST_ID]
    if not title_id or not name.isprintable() or folders.is_yaml(folder):
        raise _refusal(f"'{folder}' will not do as a name.", "Name a folder, with letters or digits: my-variant.")
    if folders.exists(folder) and not (folders.is_folder(folder) and all(map(_is_hidden, folders.entries(folder)))):
        raise _refusal(f"{folder} is already there, and nothing is overwritten.", "Choose another name.")
    if base in folders.standard().keys() - {_STARTER_BASE}:
        raise _refusal(f"{base} has no rounds to play.", "Leave --extends out to start a title of your own.")
    if base is None or base == _STARTER_BASE:
        compiled = compile_sources(_STARTER)
        files = _starter(title_id, name)
    else:
        compiled = compile_sources(base)
        files = _variant(folder, title_id, base, compiled)
    files = {path: with_schema(path, text) for path, text in files.items()} | schema_files(compiled.title)
    for path in files:
        if folders.exists(folder / path):
            raise _refusal(f"{folder / path} is already there, and nothing is overwritten.", "Choose another name.")
    return {folder / path: text for path, text in files.items()}


def _is_hidden(path: Path) -> bool:
    """A folder with only such things as .git in it is still empty."""
    return path.name.startswith(".")


def _refusal(message: str, hint: str) -> TitleError:
    return TitleError([Diagnostic("error", BAD_NEW.name, message, hint=hint)])


def _starter(title_id: str, name: str) -> dict[str, str]:
    paths = sorted(_STARTER.rglob("*.yaml"))
    files = {path.relative_to(_STARTER).as_posix(): path.read_text("utf-8") for path in paths}
    head = f"id: {title_id}\nname: {json.dumps(name, ensure_ascii=False)}\n"
    return files | {"game.yaml": files["game.yaml"].replace("id: starter\nname: Starter\n", head)}


def _variant(folder: Path, title_id: str, base: str, compiled: Compilation) -> dict[str, str]:
    compiled.require()
    if title_id in {layer.id for layer in compiled.layers}:
        raise _refusal(f"{base} already has a layer called '{title_id}'.", "Give the variant a name of its own.")
    place = compiled.layers[-1].path
    assert place is not None
    known = {folders.real(path): game for game, path in folders.bundled().items()}
    extends = known.get(folders.real(place)) or _relative_path(folder, place)
    if not extends.isprintable():
        raise _refusal(f"The path of {base} cannot be written in a YAML file.", "Rename its folder.")
    return variant_files(compiled, base, title_id, extends)


def _relative_path(start: Path, goal: Path) -> str:
    try:
        return Path(os.path.relpath(folders.real(goal), folders.real(start))).as_posix()
    except ValueError:  # on another drive
        return folders.real(goal).as_posix()
