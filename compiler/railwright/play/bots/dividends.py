"""Whether a company pays out, or saves for a train."""

from railwright_runtime.contract.moves import Offer

from .situation import Situation
from .train_needs import needs_permanent_train, next_train_cost, trains_rust_soon
from .treasury import funds


def dividend(situation: Situation) -> Offer | None:
    """Pays out the most that leaves what the company wants to save."""
    most = situation.pending["revenue"] - _wanted_savings(situation)
    for payout in situation.game.legal(do="payout"):
        if payout["amount"] <= most:
            return payout
    return situation.first_legal([{"do": "withhold"}])


def _wanted_savings(situation: Situation) -> int:
    """What the company lacks for a train that it is about to need, if a few runs will earn that."""
    company = situation.company
    if situation.rounds_left < 2:
        return 0
    if not trains_rust_soon(situation, company) and not needs_permanent_train(situation, company):
        return 0
    missing = next_train_cost(situation, company) - funds(situation, company)
    is_within_reach = missing <= situation.pending["revenue"] * situation.rounds_left / 2
    return max(0, missing) if is_within_reach else 0
