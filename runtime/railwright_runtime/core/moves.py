"""Checking and listing moves. Both ask a verb for its plan, so they cannot disagree."""

from collections.abc import Callable, Container, Iterable, Iterator
from itertools import groupby
from typing import TYPE_CHECKING, Any, NamedTuple

from railwright_runtime.core.engine import Engine
from railwright_runtime.core.errors import IllegalMove
from railwright_runtime.core.state import CHANCE, Env, Move

if TYPE_CHECKING:
    from railwright_runtime.steps.base import Step

TRIAL_COST = 100

Plan = str | Callable[[], None]  # why a move is refused, or what makes it


class Decision(NamedTuple):
    step: "Step"
    by: str  # the player or company that acts
    player: str  # who decides for it
    company: str  # whose tile, station or train it is; empty if nobody's
    env: Env
    memo: Any
    duty: str | None = None  # why passing is not allowed
    facts: Env | None = None  # what everybody may know about the choice


class Verb(NamedTuple):
    fields: dict[str, str]  # name to kind; a kind that ends in ? may be left out, and the plan fills it in
    options: Callable[[Engine, Decision, Move], Iterable[Move]]  # at least all that is legal
    plan: Callable[[Engine, Decision, Move], Plan]


def plan(g: Engine, move: Move) -> Plan:
    """Checks a move from outside, and completes it in place."""
    state, d, name = g.state, g.state.decision, move.get("do")
    if d is None:
        return "The game is over."
    if not isinstance(name, str) or not isinstance(move.get("by", ""), str):
        return "A move says what to do under 'do', and who does it under 'by', both as text."
    if name == "end_game" and d.by != CHANCE:
        agreed = move.setdefault("by", d.player) in state.players and len(move) == 2
        return (lambda: g.end("agreed")) if agreed else "Only a player can end the game, and nothing more is said."
    if name == "use":
        action = g.rules.actions.get(str(move.get("action")))
        if action is None:
            return f"There is no action '{move.get('action')!s:.60}'."
        actor = action.actor(g, d)
        if reason := action.refusal(g, d):
            return reason
        if move.get("by", actor) not in (actor, state.controller(actor)):
            return f"Only {g.rules.name(actor)} may use {action.name} now."
        move["by"] = actor
        return _checked(g, d, move)
    own = d if move.get("by", d.by) == d.by else next(iter(d.step.open_to(g, d, move["by"])), None)
    if own is None:
        return f"It is the turn of {g.rules.name(d.by)}, not of {g.rules.name(move['by']):.60}."
    d = own
    move["by"] = d.by
    verb = d.step.verbs.get(name)
    if verb is None:
        return f"{g.rules.name(d.by)} cannot {name:.40} now. The {d.step.name} step takes: {', '.join(d.step.verbs)}."
    return _field_refusal(g, verb, move) or _checked(g, d, move)


def _field_refusal(g: Engine, verb: Verb, move: Move) -> str | None:
    for key in move:
        if key not in verb.fields and key not in ("by", "do"):
            return f"A {move['do']} move has no field '{key!s:.40}'. It has: {', '.join(verb.fields) or 'none'}."
    for key, kind in verb.fields.items():
        if key not in move:
            if kind[-1] != "?":
                return f"A {move['do']} move needs its {key}."
            continue
        given, kind = move[key], kind.rstrip("?")
        ids: Container[str] | None = g.rules.ids.get(kind)
        if kind == "number" and (type(given) is not int or abs(given) > 10**15):
            return f"The {key} must be a whole number."
        if kind == "list" and not isinstance(given, list | tuple):
            return f"The {key} must be a list."
        if (ids is not None or kind == "text") and not isinstance(given, str):
            return f"The {key} must be given as text."
        if ids is not None and given not in ids:
            return f"There is no {kind} '{given:.40}'."
    return None


def _direct(g: Engine, d: Decision, move: Move) -> Plan:
    if move["do"] == "use":
        return g.rules.actions[move["action"]].plan(g, move)
    made = d.step.verbs[move["do"]].plan(g, d, move)
    if isinstance(made, str):
        return made

    def make() -> None:
        made()
        d.step.after(g, d, move)

    return make


def _needs_trial(g: Engine, d: Decision, move: Move) -> bool:
    started = (*g.state.using, move["action"]) if move["do"] == "use" else g.state.using
    return bool(started) and d.by != CHANCE and any(g.rules.actions[each].conditional for each in started)


def _checked(g: Engine, d: Decision, move: Move) -> Plan:
    """An action is all or nothing, so a move in one is first tried on a copy, to the action's end."""
    made = _direct(g, d, move)
    if isinstance(made, str) or not _needs_trial(g, d, move):
        return made
    g.burn(TRIAL_COST)
    twin = Engine(g.rules, g.state.copy())
    twin.trial, twin.fuel = True, g.fuel
    try:
        tried = _direct(twin, d, move)
        assert not isinstance(tried, str)
        tried()
        twin.advance()
        if (ahead := twin.state.decision) and ahead.step.compulsory and not any(step_moves(twin, ahead, {})):
            return f"That could not be completed: no legal {ahead.step.name} move would follow."
    except IllegalMove as refusal:
        return str(refusal)
    finally:
        g.fuel = twin.fuel
    return made


def step_moves(g: Engine, d: Decision, given: Move, passing: bool = True) -> Iterator[Move]:
    for name, verb in d.step.verbs.items():
        if given.get("do", name) == name and (passing or name != "pass"):
            for fields in verb.options(g, d, given):
                yield from _legal_part(g, d, {"by": d.by, "do": name, **fields}, given)


def action_moves(g: Engine, d: Decision, actions: Iterable[str], given: Move) -> Iterator[Move]:
    for name in actions:
        action = g.rules.actions[name]
        if given.get("action", name) == name and not action.refusal(g, d):
            for move in action.options(g, action.actor(g, d)):
                yield from _legal_part(g, d, move, given)


def _legal_part(g: Engine, d: Decision, move: Move, given: Move) -> Iterator[Move]:
    """The move if it is legal. If it holds a range, the stretches of that range that are."""
    for key, wanted in given.items():
        if type(move.get(key)) is range and type(wanted) is int and wanted in move[key]:
            move[key] = wanted
        elif key not in move or move[key] != wanted:
            return
    key, span = next(reversed(move.items()))
    if type(span) is not range:
        if callable(_checked(g, d, move.copy())):
            yield move
    elif move["do"] not in g.rules.price_vetoes and not _needs_trial(g, d, move):
        if span and callable(_checked(g, d, move | {key: span[0]})):
            yield move
    else:
        for legal, amounts in groupby(span, lambda amount: callable(_checked(g, d, move | {key: amount}))):
            if legal:
                stretch = list(amounts)
                yield move | {key: range(stretch[0], stretch[-1] + 1, span.step)}
