"""Figures and sentences that the terminal and the page share."""

from typing import Any

from .measures import TOPICS
from .stats import FEWEST

Json = dict[str, Any]

KINDS = {"crash": "Crash", "dead_end": "Dead end", "invariant": "Broken invariant", "endless": "No end"}


def figure(topic: str, value: float, sign: str = "") -> str:
    unit = TOPICS[topic].unit
    if unit == "rate":
        return f"{100 * value:{sign}.1f}{'' if sign else '%'}"
    decimals = 0 if abs(value) >= 100 else 1 if unit == "money" or abs(value) >= 10 else 2
    return f"{value:{sign},.{decimals}f}"


def interval(topic: str, estimate: Json, sign: str = "") -> str:
    if estimate["low"] is None:
        return ""
    return f"{figure(topic, estimate['low'], sign).rstrip('%')} to {figure(topic, estimate['high'], sign)}"


def change(row: Json) -> str:
    topic = row["topic"]
    points = " points" * (TOPICS[topic].unit == "rate")
    return f"{figure(topic, row['change']['value'], '+')}{points} ({interval(topic, row['change'], '+')})"


def measure(row: Json) -> str:
    return TOPICS[row["topic"]].phrase.format(row["name"])


def imbalance(row: Json) -> str:
    topic = row["topic"]
    usual = "founders in the same games win" if topic == "company_wins" else "an even share is"
    found = f"{figure(topic, row['value'])} ({interval(topic, row)})"
    return f"{measure(row)}: {found}, where {usual} {figure(topic, row['expected'])}."


def headline(report: Json) -> str:
    bots = " and ".join(dict.fromkeys(report["bots"]))
    games, errors, players = report["games"], report["errors"], report["players"]
    each = f" of each of {1 + len(report['other_rule_sets'])} rule sets" * bool(report["other_rule_sets"])
    played = f"{games:,} game{'s' * (games != 1)}{each}, {errors:,} error{'s' * (errors != 1)}"
    table = f"{players} player{'s' * (players != 1)}, {bots} bots, seed {report['seed']}"
    return f"{played}; {table}.{' Stopped early.' * (not report['complete'])}"


def verdict(comparison: Json) -> str:
    found, tested = len(significant(comparison)), len(comparison["differences"])
    if comparison["games"] < FEWEST:
        return f"It takes at least {FEWEST} finished games to tell a difference from noise."
    if not found:
        return f"No difference exceeds noise, of {tested} measured."
    return f"{found} of {tested} differences exceed{'s' * (found == 1)} noise."


def significant(comparison: Json) -> list[Json]:
    """Topic by topic, so that wins and scores come before tiles."""
    order = list(TOPICS)
    return sorted(
        (row for row in comparison["differences"] if row["significant"]), key=lambda r: order.index(r["topic"])
    )


def sweep(report: Json) -> tuple[list[Json], list[tuple[Json, list[Json | None]]]]:
    """The swept rule sets, and for each measure that any of them moved, its row in each."""
    labels = [each["label"] for each in report["other_rule_sets"] if each["changes"]]
    swept = report["comparisons"][len(report["comparisons"]) - len(labels) :]
    moved = significant({"differences": [row for each in swept for row in each["differences"]]})
    rows = [{(row["topic"], row["id"]): row for row in each["differences"]} for each in swept]
    firsts = {(row["topic"], row["id"]): row for row in moved}
    return swept, [(row, [each.get(key) for each in rows]) for key, row in firsts.items()]
