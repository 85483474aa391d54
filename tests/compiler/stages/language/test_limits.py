"""Rules that would never finish are refused by counting work. A test here that hangs has found a hole."""

import pytest

from railwright import compile_title
from railwright_runtime import Game, RuleError
from tests.compiler.sources import problems, variant
from tests.compiler.stages.language.asking import read


def chain(pattern, length, last):
    return (
        "".join(f"\n  {pattern.replace('#', str(n)).replace('@', str(n + 1))}" for n in range(length)) + f"\n  {last}"
    )


def fan(of, last):
    """Nine levels of eight templates, each using all eight of the next level."""
    lines = []
    for level in range(9):
        used = f"use: [{', '.join(f't{level + 1}_{n}' for n in range(8))}]" if level < 8 else last
        lines += [f"  t{level}_{n}: {{{of.format(used)}}}" for n in range(8)]
    return "templates:\n" + "\n".join(lines)


TOO_BIG = {
    "values": "values:" + chain("v#: {type: number, base: v@}", 400, "v400: {type: number, base: 1}"),
    "flows": "flows:" + chain("f#: {do: [{call: f@}]}", 400, "f400: {do: [{close: SMR}]}"),
    "parameters that double": "params:\n  p0: bank.cash" + chain("p@: p# + p#", 60, "last: 1"),
    "nested templates": "use: {t0: {}}\ntemplates:" + chain("t#: {use: t@}", 50, "t50: {text: End.}"),
    "templates that fan out": "use: {t0_0: {}}\n" + fan("{}", "modifiers: {m: {value: score, add: 1}}"),
    "templates of long texts": "use: {t0_0: {}}\n" + fan("{}", f"text: '{'{bid_increment} ' * 200}'"),
    "templates of empty rules": "use: {t0_0: {}}\n"
    + fan("{}", f"triggers: {{t: {{when: floated, do: [{'{step: run}, ' * 150}]}}}}"),
    "action templates that fan out": "actions: {a: {use: t0_0}}\n" + fan("action: {{{}}}", "if: true"),
}


@pytest.mark.parametrize("name", TOO_BIG)
def test_rules_past_a_limit_do_not_compile(tmp_path, name):
    assert {each.code for each in problems(str(variant(tmp_path, TOO_BIG[name])))} - {"too-many"} == {"too-complex"}


@pytest.mark.parametrize(
    "text",
    [
        "(" * 900 + "1" + ")" * 900,
        "-" * 1900 + "1",
        "1+" * 999 + "1",
        "not " * 490 + "true",
        "1" * 3000,
        "9" * 17,
        "0<(1 if " * 25 + "true" + " else 0)<2" * 25,
    ],
)
def test_a_huge_expression_is_one_mistake(text):
    typed, found = read(text)
    assert typed is None and [each.code for each in found] in (["too-complex"], ["expression-syntax"])


ENDLESS = {
    "loop": "[{repeat: forever, do: [{let: {x: 1}}]}]",
    "echo": "[{pay: {from: bank, to: actor, amount: 1, reason: echo}}]",
    "cube": "[{let: {x: 'sum(sum(sum(1 for a in range(2000)) for b in range(2000)) for c in range(2000))'}}]",
    "values": "[{let: {x: v0}}]",
    "square": "[{repeat: 99, do: [{set: {game.n: (game.n + 2) * (game.n + 2)}}]}]",
    "double": "[{repeat: 99, do: [{set: {game.pile: 'game.pile + game.pile + [1]'}}]}]",
    "heap": "[{let: {x: heap}}]",
    "range": "[{let: {x: range(999999999999)}}]",
    "dice": "[{repeat: forever, do: [{draw: {name: x, from: players}}]}]",
    "turns": "[{repeat: forever, do: [{operate: companies, do: [{step: run}]}]}]",
    "zero": "[{let: {x: 1 / (actor.cash - 420)}}]",
}


@pytest.fixture(scope="module")
def endless(tmp_path_factory):
    body = "vars: {n: {type: number}, pile: {type: 'list[number]'}}\n"
    body += "triggers: {echo: {when: paid, if: e.reason == 'echo', do: " + ENDLESS["echo"].replace("actor", "e.payee")
    body += "}}\nvalues:" + chain(
        "v#: {type: number, base: " + " + ".join(["v@"] * 9) + "}", 10, "v10: {type: number, base: 1}"
    )
    body += "\n  heap: {type: 'list[number]', base: range(2000)}\nmodifiers: {more: {value: heap, add: range(2000)}}"
    body += "\nactions:" + "".join(f"\n  {name}: {{out_of_turn: true, do: {items}}}" for name, items in ENDLESS.items())
    return compile_title(str(variant(tmp_path_factory.mktemp("endless"), body)))


@pytest.mark.parametrize("name", ENDLESS)
def test_a_move_that_never_ends_is_refused_and_changes_nothing(endless, name):
    game = Game(endless, 2)
    before = game.view()
    with pytest.raises(RuleError) as refusal:
        game.apply({"do": "use", "action": name})
    assert game.view() == before
    assert refusal.value.rule in (f"actions.{name}", "triggers.echo"), str(refusal.value)


def test_a_main_flow_that_asks_nobody_cannot_start(tmp_path):
    path = variant(tmp_path, "flows: {main: {do: [{repeat: forever, do: [{call: pay_income}]}]}}")
    with pytest.raises(RuleError, match=r"flows\.main"):
        Game(compile_title(str(path)), 2)
