"""Records hold only legal moves. Spoiled in ways that the rules' own text forbids, they must be refused."""

import random
from collections import Counter
from dataclasses import replace

import pytest

from railwright.play.records import Replay
from railwright_runtime import IllegalMove
from tests.compiler.play.records.games import GAMES, WITH_AN_ILLEGAL_RUN
from tests.site.traces import record

FULL_GAMES = [name for name in GAMES if "hs_" not in name and "22383" not in name]


def exits(face, rotation):
    return {end for ends in face["segments"][rotation] for end in ends if end < 6}


def wrong_rotation(fields, view, bundle, replay):
    if fields["type"] == "lay_tile":
        tiles = {tile["id"]: tile for tile in bundle["tiles"]}
        place = next(each for each in bundle["map"]["hexes"] if each["id"] == fields["hex"])
        old, turned = view["tiles"].get(fields["hex"], (None, 0))
        kept = exits(tiles[old] if old else place["face"], turned)
        for rotation in range(6):
            sides = exits(tiles[fields["tile"].rpartition("-")[0]], rotation)
            if not kept <= sides or any(place["neighbors"][side] is None for side in sides):
                yield fields | {"rotation": rotation}


def unconnected_hex(fields, view, bundle, replay):
    if fields["type"] == "lay_tile" and fields["entity_type"] == "corporation":
        hexes = bundle["map"]["hexes"]
        built = {each["id"] for each in hexes if each["id"] in view["tiles"] or each["face"]["segments"][0]}
        for place in hexes:
            if not place["face"]["stops"] and not built & {place["id"], *place["neighbors"]}:
                yield from (fields | {"hex": place["id"], "tile": "9-0", "rotation": turn} for turn in range(3))


def wrong_price(fields, view, bundle, replay):
    if fields["type"] == "buy_train" and replay.table.trains.find(fields["train"]).holder in ("depot", "pool"):
        yield from (fields | {"price": fields["price"] + change} for change in (-10, -1, 1))
    if fields["type"] == "par":
        yield fields | {"share_price": str(int(fields["share_price"].split(",")[0]) + 1)}
    if fields["type"] == "buy_company":
        face = replay.rules.cards[replay.names.card(fields["company"])].price
        yield from (fields | {"price": price} for price in (2 * face + 1, face // 2 - 1))
    if fields["type"] == "bid":
        yield from (fields | {"price": price} for price in (1, 5000))


def over_a_limit(fields, view, bundle, replay):
    if view["pending"]["step"] == "trading":
        player = view["pending"]["player"]
        actor = {
            "entity": next(site for site, name in replay.names.players.items() if name == player),
            "entity_type": "player",
        }
        for company, percent in view["players"][player]["shares"].items():
            held = view["companies"][company]
            zones = bundle["market"]["rows"][held["cell"][0]][held["cell"][1]]["zones"] if held["cell"] else []
            ids = {
                holder: [f"{company}_{n}" for n, _, whose in held["certificates"] if n and whose == holder]
                for holder in ("ipo", player)
            }
            if percent >= 60 and ids["ipo"] and not {"orange", "brown"} & set(zones):
                yield actor | {"type": "buy_shares", "shares": ids["ipo"][:1]}
            if held["pool"] + 10 * len(ids[player]) > 50:
                yield actor | {"type": "sell_shares", "shares": ids[player]}
    if fields["type"] == "run_routes" and fields["routes"] and not replay.translator.runs.trust_revenue:
        yield fields | {"routes": [*fields["routes"], fields["routes"][0]]}
    limit = next(phase["train_limit"] for phase in bundle["phases"] if phase["id"] == view["phase"])
    if view["operator"] and len(view["companies"][view["operator"]]["trains"]) >= limit and view["depot"]["next"]:
        train = view["depot"]["next"]
        price = replay.rules.trains[train].price
        yield {
            "type": "buy_train",
            "entity": view["operator"],
            "entity_type": "corporation",
            "train": f"{train}-99",
            "price": price,
        }


def out_of_turn(fields, view, bundle, replay):
    if fields["entity_type"] == "player" and fields["type"] != "end_game":
        yield from (fields | {"entity": other} for other in replay.names.players if other != str(fields["entity"]))
    if fields["entity_type"] == "corporation" and fields["type"] != "discard_train":
        yield from (fields | {"entity": other} for other in view["companies"] if other != fields["entity"])


SPOILERS = [wrong_rotation, unconnected_hex, wrong_price, over_a_limit, out_of_turn]


@pytest.mark.parametrize("name", FULL_GAMES)
def test_spoiled_moves_are_refused_and_change_nothing(name):
    game, chance, tried = record(name), random.Random(name), Counter()
    replay = Replay(game, trust_revenue=name == WITH_AN_ILLEGAL_RUN)
    for action in replay.actions:
        view = replay.game.view(log=False)
        for spoil in SPOILERS:
            options = list(spoil(action.fields, view, replay.rules.bundle, replay))
            for fields in chance.sample(options, min(2, len(options))):
                with pytest.raises(IllegalMove, match=rf"ction {action.id}\b"):
                    replay.apply(replace(action, fields=fields))
                tried[spoil] += 1
        assert replay.game.view(log=False) == view
        replay.apply(action)
    assert set(tried) == set(SPOILERS)
    assert replay.outcome()[0] == game["result"]
