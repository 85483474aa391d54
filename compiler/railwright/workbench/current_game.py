"""The one game at the workbench. A change is on disk before anybody sees it."""

import contextlib
import secrets
import time
from collections.abc import Mapping
from typing import Any

from railwright_runtime import Game, GameError

from .autosave import Autosave
from .history import History
from .opening import open_saved
from .pieces import Json
from .seats import bot_move, checked_bots

BOT_SECONDS = 0.5  # after this long, a bot's turn is shown as far as it has got
_SHOWN_ON_THE_MAP = ("lay_tile", "place_token", "run")


class CurrentGame:
    def __init__(self, autosave: Autosave) -> None:
        self.autosave = autosave
        self.game: Game | None = None
        self.bots: dict[str, str] = {}  # player to kind of bot
        self.revision = secrets.token_hex(8)  # a change must quote it, so that none is made twice or on an old view
        self.trouble: str | None = None  # why the autosave could not be opened
        self._history: History | None = None
        self.refresh()

    def refresh(self) -> None:
        """Follows the file if something else has written it. The game on the table is kept if the file has lost it."""
        if not self.autosave.changed():
            return
        try:
            game, bots = open_saved(self.autosave.read())
        except (GameError, OSError) as error:
            self._keep_the_table()
            self.trouble = f"The game in {self.autosave.path} cannot be opened. {error}"
            self.revision = secrets.token_hex(8)
            return
        if self.game and not _is_same_game(self.game, game):
            self._keep_the_table()
        self._show(game, bots)

    def _keep_the_table(self) -> None:
        if self.game:
            # If the folder cannot be written, the next change says so.
            with contextlib.suppress(OSError, GameError):
                self.autosave.keep(self.saved())

    def saved(self) -> Json:
        return self.require().save() | {"bots": self.bots}

    def require(self) -> Game:
        if self.game is None:
            raise GameError("No game has been started.")
        return self.game

    @property
    def history(self) -> History:
        self._history = self._history or History(self.require())
        return self._history

    def position(self, at: Any = None) -> Game:
        positions = self.history.positions
        if at is not None and (type(at) is not int or not 0 <= at < len(positions)):
            raise GameError(f"This game has positions from 0 to {len(positions) - 1}.")
        return positions[-1 if at is None else at]

    def replace(self, game: Game, bots: Mapping[str, str]) -> None:
        """Puts another game on the table, and keeps a copy of the one before."""
        self._commit(game, checked_bots(game, bots), leaving=self.saved() if self.game else None)

    def seat(self, bots: Mapping[str, str]) -> None:
        self._commit(self.require(), checked_bots(self.require(), bots))

    def move(self, move: Any) -> None:
        game = self.require().copy()
        people = [player for player in game.players if player not in self.bots]
        pending = game.pending()
        if move == {"do": "end_game"} and people and pending and pending["player"] in self.bots:
            move = move | {"by": people[0]}  # or else it would count as the move of the bot on turn
        game.apply(move)
        self._commit(game, self.bots)

    def play_bots(self, *, hurry: bool = False) -> None:
        """Plays up to the next thing worth a look, or in a hurry, until a person must decide."""
        game, deadline = self.require().copy(), time.monotonic() + BOT_SECONDS
        pending = game.pending()
        if pending is None or pending["player"] not in self.bots:
            raise GameError("It is not a bot's turn.")
        first_to_move = pending["by"]
        while pending and pending["player"] in self.bots:
            move = bot_move(self.bots[pending["player"]], game, pending["player"])
            game.apply(move)
            pending = game.pending()
            is_turn_over = pending is not None and pending["by"] != first_to_move
            is_worth_a_look = is_turn_over or move["do"] in _SHOWN_ON_THE_MAP
            if (is_worth_a_look and not hurry) or time.monotonic() > deadline:
                break
        self._commit(game, self.bots)

    def undo_point(self) -> int | None:
        """The position before the last move by a person. Undoing only a bot's move would have it made again."""
        history = self.history
        for at in reversed(range(len(history.moves))):
            if history.moves[at]["do"] == "end_game":
                return at  # no bot ends a game, whichever seat the move names
            by = history.moves[at]["by"]
            company = history.positions[at].view(log=False)["companies"].get(by) if self.bots else None
            if (company["president"] if company else by) not in self.bots:
                return at
            if len(self.bots) == len(self.require().players):
                break
        return None

    def undo(self) -> None:
        at = self.undo_point()
        if at is None:
            raise GameError("There is no move to undo.")
        self._commit(self.position(at), self.bots)

    def _commit(self, game: Game, bots: dict[str, str], leaving: Json | None = None) -> None:
        self.autosave.write(game.save() | {"bots": bots}, leaving=leaving, keep_file=self.trouble is not None)
        self._show(game, bots)

    def _show(self, game: Game, bots: dict[str, str]) -> None:
        self.game, self.bots, self._history, self.trouble = game, bots, None, None
        self.revision = secrets.token_hex(8)


def _is_same_game(one: Game, other: Game) -> bool:
    """Whether one is the other with moves added or undone, as a second workbench on the same file would make it."""
    if (one.players, one.rules.bundle["hash"]) != (other.players, other.rules.bundle["hash"]):
        return False
    return all(first == second for first, second in zip(one.moves, other.moves, strict=False))
