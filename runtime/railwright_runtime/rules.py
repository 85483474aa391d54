"""A bundle, indexed and turned into closures. It never changes, so any number of games can share it."""

import hashlib
import json
from collections.abc import Container, Mapping
from functools import cached_property
from math import inf
from typing import Any, cast

from railwright_runtime.contract.bundle import Bundle
from railwright_runtime.contract.rules import BundleRules
from railwright_runtime.contract.trees import names_in
from railwright_runtime.core import pieces
from railwright_runtime.core.actions import Action
from railwright_runtime.core.atlas import Atlas
from railwright_runtime.core.blocks import Block
from railwright_runtime.core.errors import GameError
from railwright_runtime.core.flows import Flow, trigger_block
from railwright_runtime.core.market import Market
from railwright_runtime.core.values import Veto, least_result, read_values, read_variable, read_veto
from railwright_runtime.core.vetoes import ANY_PAR, ANY_SALE
from railwright_runtime.linker import Linker
from railwright_runtime.upgrade import upgrade
from railwright_runtime.vocabulary import MOVES


class Rules:
    """Make one to start many games from the same bundle quickly."""

    def __init__(self, bundle: Mapping[str, Any]) -> None:
        if not isinstance(bundle, dict) or "rules" not in bundle:
            raise GameError("This is not a Railwright bundle.")
        self.bundle = cast(Bundle, bundle)  # as it was given, whatever its age
        try:
            current = upgrade(bundle)
            self._read_pieces(current)
            self._read_values(current["rules"])
            self._read_vetoes(current["rules"])
            self._read_flows(current["rules"])
        except KeyError as error:
            raise GameError(f"This bundle is damaged or was edited: {error!s:.200} is missing or unknown.") from error
        except (LookupError, TypeError, ValueError, AttributeError, RecursionError) as error:
            raise GameError(f"This bundle is damaged or was edited, and cannot be read at: {error!s:.200}.") from error

    def __reduce__(self) -> tuple[type["Rules"], tuple[Bundle]]:
        """Closures cannot be pickled, so they are made again from the bundle."""
        return Rules, (self.bundle,)

    def _read_pieces(self, bundle: Bundle) -> None:
        self.title = str(bundle["name"])
        self.currency = str(bundle["currency"])
        self.bank = bundle["bank"]  # None if it has no limit
        self.atlas = Atlas(bundle)
        self.market = Market(bundle["market"])
        self.seats = {seats["count"]: seats for seats in bundle["players"]}
        self.trains = {train["id"]: pieces.read_train(train) for train in bundle["trains"]}
        self.phases = {phase["id"]: pieces.read_phase(number, phase) for number, phase in enumerate(bundle["phases"])}
        self.companies = {company["id"]: pieces.read_company(company) for company in bundle["companies"]}
        self.cards = {card["id"]: pieces.read_card(card) for card in bundle["cards"]}
        self.decks = {card.deck for card in self.cards.values() if card.deck is not None}
        if not self.seats or not self.phases:
            raise ValueError("it has no players or no phases")
        # The ids of each type that has a fixed set of them.
        self.ids: dict[str, Container[str]] = {
            "Company": self.companies,
            "Card": self.cards,
            "Deck": self.decks,
            "Train": self.trains,
            "Phase": self.phases,
            "Hex": self.atlas.hexes,
            "Tile": self.atlas.tiles,
            "Border": self.atlas.borders,
        }

    def _read_values(self, rules: BundleRules) -> None:
        self.values = read_values(rules["values"], rules["modifiers"])
        self.vars = {variable["id"]: read_variable(variable) for variable in rules["vars"]}
        self.has_hidden_variables = any(variable.visibility != "public" for variable in self.vars.values())
        self.resetting: dict[str, set[str]] = {}  # the variables that start again with each turn, round or flow
        for name, variable in self.vars.items():
            if variable.reset is not None:
                self.resetting.setdefault(variable.reset, set()).add(name)
        self.funding = {
            funding["verb"]: {source["source"]: source for source in funding["sources"]} for funding in rules["funding"]
        }

    def _read_vetoes(self, rules: BundleRules) -> None:
        self.vetoes: dict[str, list[Veto]] = {}
        for data in rules["vetoes"]:
            veto = read_veto(data)
            self.vetoes.setdefault(data["verb"], []).append(veto)
            facts_read = names_in(data["if"]["tree"], "local") if data["if"] else []
            if data["verb"] == "sell_shares" and set(facts_read) <= {"player", "company"}:
                self.vetoes.setdefault(ANY_SALE, []).append(veto)
            if data["verb"] == "par" and not data["reads_price"]:
                self.vetoes.setdefault(ANY_PAR, []).append(veto)
        self.price_vetoes = {data["verb"] for data in rules["vetoes"] if data["reads_price"]}

    def _read_flows(self, rules: BundleRules) -> None:
        linker = Linker()
        self.endings = {ending["id"]: ending["after"] for ending in rules["endings"]}  # the flows that each waits for
        self.flows = {
            flow["id"]: Flow(flow, linker.block(f"flows.{flow['id']}", flow["do"])) for flow in rules["flows"]
        }
        self.actions = {data["id"]: Action(data, linker.block(data["rule"], data["do"])) for data in rules["actions"]}
        self.actions_that_can_fail = {action.id for action in self.actions.values() if action.can_fail}
        self.actions_at: dict[str, list[str]] = {}  # for each step, the actions that keep it open
        for action in self.actions.values():
            for step in action.at:
                self.actions_at.setdefault(step, []).append(action.id)
        self.triggers: dict[str, list[Block]] = {}  # by event
        for trigger in rules["triggers"]:
            block = trigger_block(trigger, linker.block(trigger["id"], trigger["do"]))
            self.triggers.setdefault(trigger["when"], []).append(block)
        self.overridden = linker.overridden
        # Most values are plain figures that nothing changes, and are looked up here at once.
        self.constants = {
            name: value.constant_base.value
            for name, value in self.values.items()
            if value.constant_base and not value.modifiers and name not in self.overridden
        }
        self.least_hold_limit = -inf if "hold_limit" in self.overridden else least_result(self.values["hold_limit"])

    @cached_property
    def traded_in(self) -> frozenset[str]:
        """The types of train that some other takes in part payment."""
        return frozenset(old for train in self.trains.values() for old in train.trade_in)

    @cached_property
    def move_fields(self) -> set[str]:
        """The name of each field that some move of this title can have."""
        of_verbs = {field for move in MOVES.values() for field in move.fields}
        of_actions = {arg for action in self.actions.values() for arg in action.args}
        return {"do"} | of_verbs | of_actions

    @cached_property
    def hash(self) -> str:
        """The hash of the bundle as it is, whatever its own `hash` says."""
        content = {key: value for key, value in self.bundle.items() if key != "hash"}
        try:
            text = json.dumps(content, sort_keys=True, separators=(",", ":"))
        except (TypeError, ValueError, RecursionError) as error:
            raise GameError(f"This bundle is damaged: it is not JSON ({error}).") from error
        return hashlib.sha256(text.encode()).hexdigest()

    def money(self, amount: int) -> str:
        return self.currency.replace("{amount}", str(amount))

    def name(self, holder: str | None) -> str:
        """A company's full name. Any other holder is called by its id."""
        return self.companies[holder].name if holder in self.companies else str(holder)
