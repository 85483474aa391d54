"""How many of each thing a kit needs, where the rules can ask for more than the title lists."""

from railwright.model.walk import walk_items
from railwright.outputs.draw.svg import by_id
from railwright.words.definitions import PLAYER_COUNT, applied, given
from railwright_runtime.contract.bundle import Company, Train
from railwright_runtime.contract.rules import Item, Tree

from ..rulebook import Rulebook, constant

_FEWEST_NEUTRAL_TOKENS = 6
_MOST_UNLIMITED_TRAINS = 12


def train_copies(book: Rulebook, train: Train) -> int:
    """Enough for the number of players that needs most, and one for each rule that may add one."""
    printed = by_id(book.wording.bundle["trains"], train["id"], "train")["count"]
    if printed is None:
        return unlimited_trains(book)
    local: Tree = ["local", "train"]
    facts = (local, train["id"]), (["call", "Train.printed_count", local], printed)
    added = [item for item in _effects(book, "add_train") if _may_be(item, "train", train["id"])]
    return max(_by_players(book, "train_supply", printed, *facts)) + len(added)


def unlimited_trains(book: Rulebook) -> int:
    """One of a kind for each company. A title with very many has closed or merged most of them by then."""
    return min(len(book.bundle["companies"]), _MOST_UNLIMITED_TRAINS)


def bank_size(book: Rulebook) -> int | None:
    """The largest bank of any number of players, or None if it has no limit."""
    return max(bank_sizes(book), default=None)


def bank_sizes(book: Rulebook) -> list[int]:
    """For each number of players. There are none if the bank has no limit."""
    printed = book.wording.bundle["bank"]
    if printed is None:
        return []
    return _by_players(book, "bank_size", printed, (["call", "game.printed_bank"], printed))


def station_copies(book: Rulebook, company: Company) -> int:
    """Those of its charter, and one for each rule that may give it another."""
    extra = [
        item for item in _effects(book, "put_token") if "extra" in item["args"] and constant(item["args"]["extra"])
    ]
    given_to_it = [item for item in (*_effects(book, "add_token"), *extra) if _may_be(item, "company", company["id"])]
    return len(company["tokens"]) + len(given_to_it)


def neutral_copies(book: Rulebook) -> int:
    """A rule may place several, so a title that has any gets a few."""
    rules = len(_effects(book, "put_neutral"))
    return max(rules, _FEWEST_NEUTRAL_TOKENS) if rules else 0


def reshapings(book: Rulebook, company: Company) -> list[list[int]]:
    """The other sets of certificates that a rule may give a company."""
    items = [item for item in _effects(book, "reshape") if _may_be(item, "company", company["id"])]
    return [[int(percent) for percent in constant(item["args"]["percents"]) or ()] for item in items]


def _by_players(book: Rulebook, value: str, printed: int, *facts: tuple[Tree, Tree]) -> list[int]:
    """A value for each number of players. Where only a game can tell, it is as `printed`."""
    definitions = book.definitions
    definition = definitions.definition(value)
    figures = []
    for seats in book.bundle["players"]:
        known = given((PLAYER_COUNT, seats["count"]), *facts)
        formula = definition.formula
        for modifier in definition.exceptions:
            if definitions.test(modifier["if"], known) is True:
                formula = applied(modifier, formula, modifier["amount"]["tree"])
        figure = definitions.figure(formula, known)
        figures.append(printed if figure is None else max(0, int(figure)))
    return figures


def _effects(book: Rulebook, op: str) -> list[Item]:
    return [item for program in book.programs for item in walk_items(program["do"]) if item["op"] == op]


def _may_be(item: Item, field: str, piece_id: str) -> bool:
    """Whether a field of an effect names this piece, or is worked out in play."""
    return constant(item["args"].get(field)) in (None, piece_id)
