"""Real games from 18xx.games, held against that engine's own state after every action."""

import pytest

from railwright.play.records import Replay
from railwright_runtime import Game
from tests.site.titles import TITLES, title_of
from tests.site.traces import first_difference, record, without_answers


@pytest.mark.parametrize("name", [name for title in TITLES for name in title.records()])
def test_a_game_matches_its_trace_and_its_result(name):
    title, game = title_of(name), record(name)
    trusting = title.is_mispaid(name)
    replay = Replay(game if trusting else without_answers(game), trust_revenue=trusting)
    if report := first_difference(title, name, replay):
        pytest.fail(report, pytrace=False)
    assert replay.outcome() == (game["result"], game["game_end_reason"])
    assert Game.load(replay.game.save(), rules=replay.rules).view() == replay.game.view()


def test_a_game_under_other_rules_is_seen_to_differ():
    name = "reference/games/1889/962.json"
    game = record(name)
    game["players"].reverse()
    report = first_difference(title_of(name), name, Replay(game))
    assert "differs at line 0" in report
    assert "next.player" in report
