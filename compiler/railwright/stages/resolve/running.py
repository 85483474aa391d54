"""How a train counts its stops and is paid for them, where that is not simply one by one."""

from typing import get_args

from railwright.diagnostics import Code, Report
from railwright.stages.resolve.common import Json, as_list
from railwright_runtime.contract.bundle import Multipliers, StopKind, Train

IDLE_FIELD = Code("idle-train-field", "A train has a `free`, `pays` or `pays_first` that can change nothing.")

_KINDS: tuple[StopKind, ...] = get_args(StopKind)


def add_running_fields(train: Train, source: Json, report: Report) -> None:
    """A field that says nothing is left out, so that such a train needs no later primitive."""
    name = train["id"]
    free = _kinds(name, source, "free", report)
    pays_first = _kinds(name, source, "pays_first", report)
    multipliers = _multipliers(source.get("multiplier", 1))
    if free:
        train["free"] = free
    if "pays" in source:
        train["pays"] = source["pays"]
        if pays_first:
            train["pays_first"] = pays_first
    if any(multipliers[kind] != 1 for kind in _KINDS):
        train["multipliers"] = multipliers
    if report.sound("trains", name):
        _warn_if_idle(name, train["stops"], source, report)


def _kinds(name: str, source: Json, field: str, report: Report) -> list[StopKind]:
    written = as_list(source.get(field))
    for index, word in enumerate(written):
        if word not in _KINDS:
            report.unknown(("trains", name, field, index), "kind of stop", word, _KINDS)
    return [kind for kind in _KINDS if kind in written]


def _multipliers(written: int | dict[str, int]) -> Multipliers:
    if isinstance(written, int):
        return {"city": written, "town": written, "offboard": written}
    return {"city": written.get("city", 1), "town": written.get("town", 1), "offboard": written.get("offboard", 1)}


def _warn_if_idle(name: str, stops: int | None, source: Json, report: Report) -> None:
    path = ("trains", name)
    pays = source.get("pays")
    if source.get("free") and stops is None:
        message = f"Train {name} may visit any number of stops, so `free` changes nothing."
        report.warning(IDLE_FIELD, (*path, "free"), message, "Give it a number of `stops`, or take `free` out.")
    if source.get("pays_first") and pays is None:
        message = f"Train {name} is paid for all its stops, so `pays_first` changes nothing."
        report.warning(IDLE_FIELD, (*path, "pays_first"), message, "Add `pays`, or take `pays_first` out.")
    if pays and stops and pays >= stops and not source.get("free"):
        message = f"Train {name} is paid for {pays} stops, and may visit only {stops}, so `pays` changes nothing."
        hint = f"Say how many it may visit, as in `stops: {pays + 2}`, or take `pays` out."
        report.warning(IDLE_FIELD, (*path, "pays"), message, hint)
