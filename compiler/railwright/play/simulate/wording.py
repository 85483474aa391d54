"""Figures and sentences that the terminal and the page share."""

from collections.abc import Iterable
from typing import NamedTuple

from .batches import FIRST_GAMES
from .report_types import BalanceReport, Comparison, Difference, FailureRow, Imbalance, Interval
from .stats import FEWEST
from .topics import TOPICS

KINDS = {"crash": "Crash", "dead_end": "Dead end", "invariant": "Broken invariant", "endless": "No end"}


def counted(number: int, noun: str) -> str:
    return f"1 {noun}" if number == 1 else f"{number:,} {noun}s"


def figure(topic: str, value: float, sign: str = "") -> str:
    """With a `sign`, the figure is a change. That of a rate is in points, and has no percent sign."""
    unit = TOPICS[topic].unit
    if unit == "rate":
        return f"{100 * value:{sign}.1f}" if sign else f"{100 * value:.1f}%"
    if abs(value) >= 100:
        decimals = 0
    elif abs(value) >= 10 or unit == "money":
        decimals = 1
    else:
        decimals = 2
    return f"{value:{sign},.{decimals}f}"


def interval(topic: str, estimate: Interval, sign: str = "") -> str:
    if estimate["low"] is None or estimate["high"] is None:
        return ""
    return f"{figure(topic, estimate['low'], sign).rstrip('%')} to {figure(topic, estimate['high'], sign)}"


def change(row: Difference) -> str:
    topic = row["topic"]
    unit = " points" if TOPICS[topic].unit == "rate" else ""
    return f"{figure(topic, row['change']['value'], '+')}{unit} ({interval(topic, row['change'], '+')})"


def measure(row: Difference | Imbalance) -> str:
    return TOPICS[row["topic"]].phrase.format(row["name"])


def imbalance(row: Imbalance) -> str:
    topic = row["topic"]
    usual = "founders in the same games win" if topic == "company_wins" else "an even share is"
    found = f"{figure(topic, row['value'])} ({interval(topic, row)})"
    return f"{measure(row)}: {found}, where {usual} {figure(topic, row['expected'])}."


def headline(report: BalanceReport) -> str:
    games = counted(report["games"], "game")
    if report["other_rule_sets"]:
        games += f" of each of {1 + len(report['other_rule_sets'])} rule sets"
    errors = counted(report["errors"], "error")
    players = counted(report["players"], "player")
    bots = " and ".join(dict.fromkeys(report["bots"]))
    sentence = f"{games}, {errors}; {players}, {bots} bots, seed {report['seed']}."
    return sentence if report["complete"] else f"{sentence} Stopped early."


def rule_place(failure: FailureRow) -> str:
    source = failure["source"]
    if source is None:
        return f"See {failure['rule']}."
    return f"See {failure['rule']}, at {source['file']}:{source['line']}:{source['column']}"


def giving_up(report: BalanceReport) -> list[str]:
    return [
        f"Gave up on {label}: none of its first {FIRST_GAMES} games came to an end. `railwright check` may say why."
        for label in report.get("given_up", [])
    ]


def verdict(comparison: Comparison) -> str:
    found = len(significant(comparison))
    tested = len(comparison["differences"])
    if comparison["games"] < FEWEST:
        return f"It takes at least {FEWEST} finished games to tell a difference from noise."
    if not found:
        return f"No difference exceeds noise, of {tested} measured."
    verb = "exceeds" if found == 1 else "exceed"
    return f"{found} of {tested} differences {verb} noise."


def significant(comparison: Comparison) -> list[Difference]:
    return _significant_by_topic(comparison["differences"])


def _significant_by_topic(differences: Iterable[Difference]) -> list[Difference]:
    """Topic by topic, so that wins and scores come before tiles."""
    order = list(TOPICS)
    return sorted((row for row in differences if row["significant"]), key=lambda row: order.index(row["topic"]))


class SweepRow(NamedTuple):
    measure: Difference  # from any one of the rule sets, for the measure's name and baseline
    cells: list[Difference | None]  # for each swept rule set


def sweep(report: BalanceReport) -> tuple[list[Comparison], list[SweepRow]]:
    """The comparisons of the swept rule sets, and a row for each measure that any of them moved."""
    # The swept rule sets come last.
    count = sum(1 for summary in report["other_rule_sets"] if summary["changes"])
    swept = report["comparisons"][len(report["comparisons"]) - count :]
    columns = [{(row["topic"], row["id"]): row for row in comparison["differences"]} for comparison in swept]
    moved = _significant_by_topic(row for column in columns for row in column.values())
    measures = {(row["topic"], row["id"]): row for row in moved}
    return swept, [SweepRow(row, [column.get(key) for column in columns]) for key, row in measures.items()]
