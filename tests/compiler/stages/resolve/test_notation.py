"""Faces that are written in the tile notation of 18xx.games."""

import json
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from railwright import TitleError, compile_title
from railwright.graph import reachable_stops, track_graph, upgrade_graph
from railwright.model.geometry import printed_coordinates
from railwright.stages.pipeline import compile_sources
from railwright_runtime import Game, IllegalMove
from tests.compiler.stages.tables.boards import board, by_id, compiled
from tests.support import shared

REFERENCE = ["1830", "1836Jr30", "1889", "18Chesapeake", "18ChesapeakeOfftheRails"]
WIDER = ["1846", "18462pVariant", "1861", "1867", "1882", "1888", "18AL", "18FL", "18GA", "18MS", "18NL", "18TN"]
HEX = "map.hexes."


@pytest.fixture(scope="module", params=REFERENCE + WIDER)
def site(request):
    """A title's board from its codes alone, and the answers that the site's engine gives."""
    folder = "reference" if request.param in REFERENCE else "wider"
    facts = json.loads(shared(f"{folder}/titles/{request.param}.json").read_text(encoding="utf-8"))

    def coded(face):
        return {"color": face["color"], "code": face.get("code", "")}

    hexmap = {
        "layout": facts["layout"],
        "letters": "columns" if facts["axes"]["x"] == "letter" else "rows",
        "hexes": {hex_id: coded(face) for hex_id, face in facts["hexes"].items()},
    }
    tiles = {tile_id: {"count": 1, **coded(face)} for tile_id, face in facts["tiles"].items()}
    tables, diagnostics = compiled({"map": hexmap, "tiles": tiles, "companies": {}})
    assert {found.code for found in diagnostics if found.severity == "error"} <= {"track-off-map"}
    return tables, facts


def our_face(face):
    def revenue(stop):
        amounts = {entry["color"]: entry["value"] for entry in stop["by_color"]}
        amounts |= {{"D": "diesel"}[entry["train"]]: entry["value"] for entry in stop["by_train"]}
        return amounts if any(amounts.values()) else stop["value"] or 0

    terminals = {6 + index for index, stop in enumerate(face["stops"]) if stop.get("terminal")}
    return {
        "label": face["label"],
        "cost": (face["cost"], face["terrain"]),
        "stops": [(stop["kind"], revenue(stop), stop["slots"], stop["groups"]) for stop in face["stops"]],
        "track": sorted(face["segments"][0]),
        "terminal": sorted(ends for ends in face["segments"][0] if terminals.intersection(ends)),
        "stubs": face.get("stubs", []),
        "label_from": face.get("label_from", []),
    }


def their_face(face):
    def ends(path):
        return sorted(int(end[1]) + (6 if end[0] == "s" else 0) for end in path if end != "j")

    paths, terrain = face.get("paths", []), face.get("terrain", [])
    junction = sorted(end for path in paths if "j" in path for end in ends(path))
    stops = face.get("stops", [])
    return {
        "label": face.get("label"),
        "cost": (sum(each["cost"] for each in terrain), [kind for each in terrain for kind in each.get("types", [])]),
        "stops": [(stop["kind"], stop["revenue"], stop.get("slots", 0), stop.get("groups", [])) for stop in stops],
        "track": sorted([*(ends(path) for path in paths if "j" not in path), *map(list, combinations(junction, 2))]),
        "terminal": sorted(ends(paths[index]) for index in face.get("terminal_paths", [])),
        "stubs": face.get("stubs", []),
        "label_from": [face["future_label"]] if "future_label" in face else [],
    }


def test_every_code_gives_the_face_that_the_site_reads(site):
    tables, facts = site
    hexes, tiles = by_id(tables["map"]["hexes"]), by_id(tables["tiles"])
    for tile_id, theirs in facts["tiles"].items():
        assert our_face(tiles[tile_id]) == their_face(theirs), tile_id
    for hex_id, theirs in facts["hexes"].items():
        assert our_face(hexes[hex_id]["face"]) == their_face(theirs), hex_id
        assert sorted(hexes[hex_id]["tags"]) == sorted(set(theirs.get("icons", []))), hex_id


def test_the_borders_in_codes_become_the_maps(site):
    tables, facts = site
    ours, theirs = {}, {}
    for border in tables["map"]["borders"]:
        kinds = ["impassable"] if border["impassable"] else border["terrain"]
        for hex_id, side in zip(border["hexes"], (border["side"], (border["side"] + 3) % 6), strict=True):
            ours[hex_id, side] = (kinds, border["cost"])
    for hex_id, face in facts["hexes"].items():
        for border in face.get("borders", []):
            if "type" in border:
                theirs[hex_id, border["edge"]] = ([border["type"]], border.get("cost", 0))
    assert ours == theirs


def test_a_future_label_gives_the_upgrades_that_the_site_allows(site):
    tables, facts = site
    tiles = by_id(tables["tiles"])
    for place in tables["map"]["hexes"]:
        theirs = facts["hexes"][place["id"]]
        if "future_label" in theirs:
            ours = {laid["tile"]: laid["upgrades"] for laid in place["upgrades_here"]}
            for tile_id, expected in theirs["upgrades_here"].items():
                upgrades = ours.get(tile_id, tiles[tile_id]["upgrades"])
                assert [upgrade["tile"] for upgrade in upgrades] == expected, (place["id"], tile_id)


MISTAKES = [
    ("citty=revenue:20", "citty", "Did you mean 'city'"),
    ("city=revenu:20", "revenu", "Did you mean 'revenue'"),
    ("city=slots:2", "city=slots:2", "Add `revenue:`"),
    ("city=revenue:2O", "2O", "whole number"),
    ("city=revenue:20,slots:0", "0", "from 1 to 8"),
    ("town=revenue:20,slots:2", "slots", "Choose from"),
    ("city=revenue:yelow_20|green_30", "yelow", "Did you mean 'yellow'"),
    ("city=revenue:green_20|green_30", "green", "remove"),
    ("city=revenue:20,path=a:0,b:_0", "path=a", "semicolon"),
    ("path=a:0,b:_0;city=revenue:20", "_0", "before its paths"),
    ("city=revenue:20;path=a:0,b:_1", "_1", "so far there are _0"),
    ("path=a:0,b:7", "7", "0 to 5"),
    ("path=a:0,b:0", "path=a:0,b:0", "Change one end"),
    ("path=a:0,b:3;path=a:3,b:0", "path=a:3,b:0", "remove"),
    ("path=a:0,b:3,track:narrow", "narrow", "one gauge"),
    ("path=a:0,b:3,lanes:2", "2", "one lane"),
    ("halt=symbol:x", "halt", "as a rule"),
    ("junction;path=a:0,b:_0", "path=a:0,b:_0", "another path"),
    ("city=revenue:20;path=a:0,b:_0,terminal:1;path=a:3,b:_0", "path=a:3,b:_0", "all terminal"),
    ("label=A;label=B", "label=B", "Keep the one"),
    ("label=A,path=a:0", "A,path=a:0", "semicolon"),
    ("future_label=label:M,color:grey", "grey", "Did you mean 'gray'"),
    ("border=edge:1,type:impassable,cost:20", "20", "Remove"),
]


def variant(tmp_path, text):
    path = tmp_path / "mine.yaml"
    path.write_text(f"format: 1\nid: mine\nextends: 1889\n{text}", encoding="utf-8")
    return path


@pytest.mark.parametrize(("code", "word", "hint"), MISTAKES)
def test_a_mistake_is_pointed_at(tmp_path, code, word, hint):
    line = f'map: {{hexes: {{K4: {{code: "{code}"}}}}}}'
    with pytest.raises(TitleError) as caught:
        compile_title(variant(tmp_path, line))
    (found,) = caught.value.diagnostics
    assert (found.code, line[found.place.column - 1 : found.place.end_column - 1]) == ("bad-code", word)
    assert "hex K4" in found.message
    assert hint in found.hint


def test_a_code_between_braces_needs_quotes(tmp_path):
    with pytest.raises(TitleError, match="Put the whole code in quotes"):
        compile_title(variant(tmp_path, "map: {hexes: {J3: {code: upgrade=cost:80,terrain:water}}}"))


@pytest.mark.parametrize(
    ("changes", "severity", "words"),
    [
        ({HEX + "B1": {"code": "offboard=revenue:10,route:optional;path=a:0,b:_0"}}, "warning", "changes nothing"),
        ({HEX + "B1": {"code": "offboard=revenue:10;path=a:6,b:_0"}}, "warning", "read as side 0"),
        ({HEX + "A2": {"code": "border=edge:2,type:water,cost:10"}}, "warning", "where there is no hex"),
        (
            {HEX + "A2": {"code": "border=edge:0,cost:10"}, HEX + "A4": {"code": "border=edge:3,cost:20"}},
            "error",
            "differ",
        ),
        ({"tiles.7": {"count": 1, "code": "path=a:0,b:1;stub=edge:2"}}, "error", "only a hex"),
    ],
)
def test_what_a_code_cannot_do_is_said(changes, severity, words):
    (found,) = compiled(changes)[1]
    assert (found.code, found.severity) == ("bad-code", severity)
    assert words in found.message


words = "city town offboard junction path label upgrade border stub icon future_label revenue a b edge cost terminal"
pieces = st.sampled_from([*words.split(), *"=:,;|_ 0136", "_0", "_1", "green_20", ";path=a:0,b:_0", "city=revenue:1"])


@given(st.lists(pieces, max_size=14).map("".join))
def test_any_code_gets_a_face_or_advice(code):
    tables, diagnostics = compiled({HEX + "B5": {"code": code}})
    assert all(found.hint for found in diagnostics)
    assert "B5" in by_id(tables["map"]["hexes"]) or [found.code for found in diagnostics] == ["bad-code"]


def test_a_field_wins_over_a_code_beside_it_and_a_variants_code_over_its_base():
    overlay = {
        "map": {"hexes": {"I4": {"code": "town=revenue:0;upgrade=cost:30,terrain:swamp", "cost": 50}}},
        "tiles": {"14": {"code": "city=revenue:70,slots:2;path=a:0,b:_0;path=a:3,b:_0"}},
    }
    title = compile_sources("1889", overlay={**overlay, "remove": ["companies.KO"]}).require()
    place, tile = by_id(title["map"]["hexes"])["I4"], by_id(title["tiles"])["14"]
    assert (place["name"], place["face"]["label"]) == ("Kotohira", None)
    assert (place["face"]["cost"], place["face"]["terrain"]) == (50, ["swamp"])
    assert [stop["kind"] for stop in place["face"]["stops"]] == ["town"]
    assert (tile["color"], tile["stops"][0]["value"], tile["segments"][0]) == ("green", 70, [[0, 6], [3, 6]])


def test_rules_can_name_the_tags_and_terrain_of_a_code():
    overlay = {
        "map": {"hexes": {"J3": {"code": "upgrade=cost:30,terrain:swamp;icon=image:x/mine"}}},
        "modifiers": {
            "mine": {"forbid": "lay_tile", "if": "'mine' in hex.tags and 'swamp' in hex.terrain", "because": "No."}
        },
    }
    assert compile_sources("1889", overlay=overlay).diagnostics == []


def test_a_tile_must_join_the_stubs_of_its_hex():
    upgrades = by_id(board({HEX + "B3.stubs": "NE"})["map"]["hexes"])["B3"]["face"]["upgrades"]
    assert [(each["tile"], [fit["rotation"] for fit in each["fits"]]) for each in upgrades] == [("57", [1, 4])]


def test_a_row_before_a():
    hexes = {"a2": {"city": 0}, "A1": {}, "A3": {"town": 0}}
    tables = board({"map": {"layout": "pointy", "hexes": hexes}, "companies.red.home": "a2"})
    first = by_id(tables["map"]["hexes"])["a2"]
    assert (first["x"], first["y"], first["neighbors"]) == (1, 0, ["A1", None, None, None, None, "A3"])


def test_a_capital_typed_small_is_not_taken_for_the_row_before_a():
    (found,) = compiled({HEX + "a6": {}})[1]
    assert (found.code, found.hint) == ("bad-hex-id", "Did you mean 'A6'?")


def test_other_coordinates_can_be_printed():
    printed = printed_coordinates(board({"map.coordinates": {"letters": "X Y Z", "numbers": "0 1 2 3 4"}})["map"])
    assert (printed["A2"], printed["B1"], printed["C4"]) == ("X1", "Y0", "Z3")


@pytest.mark.parametrize(("letters", "words"), [("X Y", "ids have 3"), ("X Y X", "twice"), ("X Y ZZZZZ", "longer")])
def test_printed_coordinates_must_fit_the_map(letters, words):
    (found,) = compiled({"map.coordinates": {"letters": letters}})[1]
    assert found.code == "bad-coordinates"
    assert words in found.message


@pytest.mark.parametrize(("labels", "words"), [({"green": "M"}, "No green tile"), ({"yellow": "M"}, "cannot decide")])
def test_a_late_label_that_does_nothing_is_found(labels, words):
    changes = {HEX + "B5": {"color": "yellow", "track": "N-NE", "label_from": labels}}
    assert any(words in found.message for found in compiled(changes)[1])


def operating(title, tiles):
    """A game in which KO, whose home is K4, is about to build."""
    company = {"par": 100, "cash": 500, "trains": ["4"], "stations": ["K4"]}
    players = {"Ann": {"shares": {"KO": 60}}}
    position = {"phase": "4", "tiles": tiles, "companies": {"KO": company}, "players": players, "start": "turns"}
    return Game(title, ["Ann", "Bob"], position=position)


def test_a_label_from_a_color_decides_what_may_be_laid_in_play():
    overlay = {
        "map": {"hexes": {"J5": {"replace": True, "city": 0, "label_from": {"green": "M"}}}},
        "tiles": {"M1": {"count": 1, "like": "14", "label": "M", "upgrades": []}},
    }
    compilation = compile_sources("1889", overlay=overlay)
    assert compilation.diagnostics == []
    game = operating(compilation.require(), {"J5": ("57", 1)})
    assert {move["tile"] for move in game.legal(do="lay_tile", hex="J5")} == {"M1"}
    with pytest.raises(IllegalMove, match="not an upgrade"):
        game.apply({"do": "lay_tile", "hex": "J5", "tile": "14", "rotation": 1})
    assert upgrade_graph(compilation.require()).edges[("tile", "57"), ("tile", "M1")]["only_on"] == ["J5"]


@pytest.mark.parametrize(("terminal", "reached", "revenue"), [(False, ["J5-0", "I6-0"], 80), (True, ["J5-0"], 50)])
def test_routes_end_at_a_terminal_stop(terminal, reached, revenue):
    hexes = {
        "J5": {"replace": True, "color": "gray", "city": 20, "track": "NE SW", "terminal": terminal},
        "I6": {"replace": True, "color": "gray", "town": 30, "track": "NE"},
    }
    title = compile_sources("1889", overlay={"map": {"hexes": hexes}}).require()
    assert list(reachable_stops(track_graph(title), ["K4-0"])) == reached
    assert operating(title, {}).run("KO")["revenue"] == revenue
