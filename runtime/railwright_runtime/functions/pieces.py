"""The fields of cards, shares, trains and phases."""

from collections.abc import Sequence

from railwright_runtime.contract.names import DECK, PLACES, REMOVED
from railwright_runtime.contract.types import (
    CardId,
    Color,
    CompanyId,
    DeckId,
    HolderId,
    PhaseId,
    PlayerName,
    ShareId,
    Tag,
    TrainId,
)
from railwright_runtime.core.declarations import function
from railwright_runtime.core.engine import Engine
from railwright_runtime.core.operators import LARGEST_NUMBER
from railwright_runtime.mechanisms import trains
from railwright_runtime.mechanisms.shares import find_share


@function("Card.owner")
def card_owner(engine: Engine, card: CardId) -> HolderId | None:
    """Who holds it: `deck` before play, `removed` after."""
    return engine.state.cards.get(card)


@function("Card.held")
def card_held(engine: Engine, card: CardId) -> bool:
    """Whether a player or company has it."""
    return engine.state.cards.get(card, DECK) not in PLACES


@function("Card.controller", asks=("controller",))
def card_controller(engine: Engine, card: CardId) -> PlayerName | None:
    """Its owner, or its owner's president."""
    return engine.controller(engine.state.cards.get(card, DECK))


@function("Card.price")
def card_price(engine: Engine, card: CardId) -> int:
    """Its face value."""
    return engine.rules.cards[card].price


@function("Card.income")
def card_income(engine: Engine, card: CardId) -> int:
    """Its printed income."""
    return engine.rules.cards[card].income


@function("Card.tags")
def card_tags(engine: Engine, card: CardId) -> Sequence[Tag]:
    """Its tags."""
    return engine.rules.cards[card].tags


@function("Share.company")
def share_company(engine: Engine, share: ShareId) -> CompanyId:
    """Whose share it is."""
    company, _ = find_share(engine, share)
    return company


@function("Share.holder")
def share_holder(engine: Engine, share: ShareId) -> HolderId:
    """Who holds it."""
    _, certificate = find_share(engine, share)
    return certificate.holder


@function("Share.percent")
def share_percent(engine: Engine, share: ShareId) -> int:
    """Its size."""
    _, certificate = find_share(engine, share)
    return certificate.percent


@function("Share.is_president")
def share_is_president(engine: Engine, share: ShareId) -> bool:
    """Whether it is the president's."""
    _, certificate = find_share(engine, share)
    return certificate.is_presidents


@function("Train.price")
def train_price(engine: Engine, train: TrainId) -> int:
    """Its face value."""
    return engine.rules.trains[train].price


@function("Train.stops")
def train_stops(engine: Engine, train: TrainId) -> int:
    """How many stops it makes; 0 if unlimited."""
    return engine.rules.trains[train].stops or 0


@function("Train.trade_price")
def train_trade_price(engine: Engine, train: TrainId, old: TrainId) -> int:
    """Its price with the old train traded in; 0 if that is not allowed."""
    return engine.rules.trains[train].trade_in.get(old, 0)


@function("Phase.number")
def phase_number(engine: Engine, phase: PhaseId) -> int:
    """Its place in order, from 0."""
    return engine.rules.phases[phase].number


@function("Phase.train_limit")
def phase_train_limit(engine: Engine, phase: PhaseId) -> int:
    """Its printed train limit."""
    return engine.rules.phases[phase].train_limit


@function("Phase.operating_rounds")
def phase_operating_rounds(engine: Engine, phase: PhaseId) -> int:
    """Rounds in a set."""
    return engine.rules.phases[phase].operating_rounds


@function("Phase.tiles")
def phase_tiles(engine: Engine, phase: PhaseId) -> Sequence[Color]:
    """The tile colors that it allows."""
    return engine.rules.phases[phase].tiles


@function("Deck.cards", needs="decks")
def deck_cards(engine: Engine, deck: DeckId) -> Sequence[CardId]:
    """The cards of this named deck that nobody has had yet."""
    cards = engine.state.cards
    return tuple(card for card, holder in cards.items() if holder == DECK and engine.rules.cards[card].deck == deck)


@function("Deck.discards", needs="decks")
def deck_discards(engine: Engine, deck: DeckId) -> Sequence[CardId]:
    """The cards of this named deck that have left the game."""
    cards = engine.state.cards
    return tuple(card for card, holder in cards.items() if holder == REMOVED and engine.rules.cards[card].deck == deck)


@function("Card.deck", needs="decks")
def card_deck(engine: Engine, card: CardId) -> DeckId | None:
    """The named deck that it belongs to, if any."""
    return engine.rules.cards[card].deck


@function("Share.number", needs="share_ledger")
def share_number(engine: Engine, share: ShareId) -> int:
    """Its number among the company's certificates. The president's is 0."""
    _, certificate = find_share(engine, share)
    return certificate.number


@function("Train.printed_count", needs="train_supply")
def train_printed_count(engine: Engine, train: TrainId) -> int:
    """How many there are in the box; 0 if there is no limit."""
    return engine.rules.trains[train].copies or 0


@function("Train.left", needs="train_supply")
def train_left(engine: Engine, train: TrainId) -> int:
    """How many the depot has; a very large number if there is no limit."""
    left = trains.left_in_depot(engine, train)
    return LARGEST_NUMBER if left is None else left


@function("Train.front", needs="train_supply")
def train_front(engine: Engine, train: TrainId) -> TrainId:
    """The type on the front of its card: itself, unless it is a second side."""
    return engine.rules.trains[train].front
