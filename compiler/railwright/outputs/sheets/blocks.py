"""The parts that a reference sheet is made of. Each is plain data, which the HTML and the Typst template both set."""

from collections.abc import Iterable, Sequence

from railwright.outputs.draw.palette import ink_on

from .document import Json

Text = str | Json | Sequence["Text"]
Row = list[Text]


def spans(text: Text) -> list[Json]:
    if isinstance(text, str):
        return [{"style": "plain", "text": text}] if text else []
    if isinstance(text, dict):
        return [text] if text["text"] else []
    return [span for part in text for span in spans(part)]


def bold(text: str) -> Json:
    return {"style": "bold", "text": text}


def muted(text: str) -> Json:
    return {"style": "muted", "text": text}


def small(text: str) -> Json:
    return {"style": "small", "text": text}


def mark(text: str) -> Json:
    return {"style": "mark", "text": text}


def chip(text: str, color: str) -> Json:
    return {"style": "chip", "text": text, "color": color, "ink": ink_on(color)}


BREAK: Json = {"style": "break", "text": " "}


def joined(parts: Iterable[Text], between: Text = " ") -> list[Text]:
    return [each for part in parts if spans(part) for each in (between, part)][1:]


def section(name: str, title: Text, blocks: Iterable[Json | None], *, whole: bool = False) -> Json:
    """A `whole` section is not split between pages if one page can hold it."""
    return {"id": name, "title": spans(title), "whole": whole, "blocks": _present(blocks)}


def paragraph(text: Text) -> Json | None:
    return {"type": "paragraph", "text": spans(text)} if spans(text) else None


def listing(items: Iterable[Text], *, numbered: bool = False) -> Json | None:
    shown = [each for each in map(spans, items) if each]
    return {"type": "list", "numbered": numbered, "entries": shown} if shown else None


def table(head: Sequence[str], rows: Iterable[Sequence[Text]], kinds: str, shares: Sequence[float] = ()) -> Json | None:
    """`kinds` has a letter a column: l or r if narrow, w for those that share the rest. Empty ones are dropped."""
    cells = [[spans(cell) for cell in row] for row in rows]
    kept = [i for i in range(len(kinds)) if any(row[i] for row in cells)]
    if not kept:
        return None
    return {
        "type": "table",
        "columns": [
            {"wide": kinds[i] == "w", "share": shares[i] / sum(shares) if shares else None, "right": kinds[i] == "r"}
            for i in kept
        ],
        "head": [head[i] for i in kept] if any(head) else [],
        "rows": [[row[i] for i in kept] for row in cells],
    }


def panel(title: Text, color: str, *blocks: Json | None) -> Json | None:
    """Only a long one is split between pages."""
    if not (inner := _present(blocks)):
        return None
    colors = {"color": color, "ink": ink_on(color)}
    return {"type": "panel", "title": spans(title), **colors, "long": characters(inner) > 1500, "blocks": inner}


def columns(*stacks: Iterable[Json | None], widths: Sequence[float] = ()) -> Json | None:
    kept = [(_present(stack), widths[i] if widths else 1) for i, stack in enumerate(stacks)]
    shown = [{"blocks": blocks, "width": width} for blocks, width in kept if blocks]
    return {"type": "columns", "columns": shown} if shown else None


def figure(picture: Json, description: str) -> Json:
    return {"type": "figure", "description": description, **picture}


def gallery(pictures: Sequence[Json]) -> Json | None:
    return {"type": "gallery", "pictures": list(pictures)} if pictures else None


def characters(data: object) -> int:
    """Roughly how much room some blocks take, counted in characters."""
    if isinstance(data, dict):
        extra = 60 * len(data.get("rows", ())) + 25 * len(data.get("entries", ())) + 90 * (data.get("type") == "panel")
        return extra + (len(data["text"]) if "style" in data else characters([*data.values()]))
    return sum(map(characters, data)) if isinstance(data, list) else 0


def _present(blocks: Iterable[Json | None]) -> list[Json]:
    return [block for block in blocks if block]
