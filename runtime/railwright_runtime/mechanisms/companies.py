"""The end of a company."""

from railwright_runtime.contract.names import BANK, REMOVED
from railwright_runtime.core.engine import Engine
from railwright_runtime.core.state import without
from railwright_runtime.core.turns import end_turn
from railwright_runtime.mechanisms import cards, stations, trains


def close(engine: Engine, company: str) -> None:
    """Takes a company out of the game, with all that it still has. Nobody is paid for its shares."""
    state = engine.state
    _clear_away(engine, company)
    stock = state.stocks[company]
    state.stocks = {**state.stocks, company: stock.moved(stock.certificates, REMOVED)}
    state.closed |= {company}
    engine.emit({"event": "company_closed", "company": company})


def restart(engine: Engine, company: str) -> None:
    """Closes a company, and puts it back as it came out of the box."""
    state = engine.state
    charter = engine.rules.companies[company]
    _clear_away(engine, company)
    state.stocks = {**state.stocks, company: charter.unsold_stock()}
    state.tokens = {**state.tokens, company: charter.tokens}
    state.closed -= {company}
    if charter.reserved_home is not None:
        state.board = state.board.changed(homes=state.board.homes | {company: charter.reserved_home})
    state.reset_variables_of("Company", [company])
    engine.emit({"event": "company_closed", "company": company})


def _clear_away(engine: Engine, company: str) -> None:
    state = engine.state
    engine.pay(company, BANK, state.cash[company], "closing")
    for card in state.cards_of(company):
        cards.move_card(engine, card, REMOVED)
    for train in state.trains[company]:
        trains.move_train(engine, train, company, REMOVED)
    for city in state.board.stations(company):
        stations.take_token_off(engine, company, city)
    stations.release(engine, company)
    state.cells = without(state.cells, company)
    state.pars = without(state.pars, company)
    state.floated -= {company}
    state.operated -= {company}
    state.routed -= {company}
    state.queue = tuple(holder for holder in state.queue if holder != company)
    end_turn(engine, company)
