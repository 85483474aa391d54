"""What an investor expects of a company."""

from railwright_runtime.inspection import Charter

from .situation import Situation
from .train_needs import trains_rust_soon
from .treasury import funds


def preference(situation: Situation, company: str) -> float:
    """A factor near 1 on what the company seems to be worth, which lasts for the round."""
    preferences = situation.this_round.preferences
    if company not in preferences:
        preferences[company] = situation.dice.factor(0.25)
    return preferences[company]


def first_revenue(situation: Situation) -> float:
    """What a company that has no train yet might earn with the next one."""
    if not situation.next_train:
        return 0.0
    stops = min(4, situation.title.length(situation.next_train))
    return situation.title.map.typical_stop_values[situation.phase] * stops


def _expected_revenue(situation: Situation, company: Charter) -> float:
    """The last run, in proportion to the trains that the company has now."""
    this_round = situation.this_round
    if this_round.last_runs is None:
        this_round.last_runs = situation.table.last_runs()
    earned, trains_run = this_round.last_runs.get(company.name, (0, []))
    length = situation.title.length
    stops = sum(map(length, company.trains))
    if stops and trains_run:
        revenue = earned * min(2.0, stops / sum(map(length, trains_run)))
    elif stops:
        revenue = 0.8 * stops * situation.title.map.typical_stop_values[situation.phase]
    else:
        revenue = 0.8 * first_revenue(situation)
    short_of_money = funds(situation, company) < situation.next_train_price
    if company.floated and short_of_money and trains_rust_soon(situation, company):
        revenue *= 0.6
    return revenue


def share_return(situation: Situation, company: Charter) -> float:
    """The dividend and the rise in price of one share, in one operating round. It is judged once in a round."""
    known = situation.this_round.share_returns
    if company.name not in known:
        revenue = _expected_revenue(situation, company)
        rise = situation.title.rise(company.cell) / 2 if revenue else 0
        known[company.name] = (revenue * company.share_percent / 100 + rise) * preference(situation, company.name)
    return known[company.name]


def shares_to_float(situation: Situation, company: Charter) -> int:
    """How many more shares must be bought before the company runs."""
    if company.floated:
        return 0
    needed = situation.table.value("float_percent", company=company.name)
    sold = 100 - company.ipo
    return max(0, -int((sold - needed) // company.share_percent))
