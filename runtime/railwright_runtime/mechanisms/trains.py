"""The depot, rusting and phases."""

from railwright_runtime.contract.names import DEPOT, POOL, REMOVED
from railwright_runtime.core.engine import Engine
from railwright_runtime.core.rulings import Ruling


def left_in_depot(engine: Engine, train: str) -> int | None:
    """How many new trains of this type there are, or None if there is no limit. Two sides share their cards."""
    state = engine.state
    front = engine.rules.trains[train].front
    copies = state.train_supply[front]
    if copies is not None:
        return max(0, copies - state.trains_sold[front])
    if front in state.rusted and state.follows(Ruling.RUSTED_OFF_SALE):
        return 0
    return None


def in_depot(engine: Engine, train: str) -> bool:
    return left_in_depot(engine, train) != 0


def holds(engine: Engine, holder: str, train: str) -> bool:
    """Whether a company, the pool or the depot has a train of this type."""
    return in_depot(engine, train) if holder == DEPOT else train in engine.state.trains.get(holder, ())


def next_in_depot(engine: Engine) -> str | None:
    for train, kind in engine.rules.trains.items():
        if kind.front == train and _on_sale(engine, train):
            return train
    return None


def _on_sale(engine: Engine, train: str) -> bool:
    return left_in_depot(engine, train) != 0 and bool(engine.value("on_sale", train=train))


def bank_offers(engine: Engine) -> list[tuple[str, str]]:
    """Each type that the bank sells now, and whether from the depot or the pool. A card is sold on either side."""
    kinds = engine.rules.trains
    phases = engine.rules.phases
    phase_number = phases[engine.state.phase].number
    next_train = next_in_depot(engine)
    offers = []
    for train, kind in kinds.items():
        available_in = kinds[kind.front].available_in
        available_early = available_in is not None and phases[available_in].number <= phase_number
        if train == next_train or ((available_early or kind.front == next_train) and _on_sale(engine, train)):
            offers.append((train, DEPOT))
    for front in dict.fromkeys(kinds[train].front for train in engine.state.trains[POOL]):
        offers += [(train, POOL) for train, kind in kinds.items() if kind.front == front]
    return offers


def running(engine: Engine, company: str) -> tuple[str, ...]:
    """The trains that the company may run now."""
    return tuple(filter(None, engine.value("running_trains", company=company)))


def counted(engine: Engine, company: str) -> int:
    """How many of the company's trains count toward its limit."""
    return sum([engine.whole("train_weight", train=train) for train in engine.state.trains[company]])


def move_train(engine: Engine, train: str, source: str, target: str) -> None:
    """The first train of a type to leave the depot, bought or not, rusts others and starts its phase."""
    state = engine.state
    front = engine.rules.trains[train].front
    if source == DEPOT:
        state.trains_sold = {**state.trains_sold, front: state.trains_sold[front] + 1}
    else:
        held = list(state.trains[source])
        # A card in the pool may be bought on its other side.
        other_sides = [each for each in held if engine.rules.trains[each].front == front]
        held.remove(train if train in held else other_sides[0])
        state.trains = {**state.trains, source: tuple(held)}
    if target != REMOVED:
        state.trains = {**state.trains, target: (*state.trains[target], train)}
    engine.emit({"event": "train_moved", "train": train, "source": source, "target": target})
    if source == DEPOT and front not in state.introduced:
        _introduce(engine, front)


def give_up(engine: Engine, train: str, company: str) -> None:
    """A train that is discarded or traded in goes to the pool, unless the title takes it out of the game."""
    target = POOL if engine.value("returns_to_pool", train=train) else REMOVED
    move_train(engine, train, company, target)


def _introduce(engine: Engine, newcomer: str) -> None:
    engine.state.introduced |= {newcomer}
    for train, kind in engine.rules.trains.items():
        if newcomer in kind.rusts_on:
            rust(engine, train)
    for phase, printed in engine.rules.phases.items():
        if newcomer in printed.on:
            enter_phase(engine, phase)


def rust(engine: Engine, train: str) -> None:
    """Takes every train of a type out of the game, those in the depot too."""
    state = engine.state
    for holder, held in state.trains.items():
        state.trains = {**state.trains, holder: tuple(each for each in held if each != train)}
        for _ in range(held.count(train)):
            engine.emit({"event": "train_rusted", "train": train, "source": holder})
    state.rusted |= {train}
    copies = state.train_supply[train]
    if copies:
        state.trains_sold = {**state.trains_sold, train: copies}


def enter_phase(engine: Engine, phase: str) -> None:
    """Phases only go forward, and one that is skipped still starts."""
    phases = engine.rules.phases
    current = phases[engine.state.phase].number
    for each in list(phases)[current + 1 : phases[phase].number + 1]:
        engine.state.phase = each
        engine.emit({"event": "phase_started", "phase": each})
