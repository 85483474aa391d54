"""A game that makes no progress is given up early, and so is a run of such games."""

from concurrent.futures import Future

import pytest

from railwright.play.simulate import progress
from railwright.play.simulate.batches import FIRST_GAMES
from railwright.play.simulate.plan import make_plan
from railwright.play.simulate.play import Finished, Simulator
from railwright.play.simulate.workers import InProcess
from railwright.stages.pipeline import compile_sources
from tests.compiler.play.simulate.runs import invoke, run, simulate
from tests.compiler.sources import variant

STUCK_AUCTION = "cards: {SMR: {price: 5000000}}"


@pytest.fixture(autouse=True)
def _less_patience(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(progress, "MOST_IDLE_MOVES", 150)
    monkeypatch.setattr(progress, "MOST_PASSES", 60)


def one_game(tmp_path, body):
    return Simulator(compile_sources(variant(tmp_path, body)).require(), ["default"] * 3, 0).play(1)


@pytest.mark.parametrize(
    ("body", "reason", "rule"),
    [
        (STUCK_AUCTION, "does not get past the waterfall_auction step", "flows.auction"),
        ("values: {float_percent: 101}\nbank: unlimited", "No company has floated", "values.float_percent"),
        ("remove: [flows.main.operating_set]", "No company has earned", "flows.main"),
        ("bank: unlimited\nremove: [endings.bankrupt]", "No ending has come about: bank", "endings.bank"),
        (
            "bank: 1500\nendings: {bank: {after: auction}}\nstarting_cash: 240",
            "its `after` never comes",
            "endings.bank",
        ),
    ],
)
def test_a_stalled_game_says_what_it_lacks(tmp_path, body, reason, rule):
    failure = one_game(tmp_path, body)
    assert (failure.kind, failure.rule) == ("endless", rule)
    assert "has made no progress" in failure.message and reason in failure.message


def test_rounds_are_progress_in_a_game_that_counts_them(tmp_path):
    ending = "endings: {late: {when: round_ended, if: e.round == stock and e.number == 120}}"
    game = one_game(tmp_path, f"remove: [flows.main.operating_set]\n{ending}")
    assert isinstance(game, Finished) and game.reason == "late" and game.moves > 2 * 150


def test_a_run_stops_after_its_first_games_and_says_so(tmp_path):
    stuck = variant(tmp_path, STUCK_AUCTION)
    report = simulate(stuck, status=1)
    assert (report["games"], report["complete"], report["given_up"]) == (FIRST_GAMES, False, ["1889/v"])
    assert report["failures"][0]["source"]["file"].endswith("classic/rounds.yaml")
    printed = invoke("simulate", stuck, "--workers", 1, "-o", "out").stdout
    for text in (printed, next(tmp_path.glob("out/*.html")).read_text(encoding="utf-8")):
        assert f"Gave up on 1889/v: none of its first {FIRST_GAMES} games came to an end" in text


class FirstGamesComeLast(InProcess):
    """Holds the first games back until all later ones that it has been given are in."""

    def __init__(self):
        self.held = []

    def slots(self):
        return 4

    def submit(self, packed, numbers):
        done = super().submit(packed, numbers)
        if numbers[0] > FIRST_GAMES:
            return done
        self.held.append((Future(), done.result()))
        return self.held[-1][0]

    def release(self, games):
        while self.held:
            future, batch = self.held.pop()
            future.set_result(batch)


def test_only_the_stalled_rule_set_of_a_sweep_is_given_up_in_whatever_order_games_finish(tmp_path):
    brief = "endings: {early: {when: round_ended}}"
    plan = make_plan(str(variant(tmp_path, brief)), games=9, sweeps={"cards.SMR.price": ["60", "5000000"]})
    report = run(plan, InProcess())
    assert (report["games"], report["errors"], report["given_up"]) == (9, FIRST_GAMES, ["cards.SMR.price=5000000"])
    assert [summary["finished"] for summary in report["other_rule_sets"]] == [9, 0]
    workers = FirstGamesComeLast()
    assert run(plan, workers, progress=workers.release) == report
