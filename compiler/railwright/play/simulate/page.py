"""The report as one HTML file, with its charts drawn in CSS."""

from collections.abc import Iterable
from importlib import resources

from . import wording
from .report_types import BalanceReport, Row
from .topics import TOPICS


def as_html(report: BalanceReport) -> str:
    from jinja2 import Environment, StrictUndefined

    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    template = environment.from_string(resources.files(__package__).joinpath("report.html").read_text("utf-8"))
    return template.render(report=report, topics=TOPICS, wording=wording, top=_top, percent=_percent)


def _top(topic: str, rows: Iterable[Row]) -> float:
    """The right end of a chart's axis."""
    if TOPICS[topic].unit == "rate":
        return 1.0
    return max((max(row["value"], row["high"] or 0) for row in rows), default=0) or 1.0


def _percent(value: float, top: float) -> str:
    return f"{100 * min(1, max(0, value / top)):.1f}%"
