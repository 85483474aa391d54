"""The depot, rusting and phases."""

from typing import TYPE_CHECKING

from railwright_runtime.core.state import DEPOT, POOL, REMOVED

if TYPE_CHECKING:
    from railwright_runtime.core.engine import Engine


def in_depot(g: "Engine", train: str) -> bool:
    copies = g.rules.trains[train].copies
    return copies is None or g.state.trains_sold[train] < copies


def next_in_depot(g: "Engine") -> str | None:
    return next((train for train in g.rules.trains if in_depot(g, train)), None)


def offers(g: "Engine") -> list[tuple[str, str]]:
    """Each type that the bank sells now, and where from."""
    phases, first = g.rules.phases, next_in_depot(g)
    now = phases[g.state.phase].number
    new = [
        (train, DEPOT)
        for train, kind in g.rules.trains.items()
        if train == first or (kind.available_in and phases[kind.available_in].number <= now and in_depot(g, train))
    ]
    return new + [(train, POOL) for train in dict.fromkeys(g.state.trains[POOL])]


def move_train(g: "Engine", train: str, source: str, target: str) -> None:
    state = g.state
    if source == DEPOT:
        state.trains_sold[train] += 1
    else:
        held = list(state.trains[source])
        held.remove(train)
        state.trains[source] = tuple(held)
    if target != REMOVED:
        state.trains[target] += (train,)
    g.emit("train_moved", train=train, source=source, target=target)
    if source == DEPOT and state.trains_sold[train] == 1:
        _rust(g, train)
        for phase, printed in g.rules.phases.items():
            if train in printed.on:
                enter_phase(g, phase)


def _rust(g: "Engine", newcomer: str) -> None:
    for train, kind in g.rules.trains.items():
        if newcomer in kind.rusts_on:
            for holder, held in g.state.trains.items():
                g.state.trains[holder] = tuple(each for each in held if each != train)
                for _ in range(held.count(train)):
                    g.emit("train_rusted", train=train, source=holder)
            g.state.trains_sold[train] = kind.copies or g.state.trains_sold[train]


def enter_phase(g: "Engine", phase: str) -> None:
    """Phases only go forward, and one that is skipped still starts."""
    phases = g.rules.phases
    for each in list(phases)[phases[g.state.phase].number + 1 : phases[phase].number + 1]:
        g.state.phase = each
        g.emit("phase_started", phase=each)
