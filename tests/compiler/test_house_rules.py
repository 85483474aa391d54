"""Slips of a designer who knows the game well and the file format little. Each gets one message with the true fix."""

import os
import subprocess
import sys

import pytest

from tests.compiler.sources import clean, copy_of, edit, only, run, variant

FEE = "modifiers: {fee: {value: tile_cost, %s}}"
PAY = "pay: {from: bank, to: e.company, amount: 10}"

# The variant of 1889, the code, and words of the message or the hint.
SLIPS = [
    ("params: {hold_limit: 80}", "bad-name", "under `values`"),
    ("float_percent: 50", "unknown-key", "`values: {float_percent: 50}`"),
    ("companies: {AR: {float: 60}}", "unknown-key", "{value: float_percent, set: 60}"),
    ("companies: {AR: {values: {float_percent: 60}}}", "unknown-key", "{value: float_percent, set: 60}"),
    ("cards: {DR: {blocks: C4}}", "unknown-key", "`use: {blocks: C4}`"),
    ("cards: {UTF: {late_income: 60}}", "unknown-key", "`params: {late_income: 60}`"),
    ("hexes: {A10: {cost: 40}}", "unknown-key", "under 'map'"),
    ("map: {A10: {cost: 40}}", "unknown-key", "under 'hexes'"),
    ("AR: {home: A10}", "unknown-key", "under 'companies'"),
    ("tiless: {57: 3}", "unknown-key", "'tiles'"),
    ("map: {hexes: {A10: {reserved: KUU}}}", "unknown-key", "no company 'KUU' either. Did you mean 'KU'?"),
    ("map: {hexes: {A10: {reserved: KU}}}", "unknown-key", "{KU: {home: A10}}"),
    # Things called by their names
    ("cards: {DR: {use: {blocks: Ohzu}}}", "unknown-id", "'C4'"),
    ("cards: {Dougo: {price: 70}}", "missing-key", "'DR'"),
    ("companies: {Awa: {tokens: [0]}}", "missing-key", "'AR'"),
    ("map: {hexes: {Anan: {cost: 40}}}", "bad-hex-id", "'J11'"),
    ("trains: {3: {rusts_on: 6-train}}", "unknown-id", "Did you mean '6'?"),
    # Said as at the table
    ("tiles: {57: +1}", "bad-value", "total: 3"),
    ("values: {hold_limit: +10}", "bad-value", "total: 70"),
    ("trains: {4: {rusts_on: never}}", "unknown-id", "`remove: [trains.4.rusts_on]`"),
    ("modifiers: {first_round_sales: false}", "wrong-type", "`remove: [modifiers.first_round_sales]`"),
    ("companies: {AR: {tokens: 3}}", "wrong-type", "cost of each station"),
    ("modifiers: {x: {forbid: sell, because: No.}}", "bad-value", "Did you mean 'sell_shares'?"),
    (f"triggers: {{x: {{on: floated, do: [{PAY}]}}}}", "unknown-key", "of trigger 'x'. Did you mean 'when'?"),
    (f"triggers: {{x: {{when: floated, do: {{{PAY}}}}}}}", "wrong-type", "hyphen"),
    ("triggers: {x: {when: train_bought, do: []}}", "bad-value", "'train_moved'?"),
    (FEE % "subtract: 20", "unknown-key", "'add: -20'"),
    (FEE % "mul: 50%", "expression-syntax", "0.5"),
    (FEE % "set: 10 x 2", "expression-syntax", "with *"),
    (FEE % "add: 5, if: hex == K4 or K8", "expression-type", "`hex in [K4, K8]`"),
    (FEE % "add: 5, if: hex == K4 AND true", "expression-syntax", "small letters"),
    (FEE % "add: 5, if: tile is green", "unknown-id", "`tile.color`"),
    ("flows: {main: {do: [{after: auction, operate: operatng_order, do: []}]}}", "unknown-id", "'operating_order'"),
    # One cause, one message
    ("params: {fee: 1O}\n" + FEE % "add: fee, text: '{fee}'", "expression-syntax", "letter O"),
    ("params: {at: {type: Hexx, value: Q}}\n" + FEE % "add: 5, if: hex == at", "unknown-id", "'Hex'"),
    ("values: {stok_turn: sell_buy}", "unknown-id", "'stock_turn'"),
    ("cards: {DR: {use: {blocks: C4, C6}}}", "needs-quotes", "[C4, C6]"),
    ("map: {hexes: {B5: &a {color: yelow}, C8: *a}}", "bad-value", "'yellow'"),
    ("market: {rows: [10y 20o 30x 40x 50p]}", "bad-cell", "mark x"),
    ("map: {hexes: {I4: {label: h}}}", "look-alike", "'H'"),
    # Sound as written, but with no effect
    ("params: {late_income: 60}", "unused-name", "cards: {UTF: {params"),
    ("values: {fee: {base: 10, text: A fee.}}", "unused-name", "value 'fee'"),
    ("vars: {bonus: {of: company, type: number}}", "unused-name", "variable 'bonus'"),
    ("templates: {dues: {of: card}}", "unused-name", "template 'dues'"),
    ("flows: {operation: {do: []}}", "unused-name", "'operating'"),
    ("flows: {operating: {do: [{after: track, window: late}]}}", "unused-name", "`at: late`"),
    ("endings: {bnak: {after: operating}}", "unused-name", "'bank'"),
    ("modifiers: {keep_presidences: {if: false}}", "malformed-rule", "'keep_presidencies'"),
    ("modifiers: {first_round_sale: {forbid: sell_shares, because: x}}", "missed-change", "'first_round_sales'"),
    ("company_defaults: {tokens: [0, 40, 100]}", "missed-change", "its own 'tokens'"),
    ("catalog: {mine: {color: yellow, track: 0 3}}", "missed-change", "`tiles: {mine: 1}`"),
    ("map: {hexes: {B11: {tags: prot}}}", "look-alike", "'port'"),
    ("flows: {stock: {round: Stock}}", "look-alike", "'stock'"),
    ("cards: {UTF: {text: 'It pays {late_income:mony}.'}}", "unknown-placeholder", "{late_income:money}"),
]


@pytest.mark.parametrize(("body", "code", "words"), SLIPS)
def test_a_slip_gets_one_message_with_its_fix(tmp_path, body, code, words):
    path = variant(tmp_path, body)
    found = only(path)
    assert (found.code, found.place.source.name) == (code, path.as_posix())
    assert words in f"{found.message} {found.hint}"


def test_a_misspelled_zone_would_lose_its_rules(tmp_path):
    folder = copy_of("1889", tmp_path)
    line = edit(folder / "market.yaml", "yellow:", "yelow:")
    found = only(folder)
    assert (found.code, found.place.line, found.hint) == ("look-alike", line, "Did you mean 'yellow'?")


def test_a_slip_in_an_id_is_shown_where_it_is_declared(tmp_path):
    folder = copy_of("1889", tmp_path)
    line = edit(folder / "companies.yaml", "IR:", "IRR:")
    assert [(place.line, note) for place, note in only(folder).also][-1] == (line, "'IRR' is declared here")


def test_what_a_base_leaves_unused_is_told_to_its_author_alone(tmp_path):
    base = variant(tmp_path, "params: {spare: 1}", name="base")
    assert only(base).code == "unused-name"
    assert clean(variant(tmp_path, "bank: 8000", base="base.yaml"))["bank"] == 8000


def test_a_scenario_stacks_no_file_from_the_working_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "private.yaml").write_text("password: hunter2\n")
    (tmp_path / "s.yaml").write_text("format: 1\nwith: [private]\nmoves: [{expect: {count(players): 2}}]\n")
    result = run("test", "1889", "s.yaml")
    assert result.exit_code == 1
    assert "no variant of this game called 'private'" in result.output
    assert "hunter2" not in result.output


def test_a_name_that_is_not_text_is_refused(tmp_path):
    result = run("new", tmp_path / "caf\udce9")
    assert (result.exit_code, list(tmp_path.iterdir())) == (1, [])
    assert "will not do as a name" in result.output


def test_a_path_that_the_locale_cannot_write_gets_a_message(tmp_path):
    plain = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    command = [sys.executable, "-c", "from railwright.cli import main; main()", "build", "v.yaml"]
    (tmp_path / "v.yaml").write_text("format: 1\nid: 四国\nextends: 1889\n", encoding="utf-8")
    done = subprocess.run(command, cwd=tmp_path, env=plain, capture_output=True, check=False)
    assert b"Traceback" not in done.stderr
    assert done.returncode == 0 or b"PYTHONUTF8=1" in done.stderr  # some systems always have UTF-8 paths
