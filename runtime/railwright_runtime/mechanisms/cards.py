"""Cards changing hands."""

from railwright_runtime.contract.names import PLACES, REMOVED
from railwright_runtime.core.engine import Engine


def cards_in_use(engine: Engine) -> tuple[str, ...]:
    """A card of a named deck is among them only while somebody holds it, so that no other rule deals or sells it."""
    cards = engine.state.cards
    if not engine.rules.decks:
        return tuple(cards)
    printed = engine.rules.cards
    return tuple(card for card, holder in cards.items() if printed[card].deck is None or holder not in PLACES)


def move_card(engine: Engine, card: str, holder: str) -> None:
    """A card that is not used at this player count stays out of the game."""
    source = engine.state.cards.get(card)
    if source is None or source == holder:
        return
    engine.state.cards = {**engine.state.cards, card: holder}
    engine.emit({"event": "card_moved", "card": card, "source": source, "target": holder})
    if holder == REMOVED:
        engine.emit({"event": "card_closed", "card": card, "source": source})
