"""What a player learns by reading the rules once: the bundle, indexed for quick judgments."""

from collections.abc import Iterator
from statistics import median
from typing import Any
from weakref import WeakKeyDictionary

from railwright_runtime import Rules

Json = dict[str, Any]

FAR = 6.0  # operating rounds; a bot plans no further
LONG_TRAIN = 8  # the stops that a train without a limit is expected to make
_LONGEST_SCHEDULE = 500


class Guide:
    def __init__(self, bundle: Json) -> None:
        self.bundle, rules = bundle, bundle["rules"]
        self.trains, self.cards, self.companies, self.tiles = (
            {each["id"]: each for each in bundle[topic]} for topic in ("trains", "cards", "companies", "tiles")
        )
        self.phases = {phase["id"]: number for number, phase in enumerate(bundle["phases"])}
        self.hexes = {each["id"]: each for each in bundle["map"]["hexes"]}
        self.borders: dict[tuple[str, int], Json] = {}
        for border in bundle["map"]["borders"]:
            self.borders[border["hexes"][0], border["side"]] = border
            self.borders[border["hexes"][1], (border["side"] + 3) % 6] = border
        self.market = bundle["market"]["rows"]
        cells = [cell for row in self.market for cell in row if cell]
        self.pars = sorted({cell["price"] for cell in cells if "par" in cell["zones"]})
        self.actions = {action["id"]: action for action in rules["actions"]}
        self.actions_at: dict[str, list[Json]] = {}
        for action in rules["actions"]:
            # One that is only used out of turn is thought about with the player's own trades.
            for step in action["at"] or ["trading"]:
                self.actions_at.setdefault(step, []).append(action)
        self.modifying = {each["carrier"] for each in (*rules["modifiers"], *rules["vetoes"])}
        self.usual_income: float = median([card["income"] for card in bundle["cards"]] or [0])
        self.schedule = _schedule({flow["id"]: flow for flow in rules["flows"]})
        self.operating_rounds = sum(kind == "operating" for kind, _ in self.schedule or ())  # 0 if not fixed
        # Trying a move on a copy would act on what the player may not know. Sealed bids pass, as nothing is tried then.
        items = [item for kind in ("flows", "triggers", "actions") for each in rules[kind] for item in _items(each)]
        self.has_secrets = any(each["visibility"] != "public" for each in rules["vars"]) or any(
            item.get("secret") and item["step"] != "sealed_auction" for item in items
        )
        self.issues = any(item.get("step") == "issue" for item in items)
        self.stop_values = [self._typical_stop(number, phase) for number, phase in enumerate(bundle["phases"])]
        self.worked_out: dict[Any, Any] = {}  # facts that follow from the bundle alone

    def _typical_stop(self, number: int, phase: Json) -> float:
        faces = [tile for tile in self.tiles.values() if tile["color"] in phase["tiles"][-2:]]
        faces += [each["face"] for each in self.hexes.values()]
        values = [stop["revenue"][number] for face in faces for stop in face["stops"] if stop["revenue"][number]]
        return sum(values) / len(values) if values else 1.0

    def company_of(self, name: str) -> str:
        """The company of a share, or else the name itself."""
        company = name.rpartition("_")[0]
        return company if company in self.companies and name not in self.companies | self.cards else name

    def length(self, train: str) -> int:
        return min(self.trains[train]["stops"] or LONG_TRAIN, LONG_TRAIN)

    def rise(self, cell: list[int]) -> int:
        """What a price gains by moving one cell right."""
        row, column = self.market[cell[0]], cell[1]
        right = row[column + 1] if column + 1 < len(row) else None
        return int(right["price"] - row[column]["price"]) if right else 0

    def runs_left(self, view: Json) -> float:
        """How many operating rounds are still to start."""
        if view["endings"]:
            return 1.0 if view["round"] and view["round"]["kind"] != "operating" else 0.0
        now = view["round"] and (view["round"]["kind"], view["round"]["number"])
        if self.schedule is not None:
            return min(FAR, self.schedule.get(now, FAR))
        bank = self.bundle["bank"]
        return max(2.0, min(FAR, 4 * FAR * view["bank"]["cash"] / bank)) if bank else FAR

    def sales_until_rust(self, train: str, view: Json) -> float:
        """How many trains the depot must sell before this one rusts."""
        sales = 1
        for kind, left in view["depot"]["left"].items():
            if kind in self.trains[train]["rusts_on"]:
                return sales
            sales += 2 if left is None else left
        return float("inf")


def _items(holder: Json) -> Iterator[Json]:
    for item in (*holder.get("do", ()), *holder.get("else", ())):
        yield item
        yield from _items(item)


def _schedule(flows: dict[str, Json]) -> dict[tuple[str, int], int] | None:
    """For each round, the operating rounds after it. None unless the game is one fixed list of rounds."""
    kinds: list[str] = []
    waiting: list[tuple[Json, bool]] = [({"op": "call", "flow": "main"}, True)]
    for _ in range(_LONGEST_SCHEDULE):
        if not waiting:
            return {
                (kind, kinds[: at + 1].count(kind)): kinds[at + 1 :].count("operating") for at, kind in enumerate(kinds)
            }
        item, sure = waiting.pop()
        if item["op"] != "call":
            waiting += [(each, False) for each in (*item.get("do", ()), *item.get("else", ()))]
        elif not (flow := flows[item["flow"]])["round"]:
            waiting += [(each, sure) for each in reversed(flow["do"])]
        elif sure:
            kinds.append(flow["round"])
        else:
            break
    return None


_guides: WeakKeyDictionary[Rules, Guide] = WeakKeyDictionary()


def guide_to(rules: Rules) -> Guide:
    guide = _guides.get(rules)
    if guide is None:
        guide = _guides[rules] = Guide(rules.bundle)
    return guide
