"""No command replaces a file that is the user's, and each replaces its own earlier output."""

import json
import os
import shutil

import pytest
from click.testing import CliRunner

from railwright.cli import main
from railwright.files import UsersFilesError, check_outputs, write_outputs
from railwright.outputs.export import TARGETS
from railwright_runtime import Game
from tests.support import bundle

# For each command, its kind of output and its arguments.
COMMANDS = {
    "build": ("build", "build tiny -o out"),
    "sheets": ("build", "sheets tiny --kit --lang de --text de.yaml -o out"),
    "simulate": ("simulation", "simulate tiny --games 1 --workers 1 -o out"),
    "trace": ("trace", "replay --trace out/trace.jsonl saved.json"),
    **{target: ("export", f"export tiny --to {target} -o out") for target in TARGETS},
}


def run(arguments):
    return CliRunner().invoke(main, arguments.split(), catch_exceptions=False)


def contents(folder):
    return {path: path.read_bytes() for path in sorted(folder.rglob("*")) if path.is_file()}


@pytest.fixture
def out(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert run("new tiny").exit_code == 0
    (tmp_path / "de.yaml").write_text("format: 1\n")
    (tmp_path / "saved.json").write_text(json.dumps(Game(bundle("1889"), 2).save()))
    return tmp_path / "out"


@pytest.mark.parametrize(("kind", "command"), COMMANDS.values(), ids=COMMANDS)
def test_a_command_knows_its_own_files_from_the_users(kind, command, out):
    assert run(command).exit_code == 0

    # A copy is not in the journal, like the output of another computer or of an older version.
    copies = list(contents(shutil.copytree(out, out.with_name("copy"))))
    check_outputs(copies, kind)
    for path in copies:
        path.write_text("name,phone\nAnn,123\n")
    with pytest.raises(UsersFilesError) as refusal:
        check_outputs(copies, kind)
    assert list(refusal.value.reasons) == copies

    edited = next(iter(contents(out)))
    edited.write_bytes(edited.read_bytes().replace(b"1", b"2", 1) + b" ")
    before = contents(out)
    refused = run(command)
    assert (refused.exit_code, contents(out)) == (1, before)
    assert f"{edited.name} is not replaced, because it has been changed" in " ".join(refused.output.split())
    assert run(f"{command} --force").exit_code == 0
    assert edited.read_bytes() != before[edited]


def test_an_edit_of_the_title_replaces_the_earlier_output(out):
    for price in (41, 42):
        out.with_name("cheap.yaml").write_text(
            f"format: 1\nid: cheap\nextends: tiny\ntrains: {{2: {{price: {price}}}}}\n"
        )
        assert run("export cheap.yaml --to csv -o out").exit_code == 0
        assert f",{price}," in (out / "trains.csv").read_text(encoding="utf-8")


def test_an_export_leaves_the_file_that_the_title_was_imported_from(out):
    source = out.with_name("mygame.json")
    source.write_text('{"info": {"title": "mygame"}}')
    assert run("import mygame.json -o title").exit_code == 0
    refused = run("export title --to 18xx-maker -o . --format json")
    assert [found["code"] for found in json.loads(refused.stdout)["diagnostics"]] == ["would-overwrite"]
    assert source.read_text() == '{"info": {"title": "mygame"}}'
    assert list(out.parent.glob("*.txt")) == []


def test_a_trace_replaces_no_saved_game_and_no_other_output(out):
    shutil.copy("saved.json", "other.json")
    run("build tiny -o out")
    before = contents(out.parent)
    for victim in ("other.json", "out/tiny.rules.json"):
        assert run(f"replay --trace {victim} saved.json").exit_code == 1
    assert contents(out.parent) == before


def test_edits_show_without_the_journal_in_a_bundle_and_in_a_later_file_of_an_export(out):
    run("build tiny -o out")
    run("export tiny --to csv -o out")
    copy = shutil.copytree(out, out.with_name("copy"))
    rules, trains = copy / "tiny.rules.json", copy / "trains.csv"
    rules.write_bytes(rules.read_bytes().replace(b'"price":', b'"price":1', 1))
    os.utime(trains, (trains.stat().st_mtime + 60,) * 2)
    for path, kind in ((rules, "build"), (trains, "export")):
        with pytest.raises(UsersFilesError):
            check_outputs([path], kind)


def test_the_page_of_a_users_template_is_known_by_its_pdf(out):
    (out.parent / "templates").mkdir()
    (out.parent / "templates" / "reference.html").write_text("<p>{{ sheet.title }}</p>")
    assert run("sheets tiny --templates templates -o out").exit_code == 0
    page = shutil.copytree(out, out.with_name("copy")) / "tiny.html"
    check_outputs([page], "build")
    os.utime(page, (page.stat().st_mtime + 60,) * 2)
    with pytest.raises(UsersFilesError):
        check_outputs([page], "build")


def test_an_empty_file_and_one_with_the_same_contents_lose_nothing(tmp_path):
    empty, same = tmp_path / "empty", tmp_path / "same"
    empty.touch()
    same.write_text("new")
    write_outputs({empty: "new", same: "new"}, "trace")
    assert empty.read_text() == "new"


def test_a_damaged_journal_stops_nothing(tmp_path, monkeypatch):
    monkeypatch.setattr("click.get_app_dir", lambda name: str(tmp_path))
    (tmp_path / "written.sqlite").write_text("damaged" * 100)
    for turn in (1, 2):
        write_outputs({tmp_path / "trace": f'{{"n": 0, "state": {{"turn": {turn}}}}}\n'}, "trace")
    assert json.loads((tmp_path / "trace").read_text())["state"] == {"turn": 2}
