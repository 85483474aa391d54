"""Labels stay inside their hex, and off track, stops and each other. Measured on the curves, not on the bitmap."""

import itertools
from xml.etree import ElementTree

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from railwright.outputs.draw.face import Extras, lay_out
from railwright.outputs.draw.fonts import CAP_HEIGHT, text_width
from railwright.outputs.draw.geometry import at, depth, tilt, turn
from railwright.outputs.draw.map import Position, lay_out_map
from railwright.outputs.draw.placement import boxes_at
from railwright.outputs.draw.plan import HALF
from railwright.outputs.sheets.marks import map_marks
from railwright.outputs.sheets.rulebook import Rulebook
from railwright.words import Words
from tests.compiler.stages.tables.boards import board
from tests.support import ROOT, TITLES, bundle


def gap(box, point):
    left, top, right, bottom = box
    return abs(complex(max(left - point.real, 0, point.real - right), max(top - point.imag, 0, point.imag - bottom)))


def faults(game, layout):
    painted = [(disc, site.radius) for site in layout.plan.sites for disc in site.discs] + [*layout.extras.obstacles]
    for rail in layout.plan.rails:
        painted += [(at(rail.curve, i / 60), HALF * (1 - i / 70 if rail.tapered else 1)) for i in range(61)]
    placed = [(label.words, boxes_at(label.forms[spot.form].boxes, spot)) for label, spot in layout.labels if spot]
    flat = turn(-tilt(game["map"]["layout"]))
    for words, boxes in placed:
        for box in boxes:
            if min(depth(complex(x, y) * flat) for x in box[::2] for y in box[1::2]) < 0:
                yield f"{words} leaves the hex"
            if any(gap(box, point) < radius for point, radius in painted):
                yield f"{words} is on track or a stop"
    for (first, ours), (second, theirs) in itertools.combinations(placed, 2):
        if any(a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3] for a in ours for b in theirs):
            yield f"{first} is on {second}"


def smallest(layout):
    return min((spot.scale for _, spot in layout.labels if spot), default=1)


@pytest.mark.parametrize("title", TITLES)
def test_every_printed_hex(title):
    game = bundle(title)
    marks = map_marks(Rulebook(game, Words())).by_hex
    for hex_id, layout in lay_out_map(game, Position(marks=marks)).items():
        assert (hex_id, *faults(game, layout), *layout.omitted) == (hex_id,)
        assert smallest(layout) >= 0.7, hex_id


@pytest.mark.parametrize("title", TITLES)
def test_every_tile_in_every_rotation(title):
    game = bundle(title)
    for tile, rotation in itertools.product(game["tiles"], range(6)):
        layout = lay_out(game, tile, rotation)
        assert (tile["id"], rotation, *faults(game, layout), *layout.omitted) == (tile["id"], rotation)
        assert smallest(layout) >= 0.6, tile["id"]


def test_every_tile_of_the_catalog():
    text = (ROOT / "data/standard/core/catalog.yaml").read_text(encoding="utf-8")
    catalog = {str(key): design for key, design in yaml.safe_load(text)["catalog"].items()}
    for design in catalog.values():
        for part in [design, *design.get("stops", [])]:
            part |= {"track": str(part["track"])} if "track" in part else {}
    game = board({"catalog": catalog, "tiles": {key: {"count": 1} for key in catalog}}) | {"currency": "${amount}"}
    assert len(game["tiles"]) == len(catalog)
    for tile in game["tiles"]:
        layout = lay_out(game, tile)
        assert (tile["id"], *faults(game, layout), *layout.omitted) == (tile["id"],)


@pytest.mark.parametrize("title", TITLES)
def test_stops_keep_off_each_other_and_off_foreign_track(title):
    game = bundle(title)
    for face in [*game["tiles"], *(place["face"] for place in game["map"]["hexes"])]:
        plan = lay_out(game, face).plan
        for index, site in enumerate(plan.sites):
            others = [(disc, other.radius) for other in plan.sites[index + 1 :] for disc in other.discs]
            foreign = [rail for rail in plan.rails if 6 + index not in rail.ends]
            others += [(at(rail.curve, i / 40), HALF) for rail in foreign for i in range(41)]
            assert all(abs(disc - point) >= site.radius + radius for disc in site.discs for point, radius in others)


def test_a_label_writes_only_inside_the_room_that_it_claims():
    game = bundle("1830")
    labels = [label for layout in lay_out_map(game, Position()).values() for label, _ in layout.labels]
    checked = 0
    for form in (form for label in labels for form in label.forms):
        for text in ElementTree.fromstring(f"<g>{form.markup}</g>").findall("text"):
            x, y, size = (float(text.get(key)) for key in ("x", "y", "font-size"))
            half = text_width(text.text, size, text.get("font-weight") == "700") / 2
            for corner in (complex(x - half, y), complex(x + half, y - size * CAP_HEIGHT)):
                assert min(gap(box, corner) for box in form.boxes) < 0.05, text.text
                checked += 1
    assert checked > 200


SIDES = st.lists(st.integers(0, 5), min_size=1, max_size=3, unique=True).map(lambda s: " ".join(map(str, s)))
STOPS = st.one_of(
    st.fixed_dictionaries({"town": st.integers(0, 90), "track": SIDES}),
    st.fixed_dictionaries({"city": st.integers(0, 2000), "slots": st.integers(1, 3), "track": SIDES}),
)


@settings(max_examples=10, deadline=None, derandomize=True)
@given(st.lists(STOPS, min_size=1, max_size=3), st.integers(0, 5), st.text("Wåi -", max_size=30))
def test_any_design_is_laid_out_cleanly_or_says_what_is_left_out(stops, rotation, name):
    game = board({"tiles": {"X": {"count": 1, "color": "green", "label": "OO", "cost": 80, "stops": stops}}})
    game["currency"] = "{amount} kr"
    layout = lay_out(game, game["tiles"][0], rotation, Extras(name=name))
    assert list(faults(game, layout)) == []
    shown = [label.words for label, spot in layout.labels if spot]
    assert {
        "X",
        "OO",
        "80 kr",
        *(str(s.get("town") or s.get("city")) for s in stops if s.get("town") or s.get("city")),
    } <= {
        *shown,
        *layout.omitted,
    }
