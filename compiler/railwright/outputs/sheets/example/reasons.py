"""The rules that each step of an example shows for the first time."""

from collections.abc import Iterator

from railwright.words import Statement, Wording
from railwright_runtime.contract.events import Event

from .playing import Play, Step

_MOST_QUOTED = 6  # statements at one step. Others wait until they come up again.

# The keys of the statements that explain a move, a pass in a step, or an event.
_OF_MOVES = {
    "draw": "deal",
    "bid": "bidding",
    "par": "turn_order levy float_percent share_payee",
    "buy_share": "share_price stock_turn may_buy_again",
    "sell_shares": "sale_moves pool_limit",
    "issue": "issue issue_moves",
    "lay_tile": "lay_allowance tile_cost terrain_cost",
    "place_token": "token_allowance token_cost",
    "run": "stop_value",
    "payout": "payout_moves dividend_payee",
    "withhold": "payout_options payout_moves",
    "buy_train": "train_limit must_own_train",
    "use": "card_use",
}
_OF_PASSES = {"place_token": "token_allowance token_cost", "trading": "round_end"}
_OF_EVENTS = {
    "floated": "float_percent float_capital",
    "turn_started": "operating_order",
    "token_placed": "home_station",
    "border_crossed": "border_cost",
    "phase_started": "train_order",
}


class Reasons:
    """Gives the rules for the steps of one example, in order, and each rule only once."""

    def __init__(self, wording: Wording) -> None:
        self._wording = wording
        self._quoted: set[str] = set()

    def rules(self, step: Step) -> list[Statement]:
        found = dict.fromkeys(statement for play in step.plays for statement in self._of_play(play))
        new = [statement for statement in found if statement.text not in self._quoted][:_MOST_QUOTED]
        self._quoted.update(statement.text for statement in new)
        return new

    def _of_play(self, play: Play) -> Iterator[Statement]:
        move, pending = play.move, play.before.pending()
        if move and move["do"] == "use":
            yield from self._of_card(move["action"])
        if move and move["do"] == "pass" and pending:
            yield from self._with_keys(_OF_PASSES.get(pending["step"], ""))
        elif move:
            yield from self._with_keys(_OF_MOVES.get(move["do"], ""))
        for event in play.events:
            yield from self._with_keys(_keys_of(event))

    def _of_card(self, action_id: str) -> Iterator[Statement]:
        wording = self._wording
        action = next(action for action in wording.bundle["rules"]["actions"] if action["id"] == action_id)
        if not action["card"]:
            yield wording.action(action)
            return
        text = " ".join(statement.text for statement in wording.piece("cards", action["card"]))
        yield Statement(f"{wording.names.bare(action['card'], 'Card')}: {text}")

    def _with_keys(self, keys: str) -> Iterator[Statement]:
        """Those of the aid, or else the first that the full rules have."""
        for key in keys.split():
            statements = [statement for statement in self._wording.statements if statement.key == key]
            yield from [statement for statement in statements if statement.on_aid] or statements[:1]


def _keys_of(event: Event) -> str:
    if event["event"] == "round_ended" and event["round"] == "stock":
        return "sold_out"
    if event["event"] == "paid" and event["reason"] == "income":
        return "income"
    if event["event"] == "dividend_paid" and not event["revenue"]:
        return "withholding payout_moves"
    return _OF_EVENTS.get(event["event"], "")
