"""Two ways to sell cards: by sealed bids, and cheapest first with open bids on the rest."""

from collections.abc import Iterator
from math import floor
from typing import NamedTuple

from railwright_runtime.contract import moves
from railwright_runtime.contract.moves import Offer
from railwright_runtime.contract.names import BANK, DECK
from railwright_runtime.contract.views import Lot
from railwright_runtime.core.engine import Engine
from railwright_runtime.core.moves import Decision, Filter, Plan, verb
from railwright_runtime.core.state import Env
from railwright_runtime.mechanisms.cards import cards_in_use, move_card
from railwright_runtime.steps.base import PASS, Step, by_name, do_nothing


def _sell_card(engine: Engine, card: str, player: str, price: int) -> None:
    engine.emit({"event": "auction_won", "card": card, "player": player, "price": price})
    # A trigger may have taken some of the winner's money since the bid.
    engine.pay(player, BANK, min(price, engine.state.cash[player]), "auction")
    move_card(engine, card, player)


def _bid_refusal(engine: Engine, player: str, move: moves.Bid, allowed: range) -> str | None:
    name = engine.rules.cards[move["card"]].name
    if not allowed:
        return f"{player} has too little free cash to bid {engine.rules.money(allowed.start)} for {name}."
    if move["price"] not in allowed:
        span = f"from {allowed[0]} to {allowed[-1]}" if len(allowed) > 1 else f"exactly {allowed[0]}"
        steps = f" in steps of {allowed.step}" if allowed.step > 1 else ""
        return f"A bid by {player} for {name} must be {span}{steps}."
    return engine.veto("bid", player=player, card=move["card"], price=move["price"])


class SealedBids(NamedTuple):
    """The progress of a sealed auction."""

    lot: str
    minimum: int
    bidders: tuple[str, ...]
    bids: tuple[int | None, ...]  # so far, in the bidders' order; None for one who could make no bid


def _sealed_bids(engine: Engine) -> SealedBids:
    auction = engine.progress(SealedBids)
    assert auction is not None, "the step records its progress before it waits"
    return auction


def _sealed_range(engine: Engine, player: str) -> range:
    return range(_sealed_bids(engine).minimum, engine.state.cash[player] + 1)


def _sealed_candidates(engine: Engine, decision: Decision, wanted: Filter) -> Iterator[Offer]:
    yield {"card": _sealed_bids(engine).lot, "price": _sealed_range(engine, decision.player)}


def _plan_sealed_bid(engine: Engine, decision: Decision, move: moves.Bid) -> Plan:
    lot = _sealed_bids(engine).lot
    if move.setdefault("card", lot) != lot:
        return f"The card on sale is {engine.rules.cards[lot].name}."
    return _bid_refusal(engine, decision.player, move, _sealed_range(engine, decision.player)) or do_nothing


class SealedAuction(Step):
    """Sells one card by secret bids. The winner pays the bank.

    The `bidders` are fixed as it begins. Repeats, and those with less cash than the `minimum`, are left out. It is
    skipped if none is left, or if this game is played without the `lot`. A lone bidder is not asked, and bids the
    minimum. Otherwise each is asked once, in the order listed, and may not pass. One whose every bid is vetoed is
    passed over.

    A bid gives no event. After the last, each bid gives `bid_revealed`, in the bidders' order. The card is then
    [sold](moves.md#bid) to the highest bidder, and of equal bids the first wins. With no bid it stays where it is.
    """

    kind = "sealed_auction"
    verbs = by_name(verb(moves.Bid, _sealed_candidates, _plan_sealed_bid))
    takes = ("lot", "bidders", "minimum")
    requires = ("lot",)
    vetoes = ("bid",)
    always_secret = True
    shows = ("card",)

    def decide(self, engine: Engine, env: Env) -> Decision | None:
        auction = engine.progress(SealedBids) or self._open(engine, env)
        if len(auction.bids) == len(auction.bidders):
            engine.leave_step()
            _reveal(engine, auction)
            return None
        player = auction.bidders[len(auction.bids)]
        decision = Decision(self, player, player, "", env, facts={"card": auction.lot})
        if self.has_moves(engine, decision):
            return decision
        engine.keep_progress(auction._replace(bids=(*auction.bids, None)))
        return None

    def _open(self, engine: Engine, env: Env) -> SealedBids:
        state = engine.state
        lot = self.field(engine, env, "lot")
        minimum = max(0, floor(self.field(engine, env, "minimum", 0)))
        invited = self.field(engine, env, "bidders", state.players) if lot in state.cards else ()
        bidders = tuple(player for player in dict.fromkeys(invited) if player and state.cash[player] >= minimum)
        # A bidder with no rival has no reason to offer more than the minimum, and so is not asked.
        bids = (minimum,) if len(bidders) == 1 else ()
        auction = SealedBids(lot, minimum, bidders, bids)
        engine.keep_progress(auction)
        return auction

    def after_move(self, engine: Engine, decision: Decision, move: Offer) -> None:
        auction = _sealed_bids(engine)
        engine.keep_progress(auction._replace(bids=(*auction.bids, move["price"])))


def _reveal(engine: Engine, auction: SealedBids) -> None:
    bids = {player: bid for player, bid in zip(auction.bidders, auction.bids, strict=True) if bid is not None}
    for player, bid in bids.items():
        engine.emit({"event": "bid_revealed", "card": auction.lot, "player": player, "price": bid})
    if bids:
        winner = max(bids, key=lambda player: bids[player])  # Of equal bids, the first wins.
        _sell_card(engine, auction.lot, winner, bids[winner])


class OpenBids(NamedTuple):
    """The progress of a waterfall auction."""

    lots: tuple[str, ...]  # those unsold, cheapest first
    discounts: dict[str, int]  # so far, on each lot that gets cheaper when all pass
    on_turn: str  # whenever no lot is being contested
    bids: dict[str, dict[str, int]]  # by lot and player
    passes: int = 0  # in a row

    @property
    def cheapest(self) -> str:
        return self.lots[0]

    @property
    def contested(self) -> bool:
        """Whether the cheapest lot has bids, so that its bidders must settle it before anything else happens."""
        return self.cheapest in self.bids

    def open_lots(self) -> tuple[str, ...]:
        return (self.cheapest,) if self.contested else self.lots

    def asking_price(self, engine: Engine, card: str) -> int:
        return max(0, engine.rules.cards[card].price - self.discounts.get(card, 0))

    def with_bids(self, card: str, bids: dict[str, int]) -> "OpenBids":
        return self._replace(bids=self.bids | {card: bids})


def _open_bids(engine: Engine) -> OpenBids:
    auction = engine.progress(OpenBids)
    assert auction is not None, "the step records its progress before it waits"
    return auction


def _free_cash(engine: Engine, decision: Decision, card: str) -> int:
    """The player's cash, less what their bids on other lots tie up."""
    player = decision.player
    only_top_bid_binds = decision.step.field(engine, decision.env, "only_top_bid_binds")
    free = engine.state.cash[player]
    for lot, bids in _open_bids(engine).bids.items():
        if lot == card or player not in bids:
            continue
        beaten = bids[player] < max(bids.values())
        if not (beaten and only_top_bid_binds):
            free -= bids[player]
    return free


def _open_range(engine: Engine, decision: Decision, card: str) -> range:
    auction = _open_bids(engine)
    free = _free_cash(engine, decision, card)
    asking = auction.asking_price(engine, card)
    bids = auction.bids.get(card)
    if card == auction.cheapest and not bids:
        return range(asking, min(asking, free) + 1)  # It is bought outright.
    to_beat = max(bids.values()) if bids else asking
    increment = max(1, int(decision.step.field(engine, decision.env, "increment", 5)))
    multiple = max(1, int(decision.step.field(engine, decision.env, "multiple", 1)))
    return range(to_beat + increment, free + 1, multiple)


def _open_candidates(engine: Engine, decision: Decision, wanted: Filter) -> Iterator[Offer]:
    for card in _open_bids(engine).open_lots():
        yield {"card": card, "price": _open_range(engine, decision, card)}


def _plan_open_bid(engine: Engine, decision: Decision, move: moves.Bid) -> Plan:
    if "card" not in move:
        return "A bid move needs its card."
    card = move["card"]
    if card not in _open_bids(engine).open_lots():
        return f"{engine.rules.cards[card].name} is not open for bids now."
    return _bid_refusal(engine, decision.player, move, _open_range(engine, decision, card)) or do_nothing


class WaterfallAuction(Step):
    """Sells cards in order: buy the first, bid on a later one, or pass.

    The `lots` are fixed as it begins, and one drops out, with its bids, when it leaves the `deck`. The player with the
    priority deal is on turn first. Each time that it is looked at, the first case that fits applies:

    1. No lot is left. The player on turn gets the priority deal, and the step ends.
    2. The first lot has one bid. It is [sold](moves.md#bid) to that bidder for that bid, unasked. The sale's triggers
       run before the step is looked at again.
    3. The first lot has several bids, so it is contested. Its lowest bidder is asked, and may only raise on this lot or
       pass. A pass withdraws that bid. Neither changes who is on turn, nor the count of passes.
    4. The player on turn is asked, even if they can only pass. Buying the first lot is the only bid on it, so case 2
       follows. After any move, the next in seat order is on turn. A bid sets the count of passes to 0.

    When all players have passed in a row, the count starts again. If the first lot is one of the `discounted`, by
    default only the one that was first at the start, its asking price falls by `discount`, with no event. When that
    makes it free, the player now on turn takes it unasked for 0, and the next is on turn. If it is not one of them, the
    event is `all_passed`. A player who has passed outside a contest may still bid later.
    """

    kind = "waterfall_auction"
    verbs = by_name(verb(moves.Bid, _open_candidates, _plan_open_bid), PASS)
    takes = ("lots", "increment", "multiple", "discount", "discounted", "only_top_bid_binds")
    vetoes = ("bid",)
    shows = ("lots",)

    def decide(self, engine: Engine, env: Env) -> Decision | None:
        auction = _without_sold_lots(engine, engine.progress(OpenBids) or self._open(engine, env))
        engine.keep_progress(auction)
        if not auction.lots:
            engine.state.priority = auction.on_turn
            engine.leave_step()
            return None
        bids = auction.bids.get(auction.cheapest, {})
        if len(bids) == 1:
            [(winner, price)] = bids.items()
            _sell_card(engine, auction.cheapest, winner, price)
            return None
        # In a contest, the lowest bidder must raise or drop out.
        player = min(bids, key=lambda bidder: bids[bidder], default=auction.on_turn)
        lots: dict[str, Lot] = {
            card: {"price": auction.asking_price(engine, card), "bids": auction.bids.get(card, {})}
            for card in auction.lots
        }
        return Decision(self, player, player, "", env, facts={"lots": lots})

    def _open(self, engine: Engine, env: Env) -> OpenBids:
        lots = tuple(dict.fromkeys(self.field(engine, env, "lots", cards_in_use(engine))))
        discounts = dict.fromkeys(self.field(engine, env, "discounted", lots[:1]), 0)
        return OpenBids(lots, discounts, on_turn=engine.state.priority, bids={})

    def after_move(self, engine: Engine, decision: Decision, move: Offer) -> None:
        auction = _open_bids(engine)
        player = decision.player
        passed = move["do"] == "pass"
        if not auction.contested:
            passes = auction.passes + 1 if passed else 0
            auction = auction._replace(on_turn=engine.state.player_after(player), passes=passes)
        if not passed:
            # Buying the cheapest lot is the only bid on it, so `decide` sells it at once.
            card = move["card"]
            auction = auction.with_bids(card, auction.bids.get(card, {}) | {player: move["price"]})
        elif auction.contested:
            others = {bidder: bid for bidder, bid in auction.bids[auction.cheapest].items() if bidder != player}
            auction = auction.with_bids(auction.cheapest, others)
        elif auction.passes == len(engine.state.players):
            auction = self._after_all_passed(engine, decision.env, auction._replace(passes=0))
        engine.keep_progress(auction)

    def _after_all_passed(self, engine: Engine, env: Env, auction: OpenBids) -> OpenBids:
        if auction.cheapest not in auction.discounts:
            engine.emit({"event": "all_passed"})
            return auction
        discount = auction.discounts[auction.cheapest] + max(1, int(self.field(engine, env, "discount", 5)))
        auction = auction._replace(discounts=auction.discounts | {auction.cheapest: discount})
        if auction.asking_price(engine, auction.cheapest) > 0:
            return auction
        # A lot that has become free must be taken by the next player, as their turn.
        auction = auction.with_bids(auction.cheapest, {auction.on_turn: 0})
        return auction._replace(on_turn=engine.state.player_after(auction.on_turn))


def _without_sold_lots(engine: Engine, auction: OpenBids) -> OpenBids:
    lots = tuple(card for card in auction.lots if engine.state.cards.get(card) == DECK)
    return auction._replace(lots=lots, bids={card: auction.bids[card] for card in lots if card in auction.bids})
