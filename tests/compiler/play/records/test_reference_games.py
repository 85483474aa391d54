"""What the reader makes of the oldest forms of real games. `tests/site` holds every game against its trace."""

import pytest

from railwright.play.records import Replay
from railwright_runtime import IllegalMove
from tests.compiler.play.records.games import GAMES, WITH_AN_ILLEGAL_RUN
from tests.site.traces import record, without_answers


def test_the_old_game_stops_at_its_illegal_run_and_says_why():
    replay = Replay(record(WITH_AN_ILLEGAL_RUN))
    with pytest.raises(IllegalMove, match=r"Action 367 .*cannot run through .*I2.*--trust-revenue") as refusal:
        list(replay.play())
    assert refusal.value.number == 367
    assert replay.comparison.differing_runs == []


@pytest.mark.parametrize("name", [name for name in GAMES if name != WITH_AN_ILLEGAL_RUN])
def test_routes_read_the_same_without_their_nodes(name):
    game = record(name)
    for action in game["actions"]:
        for route in action.get("routes", ()):
            route.pop("nodes", None)
    replay = Replay(without_answers(game))
    assert list(replay.play())
    assert replay.outcome()[0] == game["result"]
