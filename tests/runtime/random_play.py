"""Plays seeded random games through the public API, and checks after every move what must always hold."""

import json
import random

from railwright_runtime import Game, IllegalMove
from tests.runtime.referee import Referee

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
        if game.pending()["step"] == "sealed_auction":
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
