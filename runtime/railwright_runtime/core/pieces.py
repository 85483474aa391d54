"""What is printed on a title's trains, phase chart, charters and cards."""

from typing import NamedTuple

from railwright_runtime.contract import bundle


class TrainType(NamedTuple):
    stops: int | None  # None if there is no limit
    price: int
    copies: int | None  # None if there is no limit
    rusts_on: tuple[str, ...]
    available_in: str | None  # the phase from which it is on sale out of order
    trade_in: dict[str, int]  # its price with each type that may be traded in


class Phase(NamedTuple):
    number: int
    on: tuple[str, ...]  # the types of train whose first copy starts it
    tiles: tuple[str, ...]
    train_limit: int
    operating_rounds: int


class Company(NamedTuple):
    name: str
    home: str
    home_stop: int | None  # None if the whole hex is reserved
    tokens: tuple[int, ...]  # the price of each
    shares: tuple[int, ...]  # the percentage of each certificate
    tags: tuple[str, ...]


class Card(NamedTuple):
    name: str
    price: int
    income: int
    min_players: int
    tags: tuple[str, ...]


def read_train(data: bundle.Train) -> TrainType:
    return TrainType(
        stops=data["stops"],
        price=data["price"],
        copies=data["count"],
        rusts_on=tuple(data["rusts_on"]),
        available_in=data["available_in"],
        trade_in={trade["train"]: trade["price"] for trade in data["trade_in"]},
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
    return Company(
        name=data["name"],
        home=data["home"]["hex"],
        home_stop=data["home"]["stop"],
        tokens=tuple(data["tokens"]),
        shares=tuple(data["shares"]),
        tags=tuple(data["tags"]),
    )


def read_card(data: bundle.Card) -> Card:
    return Card(
        name=data["name"],
        price=data["price"],
        income=data["income"],
        min_players=data["min_players"] or 0,
        tags=tuple(data["tags"]),
    )
