"""The state that a game starts in: as set up by the title, or a position part of the way through."""

from typing import TYPE_CHECKING

from railwright_runtime.contract.names import BANK, DECK, POOL
from railwright_runtime.core.board import Board
from railwright_runtime.core.engine import Engine
from railwright_runtime.core.errors import GameError
from railwright_runtime.core.state import State
from railwright_runtime.position.checks import Position, whole_number
from railwright_runtime.position.pieces import place_pieces
from railwright_runtime.position.start import skip_to

if TYPE_CHECKING:
    from railwright_runtime.rules import Rules


def opening_state(rules: "Rules", players: tuple[str, ...]) -> State:
    starting_cash = int(rules.seats[len(players)]["starting_cash"])
    cash = {BANK: (rules.bank or 0) - starting_cash * len(players)}
    cash |= dict.fromkeys(players, starting_cash)
    cash |= dict.fromkeys(rules.companies, 0)
    homes = {company: charter.reserved_home for company, charter in rules.companies.items() if charter.reserved_home}
    return State(
        players=players,
        priority=players[0],
        phase=next(iter(rules.phases)),
        board=Board(rules.atlas, {}, {}, homes),
        cash=cash,
        cards={card: DECK for card, printed in rules.cards.items() if printed.min_players <= len(players)},
        stocks={company: charter.unsold_stock() for company, charter in rules.companies.items()},
        trains=dict.fromkeys([*rules.companies, POOL], ()),
        trains_sold=dict.fromkeys(rules.trains, 0),
        train_supply=dict.fromkeys(rules.trains),
        tokens={company: charter.tokens for company, charter in rules.companies.items()},
    )


def _size_bank_and_depot(engine: Engine) -> None:
    """A title may have these depend on the number of players."""
    state = engine.state
    if engine.rules.bank is not None:
        state.cash[BANK] += engine.whole("bank_size") - engine.rules.bank
    for train, kind in engine.rules.trains.items():
        is_counted = kind.copies is not None and kind.front == train
        copies = engine.whole("train_supply", train=train) if is_counted else None
        state.train_supply = {**state.train_supply, train: copies}


def start_play(engine: Engine, position: Position) -> None:
    """Puts the pieces where a position says, without asking whether play could lead there, and starts play."""
    _size_bank_and_depot(engine)
    try:
        place_pieces(engine, position)
        engine.events.clear()  # Setting up sets off no trigger.
        engine.rules.flows["main"].start(engine, {})
        if "start" in position:
            skip_to(engine, position["start"])
        else:
            engine.emit({"event": "game_started"})
        for kind, number in position.get("rounds", {}).items():
            engine.state.rounds = {**engine.state.rounds, kind: whole_number(number)}
    except (LookupError, TypeError, ValueError, AttributeError) as error:
        raise GameError(f"This position is malformed ({type(error).__name__}: {error}).") from error
