"""A train's `distance` and `multiplier` on 18xx.games."""

from railwright.outputs.export.fields import Json
from railwright.outputs.export.losses import Losses
from railwright.words.running import kinds_by_multiplier
from railwright_runtime.contract.bundle import StopKind, Train

from .ruby import Table

_ANY_DISTANCE = 999
_ANY_NUMBER = 99  # of one kind of stop
_KINDS: tuple[StopKind, ...] = ("city", "offboard", "town")


def distance_fields(train: Train, losses: Losses) -> Json:
    """A distance is a number, or else a row for the kinds of stop that count and one for those that are free."""
    stops = train["stops"] or _ANY_DISTANCE
    free = train.get("free", [])
    pays = train.get("pays", stops)
    if "pays" in train and (free or "pays_first" in train):
        losses.add("These trains are paid for all the stops that they visit", train["id"])
        pays = stops
    counted = [kind for kind in _KINDS if kind not in free]
    rows = [Table(nodes=counted, pay=pays, visit=stops), Table(nodes=free, pay=_ANY_NUMBER, visit=_ANY_NUMBER)]
    rows = [row for row in rows if row["nodes"]]
    distance = rows if free or pays != stops else stops

    kinds_of = kinds_by_multiplier(train)
    if len(kinds_of) == 1:
        (factor,) = kinds_of
        return {"distance": distance, "multiplier": None if factor == 1 else factor}
    factor_of = {frozenset(kinds): factor for factor, kinds in kinds_of.items()}
    if factor_of.keys() == {frozenset(counted), frozenset(free)}:
        for row, kinds in zip(rows, (counted, free), strict=True):
            row["multiplier"] = factor_of[frozenset(kinds)]
    else:
        losses.add("The multipliers of these trains are left out", train["id"])
    return {"distance": distance}
