"""Effects on the course of play: variables, phases, the priority deal and the end."""

from collections.abc import Sequence
from typing import Annotated, Any

from railwright_runtime.contract.types import EndingId, HolderId, PhaseId, PlayerName
from railwright_runtime.core import turns
from railwright_runtime.core.declarations import Setting, effect
from railwright_runtime.core.engine import Engine
from railwright_runtime.core.errors import RuleError
from railwright_runtime.mechanisms import trains


@effect("reset")
def reset(
    engine: Engine, items: Sequence[Any], type: Annotated[str, Setting("The type of the items. The compiler sets it.")]
) -> None:
    """Gives these cards, companies or players their variables' first values again."""
    engine.state.reset_variables_of(type, items)


@effect("set_phase")
def set_phase(engine: Engine, phase: PhaseId) -> None:
    """Goes forward to a phase."""
    trains.enter_phase(engine, phase)


@effect("set_priority")
def set_priority(engine: Engine, player: PlayerName) -> None:
    """Hands over the priority deal."""
    engine.state.priority = player


@effect("end_game")
def end_game(engine: Engine, ending: Annotated[str, Setting("One of the title's `endings`.")]) -> None:
    """Sets off this ending."""
    waits_for_a_flow = bool(engine.rules.endings[ending])
    if not waits_for_a_flow:
        engine.end_game(ending)
    elif ending not in engine.state.endings:
        engine.state.endings += (ending,)
        engine.emit({"event": "end_triggered", "ending": ending})


@effect("cancel_ending", needs="company_life")
def cancel_ending(engine: Engine, ending: EndingId) -> None:
    """Calls off an ending that has been set off, and is waiting for its flow to finish."""
    engine.state.endings = tuple(each for each in engine.state.endings if each != ending)


@effect("end_turn", needs="turns")
def end_turn(engine: Engine, holder: HolderId) -> None:
    """Skips the rest of this player's or company's turn under `operate` or `turns`. A flow that it called finishes."""
    turns.end_turn(engine, holder)


@effect("hand_turn", needs="turns")
def hand_turn(engine: Engine, player: PlayerName) -> None:
    """Has the stock turn under way count as this player's, so that the next turn goes to the player after them."""
    if not engine.state.turn.is_stock_turn:
        raise RuleError("'hand_turn' needs a stock turn to be under way.")
    engine.update_turn(holder=player)


@effect("eliminate", needs="debts")
def eliminate(engine: Engine, player: PlayerName) -> None:
    """Makes a player bankrupt, so that they take no more turns. They keep whatever the rules leave them."""
    engine.state.bankrupt |= {player}
