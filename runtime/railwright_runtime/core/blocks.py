"""A list of a flow's items, in the form that the engine runs."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import TYPE_CHECKING

from railwright_runtime.contract import rules
from railwright_runtime.core.errors import ItemPath
from railwright_runtime.core.state import Env

if TYPE_CHECKING:
    from railwright_runtime.core.engine import Engine
    from railwright_runtime.steps.base import Step

Item = Callable[["Engine", Env], None]

# Fuel for running any item, so that a loop of bare items runs out as soon as a loop of expressions does.
ITEM_COST = 10


class Role(Enum):
    """What becomes of a block on the stack when a rule is left early, by `return` or by ending a turn."""

    BODY = auto()  # It is dropped.
    CLEAN_UP = auto()  # It still runs.
    TURN_END = auto()  # It still runs, and ending a turn goes no further.
    RULE_END = auto()  # It still runs, and `return` goes no further.


@dataclass(frozen=True, slots=True, eq=False)
class Block:
    rule: str  # the flow, trigger or action that it is part of
    items: Sequence[Item]
    paths: Sequence[ItemPath]  # where each item is in that rule, for error messages
    steps: dict[int, "Step"]  # by position, the items that wait for a decision
    source: Sequence[rules.Item]  # as the bundle has them; empty in a block that the engine makes for itself
    cost: int  # of running any one of its items
    role: Role = Role.BODY

    def __repr__(self) -> str:
        return self.rule


Link = Callable[[str, Sequence[rules.Item]], Block]  # makes the block of the items under one key, such as `do`


def own_block(rule: str, *items: Item, path: ItemPath = (), cost: int = 0, role: Role = Role.BODY) -> Block:
    """A block of the engine's own housekeeping, such as ending a round or starting a loop's next lap."""
    return Block(rule, items, [path] * len(items), {}, (), ITEM_COST + cost, role)
