"""Trains and phases. The file names them loosely, since there they are only printed."""

import re

from railwright.files.yaml_text import Block
from railwright.model.colors import TILE_COLORS
from railwright.outputs.maker.conventions import UNLIMITED

from .design import present, prose, reasons, word_or_list
from .ids import unique_id
from .notes import Notes
from .values import Json, amount, as_list, is_plain

_LENGTH = re.compile("([1-9][0-9]?|100|Any number of) stops?(\\. |$)")
_STAND_IN_TRAINS = [
    {"name": "2", "price": 80, "quantity": 6, "rust": "4"},
    {"name": "3", "price": 180, "quantity": 5, "rust": "6"},
    {"name": "4", "price": 300, "quantity": 4},
    {"name": "5", "price": 450, "quantity": 3},
    {"name": "6", "price": 630, "quantity": UNLIMITED},
]
_STAND_IN_PHASES = [("yellow", 4), ("green", 4), ("green", 3), ("brown", 2), ("gray", 2)]


class Roster:
    """`trains` and `phases` are sources; `written` has the file's entry for each phase."""

    def __init__(self, game: Json, notes: Notes) -> None:
        self._notes = notes
        self.trains = Block()
        self.phases = Block()
        self.written: dict[str, Json] = {}
        self._ids: dict[str, list[str]] = {}  # of the trains that a name stands for
        self._guesses: dict[str, list[str]] = {}
        entries = self._read_trains(game.get("trains", []))
        if not entries:
            notes.add("trains", "The file has no trains to buy, so these are stand-ins")
            entries = self._read_trains(_STAND_IN_TRAINS)
            self._guesses["2"].append("The file has no trains. All of these are stand-ins.")
        self._read_phases(game.get("phases") or self._stand_in_phases())
        for train, entry in entries.items():
            self._link(train, entry)
        self._keep_on_sale()
        for train, fields in self.trains.items():
            self.trains[train] = present(fields | {"assumed": reasons(self._guesses[train])})

    def colors_by_name(self) -> dict[str, str]:
        """The top tile color of each phase, by its name and by its trains' in small letters."""
        return {
            name.lower(): phase["tiles"][-1]
            for phase_id, phase in self.phases.items()
            for name in (*as_list(phase.get("on")), phase_id)
        }

    def _read_trains(self, written: list[Json]) -> dict[str, Json]:
        entries = {}
        taken: set[str] = set()
        for entry in written:
            name = entry.get("name", "")[:200].strip()
            price = amount(entry.get("price"))
            count = amount(entry.get("quantity", 1))
            if price is None or count == 0:
                twin = sum(other.get("name") == entry.get("name") for other in written) > 1
                which = f"one of the entries named {name}" if twin and name else name or "one with no name"
                self._notes.add("trains", "Trains with no price or no copies are left out", which)
                continue
            train = unique_id(name, taken, "train")
            guesses = self._guesses[train] = []
            if not is_plain(entry["price"]):
                guesses.append(f"The price {entry['price']} is taken as {price}.")
            description = entry.get("description", "")
            stated = _LENGTH.match(description)
            text = prose(description[stated.end() :] if stated else description)
            if text:
                self._notes.add("trains", "The descriptions of these trains are only words, and may need rules", train)
            self.trains[train] = {
                "name": name if name and name != train else None,
                "stops": self._stops(train, name, description),
                "price": price,
                "count": "unlimited" if count is None else min(count, 1000),
                "text": text,
            }
            self._ids.setdefault(name, []).append(train)
            entries[train] = entry
        return entries

    def _stops(self, train: str, name: str, description: str) -> int | str | None:
        """The format has no field for a train's length."""
        stated = _LENGTH.match(description)
        if stated:
            return int(stated[1]) if stated[1].isdigit() else "unlimited"
        if re.fullmatch("[1-9][0-9]?", train):
            return None
        stops = _stops_in_name(name)
        self._guesses[train].append("How far it runs is read from its name.")
        if stops != "unlimited":
            self._notes.add("trains", "Trains that do not simply count stops need rules of your own", name or train)
        return stops

    def _named(self, events: object) -> list[str]:
        """The trains that events name, whether by a train, a phase, or trains with slashes between."""
        found: list[str] = []
        for event in as_list(events):
            name = event.get("on", "") if isinstance(event, dict) else event
            if isinstance(event, dict) and event.get("index", 1) > 1:
                self._notes.add("trains", "What waits for a later copy of a train happens at the first", name)
            phase = next((key for key, entry in self.written.items() if entry.get("name") == name), None)
            by_phase = as_list(self.phases[phase].get("on")) if phase else []
            parts = [train for part in name.split("/") for train in self._ids.get(part.strip(), ())]
            found += self._ids.get(name) or by_phase or parts
        return list(dict.fromkeys(found))

    def _stand_in_phases(self) -> list[Json]:
        self._notes.add("phases", "The file has no phases, so these are stand-ins")
        pairs = zip(self._ids, _STAND_IN_PHASES, strict=False)
        return [{"name": name, "tiles": color, "limit": limit, "stand-in": True} for name, (color, limit) in pairs]

    def _read_phases(self, written: list[Json]) -> None:
        order = list(self.trains)
        taken: set[str] = set()
        reached = -1  # the place in `order` of the train that starts the last phase so far
        for entry in self._phases_of_majors(written):
            name = entry.get("name") or "/".join(as_list(entry.get("train")))
            named = self._named(entry.get("on") or entry.get("train") or name)
            used = {train for phase in self.phases.values() for train in as_list(phase.get("on"))}
            on = [train for train in named if order.index(train) > reached and train not in used]
            if self.phases and not on:
                self._notes.add(
                    "phases", "Phases that no further train starts are left out", name or "one with no name"
                )
                continue
            phase = unique_id(name, taken, "phase")
            self.phases[phase] = self._phase(phase, entry, on if self.phases else [])
            self.written[phase] = entry
            reached = min(map(order.index, on)) if len(self.phases) > 1 else -1

    def _phases_of_majors(self, written: list[Json]) -> list[Json]:
        """A file lists a phase again for each kind of company that has another train limit."""
        majors = [entry for entry in written if not entry.get("minor") and "company" not in entry] or written
        if len(majors) == len(written):
            return majors
        self._notes.add("phases", "Train limits of minor or single companies are left out")
        if written[0] is majors[0] and majors[0].get("tiles") == "yellow":
            return majors
        # Where only minors run at first, the opening phase is listed for them alone.
        names = [entry.get("name") for entry in majors]
        for entry in written:
            if entry.get("name") not in names and entry.get("tiles") == "yellow":
                return [entry | {"limit": majors[0].get("limit", 4)}, *majors]
        return majors

    def _phase(self, phase: str, entry: Json, on: list[str]) -> Json:
        guesses = ["A stand-in: the file has no phases."] if entry.get("stand-in") is True else []
        words = re.findall("[a-z]+", entry.get("tiles", "").lower().replace("grey", "gray"))
        top = max((TILE_COLORS.index(word) for word in words if word in TILE_COLORS), default=None)
        if top is None:
            guesses.append("The file names no tile color that is known here.")
            top = len(list(self.phases.values())[-1]["tiles"]) - 1 if self.phases else 0
        train_limit = _train_limit(entry.get("limit", ""), guesses)
        if not amount(entry.get("rounds")):
            self._notes.add("phases", "The file gives no number of operating rounds, so it follows the tile colors")
            guesses.append("The number of operating rounds follows the tile colors.")
        events = {name for name, happens in entry.get("events", {}).items() if happens}
        use = ["sells_privates"] if entry.get("buy_companies") else []
        if "close_companies" in events:
            use.append("closes_privates")
        if events - {"close_companies"} or entry.get("notes"):
            self._notes.add("phases", "The notes and events of phases need rules of your own", phase)
        return present(
            {
                "on": word_or_list(on),
                "tiles": list(TILE_COLORS[: top + 1]),
                "train_limit": train_limit,
                "operating_rounds": min(amount(entry.get("rounds")) or min(top + 1, 3), 20),
                "use": word_or_list(use),
                "text": prose(" ".join(f"{note.removesuffix('.')}." for note in as_list(entry.get("notes")) if note)),
                "assumed": reasons(guesses),
            }
        )

    def _link(self, train: str, entry: Json) -> None:
        """Reads the fields that name other trains or phases."""
        fields = self.trains[train]
        order = list(self.trains)
        rust = [other for other in self._named(entry.get("rust")) if order.index(other) > order.index(train)]
        fields["rusts_on"] = word_or_list(rust)
        if entry.get("rust") and not rust:
            self._notes.add("trains", "These rust on something that is no later train, and are permanent here", train)
        if "players" in entry:
            self._notes.add("trains", "Trains that are only for some player counts are in every game", train)
        if entry.get("obsolete") or entry.get("phased"):
            self._notes.add("trains", "Trains that become obsolete or are phased out need rules of your own", train)
        if "available" in entry:
            starts = set(self._named(entry["available"]))
            phases = [key for key, phase in self.written.items() if phase.get("name") == entry["available"]]
            phases += [key for key, phase in self.phases.items() if starts & set(as_list(phase.get("on")))]
            fields["available_in"] = next(iter(phases), None)
            if not phases:
                self._notes.add("trains", "These become available in a phase that is unknown", train)
        deals = {
            other: max(0, fields["price"] - (amount(off) or 0))
            for name, off in entry.get("discount", {}).items()
            for other in self._named(name)
        }
        fields["trade_in"] = deals or None

    def _keep_on_sale(self) -> None:
        """Trains are sold in order, so those after an endless supply must be put on sale by a phase."""
        phases = list(self.phases)
        now = 0  # the phase in which this train comes on sale
        endless = False
        for train, fields in self.trains.items():
            own = fields.get("available_in")
            if endless and (own is None or phases.index(own) > now):
                fields["available_in"] = phases[now]
                self._guesses[train].append("It is on sale beside the trains that never run out.")
            started = (i for i, phase in enumerate(self.phases.values()) if train in as_list(phase.get("on")))
            now = max(now, next(started, 0))
            endless |= fields["count"] == "unlimited"


def _stops_in_name(name: str) -> int | str:
    number = re.search("(?<![0-9])[1-9][0-9]?(?![0-9])", name)
    if number:
        return int(number[0])
    return "unlimited" if name.upper() in ("D", "DIESEL") else 2


def _train_limit(written: object, guesses: list[str]) -> int:
    if written == UNLIMITED:
        return 100
    numbers = [int(number) for number in re.findall("[0-9]{1,2}", str(written))]
    if not numbers:
        guesses.append("The file gives no train limit.")
        return 4
    if len(numbers) > 1:
        guesses.append(f"The train limit is given as {written}.")
    return max(1, *numbers)
