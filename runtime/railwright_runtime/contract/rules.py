"""The types of a bundle's `rules`. schema/bundle-rules.schema.json says what each field means.

A type with a key that is a Python keyword, such as `if`, has to be written as a call of TypedDict.
"""

from typing import Any, Literal, NotRequired, TypedDict

from railwright_runtime.contract.effect_ops import EffectOp

# A literal, or a list that starts with what kind of part it is. The kind decides what the other items are.
Tree = list[Any] | str | int | bool | None

Stage = Literal["set", "add", "mul", "at_least", "at_most", "final"]
Visibility = Literal["public", "owner", "hidden"]
Within = Literal["flow", "trigger", "action"]


class Expression(TypedDict):
    source: str
    type: str
    tree: Tree


class Change(TypedDict):
    var: str
    owner: Expression
    to: Expression


class Override(TypedDict):
    value: str
    to: Expression


class ItemBase(TypedDict):
    """What every item of a flow has."""

    id: str | None
    text: str | None
    assumed: str | None
    topic: NotRequired[str]
    args: dict[str, Expression]
    cost: int


_With = TypedDict("_With", {"with": list[Override]})
_Else = TypedDict("_Else", {"else": "list[Item]"})


class StepItem(ItemBase, _With):
    op: Literal["step"]
    step: str
    window: str | None
    within: Within
    secret: bool
    name: NotRequired[str]  # `draw` and `choose` bind a name, which has this `type`
    type: NotRequired[str]
    also: NotRequired[list[str]]  # further kinds of step, whose moves it takes too


class IfItem(ItemBase, _Else):
    op: Literal["if"]
    do: "list[Item]"


class EachItem(ItemBase):
    op: Literal["each"]
    name: str
    do: "list[Item]"


class RepeatItem(ItemBase):
    op: Literal["repeat"]
    do: "list[Item]"


class OperateItem(ItemBase):
    op: Literal["operate"]
    do: "list[Item]"


class TurnsItem(ItemBase):
    op: Literal["turns"]
    name: str
    until_all_passed: bool
    order: str | None  # the value by which those who wait are sorted again when a price moves
    do: "list[Item]"


class ReturnItem(ItemBase):
    op: Literal["return"]


class CommitItem(ItemBase):
    op: Literal["commit"]


class CallItem(ItemBase):
    op: Literal["call"]
    flow: str


class LetItem(ItemBase):
    op: Literal["let"]


class SetItem(ItemBase):
    op: Literal["set"]
    changes: list[Change]


class RequireItem(ItemBase):
    op: Literal["require"]
    because: str


class EffectItem(ItemBase):
    """Any effect. Its fields are in `args`, apart from the few below, which are not expressions."""

    op: EffectOp
    shortfall: NotRequired[Literal["partial", "refuse"]]  # of pay
    reason: NotRequired[str]  # of pay
    type: NotRequired[str]  # of reset
    ending: NotRequired[str]  # of end_game


# A test such as `item["op"] == "call"` tells mypy which of these an item is.
Item = (
    StepItem
    | IfItem
    | EachItem
    | RepeatItem
    | OperateItem
    | TurnsItem
    | ReturnItem
    | CommitItem
    | CallItem
    | LetItem
    | SetItem
    | RequireItem
    | EffectItem
)


class FirstValue(TypedDict):
    entity: str
    init: Expression


class Variable(TypedDict):
    id: str
    type: str
    init: Expression | None
    inits: list[FirstValue]
    reset: str | None
    visibility: Visibility
    label: str | None
    side: str | None


class ValueArgument(TypedDict):
    name: str
    type: str


class Value(TypedDict):
    id: str
    args: list[ValueArgument]
    type: str
    base: Expression
    cost: int
    text: str | None
    assumed: str | None


Modifier = TypedDict(
    "Modifier",
    {
        "id": str,
        "name": str,
        "carrier": str | None,
        "text": str | None,
        "assumed": str | None,
        "topic": NotRequired[str],
        "value": str,
        "stage": Stage,
        "if": Expression | None,
        "amount": Expression,
        "cost": int,
    },
)


Veto = TypedDict(
    "Veto",
    {
        "id": str,
        "carrier": str | None,
        "text": str | None,
        "assumed": str | None,
        "topic": NotRequired[str],
        "verb": str,
        "if": Expression | None,
        "because": str,
        "cost": int,
        "reads_price": bool,
    },
)


Trigger = TypedDict(
    "Trigger",
    {
        "id": str,
        "carrier": str | None,
        "text": str | None,
        "assumed": str | None,
        "topic": NotRequired[str],
        "when": str,
        "if": Expression | None,
        "cost": int,
        "do": list[Item],
    },
)


Condition = TypedDict(
    "Condition",
    {
        "if": Expression,
        "because": str,
    },
)


ActionArgument = TypedDict(
    "ActionArgument",
    {
        "name": str,
        "type": str,
        "from": NotRequired[Expression],
        "min": NotRequired[Expression],
        "max": NotRequired[Expression],
        "step": NotRequired[Expression],
    },
)


class Action(TypedDict):
    id: str
    rule: str
    name: str
    label: str
    carrier: str | None
    text: str | None
    assumed: str | None
    topic: NotRequired[str]
    card: str | None
    at: list[str]
    out_of_turn: Expression | None
    conditions: list[Condition]
    counts_as: Literal["action", "purchase"] | None
    args: list[ActionArgument]
    do: list[Item]
    conditional: bool
    cost: int


class Flow(TypedDict):
    id: str
    name: str | None
    round: str | None
    args: NotRequired[list[ValueArgument]]
    do: list[Item]
    text: str | None
    assumed: str | None


class FundingSource(TypedDict):
    source: str
    rate: int
    company_trains: bool
    text: str | None
    assumed: str | None


class Funding(TypedDict):
    verb: str
    sources: list[FundingSource]


class Ending(TypedDict):
    id: str
    when: str | None
    after: list[str]
    text: str | None
    assumed: str | None


class Parameter(TypedDict):
    name: str
    type: str
    value: Any
    source: str


class Power(TypedDict):
    template: str | None
    args: list[Parameter]
    carrier: str | None
    text: str | None
    assumed: str | None


class FilledText(TypedDict):
    text: str
    source: str
    args: list[Parameter]


# A figure that a simulation reports. It is no rule, and the runtime does not read it.
Measure = TypedDict(
    "Measure", {"id": str, "name": str, "when": str | None, "if": Expression | None, "value": Expression}
)


class BundleRules(TypedDict):
    vars: list[Variable]
    values: list[Value]
    modifiers: list[Modifier]
    vetoes: list[Veto]
    triggers: list[Trigger]
    actions: list[Action]
    flows: list[Flow]
    funding: list[Funding]
    endings: list[Ending]
    powers: list[Power]
    texts: list[FilledText]
    measures: NotRequired[list[Measure]]
