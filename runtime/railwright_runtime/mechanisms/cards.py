"""Cards changing hands."""

from railwright_runtime.contract.names import REMOVED
from railwright_runtime.core.engine import Engine


def move_card(engine: Engine, card: str, holder: str) -> None:
    """A card that is not used at this player count stays out of the game."""
    source = engine.state.cards.get(card)
    if source is None or source == holder:
        return
    engine.state.cards[card] = holder
    engine.emit({"event": "card_moved", "card": card, "source": source, "target": holder})
    if holder == REMOVED:
        engine.emit({"event": "card_closed", "card": card, "source": source})
