"""Games that have reached a certain point."""

from railwright.play.bots import BOTS
from railwright_runtime import Game
from tests.support import bundle


def played(title, until=lambda game: False, players=("Ann", "Bo"), seed=1):
    """Bots play until the condition holds, or to the end."""
    game, player = Game(bundle(title) if isinstance(title, str) else title, list(players), seed), BOTS["default"](seed)
    while game.pending() and not until(game):
        game.apply(player.move(game, game.pending()["player"]))
    return game


def reaching(title, condition):
    """The first game in which the condition comes about."""
    games = (played(title, condition, seed=seed) for seed in range(50))
    return next(game for game in games if game.pending())


def at_step(step):
    return lambda game: game.pending()["step"] == step
