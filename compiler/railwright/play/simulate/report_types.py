"""The report's JSON. docs/simulate.md says what each key holds."""

from typing import NotRequired, TypedDict

from .play import FailureKind


class Interval(TypedDict):
    value: float
    low: float | None
    high: float | None


class Row(Interval):
    id: str
    name: str
    games: int


class Imbalance(Row):
    topic: str
    expected: float
    p: float


class Difference(TypedDict):
    topic: str
    id: str
    name: str
    baseline: float
    value: float
    change: Interval
    p: float
    significant: bool


class Comparison(TypedDict):
    label: str
    baseline: str
    games: int
    differences: list[Difference]


class UnfiredRule(TypedDict):
    id: str
    text: str


class Party(TypedDict):
    """A player, a company, the bank or a group. Its figures are means over games."""

    id: str
    name: str
    times: float  # that the rule acted in its turn
    gain: float


class OwnRuleRow(TypedDict):
    id: str
    text: str
    games: int  # that were watched; 0 for a rule past the limit
    acted: float  # the share of those games
    times: float
    money: float
    parties: list[Party]


Bar = TypedDict("Bar", {"from": float, "to": float, "count": int})


class Summary(TypedDict):
    """The figures of one rule set."""

    label: str
    id: str
    name: str
    hash: str
    currency: str
    changes: dict[str, str] | None
    finished: int
    own_rules: list[OwnRuleRow]
    other_changes: list[str]
    imbalances: list[Imbalance]
    never_fired: list[UnfiredRule]
    measures: dict[str, list[Row]]
    score_histogram: list[Bar]


class Source(TypedDict):
    """Where a rule is written."""

    file: str
    line: int
    column: int


class FailureRow(TypedDict):
    rule_set: str
    game: int
    kind: FailureKind
    message: str
    moves: int
    file: str | None
    rule: str
    source: Source | None


class BalanceReport(Summary):
    format: int
    games: int
    errors: int
    complete: bool
    seed: int
    players: int
    bots: list[str]
    confidence: float
    note: str
    failures: list[FailureRow]
    other_rule_sets: list[Summary]
    comparisons: list[Comparison]
    given_up: NotRequired[list[str]]
