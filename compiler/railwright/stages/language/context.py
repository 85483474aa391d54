"""What is known about one title while its rules are compiled."""

import keyword
import re
from collections.abc import Collection

from railwright.diagnostics import UNKNOWN_ID, Report
from railwright.stages.language import codes
from railwright.stages.language.ids import title_ids
from railwright.stages.language.library_names import library_with
from railwright.stages.language.scope import RESERVED, Json, Path, Scope, Signature
from railwright.stages.language.types import TYPES, single_type
from railwright.stages.overlay.own_names import standard_key
from railwright_runtime.contract.rules import FilledText
from railwright_runtime.vocabulary import FUNCTIONS

Links = dict[str, dict[str, Path]]  # for each value or flow, the others that it depends on, and where it names them


class Context:
    def __init__(self, title: Json, report: Report) -> None:
        self.title = title
        self.report = report
        self.ids = title_ids(title)
        self.figures = _plain_figures(title)
        self.values: dict[str, Signature] = {}
        self.vars: dict[str, str] = {}  # `Type.name` to type
        self.texts: dict[str, FilledText] = {}
        self.asks: Links = {}
        self.calls: Links = {}
        self.steps: set[str] = set()  # the kinds of step that some rule has
        self.windows: dict[str, Path] = {}
        self.used: set[Path] = set()  # the declarations that some rule or text names
        self.needs: set[str] = set()  # the primitives that the rules use
        self.later_in_use: set[tuple[str, str]] = set()  # the topics and keys that `include` has brought in
        self.parts_read = 0  # of all expressions
        self.characters_expanded = 0  # of all templates

    def need(self, primitive: str | None) -> None:
        """Notes that the title uses a name with this `needs`."""
        if primitive:
            self.needs.add(primitive)

    def needs_of(self, topic: str, key: str) -> str | None:
        """The `needs` of a value, a flow or a template."""
        primitive: str | None = self.title.get(topic, {}).get(key, {}).get("needs")
        return primitive

    def include(self, topic: str, key: str) -> None:
        """Brings a value, a flow or a template into the bundle, if it came after format 1. Others are always in."""
        primitive = self.needs_of(topic, key)
        if primitive:
            self.need(primitive)
            self.later_in_use.add((topic, key))

    def use(self, topic: str, key: str) -> None:
        """Notes that a rule names this declaration."""
        self.used.add((topic, key))
        self.include(topic, key)

    def is_standard(self, path: Path) -> bool:
        """Whether this is written in the standard rules, and not in a title or a variant."""
        root = self.report.root
        return root is not None and root.find(path)[0].place.source.standard

    def key_of(self, topic: str, name: str, *, standard: bool) -> str:
        """The key of a value, a flow or a template. Where the title has one of the same name, each means its own."""
        if standard and standard_key(name) in self.title.get(topic, ()):
            return standard_key(name)
        return name

    def is_id(self, word: str) -> bool:
        return any(word in ids for ids in self.ids.values())

    def known(self, word: str, candidates: Collection[str], kind: str, path: Path, scope: Scope | None = None) -> bool:
        """Whether the word is among the candidates; if not, reports it."""
        if word in candidates:
            return True
        self.report.unknown(path, kind, word, candidates, key=path[-1] == word, also=scope.notes if scope else ())
        return False

    def named(self, kind: str, name: str, path: Path, scope: Scope | None = None) -> str | None:
        """The key of the flow, template or ending that a rule names, or None once it is reported as unknown."""
        topic = f"{kind}s"
        key = self.key_of(topic, name, standard=self.is_standard(path))
        self.use(topic, key)
        declared = self.title.get(topic, {})
        if key not in declared and self._report_missing_library(kind, key, path):
            return None
        return key if self.known(key, declared, kind, path, scope) else None

    def _report_missing_library(self, kind: str, name: str, path: Path) -> bool:
        """Whether the name is one of a bundled library that the title lacks; if so, reports it."""
        if name in self.report.removed or name in self.report.lost or not self.report.is_own(path):
            return False
        library = library_with(f"{kind}s", name)
        if library:
            message = f"There is no {kind} '{name}' in this game, but the library {library} has one."
            self.report.error(UNKNOWN_ID, path, message, f"Add {library} to `include`.", key=path[-1] == name)
        return library is not None

    def value_changed(self, name: str, path: Path, scope: Scope) -> str | None:
        """The key of the value that a rule changes, or None once it is reported as unknown."""
        key = self.key_of("values", name, standard=self.is_standard(path))
        self.include("values", key)
        return key if self.known(key, self.values, "value", path, scope) else None

    def type_named(self, name: str, path: Path) -> str | None:
        """The type that a title names, or None once it is reported as unknown."""
        if not self.known(single_type(name), [*TYPES, "money"], "type", path):
            return None
        return name.replace("money", "number")

    def flow_args(self, key: str) -> dict[str, str]:
        """The type of each argument of a flow. Where one is unknown, compiling the flow reports that."""
        written = self.title["flows"][key].get("args", {})
        types = {name: kind.replace("money", "number") for name, kind in written.items()}
        return {name: kind for name, kind in types.items() if single_type(kind) in TYPES}

    def use_type(self, kind: str) -> None:
        declared = TYPES.get(single_type(kind))
        if declared:
            self.need(declared.needs)

    def new_name(self, name: str, path: Path, taken: Collection[str] = ()) -> bool:
        """Whether an expression could use this name for something new; if not, reports it."""
        if not name.isidentifier() or not name.isascii() or keyword.iskeyword(name):
            message = f"'{name}' cannot be a name in expressions."
            hint = "Use plain letters, digits and _, starting with a letter."
        elif name in RESERVED or name in taken or (name in FUNCTIONS and not FUNCTIONS[name].needs):
            message = f"The name '{name}' already means something here."
            hint = "Choose another name."
        else:
            return True
        self.report.error(codes.BAD_NAME, path, message, hint, key=path[-1] == name)
        return False


def _plain_figures(title: Json) -> dict[str, int]:
    """The values whose base is a plain number, which a text may print."""
    bases = {name: str(spec.get("base")) for name, spec in title.get("values", {}).items()}
    return {name: int(base) for name, base in bases.items() if re.fullmatch(r"\d{1,15}", base)}
