"""Runs the stack of flows from one decision to the next."""

from railwright_runtime.contract.events import CashShort, Event, Scoring
from railwright_runtime.core.engine import Engine
from railwright_runtime.core.errors import RuleError, RunawayError
from railwright_runtime.core.state import Frame

DEEPEST_STACK = 20_000


def advance(engine: Engine) -> None:
    """Runs items until somebody must decide or the game is over. A trial also stops when its action is finished."""
    state = engine.state
    state.decision = None
    try:
        while state.decision is None and not state.ended:
            if engine.trial and not state.actions_under_way:
                return
            if engine.events_heard < len(engine.events):
                _start_triggers(engine)
            if state.stack:
                run_item(engine)
            else:
                engine.end_game(state.endings[0] if state.endings else "finished")
        if state.ended and "scoring" in engine.rules.triggers:
            _settle_up(engine, state.ended)
    except RecursionError:
        raise _with_running_rules(engine, RunawayError("An action has too many steps to look through.")) from None
    except RuleError as error:
        raise _with_running_rules(engine, error) from None


def run_item(engine: Engine) -> None:
    """Runs the next item of the top block. If that is a step that waits, the state has its decision afterwards."""
    stack = engine.state.stack
    block, position, env, _ = stack[-1]
    if position == len(block.items):
        stack.pop()
        return
    engine.burn(block.cost)
    if engine.observer:
        engine.observer.item_starts(stack, engine.state.on_turn)
    step = block.steps.get(position)
    try:
        if step is None:
            stack[-1] = Frame(block, position + 1, env)
            block.items[position](engine, env)
        else:
            engine.state.decision = step.ask(engine, env)
    except RuleError as error:
        error.passed_through(block.rule, block.paths[position])
        raise


def _start_triggers(engine: Engine) -> None:
    """Pushes the triggers of the new events. The last is pushed first, so that they run in order."""
    new_events = engine.events[engine.events_heard :]
    engine.events_heard = len(engine.events)
    for event in reversed(new_events):
        triggers = engine.rules.triggers.get(event["event"])
        if triggers and event["event"] != "cash_short":  # That one has been answered at once.
            _push_triggers(engine, event)
    if len(engine.state.stack) > DEEPEST_STACK:
        raise RunawayError("Triggers keep setting each other off.")


def _push_triggers(engine: Engine, event: Event) -> None:
    env = {f"e.{name}": fact for name, fact in event.items()}
    for trigger in reversed(engine.rules.triggers.get(event["event"], ())):
        engine.push(trigger, env)


def answer_at_once(engine: Engine, event: CashShort | Scoring) -> None:
    """Runs an event's triggers in the middle of a move. The events that they cause wait for the move's end."""
    state = engine.state
    decision = state.decision
    depth = len(state.stack)
    state.decision = None
    engine.emit(event)
    _push_triggers(engine, event)
    while len(state.stack) > depth and not state.ended:
        run_item(engine)
        if waiting := engine.state.decision:
            raise RuleError(f"A trigger on {event['event']} may ask nobody, but this one does.", waiting.step.rule)
    state.decision = decision


def _settle_up(engine: Engine, ending: str) -> None:
    """Runs the title's last rules, however the game has ended. They cannot change the ending."""
    engine.state.ended = None
    answer_at_once(engine, {"event": "scoring", "ending": ending})
    engine.end_game(ending)


def _with_running_rules(engine: Engine, error: RuleError) -> RuleError:
    running = list(dict.fromkeys(frame.block.rule for frame in engine.state.stack if frame.position > 0))
    if running and isinstance(error, RunawayError) and error.rule not in running:
        error.rule = running[-1]
        error.item = ()
    for rule in reversed(running):
        error.passed_through(rule)
    return error
