"""What sets a title's flow apart from the standard flow of the same name, item by item."""

import re
from collections.abc import Iterator, Sequence

from railwright.model.walk import children, walk_items
from railwright.words import Statement
from railwright_runtime.contract.rules import Flow, Item

from .rule_index import same_part
from .wording import Teller, plain

_LOOPS = ("operate", "repeat")


class ChangedFlow:
    def __init__(self, own: Teller, standard: Teller, key: str) -> None:
        self._own = own
        self._standard = standard
        self._key = key
        self._flow: Flow = own.rules.flows[key]
        self._usual: Flow = standard.rules.flows[key]

    def lines(self) -> list[str]:
        """Each starts with the place in the YAML of what it tells. There is at least one."""
        lines = self._paragraph() or list(self._differences(self._key, self._flow["do"], self._usual["do"], []))
        if not self._flow["round"] and any(map(self._own.plays_round, self._flow["do"])):
            lines += self._order_of_play(told=" ".join(lines))
        return lines or [f"{self._key}: Its order or its details are the title's own."]

    def _paragraph(self) -> list[str]:
        """For a round of one step. The sheets have a whole paragraph on it, which says more than the step's fields."""
        match self._flow["do"]:
            case [{"op": "step", "step": str(step), "text": None}] if self._flow["round"]:
                known = _sentences(self._standard.wording.step(step))
                new = [each for each in _sentences(self._own.wording.step(step)) if each not in known]
                if new and len(self._usual["do"]) == 1:
                    return [f"{self._key}: {plain(map(Statement, new))}"]
        return []

    def _order_of_play(self, told: str) -> list[str]:
        own, standard = self._own.wording, self._standard.wording
        rounds = [space.name for space in own.course.track()]
        usual_notes = [each.text for each in standard.order_notes]
        notes = [each for each in own.order_notes if each.text not in usual_notes and plain([each]) not in told]
        if not notes and rounds == [space.name for space in standard.course.track()]:
            return []
        order = Statement(f"The order of play is: {', '.join(rounds)}.")
        return [f"flows.main: {plain([order, *notes])}"]

    def _differences(
        self, place: str, items: Sequence[Item], usual: Sequence[Item], outer: list[Item]
    ) -> Iterator[str]:
        """`place` is that of the flow or of a loop in it. `outer` has the items before that loop that bind names."""
        usual_by_id = {item["id"]: item for item in usual if item["id"]}
        groups: list[list[Item]] = []
        for item in items:
            other = usual_by_id.get(item["id"] or "")
            if other and same_part(other, item):
                continue
            if other and item["op"] in _LOOPS and other["op"] == item["op"] and same_part(other["args"], item["args"]):
                binding = [*outer, *(each for group in groups for each in group if _binds_name(each))]
                yield from self._differences(self._place([item]), children(item), children(other), binding)
            elif groups and (not item["id"] or any(map(_binds_name, groups[-1]))):
                groups[-1].append(item)
            else:
                groups.append([item])
        for group in groups:
            if text := self._own.items([*outer, *group]):
                yield f"{self._place(group)}: {text}"
        for item in self._dropped(items, usual):
            if text := self._standard.items([item]):
                yield f"{self._place([item])}: The title does without this: {text}"

        if self._flow["round"] and (order := _other_order(items, usual)):
            yield f"{place}: These come in this order: {', '.join(order)}."

    def _dropped(self, items: Sequence[Item], usual: Sequence[Item]) -> list[Item]:
        """Without the steps that the title mixes into another."""
        ids = {item["id"] for item in items}
        mixed = {step for item in walk_items(items) if item["op"] == "step" for step in item.get("also", ())}
        return [
            each for each in usual if each["id"] not in ids and not (each["op"] == "step" and each["step"] in mixed)
        ]

    def _place(self, group: Sequence[Item]) -> str:
        return f"{self._key}.{group[0]['id']}" if len(group) == 1 and group[0]["id"] else self._key


def _other_order(items: Sequence[Item], usual: Sequence[Item]) -> list[str]:
    """The ids of the items, if some are new among the standard ones or have changed places."""
    ids = [item["id"] for item in items if item["id"]]
    kept = [item["id"] for item in usual if item["id"] in ids]
    return ids if len(kept) > 1 and ids != kept else []


def _binds_name(item: Item) -> bool:
    """The items after such a one cannot be read without it."""
    return item["op"] == "let" or (item["op"] == "step" and "name" in item)


def _sentences(text: str) -> list[str]:
    return re.split(r"(?<=\.) (?=[A-Z])", text) if text else []
