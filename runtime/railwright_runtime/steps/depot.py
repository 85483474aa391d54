"""Buying and discarding trains, and raising money for a train that a company must have."""

from collections.abc import Iterator
from typing import Any

from railwright_runtime.core.engine import Engine
from railwright_runtime.core.moves import Decision, Plan, Verb
from railwright_runtime.core.state import BANK, DEPOT, POOL, Env, Move
from railwright_runtime.mechanisms import funding, market, shares, trains
from railwright_runtime.steps.base import PASS, Step, once
from railwright_runtime.steps.stock import ISSUE, SELL, allowed_sale, issues, lots, plan_issue

VERB = "buy_train"


def _price(g: Engine, company: str, train: str, source: str, trade_in: str | None = None) -> int:
    return g.whole("train_price", company=company, train=train, source=source, trade_in=trade_in)


def _asked(g: Engine, d: Decision, train: str, source: str, trade_in: str | None) -> int:
    return 0 if d.step.arg(g, d.env, "free") else _price(g, d.company, train, source, trade_in)


def _veto(g: Engine, company: str, train: str, source: str, price: int) -> str | None:
    return g.veto(VERB, company=company, train=train, source=source, price=price)


def _cheapest(g: Engine, company: str) -> int | None:
    """The least that a train from the bank costs, if the company is bound to buy one."""
    if g.state.trains[company] or not g.value("must_own_train", company=company) or not _has_room(g, company):
        return None
    prices = {offer: _price(g, company, *offer) for offer in trains.offers(g)}
    return min((price for offer, price in prices.items() if not _veto(g, company, *offer, price)), default=None)


def _has_room(g: Engine, company: str) -> bool:
    return len(g.state.trains[company]) < g.whole("train_limit", company=company)


def _needed(d: Decision) -> int:
    return d.facts["cheapest"] if d.facts else 0


def _earlier(g: Engine, first: str, second: str) -> bool:
    order = [each["source"] for each in funding.sources(g, VERB)]
    return first in order and second in order and order.index(first) < order.index(second)


def _issue_first(g: Engine, d: Decision, source: str) -> str | None:
    if _earlier(g, "issue", source) and any(not isinstance(_plan_issue(g, d, m), str) for m in issues(g, d, {})):
        return f"{g.rules.name(d.company)} must sell its own shares first."
    return None


def _help_range(g: Engine, d: Decision, train: str) -> range:
    """What another company's train may cost when the president helps to pay."""
    help_, purse = funding.source(g, VERB, "president_cash"), funding.purse(g, VERB, d.company)
    if not d.facts or not help_ or not help_["company_trains"]:
        return range(0)
    last = g.state.turn.last_sale_price
    least = max(g.state.cash[d.company], purse - last if last else 0) + 1
    return range(least, min(purse, g.rules.trains[train].price) + 1)


def _trains_on_sale(g: Engine, d: Decision, given: Move) -> Iterator[Move]:
    state, company = g.state, d.company
    room = _has_room(g, company)
    for train, source in trains.offers(g):
        olds = [old for old in g.rules.trains[train].trade_in if old in state.trains[company]]
        for old in [None] * room + olds:
            price = _asked(g, d, train, source, old)
            if d.facts or price <= state.cash[company]:
                yield {"train": train, "source": source, **({"trade_in": old} if old else {}), "price": price}
    for seller, held in state.trains.items() if room else ():
        for train in dict.fromkeys(held) if seller not in (company, POOL) else ():
            for prices in (range(1, state.cash[company] + 1), _help_range(g, d, train)):
                if prices:
                    yield {"train": train, "source": seller, "price": prices}


def _plan_buy(g: Engine, d: Decision, move: Move) -> Plan:
    state, company, train, old = g.state, d.company, move["train"], move.get("trade_in")
    name, offers = g.rules.name(company), trains.offers(g) if move.get("source", DEPOT) in (DEPOT, POOL) else []
    source = move.setdefault("source", POOL if (train, DEPOT) not in offers and (train, POOL) in offers else DEPOT)
    banked = source in (DEPOT, POOL)
    if (train, source) not in offers if banked else source == company or train not in state.trains.get(source, ()):
        return f"No {train}-train is for sale from {'the ' * banked}{g.rules.name(source):.60}."
    if old and not (banked and old in g.rules.trains[train].trade_in and old in state.trains[company]):
        return f"{name} cannot trade in a {old}-train for that {train}-train."
    if not old and not _has_room(g, company):
        return f"{name} is at its train limit."
    if banked:
        asked = _asked(g, d, train, source, old)
        if move.setdefault("price", asked) != asked:
            return f"That {train}-train costs {g.rules.money(asked)}."
    elif move.get("price", 0) < 1:
        return f"A train from another company needs a price of at least {g.rules.money(1)}."
    price = move["price"]
    if d.step.excludes(g, d, train=train, source=source):
        return f"This step does not buy that {train}-train."
    if price > state.cash[company] and (reason := _help_refusal(g, d, train, banked, price)):
        return reason

    def buy() -> None:
        funding.charge(g, VERB, company, source, price)
        if old:
            trains.move_train(g, old, company, POOL)
        if banked:
            g.record(bank_trains=(*state.turn.bank_trains, train))
        trains.move_train(g, train, source, company)

    return _veto(g, company, train, source, price) or buy


def _help_refusal(g: Engine, d: Decision, train: str, banked: bool, price: int) -> str | None:
    if not d.facts:
        cash = g.rules.money(g.state.cash[d.company])
        return f"{g.rules.name(d.company)} cannot pay {g.rules.money(price)}, having {cash}."
    if banked and price > _needed(d):
        return "A president may only help to buy the cheapest train in the bank."
    if reason := _issue_first(g, d, "president_cash") or funding.afford_refusal(g, VERB, d.company, price):
        return reason
    if not banked and price not in (prices := _help_range(g, d, train)):
        span = f"only at a price from {prices[0]} to {prices[-1]}" if prices else "not"
        return f"The president may {span} help to buy that train from another company."
    return None


def _plan_issue(g: Engine, d: Decision, move: Move) -> Plan:
    at_hand = funding.purse(g, VERB, d.company) if _earlier(g, "president_cash", "issue") else g.state.cash[d.company]
    if not funding.source(g, VERB, "issue") or at_hand >= _needed(d):
        return f"{g.rules.name(d.company)} may not sell its own shares now."
    return plan_issue(g, d, move, True)


def _gap(g: Engine, d: Decision) -> int:
    return _needed(d) - funding.purse(g, VERB, d.company)


def _lots(g: Engine, d: Decision, given: Move) -> Iterator[Move]:
    return lots(g, d, given) if d.facts else iter(())


def _emergency_sale(g: Engine, d: Decision, move: Move) -> shares.Sale | str:
    if not funding.source(g, VERB, "president_sales") or _gap(g, d) <= 0:
        return f"{d.player} may only sell shares now to pay for a train that {g.rules.name(d.company)} must have."
    sale = allowed_sale(g, d.player, move, True)
    if not isinstance(sale, str) and sale.changes_president and move["company"] == d.company:
        return f"{d.player} may not give up the presidency of {g.rules.name(d.company)} now."
    return sale


def _plan_sell(g: Engine, d: Decision, move: Move) -> Plan:
    company, sale = move["company"], _emergency_sale(g, d, move)
    if isinstance(sale, str):
        return sale
    smaller = (sale.percent - min(each.percent for each in sale.certificates)) // g.state.stocks[company].unit
    if funding.purse(g, VERB, d.company, smaller * market.price(g, company)) >= _needed(d):
        return f"{d.player} may sell no more than the train needs."
    return _issue_first(g, d, "president_sales") or (lambda: shares.sell(g, d.player, company, sale, True))


def _largest_lot(g: Engine, d: Decision, company: str) -> shares.Sale | None:
    sales = (_emergency_sale(g, d, move) for move in reversed(list(lots(g, d, {"company": company}))))
    return next((sale for sale in sales if not isinstance(sale, str)), None)


def _plan_bankrupt(g: Engine, d: Decision, move: Move) -> Plan:
    state = g.state
    if not funding.source(g, VERB, "bankruptcy") or _gap(g, d) <= 0:
        return f"{d.player} is not short of money for a train that {g.rules.name(d.company)} must have."
    sales = {company: sale for company in state.cells if (sale := _largest_lot(g, d, company))}
    raised = sum(sale.percent // state.stocks[each].unit * market.price(g, each) for each, sale in sales.items())
    if funding.purse(g, VERB, d.company, raised) >= _needed(d):
        return f"{d.player} can still raise the money by selling shares."

    def fail() -> None:
        for company in state.stocks:
            while sale := _largest_lot(g, d, company):
                shares.sell(g, d.player, company, sale, True)
        g.pay(d.player, BANK, state.cash[d.player], "bankruptcy")
        state.bankrupt |= {d.player}
        g.emit("bankrupt", player=d.player, company=d.company)

    return _issue_first(g, d, "bankruptcy") or fail


class BuyTrain(Step):
    verbs = {
        VERB: Verb(
            {"train": "train", "source": "text?", "trade_in": "train?", "price": "number?"}, _trains_on_sale, _plan_buy
        ),
        "issue": ISSUE._replace(options=lambda g, d, given: issues(g, d, given) if d.facts else (), plan=_plan_issue),
        "sell_shares": SELL._replace(options=_lots, plan=_plan_sell),
        "bankrupt": Verb({}, lambda g, d, given: once(g, d, given) if d.facts else (), _plan_bankrupt),
        "pass": PASS,
    }
    repeats = True

    def decision(self, g: Engine, env: Env, memo: Any) -> Decision | None:
        d = super().decision(g, env, memo)
        if d is None or not d.company:
            return None
        cheapest = None if self.granted else _cheapest(g, d.company)
        if cheapest is None:
            return d
        bound = d._replace(duty=f"{g.rules.name(d.company)} must buy a train.", facts={"cheapest": cheapest})
        # Where the title's funding ends before bankruptcy, a company that cannot pay is let off.
        return bound if self.has_moves(g, bound) else d

    def after(self, g: Engine, d: Decision, move: Move) -> None:
        super().after(g, d, {"do": "pass"} if move["do"] == "bankrupt" else move)


def _plan_discard(g: Engine, d: Decision, move: Move) -> Plan:
    if move["train"] not in g.state.trains[d.company]:
        return f"{g.rules.name(d.company)} has no {move['train']}-train."
    return lambda: trains.move_train(g, move["train"], d.company, POOL)


class DiscardTrain(Step):
    verbs = {
        "discard_train": Verb(
            {"train": "train"},
            lambda g, d, given: [{"train": train} for train in dict.fromkeys(g.state.trains[d.company])],
            _plan_discard,
        )
    }
    compulsory = True

    def _crowded(self, g: Engine, env: Env) -> Iterator[Decision]:
        for company, stock in g.state.stocks.items():
            held = g.state.trains[company]
            if held and stock.president and len(held) > g.whole("train_limit", company=company):
                yield Decision(self, company, stock.president, company, env, None)

    def decide(self, g: Engine, env: Env, memo: Any) -> Decision | None:
        d = next(self._crowded(g, env), None)
        if d is None:
            g.leave_step()
        return d

    def open_to(self, g: Engine, d: Decision, by: str) -> list[Decision]:
        """Companies are asked in the title's order, but need not wait for each other."""
        return [each for each in self._crowded(g, d.env) if by in (each.by, each.player)]
