"""Turns tallies into the report's JSON, from which the terminal and the page are both drawn."""

from collections import Counter
from collections.abc import Iterator
from math import floor, log10

from railwright.play.bots.title_index import TitleIndex
from railwright.words import Wording

from . import stats
from .own_rule_rows import own_rule_rows
from .plan import Plan, RuleSet
from .report_types import BalanceReport, Bar, Comparison, Difference, FailureRow, Imbalance, Interval, Row, Summary
from .tally import Tally
from .topics import COMPANY_EDGE, TOPICS, Key, end_reasons, rule_ids

FORMAT = 1
NOTE = (
    "Bots are not people. They follow rules of thumb, never bargain and see only a step ahead, so take these figures "
    "as leads for a real playtest."
)
_BARS = 24  # the histogram of scores has at most about this many


def make_report(plan: Plan, tallies: list[Tally]) -> BalanceReport:
    first, *others = (_summary(plan, rule_set, tally) for rule_set, tally in zip(plan.rule_sets, tallies, strict=True))
    given_up = [rule_set.label for rule_set, tally in zip(plan.rule_sets, tallies, strict=True) if tally.given_up]
    report: BalanceReport = {
        "format": FORMAT,
        "games": tallies[0].games,
        "errors": sum(tally.errors for tally in tallies),
        "complete": tallies[0].games == plan.games,
        "seed": plan.seed,
        "players": len(plan.bots),
        "bots": plan.bots,
        "confidence": stats.CONFIDENCE,
        "note": NOTE,
        **first,
        "failures": list(_failures(plan, tallies)),
        "other_rule_sets": others,
        "comparisons": _comparisons(plan, tallies),
        "given_up": given_up,
    }
    if not given_up:
        del report["given_up"]
    return report


def _failures(plan: Plan, tallies: list[Tally]) -> Iterator[FailureRow]:
    for rule_set, tally in zip(plan.rule_sets, tallies, strict=True):
        for failure in tally.failures:
            rule, place = failure.locate(rule_set.places)
            yield {
                "rule_set": rule_set.label,
                "game": failure.number,
                "kind": failure.kind,
                "message": failure.message,
                "moves": failure.moves,
                "file": None,
                "rule": rule,
                "source": {"file": place.source.name, "line": place.line, "column": place.column} if place else None,
            }


def _names(plan: Plan, rule_set: RuleSet) -> dict[str, dict[str, str]]:
    """For each kind of thing that a topic can be about, its ids in the title's order, each with its name."""
    bundle = rule_set.bundle
    rounds = TitleIndex(bundle).scheduled_operating_rounds
    return {
        "cards": {card["id"]: card["name"] for card in bundle["cards"]},
        "companies": {company["id"]: company["name"] for company in bundle["companies"]},
        "trains": {train["id"]: train["id"] for train in bundle["trains"]},
        "phases": {phase["id"]: phase["id"] for phase in bundle["phases"]},
        "tiles": {tile["id"]: tile["id"] for tile in bundle["tiles"]},
        "seats": {str(seat): f"seat {seat}" for seat in range(1, len(plan.bots) + 1)},
        "rounds": {str(number): f"OR{number}" for number in range(1, rounds + 1)},
        "scores": {
            "winner": "Winner's score",
            "mean": "Mean score",
            "last": "Lowest score",
            "margin": "Winning margin",
        },
        "length": {"operating_rounds": "Operating rounds", "moves": "Moves"},
        "bots": {bot: bot for bot in plan.bots},
        "endings": {reason: reason for reason in end_reasons(bundle)},
        "measures": {measure["id"]: measure["name"] for measure in bundle["rules"].get("measures", [])},
        "own_rules": {rule["id"]: rule["id"] for rule in rule_set.own_rules},
        "rules": {rule: rule for rule in rule_ids(bundle)},
    }


def _measured(plan: Plan, rule_set: RuleSet, tally: Tally) -> Iterator[tuple[Key, str]]:
    """Each measure that some game has, with its name."""
    names = _names(plan, rule_set)
    for topic, described in TOPICS.items():
        for id_, name in names[described.about].items():
            if (topic, id_) in tally.sums:
                yield (topic, id_), name


def _round(value: float) -> float:
    """Adding zero turns -0.0 into 0.0."""
    return round(value, 4) + 0.0


def _rounded(estimate: stats.Estimate) -> Interval:
    return {
        "value": _round(estimate.value),
        "low": None if estimate.low is None else _round(estimate.low),
        "high": None if estimate.high is None else _round(estimate.high),
    }


def _interval(tally: Tally, key: Key) -> Interval:
    topic, id_ = key
    estimate = stats.rate(tally.sums[key]) if TOPICS[topic].unit == "rate" else stats.mean(tally.sums[key])
    may_be_negative = topic == "own_figures" or (topic == "scores" and id_ != "margin")
    if not may_be_negative and estimate.low is not None:
        estimate = estimate._replace(low=max(0.0, estimate.low))
    return _rounded(estimate)


def _summary(plan: Plan, rule_set: RuleSet, tally: Tally) -> Summary:
    bundle = rule_set.bundle
    measures: dict[str, list[Row]] = {topic: [] for topic in TOPICS}
    for key, name in _measured(plan, rule_set, tally):
        topic, id_ = key
        row: Row = {"id": id_, "name": name, "games": tally.sums[key][0], **_interval(tally, key)}
        # "Finished" is none of the title's own endings, so it is listed only if a game ended that way.
        if key != ("endings", "finished") or row["value"]:
            measures[topic].append(row)
    wording = Wording(bundle)
    never_fired = [row["id"] for row in measures["rules_fired"] if not tally.sums["rules_fired", row["id"]][1]]
    return {
        "label": rule_set.label,
        "id": bundle["id"],
        "name": bundle["name"],
        "hash": bundle["hash"],
        "currency": bundle["currency"],
        "changes": rule_set.changes,
        "finished": tally.games - tally.errors,
        "own_rules": own_rule_rows(rule_set, tally, len(plan.bots), wording),
        "other_changes": list(rule_set.other_changes),
        "imbalances": _imbalances(measures, tally, len(plan.bots)),
        "never_fired": [{"id": rule, "text": wording.rule(rule).text.replace("\u00a0", " ")} for rule in never_fired],
        "measures": measures,
        "score_histogram": _histogram(tally.scores),
    }


def _imbalances(measures: dict[str, list[Row]], tally: Tally, players: int) -> list[Imbalance]:
    """The win rates that differ from what is expected by more than noise, the largest gap first."""
    tested = list(_tested_wins(measures, tally, players))
    imbalances = []
    for row, p in zip(tested, stats.holm([row["p"] for row in tested]), strict=True):
        row["p"] = _three_figures(p)
        if stats.is_significant(p):
            imbalances.append(row)
    return sorted(imbalances, key=lambda row: -abs(row["value"] - row["expected"]))


def _tested_wins(measures: dict[str, list[Row]], tally: Tally, players: int) -> Iterator[Imbalance]:
    for topic, rows in measures.items():
        for row in rows:
            if topic == "company_wins":
                edge = tally.sums[COMPANY_EDGE, row["id"]]
                expected = row["value"] - stats.mean(edge).value
                p = stats.p_of_mean(edge)
            elif topic.endswith("_wins") and players > 1:
                expected = 1 / players
                p = stats.p_of_rate(tally.sums[topic, row["id"]], expected)
            else:
                continue
            yield {"topic": topic, **row, "expected": round(expected, 4), "p": p}


def _comparisons(plan: Plan, tallies: list[Tally]) -> list[Comparison]:
    comparisons: list[Comparison] = []
    for rule_set, tally in zip(plan.rule_sets, tallies, strict=True):
        if rule_set.baseline is not None:
            baseline = tallies[rule_set.baseline]
            comparisons.append(
                {
                    "label": rule_set.label,
                    "baseline": plan.rule_sets[rule_set.baseline].label,
                    "games": min(tally.games - tally.errors, baseline.games - baseline.errors),
                    "differences": list(_differences(plan, rule_set, tally, baseline)),
                }
            )
    # Each p allows for all the tests of the run.
    rows = [row for comparison in comparisons for row in comparison["differences"]]
    for row, p in zip(rows, stats.holm([row["p"] for row in rows]), strict=True):
        row["p"] = _three_figures(p)
        row["significant"] = stats.is_significant(p)
    for comparison in comparisons:
        comparison["differences"].sort(key=lambda row: row["p"])
    return comparisons


def _differences(plan: Plan, rule_set: RuleSet, tally: Tally, baseline: Tally) -> Iterator[Difference]:
    for key, name in _measured(plan, rule_set, tally):
        if key in baseline.sums:
            topic, id_ = key
            is_rate = TOPICS[topic].unit == "rate"
            change, p = stats.difference(tally.sums[key], baseline.sums[key], tally.pairs.get(key), is_rate)
            yield {
                "topic": topic,
                "id": id_,
                "name": name,
                "baseline": _interval(baseline, key)["value"],
                "value": _interval(tally, key)["value"],
                "change": _rounded(change),
                "p": p,
                "significant": False,
            }


def _three_figures(value: float) -> float:
    return float(f"{value:.3g}")


def _histogram(scores: Counter[float]) -> list[Bar]:
    if not scores:
        return []
    # No bar is narrower than the three figures to which scores are kept.
    least_width = max(1, (max(scores) - min(scores)) / _BARS, max(map(abs, scores)) / 100)
    power_of_ten = 10 ** floor(log10(least_width))
    width = next(step * power_of_ten for step in (1, 2, 5, 10) if step * power_of_ten >= least_width)
    counts: Counter[int] = Counter()
    for score, count in scores.items():
        counts[floor(score / width)] += count
    bars = range(min(counts), max(counts) + 1)
    return [{"from": bar * width, "to": (bar + 1) * width, "count": counts[bar]} for bar in bars]
