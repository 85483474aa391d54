"""What a diagnostic is made of."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal

from railwright.diagnostics.places import Place

Severity = Literal["error", "warning"]

CODES: dict[str, "Code"] = {}


@dataclass(frozen=True)
class Code:
    """A kind of mistake: a name that never changes, and a sentence for the reference."""

    name: str
    summary: str
    from_play: bool = False  # the trial games of `check --play` can give it

    def __post_init__(self) -> None:
        if CODES.setdefault(self.name, self) != self:
            raise ValueError(f"the code {self.name} is declared twice")


UNKNOWN_ID = Code("unknown-id", "Something is named that the title does not have.")


@dataclass(frozen=True)
class Diagnostic:
    severity: Severity
    code: str
    message: str
    place: Place | None = None
    hint: str | None = None
    also: tuple[tuple[Place, str], ...] = ()

    def as_json(self) -> dict[str, Any]:
        return {
            "severity": self.severity,
            "code": self.code,
            "message": self.message,
            **_where(self.place),
            "hint": self.hint,
            "also": [{"message": note, **_where(place)} for place, note in self.also],
        }

    def __str__(self) -> str:
        where = f"{self.place}: " if self.place else ""
        return f"{where}{self.severity}[{self.code}]: {self.message}" + (f" ({self.hint})" if self.hint else "")


def _where(place: Place | None) -> dict[str, Any]:
    values = (place.source.name, *place[1:]) if place else (None,) * 5
    return dict(zip(("file", "line", "column", "end_line", "end_column"), values, strict=True))


class TitleError(Exception):
    """A title does not compile. `diagnostics` holds every error and warning."""

    def __init__(self, diagnostics: Iterable[Diagnostic]) -> None:
        self.diagnostics = list(diagnostics)
        super().__init__(self.diagnostics)

    def __str__(self) -> str:
        return "\n".join(map(str, self.diagnostics))
