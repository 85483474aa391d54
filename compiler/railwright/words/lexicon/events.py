"""The words for each event. A placeholder is filled by the fact of its name."""

from typing import NamedTuple


class Event(NamedTuple):
    topic: str  # where a trigger that listens for it is told
    clause: str  # follows "When"
    report: str  # that it has happened. An event that a log need not tell has none.


EVENTS = {
    "game_started": Event("setup", "the game starts", ""),
    "round_started": Event("other", "a round starts", ""),
    "round_ended": Event("other", "a round ends", ""),
    "turn_started": Event("operating", "a company starts its turn", ""),
    "turn_ended": Event("operating", "a company ends its turn", ""),
    "phase_started": Event("trains", "a phase starts", "Phase {phase} begins."),
    "paid": Event("other", "money changes hands", "{payer} pays {amount} to {payee}."),
    "bank_broke": Event("end", "the bank runs out of money", "The bank has run out of money."),
    "card_moved": Event("cards", "a card changes hands", "{card} goes to {target}."),
    "card_closed": Event("cards", "a card closes", "{card} closes."),
    "auction_won": Event("cards", "a card is sold at auction", "{player} wins {card} for {price}."),
    "bid_revealed": Event("sealed", "a sealed bid is opened", "{player} bid {price} for {card}."),
    "all_passed": Event("auction", "all pass after the first private company is sold", "Everybody has passed."),
    "parred": Event("floating", "a company is founded", "{company} starts at {price}."),
    "floated": Event("floating", "a company floats", "{company} floats."),
    "shares_moved": Event("buying", "shares change hands", "{percent} of {company} goes from {source} to {target}."),
    "shares_sold": Event("selling", "a player sells shares", "{player} sells shares of {company} at {price}."),
    "shares_issued": Event("issue", "a company sells its own shares", "{company} issues shares at {price}."),
    "president_changed": Event(
        "presidents", "a company gets a new president", "{player} becomes president of {company}."
    ),
    "price_moved": Event("market", "a share price moves", "The price of {company} goes from {old_price} to {price}."),
    "tile_laid": Event("track", "a tile is laid", "Tile {tile} is laid on {hex}."),
    "border_crossed": Event("track", "track is joined over a border", ""),
    "border_opened": Event("track", "a dead end is opened", "The dead end {border} is opened."),
    "token_placed": Event("stations", "a station is placed", "{company} places a station in {city}."),
    "token_lifted": Event("stations", "a station is taken off", "The station of {company} is lifted from {city}."),
    "routes_run": Event("routes", "a company has run its trains", "{company} runs for {revenue}."),
    "dividend_paid": Event("dividends", "a company has paid out or withheld", ""),
    "train_moved": Event("trains", "a train changes hands", "A {train}-train goes from {source} to {target}."),
    "train_rusted": Event("trains", "a train rusts", "A {train}-train of {source} rusts."),
    "action_used": Event("other", "an action is used", ""),
    "bankrupt": Event("emergency", "a player goes bankrupt", "{player} is bankrupt."),
    "end_triggered": Event("end", "the end of the game is set off", "The end is near."),
    "company_closed": Event("other", "a company closes", "{company} closes."),
    "tile_removed": Event("track", "a tile is taken off the map", "Tile {tile} is taken off {hex}."),
    "token_refused": Event(
        "stations", "a station that a rule gives cannot be placed", "{company} cannot get a station in {city}."
    ),
    "cash_short": Event("credit", "a payer spends more than its cash", "{payer} is {amount} short."),
    "scoring": Event("end", "the game is about to be scored", "The game is scored."),
}
