"""Traces one thing in a title: what it finally is, which layers set it, and which rules change it in play."""

from typing import TypedDict

from railwright.diagnostics.wording import dotted
from railwright.stages.pipeline import Compilation
from railwright.words import Wording

from .lines import SourceLine, lines_that_set, lines_that_use
from .modifiers import Modification, modifications, read_out
from .paths import look_up

__all__ = ["Explanation", "explain"]


class Explanation(TypedDict):
    path: str
    value: object
    text: str | None
    in_words: str | None
    layers: list[SourceLine]
    modifiers: list[Modification]
    used_by: list[SourceLine]
    assumed: list[str]


def explain(compiled: Compilation, asked: str) -> Explanation:
    """Raises TitleError if the title does not compile or has no such path."""
    bundle, root = compiled.require(), compiled.root
    assert root is not None
    wording = Wording(bundle)
    path, node, value = look_up(compiled, root, asked)
    named = next((each for each in bundle["rules"]["values"] if path[:2] == ("values", each["id"])), None)
    if named and node and len(path) == 2:
        node, value = node.get("base"), value["base"]
    elif path[-2:-1] == ("params",) and isinstance(value, dict) and value.keys() == {"value"}:
        value = value["value"]
    in_words = None
    if named and path[2:] in ((), ("base",)):
        in_words = read_out(wording, named["id"], named["base"])
    return {
        "path": dotted(path),
        "value": value,
        "text": named["text"] if named else None,
        "in_words": in_words,
        "layers": lines_that_set(compiled, path, node),
        "modifiers": list(modifications(wording, root, path)),
        "used_by": lines_that_use(root, path),
        "assumed": [each["reason"] for each in bundle["assumptions"] if _overlap(each["path"], dotted(path))],
    }


def _overlap(first: str, second: str) -> bool:
    """Whether one path lies within the other."""
    return f"{first}.".startswith(f"{second}.") or f"{second}.".startswith(f"{first}.")
