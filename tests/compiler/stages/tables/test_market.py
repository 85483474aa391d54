import pytest

from tests.compiler.stages.tables.boards import board


def cells(**market):
    rows = board({"market": market})["market"]["rows"]
    return [[cell and (cell["price"], *cell["zones"]) for cell in row] for row in rows]


def test_rows_read_like_the_printed_grid():
    zones = {"yellow": {}, "end": {"mark": "x"}}
    assert cells(rows=["50yp  60   70x", ".  50y"], zones=zones) == [
        [(50, "par", "yellow"), (60,), (70, "end")],
        [None, (50, "yellow")],
    ]


def test_a_cell_in_a_zone_may_have_no_price():
    assert cells(rows=["0c 10 40p"], zones={"close": {}}) == [[(0, "close"), (10,), (40, "par")]]


@pytest.mark.parametrize(
    ("pars", "expected"),
    [
        ([60], [[(50,), (60,)], [(40,), (60, "par")]]),
        ([50, 40, 40], [[(50, "par"), (60,)], [(40, "par"), (60,)]]),
    ],
)
def test_listed_pars_take_the_place_of_the_marked_ones(pars, expected):
    assert cells(rows=["50 60", "40 60p"], pars=pars) == expected


def test_a_listed_par_takes_the_highest_cell_with_its_price():
    assert cells(rows=["50 60", "40 50"], pars=[50]) == [[(50, "par"), (60,)], [(40,), (50,)]]


def test_zones_get_a_name_and_a_color():
    zones = {"no_limit": {"color": "#AABBCC", "text": "Free."}, "par": {"name": "Start"}, "yellow": {}}
    found = board({"market": {"rows": ["1n 2y 3p"], "zones": zones}})["market"]["zones"]
    assert [(zone["id"], zone["name"], zone["color"]) for zone in found] == [
        ("par", "Start", "#f7c6d0"),
        ("no_limit", "No limit", "#aabbcc"),
        ("yellow", "Yellow", "#fde74c"),
    ]
