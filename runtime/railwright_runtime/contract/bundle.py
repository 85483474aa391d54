"""The types of a bundle, its pieces and its board. schema/bundle.schema.json says what each field means."""

from typing import Any, Literal, NotRequired, TypedDict

from railwright_runtime.contract.rules import BundleRules

Color = Literal["white", "yellow", "green", "brown", "gray", "black", "red", "blue"]
StopKind = Literal["city", "town", "offboard"]


class Layer(TypedDict):
    id: str
    name: str
    description: str


class Seats(TypedDict):
    count: int
    starting_cash: int
    cert_limit: int


class TradeIn(TypedDict):
    train: str
    price: int


class Multipliers(TypedDict):
    city: int
    town: int
    offboard: int


class Train(TypedDict):
    id: str
    name: str
    stops: int | None
    free: NotRequired[list[StopKind]]
    pays: NotRequired[int]
    pays_first: NotRequired[list[StopKind]]
    multipliers: NotRequired[Multipliers]
    price: int
    count: int | None
    rusts_on: list[str]
    available_in: str | None
    trade_in: list[TradeIn]
    side_of: NotRequired[str]
    text: str
    assumed: str | None


class Phase(TypedDict):
    id: str
    on: list[str]
    tiles: list[str]
    train_limit: int
    operating_rounds: int
    text: str
    assumed: str | None


class Home(TypedDict):
    hex: str
    stop: int | None


class Company(TypedDict):
    id: str
    name: str
    abbreviation: str
    color: str
    home: Home | None
    share_count: NotRequired[int]
    neutral_tokens: NotRequired[bool]
    tokens: list[int]
    shares: list[int]
    tags: list[str]
    text: str
    assumed: str | None


class Card(TypedDict):
    id: str
    name: str
    price: int
    income: int
    min_players: int | None
    deck: NotRequired[str]
    tags: list[str]
    text: str
    assumed: str | None


class ValueByColor(TypedDict):
    color: str
    value: int


class ValueByTrain(TypedDict):
    train: str
    value: int


class Stop(TypedDict):
    kind: StopKind
    slots: int
    value: int | None
    by_color: list[ValueByColor]
    by_train: list[ValueByTrain]
    revenue: list[int]
    groups: list[str]
    tags: list[str]
    terminal: NotRequired[bool]
    distance: NotRequired[int]


class Fit(TypedDict):
    rotation: int
    stops: list[int]
    new: list[int]
    moved: list[int]


class Upgrade(TypedDict):
    tile: str
    fits: list[Fit]


class UpgradesHere(TypedDict):
    tile: str
    upgrades: list[Upgrade]


class LabelFrom(TypedDict):
    color: str
    label: str


class Face(TypedDict):
    color: Color
    label: str | None
    cost: int
    terrain: list[str]
    stops: list[Stop]
    segments: list[list[list[int]]]
    upgrades: list[Upgrade]
    label_from: NotRequired[list[LabelFrom]]
    stubs: NotRequired[list[int]]


class Tile(Face):
    id: str
    count: int | None
    special: bool


class Hex(TypedDict):
    id: str
    name: str | None
    x: int
    y: int
    face: Face
    neighbors: list[str | None]
    tags: list[str]
    upgrades_here: NotRequired[list[UpgradesHere]]


class Border(TypedDict):
    id: str
    name: str | None
    hexes: list[str]
    side: int
    cost: int
    terrain: list[str]
    impassable: bool
    closed: bool


class PrintedCoordinates(TypedDict):
    letters: NotRequired[list[str]]
    numbers: NotRequired[list[str]]


class Map(TypedDict):
    layout: Literal["flat", "pointy"]
    letters: Literal["columns", "rows"]
    hexes: list[Hex]
    borders: list[Border]
    coordinates: NotRequired[PrintedCoordinates]


class Cell(TypedDict):
    price: int
    zones: list[str]


class Zone(TypedDict):
    id: str
    name: str
    color: str
    text: str


class Market(TypedDict):
    rows: list[list[Cell | None]]
    zones: list[Zone]


class Assumption(TypedDict):
    path: str
    reason: str


class Note(TypedDict):
    heading: str
    text: str
    compared_with: str | None


class Bundle(TypedDict):
    format: int
    needs: NotRequired[list[str]]
    id: str
    hash: str
    layers: list[Layer]
    name: str
    description: str
    notice: str
    designer: str
    publisher: str
    play_time: NotRequired[str]
    tips: NotRequired[list[str]]
    notes: NotRequired[list[Note]]
    currency: str
    bank: int | None
    players: list[Seats]
    trains: list[Train]
    phases: list[Phase]
    companies: list[Company]
    cards: list[Card]
    tiles: list[Tile]
    map: Map
    market: Market
    assumptions: list[Assumption]
    site: dict[str, Any] | None
    rules: BundleRules
