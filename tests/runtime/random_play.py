"""Plays seeded random games through the public API, and checks after every move what must always hold."""

import json
import random
from collections import Counter

from railwright_runtime import Game, IllegalMove

MOST_MOVES = 20_000
# Even weights would sell everything and never run a train.
WEIGHTS = {"par": 6, "buy_share": 6, "sell_shares": 0.5, "lay_tile": 10, "payout": 3, "buy_train": 2, "bid": 2}


def ends(move):
    """A move with a range stands for many: these are its first and its last."""
    if not any(isinstance(value, range) for value in move.values()):
        return [move]
    return [{key: value[at] if isinstance(value, range) else value for key, value in move.items()} for at in (0, -1)]


def through_json(value):
    return json.loads(json.dumps(value))


class Referee:
    """Keeps books of its own from the events, and holds each view against them and against the bundle."""

    def __init__(self, game):
        self.bundle = game.rules.bundle
        self.gone, self.new_trains = Counter(), Counter()
        start = game.view()
        self.cash, self.cards = self.purses(start), set(start["cards"])
        assert sum(self.cash.values()) == (self.bundle["bank"] or 0)

    @staticmethod
    def purses(view):
        holders = view["players"] | view["companies"] | {"bank": view["bank"]}
        return {name: holder["cash"] for name, holder in holders.items()}

    def hear(self, events):
        for event in events:
            if event["event"] == "paid":
                assert type(event["amount"]) is int and event["amount"] > 0, event
                self.cash[event["payer"]] -= event["amount"]
                self.cash[event["payee"]] += event["amount"]
            elif event["event"] == "train_moved":
                self.new_trains[event["train"]] += event["source"] == "depot"
                self.gone[event["train"]] += event["target"] == "removed"
            elif event["event"] == "train_rusted":
                self.gone[event["train"]] += 1

    def inspect(self, view):
        assert self.purses(view) == self.cash, "money moved without a payment"
        assert all(cash >= 0 for holder, cash in self.cash.items() if holder != "bank")
        self.shares(view)
        self.trains(view)
        self.board(view)
        assert set(view["cards"]) == self.cards

    def shares(self, view):
        for name, company in view["companies"].items():
            held = {player: said["shares"].get(name, 0) for player, said in view["players"].items()}
            assert sum(held.values()) + company["ipo"] + company["pool"] + company["removed"] == 100
            assert sum(percent for _, percent, _ in company["certificates"]) == 100
            number, _, holder = min(company["certificates"])
            assert number == 0 and holder == (company["president"] or "ipo")
            assert not company["president"] or held[company["president"]] == max(held.values())
            assert not company["floated"] or company["price"]

    def trains(self, view):
        held = Counter(view["depot"]["pool"] + [t for each in view["companies"].values() for t in each["trains"]])
        for train in self.bundle["trains"]:
            name, rusted = train["id"], any(self.new_trains[each] for each in train["rusts_on"])
            assert held[name] + self.gone[name] == self.new_trains[name], f"{name}-trains appeared or vanished"
            assert not (rusted and held[name]), f"a {name}-train outlived its rusting"
            if train["count"] is not None:
                assert view["depot"]["left"][name] == (0 if rusted else train["count"] - self.new_trains[name])
        if view["pending"] and view["pending"]["step"] != "discard_train":
            limit = next(phase["train_limit"] for phase in self.bundle["phases"] if phase["id"] == view["phase"])
            assert all(len(each["trains"]) <= limit for each in view["companies"].values())

    def board(self, view):
        tiles = {tile["id"]: tile for tile in self.bundle["tiles"]}
        colors = next(phase["tiles"] for phase in self.bundle["phases"] if phase["id"] == view["phase"])
        for tile, laid in Counter(tile for tile, _ in view["tiles"].values()).items():
            assert tiles[tile]["count"] is None or laid <= tiles[tile]["count"]
            assert tiles[tile]["color"] in colors
        for stop, companies in view["tokens"].items():
            hex_id, _, index = stop.rpartition("-")
            if hex_id in view["tiles"]:
                assert len(companies) <= tiles[view["tiles"][hex_id][0]]["stops"][int(index)]["slots"]
        for company in self.bundle["companies"]:
            name, said = company["id"], view["companies"][company["id"]]
            placed = [stop.rpartition("-")[0] for stop, there in view["tokens"].items() for c in there if c == name]
            assert len(placed) == len(set(placed)) == len(company["tokens"]) - said["tokens_left"]
            assert said["tokens_left"] >= 0
            assert (company["home"]["hex"] in placed) != (name in view["reserved"]), "a home is placed or reserved"


def listed(game):
    """The moves of whoever must decide, and those that others may make out of turn."""
    own, deciding = list(game.legal()), game.pending()["player"]
    return own, [move for player in game.players if player != deciding for move in game.legal(by=player)]


def choose(moves, dice):
    kinds = list(dict.fromkeys((move["do"], move.get("action")) for move in moves))
    kind = dice.choices(kinds, [WEIGHTS.get(verb, 1) for verb, _ in kinds])[0]
    move = dice.choice([move for move in moves if (move["do"], move.get("action")) == kind])
    # Mostly low prices, so that players keep enough to found a company.
    return {k: v[int(len(v) * dice.random() ** 6)] if isinstance(v, range) else v for k, v in move.items()}


def spoiled(move, game, dice):
    """A neighbor of a legal move, which is usually illegal."""
    key = dice.choice(list(move))
    others = [*game.players, *game.rules.companies, "pass", "payout", "bankrupt", "pool"]
    value = move[key] + dice.choice([-1, 1, 10_000]) if type(move[key]) is int else dice.choice(others)
    return move | {key: value}


def check_refusal(game, move, before):
    reason, twin = game.check(move), game.copy()
    try:
        twin.apply(move)
    except IllegalMove as refusal:
        assert str(refusal) == reason
        assert twin.view(log=False) == before and twin.moves == game.moves
    else:
        assert reason is None, f"{move} was made although it is refused: {reason}"


def check_secrecy(game, move):
    """Until the bids are opened, no other seat can tell the lowest bid from the highest."""
    low, high = game.copy(), game.copy()
    first, last = ends(move)
    if any(event["event"] == "bid_revealed" for event in low.apply(first) + high.apply(last)):
        return
    for viewer in (None, *(player for player in game.players if player != move["by"])):
        assert low.view(viewer) == high.view(viewer), f"{viewer} can see a sealed bid"
    assert low.pending() == high.pending() and listed(low) == listed(high)


def check_saving(game):
    saved = game.save()
    loaded = Game.load(through_json(saved | {"bundle": None}), rules=game.rules)
    assert loaded.save() == saved
    assert all(loaded.view(viewer) == game.view(viewer) for viewer in (None, game.players[0]))
    return loaded


def cross_examine(game, moves, dice, before):
    for each in moves:
        assert all(game.check(end) is None for end in ends(each)), f"{each} is listed and refused"
    check_refusal(game, spoiled(choose(moves, dice), game, dice), before)
    # A copy tries some move and takes it back, and neither game is the worse for it.
    twin = game.copy()
    twin.apply(choose(moves, dice))
    twin.undo()
    assert twin.view(log=False) == game.view(log=False) == before


def play(rules, players, seed, *, every=1, most=None):
    """Plays to the end, or for `most` moves. The books are checked after each move, and the rest after `every` few."""
    dice, game = random.Random(f"{players}/{seed}"), Game(rules, players, seed)
    referee, loaded, before = Referee(game), check_saving(game), game.view(log=False)
    for number in range(most or MOST_MOVES):
        if game.pending() is None:
            break
        own, others = listed(game)
        assert own, f"a dead end at {game.pending()}"
        move = choose(others if others and dice.random() < 0.02 else own, dice)
        careful, secret = number % every == 0, game.pending()["secret"]
        if careful:
            cross_examine(game, own + others, random.Random(number), before)
        if secret:
            check_secrecy(game, own[0])
        if number % (5 if secret else 150 * every) == 1:
            loaded = check_saving(game)

        # The loaded game goes on in step with the one that was never saved.
        events = game.apply(move)
        assert loaded.apply(through_json(move)) == events
        before = game.view(log=False)
        assert not careful or loaded.view(log=False) == before
        referee.hear(events)
        referee.inspect(before)
    if most is None:
        result = game.result()
        assert result, f"no end in {MOST_MOVES} moves"
        assert list(game.legal()) == [] and game.check({"do": "pass"}) == "The game is over."
        assert {result["scores"][winner] for winner in result["winners"]} == {max(result["scores"].values())}
    check_saving(game)
    return game
