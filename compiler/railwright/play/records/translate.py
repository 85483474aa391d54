"""Makes each action of a record as ordinary moves. The runtime checks them, so this only translates."""

from collections.abc import Callable
from functools import partial
from typing import Any

from railwright.play.records.actions import Action, Json
from railwright.play.records.facts import Facts, arguments, as_option, facts_of, share_count, train_facts
from railwright.play.records.names import type_of
from railwright.play.records.runs import RunReader
from railwright.play.records.spellings import Spellings
from railwright.play.records.table import Table
from railwright_runtime import IllegalMove
from railwright_runtime.contract.bundle import Bundle
from railwright_runtime.contract.names import IPO, POOL
from railwright_runtime.contract.rules import Action as Power

# The facts with which each type of action may answer a waiting `choose`.
_ANSWERS = {
    "assign": ("target",),
    "bid": ("card", "company", "price"),
    "choose": ("choice",),
    "hex_token": ("hex",),
    "merge": ("company",),
    "place_token": ("city", "hex"),
    "remove_token": ("city", "hex"),
}

# The types of action that may say more than their moves do.
_MOVING_SHARES = ("buy_shares", "sell_shares")
_WITH_A_COST = ("place_token", "hex_token")
_CHECKED = (*_MOVING_SHARES, *_WITH_A_COST)


class Translator:
    """A malformed action raises whatever reading it does, such as KeyError. `Replay` puts that into words."""

    def __init__(self, table: Table, runs: RunReader) -> None:
        self.table = table
        self.bundle = table.bundle
        self.names = table.names
        self.runs = runs
        self.spellings = Spellings(table, self._play_usual)

    def play(self, action: Action) -> None:
        """If the action is refused, the game stays as it was, even where the action is several moves."""
        fields = action.fields
        self.table.events = []
        self.table.named_trains = list(filter(None, (fields.get("train"), fields.get("exchange"))))
        readings = self.spellings.readings(fields) or [partial(self._play_usual, fields)]
        if action.type in _CHECKED:
            readings = [partial(self._play_checked, reading, fields) for reading in readings]
        self.table.first_legal(readings)
        if action.type == "lay_tile":
            self.table.tile_hexes[fields["tile"]] = fields["hex"]

    def _play_checked(self, reading: Callable[[], None], action: Json) -> None:
        """Holds the moves to what the action says and they do not: which certificates, and at what cost."""
        moved_by_a_rule = action["type"] in _MOVING_SHARES and action["entity_type"] != "player"
        before = self.table.game.copy() if moved_by_a_rule else None
        reading()
        if before:
            self.table.match_certificates(action["shares"], before)
        if action["type"] in _WITH_A_COST and action.get("cost"):
            paid = [event["amount"] for event in self.table.events if event["event"] == "paid"]
            if action["cost"] not in paid:
                raise IllegalMove(f"That does not cost {action['cost']!s:.20}.")

    def _play_usual(self, action: Json) -> None:
        if action["type"] not in _TRANSLATIONS and action["type"] not in _ANSWERS:
            raise IllegalMove("Railwright knows no action of that type.")
        is_cards = action.get("entity_type") == "company"
        if is_cards and action["type"] != "pass" and not self._is_under_way(action):
            self._use_card(action)
        else:
            self._answer_step(action)

    def _answer_step(self, action: Json) -> None:
        if action["type"] in _ANSWERS and self.table.step() == "choose":
            self._choose(action)
        elif action["type"] in _TRANSLATIONS:
            _TRANSLATIONS[action["type"]](self, action)
        else:
            raise IllegalMove("No choice is waiting for it, and the title has no spelling for it here.")

    def _move(self, action: Json, verb: str, /, **fields: Any) -> None:
        """Makes a move for whoever made the action. A card's move is made by whoever its rule asks."""
        if action["entity_type"] == "company":
            self.table.apply({"do": verb, **fields})
        else:
            self.table.apply({"by": self.names.entity(action), "do": verb, **fields})

    def _choose(self, action: Json) -> None:
        facts = facts_of(self.table, action)
        candidates = [facts[name] for name in _ANSWERS[action["type"]] if name in facts]
        if not candidates:
            raise ValueError("it names nothing to choose")
        self._move(action, "choose", choice=as_option(self.table.game.pending(), candidates))

    def _is_under_way(self, action: Json) -> bool:
        """Whether the game waits in a rule of the card that made the action."""
        card = self.names.entity(action)
        pending = self.table.game.pending()
        if pending is None:
            return False
        in_its_action = any(power["id"] == pending["action"] for power in self._powers(card))
        return in_its_action or pending["rule"].startswith(f"cards.{card}.")

    def _powers(self, card: str) -> list[Power]:
        return [power for power in self.bundle["rules"]["actions"] if power["card"] == card]

    def _use_card(self, action: Json) -> None:
        """The site has a private company act by itself. Here its holder starts the first of its actions that fits."""
        if action["type"] == "buy_shares":
            self._require_for_sale(action)
        facts = facts_of(self.table, action)
        fitting = [power for power in self._powers(facts["entity"]) if arguments(power, facts) is not None]
        if not fitting:
            raise self._no_power(action)
        self.table.first_legal(partial(self._use_power, power, action, facts) for power in fitting)

    def _use_power(self, power: Power, action: Json, facts: Facts) -> None:
        """The arguments may say all that the action does. Otherwise a step of the power asks for the rest."""
        self.table.apply({"do": "use", "action": power["id"], **(arguments(power, facts) or {})})
        if action["type"] == "buy_shares":
            return
        pending = self.table.game.pending()
        is_under_way = self._is_under_way(action)
        is_asked_for = pending is not None and action["type"] in pending["verbs"]
        if is_under_way and (is_asked_for or not power["args"]):
            self._answer_step(action)
        elif not power["args"] and action["type"] != "assign":
            raise self._no_power(action)

    def _no_power(self, action: Json) -> IllegalMove:
        card = self.names.entity(action)
        name = next(each["name"] for each in self.bundle["cards"] if each["id"] == card)
        return IllegalMove(f"{name} has no power to use now.")

    def pass_(self, action: Json) -> None:
        """A choice that cannot be passed may be one of yes or no."""
        if action["entity_type"] == "company" and not self._may_card_pass(action):
            raise self._no_power(action)
        pending = self.table.game.pending() if self.table.step() == "choose" else None
        if pending and "pass" not in pending["verbs"] and any(each is False for each in pending.get("options", ())):
            self._move(action, "choose", choice=False)
        else:
            self._move(action, "pass")

    def _may_card_pass(self, action: Json) -> bool:
        """A card declines its own power: one under way, or one that a window or a choice offers to its holder."""
        pending = self.table.game.pending()
        if pending is None or self._is_under_way(action):
            return True
        is_holders = facts_of(self.table, action)["owner"] in (pending["by"], pending["player"])
        return is_holders and set(pending["verbs"]) <= {"pass", "choose"}

    def convert(self, action: Json) -> None:
        self._move(action, "choose", choice=True)

    def bankrupt(self, action: Json) -> None:
        self._move(action, "bankrupt")

    def end_game(self, action: Json) -> None:
        player = self.names.players.get(str(action.get("entity")))
        self.table.apply({"do": "end_game", "by": player} if player else {"do": "end_game"})

    def bid(self, action: Json) -> None:
        lot = {"card": self.names.card(action["company"])} if self.table.step() != "sealed_auction" else {}
        self._move(action, "bid", **lot, price=action["price"])

    def par(self, action: Json) -> None:
        """The price is written with its cell's row and column, as in `100,0,6`."""
        price, *cell = map(int, action["share_price"].split(","))
        par_cells = _par_cells(self.bundle, price)
        if cell and par_cells and cell not in par_cells:
            raise IllegalMove(f"The market cell {action['share_price']} is not a par cell.")
        self._move(action, "par", company=self.names.company(action["corporation"]), price=price)

    def _require_for_sale(self, action: Json) -> None:
        if not action["shares"]:
            raise ValueError("it names no certificate")
        for site_id in action["shares"]:
            holder = self.table.share(site_id).holder
            if holder not in (IPO, POOL):
                raise IllegalMove(f"The certificate {site_id} is not for sale: it is held by {holder}.")

    def buy_shares(self, action: Json) -> None:
        self._require_for_sale(action)
        for site_id in action["shares"]:
            share = self.table.share(site_id)
            self._move(action, "buy_share", company=share.company, source=share.holder, certificate=share.number)

    def sell_shares(self, action: Json) -> None:
        """A company that sells its own shares issues them."""
        shares = [self.table.share(site_id) for site_id in action["shares"]]
        company = shares[0].company
        seller = self.names.entity(action)
        holders = (seller, IPO) if seller == company else (seller,)
        if any(share.company != company or share.holder not in holders for share in shares):
            raise IllegalMove(f"{seller} does not hold all of those certificates, or they are of several companies.")
        count = share_count(self.table, action, shares)
        if seller == company:
            self._move(action, "issue", shares=count)
        else:
            numbers = [share.number for share in shares]
            self._move(action, "sell_shares", company=company, shares=count, certificates=numbers)

    def buy_company(self, action: Json) -> None:
        """The title's actions for this are those that take a card and a price. A player's is made while trading."""
        by_player = action["entity_type"] == "player"
        terms = {"card": self.names.card(action["company"]), "price": action["price"]}
        readings = []
        for offered in self.bundle["rules"]["actions"]:
            takes_card_and_price = [argument["name"] for argument in offered["args"]] == list(terms)
            for_players = "trading" in offered["at"]
            if takes_card_and_price and for_players == by_player:
                readings.append(partial(self._move, action, "use", action=offered["id"], **terms))
        if not readings:
            raise IllegalMove(f"In this title a {action['entity_type']} cannot buy a private company.")
        self.table.first_legal(readings)

    def lay_tile(self, action: Json) -> None:
        tile = self.names.tile(type_of(action["tile"]))
        self._move(action, "lay_tile", hex=action["hex"], tile=tile, rotation=action["rotation"])

    def place_token(self, action: Json) -> None:
        if action.get("token_type") == "neutral":
            raise IllegalMove("The title has no spelling for a neutral token here.")
        self._move(action, "place_token", city=self.table.city(action["city"]))

    def run_routes(self, action: Json) -> None:
        self.runs.play(action)

    def dividend(self, action: Json) -> None:
        if action["kind"] == "half":
            self._move(action, "payout", amount=self._half_dividend())
        elif action["kind"] in ("payout", "withhold"):
            self._move(action, action["kind"])
        else:
            raise IllegalMove(f"A dividend is a payout, is half or is withheld, not '{action['kind']!s:.40}'.")

    def _half_dividend(self) -> int:
        """Titles round a half in their own ways, so this is the amount on offer that is nearest to it."""
        pending = self.table.game.pending()
        revenue = pending.get("revenue", 0) if pending else 0
        amounts: list[int] = [offer["amount"] for offer in self.table.game.legal(do="payout")]
        parts = [amount for amount in amounts if amount < revenue]
        if not parts:
            raise IllegalMove("No half dividend can be paid now.")
        return min(parts, key=lambda amount: abs(2 * amount - revenue))

    def buy_train(self, action: Json) -> None:
        self._move(action, "buy_train", **train_facts(self.table, action), price=action["price"])

    def discard_train(self, action: Json) -> None:
        self._move(action, "discard_train", train=train_facts(self.table, action)["train"])


# By the type of the site's action.
_TRANSLATIONS: dict[str, Callable[[Translator, Json], None]] = {
    "bankrupt": Translator.bankrupt,
    "bid": Translator.bid,
    "buy_company": Translator.buy_company,
    "buy_shares": Translator.buy_shares,
    "buy_train": Translator.buy_train,
    "convert": Translator.convert,
    "discard_train": Translator.discard_train,
    "dividend": Translator.dividend,
    "end_game": Translator.end_game,
    "lay_tile": Translator.lay_tile,
    "par": Translator.par,
    "pass": Translator.pass_,
    "place_token": Translator.place_token,
    "run_routes": Translator.run_routes,
    "sell_shares": Translator.sell_shares,
}


def _par_cells(bundle: Bundle, price: int) -> list[list[int]]:
    return [
        [row, column]
        for row, cells in enumerate(bundle["market"]["rows"])
        for column, cell in enumerate(cells)
        if cell and cell["price"] == price and "par" in cell["zones"]
    ]
