"""Words for the refusals of an action whose designer gave no `because`."""

from collections.abc import Sequence

from railwright.model.walk import children
from railwright.stages.language.keywords import NO_REASON
from railwright_runtime.contract.bundle import Bundle
from railwright_runtime.contract.rules import Action, Item, Tree

from .formulas import condition
from .items import after, heading_of
from .reader import Reader
from .wording import Wording


def word_refusals(bundle: Bundle) -> None:
    """Puts the condition, read out in English, in the place of each missing reason."""
    reader = Wording(bundle).reader
    for action in bundle["rules"]["actions"]:
        _word_action(reader.with_facts({"actor": "Holder"}), action)


def _word_action(reader: Reader, action: Action) -> None:
    for each in action["conditions"]:
        if each["because"] == NO_REASON:
            each["because"] = _reason(reader, action, reader.tree(each["if"]))
    for argument in action["args"]:
        reader = reader.having(argument["name"], argument["type"])
    _word_items(reader, action, action["do"])


def _word_items(reader: Reader, action: Action, items: Sequence[Item]) -> None:
    for item in items:
        if item["op"] == "require" and item["because"] == NO_REASON:
            item["because"] = _reason(reader, action, reader.tree(item["args"]["test"]))
        inner = heading_of(reader, item)[1] if item["op"] in ("each", "turns") else reader
        _word_items(inner, action, children(item))
        reader = after(reader, item)


def _reason(reader: Reader, action: Action, test: Tree) -> str:
    if isinstance(test, bool):
        return NO_REASON
    return f"{action['name']} can only be used if {condition(reader, test)}.".replace("\u00a0", " ")
