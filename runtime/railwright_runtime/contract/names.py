"""The names that mean the same in every game."""

from typing import Final

BANK: Final = "bank"
POOL: Final = "pool"  # shares that have been sold back, and trains that have been discarded
IPO: Final = "ipo"  # shares that nobody has bought yet
DEPOT: Final = "depot"  # trains that nobody has bought yet
DECK: Final = "deck"  # cards that nobody has had yet
REMOVED: Final = "removed"  # whatever has left the game
CHANCE: Final = "chance"  # who makes a draw
NEUTRAL: Final = "(neutral)"  # whose a neutral token is. No company can have this id.

# The holders that are neither players nor companies. A dict serves as a set that keeps its order.
PLACES: Final[dict[str, None]] = dict.fromkeys((BANK, POOL, IPO, DEPOT, DECK, REMOVED))

# The `reason` of each payment that the runtime makes by itself. A title's `pay` items bring reasons of their own.
PAYMENT_REASONS: Final[dict[str, str]] = {
    "auction": "A player pays the bank for a card won at auction.",
    "share_purchase": "A player pays for a certificate, the president's included.",
    "share_sale": "The bank pays a player for shares.",
    "issue": "The bank pays a company for its own shares.",
    "float": "The bank pays a company as it floats.",
    "lay_tile": "The tile, the terrain and the borders of a lay are paid for, in one sum.",
    "place_token": "A station is paid for.",
    "dividend": "The bank pays the dividend on one holder's shares.",
    "withheld": "The bank pays a company the revenue that it does not pay out.",
    "buy_train": "A company pays the bank or another company for a train.",
    "president_help": "A president pays the company what it lacks, or the bank what a `rate` adds to that.",
    "bankruptcy": "A bankrupt player's cash goes to the bank.",
    "closing": "The cash of a company that closes goes to the bank.",
}

# What a bundle can list under `needs`: the parts of the rule language that format 1 lacked, each with its meaning.
PRIMITIVES: Final[dict[str, str]] = {
    "procedures": "Flows take arguments and can be left early; `while`, `commit`, slices, and choosing a number.",
    "turns": "Turns for any list of players or companies, steps of several kinds, and moves that make themselves.",
    "company_life": "A company may lack a home or a price, be given one, close and be started again.",
    "share_ledger": "A certificate may be several shares, change its size while held, and lie anywhere.",
    "train_supply": "Trains with two sides, that are off sale, obsolete or added, in a supply that the rules size.",
    "tokens": "Neutral, extra and discarded tokens, further reservations, and taking tiles off the map.",
    "debts": "Credit, wider help from a president, and players who leave the game.",
    "decks": "Cards in named decks of their own.",
    "map_queries": "Rules can ask about labels, distances, reach and the turn's lays.",
    "site_habits": "Steps that wait or end as they do on 18xx.games, while one of its records is replayed.",
    "best_route_bonus": "A bonus may be paid on only the best route of a run.",
    "multipliers": "A train may multiply the values of its stops.",
    "paid_stops": "A train may be paid for only some of its stops, and rules may ask which.",
    "route_length": "A stop may use none of a train's stops, or several.",
    "terminal_stops": "A stop may be one that routes only end at.",
    "upgrades_here": "The tiles that may be laid over a tile may depend on the hex that it lies on.",
}
