"""The fields that a position from 18xx.games may have besides ours."""

import json

import pytest

from railwright import TitleError
from railwright.play.positions import PositionFile
from railwright.play.positions.fields import Fault, PositionReader
from railwright.stages.pipeline import compile_sources

BOARD = {"title": "1889", "phase": "2", "corporation": "SR", "trains": [], "tiles": {}, "tokens": {}}
OVERLAY = {
    "vars": {
        "place": {"of": "card", "type": "Hex"},
        "marked": {"of": "company", "type": "list[Card]"},
        "hotel": {"of": "hex", "type": "Company"},
        "at_war": {"of": "company", "type": "bool"},
        "mines": {"of": "company", "type": "list[Hex]"},
    },
    "site": {
        "position_vars": {
            "markers": "place",
            "own_markers": "marked",
            "hotels": "hotel",
            "civil_war": "at_war",
            "bonuses.coal": "mines",
        }
    },
}


@pytest.fixture(scope="module")
def reader():
    return PositionReader(compile_sources("1889", overlay=OVERLAY).require())


def test_markers_and_the_like_become_variables(reader):
    fields = {"markers": {"I2": ["TR"]}, "own_markers": ["TR", "MF"], "hotels": {"J1": "IR"}, "civil_war": True}
    fields["bonuses"] = [{"type": "coal", "hexes": ["I2"]}, {"type": "port", "hexes": ["J1"]}]
    assert reader.read(BOARD | fields).game.view()["vars"] == {
        "TER.place": "I2",
        "SR.marked": ["TER", "MF"],
        "J1.hotel": "IR",
        "SR.at_war": True,
        "SR.mines": ["I2"],
    }
    with pytest.raises(Fault, match="not written as"):
        reader.read(BOARD | {"markers": ["I2"]})


def test_privates_and_neutral_tokens(reader):
    view = reader.read(BOARD | {"privates": ["TR"], "tokens": {"I2": {"0": ["neutral"]}}}).game.view()
    assert (view["companies"]["SR"]["cards"], view["tokens"]) == (["TER"], {"I2-0": ["(neutral)"]})


def test_optional_rules_choose_the_variants(tmp_path):
    path = tmp_path / "positions.jsonl"
    path.write_text("\n".join(json.dumps(BOARD | {"optional_rules": [name]}) for name in ("beginner_game", "begin")))
    positions = PositionFile(path).positions()
    assert next(positions).game.rules.bundle["id"] == "1889/beginner"
    with pytest.raises(TitleError, match="no optional rule 'begin'"):
        next(positions)
