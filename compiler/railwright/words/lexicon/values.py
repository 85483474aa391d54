"""Each core value, with its topic, its unit and its ways of being said.

The first way whose shape fits the value's formula is used, and the standard formula comes first. A formula that no
way fits is read out after the value's name. What a shape captures fills {amount}, or the older {percent}.
"""

from typing import Literal, NamedTuple

from .functions import CELLS, MONEY, PERCENT, ROWS


class Way(NamedTuple):
    shape: str
    text: str
    told: Literal["aid", "rules", "never"] = "aid"  # what goes without saying is only used for an exception
    plural: str = ""  # the text for a number other than 1


class CoreValue(NamedTuple):
    topic: str
    name: str  # a noun, or for a condition a clause
    ways: tuple[Way, ...] = ()
    unit: str | None = None
    negation: str = ""  # the clause for a condition that fails
    adds: bool = False  # its ways speak of something on top, so they also tell a modifier that adds
    printed: str = ""  # the function that gives its figure in the tables or on the map


_SHARE_SIZE = "share.percent * share.company.share_count / 100"
_SHARES = "sum(player.shares(c) * c.price for c in companies)"

VALUES = {
    "turn_order": CoreValue(
        "turns",
        "the order of turns",
        (
            Way("game.priority.onward", "Players take turns by seat, starting with the priority deal."),
            Way("players", "Players take turns by seat, always starting with the first."),
        ),
    ),
    "operating_order": CoreValue(
        "operating",
        "the operating order",
        (Way("[c for c in market_order if c.floated]", "Each floated company takes a turn, highest price first."),),
    ),
    "operates": CoreValue(
        "operating",
        "{company} takes its turn",
        (Way("True", "A company takes its turn.", "never"), Way("False", "A company misses its turn.")),
        negation="{company} misses its turn",
    ),
    # This only decides whether a program asks for a pass, which players at a table need not be told.
    "waits": CoreValue("", "the step waits for a pass", negation="the step does not wait for a pass"),
    "score": CoreValue(
        "end",
        "a player's score",
        (
            Way(
                f"player.cash + {_SHARES} + sum(card.price for card in player.cards)",
                "The richest player wins, counting cash, shares at market price and open private companies at face "
                "value.",
            ),
            Way(f"player.cash + {_SHARES}", "The richest player wins, counting cash and shares at market price."),
            Way("player.cash", "The player with the most cash wins. Nothing else counts."),
            Way("0", "A player scores nothing."),
        ),
        MONEY,
    ),
    "income": CoreValue(
        "income",
        "a card's income",
        (Way("card.income", "A card pays the income that it shows.", "never"), Way("0", "A card pays no income.")),
        MONEY,
        printed="Card.income",
    ),
    "cert_limit": CoreValue(
        "limits",
        "a player's certificate limit",
        (Way("player.cert_limit", "A player may hold no more certificates than the certificate limit.", "rules"),),
        printed="Player.cert_limit",
    ),
    "card_weight": CoreValue(
        "limits",
        "the number of certificates that a card counts as",
        (
            Way("1", "Private companies count toward the certificate limit.", "rules"),
            Way("0", "Cards do not count toward the certificate limit.", "rules"),
        ),
    ),
    "counts_toward_limit": CoreValue(
        "limits",
        "{company} counts toward the certificate limit",
        (
            Way("True", "Shares count toward the certificate limit.", "never"),
            Way("False", "Shares do not count toward the certificate limit."),
        ),
        negation="{company} does not count toward the certificate limit",
    ),
    "hold_limit": CoreValue(
        "limits",
        "the most that a player may hold of a company",
        (
            Way("60", "A player may hold up to {percent} of a company."),
            Way("N", "A player may hold up to {percent} of a company."),
        ),
        PERCENT,
    ),
    "pool_limit": CoreValue(
        "selling",
        "the most that the pool may hold of a company",
        (
            Way("50", "The pool may hold up to {percent} of a company."),
            Way("N", "The pool may hold up to {percent} of a company."),
        ),
        PERCENT,
    ),
    # A veto is what enforces this, so the order is told from the vetoes on selling.
    "stock_turn": CoreValue("", "the order of selling and buying"),
    "may_buy_again": CoreValue(
        "buying",
        "the player may buy again",
        (
            Way("False", "A player may buy only one certificate in a turn.", "rules"),
            Way("True", "A player may buy any number of certificates in a turn."),
            Way(
                "count(c for c in turn.bought if c == share.company) == turn.purchases",
                "A player may buy several certificates of one company in a turn.",
            ),
        ),
        negation="the player may not buy again",
    ),
    "share_price": CoreValue(
        "buying",
        "the cost of a certificate",
        (
            Way(
                f"(share.company.par if share.holder == ipo else share.company.price) * {_SHARE_SIZE}",
                "A new share costs the par price, and one from the pool the market price.",
            ),
            Way(f"share.company.price * {_SHARE_SIZE}", "A share costs the market price, new or from the pool."),
            Way(f"share.company.par * {_SHARE_SIZE}", "A share costs the par price, new or from the pool."),
        ),
        MONEY,
    ),
    "share_payee": CoreValue(
        "floating",
        "the receiver of the money for a share",
        (
            Way("bank", "The money for a share goes to the bank.", "rules"),
            Way("share.company", "The money for a share goes to its company."),
            Way(
                "share.company if share.holder == ipo else bank",
                "The money for a new share goes to its company, and for one from the pool to the bank.",
            ),
        ),
    ),
    "burned_share": CoreValue(
        "buying",
        "the share that leaves the game when one is bought",
        (
            Way("None", "No share leaves the game when one is bought.", "never"),
            Way(
                "pool.certificates(share.company)[-1]",
                "As a share is bought, that company's newest share in the pool leaves the game. If that was the one "
                "being bought, the purchase is spent and nothing is paid.",
            ),
        ),
    ),
    "float_percent": CoreValue(
        "floating",
        "the part of a company that must leave the initial offering before it floats",
        (
            Way("60", "A company floats once {percent} of it has left the initial offering."),
            Way("N", "A company floats once {percent} of it has left the initial offering."),
        ),
        PERCENT,
    ),
    "float_capital": CoreValue(
        "floating",
        "what the bank pays a company as it floats",
        (
            Way(
                "company.par * company.share_count", "As it floats, the bank pays it the par price for all its shares."
            ),
            Way(
                "company.price * company.share_count",
                "As it floats, the bank pays it the market price for all its shares.",
            ),
            Way("0", "The bank pays it nothing as it floats.", "rules"),
            Way("N", "As it floats, the bank pays it {amount}."),
        ),
        MONEY,
    ),
    "sale_moves": CoreValue(
        "selling",
        "the fall in price after a sale",
        (
            Way("shares", "A sale moves the price down one row for each share."),
            Way("0", "A sale does not move the price."),
            Way("N", "A sale of any size moves the price down {amount}."),
            Way("N * shares", "A sale moves the price down {amount} for each share."),
        ),
        ROWS,
    ),
    "issue_moves": CoreValue(
        "issue",
        "the fall in price after a company sells its own shares",
        (
            Way("sale_moves(company, shares)", "A company's sale moves the price as a player's does."),
            Way("shares", "A company's sale moves the price down one row for each share."),
            Way("0", "A company's sale does not move the price."),
            Way("N", "A company's sale of any size moves the price down {amount}."),
        ),
        ROWS,
    ),
    "sold_out": CoreValue(
        "sold_out",
        "{company} is sold out",
        (
            Way(
                "ipo.percent(company) == 0 and pool.percent(company) == 0",
                "A company is sold out when players hold all of its shares.",
            ),
            Way("pool.percent(company) == 0", "A company is sold out when none of its shares is in the pool."),
            Way("True", "A company counts as sold out."),
            Way("False", "A company does not count as sold out."),
        ),
        negation="{company} is not sold out",
    ),
    "track_rule": CoreValue(
        "track",
        "what a company must reach on a tile that it lays",
        (
            Way(
                "semi_restrictive",
                "A company must reach new track on a tile that it lays, or a stop whose value the tile changes.",
                "rules",
            ),
            Way("permissive", "A company must reach some track on a tile that it lays.", "rules"),
            Way("restrictive", "A company must reach new track on a tile that it lays.", "rules"),
        ),
    ),
    "lay_allowance": CoreValue(
        "track",
        "the number of tiles that a company may lay in a turn",
        (
            Way("1", "Lay or upgrade a tile."),
            Way("0", "No tile may be laid."),
            Way("N", "Lay or upgrade up to {count} tile.", plural="Lay or upgrade up to {count} tiles."),
        ),
    ),
    "tile_cost": CoreValue(
        "track",
        "the fee for a tile",
        (Way("0", "There is no fee for a tile.", "never"), Way("N", "A tile costs a fee of {amount}.")),
        MONEY,
        adds=True,
    ),
    "terrain_cost": CoreValue(
        "track",
        "the cost of terrain",
        (Way("hex.cost", "Pay any cost that the hex shows."), Way("0", "Terrain costs nothing.")),
        MONEY,
        printed="Hex.cost",
    ),
    "border_cost": CoreValue(
        "track",
        "the cost of joining track over a border",
        (
            Way("border.cost", "The lay that joins track over a border pays what the map shows there."),
            Way("0", "Crossing a border costs nothing."),
        ),
        MONEY,
        printed="Border.cost",
    ),
    "token_allowance": CoreValue(
        "stations",
        "the number of stations that a company may place in a turn",
        (
            Way("1", "Place a station in a city that the company reaches."),
            Way("0", "No station may be placed."),
            Way(
                "N",
                "Place up to {count} station in cities that the company reaches.",
                plural="Place up to {count} stations in cities that the company reaches.",
            ),
        ),
    ),
    "token_cost": CoreValue(
        "stations",
        "the cost of a station",
        (
            Way("company.next_token_cost", "A station costs what the table of companies shows."),
            Way("0", "A station costs nothing."),
        ),
        MONEY,
        printed="Company.next_token_cost",
    ),
    "makes_route": CoreValue(
        "routes",
        "{stop} counts toward having a route",
        (
            Way("True", "A company has a route once its track joins one of its stations to another stop.", "rules"),
            Way("False", "A stop does not give a company a route.", "rules"),
        ),
        negation="{stop} does not count toward having a route",
    ),
    "stop_value": CoreValue(
        "routes",
        "the value of a stop",
        (
            Way("stop.printed_value(train)", "A stop is worth what it shows.", "rules"),
            Way(
                "stop.printed_value(train) + N * count(stop.tokens)",
                "A stop is worth what it shows, plus {amount} for each station in it, whoever owns that.",
            ),
            Way("0", "A stop is worth nothing."),
        ),
        MONEY,
    ),
    "stop_bonus": CoreValue(
        "routes",
        "the bonus at a stop",
        (Way("0", "A stop earns no bonus.", "never"), Way("N", "A stop earns a bonus of {amount}.")),
        MONEY,
        adds=True,
    ),
    "route_bonus": CoreValue(
        "routes",
        "the bonus for a route",
        (
            Way("0", "A route earns no bonus.", "never"),
            Way("N", "A route earns a bonus of {amount}."),
            Way(
                "max(stop_value(company, route.stops[0], T), stop_value(company, route.stops[-1], T))",
                "A route counts its first or its last stop twice.",
            ),
        ),
        MONEY,
        adds=True,
    ),
    "run_bonus": CoreValue(
        "routes",
        "the bonus on top of all a company's routes",
        (Way("0", "A run earns no bonus.", "never"), Way("N", "A company earns {amount} on top of its routes.")),
        MONEY,
        adds=True,
    ),
    "payout_options": CoreValue(
        "dividends",
        "the choice of payouts",
        (
            Way("[0, revenue]", "Pay out all of the revenue, or withhold all of it."),
            Way("[0, X, revenue]", "Pay out all of the revenue, none of it, or {amount}. The company keeps the rest."),
            Way("[revenue]", "All of the revenue must be paid out."),
            Way("[0]", "All of the revenue must be withheld."),
        ),
        MONEY,
    ),
    "dividend_payee": CoreValue(
        "dividends",
        "the receiver of the dividend on a holder's shares",
        (
            Way(
                "holder if holder.is_player else company if holder == pool else None",
                "Shares in the pool pay the company, and unsold shares pay nobody.",
            ),
            Way(
                "holder if holder.is_player else company if holder == ipo else None",
                "Unsold shares pay the company, and shares in the pool pay nobody.",
            ),
            Way("holder if holder.is_player else company", "Unsold shares and shares in the pool pay the company."),
            Way("holder if holder.is_player else None", "Unsold shares and shares in the pool pay nobody."),
        ),
    ),
    "payout_moves": CoreValue(
        "dividends",
        "the move of the price after a dividend",
        (
            Way("1 if paid > 0 else -1", "The price moves one cell right on a payout, and one cell left otherwise."),
            Way("0", "The price does not move."),
            Way("X", "The price moves {amount}."),
        ),
        CELLS,
    ),
    "train_limit": CoreValue(
        "trains",
        "a company's train limit",
        (Way("game.phase.train_limit", "Buy trains, up to the train limit."),),
        printed="Phase.train_limit",
    ),
    "train_price": CoreValue(
        "trains",
        "the price of a train from the bank",
        (
            Way(
                "train.price if trade_in == None else train.trade_price(trade_in)",
                "A train from the bank, new or from the pool, costs the price in the table of trains.",
                "rules",
            ),
        ),
        MONEY,
        printed="Train.price",
    ),
    "must_own_train": CoreValue(
        "trains",
        "{company} must own a train",
        (
            Way("company.has_route", "A company with a route and no train must buy one."),
            Way("True", "A company with no train must buy one."),
            Way("False", "A company need not own a train."),
        ),
        negation="{company} need not own a train",
    ),
    "controller": CoreValue(
        "operating",
        "the player who decides for a company",
        (Way("company.president", "The president decides for the company.", "rules"),),
    ),
    "skips": CoreValue(
        "operating",
        "the step is skipped",
        (
            Way("False", "A step is not skipped.", "never"),
            Way("True", "A step is skipped."),
        ),
        negation="the step is not skipped",
    ),
    "turn_waits": CoreValue("", "the step waits for a pass", (), negation="the step does not wait for a pass"),
    "turn_skips": CoreValue(
        "turns",
        "a turn with nothing to buy or sell is skipped",
        (
            Way("False", "A player who can neither buy nor sell may still use a power in their turn.", "never"),
            Way("True", "A player who can neither buy nor sell is skipped, and cannot use a power in that turn."),
        ),
        negation="a turn with nothing to buy or sell is not skipped",
    ),
    "bank_size": CoreValue(
        "setup",
        "the money in the bank",
        (Way("game.printed_bank", "The bank has its usual size.", "never"),),
        MONEY,
        printed="game.printed_bank",
    ),
    "credit": CoreValue(
        "credit",
        "what a payer may spend beyond its cash on a tile, a station or a train",
        (Way("0", "Nothing can be bought on credit.", "never"),),
        MONEY,
    ),
    "may_hold_presidency": CoreValue(
        "presidents",
        "{holder} may be given the president's certificate of {company}",
        (
            Way("holder.is_player", "The president's certificate never goes to the pool.", "rules"),
            Way("True", "A rule may put the president's certificate in the pool."),
        ),
        negation="{holder} may not be given the president's certificate of {company}",
    ),
    "may_enter": CoreValue(
        "market",
        "{company}'s marker may enter a cell",
        (
            Way("True", "A marker may enter any cell.", "never"),
            Way("False", "A cell is closed to a marker, like the market's edge."),
        ),
        negation="{company}'s marker may not enter a cell",
    ),
    "shares_home_hex": CoreValue(
        "home",
        "others may place stations on {company}'s kept hex",
        (
            Way("False", "Nobody else may place a station on a hex that is kept whole.", "never"),
            Way(
                "True",
                "Others may still place stations on a hex that is kept whole, while one space stays empty.",
                "rules",
            ),
        ),
        negation="others may not place stations on {company}'s kept hex",
    ),
    "running_trains": CoreValue(
        "routes",
        "the set of trains that a company may run",
        (Way("company.trains", "A company may run all of its trains.", "never"),),
    ),
    "train_weight": CoreValue(
        "trains",
        "what a train counts as toward the train limit",
        (
            Way("1", "A train counts as one toward the train limit.", "never"),
            Way("0", "A train does not count toward the train limit."),
        ),
    ),
    "train_supply": CoreValue(
        "setup",
        "the number of copies of a train",
        (Way("train.printed_count", "The table gives the number of copies of each train.", "never"),),
        printed="Train.printed_count",
    ),
    "on_sale": CoreValue(
        "trains",
        "the bank sells {train}",
        (
            Way("True", "The bank sells a train.", "never"),
            Way("False", "The bank does not sell a train."),
        ),
        negation="the bank does not sell {train}",
    ),
    "returns_to_pool": CoreValue(
        "trains",
        "{train} goes to the pool when it is given up",
        (
            Way("True", "A train that is discarded or traded in goes to the pool.", "rules"),
            Way("False", "A train that is discarded or traded in leaves the game."),
        ),
        negation="{train} leaves the game when it is given up",
    ),
    "may_have_help": CoreValue(
        "emergency",
        "the president may help {company} to buy a train that it need not buy",
        (
            Way("False", "The president may help only with a train that the company must buy.", "rules"),
            Way("True", "The president may also help with a train that the company need not buy."),
        ),
        negation="the president may not help {company} to buy a train that it need not buy",
    ),
    "emergency_ceiling": CoreValue(
        "emergency",
        "the highest price of a train from the bank that the president may help with",
        (Way("cheapest", "The president may help only with the cheapest train in the bank.", "never"),),
        MONEY,
    ),
    "best_route_bonus": CoreValue(
        "routes",
        "the bonus for only one of a company's routes",
        (
            Way("0", "No single route earns a bonus.", "never"),
            Way("N", "One of a company's routes earns a bonus of {amount}."),
        ),
        MONEY,
        adds=True,
    ),
}
