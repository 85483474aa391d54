"""The constant TRAINS, and how many of each there are."""

from math import floor

from railwright.outputs.export.fields import Json, present
from railwright.words.running import kinds_by_multiplier
from railwright_runtime.contract.bundle import Phase, StopKind, Train

from .draft import Draft
from .figures import PLAYERS, figures
from .ruby import BREAK, Table, inline

NUM_TRAINS = "num_trains(train)"

_ANY_DISTANCE = 999
_ANY_NUMBER = 99  # of one kind of stop
_KINDS: tuple[StopKind, ...] = ("city", "offboard", "town")
_PLURALS = {"city": "cities", "offboard": "off-board areas", "town": "towns"}


def trains(draft: Draft) -> list[Json]:
    fronts = [train for train in draft.bundle["trains"] if "side_of" not in train]
    counts = _counts(draft, fronts)
    entries = []
    for train in fronts:
        if counts.get(train["id"]) == 0:
            draft.losses.add("Trains of which there are none are left out", train["id"])
        else:
            entries.append(_entry(draft, train, counts.get(train["id"])))
    return entries


def closes_privates(draft: Draft, phase: Phase) -> bool:
    """There it is an event of a train, so a phase that no train starts cannot have it."""
    return bool(phase["on"]) and draft.ledger.has(f"phases.{phase['id']}", "closes_privates")


def _counts(draft: Draft, fronts: list[Train]) -> dict[str, int]:
    """The most that there are of each train that has a limit. A method has the counts for other numbers of players."""
    printed = {train["id"]: train["count"] for train in fronts if train["count"] is not None}
    seats = [each["count"] for each in draft.bundle["players"]]
    pairs = [(train, players) for train in printed for players in seats]
    cases = [{"train": train, PLAYERS: players} for train, players in pairs]
    found = figures(draft.ledger, "train_supply", cases, [printed[train] for train, _ in pairs])
    supply = {pair: max(floor(count), 0) for pair, count in zip(pairs, found, strict=True)}
    most = {train: max(supply[train, players] for players in seats) for train in printed}
    lines = [
        count_line(draft.names.trains[train], count, f"players.size == {players}")
        for (train, players), count in supply.items()
        if count != most[train]
    ]
    if lines:
        draft.methods[NUM_TRAINS] = [*lines, "", "super"]
    return most


def count_line(train: str, count: int, condition: str) -> str:
    return f"return {count} if train[:name] == {inline(train)} &&{BREAK}{condition}"


def _entry(draft: Draft, train: Train, count: int | None) -> Json:
    names = draft.names
    if len(train["rusts_on"]) > 1:
        draft.losses.add(
            "On the site, these trains rust only on the first of the trains that should rust them", train["id"]
        )
    closes = any(train["id"] in phase["on"] and closes_privates(draft, phase) for phase in draft.bundle["phases"])
    sides = [each for each in draft.bundle["trains"] if each.get("side_of") == train["id"]]
    entry = {
        **_side(draft, train),
        "num": count or "unlimited",
        "rusts_on": _first(draft, train["rusts_on"]),
        "obsolete_on": _obsolete_on(draft, train, sides),
        "available_on": names.phases[train["available_in"]] if train["available_in"] else None,
        "discount": Table(_discounts(draft, train)) or None,
        "variants": [_other_side(draft, train, side) for side in sides] or None,
        "events": [Table(type="close_companies")] if closes else None,
    }
    return present(entry)


def _discounts(draft: Draft, train: Train) -> dict[object, object]:
    return {draft.names.trains[deal["train"]]: train["price"] - deal["price"] for deal in train["trade_in"]}


def _first(draft: Draft, ids: list[str]) -> str | None:
    """The site's name for the one of these trains that is first in the depot. It knows a card by its front."""
    for train in draft.bundle["trains"]:
        if train["id"] in ids:
            return draft.names.trains[train.get("side_of", train["id"])]
    return None


def _side(draft: Draft, train: Train) -> Json:
    name = draft.names.trains[train["id"]]
    if train["name"] != name:
        draft.losses.add("On the site, trains go by their ids, not their names", train["id"])
    return {"name": name, **distance_fields(draft, train), "price": train["price"]}


def _other_side(draft: Draft, front: Train, side: Train) -> Json:
    """A variant there has all that it does not state from its front."""
    differs = side["rusts_on"] not in ([], front["rusts_on"]) or side["available_in"] not in (
        None,
        front["available_in"],
    )
    if differs or _discounts(draft, side) != _discounts(draft, front):
        draft.losses.add(
            "On the site, these trains rust, go on sale and take trade-ins as their other sides do", side["id"]
        )
    entry = present(_side(draft, side))
    if _side(draft, front).get("multiplier"):
        entry.setdefault("multiplier", 1)
    return entry


def _obsolete_on(draft: Draft, train: Train, sides: list[Train]) -> str | None:
    """There both sides of a card become obsolete together, as the first train of some type is bought."""
    carriers = [f"trains.{each['id']}" for each in (train, *sides)]
    newcomers = {_newcomer(draft, carrier) for carrier in carriers}
    if len(newcomers) > 1 or None in newcomers:
        return None
    for carrier in carriers:
        draft.ledger.uses(carrier, "obsolescence", "obsolete_on", "obsolete_from")
    return newcomers.pop()


def _newcomer(draft: Draft, carrier: str) -> str | None:
    causes = draft.ledger.standard_uses(carrier, "obsolete_on", "obsolete_from")
    if len(causes) != 1 or not draft.ledger.standard_uses(carrier, "obsolescence"):
        return None
    args = causes[0].args
    if "newcomer" in args:
        return _first(draft, [args["newcomer"]])
    starters = next(phase["on"] for phase in draft.bundle["phases"] if phase["id"] == args["phase"])
    return _first(draft, starters) if len(starters) == 1 else None


def distance_fields(draft: Draft, train: Train) -> Json:
    """A distance is a number, or else a row for the kinds of stop that count and one for those that are free."""
    stops = train["stops"] or _ANY_DISTANCE
    free = train.get("free", [])
    counted = [kind for kind in _KINDS if kind not in free]
    pays = train.get("pays", stops)
    pays_free = _ANY_NUMBER
    if "pays" in train and free and set(train.get("pays_first", ())) == set(counted):
        draft.losses.add(
            f"The site never pays these trains for {' or '.join(_PLURALS[kind] for kind in free)}", train["id"]
        )
        pays_free = 0
    elif "pays" in train and (free or "pays_first" in train):
        draft.losses.add("The site pays these trains for all the stops that they visit", train["id"])
        pays = stops
    rows = [Table(nodes=counted, pay=pays, visit=stops), Table(nodes=free, pay=pays_free, visit=_ANY_NUMBER)]
    rows = [row for row in rows if row["nodes"]]
    distance = rows if free or pays != stops else stops

    kinds_of = kinds_by_multiplier(train)
    if len(kinds_of) == 1:
        (factor,) = kinds_of
        return {"distance": distance, "multiplier": None if factor == 1 else factor}
    factor_of = {frozenset(kinds): factor for factor, kinds in kinds_of.items()}
    if factor_of.keys() == {frozenset(counted), frozenset(free)}:
        for row, kinds in zip(rows, (counted, free), strict=True):
            if factor_of[frozenset(kinds)] != 1:
                row["multiplier"] = factor_of[frozenset(kinds)]
    else:
        draft.losses.add("The multipliers of these trains are left out", train["id"])
    return {"distance": distance}
