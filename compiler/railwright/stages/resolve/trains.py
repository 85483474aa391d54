"""Trains and phases, which start and end one another."""

import re
from itertools import pairwise

from railwright.diagnostics import Code, Report, TitlePath, listing
from railwright.stages.resolve.common import Json, as_list, blame, notes
from railwright.stages.validate.messages import MISSING_KEY

BAD_TRAIN = Code("bad-train", "A train rusts itself, can never be bought, or costs more with a trade-in than without.")
LOST_COLORS = Code("lost-colors", "A phase allows none of the tile colors of the phase before it.")
UNREACHABLE_PHASE = Code("unreachable-phase", "Nothing can start a phase.")


def resolve_trains(title: Json, report: Report) -> list[Json]:
    sources, trains = title.get("trains", {}), []
    order = {name: index for index, name in enumerate(sources)}
    for name, source in sources.items():
        path = ("trains", name)
        number = re.match(r"[1-9][0-9]?(?![0-9])", name)
        stops = source.get("stops", int(number[0]) if number else None)
        if stops is None and report.sound(*path):
            message = f"Train {name} has no 'stops', and its id does not start with a number below 100."
            report.error(MISSING_KEY, path, message, "Add 'stops: 4', say, or 'stops: unlimited'.", key=True)
        rusts_on = _known_trains(source.get("rusts_on"), (*path, "rusts_on"), title, report)
        if name in rusts_on:
            message = f"Train {name} rusts as soon as the first one is bought."
            report.error(BAD_TRAIN, (*path, "rusts_on"), message, "Name a later train.")
        elif "available_in" not in source and (early := [other for other in rusts_on if order[other] < order[name]]):
            message = f"Train {name} rusts on train {early[0]}, which is sold before it."
            hint = "Name a later train, or move this one with 'before' or 'after'."
            report.warning(BAD_TRAIN, (*path, "rusts_on"), message, hint)
        phase = source.get("available_in")
        if phase is not None and "phases" in title and phase not in title["phases"]:
            report.unknown((*path, "available_in"), "phase", phase, title["phases"])
        for other, price in source.get("trade_in", {}).items():
            if other not in sources:
                report.unknown((*path, "trade_in", other), "train", other, sources, key=True)
            elif price > source["price"] and report.sound(*path):
                where, also = blame(report, ((*path, "trade_in", other), "with it"), ((*path, "price"), "without it"))
                message = f"Train {name} costs {price} with a {other} traded in, but only {source['price']} without."
                report.warning(
                    BAD_TRAIN, where, message, "A trade-in gives the price left to pay. Lower it.", also=also
                )
        trains.append(
            {
                "id": name,
                "name": source.get("name", name),
                "stops": None if stops == "unlimited" else stops,
                "price": source["price"],
                "count": None if source["count"] == "unlimited" else source["count"],
                "rusts_on": rusts_on,
                "available_in": phase,
                "trade_in": [{"train": other, "price": price} for other, price in source.get("trade_in", {}).items()],
                **notes(source),
            }
        )
    return trains


def _known_trains(written: str | list[str] | None, path: TitlePath, title: Json, report: Report) -> list[str]:
    trains = title.get("trains", {})
    for index, name in enumerate(as_list(written)):
        if name not in trains:
            if "trains" in title:
                report.unknown((*path, index), "train", name, trains)
            report.broken.append(tuple(path))
    return [name for name in as_list(written) if name in trains]


def resolve_phases(title: Json, trains: list[Json], report: Report) -> list[Json]:
    phases = [
        {
            "id": name,
            "on": _known_trains(source.get("on"), ("phases", name, "on"), title, report),
            "tiles": source["tiles"],
            "train_limit": source["train_limit"],
            "operating_rounds": source.get("operating_rounds", 1),
            **notes(source),
        }
        for name, source in title.get("phases", {}).items()
    ]
    known = all(train["available_in"] in (None, *title.get("phases", ())) for train in trains)
    if known and report.sound("trains") and report.sound("phases"):
        _check_progress(trains, phases, report)
        _check_colors(phases, report)
    return phases


def _check_colors(phases: list[Json], report: Report) -> None:
    """Rulebooks name only the color that a phase adds."""
    for earlier, phase in pairwise(phases):
        if earlier["tiles"] and phase["tiles"] and set(earlier["tiles"]).isdisjoint(phase["tiles"]):
            message = f"Phase {phase['id']} no longer allows {listing(earlier['tiles'], 'or')} tiles."
            hint = f"List every color that may be laid: [{', '.join([*earlier['tiles'], *phase['tiles']])}]."
            report.warning(LOST_COLORS, ("phases", phase["id"], "tiles"), message, hint)
            return


def _check_progress(trains: list[Json], phases: list[Json], report: Report) -> None:
    """Buys the trains in order, to see that each comes on sale and that each phase has its turn."""
    by_rule = _set_by_rules([phase["id"] for phase in phases], report)
    number = {phase["id"]: index for index, phase in enumerate(phases)}
    waiting = [train for train in trains if train["count"] != 0]
    reached, now = {0}, 0
    skipped_by: dict[int, int] = {}
    endless: Json | None = None
    while True:
        latest = max([now, *(number[name] for name in by_rule)])
        on_sale = (
            train
            for index, train in enumerate(waiting)
            if (index == 0 and (not endless or trains.index(train) < trains.index(endless)))
            or (train["available_in"] and number[train["available_in"]] <= latest)
        )
        if (train := next(on_sale, None)) is None:
            break
        waiting.remove(train)
        if train["count"] is None and (not endless or trains.index(train) < trains.index(endless)):
            endless = train
        started = next((i for i, phase in enumerate(phases) if i > now and train["id"] in phase["on"]), None)
        if started is not None:
            skipped_by |= dict.fromkeys(range(now + 1, started), started)
            reached.add(now := started)
    for index, phase in enumerate(phases):
        if index not in reached and phase["id"] not in by_rule:
            _report_unreachable(phase, phases, phases[skipped_by.get(index, index)], trains, endless, report)
            return
    if waiting and endless:
        message = f"Train {waiting[0]['id']} never comes on sale, because the {endless['id']} trains never run out."
        hint = f"Give it 'available_in: {phases[-1]['id']}', or 'before: {endless['id']}'."
        report.warning(BAD_TRAIN, ("trains", waiting[0]["id"]), message, hint, key=True)


def _set_by_rules(phases: list[str], report: Report) -> list[str]:
    """The phases that a rule may start. Where it works one out, that could be any."""
    nodes = report.root.walk() if report.root else ()
    named = {" ".join(node.entries["set_phase"].words()).strip("'\"") for node in nodes if "set_phase" in node.entries}
    return [name for name in phases if name in named or not named.issubset(phases)]


def _report_unreachable(
    phase: Json, phases: list[Json], later: Json, trains: list[Json], endless: Json | None, report: Report
) -> None:
    name = phase["id"]
    train = next((train for train in trains if train["id"] in phase["on"]), None)
    suspects: list[tuple[TitlePath, str]] = [(("phases", name, "on"), f"what starts phase {name}")]
    if train is None:
        cause, hint = "no train starts it", "Add 'on' with the train that starts it."
    elif twin := next((other for other in phases[1 : phases.index(phase)] if train["id"] in other["on"]), None):
        cause, hint = f"train {train['id']} starts phase {twin['id']}", "Give each phase a train of its own."
        suspects.append((("phases", twin["id"], "on"), f"what starts phase {twin['id']}"))
    elif train["count"] == 0:
        cause, hint = f"there are no {train['id']} trains", f"Remove the phase, or give train {train['id']} a count."
        suspects.append((("trains", train["id"], "count"), "none here"))
    elif later is not phase:
        cause = f"phase {later['id']}, which is listed after it, starts first"
        hint = "Correct the trains in 'on', or put the phases in order. In a variant, use 'before' or 'after'."
        suspects.insert(0, (("phases", later["id"], "on"), f"what starts phase {later['id']}"))
        suspects.reverse()
    elif train["available_in"]:
        cause = f"train {train['id']} is not on sale until phase {train['available_in']}"
        hint = "Make the train available in an earlier phase."
        suspects.insert(0, (("trains", train["id"], "available_in"), "on sale from here"))
    elif endless:
        cause = f"the {endless['id']} trains never run out, so train {train['id']} never comes on sale"
        hint = f"Give train {endless['id']} a count, or train {train['id']} an 'available_in'."
        suspects.insert(0, (("trains", endless["id"], "count"), "no end to these"))
    else:
        cause, hint = f"train {train['id']} never comes on sale", "Check 'available_in' on the trains before it."
    path, also = blame(report, *suspects)
    report.error(UNREACHABLE_PHASE, path, f"Phase {name} can never be reached: {cause}.", hint, also=also)
