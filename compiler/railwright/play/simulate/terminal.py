"""The report as plain text."""

import shlex
import textwrap
from collections.abc import Iterator, Sequence

from . import wording
from .report_types import BalanceReport, Row, Summary
from .topics import TOPICS

MOST_ROWS = 15  # of findings in one list
_LINE_WIDTH = 100
_BAR_WIDTH = 20
_MOST_LETTERS = 160  # of a rule's text


def as_text(report: BalanceReport) -> str:
    """It leads with what a variant's own rules did. The findings come last, where a terminal leaves the reader."""
    lines: list[str] = []
    if report["finished"]:
        for summary in (report, *report["other_rule_sets"]):
            lines += _own_rules(summary)
        if unmeasured := wording.unmeasured(report):
            lines += ["", *textwrap.wrap(unmeasured, _LINE_WIDTH)]
        lines += [*_measures(report), *_never_fired(report), *_imbalances(report), *_comparisons(report)]
    lines += _failures(report)
    if report["finished"] and report["own_rules"]:
        lines += ["", "What the variant's own rules did is at the top of this report."]
    lines += ["", f"{report['label']}: {wording.headline(report)}", *textwrap.wrap(report["note"], _LINE_WIDTH)]
    return "\n".join(map(_printable, lines)).lstrip("\n")


def _printable(line: str) -> str:
    """A title's names are text, and must not control the terminal."""
    return "".join(character if character.isprintable() else " " for character in line).rstrip()


def _table(rows: Sequence[Sequence[str]], right_aligned: Sequence[int] = ()) -> Iterator[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = [
            cell.rjust(widths[column]) if column in right_aligned else cell.ljust(widths[column])
            for column, cell in enumerate(row)
        ]
        yield "  " + "  ".join(cells)


def _wrapped(text: str, indent: int = 2) -> list[str]:
    return textwrap.wrap(text, _LINE_WIDTH, initial_indent=" " * indent, subsequent_indent=" " * indent)


def _own_rules(summary: Summary) -> Iterator[str]:
    rows = summary["own_rules"]
    if rows:
        yield from ("", f"What the rules of {summary['label']} did")
    for row in rows[:MOST_ROWS]:
        text = textwrap.shorten(row["text"], _MOST_LETTERS, placeholder="...")
        yield from _wrapped(f"{row['id']}: {text}" if text else row["id"])
        for sentence in wording.own_rule(row, summary["currency"]):
            yield from _wrapped(sentence, indent=4)
    yield from _more(len(rows))


def _measures(report: BalanceReport) -> Iterator[str]:
    yield from ("", f"Each figure has its {report['confidence']:.0%} confidence interval.")
    for topic, rows in report["measures"].items():
        if rows and TOPICS[topic].about not in ("rules", "own_rules"):
            yield from ("", TOPICS[topic].heading)
            yield from _tiles(rows) if topic == "tiles_laid" else _chart(topic, rows)


def _tiles(rows: list[Row]) -> Iterator[str]:
    laid = sorted((row for row in rows if row["value"]), key=lambda row: -row["value"])
    yield from _wrapped(", ".join(f"{row['name']}\N{NO-BREAK SPACE}({row['value']:.2g})" for row in laid))
    never_laid = [row["name"] for row in rows if not row["value"]]
    if never_laid:
        yield from _wrapped(f"Never laid: {', '.join(never_laid)}")


def _chart(topic: str, rows: list[Row]) -> Iterator[str]:
    top = 1 if TOPICS[topic].unit == "rate" else max(row["value"] for row in rows)
    # These are in different units, so bars would not compare them.
    has_bars = top > 0 and topic not in ("length", "own_figures")
    cells = [
        (
            row["name"].ljust(26),
            wording.figure(topic, row["value"]).rjust(7),
            wording.interval(topic, row).rjust(16),
            "#" * round(_BAR_WIDTH * row["value"] / top) if has_bars else "",
        )
        for row in rows
    ]
    return _table(cells, right_aligned=(1, 2))


def _never_fired(report: BalanceReport) -> Iterator[str]:
    yield from ("", "Rules that never fired")
    rows = [(rule["id"], textwrap.shorten(rule["text"], 70, placeholder="...")) for rule in report["never_fired"]]
    yield from _table(rows or [("None.", "")])


def _more(count: int) -> Iterator[str]:
    if count > MOST_ROWS:
        yield f"  ... and {count - MOST_ROWS} more, in the JSON and the HTML."


def _imbalances(report: BalanceReport) -> Iterator[str]:
    found = report["imbalances"]
    yield from ("", "Imbalances beyond noise")
    yield from [f"  {wording.imbalance(row)}" for row in found[:MOST_ROWS]] or ["  None."]
    yield from _more(len(found))


def _comparisons(report: BalanceReport) -> Iterator[str]:
    for comparison in report["comparisons"]:
        yield from ("", f"{comparison['label']} against {comparison['baseline']}: {wording.verdict(comparison)}")
        found = wording.significant(comparison)
        cells = [
            (
                wording.measure(row),
                wording.figure(row["topic"], row["baseline"]),
                "->",
                wording.figure(row["topic"], row["value"]),
                wording.change(row),
            )
            for row in found[:MOST_ROWS]
        ]
        yield from _table(cells, right_aligned=(1, 3))
        yield from _more(len(found))


def _failures(report: BalanceReport) -> Iterator[str]:
    failures = report["failures"]
    if failures:
        yield from ("", "Errors")
    for failure in failures:
        game = f"game {failure['game']}"
        if report["other_rule_sets"]:
            game += f" of {failure['rule_set']}"
        yield f"  {wording.KINDS[failure['kind']]} in {game}: {failure['message']}"
        yield f"    {wording.rule_place(failure)}"
        if failure["file"]:
            yield f"    railwright replay {shlex.quote(failure['file'])}"
    if report["errors"] > len(failures):
        yield f"  ... and {report['errors'] - len(failures):,} more, not saved."
    for sentence in wording.giving_up(report):
        yield f"  {sentence}"
