"""Mistakes that designers make, each in a copy of a real title."""

import pytest

from tests.compiler.sources import copy_of, edit, only, problems

KU = '  KU: {name: Tosa Kuroshio Railway, color: "#1f6fb8", home: C10, tokens: [0]}\n'
SUKUMO = "    A10: {name: Sukumo, city: 0}\n"

# The file, the text in it, what that becomes, the code, and words of the message or the hint.
MISTAKES = {
    "key on a train": ("trains", "price: 180", "prise: 180", "unknown-key", ["train 3", "'price'"]),
    "key on a hex": ("map", "name: Sukumo", "nmae: Sukumo", "unknown-key", ["hex A10", "'name'"]),
    "key on a company": ("companies", "home: K8", "hom: K8", "unknown-key", ["company AR", "'home'"]),
    "key on the market": ("market", "rows:", "row:", "unknown-key", ["market", "'rows'"]),
    "negative price": ("trains", "price: 180", "price: -180", "out-of-range", ["train 3", "minus"]),
    "letter in a price": ("trains", "price: 180", "price: 18O", "wrong-type", ["train 3", "180"]),
    "no count": ("trains", "450, count: 3", "450", "missing-key", ["Train 5", "Add 'count'"]),
    "no such side": ("map", "track: SW N SE", "track: SW N 6", "bad-track", ["B7"]),
    "syntax": ("trains", "rusts_on: 6}", "rusts_on: 6", "syntax", ["not closed"]),
    "rusts on unknown": ("trains", "rusts_on: D", "rusts_on: d", "unknown-id", ["train 'd'", "'D'"]),
    "phase on unknown": ("phases", "on: 5", "on: 55", "unknown-id", ["train '55'", "'5'"]),
    "unreachable phase": ("phases", "on: 5, ", "", "unreachable-phase", ["Phase 5", "Add 'on'"]),
    "home off the map": ("companies", "home: K8", "home: K88", "unknown-id", ["hex 'K88'", "'K8'"]),
    "reserved city": ("map", "name: Sukumo", "reserved: XX, name: Sukumo", "unknown-key", ["A10", "'home'"]),
    "one coordinate twice": ("map", SUKUMO, SUKUMO + "    A10: {}\n", "duplicate-key", ["A10"]),
    "off the lattice": ("map", SUKUMO, SUKUMO + "    A11: {}\n", "off-lattice", ["A11"]),
    "track off the map": ("map", "town: 20, track: N NE", "town: 20, track: N S", "track-off-map", ["G14", "NE"]),
    "no such tile": ("tiles", "  57: 2", "  5777: 2", "unknown-id", ["5777", "'57'"]),
    "par off the market": ("market", "  rows:", "  pars: [100, 95]\n  rows:", "bad-par", ["95"]),
    "one id twice": ("companies", KU, KU + KU.replace("C10", "A10"), "duplicate-key", ["KU"]),
    "one key twice": ("trains", "price: 180", "price: 180, price: 190", "duplicate-key", ["price"]),
    "110%": ("companies", "[20, 10,", "[20, 10, 10,", "bad-shares", ["110%", "10%"]),
    "blocks unknown hex": ("cards", "blocks: K4", "blocks: K44", "unknown-id", ["K44", "'K4'"]),
    "unknown template": ("cards", "blocks: K4", "blokcs: K4", "unknown-id", ["blokcs", "'blocks'"]),
    "unknown company": ("cards", "company: IR", "company: IRR", "unknown-id", ["IRR", "'IR'"]),
    "unknown preset": ("game", "standard/classic", "standard/clasic", "no-such-game", ["'standard/classic'"]),
    "small bank": ("game", "bank: 7000", "bank: 700", "small-bank", ["2340"]),
    "company color": ("companies", '"#3f4a54"', "purpel", "bad-color", ["AR", "'purple'"]),
    "tile color": ("phases", "[yellow]", "[yelow]", "bad-value", ["phase 2", "'yellow'"]),
    "no starting cash": ("game", "5: 390, ", "", "player-count", ["5 players"]),
    "tile fits nowhere": ("tiles", "  57: 2", "  57: 2\n  1: 1", "unusable-tile", ["Tile 1", "2 towns"]),
    "fewer slots": ("tiles", "  448: 4", "  448: {count: 4, slots: 1}", "fewer-slots", ["448"]),
}


@pytest.mark.parametrize("name", MISTAKES)
def test_a_mistake_is_one_diagnostic_at_its_line(tmp_path, name):
    topic, old, new, code, words = MISTAKES[name]
    path = copy_of("1889", tmp_path) / f"{topic}.yaml"
    line = edit(path, old, new) - (name == "par off the market")
    found = only(path.parent)
    assert (found.code, found.place.source.name, found.place.line) == (code, path.as_posix(), line)
    assert found.hint
    assert [word for word in words if word not in f"{found.message} {found.hint}"] == []


def test_a_labeled_city_whose_upgrade_is_missing(tmp_path):
    folder = copy_of("1889", tmp_path)
    edit(folder / "tiles.yaml", "  440: 1\n", "")
    found = problems(folder)[0]
    assert (found.code, "K4" in found.message, "label T" in found.hint) == ("no-upgrade", True, True)


def test_a_home_that_reaches_no_second_stop(tmp_path):
    folder = copy_of("1889", tmp_path)
    edit(folder / "map.yaml", SUKUMO, SUKUMO + "    M20: {city: 0}\n")
    line = edit(folder / "companies.yaml", "home: C10", "home: M20")
    assert ("isolated-home", line) in [(found.code, found.place.line) for found in problems(folder)]


def test_a_file_that_does_not_exist(tmp_path):
    (tmp_path / "mine.yaml").touch()
    found = only(tmp_path / "mien.yaml")
    assert (found.code, found.hint) == ("no-such-game", f"Did you mean '{tmp_path / 'mine.yaml'}'?")
    assert "is empty" in only(tmp_path / "mine.yaml").message


@pytest.mark.parametrize(
    "names",
    [
        [
            "key on a train",
            "key on a hex",
            "key on the market",
            "phase on unknown",
            "110%",
            "small bank",
            "no such tile",
        ],
        ["syntax", "home off the map", "tile color", "no starting cash", "one coordinate twice", "par off the market"],
    ],
)
def test_independent_mistakes_are_found_in_one_run(tmp_path, names):
    folder = copy_of("1889", tmp_path)
    for topic, old, new, *_ in map(MISTAKES.get, names):
        edit(folder / f"{topic}.yaml", old, new)
    assert sorted(found.code for found in problems(folder)) == sorted(MISTAKES[name][3] for name in names)
