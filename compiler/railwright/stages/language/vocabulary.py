"""What the runtime offers to rules: events, verbs that can be forbidden, effects and steps.

The type checker, the schema and the reference are all made from these tables.
"""

from typing import NamedTuple


class Entry(NamedTuple):
    meaning: str
    fields: dict[str, str]  # name to type


def _entry(meaning: str, fields: str = "") -> Entry:
    return Entry(meaning, dict(pair.split(":") for pair in fields.split()))


# fmt: off
EVENTS = {
    "game_started": _entry("The game is set up, and nothing has been played."),
    "round_started": _entry("A round began. `number` counts rounds of its kind.", "round:Round number:number"),
    "round_ended": _entry("A round ended.", "round:Round number:number"),
    "turn_started": _entry("A company began its turn.", "company:Company"),
    "turn_ended": _entry("A company ended its turn.", "company:Company"),
    "phase_started": _entry("A phase began. A phase that is skipped still starts.", "phase:Phase"),
    "paid": _entry("Money changed hands.", "payer:Holder payee:Holder amount:number reason:text"),
    "bank_broke": _entry("A limited bank went below nothing for the first time."),
    "card_moved": _entry("A card changed hands.", "card:Card source:Holder target:Holder"),
    "card_closed": _entry("A card left the game.", "card:Card source:Holder"),
    "auction_won": _entry("A card was sold at auction.", "card:Card player:Player price:number"),
    "bid_revealed": _entry("A sealed bid was opened.", "card:Card player:Player price:number"),
    "all_passed": _entry("Everybody passed in a waterfall auction whose first lot is sold."),
    "parred": _entry("A company got its first price.", "company:Company price:number"),
    "floated": _entry("A company floated.", "company:Company"),
    "shares_moved": _entry("Shares changed hands.", "company:Company percent:number source:Holder target:Holder"),
    "shares_sold": _entry("A player sold shares.",
                          "player:Player company:Company shares:number price:number emergency:bool"),
    "shares_issued": _entry("A company sold its own shares.",
                            "company:Company shares:number price:number emergency:bool"),
    "president_changed": _entry("A company got a president.", "company:Company player:Player old:Player"),
    "price_moved": _entry("A share price moved.", "company:Company old_price:number price:number"),
    "tile_laid": _entry("A tile was laid. `first_track` says that the hex had no track before.",
                        "company:Company hex:Hex tile:Tile rotation:number first_track:bool"),
    "border_crossed": _entry("Track was joined over a border.", "company:Company border:Border"),
    "border_opened": _entry("A dead end was opened.", "border:Border"),
    "token_placed": _entry("A station was placed.", "company:Company city:Stop"),
    "token_lifted": _entry("A station was taken off the map.", "company:Company city:Stop"),
    "routes_run": _entry("A company ran its trains.", "company:Company routes:list[Route] revenue:number"),
    "dividend_paid": _entry("A company paid out or withheld. `paid` is what went to the shares.",
                            "company:Company revenue:number paid:number"),
    "train_moved": _entry("A train was bought, traded in, discarded or given.",
                          "train:Train source:Holder target:Holder"),
    "train_rusted": _entry("A train rusted.", "train:Train source:Holder"),
    "action_used": _entry("An action was started.", "actor:Holder action:text"),
    "bankrupt": _entry("A president could not pay for a train.", "player:Player company:Company"),
    "end_triggered": _entry("An ending was set off that waits for a round to finish.", "ending:Ending"),
}

VERBS = {
    "par": _entry("Founding a company.", "player:Player company:Company price:number"),
    "buy_share": _entry("Buying a certificate other than the president's.", "player:Player share:Share"),
    "sell_shares": _entry("A player's sale. `emergency` says that it raises money for a train.",
                          "player:Player company:Company shares:number emergency:bool changes_president:bool"),
    "issue": _entry("A company's sale of its own shares.", "company:Company shares:number emergency:bool"),
    "lay_tile": _entry("Laying or upgrading a tile.", "company:Company hex:Hex tile:Tile"),
    "place_token": _entry("Placing a station other than the home station.", "company:Company city:Stop"),
    "route": _entry("One train's route. The search for the best run honors it.", "company:Company route:Route"),
    "dividend": _entry("Paying out, or with `paid` 0, withholding.", "company:Company revenue:number paid:number"),
    "buy_train": _entry("Buying a train.", "company:Company train:Train source:Holder price:number"),
    "bid": _entry("Bidding for a card.", "player:Player card:Card price:number"),
}

# A field whose type ends in ? may be left out. An effect with one field takes it bare, as in `close: self`.
EFFECTS = {
    "pay": _entry("Moves money, rounded down. A payer who is short pays what they have, unless `shortfall: refuse`.",
                  "from:Holder to:Holder amount:number"),
    "give": _entry("Hands over cards, shares or trains, one or a list. Trains come `from` the depot by default.",
                   "item:any to:Holder from:Holder?"),
    "close": _entry("Takes cards out of the game.", "items:list[Card]"),
    "reset": _entry("Gives these cards, companies or players their variables' first values again.", "items:any"),
    "move_price": _entry("Moves a share price by cells.",
                         "company:Company right:number? left:number? up:number? down:number?"),
    "reshape": _entry("Replaces the certificates of a company that has sold none; the first is the president's.",
                      "company:Company percents:list[number]"),
    "put_token": _entry("Places a station for nothing, if there is room and a token.", "company:Company city:Stop"),
    "lift_token": _entry("Takes a station off a hex. A home is reserved again, unless `reserve: false`.",
                         "company:Company hex:Hex reserve:bool?"),
    "put_tile": _entry("Lays a tile for nothing, if it fits.", "tile:Tile hex:Hex rotation:number?"),
    "open": _entry("Opens a closed border for good.", "border:Border"),
    "set_phase": _entry("Goes forward to a phase.", "phase:Phase"),
    "set_priority": _entry("Hands over the priority deal.", "player:Player"),
}

STEP_FIELDS = {
    "by": ("Holder", "Who acts and pays. By default the company that the step is for."),
    "for": ("Company", "Whose step it is. By default the company on turn."),
    "optional": ("bool", "Whether it may be passed. True in a flow, false in a trigger or an action."),
    "times": ("number", "The most moves that it takes."),
    "where": ("bool", "A condition that each move must meet."),
    "free": ("bool", "Nothing is paid."),
    "extra": ("bool", "It comes on top of what the turn allows."),
    "unconnected": ("bool", "The company's track need not reach there."),
    "hexes": ("list[Hex]", "The only hexes allowed."),
    "tiles": ("list[Tile]", "The only tiles allowed. They may be `special` ones."),
    "order": ("list[Player]", "The order of turns. By default the value `turn_order`."),
    "lot": ("Card", "The card to sell."),
    "bidders": ("list[Player]", "Who may bid. A tie goes to the one listed first. By default all, by seat."),
    "minimum": ("number", "The least bid; 0 by default."),
    "lots": ("list[Card]", "The cards to sell, cheapest first. By default all that are in the deck."),
    "increment": ("number", "The least raise; 5 by default."),
    "multiple": ("number", "Bids go up in steps of this size; 1 by default."),
    "discount": ("number", "What the first lot falls by each time that all pass; 5 by default."),
    "only_top_bid_binds": ("bool", "A bid that has been beaten ties up no cash."),
}


class StepKind(NamedTuple):
    meaning: str
    fields: tuple[str, ...]
    where: dict[str, str]  # what `where` can ask about


def _step(meaning: str, fields: str = "", where: str = "") -> StepKind:
    return StepKind(meaning, tuple(fields.split()) + ("where",) * bool(where), _entry("", where).fields)


STEPS = {
    "trading": _step("Players take turns to sell, buy and found, until all pass in a row.", "order"),
    "par": _step("A player founds a company.", "by for optional times free extra", "company:Company price:number"),
    "buy_share": _step("A player buys a share.", "by optional times free extra", "share:Share"),
    "sell_shares": _step("A player sells shares.", "by optional times", "company:Company shares:number"),
    "issue": _step("A company sells its own shares to the pool.", "for optional times"),
    "home_token": _step("A company gets its home station, if it has none yet.", "by for"),
    "lay_tile": _step("A company lays or upgrades tiles.", "by for optional times free extra unconnected hexes tiles",
                      "hex:Hex tile:Tile"),
    "place_token": _step("A company places stations.", "by for optional times free extra unconnected hexes",
                         "city:Stop"),
    "run": _step("The company on turn runs its trains, if it has a train and a route."),
    "dividend": _step("The company on turn pays out or withholds what it has just earned."),
    "buy_train": _step("A company buys trains, with emergency money if it must have one.", "for optional times free",
                       "train:Train source:Holder"),
    "discard_train": _step("Each company over its train limit discards to the pool."),
    "sealed_auction": _step("Sells one card by secret bids. The winner pays the bank.", "lot bidders minimum"),
    "waterfall_auction": _step("Sells cards in order: buy the first, bid on a later one, or pass.",
                               "lots increment multiple discount only_top_bid_binds"),
}

FUNDING_SOURCES = {
    "treasury": "The company's own money.",
    "issue": "The company sells its own shares to the pool. Trains only.",
    "president_cash": "The president pays exactly what is missing, times `rate`.",
    "president_sales": "The president sells shares, no more than needed, and keeps this presidency. Trains only.",
    "bankruptcy": "If all that is not enough, the president is bankrupt. Trains only.",
}
FUNDED_VERBS = ("buy_train", "lay_tile", "place_token")

STAGES = {
    "set": "Replaces the base.",
    "add": "Is added, after every `set`. Added to a list, it lengthens the list.",
    "mul": "Multiplies, after every `add`.",
    "at_least": "A floor, after every `mul`.",
    "at_most": "A ceiling, after every floor.",
    "final": "Replaces the result, whatever else applies.",
}

BUILTINS = {
    "count": "count(list) -> number: how many items. `len` is the same.",
    "sum": "sum(numbers) -> number: their total.",
    "min": "min(numbers) or min(a, b, ...) -> number: the least; 0 if there are none.",
    "max": "max(numbers) or max(a, b, ...) -> number: the greatest; 0 if there are none.",
    "any": "any(conditions) -> bool: whether one holds.",
    "all": "all(conditions) -> bool: whether each holds.",
    "abs": "abs(number) -> number: without its sign.",
    "floor": "floor(number) -> number: rounded down.",
    "ceil": "ceil(number) -> number: rounded up.",
    "range": "range(stop), range(start, stop) or range(start, stop, step) -> list: whole numbers, without `stop`.",
    "unique": "unique(list) -> list: each item once.",
    "sorted": "sorted(list, key=lambda x: number) -> list: lowest first; ties keep their order.",
}

PERCENTS = ("hold_limit", "pool_limit", "float_percent")  # the values that are percentages

# Functions that ask values in their turn, which matters when looking for cycles.
ASKS = {"Company.has_route": ("makes_route",), "Player.certificate_count": ("card_weight", "counts_toward_limit")}
# fmt: on
