"""The limits on what a player and the pool may hold."""

from railwright_runtime.contract.names import POOL
from railwright_runtime.core.engine import Engine


def _card_count(engine: Engine, player: str) -> int:
    count = 0
    for card, owner in engine.state.cards.items():
        if owner == player:
            count += engine.whole("card_weight", card=card)
    return count


def certificate_count(engine: Engine, player: str) -> int:
    """The player's certificates and cards that count toward the limit."""
    total = _card_count(engine, player)
    for company, stock in engine.state.stocks.items():
        if player in stock.count and engine.value("counts_toward_limit", company=company):
            total += stock.count[player]
    return total


def over_certificate_limit(engine: Engine, player: str, adding: int = 0) -> bool:
    room = engine.whole("cert_limit", player=player) - adding
    # Most players are under the limit even if every certificate counts, which is quicker to see.
    at_most = _card_count(engine, player)
    for stock in engine.state.stocks.values():
        if player in stock.count:
            at_most += stock.count[player]
    return at_most > room and certificate_count(engine, player) > room


def holding_refusal(engine: Engine, player: str, company: str, percent: int) -> str | None:
    """Why the player may not take on one more certificate of this size."""
    most = engine.whole("hold_limit", player=player, company=company)
    if engine.state.stocks[company].percent(player) + percent > most:
        return f"{player} may hold at most {most}% of {engine.rules.name(company)}."
    if over_certificate_limit(engine, player, adding=1) and engine.value("counts_toward_limit", company=company):
        return f"{player} is at the limit of {engine.whole('cert_limit', player=player)} certificates."
    return None


def pool_refusal(engine: Engine, company: str, percent: int) -> str | None:
    """Why the pool cannot take this much more of the company."""
    most = engine.whole("pool_limit", company=company)
    if engine.state.stocks[company].percent(POOL) + percent > most:
        return f"The pool may hold at most {most}% of {engine.rules.name(company)}."
    return None
