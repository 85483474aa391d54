"""What the runtime's mechanisms always do, and what follows from a title's pieces. No formula changes these."""

import itertools
from collections.abc import Iterator

from railwright.model.walk import all_items, item_expressions, walk_items
from railwright_runtime.contract.bundle import Company
from railwright_runtime.contract.rules import Item, StepItem, Tree, Veto
from railwright_runtime.contract.trees import names_in

from .claims import provided
from .endings import can_go_bankrupt, must_ever_own_train, sources_of
from .formulas import condition, term
from .lexicon.effects import FIELDS
from .lexicon.functions import MONEY
from .reader import Reader
from .rules import action_statement, mentions, veto_statement
from .running import distance_rules
from .shapes import fits, match
from .statement import Statement

Facts = Iterator[Statement]


def brief(text: str, key: str = "") -> Statement:
    return Statement(text, key, usual=True)


def detail(text: str, key: str = "") -> Statement:
    """For the full rules, and not for the aid."""
    return Statement(text, key, on_aid=False, usual=True)


def _field(reader: Reader, step: StepItem | None, name: str, default: Tree) -> Tree:
    return reader.tree(step["args"].get(name), default) if step else default


def share_size(company: Company) -> int:
    return 100 // company["share_count"] if "share_count" in company else min(company["shares"])


def _divided_companies(reader: Reader) -> list[Company]:
    """A company that is one certificate, such as a minor, has no shares to deal in."""
    companies = reader.bundle["companies"]
    return [company for company in companies if len(company["shares"]) > 1] or companies


def uses_priority(reader: Reader) -> bool:
    """Whether the priority deal decides who starts a stock round."""
    orders = [
        reader.tree(item["args"]["order"])
        for item in all_items(reader.rules)
        if item["op"] == "step" and "order" in item["args"]
    ]
    formulas = [reader.definitions.definition("turn_order").formula, *orders]
    formulas += [modifier["amount"]["tree"] for modifier in reader.definitions.modifiers["turn_order"]]
    return any("game.priority" in names_in(formula, "call") for formula in formulas)


def waterfall_auction(reader: Reader, step: StepItem | None) -> Facts:
    say = reader.say
    increment, multiple, discount = (
        _field(reader, step, name, default) for name, default in (("increment", 5), ("multiple", 1), ("discount", 5))
    )
    if not step or "lots" not in step["args"]:
        yield detail(say("The private companies are on offer in the order of their table."))
    yield brief(say("In turn, buy the first private company on offer, bid on a later one, or pass."), "bidding")
    raise_text = say(
        "A bid must top the price or the best bid by at least {amount}.", amount=term(reader, increment, MONEY)
    )
    yield brief(raise_text, "bidding")
    if multiple != 1:
        yield Statement(say("Bids go up in steps of {value}.", value=term(reader, multiple, MONEY)), "bidding")
    only_top = _field(reader, step, "only_top_bid_binds", False)
    if only_top is not True:
        yield brief(say("A bid ties up its cash until that private company is sold."), "bidding")
    if only_top is not False:
        text = say("Only the highest bid on a private company ties up cash.")
        yield Statement(text if only_top is True else provided(reader, text, condition(reader, only_top)), "bidding")
    yield brief(
        say("Once the first is sold, the next goes at once to its only bidder, or its bidders contest it."), "contest"
    )
    yield detail(say("In a contest, the lowest bidder tops the best bid or drops out, until one is left."), "contest")
    yield brief(_discount(reader, step, term(reader, discount, MONEY)), "discount")
    yield detail(say("Outside a contest, a player who has passed may buy or bid in a later turn."))
    yield detail(say("The auction ends when all are sold."))
    if uses_priority(reader):
        yield detail(say("The player whose turn would be next takes the priority deal. A contest uses up no turns."))


def _discount(reader: Reader, step: StepItem | None, amount: str) -> str:
    say, lots = reader.say, _field(reader, step, "discounted", None)
    if lots is None:
        return say(
            "If all pass while the very first is unsold, its price falls by {amount}. At zero, the player on turn must "
            "take it.",
            amount=amount,
        )
    text = say(
        "If all pass, the price of the first on offer falls by {amount}. At zero, the player on turn must take it.",
        amount=amount,
    )
    if fits("cards", lots):
        return text
    return f"{text} {say(FIELDS['discounted'], value=term(reader, lots, kind='Card'))}"


def sealed_auction(reader: Reader, step: StepItem | None) -> Facts:
    say = reader.say
    minimum, bidders = _field(reader, step, "minimum", 0), _field(reader, step, "bidders", ["call", "players"])
    yield Statement(say("All bid in secret. The highest bidder wins, and pays the bank."), "bidding")
    capped = match("[p for p in players if count(p.cards) < X]", bidders)
    if capped:
        yield Statement(
            say("The most cards that a player may win: {count}.", count=term(reader, capped["X"])), "bidding"
        )
    elif not fits("players", bidders):
        yield Statement(say("The bidders are {value}.", value=term(reader, bidders)), "bidding")
    least = say("The least bid is {value}.", value=term(reader, minimum, MONEY))
    yield Statement(least, "bidding", on_aid=minimum != 0)
    if capped or fits("players", bidders):
        yield detail(say("A tie goes to the earlier seat."))
    else:
        yield detail(say("A tie goes to the bidder who comes first among them."))
    yield detail(say("A bidder with no rival pays the least bid."))


def stock_turn(reader: Reader, step: StepItem | None) -> Facts:
    say = reader.say
    yield brief(say("Each may sell any shares, and buy one certificate or found a company."))
    if not any(_orders_the_turn(reader, veto) for veto in reader.rules["vetoes"]):
        yield Statement(say("In a turn, sales may come both before and after the purchase."), "stock_turn")


def _orders_the_turn(reader: Reader, veto: Veto) -> bool:
    is_general = veto["verb"] == "sell_shares" and not veto["carrier"]
    return is_general and veto_statement(reader, veto).key == "stock_turn"


def end_of_stock_round(reader: Reader, step: StepItem | None) -> Facts:
    say = reader.say
    yield brief(say("The round ends when all pass in a row."), "round_end")
    yield detail(say("A player who has passed may act again if the round goes on."))
    if uses_priority(reader):
        yield brief(say("The player after the last one to buy or sell takes the priority deal."), "round_end")


def share_sizes(reader: Reader, step: StepItem | None) -> Facts:
    say, percent = reader.say, reader.names.percent
    sizes = {(share_size(company), company["shares"][0]) for company in _divided_companies(reader)}
    if len(sizes) == 1:
        ((unit, presidents),) = sizes
        text = say(
            "A share is {unit} of a company. The president's certificate is {percent}.",
            unit=percent(unit),
            percent=percent(presidents),
        )
        yield detail(text, "share_size")
    else:
        yield detail(say("A share is the smallest certificate of its company. A larger certificate is several shares."))
    yield detail(say("Shares of a founded company are bought from its initial offering, or from the pool."))


def founding(reader: Reader, step: StepItem | None) -> Facts:
    say, bundle = reader.say, reader.bundle
    cells = [cell for row in bundle["market"]["rows"] for cell in row if cell]
    pars = sorted({cell["price"] for cell in cells if "par" in cell["zones"]})
    yield brief(say("To found a company, choose its par price and buy its president's certificate."), "par")
    yield brief(say("The par prices are {prices}.", prices=say.each(map(str, pars))), "par")
    counts = {company["shares"][0] // share_size(company) for company in _divided_companies(reader)}
    if counts == {1}:
        yield detail(say("The president's certificate costs the par price."), "par")
    elif counts == {2} and not any(item["op"] == "reshape" for item in all_items(reader.rules)):
        yield brief(say("The president's certificate costs twice the par price."), "par")
    else:
        yield brief(say("The president's certificate costs the par price for each share that it stands for."), "par")
    yield detail(say("A company's marker goes on its par price as it is founded."), "stacking")


def floating(reader: Reader, step: StepItem | None) -> Facts:
    say = reader.say
    percent = reader.definitions.figure(reader.definitions.definition("float_percent").formula)
    if percent is None or any(percent > company["shares"][0] for company in reader.bundle["companies"]):
        yield detail(
            say("Shares count toward floating however they left the initial offering: bought, given or exchanged.")
        )
    yield detail(say("A company that has floated operates from the next operating round to begin."))


def selling(reader: Reader, step: StepItem | None) -> Facts:
    say = reader.say
    yield detail(say("Shares are sold to the pool. The bank pays for a whole lot at the price before it falls."))
    if not mentions(reader, "sell_shares", "Company.floated", "Company.has_operated"):
        yield detail(
            say("Shares can be sold once their company has a par price, even before it floats."), "earliest_sale"
        )
    if any(item["op"] == "give_shares" for item in all_items(reader.rules)):
        yield detail(say("A share of a company with no par price cannot be sold, and is worth nothing."))
    if not mentions(reader, "sell_shares", "turn.bought", "turn.purchases", "turn.acted"):
        yield detail(say("A share may be sold in the turn in which it was bought."), "selling_bought")


def limits(reader: Reader, step: StepItem | None) -> Facts:
    say = reader.say
    if any(company["shares"][0] > share_size(company) for company in reader.bundle["companies"]):
        yield detail(say("The president's certificate counts as one certificate."), "cert_limit")
    yield detail(say("A player who is over a limit must sell, if that is allowed, before buying or passing."))


def presidents(reader: Reader, step: StepItem | None) -> Facts:
    say = reader.say
    yield brief(say("A player who holds more of a company than its president takes over."), "takeover")
    yield detail(
        say("The new president hands over ordinary shares of the same total for the president's certificate."), "swap"
    )
    yield detail(
        say("In a tie the president stays. Among tied rivals, the next by seat after the old president takes over."),
        "presidency_tie",
    )


def dumping(reader: Reader, step: StepItem | None) -> Facts:
    say = reader.say
    text = say(
        "A president may sell down to less than the president's certificate only if another player holds at least as "
        "much as it stands for. That player takes over."
    )
    yield detail(text, "may_hold_presidency")
    yield detail(say("The certificates are swapped as part of that sale."), "swap")


def issuing(reader: Reader, step: StepItem | None) -> Facts:
    say = reader.say
    if step:
        yield Statement(say("The company may sell its own shares to the pool. The bank pays."), "issue")
    yield detail(say("It gets the market price for each share, and the pool's limit applies."))


def rises(reader: Reader, step: StepItem | None) -> Facts:
    if _rises_only_after_trading(reader):
        yield brief(reader.say("This is checked only as the stock round ends."), "sold_out")
    yield detail(reader.say("Several companies rise one after another, in operating order."))


def _rises_only_after_trading(reader: Reader) -> bool:
    flows = reader.rules["flows"]

    def asks(item: Item) -> bool:
        return any("sold_out" in names_in(each["tree"], "value") for each in item_expressions(item))

    # A flow that does nothing else is judged by where it is called.
    short = [flow for flow in flows if len(flow["do"]) == 1 and not flow["round"]]
    helpers = {flow["id"]: flow["do"][0] for flow in short if asks(flow["do"][0])}
    checks = [item for item in all_items(reader.rules) if asks(item) or item.get("flow") in helpers]
    in_place = [*helpers.values()]
    for flow in flows:
        if flow["round"] == "stock" and any(item.get("step") == "trading" for item in flow["do"]):
            in_place += itertools.takewhile(lambda item: item.get("step") != "trading", reversed(flow["do"]))
    return all(any(check is item for item in in_place) for check in checks)


def operating_order(reader: Reader, step: StepItem | None) -> Facts:
    say = reader.say
    if "market_order" in names_in(reader.definitions.definition("operating_order").formula, "call"):
        yield detail(
            say(
                "In market order the higher price is first. At equal prices it is the marker further right, then the "
                "one higher up, then the one that got to the cell first."
            ),
            "operating_order",
        )
    yield detail(say("The order is fixed as the round starts, and redone if the price of a waiting company moves."))


def treasury(reader: Reader, step: StepItem | None) -> Facts:
    yield detail(reader.say("A company pays from its own treasury."))


def home_station(reader: Reader, step: StepItem | None) -> Facts:
    say = reader.say
    neutral = [each["id"] for each in reader.bundle["companies"] if each.get("neutral_tokens")]
    if neutral:
        companies = reader.names.bare(neutral, "Company")
        yield Statement(say("The stations of {companies} block nobody.", companies=companies), "full_city")
    yield detail(say("The home station is not the turn's station."))
    yield detail(say("Until it is placed, its space is kept for it. A kept space does not block routes."))
    for company in reader.bundle["companies"]:
        if company["home"] and company["home"]["stop"] is None:
            yield detail(
                say(
                    "{company} keeps the whole of {hex} until it places its home station. If the hex has track by "
                    "then, it chooses the city.",
                    company=reader.names.bare(company["id"], "Company"),
                    hex=reader.names.place(company["home"]["hex"]),
                )
            )


def _may_be_passed(step: StepItem | None) -> bool:
    """Whether it is optional by default. A step that sets `optional` has that field's own sentence."""
    return step is not None and step["within"] == "flow" and "optional" not in step["args"]


def optional_lay(reader: Reader, step: StepItem | None) -> Facts:
    if _may_be_passed(step):
        yield detail(reader.say("A company need not lay a tile."), "optional_lay")


def optional_station(reader: Reader, step: StepItem | None) -> Facts:
    if _may_be_passed(step):
        yield detail(reader.say("A company need not place a station."), "optional_station")


def covered_costs(reader: Reader, step: StepItem | None) -> Facts:
    has_costs = any(place["face"]["cost"] for place in reader.bundle["map"]["hexes"])
    if has_costs and "Hex.cost" in names_in(reader.definitions.definition("terrain_cost").formula, "call"):
        yield detail(reader.say("A cost that a tile has covered is not paid again for an upgrade."), "covered_costs")


def track(reader: Reader, step: StepItem | None) -> Facts:
    say, bundle = reader.say, reader.bundle
    yield detail(
        say("The phase sets the colors that may be laid, and the chart of upgrades what fits each hex."), "upgrades"
    )
    yield detail(
        say(
            "The hex must have a station of the company, or the tile must continue track that it reaches. Reach runs "
            "from its stations, never reverses, and does not pass through an off-board or a city full of other "
            "companies' stations."
        ),
        "first_tile",
    )
    if any(fit["moved"] for tile in bundle["tiles"] for upgrade in tile["upgrades"] for fit in upgrade["fits"]):
        text = say("In an upgrade, track that is joined at only one end may be redirected. All other track must stay.")
        yield Statement(text, "track_rule")
    else:
        yield detail(say("An upgrade must keep all the old track."), "track_rule")
    yield detail(say("Stations stay with their city, and the old tile goes back to the supply."))
    if any(border["impassable"] for border in bundle["map"]["borders"]):
        yield detail(say("No track crosses a solid red border."))
    yield detail(say("No track may run off the map, or into a blank side of a hex that takes no tiles."))


def stations(reader: Reader, step: StepItem | None) -> Facts:
    say = reader.say
    yield detail(say("The city needs a free space that is not kept for another company's home."), "station_place")
    yield detail(say("A company may have only one station on a hex."), "station_place")


def routes(reader: Reader, step: StepItem | None) -> Facts:
    say, bundle = reader.say, reader.bundle
    yield brief(say("Run the trains."))
    yield brief(say("A route has at least two stops, and one of them has the company's station."))
    has_free_stops = any("free" in train for train in bundle["trains"])
    distances = distance_rules(bundle, reader.names, say)
    if not has_free_stops and all(train["name"] == str(train["stops"]) for train in bundle["trains"]):
        yield detail(say("A train's number is the most stops that it may make."), "coupling")
    else:
        yield detail(
            say("Unless its notes say otherwise, a train's number is the most stops that it may make."), "coupling"
        )
    yield detail(say("Each train runs a route of its own: trains cannot be coupled."), "coupling")
    if has_free_stops or distances or mentions(reader, "route", "Stop.kind"):
        yield detail(say("A route skips no city, town or off-board on its way."), "towns")
    else:
        yield detail(
            say("Cities, towns and off-boards all count as stops, and none on the way may be skipped."), "towns"
        )
    if has_free_stops:
        yield detail(say("The notes on a train tell which stops do not count toward its number."), "towns")
    yield from (detail(rule, "towns") for rule in distances)
    yield detail(
        say("A route may end at an off-board or at a city full of other companies' stations, but not pass through."),
        "full_city",
    )
    ends = [h["id"] for h in bundle["map"]["hexes"] if any(stop.get("terminal") for stop in h["face"]["stops"])]
    if ends:
        yield detail(say("Nor may it pass through {places}.", places=reader.names.bare(ends, "Hex")), "full_city")
    yield detail(say("A route never reverses at a fork, so it cannot use both branches of one."))
    yield detail(say("No route visits a stop twice, and a company's trains never share track."))
    yield detail(
        say("Two cities on one hex are different stops. Different trains may visit the same stop."), "two_stops"
    )
    yield from _groups(reader)
    yield detail(say("The revenue is the sum of the stops on all routes, with any bonuses."), "revenue")
    if _field(reader, step, "auto", False) is False:
        yield detail(say("The president need not choose the routes that earn most."), "best_run")


def _groups(reader: Reader) -> Facts:
    groups: dict[str, list[str]] = {}
    for place in reader.bundle["map"]["hexes"]:
        for stop in place["face"]["stops"]:
            for group in stop["groups"]:
                groups.setdefault(group, []).append(place["id"])
    for hexes in sorted(groups.values()):
        places = reader.say.each(map(reader.names.place, dict.fromkeys(hexes)))
        if len(set(hexes)) > 1:
            yield detail(reader.say("A route may visit only one of {places}.", places=places), "two_stops")
        elif len(hexes) > 1:
            yield detail(reader.say("A route may visit only one stop on this hex: {place}.", place=places), "two_stops")


def changing_values(reader: Reader, step: StepItem | None) -> Facts:
    stops = [stop for place in reader.bundle["map"]["hexes"] for stop in place["face"]["stops"]]
    if any(stop["by_color"] for stop in stops) and reader.definitions.is_standard("stop_value"):
        yield detail(
            reader.say("In a strip of values, the one for the latest tile color in play counts."), "stop_value"
        )


def dividends(reader: Reader, step: StepItem | None) -> Facts:
    say = reader.say
    yield detail(
        say("Each share earns its percentage of the payout, from the bank. What is withheld goes to the treasury.")
    )
    yield detail(say("A company with no revenue counts as withholding."), "withholding")


def trains(reader: Reader, step: StepItem | None) -> Facts:
    say, bundle = reader.say, reader.bundle
    yield detail(say("The bank sells new trains in the order of the table, one at a time."), "train_order")
    yield detail(say("The first train of a type starts its phase at once, and rusts the trains that the table names."))
    yield detail(say("A rusted train leaves the game unpaid, from a company or from the pool."))
    if not any(
        fits("source.is_company", reader.tree(v["if"])) for v in reader.rules["vetoes"] if v["verb"] == "buy_train"
    ):
        if mentions(reader, "buy_train", "price"):
            yield brief(say("Companies may buy trains from each other."), "train_trades")
        else:
            text = say(
                "Companies may buy trains from each other, at any agreed price from {least}.",
                least=reader.names.money(1),
            )
            yield brief(text, "train_trades")
    if any(train["trade_in"] for train in bundle["trains"]):
        yield detail(say("A company at its train limit may buy only by trading in."))
    else:
        yield detail(say("A company at its train limit may not buy, even if the purchase would rust a train."))


def emergency(reader: Reader, step: StepItem | None) -> Facts:
    say = reader.say
    if not must_ever_own_train(reader):
        return
    kinds = {source["source"] for source in sources_of(reader, "buy_train")}
    if "president_cash" in kinds and reader.definitions.is_standard("emergency_ceiling"):
        yield detail(say("The cheapest train may be a new one, or one in the pool."), "emergency")
    if "president_sales" in kinds:
        yield detail(say("The president's sales obey the usual rules of selling, and move prices as usual."))
        if not mentions(reader, "sell_shares", "changes_president"):
            yield detail(say("These sales may change the president of another company."), "emergency_sales")
    if any(source["company_trains"] for source in sources_of(reader, "buy_train")):
        yield detail(
            say("After such sales, another company's train must cost so much that the last share sold was needed.")
        )
    if not can_go_bankrupt(reader):
        return
    afterwards = [item for each in reader.rules["triggers"] if each["when"] == "bankrupt" for item in each["do"]]
    if any(item["op"] == "give_shares" for item in walk_items(afterwards)):
        yield detail(say("A bankrupt player sells all the shares that can be sold, and loses all cash."))
    else:
        yield detail(
            say("A bankrupt player sells all the shares that can be sold, loses all cash, and keeps what is left.")
        )


def market(reader: Reader, step: StepItem | None) -> Facts:
    say = reader.say
    if len(reader.bundle["market"]["rows"]) > 1:
        yield detail(say("A price that cannot move right or left follows the arrow in its cell."), "market_edge")
        yield detail(say("A price that cannot move up or down stays where it is."), "market_edge")
    else:
        yield detail(
            say("This market has one row, so a row up is a cell right and a row down is a cell left."), "market_edge"
        )
    yield detail(say("A marker that comes to an occupied cell goes under those that are there."), "stacking")


def cards(reader: Reader, step: StepItem | None) -> Facts:
    say = reader.say
    if not reader.names.has_privates:
        return
    yield detail(say("Using a power does not close a private company, unless its text says so."), "use_closes")
    yield detail(say("A private company that closes leaves the game, and pays no more income."), "closed_private")
    moves_cards = [
        action for action in reader.rules["actions"] if any(item["op"] == "give_cards" for item in action["do"])
    ]
    sellers = [reader.tree(argument.get("from")) for action in moves_cards for argument in action["args"][:1]]
    if any(action_statement(reader, action).key in ("company_buys", "player_buys") for action in moves_cards):
        yield detail(say("A private company is bought from its owner only if the owner agrees."), "other_dealings")
    if moves_cards and all("Holder.is_player" in names_in(tree, "call") for tree in sellers):
        yield detail(
            say("A company never sells a private company, and its income goes to the treasury."), "other_dealings"
        )


def end(reader: Reader, step: StepItem | None) -> Facts:
    say = reader.say
    if reader.bundle["bank"] is not None:
        yield detail(say("A bank that has run out goes on paying. It stays broken, even if money comes back."))
    score = reader.definitions.modifiers["score"]
    if (
        can_go_bankrupt(reader)
        and not score
        and "Player.bankrupt" not in names_in(reader.definitions.definition("score").formula, "call")
    ):
        yield detail(say("A bankrupt player still scores what is left."))
    yield detail(say("Players with the same score share the win."))


def openness(reader: Reader, step: StepItem | None) -> Facts:
    say = reader.say
    yield detail(
        say("All money is open: the players' cash, the treasuries, the bank, and the price of every deal."), "open"
    )
    if uses_priority(reader):
        yield detail(say("Seat the players at random. The first seat has the priority deal."))
