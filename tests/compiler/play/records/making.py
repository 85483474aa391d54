"""Small records of our own, so that the reader is tested without ../shared too."""

import json

from click.testing import CliRunner

from railwright.cli import main


def numbered(*actions):
    return [{"id": number, **action} for number, action in enumerate(actions, 1)]


def by(player, kind, **fields):
    return {"type": kind, "entity": player, "entity_type": "player", **fields}


def a_record(*actions, title="1889", players=2, **settings):
    seats = [{"id": seat + 1, "name": f"Seat {seat + 1}"} for seat in range(players)]
    return {"id": 7, "title": title, "players": seats, "settings": settings, "actions": numbered(*actions)}


def replayed(tmp_path, data, *options):
    path = tmp_path / "game.json"
    path.write_text(data if isinstance(data, str) else json.dumps(data))
    return CliRunner().invoke(main, ["replay", str(path), *map(str, options)])


OPENING = (by(1, "bid", company="TR", price=20), by(2, "bid", company="MF", price=30))


def up_to_a_run(company="SR", **route):
    """A game of 1889 whose last action is its first run: a 2-train from Marugame to Sakaide, which earns 40."""

    def operating(kind, **fields):
        return {"type": kind, "entity": company, "entity_type": "corporation", **fields}

    prices = {"TR": 20, "MF": 30, "ER": 40, "SMR": 50, "DR": 60}
    return [
        *(by(turn % 2 + 1, "bid", company=card, price=price) for turn, (card, price) in enumerate(prices.items())),
        by(2, "par", corporation=company, share_price="65"),
        by(1, "buy_shares", shares=[f"{company}_1"]),
        by(2, "buy_shares", shares=[f"{company}_2"]),
        by(1, "buy_shares", shares=[f"{company}_3"]),
        by(2, "pass"),
        by(1, "pass"),
        operating("lay_tile", hex="I2", tile="5-0", rotation=4),
        operating("pass"),
        operating("buy_train", train="2-0", price=80),
        operating("pass"),
        by(2, "pass"),
        by(1, "pass"),
        operating("pass"),
        operating("run_routes", routes=[{"train": "2-0", "connections": [["I2", "J1"]], **route}]),
    ]
