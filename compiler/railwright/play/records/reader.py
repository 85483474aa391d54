"""Replays a record from 18xx.games, action by action."""

from collections.abc import Iterator
from typing import Any

from railwright.play.records.actions import Action, Json, effective
from railwright.play.records.chance import SiteRandom
from railwright.play.records.comparison import Comparison, Outcome
from railwright.play.records.kinds import about_pin, is_record, pin_of, require_actions
from railwright.play.records.names import SiteNames
from railwright.play.records.runs import RunReader
from railwright.play.records.table import Table
from railwright.play.records.titles import rules_for
from railwright.play.records.translate import Translator
from railwright_runtime import Game, GameError, IllegalMove, Rules


def open_game(data: Any, at: int | None = None, *, rules: Rules | None = None, trust_revenue: bool = False) -> Game:
    """A saved game after `at` moves, or a record after its action with the id `at`; by default at the end."""
    if not is_record(data):
        return Game.load(data, at, rules=rules)
    replay = Replay(data, rules=rules, trust_revenue=trust_revenue)
    for _ in replay.play(at):
        pass
    return replay.game


class Replay:
    """With `trust_revenue`, runs are paid as recorded. With `keep_routes` too, only those that are refused are."""

    def __init__(
        self, record: Json, *, rules: Rules | None = None, trust_revenue: bool = False, keep_routes: bool = False
    ) -> None:
        require_actions(record)
        self.rules = rules or rules_for(record)
        self.pin = pin_of(record)
        self.actions = effective(record["actions"])
        self.names = SiteNames(record, self.rules.bundle)
        players = list(self.names.players.values())
        game = Game(self.rules, players, None, position={"on_site": True}, trust_revenue=trust_revenue)
        self.table = Table(game, self.names, SiteRandom(record))
        self.translator = Translator(self.table, RunReader(self.table, trust_revenue, keep_routes))
        self.comparison = Comparison(record, self.names, self.rules)

    @property
    def game(self) -> Game:
        return self.table.game

    def play(self, until: int | None = None) -> Iterator[Action]:
        """Yields each action once it is made."""
        for action in self.actions:
            if until is not None and action.id > until:
                return
            self.apply(action)
            yield action

    def apply(self, action: Action) -> None:
        """If the action is refused, the game stays as it was, even where the action is several moves."""
        try:
            self.translator.play(action)
        except IllegalMove as refusal:
            raise IllegalMove(self._with_pin(f"{action} is refused. {refusal}"), action.id) from None
        except KeyError as error:
            raise GameError(self._with_pin(f"{action} cannot be read: {error} is missing or unknown.")) from None
        except (LookupError, TypeError, ValueError, AttributeError) as error:
            raise GameError(self._with_pin(f"{action} cannot be read: {error}.")) from None
        if action.type == "run_routes":
            self.comparison.compare_run(action, self.table.events)

    def _with_pin(self, message: str) -> str:
        return f"{message} {about_pin(self.pin)}" if self.pin else message

    def outcome(self) -> Outcome:
        players = self.names.players
        worth = {site_id: self.game.explain("score", player=name)["value"] for site_id, name in players.items()}
        result = self.game.result()
        if result is None:
            return Outcome(worth, None)
        return Outcome(worth, self.names.site_ending(result["reason"]))
