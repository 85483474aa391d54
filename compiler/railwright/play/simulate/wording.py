"""Figures and sentences that the terminal and the page share."""

from collections.abc import Iterable
from typing import NamedTuple

from railwright_runtime.contract.names import BANK

from .batches import FIRST_GAMES
from .own_rules import MOST_RULES
from .report_types import BalanceReport, Comparison, Difference, FailureRow, Imbalance, Interval, OwnRuleRow
from .stats import FEWEST
from .topics import COMPANIES, PLAYERS, TOPICS, WINNER

MOST_PARTIES = 4  # that are named for one rule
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


def own_rule(row: OwnRuleRow, currency: str) -> list[str]:
    """What a variant's rule did: how often and with what money, and then for whom."""
    if not row["games"]:
        return [f"Not measured: only a variant's first {MOST_RULES} rules are."]
    if not row["times"]:
        return [f"It never acted in {counted(row['games'], 'game')}."]
    times = _amount(row["times"])
    how_often = f"It acted {'once' if times == '1' else f'{times} times'} a game, in {row['acted']:.0%} of games"
    money = f"moved {_money(row['money'], currency)} a game" if row["money"] else "moved no money"
    sentences = [f"{how_often}, and {money}."]
    groups = [party for party in row["parties"] if party["id"] in (PLAYERS, COMPANIES, BANK, WINNER)]
    holders = [party for party in row["parties"] if party not in groups]
    if any(party["gain"] for party in row["parties"]):
        most = sorted(holders, key=lambda party: -abs(party["gain"]))[:MOST_PARTIES]
        for heading, parties in (("Gains in a game", groups), ("Most affected", most)):
            gains = [f"{party['name']} {_gain(party['gain'], currency)}" for party in parties if party["gain"]]
            sentences += [f"{heading}: {', '.join(gains)}."] if gains else []
    elif holders:
        most = sorted(holders, key=lambda party: -party["times"])[:MOST_PARTIES]
        turns = [f"{party['name']} ({_amount(party['times'])})" for party in most]
        sentences.append(f"Most often in the turns of {', '.join(turns)}.")
    return sentences


def unmeasured(report: BalanceReport) -> str | None:
    """Names the changes of a variant that this run says nothing about."""
    if not report["other_changes"] or report["comparisons"]:
        return None
    changes = ", ".join(report["other_changes"])
    return f"To see the effect of the variant's other changes ({changes}), compare it with its base by --against."


def _amount(value: float) -> str:
    return f"{value:,.0f}" if value >= 10 else f"{value:.2g}"


def _money(value: float, currency: str) -> str:
    return currency.replace("{amount}", _amount(value))


def _gain(value: float, currency: str) -> str:
    return ("+" if value > 0 else "-") + _money(abs(value), currency)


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
