"""Slips of a designer who knows the game well and the file format little. Each gets one message with the true fix."""

import os
import subprocess
import sys

import pytest

from tests.compiler.sources import clean, copy_of, edit, only, run, variant

FEE = "modifiers: {fee: {value: tile_cost, %s}}"
BONUS = "modifiers: {x: {value: route_bonus, add: 10, if: '%s'}}"
TRAINS = "modifiers: {x: {forbid: buy_train, because: No., if: %s}}"
EFFECT = "triggers: {x: {when: floated, do: [{%s}]}}"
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
    (FEE % "add: 5, if: hex != K4 and K8", "expression-type", "`hex not in [K4, K8]`"),
    (BONUS % "K4 and K8 in route.hexes", "expression-type", "`K4 in route.hexes and K8 in route.hexes`"),
    (BONUS % "K4 in route", "expression-type", "`K4 in route.hexes`"),
    (BONUS % "K4 in route.stops", "expression-type", "`any(x.hex == K4 for x in route.stops)`"),
    (BONUS % "route.stops[0] == K4", "expression-type", "`route.stops[0].hex == K4`"),
    (BONUS % "route.train >= 4", "expression-type", "`route.train in [4]`"),
    (FEE % "add: 5, if: hex.terrain == mountain", "expression-type", "`mountain in hex.terrain`"),
    (FEE % "add: 5, if: game.phase >= green", "unknown-id", "`green in game.phase.tiles`"),
    (FEE % "add: 5, if: hex not K4", "expression-syntax", "write !="),
    (FEE % "add: 5, if: hex is a city", "expression-syntax", "with == or !="),
    (FEE % "add: company.cash * 5%", "expression-syntax", "percent sign"),
    (FEE % "add: count(turn.trains_bought)", "unknown-id", "`bank_trains`: Trains bought from the depot"),
    ("values: {must_own_train: no}", "unknown-id", "Write `false`."),
    ("values: {lay_allowance: unlimited}", "unknown-id", "such as 999"),
    ("values: {starting_cash: 500}", "unknown-id", "`starting_cash: 500` at the left margin"),
    ("values: {bank: 500}", "unknown-id", "`bank: 500` at the left margin"),
    ("values: {operating_rounds: 2}", "unknown-id", "`phases: {ID: {operating_rounds: 2}}`"),
    ("cards: {DR: {closes: false}}", "unknown-key", "{value: closes, if: card == self, set: false}"),
    ("cards: {DR: {token_cost: 0}}", "unknown-key", "{value: token_cost, if: company == self.owner, set: 0}"),
    ("cards: {DR: {use: {terrain_waiver: waitr}}}", "unknown-id", "Did you mean 'water'?"),
    ("trains: {Diesel: {price: 900}}", "missing-key", "only 2, 3, 4, 5, 6 and D"),
    (EFFECT % "pay: 50", "wrong-type", "{from: ..., to: ..., amount: ...}"),
    (EFFECT % "move_price: right", "wrong-type", "{company: ..., right: ...}"),
    ("map: {hexes: {F1: {offboard: [20, 30]}}}", "wrong-type", "Write one amount, or amounts by tile color"),
    ("companies: {AR: {shares: 10}}", "wrong-type", "percentage of each certificate"),
    ("market: {rows: [10y 20o 50 p]}", "bad-cell", "no space"),
    # Would be read as something else
    (TRAINS % "source is company", "expression-type", "write `source.is_company`"),
    (TRAINS % "source is not company", "expression-type", "write `not source.is_company`"),
    (TRAINS % "source == bank", "expression-type", "`depot` or `pool`"),
    (TRAINS % "'source not in [pool, bank]'", "expression-type", "`depot` or `pool`"),
    ("modifiers: {x: {forbid: buy_share, if: bank == share.holder, because: x}}", "expression-type", "`ipo` or `pool`"),
    ("triggers: {x: {when: card_moved, if: e.source == bank, do: []}}", "expression-type", "Write `deck`."),
    (EFFECT % "give: {item: 2, from: e.company, to: bank}", "expression-type", "`pool` or `removed`"),
    (EFFECT % "give: {item: 2, from: bank, to: e.company}", "expression-type", "`depot` or `pool`"),
    (EFFECT % "give: {item: DR, to: bank}", "expression-type", "`deck` or `removed`"),
    (FEE % "add: 1.200", "expression-syntax", "Write 1200, or 1.2."),
    (FEE % "add: company.cash * 5% + 1", "expression-syntax", "0.05 for 5%"),
    ("values: {float_percent: 0.6}", "out-of-range", "Write 60."),
    ("modifiers: {x: {value: hold_limit, add: -0.1}}", "out-of-range", "Write -10."),
    ("values: {float_percent: 600}", "out-of-range", "from 0 to 100"),
    ("phases: {5: {tiles: [brown]}}", "lost-colors", "[yellow, green, brown]"),
    ("map: {hexes: {F1: {replace: true, offboard: {2: 30, 5: 60}, track: 0 1}}}", "unused-value", "not by phase"),
    ("map: {hexes: {A10: {city: 2}}}", "unused-value", "`stops: [{city: 0}, {city: 0}]`"),
    ("market:\n  rows:\n    - 50y 60o 70p 80\n    -     40  50", "bad-cell", "Write `.` for each gap"),
    ("flows: {stock: {do: [{pay: {from: bank, to: AR, amount: 5}}]}}", "bad-position", "replaces the base's steps"),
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


@pytest.mark.parametrize(
    ("base", "body", "hint"),
    [
        ("1830", FEE % "add: 5, if: company == B&O", "Write 'B&O'."),
        ("18svea", BONUS % "route.train == 6+S", "Write '6+S'."),
        ("18svea", "cards: {tax_haven: {initiative: 9}}", "`vars: {front: 9}` or `vars: {back: 9}`"),
        ("18svea", "companies: {göteborg: {home: D3}}", "Did you mean 'goteborg'?"),
        ("18svea", "tiles: {S5: {track: 0,1,3}}", "write [0, 1, 3]."),
        ("18svea", "map: {hexes: {B2: {}, B4: {}, B6: {}, C1: {}, C3: {}}}", "`replace: true` under `map`"),
        ("1889", FEE % "add: 5, if: scor in hex.terrain", "Choose from "),
    ],
)
def test_a_hint_uses_the_words_of_its_title(tmp_path, base, body, hint):
    assert hint in only(variant(tmp_path, body, base=base)).hint


@pytest.mark.parametrize(
    "body",
    [
        TRAINS % "source == company",
        TRAINS % "company.president is company.president",
        FEE % "mul: 1.125",
        FEE % "add: company.cash % 10",
        "triggers: {x: {when: paid, if: e.payer == bank and e.payee != bank, do: []}}",
        "modifiers: {x: {value: hold_limit, mul: 0.5}, y: {value: hold_limit, add: -10}}",
        "phases: {5: {tiles: [green, brown]}}",
        "map: {hexes: {F1: {replace: true, offboard: {yellow: 0, D: 60}, track: 0 1}}}",
        "market:\n  rows:\n    - 100y 110o 120p\n    -   90  100\n    - .      90",
        "remove: [flows.stock.do]\nflows: {stock: {do: [{step: trading}]}}",
    ],
)
def test_what_only_resembles_a_slip_is_accepted(tmp_path, body):
    clean(variant(tmp_path, body))


def test_a_new_board_is_told_which_word_the_base_s_rules_need(tmp_path):
    found = only(variant(tmp_path, "remove: [map.borders]", base="18svea"))
    assert found.hint == "Write `terrain: water` where it belongs, or remove the rule."
    assert "also named here" in [note for _, note in found.also]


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
