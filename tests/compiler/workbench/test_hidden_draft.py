"""Nothing that a player is shown depends on what another has kept in a hidden draft."""

import json

import pytest

from railwright.workbench.history import History
from railwright.workbench.snapshot import snapshot
from railwright_runtime import Game
from tests.support import bundle

PLAYERS = ["Ann", "Bo", "Cy", "Di", "Ed"]  # Ed picks first, and the pile is too deep for his hand to come round to Di.


def after_first_pick(option):
    game = Game(bundle("1846"), PLAYERS, seed=3)
    card = game.pending()["options"][option]
    return game, card, game.apply({"do": "choose", "choice": card})


@pytest.fixture(scope="module")
def picks():
    """Two games that differ only in the card that Ed has kept."""
    return after_first_pick(0), after_first_pick(1)


@pytest.mark.parametrize("viewer", [None, *PLAYERS[:-1]])
def test_another_players_view_and_log_are_the_same_whatever_was_kept(picks, viewer):
    (one, _, one_events), (other, _, other_events) = picks
    assert one.view(viewer) == other.view(viewer)
    assert one_events == other_events == []


def test_a_player_sees_their_own_pick(picks):
    for game, card, _ in picks:
        assert game.view("Ed")["vars"]["Ed.drafted"] == [card]


@pytest.mark.parametrize("seat", [None, *PLAYERS])
def test_the_workbench_shows_every_seat_the_same_whatever_was_kept(picks, seat):
    for at in (0, 1):
        one, other = (snapshot(History(game), {}, at, seat) for game, _, _ in picks)
        assert one == other


def test_only_the_player_on_turn_is_shown_a_hand_or_picks_all_through_the_draft():
    game = Game(bundle("1846"), PLAYERS, seed=3)
    while game.pending()["step"] == "choose":
        pending = game.pending()
        for viewer in PLAYERS:
            seen = game.view(viewer)
            assert [name for name in seen["vars"] if "draft_pile" in name] == []
            assert {name for name in seen["vars"] if name.endswith(".drafted")} <= {f"{viewer}.drafted"}
            if pending["secret"] and viewer != pending["player"]:
                assert "options" not in seen["pending"]
                assert list(game.legal(by=viewer)) == []
            others = [entry for entry in seen["log"][1:] if entry["move"]["by"] not in (viewer, "chance")]
            assert "choice" not in json.dumps(others)
        game.apply({"do": "choose", "choice": pending["options"][0]})
    assert all(player["cards"] or player["cash"] == 400 for player in game.view()["players"].values())
    assert not snapshot(History(game), {})["curtain"]


def test_the_last_card_is_offered_with_the_rule_for_passing_it():
    game = Game(bundle("1846"), PLAYERS[:3], seed=3)
    while game.pending()["secret"]:
        hand = game.pending()["options"]
        game.apply({"do": "choose", "choice": next((card for card in hand if card.startswith("blank")), hand[0])})
    shown = snapshot(History(game), {}, seat=game.pending()["player"])
    assert [offer["move"]["do"] for offer in shown["offers"] if "refused" not in offer] == ["choose", "pass"]
    assert "a player may pass it, and it gets $10 cheaper" in shown["rule"]
