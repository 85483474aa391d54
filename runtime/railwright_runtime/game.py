"""A game in progress: all that a program needs in order to play one."""

import copy
import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, cast

from railwright_runtime import routes, view
from railwright_runtime.arguments import check_filter, check_value_args, checked_seed, player_names
from railwright_runtime.contract.events import Event
from railwright_runtime.contract.moves import Move, Offer
from railwright_runtime.contract.names import CHANCE, PLACES
from railwright_runtime.contract.views import Explanation, LogEntry, Pending, Result, RunAccount, SecretMove, View
from railwright_runtime.core.admission import admit
from railwright_runtime.core.engine import FUEL, Engine, Observer
from railwright_runtime.core.errors import GameError, IllegalMove, RuleError
from railwright_runtime.core.moves import Decision, action_moves, step_moves
from railwright_runtime.core.own_values import private_id
from railwright_runtime.core.plain import plain
from railwright_runtime.core.rulings import ALL_RULINGS, Ruling, read_rulings
from railwright_runtime.core.stack import advance
from railwright_runtime.core.state import State
from railwright_runtime.position import opening_state, start_play
from railwright_runtime.rules import Rules

SAVE_FORMAT = 1
MOST_DRAWS_IN_A_ROW = 2_000

_NOT_A_MOVE = "A move is a map of fields."


@dataclass(slots=True, eq=False, repr=False)
class _Played:
    """One entry of the log. The log is a linked list, so that copies of a game share it."""

    earlier: "_Played | None"
    before: State
    move: Offer
    events: list[Event]


class Game:
    """`players` is a count or a list of names. With `seed=None`, chance waits for a `draw` move like any actor."""

    def __init__(
        self,
        rules: Mapping[str, Any] | Rules,
        players: int | Sequence[str],
        seed: int | None = 0,
        *,
        position: Mapping[str, Any] | None = None,
        trust_revenue: bool = False,
        fired: set[str] | None = None,
        _rulings: frozenset[Ruling] = ALL_RULINGS,
        _observer: Observer | None = None,
    ) -> None:
        self.rules = rules if isinstance(rules, Rules) else Rules(rules)
        self._seed = checked_seed(seed)
        self._position = copy.deepcopy(position)
        self._fired = fired
        self._observer = _observer
        state = opening_state(self.rules, player_names(self.rules, players))
        state.trust_revenue = trust_revenue
        state.rulings = _rulings
        engine = Engine(self.rules, state, fired)
        engine.observer = _observer
        start_play(engine, position or {})
        advance(engine)
        self._opening_events = engine.events
        self._state, self._log = self._make_draws(state, None, [])

    @property
    def players(self) -> tuple[str, ...]:
        return self._state.players

    @property
    def moves(self) -> list[Move]:
        """Every move so far in its full form, secret ones and draws included."""
        return [plain(played.move) for played in self._history()]

    def pending(self) -> Pending | None:
        """Who must decide what, or None once the game is over."""
        return view.pending(self._engine())

    def result(self) -> Result | None:
        """The scores, the winners and why the game ended, or None until it has."""
        return view.result(self._engine())

    def legal(self, **given: Any) -> Iterator[Offer]:
        """Lazily lists the moves with these fields. A price is a range. `by` also finds moves out of turn."""
        engine = self._engine()
        check_filter(engine, given)
        return _legal_moves(engine, given)

    def check(self, move: Mapping[str, Any]) -> str | None:
        """Why the move is refused, or None if it is legal."""
        if not isinstance(move, Mapping):
            return _NOT_A_MOVE
        plan = admit(self._engine(), dict(move))
        return plan if isinstance(plan, str) else None

    def apply(self, move: Mapping[str, Any]) -> list[Event]:
        """Makes the move and returns what happened. If this raises, the game is unchanged."""
        state, played = self._play(self._state, self._log, move)
        events = list(played.events)
        self._state, self._log = self._make_draws(state, played, events)
        return list(map(view.event, events))

    def undo(self) -> Move:
        """Takes back the last move, with any draws that it led to, and returns it."""
        last = self._log
        if self._seed is not None:
            while last and last.move["by"] == CHANCE:
                last = last.earlier
        if last is None:
            raise GameError("There is no move to undo.")
        self._state = last.before
        self._log = last.earlier
        return cast(Move, plain(last.move))

    def copy(self, seed: int | None = None) -> "Game":
        """An independent game. Give a seed to have it draw differently from here on."""
        copied = object.__new__(Game)
        copied.__dict__ = self.__dict__ | {"_fired": None, "_observer": None}
        if seed is not None:
            copied._seed = checked_seed(seed)
            copied._state, copied._log = copied._make_draws(self._state, self._log, [])
        return copied

    def __copy__(self) -> "Game":
        return self.copy()

    def __deepcopy__(self, memo: object) -> "Game":
        """Nothing that two copies share is ever changed, so a plain copy is as good as a deep one."""
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        """A game is pickled as it is saved, and replayed when it is read."""
        return Game.load, (self.save(),)

    def view(self, player: str | None = None, *, log: bool = True) -> View:
        """The table as this player sees it; with None, as an onlooker does."""
        if player is not None and player not in self.players:
            raise GameError(f"There is no player '{player!s:.40}'.")
        seen = view.table(self._engine(), player)
        if log:
            opening: LogEntry = {"move": None, "events": [view.event(each) for each in self._opening_events]}
            seen["log"] = [opening, *(_log_entry(played, player) for played in self._history())]
        return seen

    def explain(self, value: str, /, **args: Any) -> Explanation:
        """A named value now, with each rule that went into it."""
        engine = self._engine()
        # A title's own value wins over a later core value of the same name.
        if isinstance(value, str) and private_id(value) in self.rules.values:
            value = private_id(value)
        check_value_args(engine, value, args)
        try:
            terms = engine.explain(value, **args)
        except (LookupError, TypeError, ValueError, AttributeError) as error:
            raise GameError(f"{value} was asked about something that this game lacks: {error}.") from error
        return {"value": plain(terms[-1].total), "terms": plain(terms)}

    def run(self, company: str, named: Any = None, *, budget: int = routes.DEFAULT_BUDGET) -> RunAccount:
        """What the named routes, or else the best ones, would earn the company now, stop by stop."""
        if not isinstance(company, str) or company not in self.rules.companies:
            raise GameError(f"There is no company '{company!s:.40}'.")
        if type(budget) is not int or budget < 0:
            raise GameError("A budget is a whole number of steps, from 0.")
        engine = self._engine()
        run = routes.best_run(engine, company, budget) if named is None else routes.check_run(engine, company, named)
        return routes.itemize(engine, company, run)

    def save(self) -> dict[str, Any]:
        """The whole game as JSON. It holds its bundle, so it opens whatever becomes of the title."""
        return {
            "format": SAVE_FORMAT,
            "players": list(self.players),
            "seed": self._seed,
            "position": copy.deepcopy(self._position),
            "trust_revenue": self._state.trust_revenue,
            "rulings": sorted(ruling.value for ruling in self._state.rulings),
            "moves": self.moves,
            "bundle": self.rules.bundle | {"hash": self.rules.hash},
        }

    @classmethod
    def load(
        cls, saved: Mapping[str, Any], at: int | None = None, *, rules: Mapping[str, Any] | Rules | None = None
    ) -> "Game":
        """Replays a saved game, checking every move: all of them or the first `at`, by its own rules or these."""
        _check_saved(saved, at)
        game = cls(
            _own_rules(saved) if rules is None else rules,
            saved.get("players", ()),
            seed=None,  # The draws that were made are among the moves.
            position=saved.get("position"),
            trust_revenue=saved.get("trust_revenue") is True,
            _rulings=read_rulings(saved.get("rulings", [])),
        )
        for number, move in enumerate(saved["moves"][:at], start=1):
            try:
                game._state, game._log = game._play(game._state, game._log, move)
            except IllegalMove as refusal:
                raise IllegalMove(f"Move {number} is refused. {refusal}", number) from None
        return game.copy(saved.get("seed"))

    def _engine(self) -> Engine:
        return Engine(self.rules, self._state)

    def _history(self) -> list[_Played]:
        entries = []
        played = self._log
        while played:
            entries.append(played)
            played = played.earlier
        return entries[::-1]

    def _play(self, before: State, log: _Played | None, move: Mapping[str, Any]) -> tuple[State, _Played]:
        """Makes one move on a copy of the state, and plays on to the next decision."""
        if type(move) is not dict and not isinstance(move, Mapping):
            raise IllegalMove(_NOT_A_MOVE)
        engine = Engine(self.rules, before.copy(), self._fired)
        engine.observer = self._observer
        full_move = dict(move)
        make = admit(engine, full_move)
        if isinstance(make, str):
            raise IllegalMove(make)
        make()
        advance(engine)
        # The log must not share a list with the caller, who might change it.
        for key in ("outcome", "certificates"):
            if key in full_move:
                full_move[key] = copy.copy(full_move[key])
        return engine.state, _Played(log, before, full_move, engine.events)

    def _make_draws(self, state: State, log: _Played | None, events: list[Event]) -> tuple[State, _Played | None]:
        """Moves for chance until somebody else must decide, and adds to the list of events."""
        for _ in range(MOST_DRAWS_IN_A_ROW):
            decision = state.decision
            if decision is None or decision.by != CHANCE or self._seed is None:
                return state, log
            outcome = _random_outcome(decision, f"{self._seed}/{state.draws}")
            state, log = self._play(state, log, {"do": "draw", "outcome": outcome})
            events += log.events
        rule = state.decision.step.rule if state.decision else None
        raise RuleError("The rules keep drawing at random, and never ask a player.", rule)


def _random_outcome(decision: Decision, seed: str) -> Any:
    assert decision.facts is not None, "a draw says what its options are"
    # Only random() gives the same numbers in every version of Python, so shuffle() and sample() will not do.
    source = random.Random(seed)
    shuffled = sorted(decision.facts["options"], key=lambda _: source.random())
    return plain(shuffled[: decision.facts["count"]])


def _legal_moves(engine: Engine, wanted: dict[str, Any]) -> Iterator[Offer]:
    decision = engine.state.decision
    if decision is None:
        return
    maker = wanted.pop("by", decision.player)
    lists = [step_moves(engine, own, wanted) for own in decision.step.open_to(engine, decision, maker)]
    if wanted.get("do", "use") == "use":
        lists.append(action_moves(engine, decision, _actions_of(engine, decision, maker), wanted))
    for moves in lists:
        for move in moves:
            engine.fuel = FUEL  # The budget is for finding one move, not all of them.
            yield move


def _actions_of(engine: Engine, decision: Decision, maker: str) -> list[str]:
    """The actions that a player or company would be the one to use."""
    found = []
    for name, action in engine.rules.actions.items():
        actor = action.actor(engine, decision)
        if actor not in PLACES and maker in (actor, engine.controller(actor)):
            found.append(name)
    return found


def _log_entry(played: _Played, viewer: str | None) -> LogEntry:
    events = [view.event(each) for each in played.events]
    decision = played.before.decision
    is_secret = decision is not None and decision.step.secret and played.move["do"] in decision.step.verbs
    if is_secret and decision is not None and decision.player != viewer:
        hidden: SecretMove = {"by": played.move["by"], "do": played.move["do"], "secret": True}
        return {"move": hidden, "events": events}
    return {"move": plain(played.move), "events": events}


def _check_saved(saved: Any, at: Any) -> None:
    if not isinstance(saved, dict) or not isinstance(saved.get("moves"), list) or "bundle" not in saved:
        raise GameError("This is not a saved Railwright game.")
    found = saved.get("format")
    if found != SAVE_FORMAT:
        raise GameError(f"This game has format {found!r:.40}, and this version reads format {SAVE_FORMAT}.")
    count = len(saved["moves"])
    if at is not None and not (type(at) is int and 0 <= at <= count):
        raise GameError(f"This game has {count} moves, so it cannot be opened at {at}.")


def _own_rules(saved: Mapping[str, Any]) -> Rules:
    rules = Rules(saved["bundle"])
    if rules.hash != saved["bundle"].get("hash"):
        raise GameError("The bundle in this saved game is damaged or was edited: it does not match its hash.")
    return rules
