"""What all kinds of piece share."""

from typing import Any, TypedDict

from railwright.diagnostics import Report, TitlePath

Json = dict[str, Any]  # a part of the title as it is written
Path = tuple[str | int, ...]


def as_list(value: str | list[str] | None) -> list[str]:
    """A field that takes one word or a list of them, as a list."""
    if isinstance(value, str):
        return [value]
    return list(value or ())


def unique_words(*fields: str | list[str] | None) -> list[str]:
    """The words of one or more such fields, without repeats."""
    return list(dict.fromkeys(word for field in fields for word in as_list(field)))


def capitalized(text: str) -> str:
    return text[:1].upper() + text[1:]


class Notes(TypedDict):
    text: str
    assumed: str | None


def notes(source: Json) -> Notes:
    return {"text": source.get("text", ""), "assumed": source.get("assumed")}


def rank(path: TitlePath, report: Report) -> int:
    """How high in the stack the layer lies that last wrote at a path."""
    place = report.locate(path)
    return place.source.rank if place else 0


def blame(report: Report, *suspects: tuple[TitlePath, str]) -> tuple[TitlePath, list[tuple[TitlePath, str]]]:
    """Of several places that disagree, the one written by the highest layer, and notes on the others."""
    chosen = max(suspects, key=lambda suspect: rank(suspect[0], report))
    return chosen[0], [suspect for suspect in suspects if suspect is not chosen]
