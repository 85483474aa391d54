import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from railwright.outputs.diff.formulas import in_words


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("sorted(players, key=lambda p: -p.cash)", "the players by each one's cash, highest first"),
        ("fee * count(company.trains)", "$5 × (the number of the company's trains)"),
        (
            "0 if paid == 0 else 2 if paid >= 9 else 1",
            "0 if the payout is 0; 2 if the payout is at least 9; otherwise 1",
        ),
        ("not company.floated and (a or b)", "the company is not floated and (a or b)"),
        ("[c for c in companies if c.price > 50]", "the companies where each one's price is more than 50"),
        ("company.has_route and not company.has_operated", "the company has a route and the company has not operated"),
        ("revenue // 2", "(the revenue ÷ 2, rounded down)"),
        ("6+S is not Python at all", "6+S is not Python at all"),
        ("1 <= n < 4", "1 <= n < 4"),
    ],
)
def test_a_formula_is_read_out(source, words):
    assert in_words(source, {"fee": "$5"}) == words


_SUMS = st.recursive(
    st.integers(-9, 9).map(str),
    lambda inner: st.tuples(inner, st.sampled_from("+-*"), inner).map(lambda parts: f"({' '.join(parts)})"),
)


@settings(max_examples=100, deadline=None, derandomize=True)
@given(_SUMS)
def test_brackets_are_dropped_only_where_the_sum_stays_the_same(source):
    assert eval(in_words(source).replace("×", "*").replace("−", "-")) == eval(source)
