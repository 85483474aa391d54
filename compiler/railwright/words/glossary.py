"""The terms of the hobby that a sheet uses. A definition has no figure or rule that a title could change.

"Sold out" is defined by a value, so it takes its meaning from that.
"""

from typing import NamedTuple

from .facts import uses_priority
from .wording import Wording


class Term(NamedTuple):
    name: str
    meaning: str
    needs: str = ""  # the key of a statement without which the sheet does not use it


TERMS = [
    Term("Bank", "It holds all the money that no player or company has."),
    Term(
        "Bankrupt",
        "Unable, as president, to raise the money for a train that the company must have.",
        "ending.bankrupt",
    ),
    Term("Certificate", "The card that stands for one or more shares of a company."),
    Term(
        "Certificate limit", "The most certificates that one player may hold, of all companies together.", "cert_limit"
    ),
    Term("City", "A stop with round spaces for stations. It is full when each space has one."),
    Term("Dividend", "Revenue that a company pays out to its shareholders.", "payout_options"),
    Term("Face value", "The price that is printed on a train or a private company."),
    Term("Flipped", "A card that has been used lies with its back up.", "card_use"),
    Term(
        "Float",
        "To start in business. A company floats when enough of it has left the initial offering.",
        "float_percent",
    ),
    Term("Found", "To give a company its first president and its par price.", "par"),
    Term("Hex", "A six-sided space of the map. A letter and a number name it."),
    Term("Home", "The hex that gets a company's first station.", "home_station"),
    Term("Initial offering", "A company's new shares: those that nobody has bought yet.", "share_price"),
    Term("Market price", "What one share is worth now. The company's marker on the stock market shows it."),
    Term("Off-board", "A stop at the edge of the map, which stands for the world beyond it.", "full_city"),
    Term("Operating round", "A round in which the companies act: they build, run and buy trains.", "operating_order"),
    Term("Par price", "The price at which a company's shares start, chosen as it is founded.", "par"),
    Term("Pass", "To do nothing in one's turn."),
    Term("Phase", "A stage of the game. It sets the tile colors and the train limit."),
    Term("Pool", "Where shares that have been sold, and trains that have been given up, wait to be bought."),
    Term("President", "The player who decides for a company, and holds the president's certificate.", "takeover"),
    Term("Priority deal", "The right to act first in the next stock round.", "priority"),
    Term("Private company", "A card that pays its owner an income, and may have a power.", "use_closes"),
    Term(
        "Reach",
        "A company reaches the track and stops that a train of any length could get to from its stations.",
        "first_tile",
    ),
    Term("Revenue", "What a company's trains earn in one turn.", "full_city"),
    Term("Route", "The line of track that one train runs, from its first stop to its last.", "full_city"),
    Term("Rust", "To leave the game, as old trains do when a newer type is first bought.", "train_order"),
    Term("Share", "The unit in which a company is owned, priced and sold."),
    Term("Sold out", "", "sold_out"),
    Term("Station", "A company's token in a city. Its routes and its building start from these."),
    Term("Stock round", "A round in which the players buy and sell shares.", "round_end"),
    Term("Stop", "A city, a town or an off-board: a place that earns revenue."),
    Term("Terrain", "Ground, such as mountains or water, that costs money to build on.", "terrain_cost"),
    Term("Town", "A small stop with no space for a station.", "towns"),
    Term("Train limit", "The most trains that one company may own.", "train_order"),
    Term("Treasury", "A company's own money, which is kept apart from its president's."),
    Term("Upgrade", "To replace a tile with one of a later color.", "upgrades"),
    Term("Withhold", "To keep the revenue in the treasury, and pay no dividend.", "payout_options"),
]


def glossary(wording: Wording) -> list[tuple[str, str]]:
    """Each term that arises with its meaning, in the reader's language and in no particular order."""
    say = wording.say
    keys = {"", *(statement.key for statement in wording.statements)}
    if uses_priority(wording.reader):
        keys.add("priority")
    sold_out = " ".join(each.text for each in wording.value("sold_out"))
    return [
        (say(term.name), sold_out if term.needs == "sold_out" else say(term.meaning))
        for term in TERMS
        if term.needs in keys
    ]
