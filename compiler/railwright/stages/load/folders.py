"""Where titles and variants lie on disk, and which files belong to them."""

import functools
import os
import re
import unicodedata
from collections.abc import Mapping
from pathlib import Path

from railwright.files import read_bytes
from railwright.files.resources import resource_folder
from railwright.stages.load.parser import MOST_BYTES
from railwright.stages.load.text import encoding_of

MOST_FILES = 500  # in one folder
STANDARD = "standard"

_RULE_SETS = ("core", "classic")  # all else in data/standard is a library
_SUFFIXES = (".yaml", ".yml")
_MISNAMED = re.compile(r"(\w.*)\.(ya?ml\.(txt|rtf|docx?)|ymal|yalm|yam|yaml +)", re.IGNORECASE)
_TOPICS = {"trains", "phases", "cards", "companies", "tiles", "map", "market", "rules"}


def is_yaml(path: Path) -> bool:
    """Hidden files, such as an editor's or a Mac's ._game.yaml, do not count."""
    return path.suffix.lower() in _SUFFIXES and not path.name.startswith((".", "~$"))


def is_folder(path: Path) -> bool:
    return os.path.isdir(path)  # noqa: PTH112 - unlike Path.is_dir, it raises nothing on an impossible name


def exists(path: Path) -> bool:
    return os.path.lexists(path)


def real(path: Path) -> Path:
    return Path(os.path.realpath(path))


def inside(path: Path, folder: Path) -> bool:
    """Whether a path is in a folder, once links are followed."""
    return real(path).is_relative_to(real(folder))


def shown(path: Path) -> str:
    """A path as the user would type it."""
    path = path.absolute()
    if ".." in path.parts:
        path = real(path.parent) / path.name
    if path.is_relative_to(Path.cwd()):
        path = path.relative_to(Path.cwd())
    return path.as_posix()


def plain_name(path: Path) -> str:
    return unicodedata.normalize("NFC", path.stem if is_yaml(path) else path.name)


def entries(folder: Path) -> list[Path]:
    """In an order that no locale or file system changes, with game.yaml first."""
    return sorted(_unordered_entries(folder), key=_place_in_order)


def _unordered_entries(folder: Path) -> list[Path]:
    try:
        return list(folder.iterdir())
    except (OSError, ValueError):
        return []


def _place_in_order(path: Path) -> tuple[bool, str, str]:
    name = plain_name(path).lower()
    return name != "game", name, path.name


def yaml_files(folder: Path) -> list[Path]:
    return [path for path in entries(folder) if _is_yaml_file(path)]


def _is_yaml_file(path: Path) -> bool:
    return is_yaml(path) and not is_folder(path)


def misnamed(folder: Path) -> dict[Path, str]:
    """The files that were surely meant as sources, such as Notepad's cards.yaml.txt, with the name each should have."""
    read = {plain_name(path).lower() for path in yaml_files(folder)}
    found = {}
    for path in entries(folder):
        match = _MISNAMED.fullmatch(path.name)
        if match and match[1].lower() not in read:
            found[path] = f"{match[1]}.yaml"
    return found


def titles_in(folder: Path) -> dict[str, Path]:
    """The YAML files in a folder, and the folders in it that hold some, by name."""
    real_folder = real(folder)
    visible = (path for path in entries(folder) if not path.name.startswith("."))
    return {plain_name(path): path for path in visible if real(path).is_relative_to(real_folder) and _holds_yaml(path)}


def _holds_yaml(path: Path) -> bool:
    return any(map(_is_yaml_file, _unordered_entries(path))) if is_folder(path) else is_yaml(path)


def variants_of(title: Path) -> dict[str, Path]:
    folder = title / "variants"
    return titles_in(folder) if is_folder(folder) and inside(folder, title) else {}


@functools.cache
def bundled() -> Mapping[str, Path]:
    """Every bundled title, each followed by its variants as TITLE/VARIANT. They are listed once in a process."""
    found = {}
    for name, path in titles_in(resource_folder("data")).items():
        found[name] = path
        found |= {f"{name}/{variant}": place for variant, place in variants_of(path).items()}
    return found


def standard() -> dict[str, Path]:
    """The sets of rules that a title may extend."""
    return {name: path for name, path in _in_standard().items() if path.name in _RULE_SETS}


def libraries() -> dict[str, Path]:
    """The bundled libraries, which a title or a variant may include."""
    return {name: path for name, path in _in_standard().items() if path.name not in _RULE_SETS}


@functools.cache
def _in_standard() -> Mapping[str, Path]:
    return {f"{STANDARD}/{name}": path for name, path in titles_in(standard_folder()).items()}


def standard_folder() -> Path:
    return resource_folder("data") / STANDARD


def is_rule_set(path: Path) -> bool:
    return real(path).name in _RULE_SETS and real(path).parent == real(standard_folder())


def at_path(name: str, start: Path) -> Path | None:
    """The title or variant that a path names. Its suffix, and the `variants` before a variant, may be left out."""
    # File systems differ in how they store accents.
    for spelling in dict.fromkeys([unicodedata.normalize("NFC", name), unicodedata.normalize("NFD", name), name]):
        path = start / spelling
        if is_folder(path) and yaml_files(path):
            return path
        for file in (path, *(Path(f"{path}{suffix}") for suffix in _SUFFIXES)):
            if is_yaml(file) and exists(file) and not is_folder(file):
                return _whole(file)
    path = start / name
    return variants_of(path.parent).get(plain_name(path)) if "/" in name.replace("\\", "/") else None


def _whole(file: Path) -> Path:
    """The folder, if the file is one topic of the title in it."""
    names = {plain_name(path).lower() for path in yaml_files(file.parent)}
    name = plain_name(file).lower()
    if "game" not in names or name not in {"game", *_TOPICS}:
        return file
    return file.parent if names == {"game"} or names & _TOPICS else file


def enclosing_title(path: Path) -> Path | None:
    """The title in whose variants/ folder this lies."""
    parent = real(path).parent
    return parent.parent if parent.name == "variants" and declares_title(parent.parent) else None


def declares_title(path: Path) -> bool:
    """Whether the keys `format` and `id` are there. What lacks them is never parsed as a base, nor quoted."""
    keys: set[str] = set()
    files = [file for file in yaml_files(path)[:MOST_FILES] if inside(file, path)] if is_folder(path) else [path]
    for file in files:
        try:
            data = read_bytes(file, MOST_BYTES) if is_yaml(real(file)) else b""
        except OSError:
            continue
        text = data.decode(encoding_of(data), "replace").lstrip("\ufeff")
        keys.update(re.findall(r"""(?:^|[\r{,]) {0,8}["']?(format|id)["']? ?:""", text, re.MULTILINE))
        if len(keys) == 2:
            return True
    return False
