"""Which trains a company has a use for. These judgments set the pace of a game."""

from railwright_runtime.inspection import Charter

from .situation import Situation
from .survey import ways_out

SOON = 3  # trains sold from the depot
CHANCE_OF_ANOTHER = 0.4  # that a company which is not in need buys a second train in one turn


def trains_rust_soon(situation: Situation, company: Charter) -> bool:
    """Whether the company will soon have no train."""
    return all(situation.title.sales_until_rust(train, situation.table) <= SOON for train in company.trains)


def needs_permanent_train(situation: Situation, company: Charter) -> bool:
    """Whether the depot has come to the trains that never rust, and the company has none."""
    is_permanent = situation.title.is_permanent
    return bool(situation.next_train and is_permanent(situation.next_train)) and not any(
        map(is_permanent, company.trains)
    )


def wants_train(situation: Situation, company: Charter, train: str, trade_in: str | None = None) -> bool:
    """Whether the company runs more with this train, or needs it to replace what will rust."""
    title = situation.title
    owned = company.trains
    if not owned:
        return True
    if trade_in and title.length(train) <= title.length(trade_in):
        return False
    kept = [old for old in owned if train not in title.trains[old]["rusts_on"]]
    if trade_in in kept:
        kept.remove(trade_in)
    if not situation.rounds_left:
        return sum(map(title.length, [*kept, train])) > sum(map(title.length, owned))
    if title.is_permanent(train) and not any(map(title.is_permanent, owned)):
        return True
    if company.name in situation.this_round.train_buyers and situation.dice.roll() > CHANCE_OF_ANOTHER:
        return False
    return _earns_more(situation, company, train, kept)


def _earns_more(situation: Situation, company: Charter, train: str, kept: list[str]) -> bool:
    """Each train needs its own way out of a station, and the longest trains get those that there are.

    A company that has operated may count on opening one more.
    """
    length = situation.title.length
    routes = max(1, ways_out(situation, company) + company.operated)
    now = sorted(map(length, company.trains))[-routes:]
    then = sorted(map(length, [*kept, train]))[-routes:]
    return sum(then) > sum(now)


def wants_next_train(situation: Situation, company: Charter) -> bool:
    """Whether the company has room and use for the depot's next train, and time to earn by it."""
    train = situation.next_train
    if not train or not company.trains:
        return bool(train)
    if situation.rounds_left < 1:
        return False
    counted = sum(situation.table.value("train_weight", train=owned) for owned in company.trains)
    has_room = counted < situation.table.value("train_limit", company=company.name)
    return has_room and wants_train(situation, company, train)


def next_train_cost(situation: Situation, company: Charter) -> int:
    """The printed price of the depot's next train, with a trade-in if the company has one."""
    trades = situation.title.trains[situation.next_train]["trade_in"] if situation.next_train else []
    prices = [trade["price"] for trade in trades if trade["train"] in company.trains]
    return min([situation.next_train_price, *prices])
