"""What every bot has: seeded dice, and one decision as its player sees it."""

import random
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any, TypeVar

from railwright_runtime import Game, GameError, RuleError

from .guide import Guide, Json, guide_to

Move = dict[str, Any]
_T = TypeVar("_T")


class DeadEnd(GameError):
    """The game waits for a player who has no legal move."""


class Dice:
    """Built on random() alone, which gives the same numbers in every version of Python."""

    def __init__(self, seed: int | str) -> None:
        self.roll = random.Random(f"bot/{seed}").random

    def pick(self, options: Sequence[_T]) -> _T:
        return options[int(self.roll() * len(options))]

    def about(self, spread: float) -> float:
        """A factor within `spread` of 1."""
        return 1 + spread * (2 * self.roll() - 1)

    def shuffled(self, options: Iterable[_T]) -> list[_T]:
        return sorted(options, key=lambda _: self.roll())

    def settled(self, move: Move) -> Move:
        """The move with a number in place of each range."""
        return {key: self.pick(field) if type(field) is range else field for key, field in move.items()}


class Seat:
    """One decision. The view is made only if it is asked for."""

    def __init__(self, game: Game, pending: Json, player: str, dice: Dice, notes: dict[Any, Any]) -> None:
        self.game, self.pending, self.player, self.dice = game, pending, player, dice
        self.notes = notes  # what the bot remembers between decisions
        self.guide: Guide = guide_to(game.rules)

    @cached_property
    def view(self) -> Json:
        return self.game.view(self.player, log=False)

    @property
    def cash(self) -> int:
        return int(self.view["players"][self.player]["cash"])

    @property
    def company(self) -> Json:
        """The company that the decision is about."""
        company: Json = self.view["companies"][self.pending["company"]]
        return company

    @property
    def may_pass(self) -> bool:
        return "pass" in self.pending["verbs"]

    @cached_property
    def horizon(self) -> float:
        return self.guide.runs_left(self.view)

    def revenue(self, company: str) -> int:
        """What the company would earn now. Only its trains and the board are taken to change that."""
        view = self.view
        trains = view["companies"][company]["trains"]
        if not trains:
            return 0
        position = (trains, view["phase"], view["tiles"], view["tokens"], view["opened"], view["vars"])
        known = self.notes.get(("revenue", company))
        if known is None or known[0] != position:
            try:
                revenue = self.game.run(company, budget=GLANCE)["revenue"]
            except RuleError:
                revenue = 0  # a real run will meet the broken rule, where it is reported
            known = self.notes["revenue", company] = (position, revenue)
        return int(known[1])

    def first_legal(self, moves: Iterable[Move]) -> Move | None:
        return next((move for move in moves if not self.refuses(move)), None)

    def refuses(self, move: Move) -> bool:
        try:
            return self.game.check(move) is not None
        except RuleError:
            return False  # making the move puts the broken rule on record

    def fair(self, **given: Any) -> list[Move]:
        """The legal moves, less trades with a rival: the runtime takes consent for granted, and a bot has none."""
        return [move for move in self.game.legal(**given) if not self._needs_consent(move)]

    def anything(self) -> Move:
        """A verb at random, and then one of its moves."""
        for verb in self.dice.shuffled([*self.pending["verbs"], "use"]):
            if moves := self.fair(do=verb):
                return self.dice.settled(self.dice.pick(moves))
        for move in self.game.legal():
            # The rules compel a trade, so the rival gets the best price.
            return {key: field[-1] if type(field) is range else field for key, field in move.items()}
        raise DeadEnd(f"{self.player} has no legal move in the {self.pending['step']} step.")

    def controller(self, thing: str) -> str | None:
        """The player behind a card, a company or a player."""
        holder = self.view["cards"].get(thing, thing)
        if holder in self.view["companies"]:
            holder = self.view["companies"][holder]["president"]
        return holder if holder in self.view["players"] else None

    def _needs_consent(self, move: Move) -> bool:
        if move["do"] not in ("buy_train", "use") or not any(type(field) is range for field in move.values()):
            return False
        named = [move["source"]] if move["do"] == "buy_train" else [move[k] for k in move if k not in _HEAD]
        things = [self.guide.company_of(each) for each in named if isinstance(each, str)]
        return any(self.controller(thing) not in (None, self.player) for thing in things)


_HEAD = ("by", "do", "action")
GLANCE = 200_000  # steps of route search for an estimate; a real run gets the full search


class Bot(ABC):
    """Keep one for each seat and game. The same seed and the same positions give the same moves."""

    def __init__(self, seed: int | str = 0) -> None:
        self._dice = Dice(seed)
        self._notes: dict[Any, Any] = {}

    def move(self, game: Game, player: str) -> Move:
        """A move for `game.apply`. The game is left as it was."""
        pending = game.pending()
        if pending is None or pending["player"] != player:
            raise GameError(f"The game is not waiting for {player}.")
        return {"by": pending["by"], **self._decide(Seat(game, pending, player, self._dice, self._notes))}

    @abstractmethod
    def _decide(self, seat: Seat) -> Move: ...
