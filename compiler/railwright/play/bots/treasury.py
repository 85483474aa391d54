"""A president's money decisions: trains, issuing shares, dividends and emergencies."""

from .base import Move, Seat
from .guide import Json

SOON = 3  # trains sold from the depot


def next_price(seat: Seat) -> int:
    train = seat.view["depot"]["next"]
    return int(seat.guide.trains[train]["price"]) if train else 0


def means(seat: Seat, company: Json) -> int:
    """The treasury, with what the company could raise on its own shares."""
    unsold = company["ipo"] // share_size(company) if seat.guide.issues else 0
    return int(company["cash"] + unsold * (company["price"] or 0))


def share_size(company: Json) -> int:
    return int(min(percent for _, percent, _ in company["certificates"]))


def doomed(seat: Seat, company: Json) -> bool:
    """Whether the company will soon have no train."""
    return all(seat.guide.sales_until_rust(train, seat.view) <= SOON for train in company["trains"])


def _wanted(seat: Seat, company: Json, train: str, trade_in: str | None = None) -> bool:
    """Whether the company runs more with this train, or needs it to replace what will rust."""
    guide, owned = seat.guide, company["trains"]
    kept = [each for each in owned if train not in guide.trains[each]["rusts_on"]]
    if trade_in in kept:
        kept.remove(trade_in)
    before, after = sum(map(guide.length, owned)), sum(map(guide.length, [*kept, train]))
    if not seat.horizon:
        return after > before
    # Each train needs its own way out of a station.
    return train not in owned or len(owned) < 1 + len(company["stations"])


def issue(seat: Seat) -> Move | None:
    """Sells just enough shares to afford a train. The price falls, so it must be worth it."""
    company, train = seat.company, seat.view["depot"]["next"]
    short = next_price(seat) - company["cash"]
    if short <= 0 or not company["price"] or means(seat, company) < next_price(seat):
        return None
    shares, owned = -(-short // company["price"]), company["trains"]
    if owned:
        limit = seat.guide.bundle["phases"][seat.guide.phases[seat.view["phase"]]]["train_limit"]
        if len(owned) >= limit or seat.horizon < 1 or not _wanted(seat, company, train):
            return None
        if shares > seat.horizon * seat.dice.about(0.5) and not doomed(seat, company):
            return None
    return seat.first_legal([{"do": "issue", "shares": shares}])


def buy_train(seat: Seat) -> Move | None:
    company, offers = seat.company, seat.fair(do="buy_train")
    banked = [move for move in offers if type(move["price"]) is not range]
    banked.sort(key=lambda move: (-seat.guide.length(move["train"]), move["price"]))
    for move in banked:
        affordable = move["price"] <= company["cash"]
        if affordable and (not company["trains"] or _wanted(seat, company, move["train"], move.get("trade_in"))):
            return move
    if seat.may_pass:
        return None
    # Another company of the same president may have a train to spare.
    for move in offers:
        spare = type(move["price"]) is range and len(seat.view["companies"][move["source"]]["trains"]) > 1
        if spare and move["price"][-1] <= company["cash"]:
            return move | {"price": move["price"][-1]}
    return banked[0] if banked else _raise_money(seat)


def _raise_money(seat: Seat) -> Move | None:
    company = seat.company
    if issues := seat.fair(do="issue"):
        short = seat.pending.get("cheapest", 0) - company["cash"]
        return next((move for move in issues if move["shares"] * company["price"] >= short), issues[-1])
    if sales := seat.fair(do="sell_shares"):
        # A block sells at one price, and the rules allow no more than the train needs.
        return min(sales, key=lambda move: (seat.controller(move["company"]) == seat.player, -move["shares"]))
    return seat.first_legal([{"do": "bankrupt"}])


def discard_train(seat: Seat) -> Move | None:
    return min(seat.fair(do="discard_train"), key=lambda move: seat.guide.length(move["train"]), default=None)


def dividend(seat: Seat) -> Move | None:
    """Pays out, unless keeping the money buys the train that the company is about to need."""
    company, revenue = seat.company, seat.pending["revenue"]
    short = next_price(seat) - means(seat, company)
    saving = short > 0 and seat.horizon >= 2 and doomed(seat, company) and short <= revenue * seat.horizon / 2
    if saving and (move := seat.first_legal([{"do": "withhold"}])):
        return move
    return next(seat.game.legal(do="payout"), None)
