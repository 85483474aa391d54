"""The names in reach at one spot in a title's rules."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from railwright.stages.language.keywords import BUILTINS
from railwright_runtime.contract.names import PLACES
from railwright_runtime.contract.rules import Tree, Within
from railwright_runtime.contract.types import Field
from railwright_runtime.vocabulary import FUNCTIONS, STEPS, Step

Json = dict[str, Any]  # a part of the title, which the schema has judged
Path = tuple[str | int, ...]
Facts = Mapping[str, str | Field]  # what a rule can read about an event or a move; a text is a fact's type

# The topics of a title whose entries can carry rules, with the type of each, from the most general to the least.
CARRIERS = {"phases": "Phase", "trains": "Train", "companies": "Company", "cards": "Card"}

CONSTANTS = {"true": True, "false": False, "null": None, "none": None}
CONSTANTS |= {"TRUE": True, "FALSE": False, "NULL": None, "Null": None}  # as YAML may spell them

# The words that a title cannot use as a name. A word that came after format 1 must never be added.
RESERVED = {"self", "actor", "e", "game", "turn", "len", *CONSTANTS, *PLACES}
RESERVED |= {name for name, builtin in BUILTINS.items() if not builtin.needs}

EVENT = "e."  # what the name of an event's fact starts with


class Typed(NamedTuple):
    tree: Tree
    type: str


class Param(NamedTuple):
    value: Typed
    declared_type: str  # its type, or `money`
    source: str
    path: Path  # where it is declared


class Signature(NamedTuple):
    args: dict[str, str]  # name to type
    type: str


class Carrier(NamedTuple):
    """A phase, a train, a company or a card that carries rules."""

    topic: str
    id: str

    @property
    def type(self) -> str:
        return CARRIERS[self.topic]


@dataclass(frozen=True)
class Scope:
    params: Mapping[str, Param] = field(default_factory=dict)
    locals: Mapping[str, str] = field(default_factory=dict)  # name to type
    later_facts: Mapping[str, Field] = field(default_factory=dict)  # locals that give way to a title's own names
    carrier: Carrier | None = None  # what `self` is
    is_habit: bool = False  # it is in `site.habits`, and applies only while a record is replayed
    within: Within = "flow"
    reason: str = ""  # what the log calls a payment made here
    notes: tuple[tuple[Path, str], ...] = ()  # how a template came to be used here

    def having(self, names: Mapping[str, str]) -> "Scope":
        return replace(self, locals={**self.locals, **names})

    def without(self, name: str) -> "Scope":
        return replace(self, locals={each: kind for each, kind in self.locals.items() if each != name})

    def having_params(self, params: Mapping[str, Param]) -> "Scope":
        return replace(self, params={**self.params, **params})

    def having_facts(self, facts: Facts, prefix: str = "") -> "Scope":
        """With the facts of an event, a verb or a step's `where` in reach."""
        later = {prefix + name: fact for name, fact in as_fields(facts).items() if fact.needs}
        usual = {prefix + name: kind for name, kind in original_facts(facts).items()}
        return replace(self.having(usual), later_facts={**self.later_facts, **later})

    def event_facts(self) -> list[str]:
        names = [*self.locals, *self.later_facts]
        return [name.removeprefix(EVENT) for name in names if name.startswith(EVENT)]

    def plain_locals(self) -> dict[str, str]:
        """The locals that are not facts of an event."""
        return {name: kind for name, kind in self.locals.items() if not name.startswith(EVENT)}


def as_fields(facts: Facts) -> dict[str, Field]:
    return {name: Field(fact) if isinstance(fact, str) else fact for name, fact in facts.items()}


def original_facts(facts: Facts) -> dict[str, str]:
    """The types of the facts that an event or a verb has had from its start."""
    return {name: fact.type for name, fact in as_fields(facts).items() if not fact.needs}


def function_signature(name: str) -> Signature:
    function = FUNCTIONS[name]
    return Signature({arg: declared.type for arg, declared in function.args.items()}, function.result)


def named_steps() -> dict[str, type[Step]]:
    """The steps that are written as `step: NAME`. Windows, draws and choices have keys of their own."""
    return {name: step for name, step in STEPS.items() if not step.own_syntax}


def global_functions() -> list[str]:
    return [name for name in FUNCTIONS if "." not in name]


def functions_of(owner: str) -> list[str]:
    """The built-in fields of a type, of `game` or of `turn`."""
    return [name.removeprefix(f"{owner}.") for name in FUNCTIONS if name.startswith(f"{owner}.")]
