"""The fields of cards, shares, trains and phases."""

from collections.abc import Sequence

from railwright_runtime.contract.names import DECK, PLACES
from railwright_runtime.contract.types import (
    CardId,
    Color,
    CompanyId,
    HolderId,
    PhaseId,
    PlayerName,
    ShareId,
    Tag,
    TrainId,
)
from railwright_runtime.core.declarations import function
from railwright_runtime.core.engine import Engine
from railwright_runtime.mechanisms.shares import find_share


@function("Card.owner")
def card_owner(engine: Engine, card: CardId) -> HolderId | None:
    """Who holds it: `deck` before play, `removed` after."""
    return engine.state.cards.get(card)


@function("Card.held")
def card_held(engine: Engine, card: CardId) -> bool:
    """Whether a player or company has it."""
    return engine.state.cards.get(card, DECK) not in PLACES


@function("Card.controller")
def card_controller(engine: Engine, card: CardId) -> PlayerName | None:
    """Its owner, or its owner's president."""
    return engine.state.controller(engine.state.cards.get(card, DECK))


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
