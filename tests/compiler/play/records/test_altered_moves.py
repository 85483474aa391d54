"""Records hold only legal moves. Spoiled in ways that the rules' own text forbids, they must be refused."""

import random
from collections import Counter

import pytest

from railwright.play.records import Replay
from railwright_runtime import IllegalMove
from tests.compiler.play.records.traces import GAMES, WITH_AN_ILLEGAL_RUN, record

FULL_GAMES = [name for name in GAMES if "hs_" not in name and "22383" not in name]


def exits(face, rotation):
    return {end for ends in face["segments"][rotation] for end in ends if end < 6}


def wrong_rotation(said, view, bundle, replay):
    if said["type"] == "lay_tile":
        tiles = {tile["id"]: tile for tile in bundle["tiles"]}
        place = next(each for each in bundle["map"]["hexes"] if each["id"] == said["hex"])
        old, turned = view["tiles"].get(said["hex"], (None, 0))
        kept = exits(tiles[old] if old else place["face"], turned)
        for rotation in range(6):
            sides = exits(tiles[said["tile"].rpartition("-")[0]], rotation)
            if not kept <= sides or any(place["neighbors"][side] is None for side in sides):
                yield said | {"rotation": rotation}


def unconnected_hex(said, view, bundle, replay):
    if said["type"] == "lay_tile" and said["entity_type"] == "corporation":
        hexes = bundle["map"]["hexes"]
        built = {each["id"] for each in hexes if each["id"] in view["tiles"] or each["face"]["segments"][0]}
        for place in hexes:
            if not place["face"]["stops"] and not built & {place["id"], *place["neighbors"]}:
                yield from (said | {"hex": place["id"], "tile": "9-0", "rotation": turn} for turn in range(3))


def wrong_price(said, view, bundle, replay):
    if said["type"] == "buy_train" and replay.trains.get(said["train"], "pool") == "pool":
        yield from (said | {"price": said["price"] + change} for change in (-10, -1, 1))
    if said["type"] == "par":
        yield said | {"share_price": str(int(said["share_price"].split(",")[0]) + 1)}
    if said["type"] == "buy_company":
        face = replay.rules.cards[replay.site.get("cards", {}).get(said["company"], said["company"])].price
        yield from (said | {"price": price} for price in (2 * face + 1, face // 2 - 1))
    if said["type"] == "bid":
        yield from (said | {"price": price} for price in (1, 5000))


def over_a_limit(said, view, bundle, replay):
    if view["pending"]["step"] == "trading":
        player = view["pending"]["player"]
        actor = {
            "entity": next(site for site, name in replay.players.items() if name == player),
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
    if said["type"] == "run_routes" and said["routes"] and not replay.trusting:
        yield said | {"routes": [*said["routes"], said["routes"][0]]}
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


def out_of_turn(said, view, bundle, replay):
    if said["entity_type"] == "player" and said["type"] != "end_game":
        yield from (said | {"entity": other} for other in replay.players if other != str(said["entity"]))
    if said["entity_type"] == "corporation" and said["type"] != "discard_train":
        yield from (said | {"entity": other} for other in view["companies"] if other != said["entity"])


SPOILERS = [wrong_rotation, unconnected_hex, wrong_price, over_a_limit, out_of_turn]


@pytest.mark.parametrize("name", FULL_GAMES)
def test_spoiled_moves_are_refused_and_change_nothing(name):
    game, chance, tried = record(name), random.Random(name), Counter()
    replay = Replay(game, trust_revenue=name == WITH_AN_ILLEGAL_RUN)
    for action in replay.actions:
        view = replay.game.view(log=False)
        for spoil in SPOILERS:
            options = list(spoil(action.said, view, replay.rules.bundle, replay))
            for said in chance.sample(options, min(2, len(options))):
                with pytest.raises(IllegalMove, match=rf"ction {action.id}\b"):
                    replay.apply(action._replace(said=said))
                tried[spoil] += 1
        assert replay.game.view(log=False) == view
        replay.apply(action)
    assert set(tried) == set(SPOILERS)
    assert replay.outcome()[0] == game["result"]
