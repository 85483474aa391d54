"""The topics of the rules. Each is told by its facts and values, and then by the title's vetoes and triggers."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from railwright_runtime.contract.rules import StepItem

from . import facts
from .card_use import shared_card_rules
from .claims import is_filed
from .costs import cost_sentence
from .endings import building_funding, can_go_bankrupt, ending_statements, raises_money, train_funding
from .figures import Figures
from .filed import filed_statements
from .lexicon.values import VALUES
from .reader import Reader
from .rules import trigger_statement, trigger_topic, veto_statement, veto_topic
from .statement import Statement, distinct
from .values import formula_statement, value_statements

Maker = Callable[[Reader, StepItem | None], Iterable[Statement]]

VETOES = "vetoes"  # marks where a topic's vetoes go, if not at its end


class Topic(NamedTuple):
    heading: str
    parts: tuple[str | Maker, ...] = ()  # a value of the topic that is not named here comes after them
    fields: tuple[str, ...] = ()  # of its step, which its sentences tell


TOPICS = {
    "setup": Topic("Set-up", (facts.openness,)),
    "auction": Topic(
        "Bidding", (facts.waterfall_auction,), ("increment", "multiple", "discount", "discounted", "only_top_bid_binds")
    ),
    "sealed": Topic("Sealed bids", (facts.sealed_auction,), ("lot", "bidders", "minimum")),
    "turns": Topic("Turns", ("turn_order", facts.stock_turn, VETOES, facts.end_of_stock_round), ("order",)),
    "buying": Topic("Buying", (facts.share_sizes, "share_price")),
    "floating": Topic(
        "Founding and floating", (facts.founding, "float_percent", "float_capital", "share_payee", facts.floating)
    ),
    "selling": Topic("Selling", (facts.selling, "sale_moves")),
    "limits": Topic("Limits", ("hold_limit", "cert_limit", "card_weight", "counts_toward_limit", facts.limits)),
    "presidents": Topic("Change of president", (facts.presidents, "may_hold_presidency", facts.dumping)),
    "sold_out": Topic("Sold-out companies", ("sold_out", facts.rises)),
    "income": Topic("Income"),
    "operating": Topic("Operating order", ("operating_order", facts.operating_order, "controller", facts.treasury)),
    "issue": Topic("The company's own shares", (facts.issuing,)),
    "home": Topic("Home", (facts.home_station,)),
    "track": Topic(
        "Track",
        (
            "lay_allowance",
            facts.optional_lay,
            "tile_cost",
            "terrain_cost",
            facts.covered_costs,
            "border_cost",
            lambda reader, step: building_funding(reader, "lay_tile"),
            facts.track,
        ),
    ),
    "stations": Topic(
        "Stations",
        (
            "token_allowance",
            facts.optional_station,
            "token_cost",
            lambda reader, step: building_funding(reader, "place_token"),
            facts.stations,
        ),
    ),
    "routes": Topic(
        "Routes", (facts.routes, "stop_value", facts.changing_values, "stop_bonus", "route_bonus", "run_bonus")
    ),
    "dividends": Topic("Dividends", ("payout_options", "payout_moves", facts.dividends), ("auto",)),
    "trains": Topic("Trains", ("train_limit", facts.trains, "train_price", VETOES)),
    "emergency": Topic("Emergency money", (lambda reader, step: train_funding(reader), VETOES, facts.emergency)),
    "credit": Topic("Credit"),
    "cards": Topic("Cards", (lambda reader, step: shared_card_rules(reader), facts.cards)),
    "market": Topic("Stock market", (facts.market,)),
    "other": Topic("Other rules"),
    "end": Topic("End of the game", (lambda reader, step: ending_statements(reader), "score", facts.end)),
}


def topic_statements(reader: Reader, figures: Figures, name: str, step: StepItem | None = None) -> list[Statement]:
    """All the rules of a topic. `step` is the item of a flow that they are told for."""
    parts = list(TOPICS[name].parts)
    parts += [value for value in VALUES if VALUES[value].topic == name and value not in parts]
    if VETOES not in parts:
        parts.append(VETOES)
    statements: list[Statement] = []
    for part in parts:
        if part == VETOES:
            statements += _vetoes(reader, name)
        elif isinstance(part, str):
            statements += _value(reader, figures, part, step)
        else:
            statements += part(reader, step)
    for trigger in reader.rules["triggers"]:
        is_ending = trigger["id"].startswith("endings.")
        can_happen = trigger["when"] != "bankrupt" or can_go_bankrupt(reader)
        is_here = not trigger["carrier"] and not is_filed(trigger) and trigger_topic(trigger) == name
        if is_here and not is_ending and can_happen:
            statements.append(trigger_statement(reader, trigger))
    return distinct([*statements, *filed_statements(reader, TOPICS[name].heading)])


def _vetoes(reader: Reader, topic: str) -> list[Statement]:
    topics = ("sealed", "auction") if topic == "sealed" else (topic,)
    general = [veto for veto in reader.rules["vetoes"] if not veto["carrier"] and not is_filed(veto)]
    return [veto_statement(reader, veto) for veto in general if veto_topic(reader, veto) in topics]


def _value(reader: Reader, figures: Figures, name: str, step: StepItem | None) -> list[Statement]:
    own = {override["value"]: override["to"] for override in step["with"]} if step else {}
    if step and "order" in step["args"] and reader.tree(step["args"]["order"]) != ["value", "turn_order"]:
        own["turn_order"] = step["args"]["order"]
    if name in own:
        return [formula_statement(reader, name, reader.tree(own[name]), always=True)]
    statements = value_statements(reader, name, in_tables=name in figures.followed)
    if name in figures.followed and (with_figures := cost_sentence(reader, figures, name)):
        statements[0] = statements[0]._replace(text=with_figures)
    if _arises(reader, name):
        return statements
    return [statement for statement in statements if not statement.usual]


def _arises(reader: Reader, name: str) -> bool:
    """Whether the title has any of what the value's usual sentence is about."""
    bundle = reader.bundle
    match name:
        case "terrain_cost":
            faces = [*bundle["tiles"], *(place["face"] for place in bundle["map"]["hexes"])]
            return any(face["cost"] for face in faces)
        case "border_cost":
            return any(border["cost"] for border in bundle["map"]["borders"])
        case "may_have_help":
            return raises_money(reader)
        case "card_weight":
            return bool(bundle["cards"])
        case "cert_limit":
            return any(seats["cert_limit"] for seats in bundle["players"])
    return True
