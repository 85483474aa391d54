"""A title's names in Ruby, and the command's choice of its name on the site."""

import json

import pytest
from click.testing import CliRunner

from railwright.cli import main
from railwright.outputs.export.site.ruby import Symbol, Table, constants, inline, source
from tests.compiler.outputs.export.site.installed import Installed, ruby, run_in
from tests.compiler.outputs.export.site.tables import meaning
from tests.compiler.outputs.export.titles import AWKWARD, awkward_title

_ODD_TEXTS = [*AWKWARD, "two\nlines\r\n__END__\n=begin", "\0\t\u2028\x7f#$x #@y", "駅 🚂", "", "]", "a b"]


def run_export(*arguments):
    return CliRunner().invoke(main, ["export", *map(str, arguments)])


def test_text_stays_text(tmp_path):
    title = Installed(awkward_title(tmp_path), name=AWKWARD[2] + "\n#{1}")
    found = title.constants
    assert found["GAME_TITLE"] == AWKWARD[2] + "\n#{1}"
    assert [found["LOCATION_NAMES"][hex_id] for hex_id in ("A10", "C10", "E2", "F1", "F3")] == AWKWARD
    assert [each["name"] for each in found["CORPORATIONS"][:3]] == [AWKWARD[1], AWKWARD[0], AWKWARD[2]]
    assert found["COMPANIES"][-1]["desc"] == "Line one.\n__END__\n=begin\n#$x #@y"
    assert (found["GAME_DESIGNER"], found["CURRENCY_FORMAT_STR"]) == (AWKWARD[2], "%%d#%s'")
    assert meaning(found["HEXES"]["F1"]["code"])[0][0]["groups"] == "@Jönköping  a b c"


def test_every_form_of_literal_keeps_its_text(tmp_path):
    """Long texts are split over lines, and those inside methods in another way than those of constants."""
    texts = [*_ODD_TEXTS, *(text * 40 for text in _ODD_TEXTS)]
    values = {"LIST": texts, "KEYS": Table.fromkeys(texts, 1), "SYMBOLS": [Symbol(text) for text in _ODD_TEXTS]}
    body = [*constants(values), f"INLINE = {inline(texts)}", "puts JSON.generate([LIST, KEYS.keys, SYMBOLS, INLINE])"]
    path = tmp_path / "texts.rb"
    path.write_text(source([], ["module Texts"], body), encoding="utf-8")
    assert json.loads(ruby("-rjson", path)) == [texts, list(dict.fromkeys(texts)), _ODD_TEXTS, texts]


def test_a_renamed_title_stands_beside_the_one_with_the_sites_name(tmp_path, tmp_path_factory):
    plain = run_export("1830", "--to", "18xx.games", "-o", tmp_path)
    assert "With --name, both can stay" in plain.output
    assert (
        "With another --name"
        in run_export("1830", "--to", "18xx.games", "-o", tmp_path_factory.mktemp("near"), "--name", "1830+").output
    )
    named = run_export("1830", "--to", "18xx.games", "-o", tmp_path, "--name", "1830 Åre rules", "--format", "json")
    printed = json.loads(named.output)
    assert printed.keys() == {"files", "diagnostics"}
    for name in ("g_1830_are_rules/game.rb", "logos/1830_are_rules/PRR.svg", "1830.18xx.games.not-exported.txt"):
        assert str(tmp_path / name) in printed["files"]
    script = """
    TITLES.map do |title|
      [title.name, title::GAME_TITLE, title.new(3, optional_rules: [:optional_6_train]).num_trains(name: '6', num: 2)]
    end
    """
    assert run_in(tmp_path, script) == [
        ["Engine::Game::G1830::Game", "1830", 3],
        ["Engine::Game::G1830AreRules::Game", "1830 Åre rules", 3],
    ]


@pytest.mark.parametrize(
    ("target", "name", "error"),
    [
        ("csv", "Mine", "only for --to 18xx.games"),
        ("18xx.games", "駅", "a letter"),
        ("18xx.games", "x" * 81, "at most"),
    ],
)
def test_a_name_that_cannot_be_used_is_refused(target, name, error, tmp_path):
    result = run_export("1830", "--to", target, "-o", tmp_path, "--name", name)
    assert result.exit_code == 2
    assert error in result.output
    assert not any(tmp_path.iterdir())
