"""What an old move meant. A move also stores figures that its player never chose, and those follow the new rules."""

from collections.abc import Iterator

from railwright_runtime import Game
from railwright_runtime.contract.moves import Offer
from railwright_runtime.contract.names import DEPOT, POOL

from .occasions import OldMove

_BANK_SOURCES = (DEPOT, POOL)
_FUND_RAISING = ("sell_shares", "issue")
_CERTIFICATE_FIELDS = ("certificate", "certificates")
# Nobody enters these steps by choice, so a move in one is simply not needed if the new rules do not ask for it.
_IMPOSED_STEPS = ("discard_train", "home_token", "dividend", "draw")


def readings(old: OldMove, game: Game, *, after_a_drop: bool) -> Iterator[Offer]:
    """Moves that do in the new game what the old one did, the closest first."""
    move = closest_reading(old, game)
    yield move
    if any(field in move for field in _CERTIFICATE_FIELDS):
        # A sale that was dropped earlier leaves certificates of the same size in other hands.
        move = _without(move, *_CERTIFICATE_FIELDS)
        yield move
    if _raises_funds(old):
        for shares in range(move["shares"] - 1, 0, -1):
            yield move | {"shares": shares}
    if after_a_drop and move.get("source") == POOL:
        # What a dropped move would have put into the pool is not there, but the bank may have another of its kind.
        yield _without(move, "source")


def is_imposed(old: OldMove) -> bool:
    """Whether the old rules left no choice but to make some such move."""
    is_step_move = old.move["do"] not in ("use", "end_game")
    return _raises_funds(old) or (is_step_move and old.occasion.step in _IMPOSED_STEPS)


def is_needless(old: OldMove, game: Game) -> bool:
    """Whether the move answered a lack of money, or too many trains, that the new rules have done away with."""
    if old.move["do"] in ("discard_train", "bankrupt"):
        return not any(game.legal(by=old.move["by"], do=old.move["do"]))
    if not _raises_funds(old):
        return False
    purchases = (move for move in game.legal(do="buy_train") if move["source"] in _BANK_SOURCES)
    return any(purchases) or any(game.legal(do="pass"))


def lost_its_share(old: OldMove, game: Game, dropped: list[Offer]) -> bool:
    """Whether the move bought a share that a dropped sale had put into the pool, and none is on offer now."""
    move = old.move
    if move["do"] != "buy_share" or move.get("source") != POOL:
        return False
    sold = any(each["do"] == "sell_shares" and each["company"] == move["company"] for each in dropped)
    return sold and not any(game.legal(do="buy_share", company=move["company"]))


def _raises_funds(old: OldMove) -> bool:
    return old.occasion.step == "buy_train" and old.move["do"] in _FUND_RAISING


def closest_reading(old: OldMove, game: Game) -> Offer:
    move = old.move
    if move["do"] == "buy_train" and move["source"] in _BANK_SOURCES:
        return _without(move, "price")
    if move["do"] == "run" and "routes" in move:
        return _without(move, "revenue")
    if move["do"] == "payout":
        return _same_share_of_revenue(old, game)
    if move["do"] in ("bid", "use"):
        return _at_the_asking_price(old, game)
    return move


def _same_share_of_revenue(old: OldMove, game: Game) -> Offer:
    """A full dividend stays full, and a half dividend stays half."""
    old_amounts = [move["amount"] for move in old.before.legal(do="payout")]
    new_amounts = [move["amount"] for move in game.legal(do="payout")]
    old_revenue, new_revenue = _revenue(old.before), _revenue(game)
    if old.move["amount"] == old_revenue:
        return old.move | {"amount": new_revenue}
    if len(old_amounts) == len(new_amounts) and old.move["amount"] in old_amounts:
        return old.move | {"amount": new_amounts[old_amounts.index(old.move["amount"])]}
    wanted = old.move["amount"] * new_revenue / old_revenue
    partial = [amount for amount in new_amounts if amount < new_revenue]
    return old.move | {"amount": min(partial, key=lambda amount: abs(amount - wanted), default=old.move["amount"])}


def _revenue(game: Game) -> int:
    pending = game.pending()
    return pending["revenue"] if pending else 0


def _at_the_asking_price(old: OldMove, game: Game) -> Offer:
    """Where both the old rules and the new allow just one amount, the player chose the thing and not its price."""
    move = old.move
    for field, amount in old.move.items():
        if type(amount) is int and _only_amount(old.before, move, field) is not None:
            asked = _only_amount(game, move, field)
            if asked is not None:
                move = move | {field: asked}
    return move


def _only_amount(game: Game, move: Offer, field: str) -> int | None:
    offered = [each.get(field) for each in game.legal(**_without(move, field))]
    if len(offered) == 1 and isinstance(offered[0], range) and len(offered[0]) == 1:
        return offered[0].start
    return None


def _without(move: Offer, *fields: str) -> Offer:
    return {field: value for field, value in move.items() if field not in fields}
