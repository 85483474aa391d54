"""What a template is given: plain data, and the drawings that it names."""

from dataclasses import dataclass, field
from typing import Any

from railwright.outputs.draw import Drawing
from railwright.outputs.draw.fonts import printable

Json = dict[str, Any]

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}


@dataclass
class Document:
    template: str  # the stem of its templates' names
    content: Json = field(default_factory=dict)
    drawings: dict[Drawing, str] = field(default_factory=dict)  # each with its id; equal ones are kept once

    def use(self, drawing: Drawing, scale: float = 1) -> Json:
        width, height = drawing.size_mm
        name = self.drawings.setdefault(drawing, f"d{len(self.drawings)}")
        return {"drawing": name, "width": round(width * scale, 3), "height": round(height * scale, 3)}

    @property
    def text(self) -> str:
        """Every character that may be printed."""
        return "".join(sorted({*_characters(self.content), *"".join(each.text for each in self.drawings)}))


def cleaned(data: Any) -> Any:
    """The data with no control character in any text."""
    if isinstance(data, dict):
        return {key: cleaned(value) for key, value in data.items()}
    if isinstance(data, list | tuple):
        return [cleaned(item) for item in data]
    # The dots keep the spaces that part one span from the next.
    return printable(f".{data}.")[1:-1] if isinstance(data, str) else data


def _characters(data: Any) -> str:
    if isinstance(data, dict):
        return _characters([*data.values()])
    if isinstance(data, list | tuple):
        return "".join(map(_characters, data))
    return printable(data) if isinstance(data, str) else ""
