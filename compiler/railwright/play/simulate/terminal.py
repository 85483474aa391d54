"""The report as plain text."""

import shlex
import textwrap
from collections.abc import Iterator, Sequence
from typing import Any

from . import wording
from .measures import TOPICS

Json = dict[str, Any]

MOST_ROWS = 15  # of findings in one list
_BAR = 20


def as_text(report: Json) -> str:
    """The figures come first and the findings last, where the eye lands."""
    parts = [_measures(report), _never_fired(report), _imbalances(report), _comparisons(report), _failures(report)]
    lines = [line for part in parts for line in part] if report["finished"] else list(_failures(report))
    lines += ["", f"{report['label']}: {wording.headline(report)}", *textwrap.wrap(report["note"], 100)]
    # A title's names are text, and must not steer the terminal.
    return "\n".join("".join(c if c.isprintable() else " " for c in line).rstrip() for line in lines).lstrip("\n")


def _table(rows: Sequence[Sequence[str]], right: Sequence[int] = ()) -> Iterator[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        yield "  " + "  ".join(
            (str.rjust if at in right else str.ljust)(cell, widths[at]) for at, cell in enumerate(row)
        )


def _wrapped(text: str) -> list[str]:
    return textwrap.wrap(text, 100, initial_indent="  ", subsequent_indent="  ")


def _measures(report: Json) -> Iterator[str]:
    yield f"Each figure has its {report['confidence']:.0%} confidence interval."
    for topic, rows in report["measures"].items():
        if not rows or topic == "rules_fired":
            continue
        yield from ("", TOPICS[topic].heading)
        if topic == "tiles_laid":
            laid = sorted((row for row in rows if row["value"]), key=lambda row: -row["value"])
            yield from _wrapped(", ".join(f"{row['name']}\N{NO-BREAK SPACE}({row['value']:.2g})" for row in laid))
            if never := [row["name"] for row in rows if not row["value"]]:
                yield from _wrapped(f"Never laid: {', '.join(never)}")
            continue
        top = 1 if TOPICS[topic].unit == "rate" else max(row["value"] for row in rows)
        cells = [
            (
                row["name"].ljust(26),
                wording.figure(topic, row["value"]).rjust(7),
                wording.interval(topic, row).rjust(16),
                "#" * round(_BAR * row["value"] / top) if top > 0 and topic != "length" else "",
            )
            for row in rows
        ]
        yield from _table(cells, right=(1, 2))


def _never_fired(report: Json) -> Iterator[str]:
    yield from ("", "Rules that never fired")
    rows = [(each["id"], textwrap.shorten(each["text"], 70, placeholder="...")) for each in report["never_fired"]]
    yield from _table(rows or [("None.", "")])


def _more(count: int) -> list[str]:
    return [f"  ... and {count - MOST_ROWS} more, in the JSON and the HTML."] if count > MOST_ROWS else []


def _imbalances(report: Json) -> Iterator[str]:
    found = report["imbalances"]
    yield from ("", "Imbalances beyond noise")
    yield from [f"  {wording.imbalance(row)}" for row in found[:MOST_ROWS]] or ["  None."]
    yield from _more(len(found))


def _comparisons(report: Json) -> Iterator[str]:
    for each in report["comparisons"]:
        yield from ("", f"{each['label']} against {each['baseline']}: {wording.verdict(each)}")
        found = wording.significant(each)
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
        yield from (*_table(cells, right=(1, 3)), *_more(len(found)))


def _failures(report: Json) -> Iterator[str]:
    failures = report["failures"]
    if failures:
        yield from ("", "Errors")
    for each in failures:
        where = f" of {each['rule_set']}" * bool(report["other_rule_sets"])
        yield f"  {wording.KINDS[each['kind']]} in game {each['game']}{where}: {each['message']}"
        if each["file"]:
            yield f"    railwright replay {shlex.quote(each['file'])}"
    if report["errors"] > len(failures):
        yield f"  ... and {report['errors'] - len(failures):,} more, not saved."
