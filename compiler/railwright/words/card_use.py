"""What the actions of all the cards have in common, where using a card flips it or assigns it to a company."""

from railwright_runtime.contract.rules import Action, Tree

from .reader import Reader
from .statement import Statement

FLIP: tuple[str, Tree] = ("Card.flipped", True)
ASSIGNMENT: tuple[str, Tree] = ("Card.company", ["call", "operator"])


def _own_changes(action: Action) -> list[tuple[str, Tree]]:
    """The variables of its card that an action sets, with what it sets them to."""
    changes = [change for item in action["do"] if item["op"] == "set" for change in item["changes"]]
    return [(each["var"], each["to"]["tree"]) for each in changes if each["owner"]["tree"] == action["card"]]


def _flips(action: Action) -> bool:
    unflipped = ["not", ["var", FLIP[0], action["card"]]]
    return FLIP in _own_changes(action) and any(each["if"]["tree"] == unflipped for each in action["conditions"])


def cards_flip(reader: Reader) -> bool:
    """Whether every action of every card needs the card unflipped, and flips it."""
    actions = [action for action in reader.rules["actions"] if action["card"]]
    return bool(actions) and all(map(_flips, actions))


def cards_are_assigned(reader: Reader) -> bool:
    return any(ASSIGNMENT in _own_changes(action) for action in reader.rules["actions"] if action["card"])


def shared_card_rules(reader: Reader) -> list[Statement]:
    say = reader.say
    texts = []
    if cards_flip(reader):
        texts.append(say("A card is used once, and is then flipped."))
    if cards_are_assigned(reader):
        texts.append(
            say(
                "A card that serves a company is used in that company's turn, by its president, who thereby assigns it."
            )
        )
    return [Statement(text, "card_use") for text in texts]
