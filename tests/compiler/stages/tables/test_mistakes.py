"""Each mistake gets one diagnostic, with the thing's name and a likely fix."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from railwright.diagnostics import Code
from railwright.stages.graph import codes as graph_codes
from railwright.stages.resolve.board import codes as face_codes
from railwright.stages.tables import codes as market_codes
from tests.compiler.stages.tables.boards import compiled

HEX = "map.hexes."
TWO = [{"city": 0}, {"city": 0}]


def tile(color="yellow", **fields):
    return {"count": 1, "color": color, **fields}


ERRORS = [
    ({HEX + "B5": {"code": "path=a:0,b:9"}}, "bad-code", "hex B5", "0 to 5"),
    ({"map.coordinates": {"letters": "X Y"}}, "bad-coordinates", "2 letters", "from A to C"),
    ({HEX + "c6": {}}, "bad-hex-id", "c6", "'C6'"),
    ({HEX + "6C": {}}, "bad-hex-id", "6C", "capital letters"),
    ({HEX + "B03": {}}, "duplicate-hex", "B3 and B03", "Move"),
    ({HEX + "C5": {}}, "off-lattice", "C5", "'C6'"),
    ({HEX + "B1.track": "S N"}, "track-off-map", "B1 (North) runs N", "SW to A2"),
    ({HEX + "B1.track": "6"}, "bad-track", "side 6", "0 to 5"),
    ({HEX + "B1.track": "W"}, "bad-track", "side W", "flat hex"),
    ({HEX + "B1.track": "S-stop1"}, "bad-track", "stop1", "stop0"),
    ({HEX + "B1.track": "S 0"}, "bad-track", "twice", "remove"),
    ({"tiles.T": tile(track="0-0")}, "bad-track", "Tile T", "Change one end"),
    ({"tiles.T": tile(track="0 0")}, "bad-track", "twice", "remove"),
    ({"tiles.T": tile(track="0-1-2")}, "bad-track", "0-1-2", "hyphen"),
    ({"tiles.T": tile(track="0 - 3")}, "bad-track", "`-`", "no spaces"),
    ({"tiles.T": tile(track="3")}, "bad-track", "leads nowhere", "side it leaves by"),
    ({"tiles.T": tile(stops=TWO, track="3")}, "bad-track", "several stops", "3-stop0"),
    ({HEX + "B3.town": 0}, "bad-stop", "B3 (Middle)", "replace: true"),
    ({HEX + "B3.stops": TWO}, "bad-stop", "both `stops` and `city`", "Move"),
    ({HEX + "B1.slots": 2}, "bad-stop", "B1", "`city`"),
    ({HEX + "A2.slots": 2}, "bad-stop", "A2", "city: 20"),
    ({HEX + "B1.offboard": {"yelow": 20}}, "unknown-id", "yelow", "'yellow'"),
    ({"map.borders.B3": {}}, "bad-border", "B3", "hyphen"),
    ({"map.borders.B3-B55": {}}, "unknown-id", "B55", "'B5'"),
    ({"map.borders.A2-C2": {}}, "bad-border", "A2 and C2", "A4"),
    ({"map.borders.A2-B3": {}, "map.borders.B3-A2": {}}, "bad-border", "B3-A2", "Keep one"),
    ({"map.borders.A4-B5": {"impassable": True, "cost": 5}}, "bad-border", "A4-B5", "Remove `cost`"),
    ({"tiles.57": None, "tiles.5777": {"count": 1}}, "unknown-id", "5777", "'57'"),
    ({"tiles.T": {"count": 1, "like": "144"}}, "unknown-id", "144", "'14'"),
    ({"tiles.T": {"count": 1, "like": "T"}}, "bad-tile", "Tile T", "catalog"),
    ({"tiles.T": {"count": 1, "track": "0-3"}}, "bad-tile", "no color", "color: yellow"),
    ({"tiles.57.color": "green"}, "bad-tile", "Tile 57", "like: 57"),
    ({"tiles.57.upgrades": ["141"]}, "unknown-id", "141", "'14'"),
    ({"tiles.57.upgrades": ["7"]}, "bad-upgrade", "over tile 57", "keep every stop"),
    ({"tiles.57.upgrades": ["57"]}, "bad-upgrade", "57 to 57", "Take one"),
    ({"companies.red.home": "B33"}, "unknown-id", "B33", "'B3'"),
    ({"companies.red.home": "Middle"}, "bad-home", "red", "'B3'"),
    ({"companies.red.home": "A2"}, "bad-home", "no city", "'B3'"),
    ({"companies.red.home": "B3-1"}, "bad-home", "B3-1", "B3-0"),
    ({"companies.blue.home": "B3"}, "bad-home", "blue beside red", "slots: 2"),
    ({"market.rows": ["60y 7Op 80"]}, "bad-cell", "7Op", "'70p'"),
    ({"market.rows": ["60y 70P 80"]}, "bad-cell", "70P", "'70p'"),
    ({"market.rows": ["-60 60y 70p"]}, "bad-cell", "-60", "whole number"),
    ({"market.rows": ["0 60y 70p"]}, "bad-cell", "price of 0", "gap"),
    ({"market.rows": ["0p 60y 70p"]}, "bad-cell", "price of 0", "par price"),
    ({"market.rows": ["60y 70p 80e"]}, "bad-cell", "mark e", "y (yellow)"),
    ({"market.rows": ["60y 70"]}, "bad-par", "no par", "100p"),
    ({"market.rows": ["60y 70p", "60 70p"]}, "bad-par", "70", "mark off"),
    ({"market.pars": [72]}, "bad-par", "72", "70"),
    ({"market.zones.yellow.color": "grey"}, "bad-zone", "grey", "'gray'"),
    ({"market.zones.pink": {}}, "bad-zone", "par and pink", "`mark`"),
    ({"market.zones.1": {}}, "bad-zone", "no mark", "`mark`"),
]

WARNINGS = [
    ({HEX + "B1": {"offboard": 20}, "companies": {}}, "trackless-stop", "B1", "S to B3"),
    ({"map.borders.B1-B3": {"impassable": True}, "companies": {}}, "blocked-track", "impassable", "closed"),
    ({HEX + "A0": {"color": "gray"}, HEX + "B1.track": "S NW"}, "blocked-track", "blank side of A0", "SE"),
    ({HEX + "A2": {"town": 0}, HEX + "C2": {"town": 0}}, "no-upgrade", "A2, nor on 1 more", "yellow tile with a town"),
    ({HEX + "A2": {"city": 0, "label": "K"}}, "no-upgrade", "A2", "label K"),
    ({HEX + "C40": {}}, "no-upgrade", "C40", "touches no other"),
    ({HEX + "B7": {}}, "no-upgrade", "B7", "7, 8"),
    (
        {HEX + "A2": {"city": 0, "label": "K"}, "tiles.K": tile(city=30, label="K", track="0 1")},
        "no-upgrade",
        "tile K",
        "green tile with the label K",
    ),
    ({"tiles.T": tile(town=10, track="0 3")}, "unusable-tile", "Tile T", "white hex or tile with a town"),
    ({"tiles.T": tile(city=10, label="Q", track="0 3")}, "unusable-tile", "Tile T", "No hex has the label Q"),
    ({"tiles.T": tile("green", track="0-2 1-4 3-5")}, "unusable-tile", "Tile T", "room for its exits"),
    ({"tiles.T": tile("gray", track="0-3")}, "unusable-tile", "no phase allows", "special"),
    ({"tiles.T": tile("brown", city=40, track="0 1 3 4")}, "fewer-slots", "T cannot upgrade tile 14", "slots: 2"),
    ({HEX + "B1.offboard": {"gray": 20}}, "unused-value", "B1", "Add gray"),
    ({HEX + "B1": {"color": "red"}}, "isolated-home", "B3, the home of red", "missing hex"),
    ({HEX + "A2.terrain": "montain"}, "look-alike", "'montain'", "Spell"),
    ({HEX + "B1.groups": "Canada", HEX + "B3.groups": "Canda"}, "look-alike", "'Canda'", "Spell"),
    ({"market.rows": ["60y 7p 80"]}, "price-order", "7 is lower", "mistyped"),
    ({"market.rows": ["60y 70p", "65"]}, "price-order", "65 is higher", "gap"),
    ({"market.zones.end": {}}, "unused-zone", "end", "Put e"),
]


@pytest.mark.parametrize(
    ("severity", "changes", "code", "name", "fix"),
    [("error", *case) for case in ERRORS] + [("warning", *case) for case in WARNINGS],
)
def test_mistake(severity, changes, code, name, fix):
    diagnostics = compiled(changes)[1]
    assert [(found.severity, found.code) for found in diagnostics] == [(severity, code)]
    assert name in diagnostics[0].message
    assert fix in diagnostics[0].hint


def test_every_code_has_a_case():
    names = vars(face_codes) | vars(graph_codes) | vars(market_codes)
    declared = {code.name for code in names.values() if isinstance(code, Code)}
    assert declared - {case[1] for case in ERRORS + WARNINGS} == {"board-too-large"}


def test_independent_errors_are_all_reported():
    changes = {HEX + "C5": {}, "tiles.5777": {"count": 1}, "companies.red.home": "A2", "market.pars": [72]}
    assert {found.code for found in compiled(changes)[1]} == {"off-lattice", "unknown-id", "bad-home", "bad-par"}


texts = st.lists(st.sampled_from([*"0356 -.pyON", "stop0", "stop1", "²"]), max_size=7).map("".join)
values = st.just(10) | st.dictionaries(st.sampled_from(["green", "D", "x"]), st.just(10), min_size=1)
stop_fields = {"city": values, "town": values, "offboard": values, "slots": st.integers(1, 3), "track": texts}
faces = st.fixed_dictionaries(
    {},
    optional=stop_fields
    | {
        "stops": st.lists(st.fixed_dictionaries({}, optional=stop_fields), max_size=2),
        "color": st.sampled_from(["white", "yellow", "black", "red"]),
        "label": st.just("K"),
        "upgrades": st.lists(st.sampled_from(["T", "14", "x"]), max_size=2),
    },
)


@given(faces, faces, texts, texts)
def test_any_well_shaped_board_gets_tables_or_advice(printed, design, row, home):
    changes = {
        HEX + "B3": printed,
        "tiles.T": {"count": 1, **design},
        "market.rows": [row],
        "companies.red.home": f"B3{home}",
    }
    tables, diagnostics = compiled(changes)
    assert all(found.hint for found in diagnostics)
    if not any(found.severity == "error" for found in diagnostics):
        assert (len(tables["tiles"]), len(tables["map"]["hexes"]), len(tables["homes"])) == (5, 7, 1)
