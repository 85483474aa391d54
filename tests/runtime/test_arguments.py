"""A mistaken argument is named, and a game can be copied and sent between processes."""

import copy
import pickle

import pytest

from railwright_runtime import Game, GameError, Rules
from tests.support import bundle


@pytest.fixture
def game():
    return Game(bundle("1889"), ["Ann", "Bo"])


@pytest.mark.parametrize(
    ("value", "args", "named"),
    [
        ("score", {"player": "Nobody"}, "the player 'Nobody'"),
        ("score", {"player": "AR"}, "the player 'AR'"),
        ("float_percent", {"company": 7}, "the company '7'"),
        ("share_price", {"player": "Ann", "share": "AR_99"}, "the share 'AR_99'"),
        ("token_cost", {"company": "AR", "city": "K4-3"}, "the stop 'K4-3'"),
        ("train_price", {"company": "AR", "train": "2", "source": "attic", "trade_in": None}, "the holder 'attic'"),
        ("scroe", {"player": "Ann"}, "Did you mean 'score'"),
        ("score", {"seat": 1}, "score takes: player"),
    ],
)
def test_explain_names_the_mistake(game, value, args, named):
    with pytest.raises(GameError, match=named):
        game.explain(value, **args)


@pytest.mark.parametrize(
    ("wanted", "named"),
    [
        ({"crad": "MF"}, "no move has a field 'crad'. Did you mean 'card'"),
        ({"do": "bidd"}, "no move 'bidd'. Did you mean 'bid'"),
        ({"by": "Anne"}, "no player or company 'Anne'. Did you mean 'Ann'"),
    ],
)
def test_legal_names_the_mistake_before_anything_is_listed(game, wanted, named):
    with pytest.raises(GameError, match=f"(?i){named}"):
        game.legal(**wanted)


def test_a_sound_filter_that_nothing_meets_lists_nothing(game):
    assert list(game.legal(do="lay_tile", hex="K4")) == []


@pytest.mark.parametrize("key", ["currency", "name", "bank", "market", "players"])
def test_a_bundle_names_what_it_lacks(key):
    with pytest.raises(GameError, match=f"'{key}' is missing"):
        Rules({name: part for name, part in bundle("1889").items() if name != key})


def test_a_bundle_that_needs_a_later_primitive_is_refused():
    with pytest.raises(GameError, match="needs 'short_selling', which only a later Railwright"):
        Rules(bundle("1889") | {"format": 2, "needs": ["short_selling"]})


def test_a_game_under_a_later_ruling_is_refused(game):
    with pytest.raises(GameError, match="the ruling 'tomorrow'"):
        Game.load(game.save() | {"rulings": ["tomorrow"]})


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))])
def test_a_duplicate_goes_its_own_way(game, duplicate):
    game.apply({"do": "bid", "card": "MF", "price": 35})
    other = duplicate(game)
    assert other.view() == game.view()
    other.apply({"do": "pass"})
    assert (len(game.moves), len(other.moves)) == (1, 2)
