"""The reader on small records of our own, so that these run without ../shared."""

import json

import pytest
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st

from railwright.cli import main
from railwright.play.records import Replay, open_game
from railwright.play.records.actions import effective
from railwright.play.records.runs import route_readings
from railwright_runtime import GameError
from tests.compiler.play.records.making import OPENING, a_record, by, numbered, replayed

PASS, UNDO, REDO, CHAT = ({"type": kind} for kind in ("pass", "undo", "redo", "message"))


@pytest.mark.parametrize(
    ("actions", "left"),
    [
        ([PASS, PASS, UNDO], [1]),
        ([PASS, PASS, CHAT, UNDO, CHAT, REDO], [1, 2]),
        ([PASS, PASS, PASS, UNDO, UNDO, REDO], [1, 2]),
        ([PASS, PASS, PASS, UNDO | {"action_id": 1}, PASS], [1, 5]),
        ([PASS, PASS, UNDO | {"action_id": 0}], []),
        ([PASS, PASS, UNDO | {"action_id": 0}, REDO], [1, 2]),
        ([PASS, {"type": "program_share_pass"}, UNDO], [1]),
        ([{"type": "program_buy_shares", "auto_actions": [PASS, {"type": "program_disable"}, PASS]}], [1, 1]),
        ([PASS, {"type": "log"}, UNDO], [1]),
        ([PASS, CHAT | {"auto_actions": [PASS]}, PASS, PASS, UNDO], [1, 2, 3]),
        ([PASS, PASS | {"auto_actions": [PASS]}, UNDO], [1]),
    ],
)
def test_undo_redo_chat_and_standing_orders(actions, left):
    assert [action.id for action in effective(numbered(*actions))] == left


def test_another_action_leaves_nothing_to_redo():
    with pytest.raises(GameError, match=r"Action 4 .*nothing to redo"):
        effective(numbered(PASS, UNDO, PASS, REDO))


@given(st.lists(st.booleans(), min_size=1, max_size=8))
def test_legs_join_whichever_way_they_are_written(flips):
    legs = [[f"S{n}", f"x{n}", f"S{n + 1}"][:: -1 if flip else 1] for n, flip in enumerate(flips)]
    found = [route["stops"] for route in route_readings({"connections": legs}, "D", bool)]
    assert [f"S{n}" for n in range(len(flips) + 1)] in found


def test_the_seed_draws_the_company_that_the_site_drew():
    game = Replay(a_record(title="18Chesapeake", players=3, seed=1905)).game
    assert game.view()["vars"]["CV.founds"] == "C&A"


def test_the_seed_removes_the_private_companies_that_the_site_removes_for_two_players():
    cards = Replay(a_record(title="1867", players=2, seed=1)).game.view()["cards"]
    assert [name for name, owner in cards.items() if owner == "removed"] == ["NFB", "MB"]


@pytest.mark.parametrize("settings", [{}, {"seed": None}, {"seed": ""}])
def test_without_a_seed_the_games_id_is_used(settings):
    game = Replay(a_record(title="18Chesapeake", players=3, **settings) | {"id": "hs_abc_1905"}).game
    assert game.view()["vars"]["CV.founds"] == "C&A"


def test_the_beginner_game_deals_by_rising_draw():
    draws = [42]
    for _ in range(4):
        draws.append((1103515245 * draws[-1] + 12345) % 2**31)
    dealt = [card for _, card in sorted(zip(draws[1:], ["ER", "SMR", "DR", "SIR"], strict=True))]
    game = Replay(a_record(players=4, seed=42, optional_rules=["beginner_game"])).game
    assert [player["cards"] for player in game.view()["players"].values()] == [[card] for card in dealt]


def test_optional_rules_stack():
    game = Replay(a_record(title="1830", optional_rules=["optional_6_train", "multiple_brown_from_ipo"])).game
    assert game.view()["depot"]["left"]["6"] == 3


def test_an_exchange_may_name_any_certificate():
    prices = {"SV": 20, "CS": 40, "DH": 70, "MH": 110, "CA": 160, "BO": 220}
    bids = [by(seat % 2 + 1, "bid", company=card, price=price) for seat, (card, price) in enumerate(prices.items())]
    actions = [*bids, by(2, "par", corporation="B&O", share_price="100,0,6")]
    actions += [{"type": "buy_shares", "entity": "MH", "entity_type": "company", "shares": ["NYC_4"]}]
    actions += [by(1, "par", corporation="NYC", share_price="67,5,6"), by(2, "buy_shares", shares=["NYC_1"])]
    assert open_game(a_record(*actions, title="1830")).view()["players"]["Seat 2"]["shares"]["NYC"] == 20


def test_a_player_with_no_id_goes_by_name():
    seats = [{"id": None, "name": "Ann"}, {"name": "Bo"}]
    actions = [by("Ann", "bid", company="TR", price=20), by("Bo", "bid", company="MF", price=30)]
    assert open_game(a_record() | {"players": seats, "actions": actions}).view()["cards"]["MF"] == "Bo"


def test_an_unfinished_game_gives_worths_and_no_reason(tmp_path):
    result = json.loads(replayed(tmp_path, a_record(*OPENING), "--format", "json").stdout)
    assert result | {"seconds": 0} == {
        "result": {"1": 420, "2": 420},
        "end_reason": None,
        "actions": 2,
        "seconds": 0,
        "diagnostics": [],
        "first_differing_run": None,
        "recorded_result": None,
        "pin": None,
    }


def test_a_record_opens_after_an_action():
    assert open_game(a_record(*OPENING), at=1).view()["cards"]["MF"] == "deck"


def test_the_trace_has_the_state_after_each_move(tmp_path):
    result = replayed(tmp_path, a_record(*OPENING), "--trace", str(tmp_path / "trace.jsonl"))
    text = (tmp_path / "trace.jsonl").read_text()
    assert [json.loads(line)["state"]["players"]["Seat 2"]["cash"] for line in text.splitlines()] == [420, 420, 390]
    assert "2 actions" in result.stdout
    assert CliRunner().invoke(main, ["replay", "--trace", str(tmp_path / "game.json")]).stdout == text


def test_the_trace_never_overwrites_the_game(tmp_path):
    assert replayed(tmp_path, a_record(*OPENING), "--trace", str(tmp_path / "game.json")).exit_code == 2


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (a_record(title="18Nowhere"), "no title that 18xx.games calls '18Nowhere'"),
        (a_record(title="18Nowhere"), "give its folder with --game"),
        (a_record(optional_rules=["beginer_game"]), "Did you mean 'beginner_game'"),
        (a_record(players=9), "2 to 6 players"),
        (json.dumps(a_record(*OPENING))[:-30], "game.json:1:"),
        (a_record(OPENING[0], OPENING[0]), "Action 2 (bid by 1) is refused. It is the turn of Seat 2"),
        (a_record(by(1, "bid", company="TR")), "Action 1 (bid by 1) cannot be read: 'price' is missing"),
        (a_record(by(1, "merge")), "Action 1 (merge by 1) is refused"),
        (a_record(OPENING[0] | {"entity_type": "Player"}), "its entity_type is 'Player', and must be player,"),
        (a_record(OPENING[0] | {"id": "1"}), "An action has the id '1'. Write it as a whole number"),
        ([], "not a saved Railwright game"),
    ],
)
def test_bad_files_name_the_cause(tmp_path, data, cause):
    result = replayed(tmp_path, data)
    assert result.exit_code == 1
    assert cause in " ".join(result.stderr.split())


JUNK = st.recursive(
    st.none() | st.integers(-2, 200) | st.sampled_from(["TR", "IR_1", "2-0", "K4", "57-0-0", "player", "company", ""]),
    lambda inner: (
        st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(["train", "hexes", "connections"]), inner)
    ),
    max_leaves=4,
)
TYPES = "bid par buy_shares sell_shares buy_company lay_tile place_token run_routes dividend buy_train undo end_game"
FIELDS = (
    "entity entity_type company corporation share_price price shares percent hex tile rotation city routes kind train"
)


@given(
    st.lists(
        st.tuples(
            st.sampled_from(TYPES.split()), st.dictionaries(st.sampled_from([*FIELDS.split(), "id", "action_id"]), JUNK)
        ),
        min_size=1,
        max_size=3,
    )
)
def test_junk_is_played_or_named(actions):
    try:
        assert open_game(a_record(*(by(1, kind) | fields for kind, fields in actions))).players == ("Seat 1", "Seat 2")
    except GameError as error:
        assert "ction" in str(error)


def test_a_name_cannot_steer_the_terminal(tmp_path):
    seats = [{"id": 1, "name": "Ann\n\0"}, {"id": 2, "name": "Bo"}]
    assert "  Ann\\n\\x00 " in replayed(tmp_path, a_record() | {"players": seats}).stdout
