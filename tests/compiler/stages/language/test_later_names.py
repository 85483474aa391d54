"""Names that come after format 1: a title that uses one needs its primitive, and any other title is untouched."""

import json
import multiprocessing
import os
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor

import pytest

from tests.compiler.sources import by_id, clean, variant
from tests.compiler.stages.language import later_release
from tests.compiler.stages.language.later_release import ask, compile_file, explain
from tests.support import ROOT, bundle

CASH = 420  # what each of two players starts with


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    folder = tmp_path_factory.mktemp("later")
    later_release.make_copy(ROOT, folder)
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(later_release.import_paths(folder))}
    subprocess.run([sys.executable, "-m", "railwright.outputs.manual"], env=environment, cwd=folder, check=True)
    return folder


@pytest.fixture(scope="module")
def later(checkout):
    """Calls a function of `later_release` in the later release."""
    spawn = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(1, spawn, later_release.enter, [str(checkout)]) as process:
        yield lambda function, *args: process.submit(function, *args).result()


def at_start(*items):
    return f"triggers: {{start: {{when: game_started, do: [{', '.join(items)}]}}}}\n"


def earn(amount):
    return f'{{pay: {{from: bank, to: "players[0]", amount: "{amount}"}}}}'


def in_turn(item):
    return f"flows: {{operating: {{do: [{{id: extra, after: dividend, {item}}}]}}}}\n"


TIP = '{tip: {player: "players[0]"}}'

USES = [
    (at_start(earn("luck")), "functions"),
    (at_start(earn("TR.thirst")), "fields"),
    (at_start(earn("tally(players)")), "builtins"),
    (at_start(TIP), "effects"),
    (at_start('{tip: {player: "players[0]", times: 2}}'), "effect_fields effects"),
    (at_start("{close: 57}"), "closing"),
    (in_turn("step: rest"), "steps"),
    (in_turn("step: lay_tile, politely: true"), "step_fields"),
    (in_turn("step: par, where: toll < 5"), "where_facts"),
    (in_turn("choose: {name: other, from: players}"), "items"),
    ("endings: {tips: {when: tipped}}", "events"),
    ("endings: {early: {when: round_ended, if: e.company == TR}}", "facts"),
    ("modifiers: {m: {forbid: whistle, because: Never.}}", "verbs"),
    ("modifiers: {m: {forbid: par, if: toll > 5, because: Too dear.}}", "verb_facts"),
    ("vars: {kept: {type: Hat, label: Kept}}", "types"),
    ("values: {tip_size: 3}", "values"),
    ("modifiers: {m: {value: tip_unit, add: 1}}", "inner_values"),
    (in_turn("step: lay_tile, with: {tip_unit: 1}"), "inner_values"),
    (at_start(earn("tip_size")), "inner_values values"),
    ("use: {generous: {}}", "fields flows functions inner_values templates"),
]

# Titles of today, in which each of the later names is the title's own.
OWN_NAMES = {
    "variables": "vars: {asleep: {of: company, type: bool, init: true}, thirst: {of: player, type: number, init: 2},"
    " mood: {type: number, init: 1}}\n" + at_start(earn("players[0].thirst + game.mood if TR.asleep else 0")),
    "values": "values: {luck: {type: number, base: 1}, tip_size: {text: Mine., base: 0},"
    " tally: {args: {n: number}, base: n}}\nmodifiers: {m: {value: tip_size, add: 1}}\n"
    + at_start(earn("luck + tip_size + tally(1)")),
    "parameters": "params: {luck: 1, tip_size: 1, tally: 1, toll: 0}\n"
    "modifiers: {m: {forbid: par, if: toll > 5, because: '{toll} is too dear.'}}\n"
    + at_start(earn("luck + tip_size + tally + toll")),
    "local names": at_start(
        "{let: {luck: 1}}",
        f"{{each: tip_size, in: [1], do: [{earn('luck + tip_size + sum(tally for tally in [1])')}]}}",
    ),
    "ids": "cards: {luck: {name: Luck, price: 2, income: 0, tags: tip_unit}}\n"
    + at_start("{close: [luck]}", earn("luck.price + (1 if tip_unit in luck.tags else 0)")),
    "windows": in_turn("window: rest") + "actions: {nap: {at: rest, do: [{close: SMR}]}}\n" + at_start(earn("3")),
    "a value where a step is expected": "values: {rest: {type: Step, base: run}, waits: step == rest}\n"
    + at_start(earn("3")),
    "flows and templates": f"flows: {{tipping: {{do: [{earn('3')}]}}}}\nuse: {{generous: {{}}}}\n"
    "templates: {generous: {triggers: {mine: {when: game_started, do: [{call: tipping}]}}}}\n",
    "the reach of a company's rule": "companies: {TR: {triggers: {t: {when: round_ended, do: [{close: SMR}]}}}}\n"
    + at_start(earn("3")),
}


def test_a_bundled_title_keeps_its_bytes(later):
    assert json.dumps(later(compile_file, "1889")[0]) == json.dumps(bundle("1889"))


@pytest.mark.parametrize(("body", "needs"), USES, ids=[needs for _, needs in USES])
def test_a_title_needs_exactly_what_it_uses(later, tmp_path, body, needs):
    compiled, problems = later(compile_file, variant(tmp_path, body))
    assert problems == []
    assert (compiled["format"], compiled["needs"]) == (2, needs.split())


@pytest.mark.parametrize("kind", OWN_NAMES)
def test_a_titles_own_names_win(later, tmp_path, kind):
    path = variant(tmp_path, OWN_NAMES[kind])
    compiled, problems = later(compile_file, path)
    assert problems == []
    assert json.dumps(compiled) == json.dumps(clean(path))
    assert later(ask, path, ["A.cash"]) == [CASH + 3]


def test_a_value_that_is_left_out_is_added_for_play(later, tmp_path):
    path = variant(tmp_path, at_start(TIP))
    assert "tip_size" not in by_id(later(compile_file, path)[0]["rules"]["values"])
    assert later(ask, path, ["A.cash", "tip_size"]) == [CASH + 10, 10]


@pytest.mark.parametrize("change", ["4", "{needs: inner_values, text: Less., base: 4}"])
def test_a_title_changes_a_later_value(later, tmp_path, change):
    path = variant(tmp_path, f"values: {{tip_unit: {change}}}\n" + at_start(TIP))
    assert later(ask, path, ["A.cash"]) == [CASH + 8]


def test_a_stored_bundle_keeps_its_own_value(later, tmp_path):
    path = variant(tmp_path, OWN_NAMES["values"])
    stored = clean(path)
    assert later(ask, path, ["A.cash", "tip_size"], stored) == [CASH + 3, 1]
    assert later(explain, stored, "tip_size") == 1


def test_the_runtime_never_asks_a_titles_own_value(later, tmp_path):
    own = "values: {tip_unit: {type: number, base: 100}}\n"
    path = variant(tmp_path, own + at_start(TIP, earn("tip_unit")))
    assert later(ask, path, ["A.cash", "tip_unit", "tip_size"]) == [CASH + 110, 100, 10]


def test_standard_rules_keep_their_meaning_beside_a_titles_own_names(later, tmp_path):
    body = (
        "use: {generous: {}}\nparams: {luck: 100}\nvars: {mood: {type: number, init: 200}}\n"
        f"values: {{tip_unit: {{type: number, base: 400}}}}\n"
        f"flows: {{tipping: {{do: [{earn('luck + game.mood + tip_unit')}]}}}}\n"
    )
    path = variant(tmp_path, body + at_start("{call: tipping}"))
    compiled, problems = later(compile_file, path)
    values = by_id(compiled["rules"]["values"])
    assert problems == []
    assert (values["tip_unit"]["base"]["tree"], values["own.tip_unit"]["base"]["tree"]) == (5, 400)
    assert values["tip_unit"]["text"] == "Half a tip, which is 5."
    assert later(ask, path, ["A.cash", "tip_unit"]) == [CASH + (7 + 5 + 8) + 700, 400]


@pytest.mark.parametrize(("name", "waiting"), [("toll", "par"), ("other", "waterfall_auction")])
def test_a_local_name_wins_over_a_later_fact_in_play(later, tmp_path, name, waiting):
    """The step's own `toll` is 9, which leaves it no legal move."""
    body = at_start(f"{{let: {{{name}: 1}}}}", '{step: par, by: "players[0]", where: toll < 5}')
    assert later(ask, variant(tmp_path, body), ["step"]) == [waiting]


def test_a_variant_changes_its_titles_own_value(later, tmp_path):
    title = variant(tmp_path, OWN_NAMES["values"], name="title")
    path = variant(tmp_path, "values: {tip_size: 10}", base=f"./{title.name}")
    assert json.dumps(later(compile_file, path)[0]) == json.dumps(clean(path))


@pytest.mark.parametrize(
    ("body", "code", "hint"),
    [
        ("values: {tip_size: {text: More., base: 20}}", "unused-name", "add `needs: values`"),
        ("values: {tip_size: {needs: flows, base: 20}}", "bad-value", "Write `needs: values`"),
        ("values: {float_percent: {needs: values, base: 20}}", "bad-value", "Take it out"),
        (in_turn("repeat: 1, do: [{window: rest}, {step: rest}]"), "bad-name", "another name"),
        (at_start("{close: K4}"), "expression-type", "a list of cards"),
    ],
)
def test_a_mistake_with_a_later_name(later, tmp_path, body, code, hint):
    _, problems = later(compile_file, variant(tmp_path, body))
    assert [(found, hint in words) for found, words in problems] == [(code, True)]


def test_regenerating_spreads_a_declaration(checkout):
    assert "| `tip` (needs effects) |" in (checkout / "docs/reference.md").read_text(encoding="utf-8")
    for name in ("schema/bundle-rules.schema.json", "runtime/railwright_runtime/contract/effect_ops.py"):
        assert '"tip"' in (checkout / name).read_text(encoding="utf-8")
