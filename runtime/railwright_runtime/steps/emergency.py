"""Emergency money: how a company that must buy a train raises what its treasury lacks.

The title's `funding` lists the sources and their order. While a company may have help, its decision has the fact
`cheapest`.
"""

from collections.abc import Iterator

from railwright_runtime.contract import moves
from railwright_runtime.contract.moves import Offer
from railwright_runtime.contract.names import BANK
from railwright_runtime.core.engine import Engine
from railwright_runtime.core.moves import Decision, Filter, Plan, verb
from railwright_runtime.core.rulings import Ruling
from railwright_runtime.mechanisms import funding, sales
from railwright_runtime.steps.shares import lots_to_issue, lots_to_sell, plan_issue

FUNDED = "buy_train"


def may_have_help(decision: Decision) -> bool:
    return decision.facts is not None


def cheapest_price(decision: Decision) -> int:
    """What the company must raise, or 0 if it need not buy."""
    return decision.facts["cheapest"] if decision.facts else 0


def _ceiling(engine: Engine, decision: Decision) -> int:
    """The dearest train from the bank that the president may help to buy, and may sell shares for."""
    if not may_have_help(decision):
        return 0
    return engine.whole("emergency_ceiling", company=decision.company, cheapest=cheapest_price(decision))


def ceiling_refusal(engine: Engine, decision: Decision, price: int) -> str | None:
    ceiling = _ceiling(engine, decision)
    if price <= ceiling:
        return None
    if ceiling == cheapest_price(decision):
        return "A president may only help to buy the cheapest train in the bank."
    return f"A president may only help to buy a train that costs at most {engine.rules.money(ceiling)}."


def _may_raise_more(engine: Engine, decision: Decision, raised: int = 0) -> bool:
    return funding.spendable(engine, FUNDED, decision.company, raised) < _ceiling(engine, decision)


def _is_short(engine: Engine, decision: Decision, raised: int = 0) -> bool:
    """Whether the company and its president together, with this much more, cannot pay for the cheapest train."""
    return funding.spendable(engine, FUNDED, decision.company, raised) < cheapest_price(decision)


def must_issue_first(engine: Engine, decision: Decision, source: str) -> str | None:
    """Why this source must wait, if the title has the company sell its own shares before it."""
    if not funding.comes_before(engine, FUNDED, "issue", source):
        return None
    for lot in lots_to_issue(engine, decision, {}):
        move: moves.Issue = {"by": decision.by, "do": "issue", "shares": lot["shares"]}
        if not isinstance(_plan_issue(engine, decision, move), str):
            return f"{engine.rules.name(decision.company)} must sell its own shares first."
    return None


def _issues(engine: Engine, decision: Decision, wanted: Filter) -> Iterator[Offer]:
    if may_have_help(decision):
        yield from lots_to_issue(engine, decision, wanted)


def _plan_issue(engine: Engine, decision: Decision, move: moves.Issue) -> Plan:
    company = decision.company
    if funding.comes_before(engine, FUNDED, "president_cash", "issue"):
        at_hand = funding.spendable(engine, FUNDED, company)
    else:
        at_hand = engine.state.cash[company]
    if not funding.source(engine, FUNDED, "issue") or at_hand >= cheapest_price(decision):
        return f"{engine.rules.name(company)} may not sell its own shares now."
    return plan_issue(engine, decision, move, emergency=True)


def _lots(engine: Engine, decision: Decision, wanted: Filter) -> Iterator[Offer]:
    if may_have_help(decision):
        yield from lots_to_sell(engine, decision, wanted)


def _allowed_sale(engine: Engine, decision: Decision, move: moves.SellShares) -> sales.Sale | str:
    """The president's sale, or why it is not allowed whatever it would raise."""
    player = decision.player
    name = engine.rules.name(decision.company)
    if not funding.source(engine, FUNDED, "president_sales") or not _may_raise_more(engine, decision):
        return f"{player} may only sell shares now to pay for a train that {name} must have."
    preferred = move.get("certificates", ())
    sale = sales.plan_sale(engine, player, move["company"], move["shares"], preferred=preferred, emergency=True)
    if isinstance(sale, str):
        return sale
    if sale.succession and sale.company == decision.company:
        return f"{player} may not give up the presidency of {name} now."
    return sale


def _plan_sale(engine: Engine, decision: Decision, move: moves.SellShares) -> Plan:
    sale = _allowed_sale(engine, decision, move)
    if isinstance(sale, str):
        return sale
    # A lot is too large if it would still be enough without its smallest certificate.
    smallest = min(certificate.percent for certificate in sale.certificates)
    if not _may_raise_more(engine, decision, sales.proceeds(engine, sale.company, sale.percent - smallest)):
        return f"{decision.player} may sell no more than the train needs."
    return must_issue_first(engine, decision, "president_sales") or (lambda: sales.sell(engine, sale))


def _largest_sale(engine: Engine, decision: Decision, company: str) -> sales.Sale | None:
    for lot in reversed(list(lots_to_sell(engine, decision, {"company": company}))):
        move: moves.SellShares = {"by": decision.by, "do": "sell_shares", "company": company, "shares": lot["shares"]}
        sale = _allowed_sale(engine, decision, move)
        if not isinstance(sale, str):
            return sale
    return None


def _most_raised_by_selling(engine: Engine, decision: Decision) -> int:
    largest = [_largest_sale(engine, decision, company) for company in engine.state.cells]
    return sum(sales.proceeds(engine, sale.company, sale.percent) for sale in largest if sale)


def _bankruptcies(engine: Engine, decision: Decision, wanted: Filter) -> Iterator[Offer]:
    if may_have_help(decision):
        yield {}


def _plan_bankruptcy(engine: Engine, decision: Decision, move: moves.Bankrupt) -> Plan:
    player = decision.player
    must_buy = decision.duty is not None
    if not funding.source(engine, FUNDED, "bankruptcy") or not must_buy or not _is_short(engine, decision):
        return f"{player} is not short of money for a train that {engine.rules.name(decision.company)} must have."
    if player in engine.state.bankrupt and engine.state.follows(Ruling.ONE_BANKRUPTCY):
        return f"{player} is bankrupt already."
    if not _is_short(engine, decision, _most_raised_by_selling(engine, decision)):
        return f"{player} can still raise the money by selling shares."
    reason = must_issue_first(engine, decision, "bankruptcy")
    return (
        reason
        or engine.veto("bankrupt", player=player, company=decision.company)
        or (lambda: _go_bankrupt(engine, decision))
    )


def _go_bankrupt(engine: Engine, decision: Decision) -> None:
    """The player sells all that can be sold, and loses all their cash."""
    state = engine.state
    player = decision.player
    for company in state.stocks:
        while sale := _largest_sale(engine, decision, company):
            sales.sell(engine, sale)
    engine.pay(player, BANK, state.cash[player], "bankruptcy")
    state.bankrupt |= {player}
    engine.emit({"event": "bankrupt", "player": player, "company": decision.company})


ISSUE = verb(moves.Issue, _issues, _plan_issue)
SELL_SHARES = verb(moves.SellShares, _lots, _plan_sale)
BANKRUPT = verb(moves.Bankrupt, _bankruptcies, _plan_bankruptcy)
