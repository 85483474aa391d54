import copy
import itertools

import pytest
from hypothesis import given
from hypothesis import strategies as st

from railwright.authoring.importer.design import Design
from railwright.authoring.importer.faces import FaceReader
from railwright.authoring.importer.geometry import position
from railwright.authoring.importer.notes import Notes
from railwright.outputs.maker.drawing import draw_face
from railwright.stages.tables.faces import design_table
from railwright.words import with_texts
from tests.compiler.outputs.export.titles import (
    AWKWARD,
    awkward_title,
    export,
    hexes,
    imported,
    maker_game,
    maker_validator,
    tiles,
)
from tests.support import TITLES, bundle


def pick(items, *keys):
    return [[item[key] for key in keys] for item in items]


def borders(title):
    return {frozenset(border["hexes"]): border | {"id": 0, "hexes": 0, "side": 0} for border in title["map"]["borders"]}


@pytest.mark.parametrize("title", TITLES)
def test_importing_the_export_gives_the_same_title(title, tmp_path):
    ours = bundle(title)
    again, _ = imported(maker_game(ours), tmp_path)
    assert hexes(again) == hexes(ours)
    assert borders(again) == borders(ours)
    assert tiles(again) == tiles(ours)
    assert again["market"] == with_texts(ours)["market"]
    for key in ("bank", "players", "currency", "name"):
        assert again[key] == ours[key]
    for topic, keys in {
        "companies": ("id", "name", "abbreviation", "color", "home", "tokens", "shares"),
        "trains": ("id", "stops", "price", "count", "rusts_on", "available_in", "trade_in"),
        "phases": ("id", "on", "tiles", "train_limit", "operating_rounds"),
        "cards": ("id", "name", "price", "income", "min_players"),
    }.items():
        assert pick(again[topic], *keys) == pick(ours[topic], *keys)


def test_awkward_text_survives(tmp_path):
    game = maker_game(awkward_title(tmp_path))
    maker_validator().validate(game)
    again, _ = imported(game, tmp_path / "again")
    assert [hexes(again)[hex_id]["name"] for hex_id in ("A10", "C10", "E2", "F1", "F3")] == AWKWARD


def test_sides_are_numbered_for_the_layout():
    def drawn(title, hex_id):
        return next(each for each in maker_game(bundle(title))["map"]["hexes"] if hex_id in each["hexes"])

    assert drawn("1889", "J7")["track"] == [{"side": 6, "type": "gentle"}]  # flat, SE to SW
    assert drawn("1830", "I1")["track"] == [{"side": 4, "type": "offboard"}]  # pointy, E


@pytest.mark.parametrize("title", ["1830", "18chesapeake"])
def test_values_and_labels_keep_clear_of_cities_and_each_other(title):
    for name, tile in maker_game(bundle(title))["tiles"].items():
        marks = [(position(item), 14) for key in ("values", "labels") for item in tile.get(key, ())]
        assert all(abs(at) < 90 for at, _ in marks), name
        marks += [(position(city), city.get("width", 25) * 1.1) for city in tile.get("cities", ())]
        assert all(abs(a - b) >= r + s for (a, r), (b, s) in itertools.combinations(marks, 2)), name


def test_a_map_whose_letters_run_the_other_way_is_renamed(tmp_path):
    title = copy.deepcopy(bundle("1889"))
    title["map"]["letters"] = "rows"
    for place in title["map"]["hexes"]:
        place["x"] += 2
    assert "Hexes have other ids" in str(export(title, "18xx-maker").warnings)
    again, _ = imported(maker_game(title), tmp_path)
    assert {place["name"]: place["id"] for place in again["map"]["hexes"]}["Takamatsu"] == "M4"


@st.composite
def faces(draw):
    """Up to three stops that share the sides out, and plain track on some of the rest."""
    owners = draw(st.lists(st.sampled_from([0, 0, 1, 1, 2, "plain", None]), min_size=6, max_size=6))
    stops = []
    for owner in range(3):
        if track := " ".join(str(side) for side in range(6) if owners[side] == owner):
            kind = draw(st.sampled_from(["city", "town"]))
            stops.append({kind: 10 * owner + 10, "track": track})
    plain = [str(side) for side in range(6) if owners[side] == "plain"]
    source = {"color": "green", "stops": stops, "track": ["-".join(pair) for pair in itertools.pairwise(plain)]}
    return design_table(source)


@given(faces(), st.sampled_from(["flat", "pointy"]))
def test_any_face_is_read_back_from_its_drawing(face, layout):
    design = FaceReader((), {}, Notes()).read(draw_face(face, layout), layout, "tiles", [""])
    assert design.same_tile(Design.of(face))
    assert design.exits == Design.of(face).exits


@pytest.mark.parametrize("title", ["1830", "18chesapeake"])
def test_standard_powers_come_back(title, tmp_path):
    def powers(compiled):
        return sorted(
            (power["carrier"], power["template"], [arg["value"] for arg in power["args"]])
            for power in compiled["rules"]["powers"]
            if power["carrier"] and power["template"]
        )

    assert powers(imported(maker_game(bundle(title)), tmp_path)[0]) == powers(bundle(title))
