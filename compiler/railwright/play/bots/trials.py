"""Tries a move on a copy of the game. The copy knows only what the player does, and foresees no real draw."""

from bisect import bisect_left
from math import inf
from typing import NamedTuple

from railwright_runtime import Game
from railwright_runtime.contract.moves import Offer
from railwright_runtime.inspection import as_known_to

from . import standing
from .dice import Dice
from .situation import Situation
from .usual import usual_move

LONGEST_TRIAL = 16  # moves

_HOLDINGS_CHANGED = ("paid", "card_moved", "shares_moved")


class Outcome(NamedTuple):
    end: Situation
    wealth: float
    income: float  # from cards, in one round

    def gain_over(self, other: "Outcome", rounds_left: float) -> float:
        # Cards are often lost or closed early, so their income counts for half the rounds that are left.
        return self.wealth - other.wealth + (self.income - other.income) * rounds_left / 2


def can_try(situation: Situation) -> bool:
    """A copy cannot be rid of a secret step, or of a result of one that the rules are still working with."""
    return not situation.pending["secret"] and not situation.table.has_bound(situation.title.secret_names)


class Trials:
    """The trials for one decision. They all meet the same luck."""

    def __init__(self, situation: Situation) -> None:
        self.situation = situation
        self._seed = situation.dice.seed()
        self._start = as_known_to(situation.game, situation.player, self._seed)

    def copy(self) -> Game:
        return self._start.copy()

    def as_it_stands(self) -> Outcome:
        return self._outcome(self._start)

    def action(self, use: Offer) -> Outcome:
        """Plays an action to its end."""
        game = self.copy()
        self._play_action(game, use)
        return self._outcome(game)

    def action_and_move(self, use: Offer | None, usual: Offer) -> Outcome:
        """Plays the action if there is one, and then the usual move if the same step still waits."""
        game = self.copy()
        if use is None:
            game.apply(usual)
            return self._outcome(game)
        now = self._play_action(game, use)
        start = self.situation.pending
        is_same_step = (now.pending["step"], now.pending["by"]) == (start["step"], start["by"])
        if is_same_step and game.pending():
            # The power may have made a better move possible, or the usual one illegal.
            game.apply(usual_move(now) if usual["do"] == "pass" or game.check(usual) else usual)
        return self._outcome(game)

    def choice(self, move: Offer) -> Outcome:
        """Answers a choice, and plays through those that follow until something changes hands."""
        game = self.copy()
        dice = Dice(self._seed)
        events = game.apply(move)
        for _ in range(LONGEST_TRIAL):
            now = self.situation.on(game, dice)
            is_settled = any(event["event"] in _HOLDINGS_CHANGED for event in events)
            if is_settled or now.pending["step"] != "choose" or not _can_go_on(now):
                break
            events = game.apply(self._likely_move(now))
        return self._outcome(game)

    def _play_action(self, game: Game, use: Offer) -> Situation:
        dice = Dice(self._seed)
        game.apply(use)
        now = self.situation.on(game, dice)
        for _ in range(LONGEST_TRIAL):
            is_under_way = now.pending["action"] or self._is_in_procedure(now)
            if not is_under_way or not _can_go_on(now):
                break
            game.apply(self._likely_move(now))
            now = self.situation.on(game, dice)
        return now

    def _is_in_procedure(self, now: Situation) -> bool:
        """Whether the game waits in what an action went on to do after its `commit`."""
        start = self.situation
        is_elsewhere = now.pending["rule"] != start.pending["rule"]
        return is_elsewhere and now.table.depth > start.table.depth and now.table.round == start.table.round

    def _likely_move(self, now: Situation) -> Offer:
        """Within an action the player does as usual. Otherwise everybody passes, or takes the first move on offer."""
        if now.pending["action"] and now.pending["player"] == now.player:
            return usual_move(now)
        if now.may_pass and not now.is_refused({"do": "pass"}):
            return {"do": "pass"}
        first = next(now.game.legal(), {"do": "pass"})
        return {key: field[0] if isinstance(field, range) else field for key, field in first.items()}

    def _outcome(self, game: Game) -> Outcome:
        before = self.situation
        after = before.on(game, before.dice)
        wealth = standing.wealth(after, before) - standing.card_losses(after, before)
        return Outcome(after, wealth, standing.card_income(after, before))


def _can_go_on(now: Situation) -> bool:
    return not now.table.is_over and not now.pending["secret"]


def amounts_to_try(situation: Situation, offer: Offer) -> list[Offer]:
    """The offer with the least of its range, what would pay for most of a train or all of it, and the most."""
    ranges = {key: field for key, field in offer.items() if isinstance(field, range)}
    price = situation.next_train_price
    moves = []
    for target in (-inf, 0.75 * price, price, inf):
        move = offer | {key: _first_from(amounts, target) for key, amounts in ranges.items()}
        if move not in moves:
            moves.append(move)
    return moves


def _first_from(amounts: range, target: float) -> int:
    """The first amount that reaches the target, or else the last."""
    return amounts[min(bisect_left(amounts, target), len(amounts) - 1)]
