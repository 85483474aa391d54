"""The printed figures of a title as they are played: a price or a cost with the rules that always change it."""

import copy
from collections.abc import Callable

from railwright_runtime.contract.bundle import Bundle, Face
from railwright_runtime.contract.rules import Tree

from .definitions import PHASE, PLAYER_COUNT, Definitions, as_tree, given
from .lexicon.values import VALUES
from .shapes import fits

_TRAIN: Tree = ["local", "train"]
_OLD_TRAIN: Tree = ["local", "trade_in"]


class _Unknown(Exception):
    """A figure depends on the state of the game."""


class Figures:
    """`bundle` has the played figures in place of the printed ones, for each value in `followed`."""

    def __init__(self, definitions: Definitions) -> None:
        self._definitions = definitions
        self.bundle: Bundle = definitions.bundle
        self.followed: set[str] = set()
        for name, rewrite in _REWRITES.items():
            if fits(VALUES[name].ways[0].shape, definitions.definition(name).formula):
                self.followed.add(name)
                continue
            bundle = copy.copy(self.bundle)
            try:
                rewrite(self, bundle)
            except _Unknown:
                continue
            self.bundle = bundle
            self.followed.add(name)

    def work_out(self, name: str, *facts: tuple[Tree, Tree]) -> int:
        figure = self._definitions.figure(self._definitions.definition(name).formula, given(*facts))
        if figure is None:
            raise _Unknown
        return max(0, int(figure // 1))


def _field(function: str, owner: str) -> Tree:
    return ["call", function, ["local", owner]]


def _incomes(figures: Figures, bundle: Bundle) -> None:
    bundle["cards"] = [
        card | {"income": figures.work_out("income", (["local", "card"], card["id"]))} for card in bundle["cards"]
    ]


def _certificate_limits(figures: Figures, bundle: Bundle) -> None:
    bundle["players"] = [
        seats | {"cert_limit": figures.work_out("cert_limit", (PLAYER_COUNT, seats["count"]))}
        for seats in bundle["players"]
    ]
    if not all(seats["cert_limit"] for seats in bundle["players"]):
        raise _Unknown  # in the table, 0 would mean that there is no limit


def _train_limits(figures: Figures, bundle: Bundle) -> None:
    bundle["phases"] = [
        phase | {"train_limit": figures.work_out("train_limit", (PHASE, phase["id"]))} for phase in bundle["phases"]
    ]


def _train_prices(figures: Figures, bundle: Bundle) -> None:
    bundle["trains"] = copy.deepcopy(bundle["trains"])
    for train in bundle["trains"]:
        train["price"] = figures.work_out("train_price", (_TRAIN, train["id"]), (_OLD_TRAIN, None))
        for trade in train["trade_in"]:
            printed: tuple[Tree, Tree] = ["call", "Train.trade_price", _TRAIN, _OLD_TRAIN], trade["price"]
            facts = (_TRAIN, train["id"]), (_OLD_TRAIN, trade["train"]), printed
            trade["price"] = figures.work_out("train_price", *facts)


def _station_costs(figures: Figures, bundle: Bundle) -> None:
    printed = _field("Company.next_token_cost", "company")
    bundle["companies"] = copy.deepcopy(bundle["companies"])
    for company in bundle["companies"]:
        # The first is the home station, which is never paid for.
        company["tokens"][1:] = [figures.work_out("token_cost", (printed, cost)) for cost in company["tokens"][1:]]


def _terrain_costs(figures: Figures, bundle: Bundle) -> None:
    def cost(face: Face) -> int:
        facts = (_field("Hex.cost", "hex"), face["cost"]), (_field("Hex.terrain", "hex"), as_tree(face["terrain"]))
        figure = figures.work_out("terrain_cost", *facts)
        if figure and not face["cost"]:
            raise _Unknown  # a cost on every hex and tile is better told once
        return figure

    hexes = [place | {"face": place["face"] | {"cost": cost(place["face"])}} for place in bundle["map"]["hexes"]]
    bundle["map"] = bundle["map"] | {"hexes": hexes}
    bundle["tiles"] = [tile | {"cost": cost(tile)} for tile in bundle["tiles"]]


def _border_costs(figures: Figures, bundle: Bundle) -> None:
    borders = copy.deepcopy(bundle["map"]["borders"])
    for border in borders:
        printed = _field("Border.cost", "border"), border["cost"]
        terrain = _field("Border.terrain", "border"), as_tree(border["terrain"])
        border["cost"] = figures.work_out("border_cost", printed, terrain)
    bundle["map"] = bundle["map"] | {"borders": borders}


def _bank(figures: Figures, bundle: Bundle) -> None:
    if bundle["bank"] is not None:
        bundle["bank"] = figures.work_out("bank_size")


def _train_counts(figures: Figures, bundle: Bundle) -> None:
    bundle["trains"] = copy.deepcopy(bundle["trains"])
    for train in bundle["trains"]:
        if train["count"] is not None and "side_of" not in train:
            printed = _field("Train.printed_count", "train"), train["count"]
            train["count"] = figures.work_out("train_supply", (_TRAIN, train["id"]), printed)


_REWRITES: dict[str, Callable[[Figures, Bundle], None]] = {
    "bank_size": _bank,
    "train_supply": _train_counts,
    "income": _incomes,
    "cert_limit": _certificate_limits,
    "train_limit": _train_limits,
    "train_price": _train_prices,
    "token_cost": _station_costs,
    "terrain_cost": _terrain_costs,
    "border_cost": _border_costs,
}
