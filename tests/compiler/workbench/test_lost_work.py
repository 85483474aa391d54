"""No click, second server or damaged file loses a game."""

import json
import threading

import pytest

from railwright.workbench.autosave import Autosave, WrittenMeanwhile
from railwright.workbench.current_game import CurrentGame
from railwright_runtime import Game
from tests.compiler.workbench.games import at_step, played

PASS = {"do": "pass"}


def earlier(bench):
    return bench.get("game/earlier")["games"]


def test_every_game_that_leaves_the_table_is_kept_and_can_be_reopened(client, variant):
    folder = variant()
    bench, mine = client(folder), played("18svea", at_step("run"))
    bench.open(mine.save() | {"bots": {"Bo": "default"}})
    length = bench.game()["last"]
    bench.open(played("1889", at_step("lay_tile"), ("Cy", "Di")).save())
    for at in (9, 5):
        bench.change("branch", at=at)
    bench.change("start", players=2, seed=1)
    for price in (41, 42):
        variant(f"trains: {{2: {{price: {price}}}}}")
        bench.change("adopt")
    games = earlier(bench)
    assert [game["moves"] for game in games if game["title"] == "1889"][:2] == [5, 9]
    assert (len(games), games[-1]["players"], games[-1]["moves"]) == (6, ["Ann", "Bo"], length)
    bench.change("reopen", file=games[-1]["file"])
    assert (bench.current.game.moves, bench.current.bots) == (mine.moves, {"Bo": "default"})
    assert len(earlier(bench)) == 7


def test_a_game_is_kept_only_once_and_only_kept_games_are_reopened(client):
    bench = client("1889")
    for players in (2, 3, 2, 3, 2):
        bench.change("start", players=players, seed=1)
    assert len(earlier(bench)) == 2
    assert "no earlier game" in bench.post("reopen", file="game.json").json["error"]


@pytest.mark.parametrize("bots", [["Bo"], ["Ann", "Bo"]])
def test_undo_takes_back_only_the_end_of_a_game_that_was_ended_in_a_bots_turn(client, bots):
    bench = client("1889")
    bench.change("start", players=["Ann", "Bo"], bots=dict.fromkeys(bots, "default"))
    bench.change("move", move=PASS)
    bench.change("move", move={"do": "end_game"})
    assert "The game is ended by agreement." in [line["text"] for line in bench.game()["log"]]
    bench.change("undo")
    assert bench.current.game.moves == [{"by": "Ann", "do": "pass"}]


def test_two_servers_that_move_at_once_lose_no_move(client, tmp_path):
    client("1830").change("start", players=4)
    path, made = tmp_path / "saved/game.json", []

    def keep_passing():
        current = CurrentGame(Autosave(path))
        for _ in range(6):
            try:
                current.move(PASS)
                made.append(PASS)
            except WrittenMeanwhile:
                current.refresh()

    servers = [threading.Thread(target=keep_passing) for _ in range(2)]
    for server in servers:
        server.start()
    for server in servers:
        server.join()
    assert len(json.loads(path.read_text())["moves"]) == len(made) >= 6


def test_a_move_that_another_server_overtakes_is_refused(client, monkeypatch):
    first = client("1889")
    first.change("start", players=3)
    second, move = client("1889"), first.current.move

    def overtaken(wanted):
        second.change("move", move=PASS)
        move(wanted)

    monkeypatch.setattr(first.current, "move", overtaken)
    assert first.post("move", move={"do": "bid", "card": "DR", "price": 70}).status_code == 409
    assert [move["do"] for move in first.current.game.moves] == ["pass"]


@pytest.mark.parametrize(("command", "fields"), [("move", {"move": PASS}), ("start", {"players": 4})])
def test_a_save_that_is_damaged_meanwhile_is_kept_and_so_is_the_game(client, tmp_path, command, fields):
    bench, folder = client("1889"), tmp_path / "saved"
    bench.change("start", players=3)
    bench.change("move", move=PASS)
    whole = (folder / "game.json").read_text()
    (folder / "game.json").write_text("Notes, and half a game: {")
    bench.change(command, **fields)
    assert {(folder / game["file"]).read_text() for game in earlier(bench)} == {whole, "Notes, and half a game: {"}
    assert Game.load(json.loads((folder / "game.json").read_text())).players


def test_a_game_is_kept_when_another_is_copied_over_its_file(client, tmp_path):
    bench = client("1889")
    bench.change("start", players=3)
    (tmp_path / "saved/game.json").write_text(json.dumps(played("18svea", at_step("run")).save()))
    bench.get("pulse")
    assert (bench.game()["title"]["id"], [game["title"] for game in earlier(bench)]) == ("18svea", ["1889"])
