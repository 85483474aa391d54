"""All that the runtime offers to a title's rules, gathered from where each is declared beside its code.

The compiler's type checker, the schemas, the reference and the sheets read these tables. It is not public API.
"""

from typing import NamedTuple, get_args

import railwright_runtime.effects
import railwright_runtime.functions  # noqa: F401 (importing these two fills EFFECTS and FUNCTIONS)
from railwright_runtime.contract import events, moves
from railwright_runtime.contract.types import Field, field_of, tag_of
from railwright_runtime.core.actions import ANY_MOMENT_OF_A_TURN
from railwright_runtime.core.declarations import EFFECTS, FUNCTIONS, Effect, Function, Setting, meaning_of
from railwright_runtime.core.later_values import LATER_VALUES
from railwright_runtime.core.move_words import MOVE_WORDS
from railwright_runtime.core.operators import LARGEST_NUMBER, LONGEST_LIST, OPERATORS
from railwright_runtime.core.own_values import private_id, tree_with_values_renamed, with_values_renamed
from railwright_runtime.core.rulings import Ruling
from railwright_runtime.core.values import STAGES
from railwright_runtime.core.vetoes import FORBIDDABLE, Forbiddable
from railwright_runtime.mechanisms.funding import FUNDED_VERBS, FUNDING_SOURCES
from railwright_runtime.steps import STEPS
from railwright_runtime.steps.base import Step
from railwright_runtime.steps.fields import STEP_FIELDS, StepField

__all__ = [
    "ANY_MOMENT_OF_A_TURN",
    "EFFECTS",
    "EVENTS",
    "FORBIDDABLE",
    "FUNCTIONS",
    "FUNDED_VERBS",
    "FUNDING_SOURCES",
    "LARGEST_NUMBER",
    "LATER_VALUES",
    "LONGEST_LIST",
    "MOVES",
    "MOVE_WORDS",
    "OPERATORS",
    "STAGES",
    "STEPS",
    "STEP_FIELDS",
    "Effect",
    "Field",
    "Forbiddable",
    "Function",
    "Record",
    "Ruling",
    "Setting",
    "Step",
    "StepField",
    "meaning_of",
    "private_id",
    "tree_with_values_renamed",
    "with_values_renamed",
]


class Record(NamedTuple):
    """One kind of event or move."""

    meaning: str
    fields: dict[str, Field]  # without the field that names the kind
    needs: str | None


def _records(union: object, tag: str) -> dict[str, Record]:
    records = {}
    for kind in get_args(union):
        annotations = dict(kind.__annotations__)
        tag_annotation = annotations.pop(tag)
        fields = {name: field_of(annotation) for name, annotation in annotations.items()}
        records[tag_of(tag_annotation)] = Record(meaning_of(kind), fields, field_of(tag_annotation).needs)
    return records


EVENTS = _records(events.Event, "event")
MOVES = _records(moves.Move, "do")
