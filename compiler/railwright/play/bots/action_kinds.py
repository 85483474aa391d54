"""Sorts a title's actions by what their compiled effects do."""

from collections.abc import Iterable

from railwright.model.walk import reached_flows, walk_items
from railwright_runtime.contract.names import BANK, IPO, POOL
from railwright_runtime.contract.rules import Action, BundleRules, Expression, Item
from railwright_runtime.contract.trees import names_in
from railwright_runtime.inspection import fold

_RUN_VALUES = ("running_trains", "stop_value", "stop_bonus", "route_bonus", "best_route_bonus", "run_bonus")
_SPECIAL_LAY_FIELDS = frozenset({"unconnected", "hexes", "tiles", "any_phase", "where"})


class ActionKinds:
    """Each set holds the ids of actions."""

    def __init__(self, rules: BundleRules) -> None:
        self.issuing: set[str] = set()  # The bank pays for shares that go to the pool.
        self.raising: set[str] = set()  # It issues, or the bank pays and the company's debt is noted.
        self.repaying: set[str] = set()  # The bank is paid to undo either of those.
        self.immediate: set[str] = set()  # All that it does can be seen as soon as it is over.
        self.earning: set[str] = set()  # Its card has rules about runs, which it may switch on.
        self.plain_lays: set[str] = set()  # It grants lays, of ordinary tiles where the company's track leads.
        about_runs = _values_behind(rules, _RUN_VALUES)
        card_rules = [(rule["carrier"], rule["value"] in about_runs) for rule in rules["modifiers"]]
        card_rules += [(rule["carrier"], rule["verb"] == "route") for rule in rules["vetoes"]]
        self._change_runs = {carrier for carrier, is_about_runs in card_rules if is_about_runs}
        self._change_moves = {carrier for carrier, is_about_runs in card_rules if not is_about_runs}
        company_vars = [variable for variable in rules["vars"] if variable["id"].startswith("Company.")]
        self._counters = {variable["id"] for variable in company_vars if variable["type"] in ("number", "money")}
        for action in rules["actions"]:
            self._sort(action, _all_items(rules, action))

    def _sort(self, action: Action, items: list[Item]) -> None:
        ops = {item["op"] for item in items}
        grants_a_move = any(item["op"] == "step" and item["step"] not in ("choose", "draw") for item in items)
        if action["card"] and action["carrier"] in self._change_runs:
            self.earning.add(action["id"])
        changes_moves = action["card"] and action["carrier"] in self._change_moves
        if not changes_moves and (not grants_a_move or "commit" in ops):
            self.immediate.add(action["id"])
        lays = [item["args"] for item in items if item["op"] == "step" and item["step"] == "lay_tile"]
        if lays and all(map(_SPECIAL_LAY_FIELDS.isdisjoint, lays)):
            self.plain_lays.add(action["id"])
        if action["card"] or "step" in ops:
            return
        changes = [change["var"] for item in items if item["op"] == "set" for change in item["changes"]]
        notes_a_debt = not self._counters.isdisjoint(changes)
        if _has(items, "pay", "payer", BANK):
            if _has(items, "give_shares", "to", POOL):
                self.issuing.add(action["id"])
            if notes_a_debt or action["id"] in self.issuing:
                self.raising.add(action["id"])
        elif _has(items, "pay", "payee", BANK) and (notes_a_debt or _has(items, "give_shares", "to", IPO)):
            self.repaying.add(action["id"])


def _values_behind(rules: BundleRules, names: Iterable[str]) -> set[str]:
    """These values, and all that their bases and modifiers ask."""
    expressions: dict[str, list[Expression | None]] = {value["id"]: [value["base"]] for value in rules["values"]}
    for modifier in rules["modifiers"]:
        expressions[modifier["value"]] += [modifier["if"], modifier["amount"]]
    found = list(names)
    for name in found:  # The list grows.
        asked = {other for each in expressions.get(name, ()) if each for other in names_in(each["tree"], "value")}
        found += asked.difference(found)
    return set(found)


def _all_items(rules: BundleRules, action: Action) -> list[Item]:
    """The action's own items, and those of every flow that it leads to."""
    own = list(walk_items(action["do"]))
    flows = [flow for item in own if item["op"] == "call" for flow in reached_flows(rules, item["flow"])]
    return own + [item for flow in flows for item in walk_items(flow["do"])]


def _has(items: list[Item], op: str, field: str, place: str) -> bool:
    """Whether one of the items is this effect, with a field that is always this place."""
    constants = [fold(item["args"][field]["tree"]) for item in items if item["op"] == op and field in item["args"]]
    return any(constant is not None and constant.value == place for constant in constants)
