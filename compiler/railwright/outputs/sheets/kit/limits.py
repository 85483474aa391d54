"""A company's own train limits, where rules give some companies others than the phases print."""

from typing import NamedTuple

from railwright.words.definitions import PHASE, applied, as_tree, given
from railwright_runtime.contract.bundle import Company, Phase
from railwright_runtime.contract.rules import Tree

from ..rulebook import Rulebook


class TrainLimit(NamedTuple):
    figure: int
    unless: list[str]  # the rules that may change it in play


def train_limit(book: Rulebook, company: Company, phase: Phase) -> TrainLimit:
    definitions = book.definitions
    local: Tree = ["local", "company"]
    tags = as_tree(company["tags"])
    known = given(
        (local, company["id"]),
        (["call", "Company.tags", local], tags),
        (["call", "Company.tags", company["id"]], tags),
        (PHASE, phase["id"]),
    )
    figure, unless = phase["train_limit"], []
    for modifier in definitions.definition("train_limit").exceptions:
        applies = definitions.test(modifier["if"], known)
        changed = definitions.figure(applied(modifier, figure, modifier["amount"]["tree"]), known)
        if applies is True and changed is not None:
            figure = int(changed)
        elif applies is not False and changed != figure:
            unless.append(book.wording.modifier(modifier).text)
    return TrainLimit(figure, unless)
