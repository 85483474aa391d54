"""Takes the new game from one of the old game's real moves to the next, by passing."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from railwright_runtime import Game
from railwright_runtime.contract.moves import Offer
from railwright_runtime.contract.names import CHANCE

from .occasions import Occasion, occasion_of

MOST_ADDED = 500  # moves that are supplied in a row


class Stage(NamedTuple):
    """A position on the way."""

    game: Game
    occasion: Occasion | None  # None if the game is over
    passed_before: bool  # whether the old game had a pass at this decision
    distance: int  # how many moves the walk has made
    added: tuple[Offer, ...]  # those of them that are neither passes nor draws


class Walker(NamedTuple):
    kinds: frozenset[str]  # the kinds of round that the old and the new rules share
    seed: int | None

    def walk(self, game: Game, old_passes: Sequence[Occasion]) -> Iterator[Stage]:
        """Yields each position, until the game ends or asks something that only a player can answer."""
        passes = list(old_passes)
        added: tuple[Offer, ...] = ()
        for distance in range(len(passes) + MOST_ADDED):
            occasion = occasion_of(game, self.kinds)
            passed_before = occasion in passes
            yield Stage(game, occasion, passed_before, distance, added)
            move = self._idle_move(game) if occasion else None
            if occasion is None or move is None:
                return
            if passed_before:
                del passes[: passes.index(occasion) + 1]
            if move["do"] not in ("pass", "draw"):
                added = (*added, move)
            game = game.copy()
            game.apply(move)

    def _idle_move(self, game: Game) -> Offer | None:
        """The nearest thing to doing nothing."""
        if game.check({"do": "pass"}) is None:
            return {"do": "pass"}
        pending = game.pending()
        if pending and pending["by"] == CHANCE and self.seed is not None:
            return dict(game.copy(self.seed).moves[len(game.moves)])
        if pending and pending["step"] == "sealed_auction":
            bid = next(game.legal(do="bid"))
            return bid | {"price": bid["price"][0]}
        return None
