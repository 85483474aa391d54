import functools
import json
from pathlib import Path

import pytest

from railwright import TitleError
from railwright.authoring.explain import explain
from railwright.stages.pipeline import compile_sources
from tests.compiler.sources import run, variant

compiled = functools.cache(compile_sources)


def line_of(place):
    return Path(place["file"]).read_text(encoding="utf-8").splitlines()[place["line"] - 1]


def test_each_layer_that_sets_a_value_is_shown_at_its_line(tmp_path):
    path = variant(tmp_path, "trains:\n  2: {count: 5}\nvalues:\n  hold_limit: 80", base="18svea")
    found = json.loads(run("explain", path, "hold_limit", "--format", "json").stdout)
    assert (found["path"], found["value"], found["in_words"]) == ("values.hold_limit", "80", "80%")
    assert [each["layer"] for each in found["layers"]] == ["standard/core", "18svea", "v"]
    assert [line_of(each).split()[-1] for each in found["layers"]] == ["60", "100", "80"]
    game = compile_sources(path)
    assert [each["layer"] for each in explain(game, "trains.2")["layers"]] == ["18svea", "v"]
    assert [each["layer"] for each in explain(game, "trains.2.price")["layers"]] == ["18svea"]


def test_a_layer_that_only_removes_a_part_is_shown_too(tmp_path):
    game = compile_sources(variant(tmp_path, "remove: [flows.main.or7]", base="18svea"))
    last = explain(game, "flows.main")["layers"][-1]
    assert (last["layer"], last["says"]) == ("v", "remove: [flows.main.or7]")
    assert [each["layer"] for each in explain(game, "flows.stock")["layers"]] == ["18svea"]


def test_a_plain_parameter_is_shown_as_it_is_written():
    assert run("explain", "18svea", "tax_free_shares").stdout.startswith("params.tax_free_shares: 2\n")


@pytest.mark.parametrize(
    ("game", "path", "rules"),
    [
        ("18svea", "tax", ["cards.tax_haven.modifiers.relief"]),
        ("18svea", "cards.tax_haven.income", ["modifiers.flipped_cards"]),
        ("18svea", "map.borders.B9-B11.cost", ["cards.political_influence.modifiers.water"]),
        ("18svea", "payout_options", ["cards.financial_planning.actions.split"]),
        ("18svea", "float_capital", ["use.incremental_capital.modifiers.capital"]),
        ("1830", "hold_limit", ["modifiers.uncapped_zones"]),
        ("1830", "bank", []),
    ],
)
def test_the_modifiers_that_touch_it_are_shown_at_their_lines(game, path, rules):
    found = explain(compiled(game), path)["modifiers"]
    assert [each["rule"] for each in found] == rules
    assert all(line_of(each).strip().startswith(each["rule"].rpartition(".")[2] + ":") for each in found)


@pytest.mark.parametrize(
    ("path", "value", "layers"),
    [
        ("trains.6+S.stops", 6, 1),
        ("trains.2.stops", 2, 0),
        ("companies.orebro.tokens", [0, 10], 1),
        ("companies.orebro.tokens.2", 10, 1),
        ("flows.main.or7", {"id": "or7", "call": "operating"}, 1),
        ("flows.main.do.or7.call", "operating", 1),
        ("flows.operating.track.step", "lay_tile", 1),
        ("funding.lay_tile.2.rate", 2, 1),
        ("B7.name", "Örebro", 1),
    ],
)
def test_ways_to_name_a_thing(path, value, layers):
    found = explain(compiled("18svea"), path)
    assert (found["value"], len(found["layers"])) == (value, layers)


def test_a_parameter_shows_the_lines_that_use_it():
    lines = [line_of(each) for each in explain(compiled("18svea"), "station_value")["used_by"]]
    assert len(lines) >= 2 and all("station_value" in line for line in lines)


@pytest.mark.parametrize(
    ("path", "said"),
    [
        ("trains.2.prise", "Did you mean 'price'?"),
        ("hold_limt", "Did you mean 'hold_limit'?"),
        ("trains.2.price.x", "has no parts"),
        ("flows.main.or7", "short removes it"),
        ("", "There is no"),
        ("map.", "There is no"),
    ],
)
def test_a_path_that_leads_nowhere(path, said):
    with pytest.raises(TitleError, match=said.replace("?", r"\?")):
        explain(compiled("18svea/short"), path)


def _paths(node, path=()):
    for key, child in node.entries.items() if len(path) < 4 and path != ("catalog",) else ():
        yield (*path, key)
        yield from _paths(child, (*path, key))


def test_whatever_is_written_can_be_explained():
    game = compiled("18svea/express")
    paths = [".".join(path) for path in _paths(game.root)]
    assert len(paths) > 500
    for path in [*(path for path in paths if path.count(".") < 1), *paths[::7]]:
        found = explain(game, path)
        assert found["layers"] and json.dumps(found), path
