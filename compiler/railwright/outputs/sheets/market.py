"""The rules that move a share price, for the key of the stock market."""

from collections.abc import Iterator

from railwright.model.walk import walk_items
from railwright.words.statement import Statement, distinct

from .rulebook import Rule, Rulebook, constant

_KEYS = ("sold_out", "payout_moves", "sale_moves", "issue_moves", "market_edge", "stacking")
_WAYS = ("up", "down", "left", "right")
_DIRECTIONS = {"sold_out": ["up"], "payout_moves": ["left", "right"], "sale_moves": ["down"], "issue_moves": ["down"]}


def market_moves(book: Rulebook) -> list[Rule]:
    told = book.wording.statements
    statements = [statement for key in _KEYS for statement in told if statement.key == key]
    statements += [statement for statement, _ in _triggered(book)]
    return [book.rule(statement) for statement in distinct(statements)]


def moves_by_direction(book: Rulebook) -> dict[str, list[str]]:
    """The rules that may move a price each way. On a market of one row, up is right and down is left."""
    told = [(each, _DIRECTIONS[each.key]) for each in book.wording.statements if each.key in _DIRECTIONS]
    turned = {"up": "right", "down": "left"} if len(book.bundle["market"]["rows"]) == 1 else {}
    found: dict[str, dict[str, None]] = {}
    for statement, ways in (*told, *_triggered(book)):
        for way in ways:
            found.setdefault(turned.get(way, way), {})[statement.text] = None
    return {way: list(texts) for way, texts in found.items()}


def _triggered(book: Rulebook) -> Iterator[tuple[Statement, list[str]]]:
    """The game's triggers that move a price, each with its directions."""
    for trigger in book.rules["triggers"]:
        moves = [item["args"] for item in walk_items(trigger["do"]) if item["op"] == "move_price"]
        if moves and not trigger["carrier"]:
            ways = [way for way in _WAYS for args in moves if way in args and constant(args[way]) != 0]
            yield book.wording.trigger(trigger), ways
