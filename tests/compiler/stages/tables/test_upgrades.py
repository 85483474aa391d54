from itertools import combinations, permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from railwright.stages.graph import fitting, upgrades
from tests.compiler.stages.tables.boards import board, by_id, compiled, fits


def cities(*tracks, **fields):
    return {"label": "OO", "stops": [{"city": 30, "track": track} for track in tracks], **fields}


def test_every_fitting_rotation_is_listed_with_its_new_track():
    assert fits({"track": "0-3"}, {"track": "0-4 0-3"}) == {
        0: {"rotation": 0, "stops": [], "new": [0], "moved": []},
        3: {"rotation": 3, "stops": [], "new": [0], "moved": []},
    }


def test_stops_follow_their_exits_and_stay_apart():
    # At rotation 2 both old exits would meet in one city.
    found = fits(cities("0", "2"), cities("0 4", "2 3"))
    assert {rotation: fit["stops"] for rotation, fit in found.items()} == {0: [0, 1], 4: [1, 0]}


def test_cities_without_track_keep_their_order():
    assert [fit["stops"] for fit in fits(cities("", ""), cities("0", "2")).values()] == [[0, 1]] * 6


def test_labeled_cities_merge_into_one_with_room():
    one = {"label": "OO", "city": 50, "track": "0 1 2"}
    assert fits(cities("0 stop1", "2"), one | {"slots": 2})[0] == {
        "rotation": 0,
        "stops": [0, 0],
        "new": [1],
        "moved": [],
    }
    assert fits(cities("0", "2"), one) == {}


def test_the_cities_of_an_empty_hex_do_not_merge():
    one = {"count": 1, "color": "yellow", "label": "OO", "city": 30, "slots": 2, "track": "0 3"}
    tables = board({"map.hexes.B3": cities("", ""), "tiles.one": one})
    assert by_id(tables["map"]["hexes"])["B3"]["face"]["upgrades"] == []


@pytest.mark.parametrize(
    "new",
    [
        {"city": 30, "track": "0 3", "label": "B"},
        {"city": 30, "track": "0 3", "color": "brown"},
        {"town": 30, "track": "0 3"},
        {"track": "0-3"},
        {"stops": [{"city": 30, "track": "0 3"}, {"city": 30, "track": "1 2"}]},
    ],
)
def test_an_upgrade_has_the_next_color_and_the_same_label_and_stops(new):
    assert fits({"city": 20, "track": "0 3"}, new) == {}


def test_listed_upgrades_set_aside_color_label_and_kind():
    old = {"stops": [{"town": 10, "track": "0"}, {"town": 10, "track": "3"}], "upgrades": ["new"]}
    found = fits(old, {"color": "brown", "label": "B", "city": 30, "track": "0 3"})
    assert {rotation: fit["stops"] for rotation, fit in found.items()} == {0: [0, 0], 3: [0, 0]}
    assert fits({"track": "0-3", "upgrades": []}, {"track": "0-3 0-2"}) == {}


def test_redirected_track_is_moved_and_never_deleted():
    found = fits({"city": 5, "track": "0 1"}, {"city": 15, "track": "0 2 4"}, redirect_track=True)
    assert [fit["moved"] for fit in found.values()] == [[1], [0]] * 3
    assert fits({"city": 5, "track": "0 1 2"}, {"city": 15, "track": "0 1"}, redirect_track=True) == {}


def test_redirecting_moves_as_little_as_it_can():
    assert fits(cities("0", "3"), cities("3", "1"), redirect_track=True)[0]["stops"] == [1, 0]


@st.composite
def pairs_of_faces(draw):
    stops = draw(st.integers(0, 3))
    segments = st.lists(st.sampled_from(list(combinations(range(6 + stops), 2))), min_size=1, max_size=3, unique=True)
    old, extra = draw(segments), draw(segments)
    rotation, order = draw(st.integers(0, 5)), draw(st.permutations(range(stops)))
    new = sorted({*extra, *laid(old, rotation, order)}) if draw(st.booleans()) else extra
    return stops, old, new


def laid(segments, rotation, order):
    ends = [(side + rotation) % 6 for side in range(6)] + [6 + stop for stop in order]
    return [tuple(sorted((ends[a], ends[b]))) for a, b in segments]


def written(stops, segments):
    names = [*"012345", "stop0", "stop1", "stop2"]
    return {"stops": [{"town": 10}] * stops, "track": [f"{names[a]}-{names[b]}" for a, b in segments]}


@given(pairs_of_faces(), st.booleans())
def test_fits_agree_with_trying_everything(pair, redirect):
    stops, old, new = pair
    found = fits(written(stops, old), written(stops, new), redirect_track=redirect)
    for rotation in range(6):
        turned = laid(new, rotation, range(stops))
        keeps = any(set(laid(old, 0, order)) <= set(turned) for order in permutations(range(stops)))
        fit = found.get(rotation)
        assert keeps == (fit is not None and not fit["moved"])
        if fit:
            below = laid(old, 0, fit["stops"])
            assert fit["new"] == [index for index, segment in enumerate(turned) if segment not in below]
            assert fit["moved"] == [index for index, segment in enumerate(below) if segment not in turned]
            assert len(fit["moved"]) <= (len(fit["new"]) if redirect else 0)


@pytest.mark.parametrize(("module", "limit"), [(fitting, "MAX_STEPS"), (upgrades, "MAX_FITS")])
def test_a_table_past_the_limit_is_refused(monkeypatch, module, limit):
    monkeypatch.setattr(module, limit, 10)
    assert [found.code for found in compiled()[1]] == ["board-too-large"]
