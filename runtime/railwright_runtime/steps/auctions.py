"""Two ways to sell cards: by sealed bids, and cheapest first with open bids on the rest."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from railwright_runtime.core.engine import Engine
from railwright_runtime.core.moves import Decision, Plan, Verb
from railwright_runtime.core.state import BANK, DECK, Env, Move
from railwright_runtime.effects import move_card
from railwright_runtime.steps.base import PASS, Step, nothing


def _sell(g: Engine, card: str, player: str, price: int) -> None:
    g.emit("auction_won", card=card, player=player, price=price)
    g.pay(player, BANK, min(price, g.state.cash[player]), "auction")
    move_card(g, card, player)


def _price_refusal(g: Engine, d: Decision, move: Move, prices: range) -> str | None:
    card = g.rules.cards[move["card"]].name
    if not prices:
        return f"{d.player} has too little free cash to bid {g.rules.money(prices.start)} for {card}."
    if move["price"] not in prices:
        span = f"from {prices[0]} to {prices[-1]}" if len(prices) > 1 else f"exactly {prices[0]}"
        return f"A bid by {d.player} for {card} must be {span}{f' in steps of {prices.step}' * (prices.step > 1)}."
    return g.veto("bid", player=d.player, card=move["card"], price=move["price"])


class _Envelopes(NamedTuple):
    lot: str
    minimum: int
    bidders: tuple[str, ...]
    bids: tuple[int | None, ...]


def _sealed_bids(g: Engine, d: Decision, given: Move) -> list[Move]:
    return [{"card": d.memo.lot, "price": range(d.memo.minimum, g.state.cash[d.player] + 1)}]


def _plan_sealed(g: Engine, d: Decision, move: Move) -> Plan:
    if move.setdefault("card", d.memo.lot) != d.memo.lot:
        return f"The card on sale is {g.rules.cards[d.memo.lot].name}."
    return _price_refusal(g, d, move, _sealed_bids(g, d, {})[0]["price"]) or nothing


class SealedAuction(Step):
    verbs = {"bid": Verb({"card": "card?", "price": "number"}, _sealed_bids, _plan_sealed)}
    secret = True

    def decide(self, g: Engine, env: Env, memo: Any) -> Decision | None:
        if memo is None:
            lot, minimum = self.arg(g, env, "lot"), max(0, int(self.arg(g, env, "minimum", 0) // 1))
            bidders = dict.fromkeys(self.arg(g, env, "bidders", g.state.players) if lot in g.state.cards else ())
            able = tuple(player for player in bidders if player and g.state.cash[player] >= minimum)
            # A bidder with no rival has no reason to offer more than the minimum.
            g.remember(memo := _Envelopes(lot, minimum, able, (minimum,) if len(able) == 1 else ()))
        if len(memo.bids) < len(memo.bidders):
            player = memo.bidders[len(memo.bids)]
            d = Decision(self, player, player, "", env, memo, facts={"card": memo.lot})
            if self.has_moves(g, d):
                return d
            g.remember(memo._replace(bids=(*memo.bids, None)))
            return None
        g.leave_step()
        bids = {player: bid for player, bid in zip(memo.bidders, memo.bids, strict=True) if bid is not None}
        for player, bid in bids.items():
            g.emit("bid_revealed", card=memo.lot, player=player, price=bid)
        if bids:
            winner = max(bids, key=bids.__getitem__)
            _sell(g, memo.lot, winner, bids[winner])
        return None

    def after(self, g: Engine, d: Decision, move: Move) -> None:
        g.remember(d.memo._replace(bids=(*d.memo.bids, move["price"])))


class _Room(NamedTuple):
    lots: tuple[str, ...]  # those unsold, in order
    first: str | None
    player: str  # on turn when no lot is being contested
    bids: dict[str, dict[str, int]]
    passes: int = 0
    discount: int = 0  # on the very first lot

    def asking(self, g: Engine, card: str) -> int:
        return max(0, g.rules.cards[card].price - (self.discount if card == self.first else 0))


def _prices(g: Engine, d: Decision, card: str) -> range:
    room, step, env = d.memo, d.step, d.env
    free, only_top = g.state.cash[d.player], step.arg(g, env, "only_top_bid_binds")
    for lot, bids in room.bids.items():
        if lot != card and d.player in bids and not (only_top and bids[d.player] < max(bids.values())):
            free -= bids[d.player]
    least, bids = room.asking(g, card), room.bids.get(card)
    if card == room.lots[0] and not bids:
        return range(least, min(least, free) + 1)
    least = (max(bids.values()) if bids else least) + max(1, int(step.arg(g, env, "increment", 5)))
    return range(least, free + 1, max(1, int(step.arg(g, env, "multiple", 1))))


def _on_offer(room: _Room) -> tuple[str, ...]:
    return room.lots[:1] if room.lots[0] in room.bids else room.lots


def _open_bids(g: Engine, d: Decision, given: Move) -> Iterator[Move]:
    return ({"card": card, "price": _prices(g, d, card)} for card in _on_offer(d.memo))


def _plan_open(g: Engine, d: Decision, move: Move) -> Plan:
    if move["card"] not in _on_offer(d.memo):
        return f"{g.rules.cards[move['card']].name} is not open for bids now."
    return _price_refusal(g, d, move, _prices(g, d, move["card"])) or nothing


class WaterfallAuction(Step):
    verbs = {"bid": Verb({"card": "card", "price": "number"}, _open_bids, _plan_open), "pass": PASS}

    def decide(self, g: Engine, env: Env, memo: Any) -> Decision | None:
        state = g.state
        if memo is None:
            lots = tuple(dict.fromkeys(self.arg(g, env, "lots", state.cards)))
            memo = _Room(lots, next(iter(lots), None), state.priority, {})
        lots = tuple(card for card in memo.lots if state.cards.get(card) == DECK)
        g.remember(room := memo._replace(lots=lots, bids={lot: memo.bids[lot] for lot in lots if lot in memo.bids}))
        if not lots:
            state.priority = room.player
            g.leave_step()
            return None
        bids = room.bids.get(lots[0], {})
        if len(bids) == 1:
            _sell(g, lots[0], *next(iter(bids.items())))
            return None
        player = min(bids, key=bids.__getitem__, default=room.player)
        on_sale = {card: {"price": room.asking(g, card), "bids": room.bids.get(card, {})} for card in lots}
        return Decision(self, player, player, "", env, room, facts={"lots": on_sale})

    def after(self, g: Engine, d: Decision, move: Move) -> None:
        room, cheapest = d.memo, d.memo.lots[0]
        if cheapest not in room.bids:
            room = room._replace(player=g.state.after(d.player), passes=room.passes + 1 if move["do"] == "pass" else 0)
        if move["do"] == "bid":
            bids = room.bids.get(move["card"], {}) | {d.player: move["price"]}
            room = room._replace(bids=room.bids | {move["card"]: bids})
        elif cheapest in room.bids:
            bids = {player: bid for player, bid in room.bids[cheapest].items() if player != d.player}
            room = room._replace(bids=room.bids | {cheapest: bids})
        elif room.passes == len(g.state.players):
            room = self._all_passed(g, d, room._replace(passes=0))
        g.remember(room)

    def _all_passed(self, g: Engine, d: Decision, room: _Room) -> _Room:
        cheapest = room.lots[0]
        if cheapest != room.first:
            g.emit("all_passed")
            return room
        room = room._replace(discount=room.discount + max(1, int(self.arg(g, d.env, "discount", 5))))
        if room.asking(g, cheapest):
            return room
        return room._replace(bids=room.bids | {cheapest: {room.player: 0}}, player=g.state.after(room.player))
