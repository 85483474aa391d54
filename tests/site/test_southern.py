"""Actions of 18GA and 18TN that the site allows, but that none of its records here has."""

from railwright.play.records import Replay
from tests.compiler.play.records.making import a_record, by, numbered
from tests.site.traces import record, states


def of_company(entity, kind, **fields):
    return {"type": kind, "entity": entity, "entity_type": "corporation", **fields}


def final_view(game):
    replay = Replay(game)
    list(replay.play())
    return replay.game.view(log=False)


def test_a_private_goes_to_another_player_and_then_to_a_company_in_the_first_round():
    prices = {"TCC": 20, "ETWCR": 40, "MCR": 70, "OWR": 100, "LNR": 175}
    game = a_record(
        *(by(turn % 3 + 1, "bid", company=card, price=price) for turn, (card, price) in enumerate(prices.items())),
        by(2, "par", corporation="L&N", share_price="80,2,4"),
        by(3, "buy_company", company="TCC", price=5),
        *(by(player, "pass") for player in (1, 2, 3)),
        of_company("L&N", "buy_company", company="TCC", price=20),
        title="18TN",
        players=3,
    )
    view = final_view(game)
    assert view["companies"]["L&N"]["cards"] == ["TCC"]
    assert view["players"]["Seat 3"]["cash"] == 600 - 70 - 5 + 15 + 5 + 20


def could_buy_the_waycross(state):
    """The company on turn has its track step before it, and the cash and a token to use that private company."""
    waiting = state["next"]
    if state["phase"] != "3" or waiting["step"] != "track":
        return False
    company = state["corporations"][waiting["entity"]]
    for_sale = any("W&SR" in player["privates"] for player in state["players"].values())
    return for_sale and company["cash"] >= 35 and len(company["tokens"]) == 1 and "I9" not in state["tiles"]


def test_the_waycross_places_a_station_on_a_hex_without_track():
    name = "wider/games/18GA/18GA_game_end_bankrupt.json"
    actions = []
    for line, state in states(name):
        actions += [line["action"]] if line["n"] else []
        if could_buy_the_waycross(state):
            break
    company = state["next"]["entity"]
    actions += [
        of_company(company, "buy_company", company="W&SR", price=35),
        of_company(company, "pass"),
        {"type": "place_token", "entity": "W&SR", "entity_type": "company", "city": "I9-0-0", "slot": 0},
    ]
    view = final_view(record(name) | {"actions": numbered(*actions)})
    assert view["tokens"]["I9-0"] == [company]
