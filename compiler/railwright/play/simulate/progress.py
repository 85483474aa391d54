"""Tells a game that is going nowhere from one that is only long."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal, NamedTuple

from railwright.model.walk import is_endless_loop, reached_flows, walk_items
from railwright_runtime.contract.bundle import Bundle
from railwright_runtime.contract.events import Event
from railwright_runtime.contract.names import DEPOT
from railwright_runtime.contract.rules import BundleRules
from railwright_runtime.contract.trees import walk_tree
from railwright_runtime.contract.views import Pending, View

MOST_IDLE_MOVES = 1_000
MOST_PASSES = 200  # in a row, within one round
MOST_ROUNDS = 30  # of one kind, in a game that counts them, unless an ending names more

_ROUND_EVENTS = ("round_started", "round_ended")

Lack = Literal["end_of_round", "founding", "earning", "ending"]


class Stall(NamedTuple):
    lack: Lack  # the first thing that the game has not got to
    reason: str  # a sentence
    rule: str  # the rule to look at
    step: str | None = None  # and the step in it


class Progress:
    """A milestone is something that happens for the first time. A game has only so many, and needs them to end."""

    def __init__(self, bundle: Bundle) -> None:
        self.bundle = bundle
        self.idle_moves = 0
        self._passes = 0
        self._moves_in_round = 0
        self._milestones: set[object] = set()
        self._trains_sold: Counter[str] = Counter()
        self._train_counts = {train["id"]: train["count"] for train in bundle["trains"]}
        self._rounds_that_count = _rounds_that_count(bundle["rules"])
        self._has_earned = False

    @property
    def has_stopped(self) -> bool:
        return self.idle_moves >= MOST_IDLE_MOVES or self._passes >= MOST_PASSES

    def after_move(self, verb: str, events: Iterable[Event]) -> None:
        self.idle_moves += 1
        self._passes = self._passes + 1 if verb == "pass" else 0
        self._moves_in_round += 1
        for event in events:
            self._reach(self._milestone(event))
            if event["event"] == "round_ended":
                self._moves_in_round = 0
                self._passes = 0
            elif event["event"] == "routes_run" and event["revenue"]:
                self._has_earned = True

    def after_round(self, view: View) -> None:
        """Each hundredth of the bank that is paid out is a milestone."""
        if self.bundle["bank"]:
            self._reach(("bank", max(0, 100 * view["bank"]["cash"] // self.bundle["bank"])))

    def _reach(self, milestone: object) -> None:
        if milestone is not None and milestone not in self._milestones:
            self._milestones.add(milestone)
            self.idle_moves = 0

    def _milestone(self, event: Event) -> object:
        if event["event"] == "train_moved" and event["source"] == DEPOT:
            self._trains_sold[event["train"]] += 1
            # An unlimited train could be sold or exported for ever.
            return event["train"], min(self._trains_sold[event["train"]], self._train_counts[event["train"]] or 1)
        if event["event"] == "price_moved" and event["price"] > event["old_price"]:
            return "price", event["company"], event["price"]
        if event["event"] == "round_ended" and event["number"] <= self._rounds_that_count:
            return "round", event["round"], event["number"]
        if event["event"] in ("card_moved", "floated", "tile_laid", "token_placed", "phase_started", "end_triggered"):
            return tuple(event.values())
        return None

    def stall(self, view: View, pending: Pending) -> Stall:
        """Why a game that has not ended is no nearer to its end."""
        if self._passes >= MOST_PASSES or self._moves_in_round >= MOST_IDLE_MOVES:
            return Stall(
                "end_of_round", f"It does not get past the {pending['step']} step.", pending["rule"], pending["step"]
            )
        if not any(company["floated"] for company in view["companies"].values()):
            return Stall("founding", "No company has floated.", "values.float_percent")
        if not self._has_earned:
            return Stall("earning", "No company has earned anything.", "flows.main")
        endings = [ending["id"] for ending in self.bundle["rules"]["endings"] if ending["when"] != "bankrupt"]
        if view["endings"]:
            name = view["endings"][0]
            return Stall("ending", f"The ending '{name}' was set off, but its `after` never comes.", f"endings.{name}")
        if endings:
            return Stall("ending", f"No ending has come about: {', '.join(endings)}.", f"endings.{endings[0]}")
        return Stall("ending", "It has no ending that must come about.", "flows.main")


def _rounds_that_count(rules: BundleRules) -> int:
    """How many rounds of each kind are progress. The largest number in an ending's condition may be the last round."""
    if not _rounds_lead_to_the_end(rules):
        return 0
    by_round = {f"endings.{ending['id']}" for ending in rules["endings"] if ending["when"] in _ROUND_EVENTS}
    conditions = [trigger["if"] for trigger in rules["triggers"] if trigger["id"] in by_round]
    parts = [part for condition in conditions if condition for part in walk_tree(condition["tree"])]
    return max([MOST_ROUNDS, *(part for part in parts if isinstance(part, int))])


def _rounds_lead_to_the_end(rules: BundleRules) -> bool:
    """Whether the game may be one that ends after some number of rounds."""
    if any(ending["when"] in _ROUND_EVENTS for ending in rules["endings"]):
        return True
    items = [item for flow in reached_flows(rules, "main") for item in walk_items(flow["do"])]
    is_endless = any(map(is_endless_loop, items))
    return not is_endless or any(item["op"] == "end_game" for item in items)
