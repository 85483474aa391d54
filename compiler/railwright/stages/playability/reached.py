"""The items that play can reach, as far as the rules alone tell."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from railwright.model.walk import children, is_endless_loop
from railwright.stages.rule_places import Path
from railwright_runtime.contract.rules import BundleRules, Item

from .constants import Constants


class Reached(NamedTuple):
    item: Item
    rule: str
    path: Path  # within its rule
    turn: "Reached | None"  # the `operate` or `turns` item that it stands in
    loop: "Reached | None"  # the `repeat: forever` that it stands in
    certain: bool  # it stands in no `if`, and in no loop over a list

    @property
    def step(self) -> str | None:
        return self.item["step"] if self.item["op"] == "step" else None

    def stands_in(self, loop: "Reached") -> bool:
        return self.loop is not None and (self.loop is loop or self.loop.stands_in(loop))

    def takes(self, step: str) -> bool:
        """Whether it is a step of this kind, or one that also takes its moves."""
        return self.item["op"] == "step" and step in (self.item["step"], *self.item.get("also", ()))


class Reach:
    """Follows calls from one rule. Items come in the order of play, and those that can never run are left out."""

    def __init__(self, rules: BundleRules, constants: Constants, rule: str, items: Sequence[Item]) -> None:
        self._flows = {flow["id"]: flow for flow in rules["flows"]}
        self._constants = constants
        self._followed: dict[object, int] = {}
        self.endless_loop: Reached | None = None  # the first that play is certain to enter
        self.cut_off: Reached | None = None  # the first item that comes after it
        self.items = list(self._block(items, rule, ("do",), None))

    def _block(self, items: Sequence[Item], rule: str, path: Path, parent: Reached | None) -> Iterator[Reached]:
        for position, item in enumerate(items):
            reached = self._inside(parent, item, rule, (*path, position))
            if self.endless_loop:
                self.cut_off = self.cut_off or reached
                return
            yield reached
            yield from self._children(reached)
            if is_endless_loop(item) and reached.certain and not self.endless_loop:
                self.endless_loop = reached

    def _inside(self, parent: Reached | None, item: Item, rule: str, path: Path) -> Reached:
        if parent is None:
            return Reached(item, rule, path, None, None, True)
        turn = parent if parent.item["op"] in ("operate", "turns") else parent.turn
        loop = parent if is_endless_loop(parent.item) else parent.loop
        always_runs = parent.item["op"] == "call" or is_endless_loop(parent.item)
        return Reached(item, rule, path, turn, loop, parent.certain and always_runs)

    def _children(self, reached: Reached) -> Iterator[Reached]:
        item = reached.item
        if item["op"] == "call":
            if self._may_follow(item["flow"], reached):
                yield from self._block(self._flows[item["flow"]]["do"], f"flows.{item['flow']}", ("do",), reached)
        elif item["op"] == "if":
            test = self._constants.of(item["args"]["test"])
            if test is not False:
                yield from self._block(item["do"], reached.rule, (*reached.path, "do"), reached)
            if test is not True:
                yield from self._block(item["else"], reached.rule, (*reached.path, "else"), reached)
        elif children(item) and self._has_laps(item):
            yield from self._block(children(item), reached.rule, (*reached.path, "do"), reached)

    def _may_follow(self, flow: str, call: Reached) -> bool:
        """Two calls of a flow from like places show all that more would, and calls within calls could be millions."""
        key = (flow, call.turn and (call.turn.rule, call.turn.path), call.loop is not None, call.certain)
        self._followed[key] = self._followed.get(key, 0) + 1
        return self._followed[key] <= 2

    def _has_laps(self, loop: Item) -> bool:
        bounds = {name: self._constants.of(expression) for name, expression in loop["args"].items()}
        times = bounds.get("times")
        return () not in bounds.values() and bounds.get("while") is not False and (times is None or times >= 1)
