"""Intervals and tests, from a tally's sums. Games are independent, and each gives a measure at most one value."""

from collections.abc import Sequence
from math import erfc, inf, log, pi, sqrt, tan
from statistics import NormalDist
from typing import NamedTuple

from .tally import SCALE

CONFIDENCE = 0.95
FEWEST = 10  # games, below which nothing is tested
_Z = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)


class Estimate(NamedTuple):
    value: float
    low: float | None  # None where one game gives no idea of the spread
    high: float | None


def student(df: int) -> float:
    """Student's t for the interval: exact for 1 and 2 degrees of freedom, then by the Cornish-Fisher series."""
    if df == 1:
        return tan(pi * CONFIDENCE / 2)
    if df == 2:
        return CONFIDENCE * sqrt(2 / (1 - CONFIDENCE**2))
    z = _Z
    terms = (
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
        (79 * z**9 + 776 * z**7 + 1482 * z**5 - 1920 * z**3 - 945 * z) / 92160,
    )
    return z + sum(term / df**power for power, term in enumerate(terms, 1))


def _mean(sums: Sequence[int]) -> float:
    return sums[1] / (sums[0] * SCALE)


def _variance_of_mean(sums: Sequence[int]) -> float:
    n, x, xx = sums
    return (n * xx - x * x) / (n**3 * SCALE**2)


def rate(sums: Sequence[int]) -> Estimate:
    """Wilson's interval. Shared wins vary less than whole ones, so for them it errs on the wide side."""
    n = sums[0]
    p = _mean(sums)
    middle = p + _Z**2 / (2 * n)
    half = _Z * sqrt(p * (1 - p) / n + _Z**2 / (4 * n * n))
    scale = 1 + _Z**2 / n
    return Estimate(p, max(0.0, (middle - half) / scale), min(1.0, (middle + half) / scale))


def mean(sums: Sequence[int]) -> Estimate:
    n = sums[0]
    value = _mean(sums)
    if n < 2:
        return Estimate(value, None, None)
    half = student(n - 1) * sqrt(_variance_of_mean(sums) * n / (n - 1))
    return Estimate(value, value - half, value + half)


def p_of_rate(sums: Sequence[int], expected: float) -> float:
    """The likelihood-ratio test, corrected for continuity. Unlike a z-test, it holds far out in a skewed tail."""
    n = sums[0]
    p = _mean(sums)
    if n < FEWEST or abs(p - expected) <= 0.5 / n:
        return 1.0
    p += 0.5 / n if p < expected else -0.5 / n
    return erfc(sqrt(max(0.0, n * (p * log(p / expected) + (1 - p) * log((1 - p) / (1 - expected))))))


def _p_of_shift(shift: float, variance: float, n: int) -> float:
    """A score test: the spread is taken about zero, as it is if nothing differs. For rates this is McNemar's test."""
    if not shift or n < FEWEST:
        return 1.0
    return erfc(abs(shift) / sqrt(2 * (variance + shift**2 / n)))


def p_of_mean(sums: Sequence[int]) -> float:
    """Tests whether the mean is zero."""
    return _p_of_shift(_mean(sums), _variance_of_mean(sums), sums[0])


def difference(
    a: Sequence[int], b: Sequence[int], pairs: Sequence[int] | None, is_rate: bool
) -> tuple[Estimate, float]:
    """The mean of a minus that of b, and its p. Games with the same seed are paired wherever both have the measure."""
    n_a, sum_a, _ = a
    n_b, sum_b, _ = b
    n_paired, x, y, xy = pairs or (0, 0, 0, 0)
    n = min(n_a, n_b)
    scale = n_a * n_b * SCALE
    shift = (sum_a * n_b - sum_b * n_a) / scale
    covariance = (xy * n_a * n_b - x * sum_b * n_a - y * sum_a * n_b + n_paired * sum_a * sum_b) / scale**2
    variance = max(0.0, _variance_of_mean(a) + _variance_of_mean(b) - 2 * covariance)
    if n < 2:
        return Estimate(shift, None, None), 1.0
    # A rate that no game changed may still differ rarely, so one change each way is added, after Bonett and Price.
    added_variance = 2 / (n + 2) ** 2 if is_rate else 0
    half = student(n - 1) * sqrt(variance * n / (n - 1) + added_variance)
    bound = 1.0 if is_rate else inf
    return Estimate(shift, max(-bound, shift - half), min(bound, shift + half)), _p_of_shift(shift, variance, n)


def holm(ps: Sequence[float]) -> list[float]:
    """Adjusts for many tests. Of runs in which nothing differs, at most a share α has any result below α."""
    adjusted = [1.0] * len(ps)
    highest = 0.0
    for rank, index in enumerate(sorted(range(len(ps)), key=lambda index: ps[index])):
        highest = max(highest, min(1.0, ps[index] * (len(ps) - rank)))
        adjusted[index] = highest
    return adjusted


def is_significant(p: float) -> bool:
    return p < 1 - CONFIDENCE
