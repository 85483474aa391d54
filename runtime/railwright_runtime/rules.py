"""A bundle, indexed and turned into closures. It never changes, so any number of games can share it."""

import hashlib
import json
from collections.abc import Container
from functools import cached_property
from typing import Any, NamedTuple

from railwright_runtime.core.actions import Action
from railwright_runtime.core.atlas import Atlas, Json
from railwright_runtime.core.errors import GameError
from railwright_runtime.core.expressions import Closure, Constant, closure, names_in
from railwright_runtime.core.flow import Block, Flow, Linker
from railwright_runtime.functions import empty_of
from railwright_runtime.mechanisms.market import Market

FORMAT = 1


class TrainType(NamedTuple):
    stops: int | None
    price: int
    copies: int | None
    rusts_on: tuple[str, ...]
    available_in: str | None
    trade_in: dict[str, int]


class Phase(NamedTuple):
    number: int
    on: tuple[str, ...]
    tiles: tuple[str, ...]
    train_limit: int
    operating_rounds: int


class Company(NamedTuple):
    name: str
    home: str
    home_stop: int | None
    tokens: tuple[int, ...]
    shares: tuple[int, ...]
    tags: tuple[str, ...]


class Card(NamedTuple):
    name: str
    price: int
    income: int
    min_players: int
    tags: tuple[str, ...]


class Variable(NamedTuple):
    type: str
    initial: Any
    initials: dict[str, Any]  # where one entity differs
    reset: str | None
    visibility: str


class Modifier(NamedTuple):
    id: str
    stage: str
    card: str | None  # which must be held: the commonest test, taken out of `applies` for speed
    applies: Closure
    amount: Closure
    text: str


class Value(NamedTuple):
    id: str
    args: tuple[str, ...]
    base: Closure
    modifiers: list[Modifier]
    cost: int


class Veto(NamedTuple):
    id: str
    applies: Closure
    because: str
    cost: int


class Rules:
    """Make one to start many games from the same bundle quickly."""

    def __init__(self, bundle: Json) -> None:
        if not isinstance(bundle, dict) or "rules" not in bundle:
            raise GameError("This is not a Railwright bundle.")
        if (found := bundle.get("format")) != FORMAT:
            raise GameError(f"This bundle has format {found!r:.40}, and this version reads format {FORMAT}.")
        self.bundle = bundle
        try:
            self._read_pieces(bundle)
            self._read_rules(bundle["rules"])
        except (LookupError, TypeError, ValueError, AttributeError, RecursionError) as error:
            raise GameError(f"This bundle is damaged or was edited, and cannot be read at: {error!s:.200}.") from error

    def _read_pieces(self, bundle: Json) -> None:
        self.atlas, self.market = Atlas(bundle), Market(bundle["market"])
        self.seats: dict[int, Json] = {seats["count"]: seats for seats in bundle["players"]}
        self.trains = {
            t["id"]: TrainType(
                t["stops"],
                t["price"],
                t["count"],
                tuple(t["rusts_on"]),
                t["available_in"],
                {trade["train"]: trade["price"] for trade in t["trade_in"]},
            )
            for t in bundle["trains"]
        }
        self.phases = {
            p["id"]: Phase(number, tuple(p["on"]), tuple(p["tiles"]), p["train_limit"], p["operating_rounds"])
            for number, p in enumerate(bundle["phases"])
        }
        self.companies = {
            c["id"]: Company(
                c["name"], c["home"]["hex"], c["home"]["stop"], tuple(c["tokens"]), tuple(c["shares"]), tuple(c["tags"])
            )
            for c in bundle["companies"]
        }
        self.cards = {
            c["id"]: Card(c["name"], c["price"], c["income"], c["min_players"] or 0, tuple(c["tags"]))
            for c in bundle["cards"]
        }
        self.ids: dict[str, Container[str]] = {
            "company": self.companies,
            "card": self.cards,
            "train": self.trains,
            "phase": self.phases,
            "hex": self.atlas.hexes,
            "tile": self.atlas.tiles,
            "border": self.atlas.borders,
        }

    def _read_rules(self, rules: Json) -> None:
        self.vars = {
            v["id"]: Variable(
                v["type"],
                _constant(v["init"], v["type"]),
                {own["entity"]: _constant(own["init"], v["type"]) for own in v["inits"]},
                v["reset"],
                v["visibility"],
            )
            for v in rules["vars"]
        }
        self.values = {
            v["id"]: Value(v["id"], tuple(arg["name"] for arg in v["args"]), closure(v["base"]), [], v["cost"])
            for v in rules["values"]
        }
        for m in rules["modifiers"]:
            card, test = None, m["if"]
            match test and test["tree"]:
                case ["and", ["call", "Card.held", str(held)], rest]:
                    card, test = held, {"tree": rest}
            modifier = Modifier(m["id"], m["stage"], card, closure(test, True), closure(m["amount"]), m["name"])
            self.values[m["value"]].modifiers.append(modifier)
        self.vetoes: dict[str, list[Veto]] = {}
        for v in rules["vetoes"]:
            veto = Veto(v["id"], closure(v["if"], True), v["because"], v["cost"])
            self.vetoes.setdefault(v["verb"], []).append(veto)
            if v["verb"] == "sell_shares" and names_in(v["if"] and v["if"]["tree"]) <= {"player", "company"}:
                self.vetoes.setdefault("sell_any", []).append(veto)  # it rules out every lot at once
        self.price_vetoes = {v["verb"] for v in rules["vetoes"] if v["reads_price"]}
        self.funding: dict[str, list[Json]] = {f["verb"]: f["sources"] for f in rules["funding"]}
        self.endings: dict[str, list[str]] = {ending["id"]: ending["after"] for ending in rules["endings"]}

        linker = Linker()
        self.flows = {flow["id"]: Flow(flow, linker) for flow in rules["flows"]}
        self.actions = {action["id"]: Action(action, linker) for action in rules["actions"]}
        self.tied: dict[str, list[str]] = {}  # for each step, the actions that keep it open
        for action in self.actions.values():
            for step in action.at:
                self.tied.setdefault(step, []).append(action.id)
        self.triggers: dict[str, list[Block]] = {}
        for t in rules["triggers"]:
            self.triggers.setdefault(t["when"], []).append(linker.trigger(t))
        self.overridden = linker.overridden
        self.constants = {
            name: value.base.value
            for name, value in self.values.items()
            if isinstance(value.base, Constant) and not value.modifiers and name not in self.overridden
        }

    @cached_property
    def hash(self) -> str:
        """Of the bundle as it is, whatever it says of itself."""
        content = {key: value for key, value in self.bundle.items() if key != "hash"}
        try:
            return hashlib.sha256(json.dumps(content, sort_keys=True, separators=(",", ":")).encode()).hexdigest()
        except (TypeError, ValueError, RecursionError) as error:
            raise GameError(f"This bundle is damaged: it is not JSON ({error}).") from error

    def money(self, amount: int) -> str:
        return str(self.bundle["currency"]).replace("{amount}", str(amount))

    def name(self, holder: str | None) -> str:
        return self.companies[holder].name if holder in self.companies else str(holder)


def _constant(expression: Json | None, type_name: str) -> Any:
    folded = closure(expression, empty_of(type_name))
    if not isinstance(folded, Constant):
        raise ValueError("a variable's initial value is not a constant")
    return folded.value
