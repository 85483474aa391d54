"""A quick share by default. RANDOM_GAMES=500 plays that many of 18Svea, and whole games of the rest at every count."""

import functools
import itertools
import os

import pytest

from railwright.stages.load.folders import bundled
from railwright_runtime import Rules
from railwright_runtime.core.engine import Engine
from railwright_runtime.steps import STEPS
from railwright_runtime.steps.auctions import SealedBids
from tests.runtime.random_play import play
from tests.support import TITLES, bundle

FULL = int(os.environ.get("RANDOM_GAMES", "0"))
OTHERS = [game for game in bundled() if game != "18svea" and not game.startswith("standard")]
# One of each family. In `tests/site/test_whole.py`, the random bot finishes every later title with the money checked.
WHOLE = [*TITLES, "1882", "18ms", "1846", "1867"]


@functools.cache
def rules(game):
    return Rules(bundle(game))


@pytest.mark.parametrize("seed", range(FULL or 4))
def test_18svea(seed):
    play(rules("18svea"), 2 + seed % 2, seed)


@pytest.mark.parametrize("game", OTHERS)
def test_other_titles_and_variants(game):
    counts = list(rules(game).seats)
    if FULL:
        for players, seed in itertools.product(counts, range(max(1, FULL // 500))):
            play(rules(game), players, seed)
    elif "/" in game:
        play(rules(game), counts[-1], 0, every=10, most=60)
    else:
        for players in counts:
            play(rules(game), players, 0, every=20, most=None if players == 3 and game in WHOLE else 40)


def test_the_referee_sees_money_that_leaks(monkeypatch):
    pay = Engine.pay

    def leaky(g, payer, payee, amount, reason):
        pay(g, payer, payee, amount, reason)
        g.state.cash["bank"] -= reason == "dividend"

    monkeypatch.setattr(Engine, "pay", leaky)
    with pytest.raises(AssertionError, match="without a payment"):
        play(rules("18svea"), 2, 0, every=50)


def test_the_referee_sees_a_bid_that_shows(monkeypatch):
    decide = STEPS["sealed_auction"].decide

    def telling(step, engine, env):
        decision = decide(step, engine, env)
        return decision and decision.with_facts(decision.facts | {"bids": engine.progress(SealedBids).bids})

    monkeypatch.setattr(STEPS["sealed_auction"], "decide", telling)
    with pytest.raises(AssertionError, match="can see a sealed bid"):
        play(rules("18svea"), 2, 0, every=50)
