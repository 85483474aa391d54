"""Where each of the standard rules' names belongs in a comparison, and what players call it."""

TOPICS = {
    "players": "Players and money",
    "rounds": "Sequence of play",
    "order": "Turn order",
    "capital": "Capitalization and floating",
    "stock": "Stock round",
    "operating": "Operating round",
    "track": "Track and stations",
    "earnings": "Routes and dividends",
    "trains": "Trains",
    "phases": "Phases",
    "funding": "Emergency money",
    "cards": "Private companies and cards",
    "companies": "Companies",
    "endings": "End of the game",
    "map": "Map",
    "tiles": "Tiles",
    "market": "Stock market",
    "other": "Other rules",
}

# Values, verbs, events, steps and kinds of round, by topic.
_NAMES = {
    "order": "turn_order operating_order operates",
    "capital": "share_price share_payee float_percent float_capital par parred floated issue issue_moves shares_issued",
    "stock": "stock trading cert_limit card_weight counts_toward_limit hold_limit pool_limit stock_turn may_buy_again "
    "burned_share sale_moves sold_out buy_share sell_shares shares_moved shares_sold president_changed price_moved",
    "operating": "operating waits turn_started turn_ended company_turn",
    "track": "track_rule lay_allowance tile_cost terrain_cost border_cost token_allowance token_cost lay_tile "
    "place_token early_home_stations tile_laid border_crossed border_opened token_placed token_lifted",
    "earnings": "makes_route stop_value stop_bonus route_bonus run_bonus payout_options dividend_payee payout_moves "
    "route dividend routes_run dividend_paid",
    "trains": "train_limit train_price must_own_train buy_train train_moved train_rusted",
    "phases": "phase_started",
    "cards": "income privates_for_sale saleable closes least_price most_price bid_increment bid_multiple "
    "only_top_bid_binds bid card_moved card_closed auction_won bid_revealed all_passed auction",
    "endings": "score bankrupt bank_broke end_triggered",
}
TOPIC_OF = {name: topic for topic, names in _NAMES.items() for name in names.split()}

SUMS = (
    *("float_capital", "share_price", "tile_cost", "terrain_cost", "border_cost", "token_cost", "train_price"),
    *("stop_value", "stop_bonus", "route_bonus", "run_bonus", "income", "score"),
    *("least_price", "most_price", "bid_increment", "bid_multiple"),
)

CHOICES = {
    "sell_buy": "sell, then buy",
    "sell_buy_sell": "sell, buy, then sell again",
    "sell_buy_or_buy_sell": "sell either before or after buying",
    "permissive": "any track on it",
    "semi_restrictive": "new track, or a stop whose value it changes",
    "restrictive": "new track",
}

STEP_NAMES = {
    "trading": "trade shares",
    "par": "found a company",
    "buy_share": "buy a share",
    "sell_shares": "sell shares",
    "issue": "issue shares",
    "home_token": "home station",
    "lay_tile": "lay track",
    "place_token": "place a station",
    "run": "run trains",
    "dividend": "pay out or withhold",
    "buy_train": "buy trains",
    "discard_train": "discard trains",
    "sealed_auction": "sealed bids",
    "waterfall_auction": "waterfall auction",
}

SOURCE_NAMES = {
    "treasury": "The treasury pays what it can.",
    "issue": "The company sells its own shares.",
    "president_cash": "The president pays what is missing.",
    "president_sales": "The president sells shares.",
    "bankruptcy": "If that is not enough, the president is bankrupt.",
}

# These two are for formulas, which are only ever read out in English.
QUALITIES = {
    "is_player": "a player",
    "is_company": "a company",
    "is_president": "the president's",
    **{word: word for word in ("floated", "parred", "bankrupt", "held", "closed", "flipped")},
}
IDIOMS = {
    "game.priority.onward": "by seat, starting with the priority deal",
    "[c for c in market_order if c.floated]": "floated companies, highest price first",
    "company.par * company.share_count": "the par price of all its shares",
    "company.has_route": "the company has a route",
    "share.company.price * share.percent * share.company.share_count / 100": "the market price",
    "(share.company.par if share.holder == ipo else share.company.price) * share.percent * share.company.share_count"
    " / 100": "the par price for a new share, the market price for one from the pool",
    "share.holder == ipo": "the share is a new one",
    "share.company": "the share's company",
    "holder if holder.is_player else company if holder == pool else None": "players for their shares, "
    "and the company for those in the pool",
    "holder if holder.is_player else company if holder == ipo else None": "players for their shares, "
    "and the company for those that it has yet to sell",
    "player.cash + sum((player.shares(c) * c.price for c in companies)) + sum((card.price for card in player.cards))": (
        "cash, shares at their market price and cards at their face value"
    ),
    "tile.cities > 0": "the tile has a city",
    "paid": "the payout",
    "shares": "the number of shares",
    "ipo": "the initial offering",
    "operator": "the company on turn",
    "None": "nobody",
    **dict.fromkeys(("true", "True"), "yes"),
    **dict.fromkeys(("false", "False"), "no"),
    **{word: f"the {word}" for word in ("company", "player", "share", "card", "train", "tile", "hex", "stop", "city")},
    **{word: f"the {word}" for word in ("route", "border", "holder", "source", "revenue", "bank", "pool", "depot")},
    **{word: f"the {word}" for word in ("turn", "actor", "players", "companies", "cards")},
}
