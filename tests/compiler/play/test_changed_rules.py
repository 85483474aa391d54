"""Saved games under rules that have been edited."""

import functools
import json
import re

import pytest
from click.testing import CliRunner

from railwright import compile_title
from railwright.cli import main
from railwright.play.changed_rules import replay_under
from railwright_runtime import Game, Rules
from tests.compiler.workbench.games import played
from tests.support import shared

CHEAPER_TRAIN = "trains: {2: {price: 40}}"
MORE_CASH = "starting_cash: {2: 150, 3: 100}"
SECOND_LAY = "values: {lay_allowance: 2}"
CHOICES = ("par", "buy_share", "lay_tile", "place_token", "run", "withhold", "use")


@pytest.fixture
def edit(tmp_path):
    def write(text, title="18svea"):
        path = tmp_path / "edited.yaml"
        path.write_text(f"format: 1\nid: edited\nextends: '{title}'\n{text}\n", encoding="utf-8")
        return path

    return write


@pytest.fixture
def rules(edit):
    return lambda *args: Rules(compile_title(edit(*args)))


@functools.cache
def whole_game(seed, title="18svea"):
    return played(title, players=("Ann", "Bo", "Cy")[: 2 + seed % 2], seed=seed)


def chosen(game, verbs=CHOICES):
    return [move for move in game.moves if move["do"] in verbs]


def still_possible(game, replayed):
    """A share cannot be bought from the pool if the forced sale that put it there has dropped out."""
    unsold, moves = set(), []
    for number, move in enumerate(game.moves, 1):
        dropped = number not in replayed.numbers
        if dropped and move["do"] == "sell_shares":
            unsold.add(move["company"])
        excused = dropped and move["do"] == "buy_share" and move["company"] in unsold
        if move["do"] in CHOICES and not excused:
            moves.append(move)
    return moves


def passes(game):
    return len(chosen(game, ["pass"]))


@pytest.mark.parametrize(("title", "seed"), [("18svea", 0), ("18svea", 1), ("1889", 1)])
def test_an_edit_that_changes_no_rule_changes_no_move(rules, title, seed):
    game = whole_game(seed, title)
    replayed = replay_under(game.save(), rules("name: Renamed", title))
    assert (replayed.game.moves, replayed.refusal, replayed.remarks()) == (game.moves, None, [])


@pytest.mark.parametrize("text", [CHEAPER_TRAIN, MORE_CASH, SECOND_LAY, "values: {token_cost: 0}"])
def test_looser_rules_stop_no_game(rules, text):
    looser, supplied = rules(text), 0
    for seed in range(4):
        game = whole_game(seed)
        replayed = replay_under(game.save(), looser)
        assert (replayed.refusal, replayed.unplayed) == (None, 0)
        assert replayed.game.result() and chosen(replayed.game) == still_possible(game, replayed)
        supplied += passes(replayed.game) - passes(game)
    assert supplied > 0


def test_a_spare_pass_does_not_skip_the_next_step(rules):
    game = whole_game(0)
    there = replay_under(game.save(), rules(SECOND_LAY)).game
    back = replay_under(there.save(), game.rules)
    assert passes(there) > passes(game)
    assert (back.game.moves, back.refusal) == (game.moves, None)


def test_an_unfinished_game_goes_on_at_the_decision_where_it_stood(rules):
    looser, saved = rules(f"{SECOND_LAY}\n{CHEAPER_TRAIN}"), whole_game(1).save()
    for count in range(10, 70, 3):
        game = Game.load(saved, count)
        new = replay_under(game.save(), looser).game
        assert [new.pending()[key] for key in ("by", "step")] == [game.pending()[key] for key in ("by", "step")]


def test_a_forced_sale_that_is_no_longer_needed_drops_out(rules):
    def forced_sales(game):
        return [move for move in game.moves if move["do"] == "sell_shares" and move["by"] not in game.players]

    game = next(game for game in map(whole_game, range(30)) if forced_sales(game))
    after_the_sale = Game.load(game.save(), game.moves.index(forced_sales(game)[0]) + 2)
    replayed = replay_under(after_the_sale.save(), rules("starting_cash: {2: 900, 3: 900}"))
    assert (replayed.refusal, forced_sales(replayed.game)) == (None, [])
    assert "dropped out" in " ".join(replayed.remarks())


def test_a_bankruptcy_that_is_no_longer_needed_drops_out(rules):
    poor = rules("trains: {2: {price: 9000}}")
    game = played(poor.bundle)
    assert game.moves[-1]["do"] == "bankrupt"
    replayed = replay_under(game.save(), rules("trains: {2: {price: 10}}"))
    assert replayed.refusal is None
    assert replayed.game.pending()["step"] == "buy_train"


def test_prices_and_dividends_that_nobody_chose_follow_the_new_rules(rules):
    game = played("1889", lambda game: game.moves and game.moves[-1]["do"] == "payout")
    text = "modifiers:\n  rebate: {value: train_price, add: -1}\n  boom: {value: run_bonus, add: 10}"
    new = replay_under(game.save(), rules(text, "1889")).game
    assert new.moves[-1]["amount"] == game.moves[-1]["amount"] + 10
    assert {move["price"] for move in chosen(new, ["buy_train"]) if move["train"] == "2"} == {79}


def test_a_card_is_bought_at_its_new_price(rules):
    game = played("1889", lambda game: True)
    for price in (20, 30):
        game.apply({"do": "bid", "card": next(iter(game.pending()["lots"])), "price": price})
    replayed = replay_under(game.save(), rules("cards: {MF: {price: 25}}", "1889"))
    assert [move["price"] for move in replayed.game.moves] == [20, 25]


def test_a_half_dividend_stays_half(rules):
    half = "values: {payout_options: '[0, revenue // 2, revenue]'}"
    game = played(rules(half).bundle, lambda game: game.pending()["step"] == "dividend")
    revenue = game.pending()["revenue"]
    game.apply({"do": "payout", "amount": revenue // 2})
    doubled = rules(f"{half}\nmodifiers: {{boom: {{value: run_bonus, add: {revenue}}}}}")
    assert replay_under(game.save(), doubled).game.moves[-1]["amount"] == revenue


def test_turns_follow_the_new_operating_order(rules):
    def operators(game):
        return [move["by"] for move in game.moves if move["do"] == "buy_train"]

    game = played("18svea", lambda game: game.view(log=False)["round"] == {"kind": "stock", "number": 2})
    first = operators(game)[0]
    order = f"sorted([c for c in companies if c.floated], key=lambda c: 1 if c == {first} else 0)"
    backwards = f"values: {{operating_order: '{order}'}}"
    replayed = replay_under(game.save(), rules(backwards))
    assert (replayed.refusal, replayed.reordered) == (None, True)
    assert operators(replayed.game)[-1] == first != operators(game)[-1]


@pytest.mark.parametrize(
    ("verb", "rule", "reason"),
    [
        ("lay_tile", "modifiers: {strike: {forbid: lay_tile, because: A strike.}}", "A strike."),
        ("buy_train", "modifiers: {strike: {forbid: buy_train, because: A strike.}}", "A strike."),
        ("buy_share", "modifiers: {ban: {forbid: buy_share, because: A ban.}}", "A ban."),
        ("place_token", "values: {token_cost: 5000}", "cannot pay 5000 kr"),
    ],
)
def test_an_illegal_move_stops_it_with_its_own_reason_even_if_its_step_is_skipped(rules, verb, rule, reason):
    game = whole_game(0)
    number = [move["do"] for move in game.moves].index(verb) + 1
    replayed = replay_under(game.save(), rules(rule))
    assert replayed.refusal.number == number and reason in replayed.refusal.reason
    assert chosen(replayed.game) == chosen(Game.load(game.save(), number - 1))


def test_a_second_lay_is_refused_where_only_one_is_allowed(rules):
    def laid_twice(game):
        return [move["do"] for move in game.moves[-2:]] == ["lay_tile"] * 2

    game = played(rules(SECOND_LAY).bundle, laid_twice)
    replayed = replay_under(game.save(), whole_game(0).rules)
    assert replayed.refusal.number == len(game.moves) and "may lay no more tiles" in replayed.refusal.reason


def test_a_game_that_now_ends_sooner_says_so(rules):
    replayed = replay_under(whole_game(0).save(), rules("endings: {early: {when: train_rusted}}"))
    assert replayed.game.result() and replayed.refusal is None
    assert f"{replayed.unplayed} moves left unplayed" in replayed.remarks()[-1]


def test_the_command_replays_under_other_rules(edit, tmp_path):
    file = tmp_path / "game.json"
    file.write_text(json.dumps(whole_game(0).save()))
    result = CliRunner().invoke(main, ["replay", str(file), "--game", str(edit(f"{CHEAPER_TRAIN}\n{SECOND_LAY}"))])
    assert result.exit_code == 0 and "The game ended" in result.stdout and "changed in price" in result.stderr
    strike = edit("modifiers: {strike: {forbid: lay_tile, because: A strike.}}")
    result = CliRunner().invoke(main, ["replay", str(file), "--game", str(strike)])
    number = [move["do"] for move in whole_game(0).moves].index("lay_tile") + 1
    assert result.exit_code == 1 and f"Move {number} is refused. A strike." in result.stderr


def test_a_record_replays_under_looser_rules_and_stops_at_a_really_illegal_action(edit):
    def replay(text, name="962"):
        path = shared(f"reference/games/1889/{name}.json")
        return CliRunner().invoke(main, ["replay", str(path), "--game", str(edit(text, "1889")), "--format", "json"])

    record = json.loads(shared("reference/games/1889/962.json").read_text())
    looser = replay(SECOND_LAY)
    assert (looser.exit_code, json.loads(looser.stdout)["result"]) == (0, record["result"])
    richer = json.loads(replay(f"{SECOND_LAY}\nmodifiers: {{boom: {{value: run_bonus, add: 1}}}}", "314").stdout)
    assert richer["first_differing_run"]["revenue"] == richer["first_differing_run"]["recorded"] + 1
    # The site let an illegal run through in this game, and that is still where it stops.
    assert "Action 367 (run_routes by IR) is refused" in replay(SECOND_LAY, "314").stdout
    stopped = replay(f"{SECOND_LAY}\nmodifiers: {{ban: {{forbid: place_token, because: A ban.}}}}")
    assert stopped.exit_code == 1 and re.search(r"Action \d+ \(place_token by \w+\) is refused. A ban.", stopped.stdout)


def test_a_game_of_the_release_keeps_its_rulings(rules):
    saved = Game.load(whole_game(0).save(), 20).save()
    del saved["rulings"]
    as_released = Game.load(saved).save().get("rulings")
    assert replay_under(saved, rules(SECOND_LAY)).game.save().get("rulings") == as_released
    assert replay_under(saved, rules(SECOND_LAY), as_new_game=True).game.save()["rulings"] != as_released
