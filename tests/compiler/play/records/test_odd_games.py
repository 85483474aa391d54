"""Games that a random player made in the engine of 18xx.games, and records that end on a ruling."""

import json

import pytest

from railwright.play.records import Replay
from railwright_runtime import IllegalMove
from tests.support import SHARED, shared

RANDOM_GAMES = sorted(path.name for path in SHARED.glob("random-games/*.json")) or ["any.json"]

# For each record, words of the reason why its last action is refused, or None if that action is legal.
RULINGS = {
    "cheap-train-after-sale": "at least",
    "empty-seed": None,
    "pass-after-company-train": None,
    "reach-new-track": "must be able to use new track",
    "reach-round-loop": "has no track that leads onto that tile",
    "reach-token-step": None,
    "reach-turns-at-stop": "must be able to use new track",
    # The site accepts these four, and the manual says why we do not.
    "site-needless-sale": "may only sell shares now to pay for a train",
    "site-overbid": "too little free cash",
    "site-phantom-route": "cannot run trains now",
    "site-second-free-share": "It is the turn of p1",
}


def read(name):
    return json.loads(shared(name).read_text(encoding="utf-8"))


@pytest.mark.parametrize("name", RANDOM_GAMES)
def test_a_random_game_replays_to_its_result_with_every_run_as_recorded(name):
    record = read(f"random-games/{name}")
    replay = Replay(record)
    list(replay.play())
    assert replay.outcome() == (record["result"], record["game_end_reason"])
    assert replay.comparison.differing_runs == []


def test_every_record_of_a_ruling_is_listed():
    assert {path.stem for path in shared("faults/rules").glob("*.json")} == set(RULINGS)


@pytest.mark.parametrize(("name", "reason"), RULINGS.items())
def test_the_last_action_gets_its_ruling(name, reason):
    replay = Replay(read(f"faults/rules/{name}.json"))
    *before, last = replay.actions
    for action in before:
        replay.apply(action)
    if reason is None:
        moves = len(replay.game.moves)
        replay.apply(last)
        assert len(replay.game.moves) > moves
    else:
        with pytest.raises(IllegalMove, match=reason):
            replay.apply(last)
