"""A game in progress: all that a program needs in order to play one."""

import copy
import random
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from railwright_runtime import routes, view
from railwright_runtime.core import moves
from railwright_runtime.core.atlas import Json
from railwright_runtime.core.engine import FUEL, Engine, Event
from railwright_runtime.core.errors import GameError, IllegalMove, RuleError
from railwright_runtime.core.expressions import plain
from railwright_runtime.core.state import CHANCE, PLACES, Move, State
from railwright_runtime.position import arrange, opening
from railwright_runtime.rules import Rules

SAVE_FORMAT = 1
MOST_DRAWS = 2_000  # in a row


class _Played(NamedTuple):
    """The log is a linked list, so that copies of a game share it."""

    earlier: "_Played | None"
    before: State
    move: Move
    events: list[Event]


class Game:
    """`players` is a count or a list of names. With `seed=None`, chance waits for a `draw` move like any actor."""

    def __init__(
        self,
        rules: Json | Rules,
        players: int | Sequence[str],
        seed: int | None = 0,
        *,
        position: Json | None = None,
        trust_revenue: bool = False,
        fired: set[str] | None = None,
    ) -> None:
        self.rules = rules if isinstance(rules, Rules) else Rules(rules)
        self._seed, self._position, self._fired = _checked_seed(seed), copy.deepcopy(position), fired
        g = Engine(self.rules, opening(self.rules, _names(self.rules, players)), fired)
        g.state.trusting = trust_revenue
        arrange(g, position or {})
        g.advance()
        self._opening_events = g.events
        self._state, self._log = self._draw(g.state, None, [])

    @property
    def players(self) -> tuple[str, ...]:
        return self._state.players

    @property
    def moves(self) -> list[Move]:
        """Every move so far in its full form, secret ones and draws included."""
        return [plain(played.move) for played in self._history()]

    def pending(self) -> Json | None:
        """Who must decide what, or None once the game is over."""
        return view.pending(self._engine())

    def result(self) -> Json | None:
        """The scores, the winners and why the game ended, or None until it has."""
        return view.result(self._engine())

    def legal(self, **given: Any) -> Iterator[Move]:
        """Lazily lists the moves with these fields. A price is a range. `by` also finds moves out of turn."""
        g, d = self._engine(), self._state.decision
        if d is None:
            return
        by = given.pop("by", d.player)
        listed = [moves.step_moves(g, own, given) for own in d.step.open_to(g, d, by)]
        if given.get("do", "use") == "use":
            actors = ((name, action.actor(g, d)) for name, action in self.rules.actions.items())
            own = [name for name, who in actors if who not in PLACES and by in (who, g.state.controller(who))]
            listed.append(moves.action_moves(g, d, own, given))
        for each in listed:
            for move in each:
                g.fuel = FUEL
                yield move

    def check(self, move: Mapping[str, Any]) -> str | None:
        """Why the move is refused, or None if it is legal."""
        made = moves.plan(self._engine(), dict(move)) if isinstance(move, Mapping) else "A move is a map of fields."
        return made if isinstance(made, str) else None

    def apply(self, move: Mapping[str, Any]) -> list[Json]:
        """Makes the move and returns what happened. If this raises, the game is unchanged."""
        played = self._play(self._state, self._log, move)
        events = list(played[1].events)
        self._state, self._log = self._draw(*played, events)
        return [_event(each) for each in events]

    def undo(self) -> Move:
        """Takes back the last move, with any draws that it led to, and returns it."""
        last = self._log
        while last and last.move["by"] == CHANCE and self._seed is not None:
            last = last.earlier
        if last is None:
            raise GameError("There is no move to undo.")
        self._state, self._log = last.before, last.earlier
        return dict(plain(last.move))

    def copy(self, seed: int | None = None) -> "Game":
        """An independent game. Give a seed to have it draw differently from here on."""
        twin = object.__new__(Game)
        twin.__dict__ = self.__dict__ | {"_fired": None}
        if seed is not None:
            twin._seed = _checked_seed(seed)
            twin._state, twin._log = twin._draw(self._state, self._log, [])
        return twin

    def view(self, player: str | None = None, *, log: bool = True) -> Json:
        """The table as this player sees it; with None, as an onlooker does."""
        if player is not None and player not in self.players:
            raise GameError(f"There is no player '{player!s:.40}'.")
        seen = view.table(self._engine(), player)
        if log:
            seen["log"] = [{"move": None, "events": [_event(each) for each in self._opening_events]}]
            for _, before, move, events in self._history():
                d = before.decision
                hidden = d and d.step.secret and d.player != player and move["do"] in d.step.verbs
                shown = {"by": move["by"], "do": move["do"], "secret": True} if hidden else plain(move)
                seen["log"].append({"move": shown, "events": [_event(each) for each in events]})
        return seen

    def explain(self, value: str, /, **args: Any) -> Json:
        """A named value now, with each rule that went into it."""
        declared = self.rules.values.get(str(value))
        if declared is None or set(args) != set(declared.args):
            raise GameError(
                f"{value} takes: {', '.join(declared.args)}." if declared else f"There is no value {value}."
            )
        try:
            terms = self._engine().explain(value, **args)
        except (LookupError, TypeError, ValueError, AttributeError) as error:
            raise GameError(f"{value} was asked about something that this game lacks: {error}.") from error
        return {"value": plain(terms[-1].total), "terms": plain(terms)}

    def run(self, company: str, named: Any = None, *, budget: int = routes.DEFAULT_BUDGET) -> Json:
        """What the named routes, or else the best ones, would earn the company now, stop by stop."""
        if not isinstance(company, str) or company not in self.rules.companies:
            raise GameError(f"There is no company '{company!s:.40}'.")
        if type(budget) is not int or budget < 0:
            raise GameError("A budget is a whole number of steps, from 0.")
        g = self._engine()
        found = routes.best_run(g, company, budget) if named is None else routes.check_run(g, company, named)
        return dict(routes.itemize(g, company, found))

    def save(self) -> Json:
        """The whole game as JSON. It holds its bundle, so it opens whatever becomes of the title."""
        setup = {"players": list(self.players), "seed": self._seed, "position": copy.deepcopy(self._position)}
        played = {"trust_revenue": self._state.trusting, "moves": self.moves}
        return {"format": SAVE_FORMAT, **setup, **played, "bundle": self.rules.bundle | {"hash": self.rules.hash}}

    @classmethod
    def load(cls, saved: Json, at: int | None = None, *, rules: Json | Rules | None = None) -> "Game":
        """Replays a saved game, checking every move: all of them or the first `at`, by its own rules or these."""
        if not isinstance(saved, dict) or not isinstance(saved.get("moves"), list) or "bundle" not in saved:
            raise GameError("This is not a saved Railwright game.")
        if (found := saved.get("format")) != SAVE_FORMAT:
            raise GameError(f"This game has format {found!r:.40}, and this version reads format {SAVE_FORMAT}.")
        if at is not None and not (type(at) is int and 0 <= at <= len(saved["moves"])):
            raise GameError(f"This game has {len(saved['moves'])} moves, so it cannot be opened at {at}.")
        if rules is None:
            rules = Rules(saved["bundle"])
            if rules.hash != saved["bundle"].get("hash"):
                raise GameError("The bundle in this saved game is damaged or was edited: it does not match its hash.")
        setup: Json = {"position": saved.get("position"), "trust_revenue": saved.get("trust_revenue") is True}
        game = cls(rules, saved.get("players", ()), None, **setup)
        for number, move in enumerate(saved["moves"][:at], 1):
            try:
                game._state, game._log = game._play(game._state, game._log, move)
            except IllegalMove as refusal:
                raise IllegalMove(f"Move {number} is refused. {refusal}", number) from None
        return game.copy(saved.get("seed"))

    def _engine(self) -> Engine:
        return Engine(self.rules, self._state)

    def _history(self) -> list[_Played]:
        entries, played = [], self._log
        while played:
            entries.append(played)
            played = played.earlier
        return entries[::-1]

    def _play(self, before: State, log: _Played | None, move: Mapping[str, Any]) -> tuple[State, _Played]:
        if not isinstance(move, Mapping):
            raise IllegalMove("A move is a map of fields.")
        g, full = Engine(self.rules, before.copy(), self._fired), dict(move)
        made = moves.plan(g, full)
        if isinstance(made, str):
            raise IllegalMove(made)
        made()
        g.advance()
        for key in full.keys() & {"outcome", "certificates"}:
            full[key] = list(full[key])
        return g.state, _Played(log, before, full, g.events)

    def _draw(self, state: State, log: _Played | None, events: list[Event]) -> tuple[State, _Played | None]:
        for _ in range(MOST_DRAWS):
            d = state.decision
            if d is None or d.by != CHANCE or not d.facts or self._seed is None:
                return state, log
            # Only random() gives the same numbers in every version of Python.
            source = random.Random(f"{self._seed}/{state.draws}")
            outcome = sorted(d.facts["options"], key=lambda _: source.random())[: d.facts["count"]]
            state, log = self._play(state, log, {"do": "draw", "outcome": plain(outcome)})
            events += log.events
        raise RuleError("The rules keep drawing at random, and never ask a player.", d.step.rule if d else None)


def _event(event: Event) -> Json:
    facts = event.facts
    return {"event": event.name, **(plain(facts) if "routes" in facts else facts)}


def _checked_seed(seed: Any) -> int | None:
    if seed is not None and type(seed) is not int:
        raise GameError("A seed is a whole number.")
    return seed


def _names(rules: Rules, players: int | Sequence[str]) -> tuple[str, ...]:
    count = players if type(players) is int else len(players) if isinstance(players, list | tuple) else None
    if count not in rules.seats:
        raise GameError(f"{rules.bundle['name']} is for {min(rules.seats)} to {max(rules.seats)} players, not {count}.")
    names = tuple(f"Player {seat + 1}" for seat in range(players)) if isinstance(players, int) else tuple(players)
    for name in names:
        if not isinstance(name, str) or not 0 < len(name) <= 100 or names.count(name) > 1:
            raise GameError("Each player needs a different name, of 1 to 100 characters.")
        if name in rules.companies or name in (*PLACES, CHANCE):
            raise GameError(f"A player cannot be called '{name}': in this game that means something else.")
    return names
