"""A title keeps to its own folder, its base and the output folder."""

import os

import pytest

from railwright.stages.bundle import file_stem
from railwright.stages.load import folders
from railwright.stages.pipeline import compile_sources
from tests.compiler.sources import copy_of, only, problems, run, variant


@pytest.fixture
def private(tmp_path):
    path = tmp_path / "private" / "notes.yaml"
    path.parent.mkdir()
    path.write_text("diary: [not for others\n")
    return path


def test_a_link_out_of_the_folder_is_not_followed(tmp_path, private):
    folder = copy_of("1889", tmp_path)
    (folder / "more.yaml").symlink_to(private)
    result = run("check", folder)
    assert (result.exit_code, "outside the title's folder" in result.output) == (1, True)
    assert "diary" not in result.output


@pytest.mark.parametrize("base", ["../private/notes.yaml", "../private", "link.yaml", "{private}"])
def test_only_a_title_can_be_a_base(tmp_path, private, base):
    path = variant(tmp_path / "mine", "", base=base.format(private=private))
    (path.parent / "link.yaml").symlink_to(private)
    found = only(path)
    assert (found.code, found.place.line) == ("no-such-game", 3)
    assert "diary" not in run("check", path).output


def test_linked_variants_and_scenarios_are_not_seen(tmp_path, private):
    folder = copy_of("1889", tmp_path)
    for name in ("variants", "scenarios"):
        if (folder / name).exists():
            (folder / name).rename(folder / f"old-{name}")
        (folder / name).symlink_to(private.parent)
    assert folders.variants_of(folder) == {}
    assert compile_sources(folder).layers[-1].files_in("scenarios") == []
    assert only(folder, "notes").code == "no-such-game"


def test_a_pipe_is_not_opened(tmp_path):
    folder = copy_of("1889", tmp_path)
    os.mkfifo(folder / "pipe.yaml")
    assert "not an ordinary file" in only(folder).message


@pytest.mark.parametrize("name", ["../up", "/top", "a/b", "..", "a\\\\b", "c:d", ".hidden", "-o", "x" * 61])
def test_an_id_cannot_be_a_path(tmp_path, name):
    (tmp_path / "v.yaml").write_text(f'format: 1\nid: "{name}"\nextends: 1889\n')
    assert [each.place.line for each in problems(tmp_path / "v.yaml")] == [2]
    assert not {*"/\\.:"} & {*file_stem({"id": name})}


def test_build_does_not_write_through_a_link_to_another_file(tmp_path, private):
    before = private.read_text()
    (tmp_path / "1889.rules.json").symlink_to(private)
    assert run("build", "1889", "-o", tmp_path).exit_code == 1
    assert private.read_text() == before


def test_only_a_titles_folder_hides_a_bundled_id(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    variant(tmp_path, "bank: 9000", "1889")
    assert compile_sources("1889").require()["bank"] == 7000
    variant(tmp_path / "1889", "bank: 9500", "mine")
    assert compile_sources("1889").require()["bank"] == 9500
