"""Makes each action of a record as ordinary moves. The runtime checks them, so this only translates."""

from collections.abc import Callable
from typing import Any, NamedTuple

from railwright.play.records.actions import Action, Json
from railwright.play.records.names import SiteNames, type_of
from railwright.play.records.runs import readings
from railwright_runtime import Game, IllegalMove, inspection
from railwright_runtime.contract.bundle import Bundle
from railwright_runtime.contract.events import Event
from railwright_runtime.contract.names import DEPOT, IPO, POOL


class Share(NamedTuple):
    """The certificate that one of the site's ids, such as `PRR_3`, stands for."""

    company: str
    number: int
    percent: int
    holder: str


class Translator:
    """A malformed action raises whatever reading it does, such as KeyError. `Replay` puts that into words."""

    def __init__(self, game: Game, names: SiteNames, trust_revenue: bool, keep_routes: bool) -> None:
        self.game = game
        self.bundle = game.rules.bundle
        self.names = names
        self.trust_revenue = trust_revenue
        self.keep_routes = keep_routes
        self.events: list[Event] = []  # of the latest action
        # The site numbers each copy of a train or a tile, and we only count them.
        self.train_holders: dict[str, str] = {}  # for each copy that has left the depot
        self.tile_hexes: dict[str, str] = dict((self.bundle["site"] or {}).get("printed_tiles", {}))
        self.share_numbers: dict[str, int] = {}  # for the certificates whose number here is not the site's

    def play(self, action: Action) -> None:
        translate = _TRANSLATIONS.get(action.type)
        if translate is None:
            raise IllegalMove("Railwright knows no action of that type.")
        self.events = []
        translate(self, action.fields)

    def _apply(self, move: Json) -> None:
        self.events += self.game.apply(move)

    def _move(self, action: Json, verb: str, /, **fields: Any) -> None:
        """Makes a move for whoever made the action."""
        entity, entity_type = str(action["entity"]), action["entity_type"]
        if entity_type == "company":
            self._start_power(self.names.card(entity))
            self._apply({"do": verb, **fields})
        elif entity_type == "player":
            self._apply({"by": self.names.player(entity), "do": verb, **fields})
        else:
            self._apply({"by": self.names.company(entity), "do": verb, **fields})

    def _start_power(self, card: str) -> None:
        """The site has a private company act by itself. Here its holder starts its action, which asks for the move."""
        pending = self.game.pending()
        under_way = pending is not None and pending["rule"].startswith(f"cards.{card}.")
        if not under_way:
            self._apply({"do": "use", "action": self._power(card)})

    def _power(self, card: str) -> str:
        for action in self.bundle["rules"]["actions"]:
            if action["card"] == card:
                return action["id"]
        raise IllegalMove(f"{self._card_name(card)} has no power to use now.")

    def _card_name(self, card: str) -> str:
        return next(each["name"] for each in self.bundle["cards"] if each["id"] == card)

    def _share(self, site_id: str) -> Share:
        company_name, _, site_number = site_id.rpartition("_")
        company = self.names.company(company_name)
        certificates = inspection.certificates(self.game, company)
        number = self.share_numbers.get(site_id, int(site_number))
        for certificate in certificates:
            if certificate.number == number:
                return Share(company, *certificate)
        raise IllegalMove(f"There is no certificate {site_id:.40}.")

    def pass_(self, action: Json) -> None:
        self._move(action, "pass")

    def bankrupt(self, action: Json) -> None:
        self._move(action, "bankrupt")

    def end_game(self, action: Json) -> None:
        player = self.names.players.get(str(action.get("entity")))
        self._apply({"do": "end_game", "by": player} if player else {"do": "end_game"})

    def bid(self, action: Json) -> None:
        self._move(action, "bid", card=self.names.card(action["company"]), price=action["price"])

    def par(self, action: Json) -> None:
        """The price is written with its cell's row and column, as in `100,0,6`."""
        price, *cell = map(int, action["share_price"].split(","))
        par_cells = _par_cells(self.bundle, price)
        if cell and par_cells and cell not in par_cells:
            raise IllegalMove(f"The market cell {action['share_price']} is not a par cell.")
        self._move(action, "par", company=self.names.company(action["corporation"]), price=price)

    def buy_shares(self, action: Json) -> None:
        if not action["shares"]:
            raise ValueError("it names no certificate")
        for site_id in action["shares"]:
            share = self._share(site_id)
            if share.holder not in (IPO, POOL):
                raise IllegalMove(f"The certificate {site_id} is not for sale: it is held by {share.holder}.")
            if action["entity_type"] == "company":
                self._exchange(self.names.card(action["entity"]), site_id, share)
            else:
                self._move(action, "buy_share", company=share.company, source=share.holder, certificate=share.number)

    def _exchange(self, card: str, site_id: str, share: Share) -> None:
        """On the site an exchange takes any certificate, and here the first of its source. The two swap names."""
        before = inspection.certificates(self.game, share.company)
        self._apply({"do": "use", "action": self._power(card), "source": share.holder})
        after = inspection.certificates(self.game, share.company)
        taken = [each.number for each in before if each.number and each.holder == share.holder and each not in after]
        is_presidents = share.number == 0
        if is_presidents or not taken:
            raise IllegalMove(f"{self._card_name(card)} cannot be exchanged for {site_id}.")
        company_name, _, _ = site_id.rpartition("_")
        site_ids = (f"{company_name}_{each.number}" for each in before)
        other_id = next(each for each in site_ids if self._share(each).number == taken[0])
        self.share_numbers[other_id] = share.number
        self.share_numbers[site_id] = taken[0]

    def sell_shares(self, action: Json) -> None:
        """A `percent` below the certificates' sum sells a part of the president's."""
        shares = [self._share(site_id) for site_id in action["shares"]]
        company = shares[0].company
        seller = self.names.player(action["entity"])
        if any(share.company != company or share.holder != seller for share in shares):
            raise IllegalMove(f"{seller} does not hold all of those certificates, or they are of several companies.")
        named = sum(share.percent for share in shares)
        sold = action.get("percent") or named
        one_share = min(each.percent for each in inspection.certificates(self.game, company))
        if sold % one_share or sold > named:
            raise IllegalMove(f"Those certificates do not make {sold}%.")
        numbers = [share.number for share in shares]
        self._move(action, "sell_shares", company=company, shares=sold // one_share, certificates=numbers)

    def buy_company(self, action: Json) -> None:
        """The title's action for this is the one that takes a card and a price. A player's is made while trading."""
        by_player = action["entity_type"] == "player"
        for offered in self.bundle["rules"]["actions"]:
            takes_card_and_price = [argument["name"] for argument in offered["args"]] == ["card", "price"]
            for_players = "trading" in offered["at"]
            if takes_card_and_price and for_players == by_player:
                card = self.names.card(action["company"])
                self._move(action, "use", action=offered["id"], card=card, price=action["price"])
                return
        raise IllegalMove(f"In this title a {action['entity_type']} cannot buy a private company.")

    def lay_tile(self, action: Json) -> None:
        self._move(action, "lay_tile", hex=action["hex"], tile=type_of(action["tile"]), rotation=action["rotation"])
        self.tile_hexes[action["tile"]] = action["hex"]

    def place_token(self, action: Json) -> None:
        """A city is named by a copy of a tile and the stop's number there, as in `57-3-0`."""
        tile, _, stop = action["city"].rpartition("-")
        # A printed hex counts as a tile of its own, named after the hex unless the title's `site` lists it.
        hex_id = self.tile_hexes.get(tile) or type_of(tile)
        self._move(action, "place_token", city=f"{hex_id}-{stop}")

    def run_routes(self, action: Json) -> None:
        revenues = [route.get("revenue") for route in action["routes"]]
        revenues.append(action.get("extra_revenue") or 0)
        can_trust = None not in revenues
        trusted = self.trust_revenue and can_trust
        if trusted and not self.keep_routes:
            self._move(action, "run", revenue=sum(revenues))
            return
        try:
            self._run(action)
        except IllegalMove as refusal:
            pending = self.game.pending()
            if not (can_trust and pending and pending["step"] == "run"):
                raise
            if not trusted:
                raise IllegalMove(f"{refusal} To pay recorded runs unchecked, use --trust-revenue.") from None
            self._move(action, "run", revenue=sum(revenues))

    def _run(self, action: Json) -> None:
        """Runs the first legal reading of the routes. If there is none, the first reading gives the reason."""
        refusals = []
        for routes in readings(action["routes"], lambda hex_id: bool(inspection.stops_on(self.game, hex_id))):
            try:
                self._move(action, "run", routes=routes)
                return
            except IllegalMove as refusal:
                refusals.append(refusal)
        raise refusals[0]

    def dividend(self, action: Json) -> None:
        if action["kind"] not in ("payout", "withhold"):
            raise IllegalMove(f"A dividend is a payout or is withheld, not '{action['kind']!s:.40}'.")
        self._move(action, action["kind"])

    def buy_train(self, action: Json) -> None:
        train, traded_in = action["train"], action.get("exchange")
        fields = {"train": type_of(train), "source": self.train_holders.get(train, DEPOT), "price": action["price"]}
        if traded_in:
            fields["trade_in"] = type_of(traded_in)
        self._move(action, "buy_train", **fields)
        self.train_holders[train] = self.names.company(action["entity"])
        if traded_in:
            self.train_holders[traded_in] = POOL

    def discard_train(self, action: Json) -> None:
        self._move(action, "discard_train", train=type_of(action["train"]))
        self.train_holders[action["train"]] = POOL


# By the type of the site's action.
_TRANSLATIONS: dict[str, Callable[[Translator, Json], None]] = {
    "bankrupt": Translator.bankrupt,
    "bid": Translator.bid,
    "buy_company": Translator.buy_company,
    "buy_shares": Translator.buy_shares,
    "buy_train": Translator.buy_train,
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
