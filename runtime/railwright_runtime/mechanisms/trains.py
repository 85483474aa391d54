"""The depot, rusting and phases."""

from railwright_runtime.contract.names import DEPOT, POOL, REMOVED
from railwright_runtime.core.engine import Engine
from railwright_runtime.core.rulings import Ruling


def left_in_depot(engine: Engine, train: str) -> int | None:
    """How many new trains of this type there are, or None if there is no limit."""
    state = engine.state
    copies = engine.rules.trains[train].copies
    if copies is not None:
        return max(0, copies - state.trains_sold[train])
    if train in state.rusted and state.follows(Ruling.RUSTED_OFF_SALE):
        return 0
    return None


def in_depot(engine: Engine, train: str) -> bool:
    return left_in_depot(engine, train) != 0


def holds(engine: Engine, holder: str, train: str) -> bool:
    """Whether a company, the pool or the depot has a train of this type."""
    return in_depot(engine, train) if holder == DEPOT else train in engine.state.trains.get(holder, ())


def next_in_depot(engine: Engine) -> str | None:
    for train in engine.rules.trains:
        if left_in_depot(engine, train) != 0:
            return train
    return None


def bank_offers(engine: Engine) -> list[tuple[str, str]]:
    """Each type that the bank sells now, and whether from the depot or the pool."""
    phases = engine.rules.phases
    phase_number = phases[engine.state.phase].number
    next_train = next_in_depot(engine)
    offers = []
    for train, kind in engine.rules.trains.items():
        available_early = kind.available_in is not None and phases[kind.available_in].number <= phase_number
        if train == next_train or (available_early and in_depot(engine, train)):
            offers.append((train, DEPOT))
    return offers + [(train, POOL) for train in dict.fromkeys(engine.state.trains[POOL])]


def move_train(engine: Engine, train: str, source: str, target: str) -> None:
    """The first train of a type to leave the depot, bought or not, rusts others and starts its phase."""
    state = engine.state
    if source == DEPOT:
        state.trains_sold[train] += 1
    else:
        held = list(state.trains[source])
        held.remove(train)
        state.trains[source] = tuple(held)
    if target != REMOVED:
        state.trains[target] += (train,)
    engine.emit({"event": "train_moved", "train": train, "source": source, "target": target})
    if source == DEPOT and state.trains_sold[train] == 1:
        _introduce(engine, train)


def _introduce(engine: Engine, newcomer: str) -> None:
    for train, kind in engine.rules.trains.items():
        if newcomer in kind.rusts_on:
            _rust(engine, train)
    for phase, printed in engine.rules.phases.items():
        if newcomer in printed.on:
            enter_phase(engine, phase)


def _rust(engine: Engine, train: str) -> None:
    """Takes every train of a type out of the game, those in the depot too."""
    state = engine.state
    for holder, held in state.trains.items():
        state.trains[holder] = tuple(each for each in held if each != train)
        for _ in range(held.count(train)):
            engine.emit({"event": "train_rusted", "train": train, "source": holder})
    state.rusted |= {train}
    copies = engine.rules.trains[train].copies
    if copies:
        state.trains_sold[train] = copies


def enter_phase(engine: Engine, phase: str) -> None:
    """Phases only go forward, and one that is skipped still starts."""
    phases = engine.rules.phases
    current = phases[engine.state.phase].number
    for each in list(phases)[current + 1 : phases[phase].number + 1]:
        engine.state.phase = each
        engine.emit({"event": "phase_started", "phase": each})
