"""What is printed on a title's trains, phase chart, charters and cards."""

from dataclasses import dataclass
from typing import get_args

from railwright_runtime.contract import bundle
from railwright_runtime.core.atlas import Stop, stop_id
from railwright_runtime.core.stock import Stock

STOP_KINDS: tuple[bundle.StopKind, ...] = get_args(bundle.StopKind)


@dataclass(frozen=True, slots=True)
class TrainType:
    stops: int | None  # None if there is no limit
    price: int
    copies: int | None  # None if there is no limit
    rusts_on: tuple[str, ...]
    available_in: str | None  # the phase from which it is on sale out of order
    trade_in: dict[str, int]  # its price with each type that may be traded in
    front: str  # the type on the front of its card, whose copies it shares; itself, unless it is a second side
    free: frozenset[str]  # the kinds of stop that use none of its `stops`
    pays: int | None  # for how many stops it is paid; None for all
    pays_first: frozenset[str]  # the kinds of stop that take those places before any other
    multipliers: dict[str, int]  # by kind of stop; empty if it has none

    def distance_of(self, stop: Stop) -> int:
        """How many of the train's `stops` a visit uses."""
        return 0 if stop.kind in self.free else stop.distance


@dataclass(frozen=True, slots=True)
class Phase:
    number: int
    on: tuple[str, ...]  # the types of train whose first copy starts it
    tiles: tuple[str, ...]
    train_limit: int
    operating_rounds: int


@dataclass(frozen=True, slots=True)
class Company:
    name: str
    home: str | None
    home_stop: int | None  # None if the whole hex is reserved
    tokens: tuple[int, ...]  # the price of each
    shares: tuple[int, ...]  # the percentage of each certificate
    share_count: int | None  # None if the smallest certificate is one share
    tags: tuple[str, ...]

    @property
    def reserved_home(self) -> str | None:
        """The city, or else the whole hex, that is kept for it until it has placed its home station."""
        if self.home is None or self.home_stop is None:
            return self.home
        return stop_id(self.home, self.home_stop)

    def unsold_stock(self) -> Stock:
        return Stock.unsold(self.shares, self.share_count)


@dataclass(frozen=True, slots=True)
class Card:
    name: str
    price: int
    income: int
    min_players: int
    deck: str | None  # None for the title's main deck
    tags: tuple[str, ...]


def read_train(data: bundle.Train) -> TrainType:
    return TrainType(
        stops=data["stops"],
        price=data["price"],
        copies=data["count"],
        rusts_on=tuple(data["rusts_on"]),
        available_in=data["available_in"],
        trade_in={trade["train"]: trade["price"] for trade in data["trade_in"]},
        front=data.get("side_of", data["id"]),
        free=frozenset(data.get("free", ())),
        pays=data.get("pays"),
        pays_first=frozenset(data.get("pays_first", ())),
        multipliers={kind: data["multipliers"][kind] for kind in STOP_KINDS} if "multipliers" in data else {},
    )


def read_phase(number: int, data: bundle.Phase) -> Phase:
    return Phase(
        number=number,
        on=tuple(data["on"]),
        tiles=tuple(data["tiles"]),
        train_limit=data["train_limit"],
        operating_rounds=data["operating_rounds"],
    )


def read_company(data: bundle.Company) -> Company:
    home = data["home"]
    return Company(
        name=data["name"],
        home=home["hex"] if home else None,
        home_stop=home["stop"] if home else None,
        tokens=tuple(data["tokens"]),
        shares=tuple(data["shares"]),
        share_count=data.get("share_count"),
        tags=tuple(data["tags"]),
    )


def read_card(data: bundle.Card) -> Card:
    return Card(
        name=data["name"],
        price=data["price"],
        income=data["income"],
        min_players=data["min_players"] or 0,
        deck=data.get("deck"),
        tags=tuple(data["tags"]),
    )
