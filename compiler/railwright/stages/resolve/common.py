"""What all kinds of piece share."""

from typing import Any

from railwright.diagnostics import Report, TitlePath

Json = dict[str, Any]


def as_list(value: str | list[str] | None) -> list[str]:
    return [] if value is None else [value] if isinstance(value, str) else list(value)


def notes(source: Json) -> Json:
    return {"text": source.get("text", ""), "assumed": source.get("assumed")}


def rank(path: TitlePath, report: Report) -> int:
    """How high in the stack the layer lies that last wrote at a path."""
    place = report.locate(path)
    return place.source.rank if place else 0


def blame(report: Report, *suspects: tuple[TitlePath, str]) -> tuple[TitlePath, list[tuple[TitlePath, str]]]:
    """Of several places that disagree, the one written by the highest layer, and notes on the others."""
    chosen = max(suspects, key=lambda suspect: rank(suspect[0], report))
    return chosen[0], [suspect for suspect in suspects if suspect is not chosen]
