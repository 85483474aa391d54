"""The turns of a stock round."""

from functools import lru_cache
from typing import NamedTuple

from railwright_runtime.contract.moves import Offer
from railwright_runtime.contract.names import PLACES
from railwright_runtime.core.engine import Engine
from railwright_runtime.core.moves import Decision, has_step_move
from railwright_runtime.core.state import NEW_TURN, Env, Turn
from railwright_runtime.core.turns import trade_as
from railwright_runtime.mechanisms import limits
from railwright_runtime.steps.base import PASS, Step, by_name
from railwright_runtime.steps.shares import BUY_SHARE, PAR, PURCHASE_VALUES, SALE_VALUES, SELL_SHARES


class StockTurns(NamedTuple):
    """The progress of a stock round."""

    order: tuple[str, ...]  # starting with whoever is on turn
    passes: int = 0  # in a row
    last_to_act: str | None = None


class Trading(Step):
    """Players take turns to sell, buy and found, until all pass in a row.

    The `order` is fixed as it begins, without bankrupt players. A turn lasts until its player passes: a purchase or a
    sale does not end it by itself. Before each move of a turn, the first case that fits applies:

    1. The player is over `cert_limit` and has a legal sale, or holds more of a company than `hold_limit` and has a
       legal sale of that company. They are asked, and may not pass, buy or found.
    2. A purchase, a founding or a sale is legal. They are asked.
    3. An action `at` this step is legal, and `turn_skips` does not hold. They are asked.
    4. `turn_waits` holds. They are asked.
    5. The turn ends unasked.

    A turn counts as a pass unless the player bought, founded or sold in it, or used an action that has `counts_as`.
    Turns give no events. The step ends when as many turns in a row were passes as there are players in the order. The
    player seated after the last whose turn was not a pass then gets the priority deal. If all turns were passes, it
    stays.
    """

    kind = "trading"
    verbs = by_name(BUY_SHARE, PAR, SELL_SHARES, PASS)
    takes = ("order",)
    asks = ("turn_order", "turn_waits", "turn_skips", *PURCHASE_VALUES, *SALE_VALUES)
    vetoes = ("par", "buy_share", "sell_shares")

    def decide(self, engine: Engine, env: Env) -> Decision | None:
        turns = engine.progress(StockTurns) or self._open(engine, env)
        if turns.passes >= len(turns.order):
            if turns.last_to_act is not None:
                engine.state.priority = engine.state.player_after(turns.last_to_act)
            engine.update_turn(holder=None, is_stock_turn=False)
            engine.leave_step()
            return None
        player = turns.order[0]
        if engine.state.turn is NEW_TURN:
            engine.state.turn = _new_stock_turn(player)
        elif not engine.state.turn.is_stock_turn:
            engine.update_turn(holder=player, is_stock_turn=True)
        trade_as(engine, player)
        decision = Decision(self, player, player, "", env)
        if duty := _duty_to_sell(engine, decision):
            return decision.with_duty(duty)
        if self.has_moves(engine, decision):
            return decision
        if self.held_open(engine, decision) and not engine.value("turn_skips", player=player):
            return decision
        if engine.value("turn_waits", player=player):
            return decision
        _end_turn(engine)
        return None

    def _open(self, engine: Engine, env: Env) -> StockTurns:
        listed = self.field(engine, env, "order") or engine.value("turn_order")
        out_of_play = {None, *engine.state.bankrupt, *PLACES}
        turns = StockTurns(tuple(player for player in listed if player not in out_of_play))
        engine.keep_progress(turns)
        return turns

    def has_moves(self, engine: Engine, decision: Decision) -> bool:
        # Whichever verb is likelier to be legal is tried first.
        is_first_round = engine.state.rounds.get(engine.state.round or "", 0) <= 1
        verbs = (BUY_SHARE, PAR, SELL_SHARES) if is_first_round else (SELL_SHARES, BUY_SHARE, PAR)
        return has_step_move(engine, decision, verbs, {})

    def after_move(self, engine: Engine, decision: Decision, move: Offer) -> None:
        if move["do"] == "pass":
            _end_turn(engine)


@lru_cache(maxsize=100)
def _new_stock_turn(player: str) -> Turn:
    return Turn(holder=player, trader=player, is_stock_turn=True)


def _duty_to_sell(engine: Engine, decision: Decision) -> str | None:
    """A player who is over a limit must sell, for as long as a sale that would help is legal."""
    player = decision.player
    if limits.over_certificate_limit(engine, player) and has_step_move(engine, decision, [SELL_SHARES], {}):
        return f"{player} is over the certificate limit, and must sell."
    for company, stock in engine.state.stocks.items():
        held = stock.held.get(player)
        if held is None or held <= engine.rules.least_hold_limit:
            continue
        if held <= engine.value("hold_limit", player=player, company=company):
            continue
        if has_step_move(engine, decision, [SELL_SHARES], {"company": company}):
            return f"{player} holds too much of {engine.rules.name(company)}, and must sell."
    return None


def _end_turn(engine: Engine) -> None:
    turns = engine.progress(StockTurns)
    assert turns is not None, "the step records its progress before any turn"
    # The effect `hand_turn` may have made this another player's turn.
    holder = engine.state.turn.holder
    seat = turns.order.index(holder) if holder in turns.order else 0
    player = turns.order[seat]
    order = turns.order[seat + 1 :] + turns.order[: seat + 1]
    if engine.state.turn.acted:
        engine.keep_progress(StockTurns(order, passes=0, last_to_act=player))
    else:
        engine.keep_progress(StockTurns(order, turns.passes + 1, turns.last_to_act))
    engine.new_turn()
