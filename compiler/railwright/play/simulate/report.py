"""Turns tallies into the report's JSON, from which the terminal and the page are both drawn."""

from collections import Counter
from collections.abc import Iterator
from math import floor, log10
from typing import Any

from railwright.play.bots.guide import Guide

from . import stats
from .measures import COMPANY_EDGE, TOPICS, Key, rule_texts
from .plan import Plan, RuleSet
from .tally import Tally

Json = dict[str, Any]

FORMAT = 1
NOTE = (
    "Bots are not people. They follow rules of thumb, never bargain and see only a step ahead, so take these figures "
    "as leads for a real playtest."
)
_NAMES = {
    "scores": {"winner": "Winner's score", "mean": "Mean score", "last": "Lowest score", "margin": "Winning margin"},
    "length": {"operating_rounds": "Operating rounds", "moves": "Moves"},
}
_BARS = 24  # about; in the histogram of scores


def make_report(plan: Plan, tallies: list[Tally]) -> Json:
    summaries = [_summary(plan, each, tally) for each, tally in zip(plan.rule_sets, tallies, strict=True)]
    comparisons = [
        _comparison(plan, tallies, at, each.baseline)
        for at, each in enumerate(plan.rule_sets)
        if each.baseline is not None
    ]
    _judge([row for each in comparisons for row in each["differences"]])
    for each in comparisons:
        each["differences"].sort(key=lambda row: row["p"])
    return {
        "format": FORMAT,
        "games": tallies[0].games,
        "errors": sum(tally.errors for tally in tallies),
        "complete": tallies[0].games == plan.games,
        "seed": plan.seed,
        "players": len(plan.bots),
        "bots": plan.bots,
        "confidence": stats.CONFIDENCE,
        "note": NOTE,
        **summaries[0],
        "failures": [
            {
                "rule_set": each.label,
                "game": failure.number,
                "kind": failure.kind,
                "message": failure.message,
                "moves": len(failure.saved["moves"]),
                "file": None,
            }
            for each, tally in zip(plan.rule_sets, tallies, strict=True)
            for failure in tally.failures
        ],
        "other_rule_sets": summaries[1:],
        "comparisons": comparisons,
    }


def _names(plan: Plan, bundle: Json, about: str) -> dict[str, str]:
    """The ids of a topic in the title's order, each with its name."""
    if about in ("cards", "companies", "trains", "phases", "tiles"):
        return {each["id"]: each["name"] if about in ("cards", "companies") else each["id"] for each in bundle[about]}
    if about == "seats":
        return {str(seat): f"seat {seat}" for seat in range(1, len(plan.bots) + 1)}
    if about == "rounds":
        return {str(number): f"OR{number}" for number in range(1, Guide(bundle).operating_rounds + 1)}
    if about in _NAMES:
        return _NAMES[about]
    endings = [*(each["id"] for each in bundle["rules"]["endings"]), "finished"]
    return {each: each for each in {"bots": plan.bots, "endings": endings, "rules": list(rule_texts(bundle))}[about]}


def _measured(plan: Plan, bundle: Json, tally: Tally) -> Iterator[tuple[Key, str]]:
    for topic, described in TOPICS.items():
        for each, name in _names(plan, bundle, described.about).items():
            if (topic, each) in tally.sums:
                yield (topic, each), name


def _rounded(estimate: stats.Estimate) -> Json:
    return {field: None if value is None else round(value, 4) + 0.0 for field, value in estimate._asdict().items()}


def _estimate(tally: Tally, key: Key) -> Json:
    sums, unit = tally.sums[key], TOPICS[key[0]].unit
    estimate = stats.rate(sums) if unit == "rate" else stats.mean(sums)
    signed = key[0] == "scores" and key[1] != "margin"  # a title may let a score fall below nothing
    if not signed and estimate.low is not None:
        estimate = estimate._replace(low=max(0.0, estimate.low))
    return {"games": sums[0], **_rounded(estimate)}


def _summary(plan: Plan, rule_set: RuleSet, tally: Tally) -> Json:
    bundle, tested, fair = rule_set.bundle, [], 1 / len(plan.bots)
    measures: dict[str, list[Json]] = {topic: [] for topic in TOPICS}
    for key, name in _measured(plan, bundle, tally):
        row = {"id": key[1], "name": name, **_estimate(tally, key)}
        if key != ("endings", "finished") or row["value"]:
            measures[key[0]].append(row)
        if key[0] == "company_wins":
            edge = tally.sums[COMPANY_EDGE, key[1]]
            expected, p = row["value"] - stats.mean(edge).value, stats.p_of_mean(edge)
        elif key[0].endswith("_wins") and fair < 1:
            expected, p = fair, stats.p_of_rate(tally.sums[key], fair)
        else:
            continue
        tested.append({"topic": key[0], **row, "expected": round(expected, 4), "p": p})
    _judge(tested)
    texts = rule_texts(bundle)
    never = [row["id"] for row in measures["rules_fired"] if not tally.sums["rules_fired", row["id"]][1]]
    return {
        "label": rule_set.label,
        **{field: bundle[field] for field in ("id", "name", "hash", "currency")},
        "changes": rule_set.changes,
        "finished": tally.games - tally.errors,
        "imbalances": sorted(
            (row for row in tested if row.pop("significant")), key=lambda row: -abs(row["value"] - row["expected"])
        ),
        "never_fired": [{"id": rule, "text": texts[rule]} for rule in never],
        "measures": measures,
        "score_histogram": _histogram(tally.scores),
    }


def _comparison(plan: Plan, tallies: list[Tally], at: int, baseline: int) -> Json:
    tally, base, rows = tallies[at], tallies[baseline], []
    for key, name in _measured(plan, plan.rule_sets[at].bundle, tally):
        if key in base.sums:
            is_rate = TOPICS[key[0]].unit == "rate"
            shift, p = stats.difference(tally.sums[key], base.sums[key], tally.pairs.get(key), is_rate)
            values = {"baseline": _estimate(base, key)["value"], "value": _estimate(tally, key)["value"]}
            rows.append({"topic": key[0], "id": key[1], "name": name, **values, "change": _rounded(shift), "p": p})
    labels = {"label": plan.rule_sets[at].label, "baseline": plan.rule_sets[baseline].label}
    return labels | {"games": min(each.games - each.errors for each in (tally, base)), "differences": rows}


def _judge(rows: list[Json]) -> None:
    """Replaces each p with one that allows for all these tests, and says which exceed noise."""
    for row, p in zip(rows, stats.holm([row["p"] for row in rows]), strict=True):
        row["p"], row["significant"] = float(f"{p:.3g}"), p < 1 - stats.CONFIDENCE


def _histogram(scores: Counter[float]) -> list[Json]:
    if not scores:
        return []
    # No bar is narrower than the three figures to which scores are kept.
    least = max(1, (max(scores) - min(scores)) / _BARS, max(map(abs, scores)) / 100)
    width = next(step for each in (1, 2, 5, 10) if (step := each * 10 ** floor(log10(least))) >= least)
    bars: Counter[int] = Counter()
    for score, count in scores.items():
        bars[floor(score / width)] += count
    return [
        {"from": bar * width, "to": (bar + 1) * width, "count": bars[bar]} for bar in range(min(bars), max(bars) + 1)
    ]
