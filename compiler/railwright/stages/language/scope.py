"""What a name can mean: the title's ids, values and variables, and the names in reach at one spot."""

import keyword
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from railwright.diagnostics import Report
from railwright.stages.language import codes
from railwright.stages.language.types import TYPES, item_of
from railwright.stages.language.vocabulary import BUILTINS, STEPS
from railwright_runtime.contract.names import PLACES
from railwright_runtime.vocabulary import FUNCTIONS

Json = dict[str, Any]
Path = tuple[str | int, ...]

CARRIERS = {"phases": "Phase", "trains": "Train", "companies": "Company", "cards": "Card"}
CONSTANTS = {"true": True, "false": False, "null": None, "none": None}
CONSTANTS |= {"TRUE": True, "FALSE": False, "NULL": None, "Null": None}  # as YAML may spell them
RESERVED = {"self", "actor", "e", "game", "turn", "len", *CONSTANTS, *BUILTINS, *PLACES}
_COLORS = ("white", "yellow", "green", "brown", "gray", "black", "red", "blue")


class Typed(NamedTuple):
    tree: Any
    type: str


class Param(NamedTuple):
    value: Typed
    shown: str  # its type, or `money`
    source: str
    path: Path  # where it is declared


class Signature(NamedTuple):
    args: dict[str, str]
    type: str


@dataclass(frozen=True)
class Scope:
    params: Mapping[str, Param] = field(default_factory=dict)
    locals: Mapping[str, str] = field(default_factory=dict)  # name to type
    carrier: Typed | None = None  # what `self` is
    within: str = "flow"
    reason: str = ""  # what the log calls a payment made here
    notes: tuple[tuple[Path, str], ...] = ()  # how a template came to be used here

    def having(self, names: Mapping[str, str]) -> "Scope":
        return replace(self, locals={**self.locals, **names})

    def without(self, name: str) -> "Scope":
        return replace(self, locals={each: kind for each, kind in self.locals.items() if each != name})


def as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]


def words_under(data: Any, key: str) -> Iterator[str]:
    """Every word that stands under this key, however deep."""
    for name, child in data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else ():
        if name == key and not isinstance(child, dict):
            yield from (word for word in as_list(child) if isinstance(word, str))
        elif isinstance(child, dict | list):
            yield from words_under(child, key)


class Context:
    """One title while its rules are compiled."""

    def __init__(self, title: Json, report: Report) -> None:
        self.title, self.report = title, report
        self.values: dict[str, Signature] = {}
        self.vars: dict[str, str] = {}  # `Type.name` to type
        self.texts: dict[str, Json] = {}
        self.asks: dict[str, dict[str, Path]] = {}  # for each value, those that it asks and where
        self.calls: dict[str, dict[str, Path]] = {}  # the same for flows
        self.used: set[Path] = set()  # the declarations that some rule names
        self.windows: dict[str, Path] = {}
        self.work = self.expanded = 0
        # The values that are plain figures, which a text may print.
        bases = {name: str(said.get("base")) for name, said in title.get("values", {}).items()}
        self.figures = {name: int(base) for name, base in bases.items() if re.fullmatch(r"\d{1,15}", base)}
        board = title.get("map", {})
        pieces = [board, title.get("tiles"), title.get("companies"), title.get("cards")]
        rules = [title.get(key) for key in (*CARRIERS, "flows", "templates", "triggers", "actions")]
        ids: dict[str, Iterable[str]] = {kind: title.get(key, ()) for key, kind in CARRIERS.items()}
        ids |= {
            "Holder": [*PLACES, *title.get("companies", ())],
            "Hex": board.get("hexes", ()),
            "Border": board.get("borders", ()),
            "Tile": title.get("tiles", ()),
            "Color": _COLORS,
            "Tag": words_under(pieces, "tags"),
            "Terrain": words_under([*pieces, title.get("catalog")], "terrain"),
            "Zone": [*title.get("market", {}).get("zones", ()), "par", "yellow", "orange", "brown", "end"],
            "Round": ["stock", "operating", *(f["round"] for f in title.get("flows", {}).values() if "round" in f)],
            "Step": [*STEPS, *words_under(rules, "window")],
            "Ending": [*title.get("endings", ()), "agreed", "finished"],
            "StopKind": ("city", "town", "offboard"),
            "TrackRule": ("permissive", "semi_restrictive", "restrictive"),
            "StockTurn": ("sell_buy", "sell_buy_sell", "sell_buy_or_buy_sell"),
        }
        self.ids = {kind: dict.fromkeys(map(str, words)) for kind, words in ids.items()}

    def known(self, word: str, candidates: Iterable[str], kind: str, path: Path, scope: Scope | None = None) -> bool:
        """Whether the word is among the candidates; if not, reports it."""
        if kind in ("flow", "template", "ending"):
            self.used.add((f"{kind}s", word))
        if word not in candidates:
            key = path[-1] == word
            self.report.unknown(path, kind, word, candidates, key=key, also=scope.notes if scope else ())
        return word in candidates

    def type_named(self, name: str, path: Path) -> str | None:
        inner = item_of(name) or name
        if not self.known(inner, [*TYPES, "money"], "type", path):
            return None
        return name.replace("money", "number")

    def new_name(self, name: str, path: Path, taken: Iterable[str] = ()) -> bool:
        """Whether an expression could use this name for something new; if not, reports it."""
        if not name.isidentifier() or not name.isascii() or keyword.iskeyword(name):
            hint = "Use plain letters, digits and _, starting with a letter."
            self.report.error(
                codes.BAD_NAME, path, f"'{name}' cannot be a name in expressions.", hint, key=path[-1] == name
            )
        elif name in RESERVED or name in FUNCTIONS or name in taken:
            message = f"The name '{name}' already means something here."
            self.report.error(codes.BAD_NAME, path, message, "Choose another name.", key=path[-1] == name)
        else:
            return True
        return False
