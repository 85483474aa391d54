"""Plays a record's actions as moves. The runtime checks each one; this only translates the site's ids."""

import re
from collections.abc import Iterator
from typing import Any

from railwright.play.records.actions import Action, Json, effective
from railwright.play.records.runs import readings
from railwright.play.records.titles import rules_for
from railwright_runtime import Game, GameError, IllegalMove, Rules
from railwright_runtime.contract.names import CHANCE, DEPOT, IPO, PLACES, POOL

_END_WORDS = {"agreed": "manually_ended"}


def is_record(data: Any) -> bool:
    return isinstance(data, dict) and "actions" in data and "bundle" not in data


def open_game(data: Any, at: int | None = None, *, rules: Rules | None = None, trust_revenue: bool = False) -> Game:
    """A saved game after `at` moves, or a record after its action with the id `at`; by default at the end."""
    if not is_record(data):
        return Game.load(data, at, rules=rules)
    replay = Replay(data, rules=rules, trust_revenue=trust_revenue)
    for _ in replay.play(at):
        pass
    return replay.game


class Replay:
    def __init__(self, record: Json, *, rules: Rules | None = None, trust_revenue: bool = False) -> None:
        self.rules, self.trusting = rules or rules_for(record), trust_revenue
        self.site: Json = self.rules.bundle["site"] or {}
        self.actions = effective(record["actions"])
        self.players = _players(record, self.rules)  # the site's id for each, to the name here
        self.game = Game(self.rules, list(self.players.values()), None, trust_revenue=trust_revenue)
        self.random = _seed(record)
        self.trains: dict[str, str] = {}  # each copy that has left the depot, to its holder
        self.tiles: dict[str, str] = dict(self.site.get("printed_tiles", {}))  # each copy to its hex
        self.aliases: dict[str, int] = {}  # certificates whose number here is not the site's
        self._draw()

    def play(self, until: int | None = None) -> Iterator[Action]:
        """Yields each action once it is made."""
        for action in self.actions:
            if until is not None and action.id > until:
                return
            self.apply(action)
            yield action

    def apply(self, action: Action) -> None:
        translate = getattr(self, f"_{action.said['type']}_action", None)
        before = self.game.copy()  # one action may be several moves
        try:
            if translate is None:
                raise IllegalMove("Railwright knows no action of that type.")
            translate(action.said)
        except IllegalMove as refusal:
            self.game = before
            raise IllegalMove(f"{action} is refused. {refusal}", action.id) from None
        except KeyError as error:
            raise GameError(f"{action} cannot be read: {error} is missing or unknown.") from None
        except (LookupError, TypeError, ValueError, AttributeError) as error:
            raise GameError(f"{action} cannot be read: {error}.") from None
        self._draw()

    def outcome(self) -> tuple[dict[str, Any], str | None]:
        """Each player's worth by the site's id, and the site's word for why the game ended, if it has."""
        ended = self.game.result()
        worth = {site: self.game.explain("score", player=name)["value"] for site, name in self.players.items()}
        return worth, _END_WORDS.get(ended["reason"], ended["reason"]) if ended else None

    def _draw(self) -> None:
        """The site picks one thing by a remainder, and deals several by sorting them on a draw each."""
        while (d := self.game._state.decision) and d.by == CHANCE and d.facts:
            options, count = d.facts["options"], d.facts["count"]
            drawn = sorted(options, key=self._next)[:count] if count > 1 else [options[self._next() % len(options)]]
            self.game.apply({"do": "draw", "outcome": drawn})

    def _next(self, _: object = None) -> int:
        self.random = (1103515245 * self.random + 12345) % 2**31
        return self.random

    def _card(self, site_id: str) -> str:
        card: str = self.site.get("cards", {}).get(site_id, site_id)
        if card not in self.rules.cards:
            raise IllegalMove(f"There is no private company '{site_id:.40}'.")
        return card

    def _move(self, said: Json, verb: str, **fields: Any) -> list[Json]:
        entity, kind = str(said["entity"]), said["entity_type"]
        if kind != "company":
            return self.game.apply({"by": self.players[entity] if kind == "player" else entity, "do": verb, **fields})
        # The site has a private company act by itself. Here its holder starts its action, which asks for the move.
        card, d = self._card(entity), self.game._state.decision
        if not d or not d.step.rule.startswith(f"cards.{card}."):
            self.game.apply({"do": "use", "action": self._power(card)})
        return self.game.apply({"do": verb, **fields})

    def _power(self, card: str) -> str:
        for action in self.rules.actions.values():
            if action.card == card:
                return action.id
        raise IllegalMove(f"{self.rules.cards[card].name} has no power to use now.")

    def _certificate(self, share: str) -> tuple[str, int, int, str]:
        """Its company, its number here, its size and its holder."""
        company, _, number = share.rpartition("_")
        for each in self.game._state.stocks[company].certificates:
            if each.number == self.aliases.get(share, int(number)):
                return company, *each
        raise IllegalMove(f"There is no certificate {share:.40}.")

    def _pass_action(self, said: Json) -> None:
        self._move(said, "pass")

    def _bankrupt_action(self, said: Json) -> None:
        self._move(said, "bankrupt")

    def _end_game_action(self, said: Json) -> None:
        player = self.players.get(str(said.get("entity")))
        self.game.apply({"do": "end_game", **({"by": player} if player else {})})

    def _bid_action(self, said: Json) -> None:
        self._move(said, "bid", card=self._card(said["company"]), price=said["price"])

    def _par_action(self, said: Json) -> None:
        price, *cell = map(int, said["share_price"].split(","))
        if cell and self.rules.market.pars.get(price, tuple(cell)) != tuple(cell):
            raise IllegalMove(f"The market cell {said['share_price']} is not a par cell.")
        self._move(said, "par", company=said["corporation"], price=price)

    def _buy_shares_action(self, said: Json) -> None:
        for share in said["shares"] or [""]:
            company, number, _, holder = self._certificate(share)
            if holder not in (IPO, POOL):
                raise IllegalMove(f"The certificate {share} is not for sale: it is held by {holder}.")
            if said["entity_type"] == "company":
                self._exchange(self._card(said["entity"]), share)
            else:
                self._move(said, "buy_share", company=company, source=holder, certificate=number)

    def _exchange(self, card: str, share: str) -> None:
        """The action gives the first certificate of its source, which then answers to the site's name for the other."""
        company, number, _, source = self._certificate(share)
        before = self.game._state.stocks[company]
        self.game.apply({"do": "use", "action": self._power(card), "source": source})
        gone = set(before.ordinary(source)) - set(self.game._state.stocks[company].certificates)
        if not gone or not number:
            raise IllegalMove(f"{self.rules.cards[card].name} cannot be exchanged for {share}.")
        given = gone.pop().number
        names = (f"{company}_{each.number}" for each in before.certificates)
        self.aliases |= {next(name for name in names if self._certificate(name)[1] == given): number, share: given}

    def _sell_shares_action(self, said: Json) -> None:
        certificates = [self._certificate(share) for share in said["shares"]]
        company, seller = certificates[0][0], self.players[str(said["entity"])]
        if any((whose, holder) != (company, seller) for whose, _, _, holder in certificates):
            raise IllegalMove(f"{seller} does not hold all of those certificates, or they are of several companies.")
        whole = sum(percent for _, _, percent, _ in certificates)
        shares, odd = divmod(said.get("percent") or whole, self.game._state.stocks[company].unit)
        if odd or (said.get("percent") or 0) > whole:
            raise IllegalMove(f"Those certificates do not make {said['percent']}%.")
        numbers = [number for _, number, _, _ in certificates]
        self._move(said, "sell_shares", company=company, shares=shares, certificates=numbers)

    def _buy_company_action(self, said: Json) -> None:
        for action in self.rules.actions.values():
            if list(action.args) == ["card", "price"] and ("trading" in action.at) == (said["entity_type"] == "player"):
                self._move(said, "use", action=action.id, card=self._card(said["company"]), price=said["price"])
                return
        raise IllegalMove(f"In this title a {said['entity_type']} cannot buy a private company.")

    def _lay_tile_action(self, said: Json) -> None:
        self._move(said, "lay_tile", hex=said["hex"], tile=said["tile"].rpartition("-")[0], rotation=said["rotation"])
        self.tiles[said["tile"]] = said["hex"]

    def _place_token_action(self, said: Json) -> None:
        tile, _, stop = said["city"].rpartition("-")
        # A printed hex goes by its own name and a number, unless the title lists it.
        self._move(said, "place_token", city=f"{self.tiles.get(tile) or tile.rpartition('-')[0]}-{stop}")

    def _run_routes_action(self, said: Json) -> None:
        paid = [route.get("revenue") for route in said["routes"]]
        if self.trusting and None not in paid:
            self._move(said, "run", revenue=sum(paid))
            return
        board, refusals = self.game._state.board, []
        for routes in readings(said["routes"], lambda each: each in board.atlas.hexes and bool(board.stops_on(each))):
            try:
                self._move(said, "run", routes=routes)
                return
            except IllegalMove as refusal:
                refusals.append(refusal)
        d = self.game._state.decision
        trusted = d and d.step.name == "run" and None not in paid
        raise IllegalMove(f"{refusals[0]}{' To pay recorded runs unchecked, use --trust-revenue.' * bool(trusted)}")

    def _dividend_action(self, said: Json) -> None:
        if said["kind"] not in ("payout", "withhold"):
            raise IllegalMove(f"A dividend is a payout or is withheld, not '{said['kind']!s:.40}'.")
        self._move(said, said["kind"])

    def _buy_train_action(self, said: Json) -> None:
        train, old = said["train"], said.get("exchange")
        trade = {"trade_in": old.rpartition("-")[0]} if old else {}
        source = self.trains.get(train, DEPOT)
        self._move(said, "buy_train", train=train.rpartition("-")[0], source=source, price=said["price"], **trade)
        self.trains |= {train: said["entity"], **({old: POOL} if old else {})}

    def _discard_train_action(self, said: Json) -> None:
        self._move(said, "discard_train", train=said["train"].rpartition("-")[0])
        self.trains[said["train"]] = POOL


def _players(record: Json, rules: Rules) -> dict[str, str]:
    seats = record.get("players")
    if not isinstance(seats, list) or not all(
        isinstance(each, dict) and each.keys() & {"id", "name"} for each in seats
    ):
        raise GameError("This record needs a list of players, each with an id or a name.")
    players: dict[str, str] = {}
    for seat, each in enumerate(seats, 1):
        name = str(each.get("name") or each.get("id"))[:90]
        taken = name in (*players.values(), *rules.companies, *PLACES, CHANCE)
        players[str(each.get("name") if each.get("id") is None else each["id"])] = f"{name} ({seat})" if taken else name
    return players


def _seed(record: Json) -> int:
    settings = record.get("settings")
    seed = settings.get("seed") if isinstance(settings, dict) else None
    digits = re.search(r"\d{1,40}", str(record.get("id") if seed is None else seed))
    return (seed if type(seed) is int else int(digits[0]) if digits else 0) % 2**31
