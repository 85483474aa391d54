"""The words for each effect, step and verb. A placeholder is filled by the field of its name."""

from typing import NamedTuple


class Step(NamedTuple):
    name: str
    text: str  # what happens, when a rule grants the step. {by} is who acts.
    topics: tuple[str, ...] = ()  # where its rules are told


class Verb(NamedTuple):
    topic: str
    text: str  # that the move is forbidden


# A field that an effect's text does not name is told after it, by its entry in FIELDS.
EFFECTS = {
    "pay": "{payer} pays {payee} {amount}.",
    "give_cards": "{to} gets {items}.",
    "give_shares": "{to} gets {items}.",
    "give_trains": "{to} gets {items}.",
    "close": "This closes {items}.",
    "reset": "All that has happened to {items} is undone.",
    "move_price": "{company}'s share price moves {moves}.",
    "reshape": "{company}'s certificates become {percents}, the first being the president's.",
    "put_token": "{company} gets a station on {city} for nothing, if there is room.",
    "lift_token": "{company}'s station is taken off {hex}.",
    "put_tile": "{tile} is laid on {hex} for nothing, if it fits.",
    "open": "{border} is opened for good.",
    "set_phase": "The game goes forward to {phase}.",
    "set_priority": "{player} takes the priority deal.",
    "end_game": "This sets off the end of the game.",
    "clear_tile": "The tile on {hex} goes back to the supply.",
    "set_price": "{company}'s share price is set to {price}.",
    "float": "{company} floats at once.",
    "close_companies": "This closes {items}, with all that is left there.",
    "restart": "{company} closes, and may be founded again.",
    "rust": "This rusts every copy of {items}.",
    "add_train": "The train supply gains {train}.",
    "cancel_ending": "This calls off the end of the game ({ending}).",
    "end_turn": "{holder}'s turn ends at once.",
    "hand_turn": "The next turn goes to the player after {player}.",
    "eliminate": "{player} is bankrupt, and takes no more turns.",
    "lift_station": "{company}'s station in {city} goes back to its charter.",
    "add_token": "{company} gets one more station to place.",
    "discard_token": "{company} loses its next unplaced station.",
    "put_neutral": "A neutral token, which blocks nobody, fills a space in {city}.",
    "lift_neutral": "A neutral token is taken out of {city}.",
    "reserve": "A space in {city} is kept free.",
    "release": "A kept space on {hex} is given up.",
}

STEPS = {
    "trading": Step(
        "trade shares",
        "Players take turns to sell and buy shares, until all pass in a row.",
        ("turns", "buying", "floating", "selling", "limits", "presidents"),
    ),
    "par": Step("found a company", "{by} founds a company.", ("floating", "limits")),
    "buy_share": Step("buy a share", "{by} buys a share.", ("buying", "floating", "limits", "presidents")),
    "sell_shares": Step("sell shares", "{by} sells shares.", ("selling", "presidents")),
    "issue": Step("issue shares", "{by} sells its own shares to the pool.", ("issue",)),
    "home_token": Step("home station", "{by} places the home station, if it is not on the map.", ("home",)),
    "lay_tile": Step("lay track", "{by} lays a tile.", ("track",)),
    "place_token": Step("place a station", "{by} places a station.", ("stations",)),
    "run": Step("run trains", "{by} runs its trains.", ("routes",)),
    "dividend": Step("pay out or withhold", "{by} pays out or withholds.", ("dividends",)),
    "buy_train": Step("buy trains", "{by} buys a train.", ("trains", "emergency")),
    "discard_train": Step("discard trains", "A company over the train limit discards to the pool at once, unpaid."),
    "sealed_auction": Step("sealed bids", "{lot} is sold by sealed bid.", ("sealed",)),
    "waterfall_auction": Step("waterfall auction", "The private companies are auctioned.", ("auction",)),
}

# What a field of a step or an effect adds. A field that is true or false has a text for each.
FIELDS = {
    "for": "This is for {value}.",
    "times": "The most times that this may be done: {value}.",
    "where": "It is allowed only if {value}.",
    "hexes": "It must be on {value}.",
    "tiles": "It must be {value}.",
    "order": "The order of turns is {value}.",
    "lot": "{value} is on sale.",
    "lots": "On sale are {value}.",
    "bidders": "The bidders are {value}.",
    "minimum": "The least bid is {value}.",
    "increment": "The least raise is {value}.",
    "multiple": "Bids go up in steps of {value}.",
    "discount": "If all pass, the first price falls by {value}.",
    "source": "It is taken from {value}.",
    "rotation": "It is turned clockwise by this many sides: {value}.",
    "company": "This is for {value}.",
    "cost": "Its price is {value}.",
    "discounted": "Only these get cheaper: {value}.",
}
SWITCHES = {
    "optional": ("It may be passed.", "It may not be passed."),
    "free": ("Nothing is paid.", ""),
    "extra": ("It comes on top of what the turn allows.", ""),
    "unconnected": ("No track need reach there.", ""),
    "reserve": ("", "The space is not kept for it."),
    "only_top_bid_binds": ("Only the highest bid on a private company ties up cash.", ""),
    "keep_holders": ("Each certificate stays with its holder, and the new ones go to the initial offering.", ""),
    "forced": ("Any empty space will do.", ""),
    "slotless": ("It takes no space, and blocks nobody.", ""),
    "any_phase": ("The phase need not allow its color.", ""),
    "auto": ("Where there is only one way, it must be taken.", ""),
}
MONEY_FIELDS = ("amount", "price", "cost", "minimum", "increment", "multiple", "discount")

VERBS = {
    "par": Verb("floating", "A company may not be founded."),
    "buy_share": Verb("buying", "A player may not buy a share."),
    "sell_shares": Verb("selling", "A player may not sell shares."),
    "issue": Verb("issue", "A company may not sell its own shares."),
    "lay_tile": Verb("track", "A tile may not be laid."),
    "place_token": Verb("stations", "A station may not be placed."),
    "route": Verb("routes", "A route is not allowed."),
    "dividend": Verb("dividends", "A choice of payout is not allowed."),
    "buy_train": Verb("trains", "A train may not be bought."),
    "bid": Verb("auction", "A bid is not allowed."),
    "bankrupt": Verb("emergency", "A president may not go bankrupt."),
}
