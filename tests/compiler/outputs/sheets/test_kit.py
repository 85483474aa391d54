"""The kit, read back from its PDFs."""

import collections
import itertools
import re
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from railwright.outputs.draw import Drawing
from railwright.outputs.draw.geometry import corners, turn
from railwright.outputs.draw.svg import UNIT_MM
from railwright.outputs.sheets.document import PAPERS
from railwright.outputs.sheets.kit import boards, make_kit, tiles
from railwright.outputs.sheets.kit.cards import share_cards
from railwright.outputs.sheets.printing import print_title
from railwright.outputs.sheets.rulebook import Rulebook
from railwright.stages.pipeline import compile_sources
from railwright.words import Words
from tests.compiler.outputs.sheets.printing import pages, pixels, printed, sheets, write
from tests.support import TITLES, bundle

EDITIONS = [("1889", "a4"), ("18svea", "letter")]


def kit(title, paper):
    return printed(title, kit=True, paper=paper).files


def titled(pdf, title):
    return [(n, page) for n, page in enumerate(pages(pdf), 1) if re.search(rf"\d+/\d+ · {title}\b", page.text)]


def dark_runs(line):
    """The middle of each dark stretch."""
    runs = (list(run) for dark, run in itertools.groupby(enumerate(line), lambda pixel: pixel[1] < 200) if dark)
    return [(run[0][0] + run[-1][0]) / 2 for run in runs]


@pytest.mark.parametrize(("title", "paper"), EDITIONS)
def test_pages_have_the_size_of_the_paper_and_backs_follow_fronts(title, paper):
    files = kit(title, paper)
    for page in pages(files[f"{title}.kit.pdf"]):
        assert sorted(page.size) == pytest.approx(PAPERS[paper], abs=0.05)
    cards = files[f"{title}.cards.pdf"]
    assert [n for n, _ in titled(cards, "Backs")] == [n + 1 for n, _ in titled(cards, "Fronts")]
    assert all(page.size == pytest.approx(PAPERS[paper], abs=0.05) for page in pages(cards))


@pytest.mark.parametrize(("title", "paper"), EDITIONS)
def test_cards_measure_67_5_by_44_between_their_cut_marks(title, paper):
    rows = pixels(kit(title, paper)[f"{title}.cards.pdf"], 1, 10)
    top = next(y for y, row in enumerate(rows) if min(row) < 200)
    across = dark_runs(rows[top + 10])
    down = dark_runs([row[int(across[0]) - 30] for row in rows[:-140]])
    assert [(b - a) / 10 for a, b in itertools.pairwise(across)] == pytest.approx([67.5] * 2, abs=0.15)
    assert [(b - a) / 10 for a, b in itertools.pairwise(down)] == pytest.approx([44] * (len(down) - 1), abs=0.15)
    assert len(down) == {"a4": 7, "letter": 6}[paper]


def test_tiles_measure_38_1_between_their_cut_marks():
    pdf = kit("1889", "a4")["1889.kit.pdf"]
    rows = pixels(pdf, titled(pdf, "Tiles")[0][0], 10)
    # A mark is dark all along this strip, and unlike track it has white paper on both sides.
    dark = dark_runs([max(row[220:255]) for row in rows[:-130]])
    level = [y for y in dark if rows[int(y) - 4][222] == rows[int(y) + 4][222] == 255]
    assert [(b - a) / 10 for a, b in itertools.pairwise(level)] == pytest.approx([38.1] * 7, abs=0.15)


def test_the_map_is_at_true_size_and_so_is_the_ruler():
    files = kit("1889", "a4")
    words = {word.text: word for word in pages(files["1889.boards.pdf"])[0].words}
    assert words["D5"].top - words["D3"].top == pytest.approx(38.1, abs=0.02)
    middles = [(w.text, (w.left + w.right) / 2) for w in pages(files["1889.kit.pdf"])[0].words[::-1]]
    assert dict(middles[::-1])["15"] - dict(middles[::-1])["14"] == pytest.approx(10, abs=0.05)


@pytest.mark.parametrize(("title", "paper"), EDITIONS)
def test_every_component_is_there(title, paper):
    game, files = bundle(title), kit(title, paper)
    main = files[f"{title}.kit.pdf"]

    def count(pdf, part):
        return collections.Counter(w.text for _, p in titled(pdf, part) for w in p.words if w.bottom < p.size[1] - 11)

    values = {str(stop["value"]) for tile in game["tiles"] for stop in tile["stops"]}
    numbers = count(main, "Tiles")
    upright = [tile for tile in game["tiles"] if tile["id"] not in values and game["map"]["layout"] == "flat"]
    assert {tile["id"]: numbers[tile["id"]] for tile in upright} == {tile["id"]: tile["count"] for tile in upright}
    fronts = " ".join(page.text for _, page in titled(files[f"{title}.cards.pdf"], "Fronts"))
    backs = count(files[f"{title}.cards.pdf"], "Backs")
    for company in game["companies"]:
        letters = company["abbreviation"]
        on_a_blocked_hex = letters == "KO"
        assert backs[letters] - on_a_blocked_hex == len(company["shares"])
        assert count(main, "Charters")[letters] == 1
        markers = {"1889": ["price", "par", "revenue"], "18svea": ["price", "revenue"]}[title]
        assert count(main, "Tokens")[letters] == 2 * (len(company["tokens"]) + len(markers))
    for train in game["trains"]:
        price = game["currency"].format(amount=train["price"])
        assert len(re.findall(rf"(?<!\S){re.escape(train['name'])}( †)? {price}", fronts)) == (train["count"] or 7)
    assert all(card["name"] in fronts for card in game["cards"])


@pytest.mark.parametrize(("title", "paper"), list(zip(TITLES, itertools.cycle(PAPERS))))
def test_parts_stay_on_the_page_and_each_back_lies_behind_its_front(title, paper):
    made = make_kit(Rulebook(bundle(title), Words()), PAPERS[paper])
    for document in made.documents.values():
        assert [text for drawing in document.drawings for text in drawing.omitted] == []
        for page in document.content["pages"]:
            for part in page["parts"]:
                width, height = (part["crop"] or [0, 0, part["width"], part["height"]])[2:]
                if (part["x"], part["y"]) != (0, 0):
                    assert 6 <= part["x"] <= page["width"] - width - 6
                    assert 6 <= part["y"] <= page["height"] - height - 12
    cards = made.documents["cards"]
    drawing_of = {name: drawing for drawing, name in cards.drawings.items()}
    back_of = {
        d: made.drawings[(*key[:-1], key[-1] + "-back")]
        for key, d in made.drawings.items()
        if (*key[:-1], key[-1] + "-back") in made.drawings
    }
    leaves = cards.content["pages"]
    for front, back in zip(leaves[::2], leaves[1::2], strict=True):
        behind = {(round(back["width"] - p["x"] - p["width"], 2), p["y"]): p["drawing"] for p in back["parts"][:-1]}
        for part in front["parts"][:-1]:
            assert drawing_of[behind[round(part["x"], 2), part["y"]]] == back_of[drawing_of[part["drawing"]]]
    placed = [
        p for page in made.documents["kit"].content["pages"] if page["title"] == "Tiles" for p in page["parts"][1:-1]
    ]
    assert len(placed) == sum(tile["count"] or 12 for tile in bundle(title)["tiles"])


@pytest.mark.parametrize("paper", PAPERS.values())
def test_no_straight_cut_along_a_tile_goes_through_another(paper):
    centers = tiles.tile_places(paper, 38.1)
    for way, center, side in itertools.product((turn(0), turn(60), turn(120)), centers, (19.05, -19.05)):
        level = (center / way).imag + side
        for other in centers:
            offsets = [((other + corner * UNIT_MM) / way).imag - level for corner in corners()]
            assert min(offsets) > -0.01 or max(offsets) < 0.01


@settings(derandomize=True, max_examples=50)
@given(st.floats(20, 1500), st.floats(20, 1500), st.sampled_from([*PAPERS.values()]))
def test_tiled_pages_cover_the_board_and_overlap(width, height, paper):
    found = boards.windows(Drawing("", 0, 0, width / UNIT_MM, height / UNIT_MM), paper)
    x, y, wide, tall = found[max(found)]
    assert (*found[0, 0][:2], x + wide, y + tall) == pytest.approx((0, 0, width, height))
    for (row, column), (x, y, wide, tall) in found.items():
        assert wide <= paper[0] - 17.99
        assert tall <= paper[1] - 24.99
        assert (row, column + 1) not in found or x + wide - found[row, column + 1][0] == pytest.approx(10)
        assert (row + 1, column) not in found or y + tall - found[row + 1, column][1] == pytest.approx(10)


def test_each_drawing_is_an_svg_with_its_true_size_and_its_font():
    files = {name.partition("/")[2]: data for name, data in kit("1889", "a4").items() if name.endswith(".svg")}
    assert {"map.svg", "market.svg", "upgrades.svg", "tiles/57.svg", "charters/AR.svg", "tokens/AR.svg"} <= files.keys()
    roots = {name: ElementTree.fromstring(data) for name, data in files.items()}
    assert (roots["cards/train-2.svg"].get("width"), roots["cards/train-2.svg"].get("height")) == ("67.5mm", "44mm")
    assert roots["tiles/57.svg"].get("height") == "38.1mm"
    assert all("@font-face" in data for data in files.values())


def test_certificates_that_a_rule_swaps_in_are_in_the_kit():
    book = Rulebook(bundle("18chesapeake"), Words())
    found = {card.name: card.copies for card in share_cards(book, book.bundle["companies"][0])}
    assert found == {"share-PRR-20-president": 1, "share-PRR-10": 8, "share-PRR-30-president": 1}


def test_a_text_too_long_for_its_card_is_reported():
    compiled = compile_sources("1889", overlay={"cards.SIR.text": "Far too much to say. " * 95 + "The end."})
    (warning,) = print_title(compiled, kit=True, pdf=False).warnings
    assert warning.code == "no-room"


def test_a_kit_past_the_limit_is_refused(tmp_path):
    variant = write(
        tmp_path / "v.yaml",
        "format: 1\nid: v\nextends: 1889\ntiles: {" + ", ".join(f"{t}: 999" for t in (3, 5, 6, 7, 8, 9)) + "}",
    )
    result = sheets(variant, "--kit", "-o", tmp_path / "out")
    assert result.exit_code == 1
    assert "the limit is 5,000" in result.stderr
    assert not (tmp_path / "out").exists()
