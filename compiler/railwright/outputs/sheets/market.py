"""The rules that move a share price, for the key of the stock market."""

from railwright.model.walk import walk_items
from railwright.words.statement import distinct

from .rulebook import Rule, Rulebook

_KEYS = ("sold_out", "payout_moves", "sale_moves", "issue_moves", "market_edge", "stacking")


def market_moves(book: Rulebook) -> list[Rule]:
    wording = book.wording
    statements = [statement for key in _KEYS for statement in wording.statements if statement.key == key]
    for trigger in book.rules["triggers"]:
        if not trigger["carrier"] and any(item["op"] == "move_price" for item in walk_items(trigger["do"])):
            statements.append(wording.trigger(trigger))
    return [book.rule(statement) for statement in distinct(statements)]
