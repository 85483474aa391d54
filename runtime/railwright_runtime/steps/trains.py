"""Buying and discarding trains."""

from collections.abc import Iterator

from railwright_runtime.contract import moves
from railwright_runtime.contract.moves import Offer
from railwright_runtime.contract.names import DEPOT, POOL
from railwright_runtime.core.engine import Engine
from railwright_runtime.core.moves import Decision, Filter, Plan, verb
from railwright_runtime.core.rulings import Ruling
from railwright_runtime.core.state import Env
from railwright_runtime.mechanisms import funding, trains
from railwright_runtime.steps import emergency
from railwright_runtime.steps.base import PASS, Step, by_name
from railwright_runtime.steps.emergency import FUNDED
from railwright_runtime.steps.shares import ISSUE_VALUES, SALE_VALUES

_BANK_SOURCES = (DEPOT, POOL)


def _has_room(engine: Engine, company: str) -> bool:
    return trains.counted(engine, company) < engine.whole("train_limit", company=company)


def _bank_price(engine: Engine, decision: Decision, train: str, source: str, trade_in: str | None) -> int:
    if decision.step.field(engine, decision.env, "free"):
        return 0
    return engine.whole("train_price", company=decision.company, train=train, source=source, trade_in=trade_in)


def _lacks_a_train(engine: Engine, company: str) -> bool:
    return not engine.state.trains[company] and bool(engine.value("must_own_train", company=company))


def _cheapest_price(engine: Engine, company: str) -> int | None:
    """The least that a train from the bank costs, if the company has room for one and may buy any."""
    if not _has_room(engine, company):
        return None
    prices = []
    for train, source in trains.bank_offers(engine):
        price = engine.whole("train_price", company=company, train=train, source=source, trade_in=None)
        if not engine.veto("buy_train", company=company, train=train, source=source, price=price, trade_in=None):
            prices.append(price)
    return min(prices, default=None)


def _president_helps_with_company_trains(engine: Engine) -> bool:
    terms = funding.source(engine, FUNDED, "president_cash")
    return terms is not None and terms["company_trains"]


def _price_floor(engine: Engine, company: str) -> int:
    """The least that another company's train may cost, so that the last share sold for it was needed."""
    last_sale_price = engine.state.turn.last_sale_price
    if last_sale_price == 0:
        return 1
    return max(1, funding.spendable(engine, FUNDED, company) - last_sale_price + 1)


def _own_means(engine: Engine, company: str, train: str, source: str) -> int:
    """The most that the company can pay for this train without its president."""
    return engine.state.cash[company] + funding.credit(engine, FUNDED, company, train, source)


def _treasury_prices(engine: Engine, company: str, train: str, seller: str) -> range:
    """What another company's train may cost when the buyer pays alone."""
    state = engine.state
    cash = state.cash[company]
    floor_holds = (
        state.turn.sold_in_emergency
        and cash < engine.rules.trains[train].price
        and _president_helps_with_company_trains(engine)
        and state.follows(Ruling.PRICE_FLOOR)
    )
    return range(_price_floor(engine, company) if floor_holds else 1, _own_means(engine, company, train, seller) + 1)


def _helped_prices(engine: Engine, decision: Decision, train: str, seller: str) -> range:
    """What another company's train may cost when the president helps to pay."""
    if not emergency.may_have_help(decision) or not _president_helps_with_company_trains(engine):
        return range(0)
    company = decision.company
    least = max(_own_means(engine, company, train, seller) + 1, _price_floor(engine, company))
    most = min(funding.spendable(engine, FUNDED, company), engine.rules.trains[train].price)
    return range(least, most + 1)


def _trains_on_sale(engine: Engine, decision: Decision, wanted: Filter) -> Iterator[Offer]:
    has_room = _has_room(engine, decision.company)
    yield from _bank_trains(engine, decision, has_room)
    if has_room:
        yield from _company_trains(engine, decision)


def _company_trains_first(engine: Engine, decision: Decision, wanted: Filter) -> Iterator[Offer]:
    """A company can nearly always bid for another's train, and that needs no look at the depot."""
    has_room = _has_room(engine, decision.company)
    if has_room:
        yield from _company_trains(engine, decision)
    yield from _bank_trains(engine, decision, has_room)


def _bank_trains(engine: Engine, decision: Decision, has_room: bool) -> Iterator[Offer]:
    owned = engine.state.trains[decision.company]
    if not has_room and engine.rules.traded_in.isdisjoint(owned):
        return
    for train, source in trains.bank_offers(engine):
        ways: list[Offer] = [{}] if has_room else []
        ways += [{"trade_in": old} for old in engine.rules.trains[train].trade_in if old in owned]
        for way in ways:
            price = _bank_price(engine, decision, train, source, way.get("trade_in"))
            if emergency.may_have_help(decision) or price <= _own_means(engine, decision.company, train, source):
                yield {"train": train, "source": source, **way, "price": price}


def _company_trains(engine: Engine, decision: Decision) -> Iterator[Offer]:
    for seller, held in engine.state.trains.items():
        if seller in (decision.company, POOL):
            continue
        for train in dict.fromkeys(held):
            if prices := _treasury_prices(engine, decision.company, train, seller):
                yield {"train": train, "source": seller, "price": prices}
            if prices := _helped_prices(engine, decision, train, seller):
                yield {"train": train, "source": seller, "price": prices}


def _only_the_floor_bars(engine: Engine, decision: Decision) -> bool:
    """Whether a company has room and cash for another company's train, but cannot pay the least that is allowed."""
    company = decision.company
    state = engine.state
    if not state.turn.sold_in_emergency or state.cash[company] < 1 or not _has_room(engine, company):
        return False
    sellers = [seller for seller in state.trains if seller not in (company, POOL)]
    on_sale = [(train, seller) for seller in sellers for train in state.trains[seller]]
    return any(not _treasury_prices(engine, company, train, seller) for train, seller in on_sale)


def _default_source(engine: Engine, train: str) -> str:
    offers = trains.bank_offers(engine)
    only_in_pool = (train, POOL) in offers and (train, DEPOT) not in offers
    return POOL if only_in_pool else DEPOT


def _supply_refusal(engine: Engine, company: str, train: str, source: str) -> str | None:
    if source in _BANK_SOURCES:
        if (train, source) not in trains.bank_offers(engine):
            return f"No {train}-train is for sale from the {source}."
    elif source == company or train not in engine.state.trains.get(source, ()):
        return f"No {train}-train is for sale from {engine.rules.name(source):.60}."
    return None


def _room_refusal(engine: Engine, company: str, train: str, source: str, trade_in: str | None) -> str | None:
    name = engine.rules.name(company)
    if trade_in is None:
        return None if _has_room(engine, company) else f"{name} is at its train limit."
    accepted = source in _BANK_SOURCES and trade_in in engine.rules.trains[train].trade_in
    if not accepted or trade_in not in engine.state.trains[company]:
        return f"{name} cannot trade in a {trade_in}-train for that {train}-train."
    return None


def _price_refusal(engine: Engine, decision: Decision, move: moves.BuyTrain) -> str | None:
    """Why the move's price is not the seller's. A missing price is filled in where the bank sells."""
    train = move["train"]
    money = engine.rules.money
    if move["source"] in _BANK_SOURCES:
        asked = _bank_price(engine, decision, train, move["source"], move.get("trade_in"))
        return None if move.setdefault("price", asked) == asked else f"That {train}-train costs {money(asked)}."
    price = move.get("price", 0)
    if price < 1:
        return f"A train from another company needs a price of at least {money(1)}."
    allowed = _treasury_prices(engine, decision.company, train, move["source"])
    if price < allowed.start and price <= engine.state.cash[decision.company]:
        return f"{decision.player} has sold shares for a train, so it must cost at least {money(allowed.start)}."
    return None


def _money_refusal(engine: Engine, decision: Decision, train: str, source: str, price: int) -> str | None:
    """Why the company cannot pay, even with such help as its president may give."""
    company = decision.company
    cash = engine.state.cash[company]
    if price <= cash:
        return None
    means = _own_means(engine, company, train, source)
    if price <= means:
        return None
    if not emergency.may_have_help(decision):
        money = engine.rules.money
        on_credit = f" and credit for {money(means - cash)}" if means > cash else ""
        return f"{engine.rules.name(company)} cannot pay {money(price)}, having {money(cash)}{on_credit}."
    from_bank = source in _BANK_SOURCES
    if from_bank and (reason := emergency.ceiling_refusal(engine, decision, price)):
        return reason
    must_wait = emergency.must_issue_first(engine, decision, "president_cash")
    if reason := must_wait or funding.cost_refusal(engine, FUNDED, company, price, train, source):
        return reason
    if from_bank:
        return None
    allowed = _helped_prices(engine, decision, train, source)
    if price in allowed:
        return None
    how = f"only at a price from {allowed[0]} to {allowed[-1]}" if allowed else "not"
    return f"The president may {how} help to buy that train from another company."


def _plan_buy(engine: Engine, decision: Decision, move: moves.BuyTrain) -> Plan:
    company = decision.company
    train = move["train"]
    trade_in = move.get("trade_in")
    if "source" not in move:
        move["source"] = _default_source(engine, train)
    source = move["source"]
    if reason := (
        _supply_refusal(engine, company, train, source)
        or _room_refusal(engine, company, train, source, trade_in)
        or _price_refusal(engine, decision, move)
    ):
        return reason
    price = move["price"]
    if decision.step.where_excludes(engine, decision, train=train, source=source):
        return f"That {train}-train may not be bought now."

    def buy() -> None:
        funding.charge(engine, FUNDED, company, source, price, train)
        if trade_in is not None:
            trains.give_up(engine, trade_in, company)
        if source in _BANK_SOURCES:
            engine.update_turn(bank_trains=(*engine.state.turn.bank_trains, train))
        trains.move_train(engine, train, source, company)

    return (
        _money_refusal(engine, decision, train, source, price)
        or engine.veto("buy_train", company=company, train=train, source=source, price=price, trade_in=trade_in)
        or buy
    )


class BuyTrain(Step):
    """A company buys trains, with emergency money if it must have one.

    It follows the general rule, and `bankrupt` ends it like a pass. A company that can afford no train from the bank is
    thus still asked if it has room, some cash, and another company's train to bid for.

    In a flow, a company *must buy* if it has no train and `must_own_train` holds. It *has help* if it must buy or
    `may_have_help` holds, and it has room, and the bank has a train for it that is not vetoed. The decision then shows
    the lowest such price as `cheapest`, and [emergency money](moves.md#emergency-money) is open. A company that must
    buy may not pass, provided that it has help and a legal move, or that it has room, the bank has a train, and an
    action `at` this step is legal. Otherwise it is let off, without help.

    After an emergency sale, the step also waits for a pass if the company has room and some cash, and another company
    has a train for which the [floor on prices](moves.md#buy_train) leaves no price.
    """

    kind = "buy_train"
    verbs = by_name(
        verb(moves.BuyTrain, _trains_on_sale, _plan_buy, _company_trains_first),
        emergency.ISSUE,
        emergency.SELL_SHARES,
        emergency.BANKRUPT,
        PASS,
    )
    takes = ("for", "optional", "times", "free", "auto", "where")
    where_facts = {"train": "Train", "source": "Holder"}
    asks = (
        "train_limit",
        "train_weight",
        "on_sale",
        "train_price",
        "returns_to_pool",
        "must_own_train",
        "may_have_help",
        "emergency_ceiling",
        "credit",
        *SALE_VALUES,
        *ISSUE_VALUES,
        "waits",
        "skips",
    )
    vetoes = ("buy_train", "issue", "sell_shares", "bankrupt")
    repeats = True
    shows = ("cheapest",)

    def decision(self, engine: Engine, env: Env) -> Decision | None:
        decision = super().decision(engine, env)
        if decision is None or not decision.company:
            return None
        company = decision.company
        compulsory = not self.granted and _lacks_a_train(engine, company)
        helped = compulsory or engine.value("may_have_help", company=company)
        cheapest = _cheapest_price(engine, company) if helped else None
        if cheapest is not None:
            decision = decision.with_facts({"cheapest": cheapest})
        if not compulsory:
            return decision
        bound = decision.with_duty(f"{engine.rules.name(company)} must buy a train.")
        if cheapest is not None and self.has_moves(engine, bound):
            return bound
        if self._an_action_may_help(engine, bound):
            return bound
        # Where the title's funding ends before bankruptcy, a company that cannot pay is let off.
        return decision.with_facts(None)

    def _an_action_may_help(self, engine: Engine, decision: Decision) -> bool:
        """Whether there is a train to be had, and an action of this step, such as a loan, that might pay for it."""
        if not engine.state.follows(Ruling.DUTY_SURVIVES):
            return False
        has_a_train_to_buy = _has_room(engine, decision.company) and bool(trains.bank_offers(engine))
        return has_a_train_to_buy and self.held_open(engine, decision)

    def with_only_actions(self, engine: Engine, decision: Decision) -> Decision:
        is_bound = _lacks_a_train(engine, decision.company) and self._an_action_may_help(engine, decision)
        return decision if is_bound else super().with_only_actions(engine, decision)

    def waits_anyway(self, engine: Engine, decision: Decision) -> bool:
        """The floor on prices after a sale refuses a purchase, but it does not end the step."""
        return super().waits_anyway(engine, decision) or _only_the_floor_bars(engine, decision)

    def ends_with(self, move: Offer) -> bool:
        return move["do"] in ("pass", "bankrupt")


def _own_trains(engine: Engine, decision: Decision, wanted: Filter) -> Iterator[Offer]:
    for train in dict.fromkeys(engine.state.trains[decision.company]):
        yield {"train": train}


def _plan_discard(engine: Engine, decision: Decision, move: moves.DiscardTrain) -> Plan:
    train = move["train"]
    if train not in engine.state.trains[decision.company]:
        return f"{engine.rules.name(decision.company)} has no {train}-train."
    return lambda: trains.give_up(engine, train, decision.company)


class DiscardTrain(Step):
    """Each company over its train limit discards to the pool.

    It asks the first company, in the bundle's order, that has a `controller` and whose trains, each counted by
    `train_weight`, are over its `train_limit`. It asks even if all those trains are alike, and there is no pass.
    Another company that is over its limit may discard first, by naming itself under `by`. The step ends when none is
    over. The core rules run it at each `phase_started`.
    """

    kind = "discard_train"
    verbs = by_name(verb(moves.DiscardTrain, _own_trains, _plan_discard))
    asks = ("train_limit", "train_weight", "returns_to_pool")
    waits_unchecked = True

    def _over_the_limit(self, engine: Engine, env: Env) -> Iterator[Decision]:
        for company in engine.state.stocks:
            if not engine.state.trains[company]:
                continue
            if trains.counted(engine, company) > engine.whole("train_limit", company=company):
                player = engine.controller(company)
                if player is not None:
                    yield Decision(self, company, player, company, env)

    def decide(self, engine: Engine, env: Env) -> Decision | None:
        decision = next(self._over_the_limit(engine, env), None)
        if decision is None:
            engine.leave_step()
        return decision

    def open_to(self, engine: Engine, decision: Decision, holder: str) -> list[Decision]:
        """Companies are asked in the title's order, but need not wait for each other."""
        return [each for each in self._over_the_limit(engine, decision.env) if holder in (each.by, each.player)]
