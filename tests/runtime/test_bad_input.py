"""Whatever a program hands to the runtime, only a GameError comes out, and the game is as it was."""

import contextlib
import copy
import functools
import random

import pytest

from railwright.play.scenarios import read_scenarios
from railwright_runtime import Game, GameError, Rules
from tests.runtime.random_play import choose, through_json
from tests.support import ROOT, bundle

JUNK = [None, True, -1, 0, 1, 7, 10**30, 1.5, float("nan"), float("inf"), "", "-", "x" * 500, "\0", "pool", "chance"]
JUNK += ["B11", "B11-9", "B11--1", "F9-x", "2", "Player 1", [], [[]], [None], [0, 0], ["2"], [{}], {}, {"": []}, {1: 2}]
FIELDS = ["by", "do", "source", "trade_in", "certificate", "certificates", "routes", "revenue", "amount", "price", 5]


@functools.cache
def rules(title):
    return Rules(bundle(title))


def damaged(value, dice):
    """A copy with one part replaced, dropped or added."""
    if not isinstance(value, dict | list) or not value or dice.random() < 0.1:
        return copy.deepcopy(dice.choice(JUNK))
    value, roll = copy.copy(value), dice.random()
    key = dice.choice(list(value) if isinstance(value, dict) else range(len(value)))
    if roll < 0.1:
        del value[key]
    elif roll < 0.25 and isinstance(value, dict):
        value[dice.choice(FIELDS)] = dice.choice(JUNK)
    else:
        value[key] = damaged(value[key], dice)
    return value


def wander(game, dice, moves):
    for _ in range(moves):
        if game.pending():
            game.apply(choose(list(game.legal()), dice))
            yield game


@pytest.mark.parametrize("title", ["18svea", "1830"])
def test_damaged_moves(title):
    dice, earlier, refused = random.Random(0), Game(rules(title), 3), 0
    for game in wander(earlier.copy(), dice, 250):
        before, made = earlier.view(log=False), game.moves[len(earlier.moves)]
        for _ in range(12):
            move, twin = damaged(made, dice), earlier.copy()
            reason = twin.check(move)
            try:
                twin.apply(move)
            except GameError as error:
                refused += 1
                assert str(error) == reason and len(reason) < 400
            else:
                assert reason is None and through_json(twin.moves[-3:]) == twin.moves[-3:], move
            if isinstance(move, dict) and all(isinstance(key, str) for key in move):
                with contextlib.suppress(GameError):
                    next(earlier.legal(**move), None)
        assert earlier.view(log=False) == before
        earlier = game.copy()
    assert refused > 2_000


def test_damaged_positions():
    dice, refused = random.Random(0), 0
    for title, name in [("18svea", "company-cards"), ("1830", "emergency-money"), ("1830", "stock-round")]:
        for scenario in read_scenarios(ROOT / "data" / title / "scenarios" / f"{name}.yaml"):
            for _ in range(15):
                try:
                    game = Game(rules(title), ["A", "B", "C"], position=damaged(scenario.data["position"], dice))
                except GameError:
                    refused += 1
                else:
                    assert through_json([*wander(game, dice, 5), game][-1].view())
    assert refused > 250


def test_damaged_saved_games():
    dice, refused = random.Random(0), 0
    *_, game = wander(Game(rules("18svea"), 2), dice, 15)
    saved = through_json(game.save())
    for number in range(500):
        # Mostly outside the bundle, which is slower to read.
        own = number % 4 == 0
        broken = saved | {"bundle": damaged(saved["bundle"], dice)} if own else damaged(saved, dice)
        try:
            loaded = Game.load(broken, rules=None if own else game.rules)
            loaded.view()
            list(loaded.legal())
        except GameError:
            refused += 1
    assert refused > 250


@pytest.mark.parametrize("junk", JUNK, ids=range(len(JUNK)))
def test_junk_as_any_other_argument(junk):
    game = Game(rules("18svea"), 2)
    before = game.save()
    calls = [
        lambda: Game(junk, 2),
        lambda: Game(game.rules, junk),
        lambda: Game(game.rules, ["A", junk]),
        lambda: Game(game.rules, 2, junk),
        lambda: Game.load(before, junk, rules=game.rules),
        lambda: game.copy(junk),
        lambda: game.view(junk),
        lambda: game.explain(junk),
        lambda: game.explain("score", player=junk),
        lambda: game.run(junk),
        lambda: game.run("stockholm", junk),
        lambda: game.run("stockholm", budget=junk),
    ]
    for call in calls:
        with contextlib.suppress(GameError):
            call()
    assert game.save() == before


@pytest.mark.parametrize(("found", "shown"), [(3, "3"), ("1", "'1'")])
def test_another_format_is_named(found, shown):
    game = Game(rules("18svea"), 2)
    for opening in (
        lambda: Game.load(game.save() | {"format": found}),
        lambda: Rules(bundle("1889") | {"format": found}),
    ):
        with pytest.raises(GameError, match=f"has format {shown}, and this version reads format 1"):
            opening()
