"""The title's rules as the switches of game.rb."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from railwright.model.walk import all_items, walk_items
from railwright.outputs.export.fields import Json
from railwright.outputs.export.ledger import Ledger
from railwright_runtime.contract.rules import Item, Tree, Trigger

from .conditions import are_these, modifiers_of, vetoes_of
from .draft import Draft
from .figures import figures
from .lays import tile_lays
from .ruby import Symbol

_T = TypeVar("_T")

_CHANGES_PRESIDENT = [["local", "emergency"], ["local", "changes_president"]]
_FUNDING = ["treasury", "president_cash", "president_sales", "bankruptcy"]
_ONCE_FOR_A_PRESIDENT = ["if", ["call", "turn.seller_presided"], 1, 0]
_COMPANY = ["local", "company"]
_EVENTS_COMPANY = ["local", "e.company"]
_SELLER_IS_NOT_PRESIDENT = ["!=", ["call", "Company.president", _COMPANY], ["local", "player"]]


def switches(draft: Draft) -> Json:
    ledger = draft.ledger
    return {
        "CAPITALIZATION": Symbol("incremental" if ledger.has(None, "incremental_capital") else "full"),
        **_bids(ledger),
        "SELL_BUY_ORDER": Symbol(ledger.constant("stock_turn", "sell_buy")),
        "SELL_AFTER": Symbol(_sell_after(ledger)),
        "SELL_MOVEMENT": Symbol(_sell_movement(ledger)),
        "MUST_SELL_IN_BLOCKS": ledger.has(None, "sells_in_blocks"),
        "MARKET_SHARE_LIMIT": ledger.constant("pool_limit", 50),
        "SOLD_OUT_INCREASE": _choice(ledger, "sold_out", [(False, False)], True),
        "CERT_LIMIT_INCLUDES_PRIVATES": _choice(ledger, "card_weight", [(0, False), (1, True)], True),
        "HOME_TOKEN_TIMING": Symbol(_home_timing(ledger)),
        "TILE_RESERVATION_BLOCKS_OTHERS": Symbol("always" if _keeps_whole_hexes(draft) else "never"),
        "TILE_LAYS": tile_lays(ledger),
        "TRACK_RESTRICTION": Symbol(ledger.constant("track_rule", "semi_restrictive")),
        "MUST_BUY_TRAIN": Symbol(_choice(ledger, "must_own_train", [(True, "always"), (False, "never")], "route")),
        "DISCARDED_TRAINS": Symbol("discard" if ledger.constant("returns_to_pool", True) else "remove"),
        **_emergency(ledger),
    }


def _homes_can_move(ledger: Ledger) -> bool:
    """Whether a home is one of several cities with no track, where the site lets the first tile settle it."""
    homes = {company["home"]["hex"] for company in ledger.bundle["companies"] if company["home"]}
    faces = [place["face"] for place in ledger.bundle["map"]["hexes"] if place["id"] in homes]
    return any(len(face["stops"]) > 1 and not face["segments"][0] for face in faces)


def _choice(ledger: Ledger, value: str, meanings: Sequence[tuple[Tree, _T]], usual: _T) -> _T:
    """Takes a value only if its base is one of those that have a meaning there."""
    key = f"values.{value}"
    if key in ledger.own and ledger.is_asked_by_runtime(value):
        for tree, meaning in meanings:
            if ledger.rules.values[key]["base"]["tree"] == tree:
                ledger.take(key)
                return meaning
    return usual


def _bids(ledger: Ledger) -> Json:
    """A title's own auction is lost, but the figures that it gives its step are kept."""
    items = [item for flow in ledger.rules.flows.values() for item in walk_items(flow["do"])]
    steps = [item for item in items if item["op"] == "step" and item["step"] == "waterfall_auction"]
    given = {name: arg["tree"] for step in steps for name, arg in step["args"].items() if isinstance(arg["tree"], int)}
    increment = given.get("increment", ledger.constant("bid_increment", 5))
    in_multiples = _choice(ledger, "bid_multiple", [(increment, True), (1, False)], False)
    return {
        "MIN_BID_INCREMENT": increment,
        "MUST_BID_INCREMENT_MULTIPLE": given["multiple"] == increment if "multiple" in given else in_multiples,
        "ONLY_HIGHEST_BID_COMMITTED": given.get("only_top_bid_binds", ledger.constant("only_top_bid_binds", False)),
    }


def _sell_movement(ledger: Ledger) -> str:
    way = "left" if len(ledger.bundle["market"]["rows"]) == 1 else "down"
    meanings: list[tuple[Tree, str]] = [(0, "none"), (1, f"{way}_block"), (_ONCE_FOR_A_PRESIDENT, f"{way}_block_pres")]
    movement = _choice(ledger, "sale_moves", meanings, "down_share")
    for key, modifier, conditions in modifiers_of(ledger, "sale_moves"):
        for tree, meaning in meanings:
            if modifier["stage"] == "set" and not conditions and modifier["amount"]["tree"] == tree:
                movement = meaning
                ledger.take(key)
    return movement


def _sell_after(ledger: Ledger) -> str:
    first_round = "modifiers.first_round_sales"
    sells_at_once = first_round in ledger.lacking
    ledger.take(*([first_round] if sells_at_once else []))
    for key, conditions in vetoes_of(ledger, "sell_shares"):
        for test, notes in _tests_of_having_operated(ledger):
            if conditions == [["not", test]]:
                ledger.take(key, *notes)
                return "operate"
            if sells_at_once and are_these(conditions, ["not", test], _SELLER_IS_NOT_PRESIDENT):
                ledger.take(key, *notes)
                return "p_any_operate"
    return "any_time" if sells_at_once else "first"


def _tests_of_having_operated(ledger: Ledger) -> Iterator[tuple[Tree, list[str]]]:
    """Each with the triggers that it rests on. A title may keep its own note that a company has had a dividend step."""
    yield ["call", "Company.has_operated", _COMPANY], []
    setters = [item for item in all_items(ledger.bundle["rules"]) if item["op"] == "set"]
    changed = [change["var"] for item in setters for change in item["changes"]]
    variables = ledger.bundle["rules"]["vars"]
    plain = {each["id"] for each in variables if not (each["reset"] or each["init"] or each["inits"])}
    for key, trigger in ledger.carried(None, ledger.rules.triggers).items():
        item = _only_item(trigger, "dividend_paid")
        if item and item["op"] == "set" and len(item["changes"]) == 1:
            (change,) = item["changes"]
            is_noted = change["owner"]["tree"] == _EVENTS_COMPANY and change["to"]["tree"] is True
            if is_noted and change["var"] in plain and changed.count(change["var"]) == 1:
                yield ["var", change["var"], _COMPANY], [key]


def _only_item(trigger: Trigger, event: str) -> Item | None:
    """The one thing that a trigger does, if it does that at every such event."""
    is_plain = trigger["when"] == event and not trigger["if"] and len(trigger["do"]) == 1
    return trigger["do"][0] if is_plain else None


def _home_timing(ledger: Ledger) -> str:
    """In a stock round the site has no step for choosing a city, so only a fixed home can be placed in one."""
    are_fixed = all(each["home"] and each["home"]["stop"] is not None for each in ledger.bundle["companies"])
    for key, trigger in ledger.carried(None, ledger.rules.triggers).items():
        item = _only_item(trigger, "parred")
        if are_fixed and item and item["op"] == "step" and item["step"] == "home_token":
            args = {name: arg["tree"] for name, arg in item["args"].items()}
            if args == {"for": _EVENTS_COMPANY}:
                ledger.take(key)
                return "par"
    return "operating_round" if ledger.constant("early_home_stations", False) else "operate"


def _keeps_whole_hexes(draft: Draft) -> bool:
    """Whether a home that is a whole hex keeps all others out of it."""
    ledger = draft.ledger
    keepers = [each["id"] for each in draft.bundle["companies"] if each["home"] and each["home"]["stop"] is None]
    if not keepers and "triggers.settle_home" in ledger.lacking and not _homes_can_move(ledger):
        ledger.take("triggers.settle_home")
    shares = figures(ledger, "shares_home_hex", [{"company": each} for each in keepers], [False] * len(keepers))
    if any(shares) and not all(shares):
        sharers = [company for company, is_shared in zip(keepers, shares, strict=True) if is_shared]
        draft.losses.add("On the site, nobody may place a station on the home hex of these companies first", *sharers)
    return not all(shares)


def _emergency(ledger: Ledger) -> Json:
    funding = ledger.rules.funding.get("funding.buy_train")
    sources = funding["sources"] if funding else []
    if [source["source"] for source in sources] == _FUNDING and all(source["rate"] == 1 for source in sources):
        ledger.take("funding.buy_train")
    vetoes = [key for key, found in vetoes_of(ledger, "sell_shares") if are_these(found, *_CHANGES_PRESIDENT)]
    ledger.take(*vetoes)
    return {
        "EBUY_FROM_OTHERS": Symbol("value" if any(source["company_trains"] for source in sources) else "never"),
        "EBUY_PRES_SWAP": not vetoes,
        "EBUY_DEPOT_TRAIN_MUST_BE_CHEAPEST": not _helps_with_any_train(ledger),
    }


def _helps_with_any_train(ledger: Ledger) -> bool:
    key = "values.emergency_ceiling"
    if key not in ledger.own or not ledger.is_asked_by_runtime("emergency_ceiling"):
        return False
    match ledger.rules.values[key]["base"]["tree"]:
        case ["max", ["for", _, ["call", "game.bank_trains"], True, ["call", "Train.price", _]]]:
            ledger.take(key)
            return True
    return False
