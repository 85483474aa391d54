"""The course of a game, read from its flows: set-up, the rounds with their steps, and the round track."""

import collections
import itertools
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from .document import Json
from .rulebook import Rule, Rulebook, constant, initials, walk

_COLORS = {"stock": "#2c6e49", "operating": "#a8481f"}
_OTHER_COLOR = "#6b4a8f"
_MOST_SPACES = 60


class Round(NamedTuple):
    name: str
    label: str
    color: str
    rule: Rule
    before: list[Rule]
    turn: list[Rule]  # of each company
    after: list[Rule]


class Space(NamedTuple):
    label: str
    name: str  # where there is room for more than the label
    color: str


def rounds(book: Rulebook) -> list[Round]:
    found = []
    for flow in book.reached("main"):
        if flow["round"]:
            items = flow["do"]
            at = next((i for i, item in enumerate(items) if item["op"] == "operate"), len(items))
            before = [*_steps(book, items[:at]), *(_own(book, item) for item in items[at : at + 1])]
            turn = _steps(book, items[at]["do"]) if items[at:] else []
            label, name, color = space_of(book, flow)
            steps = [[rule for rule in part if rule.text] for part in (before, turn, _steps(book, items[at + 1 :]))]
            found.append(Round(name, label, color, book.rule(flow), *steps))
    return found


def company_turn(book: Rulebook) -> list[str]:
    return next(([rule.text for rule in each.turn] for each in rounds(book) if each.turn), [])


def setup(book: Rulebook) -> list[Rule]:
    opening = itertools.takewhile(lambda item: not any(_played(book, [item])), book.flows["main"]["do"])
    triggers = (each for each in book.carried(None, "triggers") if each["when"] == "game_started")
    return [rule for rule in (*_steps(book, opening), *map(book.rule, triggers)) if rule.text]


def track(book: Rulebook) -> list[Space]:
    """Each round of the game, or of one lap where it repeats. Sets are shown at their longest."""
    flows = list(itertools.islice(_played(book, book.flows["main"]["do"]), _MOST_SPACES))
    totals, seen, spaces = collections.Counter(flow["id"] for flow in flows), collections.Counter[str](), []
    for flow in flows:
        seen[flow["id"]] += 1
        label, name, color = space_of(book, flow)
        label += str(seen[flow["id"]]) if totals[flow["id"]] > 1 else ""
        spaces.append(Space(label, label if flow["round"] in _COLORS else name, color))
    return spaces


def track_note(book: Rulebook) -> Rule:
    main, notes = book.flows["main"], []
    for item in _loops(book):
        if "times" not in item["args"] and (first := next(_played(book, item["do"]), None)):
            notes.append(book.say("Then again from {round}, until the game ends.", round=space_of(book, first).label))
        notes.append(book.text(item.get("text")))
    return Rule(" ".join(filter(None, [book.text(main["text"]), *notes])), book.noted(main["assumed"]))


def phases_set_rounds(book: Rulebook) -> bool:
    return any(map(_by_phase, _loops(book)))


def _loops(book: Rulebook) -> list[Json]:
    outer = (flow for flow in book.reached("main") if not flow["round"])
    return [
        item for flow in outer for item in walk(flow["do"]) if item["op"] == "repeat" and any(_played(book, [item]))
    ]


def _by_phase(item: Json) -> bool:
    return "times" in item["args"] and item["args"]["times"]["source"].endswith("phase.operating_rounds")


def _played(book: Rulebook, items: Iterable[Json]) -> Iterator[Json]:
    for item in items:
        if item["op"] == "call":
            flow = book.flows[item["flow"]]
            yield from [flow] if flow["round"] else _played(book, flow["do"])
        elif item["op"] == "repeat":
            times = constant(item["args"].get("times"))
            if _by_phase(item):
                times = max(phase["operating_rounds"] for phase in book.bundle["phases"])
            lap = list(itertools.islice(_played(book, item["do"]), _MOST_SPACES))
            yield from lap * (1 if times is None else min(int(times), _MOST_SPACES))
        else:
            yield from _played(book, [*item.get("do", ()), *item.get("else", ())])


def space_of(book: Rulebook, flow: Json) -> Space:
    say, kind = book.say, flow["round"]
    name = say(flow["name"] or flow["id"].replace("_", " ").capitalize())
    label = say("SR") if kind == "stock" else say("OR") if kind == "operating" else initials(name)
    return Space(label, name, _COLORS.get(kind, _OTHER_COLOR))


def _steps(book: Rulebook, items: Iterable[Json]) -> list[Rule]:
    rules = []
    for item in items:
        inner = [*item.get("do", ()), *item.get("else", ())]
        if item["op"] == "call" and not item.get("text") and not book.flows[item["flow"]]["round"]:
            inner = book.flows[item["flow"]]["do"]
        rules.append(_own(book, item))
        # A text speaks for all that is inside its item, except what has a text too.
        rules += (
            [book.rule(each) for each in walk(inner) if each.get("text")] if item.get("text") else _steps(book, inner)
        )
    return [rule for rule in rules if rule.text]


def _own(book: Rulebook, item: Json) -> Rule:
    """A step that the title does not describe gets a plain description of its kind."""
    say = book.say
    plain: dict[str, Callable[[], str]] = {
        "trading": lambda: say("Players take turns to sell and buy shares, until all pass in a row."),
        "issue": lambda: say("The company may sell its own shares."),
        "lay_tile": lambda: say("Lay or upgrade a tile."),
        "place_token": lambda: say("Place a station."),
        "run": lambda: say("Run the trains."),
        "dividend": lambda: say("Pay out or withhold."),
        "buy_train": lambda: say("Buy trains."),
        "operate": lambda: say("Each company takes a turn."),
    }
    asked = (book.values.get(arg["source"], {}).get("assumed") for arg in item["args"].values() if arg)
    inside = (each.get("assumed") for each in walk(item.get("do", ())) if not each.get("text"))
    return Rule(
        book.text(item.get("text")) or plain.get(item.get("step") or item["op"], str)(),
        book.noted(item.get("assumed"), *asked, *inside),
    )
