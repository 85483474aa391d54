"""`railwright test` must fail when it should, and say where."""

import json
import re

import pytest

from railwright import TitleError
from railwright.play.scenarios import Table, read_scenarios
from tests.compiler.sources import run, underlined, variant
from tests.support import ROOT

STOCK = "position: {start: stock, players: {A: {cash: 300}}}\n"
FAILING = [
    (STOCK + "moves: [{expect: {A.cash: «301»}}]", "A.cash is 300, not 301"),
    (STOCK + "moves: [{expect: {B&O: {cash: «1»}}}]", "B&O.cash is 0, not 1"),
    (STOCK + "moves: [{expect: {A: {«csah»: 1}}}]", "csah"),
    (STOCK + "moves: [{expect: {B&O.«csah»: 1}}]", "csah"),
    (STOCK + "moves: [{expect: {«Z».cash: 1}}]", "Z"),
    (STOCK + "moves: [{expect: {«Z»: {cash: 1}}}]", "Z"),
    (STOCK + "moves: [{expect: {«A»: {}}}]", "nothing"),
    (STOCK + "moves: [{expect: {A.cards: «[SV]»}}]", "is [], not [SV]"),
    (STOCK + "moves: [{expect: {A.bankrupt: «0»}}]", "true or false"),
    (STOCK + "moves: [{expect: {«1 / PRR.cash»: 0}}]", "divides by zero"),
    (STOCK + "moves: [«{do: pass, refused: turn}»]", "is legal"),
    (STOCK + "moves: [{by: B, do: pass, refused: «no cash»}]", "turn of A"),
    (STOCK + "moves: [«{by: B, do: pass}»]", "turn of A"),
    (STOCK + "moves: [{do: «pas»}]", "pas"),
    (STOCK + "moves: [{«expcet»: {A.cash: 1}}]", "expcet"),
    (STOCK + "moves: [{do: pass, «expcet»: {A.cash: 1}}]", "expcet"),
    (STOCK + "moves: [{do: par, «compnay»: PRR, price: 1, refused: par}]", "compnay"),
    (STOCK + "moves: [{skip_to: «lay_tiel»}]", "lay_tiel"),
    (STOCK + "moves: [{skip_to: «A.cash == 0»}]", "never came about"),
    ("position: {players: {A: {cards: [«VS»]}}}\nmoves: [{do: pass}]", "VS"),
    ("position: {companies: {«PPR»: {cash: 1}}}\nmoves: [{do: pass}]", "PPR"),
    ("position: {start: «stokc»}\nmoves: [{do: pass}]", "stokc"),
    ("players: «9»\nmoves: [{do: pass}]", "2 to 6"),
    ("rules: {trains: {2: {«prise»: 1}}}\nmoves: [{do: pass}]", "prise"),
    ("with: [«third-7-train»]\nmoves: [{do: pass}]", "third-7-train"),
    ("cases: {«a»: {seed: 1}}", "tests nothing"),
    ("cases: «{}»", "at least 1"),
]


@pytest.fixture(scope="module")
def table():
    return Table("1830")


def write(folder, body, name="s"):
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"{name}.yaml"
    path.write_text(f"format: 1\n{body}\n", encoding="utf-8")
    return path


def play(table, path):
    return [moment for scenario in read_scenarios(path) for moment in table.play(scenario)]


@pytest.mark.parametrize(("body", "words"), FAILING, ids=range(len(FAILING)))
def test_a_failure_points_at_its_cause(table, tmp_path, body, words):
    with pytest.raises(TitleError) as failure:
        play(table, write(tmp_path, body.replace("«", "").replace("»", "")))
    (found,) = failure.value.diagnostics
    assert words in found.message
    assert found.place and underlined(found.place) == body.partition("«")[2].partition("»")[0], str(found)


@pytest.mark.parametrize(
    ("body", "hint"),
    [
        ("position: {start: sr1}\nmoves: [{do: pass}]", "Choose from auction, "),
        ("moves: [{skip_to: runs}]", "Did you mean 'run'?"),
        (
            "position: {start: turns, players: {A: {shares: {B&O: 60}}}, companies: {B&O: {par: 100, cash: 200}}}\n"
            "moves: [{do: lay_tile, hex: J14, tile: 57, rotation: 2}]",
            "It can be laid there with rotation 0.",
        ),
    ],
)
def test_a_failure_says_what_would_do(table, tmp_path, body, hint):
    with pytest.raises(TitleError) as failure:
        play(table, write(tmp_path, body))
    assert hint in failure.value.diagnostics[0].hint


def test_cases_share_the_file_s_keys_and_merge_its_position(table, tmp_path):
    body = STOCK + "watch: {cash: A.cash, trains: count(PRR.trains)}\nmoves: [{text: Look.}]\ncases:\n"
    body += "  a: {position: {companies: {PRR: {trains: [2]}}}}\n  b: {position: {players: {A: {cash: 5}}}}"
    watched = [moment.watched for moment in play(table, write(tmp_path, body))]
    assert watched == [{"cash": 300, "trains": 1}, {"cash": 5, "trains": 0}]


def test_rules_and_variants_hold_for_their_own_case_alone(table, tmp_path):
    body = "moves: [{text: Look.}]\ncases:\n  a: {rules: {bank: 9000}}\n  b: {rules: {bank: 8000}}\n"
    body += "  c: {with: [third-6-train]}\n  d: {seed: 1}"
    views = [moment.game.view() for moment in play(table, write(tmp_path, body))]
    assert [(view["bank"]["cash"], view["depot"]["left"]["6"]) for view in views] == [
        (6600, 2),
        (5600, 2),
        (9600, 3),
        (9600, 2),
    ]


def test_the_command(tmp_path):
    folder = variant(tmp_path / "mine", "bank: 5000", name="game").parent
    assert "has no scenarios" in run("test", folder).output
    write(folder / "scenarios", "cases: {right: {moves: [{expect: {bank.cash: 4160}}]}, wrong: {moves: [{do: run}]}}")
    everything = run("test", folder)
    assert (
        everything.exit_code == 1 and "FAIL s/wrong" in everything.output and "1 passed, 1 failed" in everything.output
    )
    assert run("test", folder, "s/right").exit_code == 0
    report = json.loads(run("test", folder, "--format", "json").stdout)
    assert (report["passed"], report["failed"], report["diagnostics"][0]["line"]) == (1, 1, 2)
    unknown = run("test", folder, "s/rihgt")
    assert unknown.exit_code == 1 and "s/right" in unknown.output


def test_the_manual_s_examples_pass(tmp_path):
    examples = re.findall(
        r"```yaml\nformat: 1\n(.*?)```", (ROOT / "docs/scenarios.md").read_text(encoding="utf-8"), re.S
    )
    files = [write(tmp_path, body, f"example-{number}") for number, body in enumerate(examples)]
    assert "3 passed, 0 failed" in run("test", "1889", *files).output
