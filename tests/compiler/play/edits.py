"""Edits that a designer might make to a bundled title, on purpose or by a slip. A seed settles each."""

import json
import random

from railwright.model.walk import walk_items
from tests.support import bundle

FORMULAS = {
    "float_percent": [0, 10, 20, 70, 100],
    "hold_limit": [10, 20, 30, 100],
    "pool_limit": [0, 20, 100],
    "cert_limit": [0, 1, 3, "player.cert_limit // count(player.cards)"],
    "share_price": [0, 1, 500, "share.company.price", "share.company.par * 10", "-share.company.par"],
    "float_capital": [0, 100, "company.par", "company.par * 100"],
    "lay_allowance": [0, 2, "count(company.trains)"],
    "token_allowance": [0, 2],
    "tile_cost": [-20, 20, 2000, "100 // count(company.trains)"],
    "train_limit": [0, 1, 9, "game.phase.train_limit - 2"],
    "train_price": [0, "train.price * 10", "train.price // 2", "company.cash + 1"],
    "must_own_train": [True, False],
    "operates": [False, "count(company.trains) > 0", "company.has_operated", "company.price > 60"],
    "operating_order": ["[]", "companies", "[c for c in market_order if c.has_operated]"],
    "turn_order": ["[game.priority]", "[p for p in players if p.cash > 1000]", "players"],
    "stop_value": [0, 10, "stop.printed_value(train) * 10", "stop.printed_value(train) // 100"],
    "route_bonus": [-1000, 10, "100 // count(s for s in route.stops if s.kind == town)"],
    "payout_options": ["[0]", "[revenue]", "[]", "[revenue * 2]", "[0, revenue // 2]"],
    "payout_moves": [0, -1, 5, "paid // revenue", "paid // company.price"],
    "sale_moves": [0, -1, "shares * 3"],
    "dividend_payee": ["bank", "company", "company.president"],
    "score": [0, "player.cash", "player.cash / count(player.cards)"],
    "makes_route": [False, "stop.kind == offboard"],
}
EVENTS = [
    "phase_started",
    "round_started",
    "round_ended",
    "turn_started",
    "tile_laid",
    "train_moved",
    "paid",
    "floated",
]
EFFECTS = [
    {"pay": {"from": "COMPANY.president", "to": "bank", "amount": 10}},
    {"pay": {"from": "bank", "to": "operator", "amount": 10}},
    {"pay": {"from": "game.priority", "to": "bank", "amount": 1000}},
    {"pay": {"from": "bank", "to": "game.priority", "amount": "100 // COMPANY.price"}},
    {"give": {"item": "ipo.certificates(COMPANY)", "to": "removed"}},
    {"give": {"item": "game.next_train", "to": "removed"}},
    {"give": {"item": "game.next_train", "to": "operator"}},
    {"move_price": {"company": "COMPANY", "down": 1}},
    {"close": "cards"},
    {"step": "lay_tile"},
    {"call": "operating"},
]
VETOES = {
    "par": ["true", "price < 90", "price > 10", "count(player.cards) == 0"],
    "buy_share": ["true", "player.percent(share.company) > 0"],
    "sell_shares": ["true"],
    "lay_tile": ["true", "tile.color == yellow", "count(company.trains) == 0"],
    "buy_train": ["true", "source == depot", "price > company.cash"],
    "route": ["true", "count(route.stops) < 3"],
    "dividend": ["true", "paid > 0", "paid == 0"],
    "bid": ["true", "price < 100"],
}
ENDINGS = [
    {"when": "price_moved", "if": "e.price >= 5000"},
    {"when": "price_moved", "if": "e.price >= 150"},
    {"when": "round_ended", "if": "e.round == operating and e.number == 9"},
    {"when": "round_ended", "if": "e.round == stock"},
    {"when": "round_ended", "if": "e.round == auction and e.number == 3"},
    {"when": "phase_started", "after": "main"},
    {"when": "train_rusted", "after": "stock"},
]


def _misfigured(number, dice):
    return dice.choice([0, 1, number // 10, number // 2, number * 2, number * 10, number * 1000])


def change_a_figure(title, dice):
    train = dice.choice(title["trains"])
    card = dice.choice(title["cards"])
    phase = dice.choice(title["phases"])
    company = dice.choice(title["companies"])
    return dice.choice(
        [
            {"bank": _misfigured(title["bank"] or 3000, dice)},
            {"bank": "unlimited"},
            {"starting_cash": _misfigured(title["players"][0]["starting_cash"], dice)},
            {"cert_limit": dice.choice([1, 2, 3, 50])},
            {"trains": {train["id"]: {"price": _misfigured(train["price"], dice)}}},
            {"trains": {train["id"]: {"count": dice.choice([0, 1, 40, "unlimited"])}}},
            {"trains": {train["id"]: {"stops": dice.choice([1, 2, 5])}}},
            {"cards": {card["id"]: {"price": _misfigured(card["price"], dice)}}},
            {"cards": {card["id"]: {"income": _misfigured(card["income"], dice)}}},
            {"phases": {phase["id"]: {"train_limit": dice.choice([1, 8])}}},
            {"phases": {phase["id"]: {"tiles": dice.choice([[], ["green"], ["yellow"]])}}},
            {"companies": {company["id"]: {"shares": dice.choice([[100], [40, 20, 20, 20], [10] * 10])}}},
            {"company_defaults": {"tokens": dice.choice([[0], [500, 500]])}},
            {"players": {"min": 1}, "starting_cash": {"1": 900}, "cert_limit": {"1": 30}},
            {"players": {"max": 9}, "starting_cash": title["players"][-1]["starting_cash"] // 2, "cert_limit": 6},
        ]
    )


def _steps(title):
    flows = title["rules"]["flows"]
    return [(flow["id"], item["id"]) for flow in flows for item in walk_items(flow["do"]) if item["id"]]


def remove_something(title, dice):
    paths = dice.choice(
        [
            [f"flows.{flow}.{step}" for flow, step in _steps(title)],
            [f"flows.{flow}.{step}" for flow, step in _steps(title) if flow in ("main", "operating")],
            [f"endings.{ending['id']}" for ending in title["rules"]["endings"]],
            [f"trains.{train['id']}.rusts_on" for train in title["trains"] if train["rusts_on"]],
            [f"tiles.{tile['id']}" for tile in title["tiles"] if tile["color"] == "yellow"],
            ["funding", "endings", "cards", "triggers.train_limit"],
        ]
    )
    return {"remove": [dice.choice(paths)]}


def move_a_step(title, dice):
    flow = dice.choice(["main", "operating", "operating"])
    moved, other = dice.sample([step for name, step in _steps(title) if name == flow], 2)
    return {"flows": {flow: {"do": [{"id": moved, dice.choice(["before", "after"]): other}]}}}


def change_a_value(title, dice):
    name = dice.choice(list(FORMULAS))
    formula = dice.choice(FORMULAS[name])
    if dice.random() < 0.7:
        return {"values": {name: formula}}
    later = f"game.phase >= '{dice.choice(title['phases'])['id']}'"
    return {"modifiers": {"house_rule": {"value": name, "if": later, "set": formula}}}


def add_a_trigger(title, dice):
    effect = json.dumps(dice.choice(EFFECTS)).replace("COMPANY", dice.choice(title["companies"])["id"])
    return {"triggers": {"house_rule": {"when": dice.choice(EVENTS), "do": [json.loads(effect)]}}}


def add_a_veto(title, dice):
    verb = dice.choice(list(VETOES))
    return {"modifiers": {"house_rule": {"forbid": verb, "if": dice.choice(VETOES[verb]), "because": "House rule."}}}


def replace_the_ending(title, dice):
    return {"bank": "unlimited", "endings": {"house_rule": dice.choice(ENDINGS)}}


KINDS = [change_a_figure, remove_something, change_a_value] * 2 + [
    move_a_step,
    add_a_trigger,
    add_a_veto,
    replace_the_ending,
]


def edited(base, seed):
    """The text of a variant."""
    dice = random.Random(f"{base}/{seed}")
    edit = dice.choice(KINDS)(bundle(base), dice)
    lines = [f"{key}: {json.dumps(value)}\n" for key, value in edit.items()]
    return f"format: 1\nid: edited\nextends: {base}\n" + "".join(lines)
