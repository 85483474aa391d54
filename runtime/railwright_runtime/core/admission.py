"""Checks a move that comes from outside: its form, and whether it is its maker's turn."""

from typing import Any

from railwright_runtime.contract.moves import Offer
from railwright_runtime.contract.names import CHANCE
from railwright_runtime.contract.types import Field
from railwright_runtime.core.engine import Engine
from railwright_runtime.core.move_words import MOVE_WORDS
from railwright_runtime.core.moves import Decision, Plan, Verb, plan_move
from railwright_runtime.core.operators import LARGEST_NUMBER


def admit(engine: Engine, move: Offer) -> Plan:
    """Plans any move at all, and completes it in place."""
    decision = engine.state.decision
    if decision is None:
        return "The game is over."
    if not isinstance(move.get("do"), str) or not isinstance(move.get("by", ""), str):
        return "A move says what to do under 'do', and who does it under 'by', both as text."
    if move["do"] == "end_game" and decision.by != CHANCE:
        return _plan_agreed_end(engine, decision, move)
    if move["do"] == "use":
        return _plan_use(engine, decision, move)
    return _plan_step_move(engine, decision, move)


def _plan_agreed_end(engine: Engine, decision: Decision, move: Offer) -> Plan:
    move.setdefault("by", decision.player)
    if move["by"] not in engine.state.players or move.keys() != {"by", "do"}:
        return "Only a player can end the game, and that move takes no other field."
    return lambda: engine.end_game("agreed")


def _plan_use(engine: Engine, decision: Decision, move: Offer) -> Plan:
    action = engine.rules.actions.get(str(move.get("action")))
    if action is None:
        return f"There is no action '{move.get('action')!s:.60}'."
    if reason := action.refusal(engine, decision):
        return reason
    actor = action.actor(engine, decision)
    if move.get("by", actor) not in (actor, engine.controller(actor)):
        return f"Only {engine.rules.name(actor)} may use {action.name} now."
    move["by"] = actor
    return plan_move(engine, decision, move)


def _plan_step_move(engine: Engine, decision: Decision, move: Offer) -> Plan:
    name = engine.rules.name
    if move.get("by", decision.by) != decision.by:
        own_decisions = decision.step.open_to(engine, decision, move["by"])
        if not own_decisions:
            return f"It is the turn of {name(decision.by)}, not of {name(move['by']):.60}."
        decision = own_decisions[0]
    move["by"] = decision.by
    step = decision.step
    verb = step.verbs.get(move["do"])
    if verb is None:
        if move["do"] not in MOVE_WORDS:
            return f"There is no kind of move '{move['do']:.40}'. Those open now are: {', '.join(decision.verbs())}."
        return f"{name(decision.by)} cannot {MOVE_WORDS[move['do']]} now. It is time to {step.purpose()}."
    return _form_refusal(engine, verb, move) or plan_move(engine, decision, move)


def _form_refusal(engine: Engine, verb: Verb, move: Offer) -> str | None:
    for key in move:
        if key not in verb.keys:
            return f"A {verb.name} move has no field '{key!s:.40}'. It has: {', '.join(verb.fields) or 'none'}."
    for key, field in verb.fields.items():
        if key in move:
            if reason := _field_refusal(engine, key, field, move[key]):
                return reason
        elif not field.optional:
            return f"A {verb.name} move needs its {key}."
    return None


def _field_refusal(engine: Engine, key: str, field: Field, given: Any) -> str | None:
    if field.type == "any":
        return None
    if field.type == "number":
        is_whole = type(given) is int and abs(given) <= LARGEST_NUMBER
        return None if is_whole else f"The {key} must be a whole number."
    if field.type.startswith("list"):
        return None if isinstance(given, list | tuple) else f"The {key} must be a list."
    if not isinstance(given, str):
        return f"The {key} must be given as text."
    known = engine.rules.ids.get(field.type)
    if known is not None and given not in known:
        return f"There is no {field.type.lower()} '{given:.40}'."
    return None
