"""A compiled title, with what the checks of playability ask about it."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property

from railwright.diagnostics import Code, Place, Report
from railwright.stages.language.carriers import SITE
from railwright.stages.overlay import Layer
from railwright.stages.rule_places import Path, RulePlaces
from railwright_runtime.contract.bundle import Bundle
from railwright_runtime.contract.names import BANK
from railwright_runtime.contract.rules import Modifier, Veto

from .constants import Constants
from .reached import Reach, Reached

Where = Path | Place


class Title:
    def __init__(self, bundle: Bundle, report: Report, layers: Sequence[Layer]) -> None:
        self.bundle = bundle
        self.rules = bundle["rules"]
        self.report = report
        self.places = RulePlaces(bundle, report)
        self._layers = layers
        self._standard_ranks = {rank for rank, layer in enumerate(layers) if layer.standard and not layer.library}
        self.usual_modifiers = [modifier for modifier in self.rules["modifiers"] if not self._is_exception(modifier)]
        self.constants = Constants(self.rules["values"], self.usual_modifiers)
        main = next(flow for flow in self.rules["flows"] if flow["id"] == "main")
        self.main = Reach(self.rules, self.constants, "flows.main", main["do"])

    def _is_exception(self, modifier: Modifier) -> bool:
        """A card's power, or a standard rule for a special case, does not make up for a figure that stops the game."""
        if modifier["carrier"] == SITE or _is_on_a_card(modifier["carrier"]):
            return True
        return modifier["if"] is not None and self.is_standard(modifier["id"])

    def is_standard(self, rule: str, item: Path = ()) -> bool:
        place = self.places.place(rule, item)
        return place is not None and place.source.rank in self._standard_ranks

    @cached_property
    def usual_items(self) -> list[Reached]:
        """Those of the main flow, and of the triggers and actions that are not a card's."""
        return self.main.items + self._items_of_triggers_and_actions(on_cards=False)

    @cached_property
    def all_items(self) -> list[Reached]:
        return self.usual_items + self._items_of_triggers_and_actions(on_cards=True)

    @property
    def other_items(self) -> list[Reached]:
        """Those of all triggers and actions."""
        return self.all_items[len(self.main.items) :]

    def _items_of_triggers_and_actions(self, *, on_cards: bool) -> list[Reached]:
        programs = [(trigger["id"], trigger["carrier"], trigger["do"]) for trigger in self.rules["triggers"]]
        programs += [(action["rule"], action["carrier"], action["do"]) for action in self.rules["actions"]]
        items = []
        for rule, carrier, written in programs:
            if carrier != SITE and _is_on_a_card(carrier) == on_cards:
                items += Reach(self.rules, self.constants, rule, written).items
        return items

    def has_step(self, *names: str) -> bool:
        return any(reached.takes(name) for reached in self.usual_items for name in names)

    def has_effect(self, *ops: str) -> bool:
        return any(reached.item["op"] in ops for reached in self.usual_items)

    @cached_property
    def has_own_grants(self) -> bool:
        """Whether a rule of the title's own pays out of the bank, so that money may come from there later."""
        return any(
            reached.item["op"] == "pay"
            and self.constants.of(reached.item["args"]["payer"]) == BANK
            and not self.is_standard(reached.rule, reached.path)
            for reached in self.usual_items
        )

    @property
    def starting_money(self) -> int:
        """The most that the players start with between them."""
        return max(seats["count"] * seats["starting_cash"] for seats in self.bundle["players"])

    def has_own_formula(self, value: str) -> bool:
        rules = [
            f"values.{value}",
            *(modifier["id"] for modifier in self.usual_modifiers if modifier["value"] == value),
        ]
        return not all(map(self.is_standard, rules))

    def usual(self, value: str) -> int | Fraction | bool | None:
        """A number or a condition that is the same throughout the game, unless a step of the main flow overrides it."""
        for reached in self.main.items:
            if reached.item["op"] == "step" and any(override["value"] == value for override in reached.item["with"]):
                return None
        known = self.constants.value(value)
        return known if isinstance(known, int | Fraction) else None

    def total_veto(self, verb: str) -> Veto | None:
        """A rule that forbids every move of this kind."""
        vetoes = (veto for veto in self.rules["vetoes"] if veto["verb"] == verb)
        return next((veto for veto in vetoes if veto["if"] is None or self.constants.of(veto["if"]) is True), None)

    def money(self, amount: int | Fraction) -> str:
        return self.bundle["currency"].replace("{amount}", figure(amount))

    def path_of(self, reached: Reached) -> Path:
        return self.places.path(reached.rule, reached.path)

    def mentions(self, reached: Reached) -> list[Where]:
        """Where an item of a flow is written, and each place where a variant moves it."""
        places: list[Where] = [self.path_of(reached)]
        for layer in self._layers:
            node, exact = layer.root.find((*reached.rule.split(".", 1), "do", reached.item["id"] or ""))
            if exact:
                places.append(node.entries["id"].place)
        return places

    def value_paths(self, value: str) -> list[Where]:
        """Where a value and its usual modifiers are written."""
        modifiers = [modifier["id"] for modifier in self.usual_modifiers if modifier["value"] == value]
        return [self.places.path(rule) for rule in (*reversed(modifiers), f"values.{value}")]

    def changes_under(self, *prefix: str) -> list[Where]:
        """Where the title and its variants change or remove a part of their base, the latest first."""
        changes = [place for path, place in self.report.changes if path[: len(prefix)] == prefix]
        return [place for place in reversed(changes) if place.source.rank not in self._standard_ranks]

    def warn(
        self,
        code: Code,
        suspects: Sequence[Where],
        message: str,
        hint: str,
        also: Sequence[tuple[Path, str]] = (),
    ) -> None:
        """Warns at the suspect in the highest layer, which the designer has most likely just written."""
        self.report.warning(code, max(suspects, key=self._rank), message, hint, also=also)

    def _rank(self, where: Where) -> int:
        place = self.report.locate(where)
        return place.source.rank if place else -1


def _is_on_a_card(carrier: str | None) -> bool:
    return carrier is not None and carrier.startswith("cards.")


def figure(number: int | Fraction) -> str:
    return f"{int(number):,}" if number == int(number) else f"{float(number):g}"
