"""What a player learns by reading the rules once: the bundle, indexed for quick judgments."""

from statistics import median
from weakref import WeakKeyDictionary

from railwright.model.walk import all_items, walk_items
from railwright_runtime import Rules
from railwright_runtime.contract.bundle import Bundle, Train
from railwright_runtime.contract.names import BANK
from railwright_runtime.contract.rules import Action, BundleRules
from railwright_runtime.inspection import Table, fold

from .action_kinds import ActionKinds
from .map_index import MapIndex
from .schedule import read_schedule

MOST_ROUNDS_PLANNED = 6.0  # operating rounds
LONGEST_TRAIN = 8  # the stops that a train without a limit is expected to make


class TitleIndex:
    def __init__(self, bundle: Bundle) -> None:
        self.bundle = bundle
        self.trains = {train["id"]: train for train in bundle["trains"]}
        self._lengths = {train["id"]: _length(train) for train in bundle["trains"]}
        self.cards = {card["id"]: card for card in bundle["cards"]}
        self.companies = {company["id"]: company for company in bundle["companies"]}
        self.phase_numbers = {phase["id"]: number for number, phase in enumerate(bundle["phases"])}
        self.map = MapIndex(bundle)
        cells = [cell for row in bundle["market"]["rows"] for cell in row if cell]
        self.pars = sorted({cell["price"] for cell in cells if "par" in cell["zones"]})
        self.usual_income: float = median([card["income"] for card in bundle["cards"]] or [0])

        rules = bundle["rules"]
        self.actions = {action["id"]: action for action in rules["actions"]}
        self.actions_at = _actions_by_step(rules)
        self.kinds = ActionKinds(rules)
        self.secret_names = _secret_names(rules)
        has_issue_step = any(item["op"] == "step" and item["step"] == "issue" for item in all_items(rules))
        self.companies_issue = has_issue_step or bool(self.kinds.issuing)
        self.gives_credit = _may_be_nonzero(rules, "credit")
        self.also_taken = _also_taken(rules)
        self.schedule = read_schedule(rules)

    @property
    def scheduled_operating_rounds(self) -> int:
        """How many operating rounds the game has, or 0 if that is not fixed."""
        return sum(kind == "operating" for kind, _ in self.schedule or {})

    def company_of(self, name: str) -> str:
        """The company of a share, or else the name itself."""
        if name in self.companies or name in self.cards:
            return name
        company = name.rpartition("_")[0]
        return company if company in self.companies else name

    def length(self, train: str) -> int:
        """How many stops the train is paid for, where one that it doubles counts twice."""
        return self._lengths[train]

    def is_permanent(self, train: str) -> bool:
        return not self.trains[train]["rusts_on"]

    def rise(self, cell: tuple[int, int] | None) -> int:
        """What a price gains by moving one cell right."""
        if cell is None:
            return 0
        row, column = cell
        here, right, *_ = *self.bundle["market"]["rows"][row][column : column + 2], None
        return right["price"] - here["price"] if here and right else 0

    def operating_rounds_left(self, table: Table) -> float:
        """How many operating rounds are still to start, as far as a bot plans."""
        current = table.round
        if table.endings:
            return 1.0 if current and current[0] != "operating" else 0.0
        if self.schedule is not None and current:
            return min(MOST_ROUNDS_PLANNED, self.schedule.get(current, MOST_ROUNDS_PLANNED))
        bank = self.bundle["bank"]
        if self.schedule is not None or not bank:
            return MOST_ROUNDS_PLANNED
        # The end comes into sight once the bank is down to a quarter.
        return max(2.0, min(MOST_ROUNDS_PLANNED, 4 * MOST_ROUNDS_PLANNED * table.cash[BANK] / bank))

    def sales_until_rust(self, train: str, table: Table) -> float:
        """How many trains the depot must sell before this one rusts."""
        rusts_on = self.trains[train]["rusts_on"]
        if not rusts_on:
            return float("inf")
        sales = 1
        for kind, printed in self.trains.items():
            if kind in rusts_on:
                return sales
            if not printed.get("side_of"):
                left = table.trains_left(kind)
                sales += 2 if left is None else left
        return float("inf")


def _length(train: Train) -> int:
    stops = min(train.get("pays") or train["stops"] or LONGEST_TRAIN, LONGEST_TRAIN)
    return stops * train.get("multipliers", {}).get("city", 1)


def _may_be_nonzero(rules: BundleRules, name: str) -> bool:
    bases = [fold(value["base"]["tree"]) for value in rules["values"] if value["id"] == name]
    is_modified = any(modifier["value"] == name for modifier in rules["modifiers"])
    return is_modified or any(base is None or base.value for base in bases)


def _actions_by_step(rules: BundleRules) -> dict[str, list[Action]]:
    by_step: dict[str, list[Action]] = {}
    for action in rules["actions"]:
        # An action that is only used out of turn is considered along with the player's own trades.
        for step in action["at"] or ["trading"]:
            by_step.setdefault(step, []).append(action)
    return by_step


def _also_taken(rules: BundleRules) -> dict[tuple[str, str], list[str]]:
    """By flow and step, the other kinds of step whose moves it takes."""
    return {
        (f"flows.{flow['id']}", item["step"]): item["also"]
        for flow in rules["flows"]
        for item in walk_items(flow["do"])
        if item["op"] == "step" and "also" in item
    }


def _secret_names(rules: BundleRules) -> frozenset[str]:
    """The local names that hold the result of a secret choice or draw."""
    steps = [item for item in all_items(rules) if item["op"] == "step"]
    return frozenset(step["name"] for step in steps if step["secret"] and "name" in step)


_indexes: WeakKeyDictionary[Rules, TitleIndex] = WeakKeyDictionary()


def index_of(rules: Rules) -> TitleIndex:
    if rules not in _indexes:
        _indexes[rules] = TitleIndex(rules.bundle)
    return _indexes[rules]
