"""An investor's decisions: founding companies, buying and selling shares, and bidding for cards."""

from collections.abc import Iterator
from typing import NamedTuple

from .base import Move, Seat
from .guide import Json
from .treasury import doomed, means, next_price, share_size


class _Offer(NamedTuple):
    appeal: float  # what it should return in each operating round, for each unit of money
    cost: int
    move: Move


def _round_notes(seat: Seat) -> Json:
    """Opinions and deeds that last for a round, so that the bot never undoes its own trade."""
    if seat.notes.get("round") != seat.view["round"] or "trades" not in seat.notes:
        tastes = {company: seat.dice.about(0.25) for company in seat.guide.companies}
        seat.notes["round"], seat.notes["trades"] = seat.view["round"], {"tastes": tastes, "bought": [], "sold": []}
    notes: Json = seat.notes["trades"]
    return notes


def _prospect(seat: Seat) -> float:
    """What a company that has no train yet might earn with the next one."""
    guide, train = seat.guide, seat.view["depot"]["next"]
    return guide.stop_values[guide.phases[seat.view["phase"]]] * min(4, guide.length(train)) if train else 0.0


def _return(seat: Seat, name: str) -> float:
    """Dividend and rise in price of one share, in one operating round."""
    company = seat.view["companies"][name]
    revenue = seat.revenue(name) if company["trains"] and company["operated"] else 0.8 * _prospect(seat)
    if doomed(seat, company) and company["floated"] and means(seat, company) < next_price(seat):
        revenue *= 0.6
    worth = revenue * share_size(company) / 100 + (seat.guide.rise(company["cell"]) / 2 if revenue else 0)
    return float(worth * _round_notes(seat)["tastes"][name])


def _to_float(seat: Seat, name: str) -> int:
    """How many more shares must be bought before the company runs."""
    company, key = seat.view["companies"][name], ("float", name, seat.view["phase"])
    if company["floated"]:
        return 0
    if key not in seat.notes:
        seat.notes[key] = seat.game.explain("float_percent", company=name)["value"]
    return int(max(0, -((100 - company["ipo"] - seat.notes[key]) // share_size(company))))


def _foundings(seat: Seat, cash: int) -> Iterator[_Offer]:
    companies = seat.view["companies"]
    own = [each for each in companies.values() if each["president"] == seat.player]
    if any(each["par"] and not each["floated"] for each in companies.values()) and own:
        return
    # With no company running, somebody has to start one and hope for partners.
    idle = not any(each["par"] for each in companies.values())
    for name, company in companies.items():
        if company["par"] is None and company["president"] is None:
            size = share_size(company)
            first = min(company["certificates"])[1] // size
            needed = max(first, _to_float(seat, name))
            # The first company of a player should leave money for a second share.
            pars = [par for par in seat.guide.pars if par * max(needed, 1 if own else 2) <= cash]
            for par in reversed(pars or seat.guide.pars[: idle or not own]):
                if (par * 100 // size >= next_price(seat) and seat.horizon >= 2) or idle:
                    appeal = _prospect(seat) * size / 100 / par + 0.05
                    appeal *= _round_notes(seat)["tastes"][name] * (1.2 if own else 3.0 if pars or idle else 0.5)
                    yield _Offer(appeal, par * first, {"do": "par", "company": name, "price": par})
                    break


def _purchases(seat: Seat) -> Iterator[_Offer]:
    view, sold = seat.view, _round_notes(seat)["sold"]
    for name, company in view["companies"].items():
        if not company["price"] or name in sold or not (company["ipo"] or company["pool"]):
            continue
        own, missing = company["president"] == seat.player, _to_float(seat, name)
        worth = _return(seat, name)
        if missing:
            within_reach = missing * company["par"] <= sum(each["cash"] for each in view["players"].values())
            worth *= (3.0 if own else 1.0) if within_reach else 0.1
        for source in ("ipo", "pool"):
            if company[source]:
                fresh = source == "ipo"
                price = company["par"] if fresh and not seat.guide.issues else company["price"]
                # Money for a company's own shares may end up in its treasury.
                appeal = worth / max(1, price) * (1.25 if fresh and own else 1.0)
                yield _Offer(appeal, price, {"do": "buy_share", "company": name, "source": source})


def _reserve(seat: Seat) -> int:
    """What the player must soon add for the trains of companies that have none."""
    own = [each for each in seat.view["companies"].values() if each["president"] == seat.player and each["operated"]]
    return sum(max(0, next_price(seat) - means(seat, each)) for each in own if not each["trains"])


def _sales(seat: Seat) -> list[tuple[float, Move]]:
    """One share of each holding, the worst first."""
    held, companies = seat.view["players"][seat.player]["shares"], seat.view["companies"]
    priced = [name for name in held if companies[name]["price"]]
    ranked = sorted((_return(seat, name) / companies[name]["price"], name) for name in priced)
    return [(appeal, {"do": "sell_shares", "company": name, "shares": 1}) for appeal, name in ranked]


def trade(seat: Seat) -> Move | None:
    notes = _round_notes(seat)
    move = _choose_trade(seat, notes)
    if move:
        notes["sold" if move["do"] == "sell_shares" else "bought"].append(move["company"])
    return move


def _choose_trade(seat: Seat, notes: Json) -> Move | None:
    if not seat.may_pass:
        return seat.first_legal(move for _, move in _sales(seat))
    cash = seat.cash - _reserve(seat)
    offers = sorted([*_foundings(seat, cash), *_purchases(seat)], key=lambda offer: -offer.appeal)
    if move := seat.first_legal(offer.move for offer in offers if offer.cost <= cash and offer.appeal > 0):
        return move
    if not offers or notes["bought"] or notes["sold"]:
        return None
    # Nothing can be bought, so a poor share may make way for a far better one.
    companies, best = seat.view["companies"], offers[0]
    return seat.first_legal(
        move
        for appeal, move in _sales(seat)
        if 2 * appeal < best.appeal
        and move["company"] != best.move["company"]
        and companies[move["company"]]["president"] != seat.player
        and cash + companies[move["company"]]["price"] >= best.cost
    )


def granted_purchase(seat: Seat) -> Move | None:
    shares = seat.fair(do="buy_share")
    return max(shares, key=lambda move: _return(seat, move["company"]), default=None)


def granted_par(seat: Seat) -> Move | None:
    """The highest price at which the player can still float the company."""
    pars = seat.fair(do="par")
    within = [move for move in pars if move["price"] * _to_float(seat, move["company"]) <= seat.cash]
    return max(within, key=lambda move: move["price"]) if within else pars[0] if pars else None


def _card_worth(seat: Seat, card: str) -> float:
    if ("card", card) not in seat.notes:
        seat.notes["card", card] = seat.dice.about(0.3)
    printed = seat.guide.cards[card]
    # A power is taken to be worth about half a usual income.
    income = printed["income"] + seat.guide.usual_income / 2
    return float((printed["price"] * 1.1 or income * seat.horizon / 3) * seat.notes["card", card])


def sealed_bid(seat: Seat) -> Move | None:
    aim, bids = min(_card_worth(seat, seat.pending["card"]), seat.cash / 2), []
    for move in seat.fair(do="bid"):
        prices = move["price"]
        bids.append(move | {"price": prices[max(0, min(len(prices) - 1, int(aim - prices.start) // prices.step))]})
    return min(bids, key=lambda move: abs(move["price"] - aim), default=None)


def open_bid(seat: Seat) -> Move | None:
    """Takes the cheapest lot or raises on another, while the price is below its worth."""
    lots, options = seat.pending["lots"], []
    for move in seat.fair(do="bid"):
        card, price = move["card"], move["price"][0]
        bids, first = lots[card]["bids"], card == next(iter(lots))
        leading = bids and max(bids, key=bids.get) == seat.player
        if not leading and (price <= _card_worth(seat, card) or (first and not bids and seat.dice.roll() < 0.7)):
            options.append((seat.dice.roll() + first / 2, move | {"price": price}))
    return max(options, key=lambda option: option[0])[1] if options else None
