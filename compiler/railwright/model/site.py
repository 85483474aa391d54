"""The words of a title's `site` block, which the compiler checks, and the record reader and the export follow."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from railwright_runtime.contract.bundle import Bundle
from railwright_runtime.contract.rules import Action

USUAL = "usual"  # As a move's `do`, it stands for what the reader makes of the action without any spelling.
FACT_SIGN = "$"
TOGETHER = "+"  # It joins options that one variant plays together.

# What a move can take from the recorded action. Each is given by our id.
FACTS = {
    "entity": "Who made the action: a player, a company or a card",
    "owner": "Who holds the card that made the action",
    "operator": "The company whose turn it is",
    "decider": "The player or company that the game waits for",
    "card": "The private company that the action names",
    "company": "The company that it names, or whose certificates it lists",
    "shares": "How many shares those certificates make",
    "certificates": "Their numbers",
    "source": "Who holds those certificates, or the train",
    "price": "Its `price`, `cost` or `share_price`",
    "train": "The train, as the side that is bought",
    "trade_in": "The train that is traded in",
    "tile": "The tile",
    "rotation": "The tile's rotation",
    "hex": "The hex that it names, or that of its city",
    "city": "The city",
    "occupant": "Whose token is in the slot that it names",
    "target": "The hex or company that a marker is assigned to",
    "choice": "What a `choose` action chose",
}


class SiteOption(NamedTuple):
    variant: str | None  # None if the option changes nothing
    players: list[int] | None  # the only numbers of players that may use it


def site_options(bundle: Bundle) -> dict[str, SiteOption]:
    """The site's optional rules for a title, in the order in which their variants stack."""
    options = {}
    for name, option in (bundle["site"] or {}).get("options", {}).items():
        fields = option if isinstance(option, dict) else {"variant": option}
        options[name] = SiteOption(fields.get("variant"), fields.get("players"))
    return options


def fact_named(value: Any) -> str | None:
    """The fact that a field of a move stands for, if it is written like `$city`."""
    if isinstance(value, str) and value.startswith(FACT_SIGN):
        return value.removeprefix(FACT_SIGN)
    return None


def one_or_more(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def actions_named(actions: Iterable[Action], name: str) -> list[Action]:
    """The action with this id, or else those that cards have under this name."""
    fitting = [action for action in actions if name in (action["id"], action["id"].rpartition(".")[2])]
    return [action for action in fitting if action["id"] == name] or fitting
