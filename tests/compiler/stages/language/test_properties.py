import math
import random
import re
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from railwright import compile_title
from railwright.stages.language.queries import answer
from railwright.stages.language.scope import function_signature
from railwright.stages.language.types import item_of
from railwright_runtime import Game, RuleError
from railwright_runtime.vocabulary import FUNCTIONS, LONGEST_LIST
from tests.compiler.sources import variant
from tests.compiler.stages.language.asking import read, table, value


def forms(patterns, *parts):
    return st.builds(str.format, st.sampled_from(patterns), *parts)


# A.cash is 70, and keeps a part from being folded into a constant.
numbers = st.recursive(
    st.sampled_from(["0", "1", "2", "7", "13", "2.5", "0.1", "A.cash"]),
    lambda inner: forms(
        [
            *("{} + {}", "{} - {}", "{} * {}", "{} / {}", "{} // {}", "{} % {}", "-{}", "({})"),
            *("min({}, {})", "max({}, {})", "abs({})", "floor({})", "ceil({})", "({} if {} < 3 else 1)"),
            *("sum(n * ({}) for n in [1, {}, 3] if n != 3)", "sorted([{}, {}])[-1]"),
        ],
        inner,
        inner,
    ),
    max_leaves=6,
)
conditions = st.recursive(
    forms(
        ["{} < {}", "{} <= {} < {}", "{} == {}", "{} != {} >= {}", "{} in [{}, {}]", "{} not in [{}]"], *[numbers] * 3
    ),
    lambda inner: forms(["{} and {}", "{} or {}", "not {}", "({})", "all([{}, {}])", "any([{}, {}])"], inner, inner),
    max_leaves=3,
)


def in_python(text):
    exact = re.sub(r"\d+(\.\d+)?", r"F('\g<0>')", text.replace("A.cash", "70")).replace("[-F('1')]", "[-1]")
    rounding = {"floor": lambda x: Fraction(math.floor(x)), "ceil": lambda x: Fraction(math.ceil(x))}
    return eval(exact, {"F": Fraction, **rounding})


@settings(max_examples=120)
@given(numbers | conditions)
def test_arithmetic_and_logic_agree_with_python(text):
    try:
        expected = in_python(text)
    except ZeroDivisionError:
        with pytest.raises(RuleError, match="divides by zero"):
            value(text)
    else:
        assert value(text) == pytest.approx(float(expected) if type(expected) is not bool else expected, rel=1e-12)


PIECES = [
    *"()[]{},.:'\"\\#=<>!+-*/%@~ \n\0é０",
    *("for x in", "if", "else", "lambda", "not", "None", "TR", "1e9", "0x1"),
]


@settings(max_examples=200)
@given(st.lists(st.sampled_from(PIECES)).map("".join), st.sampled_from([None, "number", "list[Hex]"]))
def test_any_text_gives_a_tree_or_one_diagnostic(text, wanted):
    typed, problems = read(text, wanted)
    assert len(problems) == (typed is None)


def has_type(found, kind):
    if inner := item_of(kind):
        return isinstance(found, list) and all(has_type(each, inner) for each in found)
    plain = {
        "number": (int, float),
        "bool": (bool,),
        "text": (str,),
        "Route": (dict, type(None)),
        "none": (type(None),),
    }
    return type(found) in plain.get(kind, (str, type(None)))


def test_what_passes_the_checker_runs_and_has_its_type():
    """Grows expressions from all that has been accepted so far, with no regard for types."""
    dice, game = random.Random(1), table()[0]
    accepted = ["None", "[]", "1", "-2.5", "true", "'word'", "A", "TR", "pool", "SMR", "F9", "D"]
    accepted += [name for name in FUNCTIONS if name[0].islower() and not function_signature(name).args]
    members = [(name.partition(".")[2], len(function_signature(name).args)) for name in FUNCTIONS if name[0].isupper()]
    shapes = ["{} + {}", "{} == {}", "{} < {}", "{} in {}", "{}[{}]", "{}[0]", "[{}]", "[{}, {}]", "{} if true else {}"]
    shapes += [
        "[{} for x in {}]",
        "sum({})",
        "max({})",
        "all({})",
        "unique({})",
        "sorted({})",
        "range({})",
        "score({})",
    ]
    shapes += ["sorted({}, key=lambda x: {})", "share_price({}, {})", "{} if false else {}", "joined({}, {})"]
    for _ in range(8_000):
        a, b = (f"({accepted[int(len(accepted) * dice.random() ** 3)]})" for _ in range(2))
        member, count = dice.choice(members)
        text = dice.choice(shapes).format(a, b) if dice.random() < 0.5 else f"{a}.{member}" + b * count
        typed, _ = read(text)
        if not typed or len(text) >= 120:
            continue
        if text == f"range({a})" and value(f"floor({a})") > LONGEST_LIST:  # as long as the bank is rich, say
            with pytest.raises(RuleError, match="A list has grown past"):
                answer(game, typed)
        else:
            assert has_type(answer(game, typed), typed.type), text
            accepted.append(text)
    assert len(accepted) > 500


STAGED = [
    "z: {value: gauge, set: 10}",
    "a: {value: gauge, set: 3}",
    "b: {value: gauge, mul: 2}",
    "c: {value: gauge, add: 5}",
    "d: {value: gauge, at_most: 32}",
    "e: {value: gauge, at_least: 35}",
    "f: {value: gauge, final: 0, if: false}",
]


@pytest.mark.parametrize("seed", range(3))
def test_modifiers_apply_by_stage_and_id_whatever_their_order_in_the_file(tmp_path, seed):
    lines = ", ".join(random.Random(seed).sample(STAGED, len(STAGED)))
    path = variant(tmp_path, f"values: {{gauge: {{type: number, base: 1}}}}\nmodifiers: {{{lines}}}")
    terms = Game(compile_title(str(path)), 2).explain("gauge")["terms"]
    assert [term["total"] for term in terms] == [1, 3, 10, 15, 30, 35, 32]
