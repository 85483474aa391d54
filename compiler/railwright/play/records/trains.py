"""The site numbers each copy of a train, as in `2-0`, and we only count them. This follows the copies about."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import count
from typing import NamedTuple

from railwright.play.records.names import SiteNames, type_of
from railwright_runtime.contract.bundle import Bundle
from railwright_runtime.contract.events import Event
from railwright_runtime.contract.names import DEPOT, REMOVED


class Copy(NamedTuple):
    holder: str
    side: str  # our type, which for a two-sided train is the side that is up


class TrainCopies:
    def __init__(self, bundle: Bundle, names: SiteNames) -> None:
        self._names = names
        self._fronts = {train["id"]: str(train.get("side_of") or train["id"]) for train in bundle["trains"]}
        # Each copy that has left the depot. One that a rule brought from elsewhere has a made-up id until it is named.
        # It is replaced and never changed, so keeping it is enough to go back to it.
        self.copies: Mapping[str, Copy] = {}

    def find(self, site_id: str, likely_holder: str | None = None) -> Copy:
        """A copy that has not been seen is new, unless it can be one that a rule gave without a number."""
        if site_id in self.copies:
            return self.copies[site_id]
        train = self._names.train(type_of(site_id))
        for key, copy in self.copies.items():
            if not _is_made_up(key) or not self._is_same_card(copy.side, train):
                continue
            if copy.holder == likely_holder or site_id != self._unused_id(type_of(site_id)):
                self.copies = {other: each for other, each in self.copies.items() if other != key} | {site_id: copy}
                return copy
        return Copy(DEPOT, train)

    def follow(self, events: Iterable[Event], named: Sequence[str] = ()) -> None:
        """Notes where trains went. Where several copies could be meant, those that the action names come first."""
        lost: dict[str, list[str]] = {}  # the copies that each holder has just lost
        for event in events:
            if event["event"] != "train_moved" and event["event"] != "train_rusted":
                continue
            train, source = event["train"], event["source"]
            target = event["target"] if event["event"] == "train_moved" else REMOVED
            # A rule that takes a train and gives another in its place has changed the copy's type.
            is_replacement = source == REMOVED and lost.get(target)
            site_id = lost[target].pop(0) if is_replacement else self._which(train, source, named)
            self.copies = {**self.copies, site_id: Copy(target, train)}
            if target == REMOVED:
                lost.setdefault(source, []).append(site_id)

    def _which(self, train: str, source: str, named: Sequence[str]) -> str:
        for site_id in named:
            copy = self.find(site_id)
            if copy.holder == source and self._is_same_card(copy.side, train):
                return site_id
        if source == DEPOT:
            return self._unused_id(self._names.site_train(self._fronts[train]))
        held = [key for key, copy in self.copies.items() if copy == (source, train)]
        if held and source != REMOVED:
            return held[0]
        return self._unused_id("")

    def _unused_id(self, site_type: str) -> str:
        ids = (f"{site_type}-{number}" for number in count())
        return next(each for each in ids if each not in self.copies)

    def _is_same_card(self, one: str, other: str) -> bool:
        return self._fronts.get(one, one) == self._fronts.get(other, other)


def _is_made_up(key: str) -> bool:
    return key.startswith("-")
