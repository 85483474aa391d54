"""What designers write beyond 18xx-maker's own schema is read, or else named."""

import json

import pytest
from click.testing import CliRunner
from jsonschema import Draft202012Validator

from railwright.authoring.importer import import_game
from railwright.cli import main
from tests.compiler.outputs.export.titles import hexes, imported, maker_game, tiles
from tests.support import ROOT, bundle

CITIES = {"color": "plain", "cities": [{}], "hexes": ["B2", "C3", "A3", "A5", "C5", "B6"]}
SHARP = [{"side": 1, "type": "sharp"}]


def game_with(drawing):
    return {"info": {"title": "T"}, "map": {"hexes": [drawing | {"hexes": ["B4"]}, CITIES]}}


def box(figure):
    return {"revenues": [{"color": "white", "cost": figure}]}


def objects(value):
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    if isinstance(value, list):
        for item in value:
            yield from objects(item)


def test_the_schema_is_one():
    Draft202012Validator.check_schema(json.loads((ROOT / "schema/maker.schema.json").read_bytes()))


def test_off_board_track_under_its_own_key_is_read(tmp_path):
    drawing = {"color": "offboard", "offBoardRevenue": box(20), "offBoardTrack": [{"side": 1}]}
    face = hexes(imported(game_with(drawing), tmp_path)[0])["B4"]["face"]
    assert (face["segments"], face["stops"][0]["kind"], face["stops"][0]["value"]) == ([[1, 6]], "offboard", 20)


@pytest.mark.parametrize(
    ("key", "item"),
    [
        ("names", {"name": "Oakford"}),
        ("cities", {"size": 2}),
        ("centerTowns", {}),
        ("terrain", {"type": "mountain", "cost": 80}),
        ("track", SHARP[0]),
        ("borders", {"side": 1}),
        ("offBoardRevenue", box(20)),
    ],
)
def test_one_object_is_read_as_a_list_of_one(key, item):
    alone, listed, absent = (import_game(game_with(drawing)).files for drawing in ({key: item}, {key: [item]}, {}))
    assert alone == listed != absent


@pytest.mark.parametrize("caption", ["Coast to coast: +70", "+70", "Mail contract 70"])
@pytest.mark.parametrize("stop", [{}, {"cities": [{}], "values": [{"value": 30}]}])
def test_a_caption_pays_nothing_and_is_quoted(caption, stop, tmp_path):
    drawing = {"color": "gray", "track": SHARP, "offBoardRevenue": box(caption), **stop}
    title, warnings = imported(game_with(drawing), tmp_path)
    assert [each["value"] for each in hexes(title)["B4"]["face"]["stops"]] == ([30] if stop else [])
    assert f"The caption '{caption}'" in warnings


@pytest.mark.parametrize(
    "drawing",
    [
        {"color": "gray", "track": SHARP, "offBoardRevenue": box(70)},
        {"color": "offboard", "track": [{"type": "offboard"}], "offBoardRevenue": box("Port 70")},
    ],
)
def test_a_box_that_may_be_a_caption_is_marked_as_a_guess(drawing, tmp_path):
    title, _ = imported(game_with(drawing), tmp_path)
    assert hexes(title)["B4"]["face"]["stops"][0]["value"] == 70
    assert "map.hexes.B4" in [each["path"] for each in title["assumptions"]]


def test_an_unknown_key_is_named_at_every_depth():
    game = maker_game(bundle("1889"))
    # These are said to be left out as wholes.
    del game["turns"], game["rounds"], game["stock"]["movement"], game["stock"]["display"]
    del game["map"]["roundTracker"], game["map"]["players"]
    # The designer chooses the keys of these, so none is unknown.
    open_ended = [game["colors"], game["tiles"], *(each.get("discount") for each in game["trains"])]
    open_ended += [each.get("events") for each in game["phases"]]
    closed = [each for each in objects(game) if not any(each is other for other in open_ended)]
    keys = [f"key{number}z" for number in range(len(closed))]
    for key, each in zip(keys, closed, strict=True):
        each[key] = 1
    result = import_game(game)
    for text in (" ".join(warning.message for warning in result.warnings), result.files["TODO.md"]):
        assert [key for key in keys if key not in text] == []


def test_a_key_that_recurs_is_named_once_and_looks_are_set_apart(tmp_path):
    trains = [{"name": name, "price": 80, "distance": 3, "fontSize": 9} for name in "234"]
    _, warnings = imported({"info": {"title": "T"}, "trains": trains}, tmp_path)
    assert "These keys are not read: trains[0].distance (and 2 like it)." in warnings
    assert "about appearance, and are not read: fontSize." in warnings


def test_the_number_of_printed_copies_is_used_or_named(tmp_path):
    entries = {"7": {"print": 3}, "8": {"quantity": 2, "print": 5}, "9": {"quantity": "∞", "print": 9}, "57": 0}
    title, warnings = imported({"info": {"title": "T"}, "tiles": entries}, tmp_path)
    assert {name: tile["count"] for name, tile in tiles(title).items()} == {"7": 3, "8": 2, "9": None, "57": 0}
    assert "another number of copies: 8." in warnings
    assert "prints one copy: 57." in warnings


def test_an_import_replaces_its_checklist_only_while_that_is_untouched(tmp_path):
    def run(**unread):
        (tmp_path / "game.json").write_text(json.dumps({"info": {"title": "T"}, **unread}))
        return CliRunner().invoke(main, ["import", str(tmp_path / "game.json"), "-o", str(tmp_path / "out")]).exit_code

    checklist = tmp_path / "out" / "TODO.md"
    assert (run(), run(wip=True)) == (0, 0)
    written = checklist.read_text(encoding="utf-8")
    assert "wip" in written
    for edited in (written.replace("[ ]", "[x]", 1), written + "- [ ] Ask about the ferry.\n"):
        checklist.write_text(edited, encoding="utf-8")
        assert (run(), checklist.read_text(encoding="utf-8")) == (1, edited)
