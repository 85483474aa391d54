"""Finds a title's general rules by what they are about."""

from collections.abc import Iterator

from railwright.outputs.export.ledger import Ledger
from railwright_runtime.contract.rules import Modifier, Tree
from railwright_runtime.contract.trees import conjuncts


def vetoes_of(ledger: Ledger, verb: str) -> Iterator[tuple[str, list[Tree]]]:
    """Each veto of a verb that is not taken yet, with its conditions."""
    for key, veto in ledger.carried(None, ledger.rules.vetoes).items():
        if veto["verb"] == verb:
            yield key, _conditions(ledger, veto["if"]["tree"] if veto["if"] else True)


def modifiers_of(ledger: Ledger, value: str) -> Iterator[tuple[str, Modifier, list[Tree]]]:
    """Each modifier of a value that is not taken yet, with its conditions."""
    for key, modifier in ledger.carried(None, ledger.rules.modifiers).items():
        if modifier["value"] == value:
            yield key, modifier, _conditions(ledger, modifier["if"]["tree"] if modifier["if"] else True)


def are_these(conditions: list[Tree], *wanted: Tree) -> bool:
    """In any order."""
    return all(each in wanted for each in conditions) and all(each in conditions for each in wanted)


def _conditions(ledger: Ledger, tree: Tree) -> list[Tree]:
    """A value that is plainly true is left out. Only a power sets one aside, and the site keeps powers apart."""
    rules = ledger.rules
    modified = {modifier["value"] for modifier in rules.modifiers.values()}
    true = [each["id"] for each in rules.values.values() if each["base"]["tree"] is True]
    idle: list[Tree] = [["value", name] for name in true if name not in modified]
    return [each for each in conjuncts(tree) if each is not True and each not in idle]
