"""The questions that players put to any 18xx title, answered from the statements of its rules."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from railwright.model.walk import reached_flows, walk_items
from railwright_runtime.contract.names import IPO, PLACES
from railwright_runtime.contract.rules import Action, Item, Trigger

from .endings import can_go_bankrupt
from .statement import Statement, distinct, merged
from .wording import Wording

Answerer = Callable[[Wording], str]


class Question(NamedTuple):
    text: str
    keys: str = ""  # of the statements that answer it
    answerer: Answerer | None = None  # for an answer that is no rule, such as a list of pieces
    otherwise: str = ""  # the answer if no statement gives one. Without it, the question does not arise.
    needs: str = ""  # the key of a statement without which it does not arise either
    effect: str = ""  # a rule of the title's own that has this effect answers it, in place of `otherwise`


class Answer(NamedTuple):
    question: str
    statement: Statement


class Part(NamedTuple):
    heading: str
    answers: list[Answer]


def _by_players(wording: Wording, figures: list[str]) -> str:
    say, counts = wording.say, [seats["count"] for seats in wording.bundle["players"]]
    if len(set(figures)) == 1:
        return f"{figures[0]}."
    return (
        say("{amount} with {players} players", amount=say.either(figures), players=say.either(map(str, counts))) + "."
    )


def _starting_cash(wording: Wording) -> str:
    return _by_players(wording, [wording.names.money(seats["starting_cash"]) for seats in wording.bundle["players"]])


def _certificate_limit(wording: Wording) -> str:
    limits = [seats["cert_limit"] for seats in wording.figures.bundle["players"]]
    return _by_players(wording, [str(limit) if limit else wording.say("unlimited") for limit in limits])


def bank_sentence(wording: Wording) -> str:
    """It is empty where the size is not one figure, and so is told by its value."""
    bank = wording.figures.bundle["bank"]
    if bank is None:
        return wording.say("The bank has no limit.")
    if "bank_size" not in wording.figures.followed:
        return ""
    return wording.say("The bank has {amount}, starting cash included.", amount=wording.names.money(bank))


def _train_roster(wording: Wording) -> str:
    say, names = wording.say, wording.names
    trains = [
        f"{say('{name}-train', name=names.bare(train['id'], 'Train'))}: "
        f"{'∞' if train['count'] is None else train['count']} × {names.money(train['price'])}"
        for train in wording.figures.bundle["trains"]
        if "side_of" not in train
    ]
    return "; ".join(trains) + "."


def _phases(wording: Wording) -> str:
    return wording.say.each(phase["id"] for phase in wording.bundle["phases"]) + "."


def _last_train(wording: Wording) -> str:
    say, last = wording.say, wording.bundle["trains"][-1]
    if last["available_in"]:
        return say("On sale from phase {phase}.", phase=last["available_in"])
    return say("When all the others have been sold.")


def _trade_ins(wording: Wording) -> str:
    trains = [wording.names.bare(train["id"], "Train") for train in wording.bundle["trains"] if train["trade_in"]]
    if not trains:
        return ""
    return wording.say("Yes, for these: {trains}. The table of trains has the prices.", trains=wording.say.each(trains))


def _tile_roster(wording: Wording) -> str:
    say, tiles = wording.say, wording.bundle["tiles"]
    if all(tile["count"] is not None for tile in tiles):
        return say("The supply is limited to the tiles that are pictured.")
    return say("The supply is limited to the tiles that are pictured, except those marked ∞.")


def _town_upgrades(wording: Wording) -> str:
    towns = [tile for tile in wording.bundle["tiles"] if {stop["kind"] for stop in tile["stops"]} == {"town"}]
    if not towns:
        return ""
    if any(tile["upgrades"] for tile in towns):
        return wording.say("Yes, as the chart of upgrades shows.")
    return wording.say("No.")


def _companies(wording: Wording) -> str:
    return wording.names.all_companies() + "."


def _cards(wording: Wording) -> str:
    cards = wording.say.each(dict.fromkeys(wording.names.bare(card, "Card") for card in wording.names.cards))
    return f"{cards}." if cards else ""


def _blocked_hexes(wording: Wording) -> str:
    if not wording.names.has_privates:
        return ""
    vetoes = [veto for veto in wording.bundle["rules"]["vetoes"] if veto["verb"] == "lay_tile"]
    carriers = dict.fromkeys(veto["carrier"] or "" for veto in vetoes)
    cards = [wording.names.bare(each.removeprefix("cards."), "Card") for each in carriers if each.startswith("cards.")]
    if not cards:
        return wording.say("No.")
    return wording.say("These do, as their texts say: {cards}.", cards=wording.say.each(cards))


def _closing(wording: Wording) -> str:
    if not wording.names.has_privates:
        return ""
    closing = [
        phase["id"]
        for phase in wording.bundle["phases"]
        if any(statement.key == "privates_close" for statement in wording.piece("phases", phase["id"]))
    ]
    if not closing:
        return wording.say("Only as the notes on the phases or their own texts say.")
    return wording.say("As phase {phase} starts, unless their own texts say otherwise.", phase=closing[0])


def _bankruptcy(wording: Wording) -> str:
    if not can_go_bankrupt(wording.reader):
        return wording.say("Nobody can go bankrupt.")
    has_ending = any(ending["when"] == "bankrupt" for ending in wording.bundle["rules"]["endings"])
    return "" if has_ending else wording.say("No.")


def _secrets(wording: Wording) -> str:
    is_open = all(variable["visibility"] == "public" for variable in wording.bundle["rules"]["vars"])
    return "" if is_open else wording.say("Only what a rule calls secret is hidden.")


PARTS: dict[str, list[Question]] = {
    "Opening": [
        Question("Starting cash", answerer=_starting_cash),
        Question("How are the first cards handed out?", "deal bidding contest"),
        Question("Does an unsold private company get cheaper?", "discount"),
        Question("May shares be sold in the first stock round?", "first_round_sales", None, "Yes.", "sale_moves"),
    ],
    "Stock rounds": [
        Question("Who goes first?", "turn_order"),
        Question("In what order does a player sell and buy?", "stock_turn blocks"),
        Question("How many purchases in a turn?", "may_buy_again"),
        Question("What does a share cost?", "share_price"),
        Question("How early may a company be sold?", "earliest_sale forbid.sell_shares"),
        Question("May a share be sold just after it is bought?", "selling_bought", None, "No.", "sale_moves"),
        Question("May a company be bought back?", "buying_back forbid.buy_share", None, "Yes.", "share_price"),
        Question("How much may be in the pool?", "pool_limit"),
        Question("Certificate limit", "cert_limit card_weight counts_toward_limit", _certificate_limit),
        Question("How much of one company may a player hold?", "hold_limit"),
        Question("How far does a sale move the price?", "sale_moves"),
        Question("Does a sold-out company rise?", "sold_out", None, "No.", "share_price", "rise"),
        Question("May a company buy shares?", "", None, "No.", "share_price", "redeem"),
        Question("May a company sell its own shares?", "issue issue_moves"),
        Question("When does the round end?", "round_end"),
    ],
    "Capitalization and floating": [
        Question("How is the par price set?", "par"),
        Question("When does a company float?", "float_percent"),
        Question("Where does its capital come from?", "share_payee float_capital"),
    ],
    "Turn order": [
        Question("In what order do companies operate?", "operating_order operates"),
        Question("How are markers stacked after a move?", "stacking"),
    ],
    "Track and stations": [
        Question("Where may a tile go?", "first_tile tile_place"),
        Question("How many tiles in a turn?", "lay_allowance optional_lay forbid.lay_tile"),
        Question("What does track cost?", "tile_cost terrain_cost covered_costs border_cost"),
        Question("How strict are upgrades?", "track_rule"),
        Question("Can towns be upgraded?", answerer=_town_upgrades),
        Question("When is the home station placed?", "home_station"),
        Question("What does a station cost?", "token_cost"),
        Question(
            "How many stations in a turn, and where?",
            "token_allowance optional_station station_place forbid.place_token",
        ),
    ],
    "Routes and dividends": [
        Question("May a route end in, or pass through, a full city?", "full_city"),
        Question("May a route use two stops on one tile?", "two_stops"),
        Question("How far does a train go, and may trains be coupled?", "coupling"),
        Question("How do towns count?", "towns"),
        Question(
            "What does a run earn, and what else limits it?",
            "revenue stop_value stop_bonus route_bonus best_route_bonus run_bonus forbid.route",
        ),
        Question("Is the best run compulsory?", "best_run", None, "Yes.", "full_city"),
        Question("May part of the revenue be paid out?", "payout_options forbid.dividend"),
        Question("Which shares pay the company?", "dividend_payee"),
        Question("How does the price move?", "payout_moves withholding"),
    ],
    "Trains": [
        Question("Phases", answerer=_phases),
        Question("Which trains are there?", "train_supply", _train_roster),
        Question("When is the last type on sale?", answerer=_last_train),
        Question(
            "How many may be bought from the bank in a turn?",
            "bank_trains forbid.buy_train",
            None,
            "Any number.",
            "train_order",
        ),
        Question("May companies trade trains?", "train_trades"),
        Question("May a train be traded in?", "trade_in", _trade_ins),
        Question("May a train be sold to the bank?", "", None, "No.", "train_order", "scrap"),
        Question("Must a company own a train?", "must_own_train"),
        Question("What if it cannot pay?", "emergency emergency_sales"),
    ],
    "Private companies and cards": [
        Question("Which are there?", answerer=_cards),
        Question("How are they used?", "card_use"),
        Question("May players trade them, and when?", "player_buys", None, "No.", "use_closes", "trade"),
        Question("May companies buy them?", "company_buys", None, "No.", "use_closes", "buy_in"),
        Question("What other dealings are there?", "other_dealings"),
        Question("Do they block hexes?", answerer=_blocked_hexes),
        Question("Does use close one?", "use_closes"),
        Question("When do they close?", "closed_private", _closing),
    ],
    "Companies": [
        Question("Which are there?", "share_size", _companies),
        Question("May the president's certificate go to the pool?", "may_hold_presidency"),
        Question("How does the presidency change hands?", "takeover swap"),
        Question("Who wins a tie for the presidency?", "presidency_tie"),
    ],
    "End of the game": [
        Question("Does bankruptcy end the game?", "ending.bankrupt", _bankruptcy),
        Question("What if the bank runs out?", "ending.bank_broke"),
        Question("What happens at the top of the market?", "ending.price_moved market_edge"),
        Question("What else ends the game?", "ending.other"),
        Question("Who wins?", "score"),
    ],
    "Money and supplies": [
        Question("Is any money secret?", "open", _secrets),
        Question("How large is the bank?", "bank_size", bank_sentence),
        Question("Are tiles limited?", answerer=_tile_roster),
        Question("What else is limited?", "", None, "Each company has only the stations that its table shows."),
    ],
}


def _gives(item: Item, effect: str, places: Collection[str]) -> bool:
    """Whether an item gives things to one of these places, and not to a player or a company."""
    target = item["args"]["to"]["tree"] if item["op"] == effect else None
    return isinstance(target, str) and target in places


# For each question with a flat answer, the items that would make it untrue. `at` is None in a trigger.
_EFFECTS: dict[str, Callable[[Item, list[str] | None], bool]] = {
    "rise": lambda item, at: at is None and item["op"] == "move_price" and "up" in item["args"],
    "redeem": lambda item, at: at is not None and "trading" not in at and _gives(item, "give_shares", [IPO]),
    "scrap": lambda item, at: at is not None and _gives(item, "give_trains", PLACES) and "source" in item["args"],
    "trade": lambda item, at: at is not None and "trading" in at and item["op"] == "give_cards",
    "buy_in": lambda item, at: at is not None and "trading" not in at and item["op"] == "give_cards",
}


def summary(wording: Wording) -> list[Part]:
    """The questions that arise, with their answers. It ends with the title's own rules that no question asks for."""
    say = wording.say
    by_key: dict[str, list[Statement]] = {}
    for statement in (*wording.statements, *_of_phases(wording)):
        by_key.setdefault(statement.key, []).append(statement)
    parts = []
    for heading, questions in PARTS.items():
        found = [(question, _answer(wording, question, by_key)) for question in questions]
        answers = [Answer(say(question.text), statement) for question, statement in found if statement.text]
        if answers:
            parts.append(Part(say(heading), answers))
    asked = {key for questions in PARTS.values() for question in questions for key in question.keys.split()}
    special = [each for each in wording.statements if not each.usual and each.key not in asked and _stands_alone(each)]
    if special:
        parts.append(Part(say("What is special"), [Answer("", statement) for statement in special]))
    return parts


def _stands_alone(statement: Statement) -> bool:
    """An item of a flow makes sense only among its neighbors."""
    return bool(statement.key)


def _answer(wording: Wording, question: Question, by_key: dict[str, list[Statement]]) -> Statement:
    if question.needs and question.needs not in by_key:
        return Statement("")
    listed = [Statement(question.answerer(wording))] if question.answerer else []
    statements = distinct([*listed, *(each for key in question.keys.split() for each in by_key.get(key, ()))])
    if statements or not question.otherwise:
        return merged(statements)
    own = merged(_own_answers(wording, question.effect))
    return own if own.text else Statement(wording.say(question.otherwise))


def _own_answers(wording: Wording, effect: str) -> list[Statement]:
    """The actions and triggers of the whole game, a phase or a company that do what a question asks about."""
    rules, does = wording.bundle["rules"], _EFFECTS.get(effect)
    if does is None:
        return []

    def answers(program: Action | Trigger) -> bool:
        at = program.get("at")
        items = list(walk_items(program["do"]))
        called = [flow for item in items if item["op"] == "call" for flow in reached_flows(rules, item["flow"])]
        items += [item for flow in called for item in walk_items(flow["do"])]
        is_of_card = (program["carrier"] or "").startswith("cards.")
        return not is_of_card and any(does(item, at if isinstance(at, list) else None) for item in items)

    actions = [wording.action(action) for action in rules["actions"] if answers(action)]
    return actions + [wording.trigger(trigger) for trigger in rules["triggers"] if answers(trigger)]


def _of_phases(wording: Wording) -> list[Statement]:
    """The vetoes that phases carry. A designer's text for one does not say in which it holds."""
    rules = wording.bundle["rules"]
    told = [(each, wording.veto(each)) for each in rules["vetoes"] if (each["carrier"] or "").startswith("phases.")]
    phases: dict[Statement, list[str]] = {}
    for veto, statement in told:
        phases.setdefault(statement, []).append((veto["carrier"] or "").removeprefix("phases."))
    say = wording.say
    return [
        statement._replace(
            text=say("See the notes on phase {phases}: {rule}", phases=say.either(names), rule=statement.text)
        )
        for statement, names in phases.items()
        if statement.text
    ]
