"""Trains and phases, which start and end one another."""

import re
from itertools import pairwise

from railwright.diagnostics import Code, Report, TitlePath, listing
from railwright.stages.resolve.common import Json, as_list, blame, notes
from railwright.stages.resolve.running import add_running_fields
from railwright.stages.validate.messages import MISSING_KEY
from railwright_runtime.contract.bundle import Phase, Train

BAD_TRAIN = Code("bad-train", "A train rusts itself, can never be bought, or costs more with a trade-in than without.")
LOST_COLORS = Code("lost-colors", "A phase allows none of the tile colors of the phase before it.")
UNREACHABLE_PHASE = Code("unreachable-phase", "Nothing can start a phase.")


def resolve_trains(title: Json, report: Report) -> list[Train]:
    return [_train(name, source, title, report) for name, source in title.get("trains", {}).items()]


def _train(name: str, source: Json, title: Json, report: Report) -> Train:
    stops = _stops(name, source, report)
    rusts_on = _rusts_on(name, source, title, report)
    phase = source.get("available_in")
    if phase is not None and "phases" in title and phase not in title["phases"]:
        report.unknown(("trains", name, "available_in"), "phase", phase, title["phases"])
    _check_trade_ins(name, source, title, report)
    count = source.get("count", 0)  # A second side has no cards of its own.
    words = notes(source)
    train: Train = {
        "id": name,
        "name": source.get("name", name),
        "stops": stops,
        "price": source["price"],
        "count": None if count == "unlimited" else count,
        "rusts_on": rusts_on,
        "available_in": phase,
        "trade_in": [{"train": other, "price": price} for other, price in source.get("trade_in", {}).items()],
        "text": words["text"],
        "assumed": words["assumed"],
    }
    add_running_fields(train, source, report)
    if "side_of" in source and _is_sound_side(name, source, title, report):
        train["side_of"] = source["side_of"]
        if "rusts_on" not in source:
            train["rusts_on"] = as_list(title["trains"][source["side_of"]].get("rusts_on"))
    return train


def _is_sound_side(name: str, source: Json, title: Json, report: Report) -> bool:
    path = ("trains", name)
    front = source["side_of"]
    if not _known_trains(front, (*path, "side_of"), title, report):
        return False
    if "side_of" in title["trains"][front]:
        message = f"Train {name} is a side of train {front}, which is a second side itself."
        report.error(BAD_TRAIN, (*path, "side_of"), message, "Name the train that has the 'count'.")
        return False
    for key in ("count", "available_in"):
        if key in source:
            message = f"Train {name} is on the cards of train {front}, so it has no '{key}' of its own."
            report.error(BAD_TRAIN, (*path, key), message, f"Give it to train {front}.", key=True)
    return True


def _stops(name: str, source: Json, report: Report) -> int | None:
    """How many stops a train may visit, which is by default the number that its id starts with."""
    if "stops" in source:
        return None if source["stops"] == "unlimited" else int(source["stops"])
    if number := re.match(r"[1-9][0-9]?(?![0-9])", name):
        return int(number[0])
    if report.sound("trains", name):
        message = f"Train {name} has no 'stops', and its id does not start with a number below 100."
        report.error(MISSING_KEY, ("trains", name), message, "Add 'stops: 4', say, or 'stops: unlimited'.", key=True)
    return None


def _rusts_on(name: str, source: Json, title: Json, report: Report) -> list[str]:
    path = ("trains", name, "rusts_on")
    rusts_on = _known_trains(source.get("rusts_on"), path, title, report)
    order = list(title["trains"])
    earlier = [other for other in rusts_on if order.index(other) < order.index(name)]
    if name in rusts_on:
        report.error(BAD_TRAIN, path, f"Train {name} rusts as soon as the first one is bought.", "Name a later train.")
    elif earlier and "available_in" not in source:
        message = f"Train {name} rusts on train {earlier[0]}, which is sold before it."
        report.warning(BAD_TRAIN, path, message, "Name a later train, or move this one with 'before' or 'after'.")
    return rusts_on


def _check_trade_ins(name: str, source: Json, title: Json, report: Report) -> None:
    path = ("trains", name)
    for other, price in source.get("trade_in", {}).items():
        if other not in title["trains"]:
            report.unknown((*path, "trade_in", other), "train", other, title["trains"], key=True)
        elif price > source["price"] and report.sound(*path):
            where, also = blame(report, ((*path, "trade_in", other), "with it"), ((*path, "price"), "without it"))
            message = f"Train {name} costs {price} with a {other} traded in, but only {source['price']} without."
            report.warning(BAD_TRAIN, where, message, "A trade-in gives the price left to pay. Lower it.", also=also)


def _known_trains(written: str | list[str] | None, path: TitlePath, title: Json, report: Report) -> list[str]:
    trains = title.get("trains", {})
    for index, name in enumerate(as_list(written)):
        if name not in trains:
            if "trains" in title:
                report.unknown((*path, index), "train", name, trains)
            report.broken.append(tuple(path))
    return [name for name in as_list(written) if name in trains]


def resolve_phases(title: Json, trains: list[Train], report: Report) -> list[Phase]:
    phases: list[Phase] = [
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


def _check_colors(phases: list[Phase], report: Report) -> None:
    """Rulebooks name only the color that a phase adds."""
    for earlier, phase in pairwise(phases):
        if earlier["tiles"] and phase["tiles"] and set(earlier["tiles"]).isdisjoint(phase["tiles"]):
            message = f"Phase {phase['id']} no longer allows {listing(earlier['tiles'], 'or')} tiles."
            hint = f"List every color that may be laid: [{', '.join([*earlier['tiles'], *phase['tiles']])}]."
            report.warning(LOST_COLORS, ("phases", phase["id"], "tiles"), message, hint)
            return


class _Progress:
    """Buys the first train of each kind as it comes on sale, and notes which phases start."""

    def __init__(self, trains: list[Train], phases: list[Phase], set_by_rules: list[str]) -> None:
        self._trains = trains
        self._phases = phases
        self._numbers = {phase["id"]: index for index, phase in enumerate(phases)}
        self._latest_by_rule = max((self._numbers[name] for name in set_by_rules), default=0)
        self._phase = 0
        self.unsold = [train for train in trains if train["count"] != 0]
        self.endless: Train | None = None  # the first train on sale that never runs out
        self.reached = {0}
        self.skipped_by: dict[int, int] = {}  # for a phase that was passed over, the one that started instead
        while train := self._next_on_sale():
            self._buy(train)

    def _next_on_sale(self) -> Train | None:
        if self.unsold and not self._behind_endless(self.unsold[0]):
            return self.unsold[0]
        latest = max(self._phase, self._latest_by_rule)
        for train in self.unsold:
            if train["available_in"] and self._numbers[train["available_in"]] <= latest:
                return train
        return None

    def _behind_endless(self, train: Train) -> bool:
        return self.endless is not None and self._trains.index(train) > self._trains.index(self.endless)

    def _buy(self, train: Train) -> None:
        self.unsold.remove(train)
        if train["count"] is None and not self._behind_endless(train):
            self.endless = train
        for number in range(self._phase + 1, len(self._phases)):
            if train["id"] in self._phases[number]["on"]:
                self.skipped_by |= dict.fromkeys(range(self._phase + 1, number), number)
                self.reached.add(number)
                self._phase = number
                return


def _check_progress(trains: list[Train], phases: list[Phase], report: Report) -> None:
    """Checks that each train comes on sale, and that each phase has its turn."""
    set_by_rules = _set_by_rules([phase["id"] for phase in phases], report)
    progress = _Progress(trains, phases, set_by_rules)
    for number, phase in enumerate(phases):
        if number not in progress.reached and phase["id"] not in set_by_rules:
            instead = phases[progress.skipped_by.get(number, number)]
            _report_unreachable(phase, phases, instead, trains, progress.endless, report)
            return
    if progress.unsold and progress.endless:
        unsold, endless = progress.unsold[0]["id"], progress.endless["id"]
        message = f"Train {unsold} never comes on sale, because the {endless} trains never run out."
        hint = f"Give it 'available_in: {phases[-1]['id']}', or 'before: {endless}'."
        report.warning(BAD_TRAIN, ("trains", unsold), message, hint, key=True)


def _set_by_rules(phases: list[str], report: Report) -> list[str]:
    """The phases that a rule may start. Where it works one out, that could be any."""
    if report.root is None:
        return []
    topics = [topic for name, topic in report.root.entries.items() if name not in ("catalog", "tiles", "map")]
    effects = [node.entries["set_phase"] for topic in topics for node in topic.walk() if "set_phase" in node.entries]
    named = {" ".join(effect.words()).strip("'\"") for effect in effects}
    if not named.issubset(phases):
        return phases
    return [name for name in phases if name in named]


def _report_unreachable(
    phase: Phase, phases: list[Phase], later: Phase, trains: list[Train], endless: Train | None, report: Report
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
        suspects.append((("phases", later["id"], "on"), f"what starts phase {later['id']}"))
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
