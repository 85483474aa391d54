"""The names that mean the same in every game."""

from typing import Final

BANK: Final = "bank"
POOL: Final = "pool"  # shares that have been sold back, and trains that have been discarded
IPO: Final = "ipo"  # shares that nobody has bought yet
DEPOT: Final = "depot"  # trains that nobody has bought yet
DECK: Final = "deck"  # cards that nobody has had yet
REMOVED: Final = "removed"  # whatever has left the game
CHANCE: Final = "chance"  # who makes a draw

# The holders that are neither players nor companies. A dict serves as a set that keeps its order.
PLACES: Final[dict[str, None]] = dict.fromkeys((BANK, POOL, IPO, DEPOT, DECK, REMOVED))

# What a bundle can list under `needs`: the parts of the rule language that format 1 lacked, each with its meaning.
PRIMITIVES: Final[dict[str, str]] = {
    "terminal_stops": "A stop may be one that routes only end at.",
    "upgrades_here": "The tiles that may be laid over a tile may depend on the hex that it lies on.",
}
