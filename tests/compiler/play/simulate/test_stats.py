import random
import statistics
from math import comb

import pytest
from hypothesis import given
from hypothesis import strategies as st

from railwright.play.simulate import stats
from railwright.play.simulate.play import Failure, Finished
from railwright.play.simulate.tally import MOST_FAILURES, Tally

KEY = ("topic", "id")


def game(value):
    return Finished({} if value is None else {KEY: value}, [value or 0])


def sums(values):
    tally = Tally()
    for value in values:
        tally.count(game(value))
    return tally.sums[KEY]


def difference(pairs, is_rate=False):
    tally = Tally()
    for x, y in pairs:
        tally.count(game(x), game(y))
    return stats.difference(tally.sums[KEY], sums(y for _, y in pairs), tally.pairs.get(KEY), is_rate)


@pytest.mark.parametrize(("df", "t"), [(1, 12.706), (2, 4.303), (3, 3.182), (5, 2.571), (10, 2.228), (100, 1.984)])
def test_students_t_matches_the_tables(df, t):
    assert stats.student(df) == pytest.approx(t, rel=0.002)


@pytest.mark.parametrize(
    ("wins", "n", "low", "high"), [(81, 263, 0.2553, 0.3662), (0, 20, 0, 0.1611), (1, 29, 0.0061, 0.1718)]
)
def test_wilson_intervals_match_known_values(wins, n, low, high):
    assert stats.rate(sums([1] * wins + [0] * (n - wins))) == pytest.approx((wins / n, low, high), abs=1e-4)


@given(st.lists(st.tuples(st.integers(-999, 999), st.integers(-999, 999)), min_size=2, max_size=30))
def test_a_paired_interval_is_that_of_the_differences(pairs):
    changes = [x - y for x, y in pairs]
    half = stats.student(len(pairs) - 1) * statistics.stdev(changes) / len(pairs) ** 0.5
    middle = statistics.mean(changes)
    assert difference(pairs)[0] == pytest.approx((middle, middle - half, middle + half), abs=1e-4)
    assert stats.mean(sums(changes)) == pytest.approx((middle, middle - half, middle + half), abs=1e-4)


def test_paired_rates_get_mcnemars_test():
    # (15 - 5)² / 20 = 5 on one degree of freedom
    pairs = [(1, 0)] * 15 + [(0, 1)] * 5 + [(1, 1), (0, 0)] * 40
    assert difference(pairs, is_rate=True)[1] == pytest.approx(0.02535, abs=1e-4)


def test_a_rate_that_never_changed_still_has_an_interval():
    (value, low, high), p = difference([(1, 1)] * 50, is_rate=True)
    assert (value, p) == (0, 1) and -0.1 < low < -0.03 and high == -low


def test_intervals_cover_and_tests_keep_their_level_where_only_some_games_pair():
    source, covered, alarms, runs = random.Random(1), 0, 0, 600

    def pair():
        common = source.gauss(0, 3)
        return [common + source.gauss(0, 1) if source.random() < 0.7 else None for _ in range(2)]

    for _ in range(runs):
        (_, low, high), p = difference([pair() for _ in range(50)])
        covered, alarms = covered + (low <= 0 <= high), alarms + (p < 0.05)
    assert 0.925 < covered / runs < 0.975 and 0.01 < alarms / runs < 0.07


@pytest.mark.parametrize("n", [10, 25, 200])
@pytest.mark.parametrize("fair", [1 / 2, 1 / 6])
def test_a_fair_rate_is_seldom_called_unfair_even_far_in_the_tail(n, fair):
    ps = [stats.p_of_rate(sums([1] * wins + [0] * (n - wins)), fair) for wins in range(n + 1)]
    for level in (0.05, 0.001):
        assert sum(comb(n, k) * fair**k * (1 - fair) ** (n - k) for k, p in enumerate(ps) if p < level) <= level
    assert ps[-1] < 0.01


def test_holms_method():
    assert stats.holm([0.04, 0.01, 0.03, 0.5]) == pytest.approx([0.09, 0.04, 0.09, 0.5])


@given(st.lists(st.floats(-1e6, 1e6) | st.sampled_from("abc"), max_size=60), st.randoms(), st.integers(1, 20))
def test_a_tally_does_not_depend_on_how_games_are_batched(outcomes, source, size):
    games = [
        Failure(at, "crash", each, {}, 0) if isinstance(each, str) else game(each) for at, each in enumerate(outcomes)
    ]
    whole, merged = Tally(), Tally()
    for each in games:
        whole.count(each, game(1))
    source.shuffle(games)
    for start in range(0, len(games), size):
        part = Tally()
        for each in games[start : start + size]:
            part.count(each, game(1))
        merged.merge(part)
    assert merged == whole
    assert len(whole.failures) == min(whole.errors, MOST_FAILURES)
    assert {each.message for each in whole.failures} == {each for each in outcomes if isinstance(each, str)}
