"""Real games from 18xx.games, held against that engine's own state after every action."""

import copy

import pytest

from railwright.play.records import Replay
from railwright_runtime import Game, IllegalMove
from tests.compiler.play.records.traces import GAMES, WITH_AN_ILLEGAL_RUN, ours, record, states, theirs


def without_answers(game):
    """The reader must never lean on what the site worked out."""
    game = {key: value for key, value in copy.deepcopy(game).items() if key not in ("result", "game_end_reason")}
    for action in game["actions"]:
        for route in action.get("routes", ()):
            route.pop("revenue", None)
            route.pop("revenue_str", None)
    return game


@pytest.mark.parametrize("name", GAMES)
def test_a_game_matches_its_trace_and_its_result(name):
    game, trusting = record(name), name == WITH_AN_ILLEGAL_RUN
    replay = Replay(game if trusting else without_answers(game), trust_revenue=trusting)
    actions = replay.play()
    for line, state in states(name):
        if line["n"]:
            action = next(actions)
            assert (action.id, action.auto) == (line["id"], line.get("auto"))
        assert ours(replay.game.view(log=False)) == theirs(state, replay), line
    assert next(actions, None) is None
    assert replay.outcome() == (game["result"], game["game_end_reason"])
    assert Game.load(replay.game.save(), rules=replay.rules).view() == replay.game.view()


def test_the_old_game_stops_at_its_illegal_run_and_says_why():
    replay = Replay(record(WITH_AN_ILLEGAL_RUN))
    trace = states(WITH_AN_ILLEGAL_RUN)
    next(trace)
    with pytest.raises(IllegalMove, match=r"Action 367 .*cannot run through .*I2.*--trust-revenue") as refusal:
        for _, (line, state) in zip(replay.play(), trace, strict=False):
            assert ours(replay.game.view(log=False)) == theirs(state, replay), line
    assert refusal.value.number == 367


@pytest.mark.parametrize("name", [name for name in GAMES if name != WITH_AN_ILLEGAL_RUN])
def test_routes_read_the_same_without_their_nodes(name):
    game = record(name)
    for action in game["actions"]:
        for route in action.get("routes", ()):
            route.pop("nodes", None)
    replay = Replay(without_answers(game))
    assert list(replay.play())
    assert replay.outcome()[0] == game["result"]
