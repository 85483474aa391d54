"""Diagnostics as text for a terminal, and as annotations for GitHub Actions."""

import unicodedata
from collections.abc import Sequence

from click import style

from railwright.diagnostics.model import Diagnostic
from railwright.diagnostics.places import Place

_SMALLEST_GROUP = 3
_MOST_IN_GROUP = 8
_WIDEST = 140  # longer source lines are shown as a window around the place


def printable(text: str) -> str:
    """Users' text with anything that could steer a terminal, or hide on one, written out as an escape."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() else c.encode("unicode_escape").decode("ascii") for c in text)


def as_blocks(diagnostics: Sequence[Diagnostic]) -> list[str]:
    """All diagnostics as text. Like warnings share a block, and errors come last, where a terminal leaves them."""
    warnings: dict[str, list[Diagnostic]] = {}
    for diagnostic in diagnostics:
        if diagnostic.severity == "warning":
            warnings.setdefault(diagnostic.code, []).append(diagnostic)
    blocks: list[str] = []
    for alike in warnings.values():
        if len(alike) >= _SMALLEST_GROUP:
            blocks.append(_group(alike))
        else:
            blocks += map(as_text, alike)
    return blocks + [as_text(diagnostic) for diagnostic in diagnostics if diagnostic.severity == "error"]


def _group(warnings: list[Diagnostic]) -> str:
    """The first in full, the next few in a line each, and the rest as a number."""
    first, *others = warnings
    lines = [as_text(first), f"  {style('=', fg='blue')} {style(f'{len(others)} more like it', bold=True)}:"]
    for warning in others[:_MOST_IN_GROUP]:
        words = [f"{warning.place}:"] if warning.place else []
        words.append(warning.message)
        if warning.hint and warning.hint != first.hint:
            words.append(warning.hint)
        lines.append(f"    {printable(' '.join(words))}")
    if len(others) > _MOST_IN_GROUP:
        lines.append(f"    and {len(others) - _MOST_IN_GROUP} more, which `railwright check --format json` lists")
    return "\n".join(lines)


def as_text(diagnostic: Diagnostic) -> str:
    """With terminal colors, which `click.echo` drops where there is no terminal."""
    color = "red" if diagnostic.severity == "error" else "yellow"
    title = style(f"{diagnostic.severity}[{diagnostic.code}]", fg=color, bold=True)
    lines = [title + style(f": {printable(diagnostic.message)}", bold=True)]
    places = [place for place, _ in diagnostic.also]
    if diagnostic.place:
        places.append(diagnostic.place)
    margin = " " * max((len(str(place.line)) for place in places), default=0)
    if diagnostic.place:
        lines += _marked_line(diagnostic.place, margin, arrow="-->", mark="^", note="", color=color)
    for place, note in diagnostic.also:
        lines += _marked_line(place, margin, arrow=":::", mark="-", note=note, color="blue")
    if diagnostic.hint:
        lines.append(f"{margin} {style('=', fg='blue')} {style('hint', bold=True)}: {printable(diagnostic.hint)}")
    return "\n".join(lines)


def _marked_line(place: Place, margin: str, *, arrow: str, mark: str, note: str, color: str) -> list[str]:
    """The name of a place, and its source line with the place underlined."""
    heading = f"{margin}{style(arrow, fg='blue')} {printable(str(place))}"
    if not place.source.text:
        return [heading]
    before, inside, after = _excerpt(place)
    bar = style("|", fg="blue")
    number = style(str(place.line).rjust(len(margin)), fg="blue")
    underline = style(f"{mark * max(_width(inside), 1)} {printable(note)}".rstrip(), fg=color, bold=True)
    return [
        heading,
        f"{margin} {bar}",
        f"{number} {bar} {before}{inside}{after}".rstrip(),
        f"{margin} {bar} {' ' * _width(before)}{underline}",
    ]


def _excerpt(place: Place) -> tuple[str, str, str]:
    """The line of a place, in three parts: before it, in it and after it."""
    lines = place.source.lines
    line = lines[place.line - 1] if place.line <= len(lines) else ""
    start = place.column - 1
    end = max(place.end_column - 1, start) if place.end_line == place.line else len(line.rstrip())
    before, inside, after = line[:start], line[start:end], line[end:]
    if len(line) > _WIDEST:
        third = _WIDEST // 3
        before = before if len(before) <= third else "..." + before[-third:]
        inside, after = inside[:third], inside[third:] + after
        after = after if len(after) <= third else after[:third] + "..."
    return printable(before), printable(inside), printable(after)


def _width(text: str) -> int:
    """In a terminal's columns. An accent takes none, and a wide character two."""
    letters = [character for character in text if not unicodedata.combining(character)]
    return len(letters) + sum(unicodedata.east_asian_width(letter) in "WF" for letter in letters)


def as_github(diagnostic: Diagnostic) -> str:
    """One workflow command, which GitHub shows beside the line."""
    properties: dict[str, object] = {}
    if place := diagnostic.place:
        properties = {"file": place.source.name, "line": place.line, "col": place.column}
        if place.end_line == place.line:
            properties["endColumn"] = place.end_column
    properties["title"] = diagnostic.code
    settings = ",".join(
        f"{name}={_escaped(str(value)).replace(':', '%3A').replace(',', '%2C')}" for name, value in properties.items()
    )
    parts = [diagnostic.message, *(f"{other}: {note}" for other, note in diagnostic.also), diagnostic.hint]
    return f"::{diagnostic.severity} {settings}::" + "%0A".join(_escaped(part) for part in parts if part)


def _escaped(text: str) -> str:
    return printable(text).replace("%", "%25")
