"""Ways to write and change sources on disk, for the tests of the front end."""

import shutil

from click.testing import CliRunner

from railwright.cli import main
from railwright.stages.pipeline import compile_sources
from tests.support import ROOT

HEADER_LINES = 3


def variant(folder, body, name="v", base="1889"):
    path = folder / f"{name}.yaml"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"format: 1\nid: {name}\nextends: {base}\n{body}\n", encoding="utf-8")
    return path


def copy_of(title, folder):
    ignore = shutil.ignore_patterns("scenarios", "text")
    return shutil.copytree(ROOT / "data" / title, folder / f"my-{title}", ignore=ignore)


def edit(path, old, new):
    """Replaces the first `old` in a file, and gives the line where `new` ends."""
    text = path.read_text(encoding="utf-8")
    start = text.index(old)
    path.write_text(text.replace(old, new, 1), encoding="utf-8")
    return (text[:start] + new.rstrip("\n")).count("\n") + 1


def problems(game, *variants):
    return compile_sources(game, variants).diagnostics


def only(game, *variants):
    found = problems(game, *variants)
    assert len(found) == 1, "\n".join(map(str, found))
    return found[0]


def clean(game, *variants):
    result = compile_sources(game, variants)
    assert list(map(str, result.diagnostics)) == []
    return result.require()


def by_id(items):
    return {item["id"]: item for item in items}


def underlined(place):
    return place.source.lines[place.line - 1][place.column - 1 : place.end_column - 1]


def run(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
