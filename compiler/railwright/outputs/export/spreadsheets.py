"""A title's tables as CSV files."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence

from railwright.model.geometry import FIRST_STOP, Compass
from railwright.words import Words
from railwright.words.running import running_rules
from railwright_runtime.contract.bundle import Bundle, Face, Home, Stop

from .faces import note_board_losses
from .ledger import Ledger
from .losses import Losses

_FACE = ["color", "label", "stops", "values", "slots", "track", "cost", "terrain", "groups", "upgrades"]
_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]|[\t\r]")
# What a spreadsheet would take for a date, a power of ten, or a number whose leading zero it may drop.
_MISREAD = re.compile(r"\d+([-/:.]\d+)+|\d+[eE][-+]?\d+|0\d+")

_Row = Sequence[object]


def export(ledger: Ledger, losses: Losses) -> dict[str, str]:
    losses.add("Tables hold figures and printed words, so they have neither the standard rules nor any listed below")
    ledger.report(losses)
    bundle = ledger.bundle
    note_board_losses(bundle, losses)
    tables = {
        "players": _players(bundle),
        "trains": _trains(ledger),
        "phases": _phases(ledger),
        "cards": _cards(ledger),
        "companies": _companies(ledger),
        "tiles": _tiles(bundle),
        "hexes": _hexes(bundle),
        "borders": _borders(bundle),
        "market": _market(bundle),
    }
    return {f"{name}.csv": _text(rows) for name, rows in tables.items()}


def _players(bundle: Bundle) -> Iterator[_Row]:
    yield "count", "starting_cash", "cert_limit", "bank"
    for seats in bundle["players"]:
        yield seats["count"], seats["starting_cash"], seats["cert_limit"], bundle["bank"] or "unlimited"


def _trains(ledger: Ledger) -> Iterator[_Row]:
    yield "id", "name", "stops", "price", "count", "rusts_on", "available_in", "trade_in", "text"
    for train in ledger.bundle["trains"]:
        yield (
            train["id"],
            train["name"],
            _or_unlimited(train["stops"]),
            train["price"],
            _or_unlimited(train["count"]),
            train["rusts_on"],
            train["available_in"],
            [f"{deal['price']} with a {deal['train']}" for deal in train["trade_in"]],
            " ".join([*running_rules(train, Words()), ledger.printed_text(f"trains.{train['id']}")]).strip(),
        )


def _phases(ledger: Ledger) -> Iterator[_Row]:
    yield "id", "on", "tiles", "train_limit", "operating_rounds", "text"
    for phase in ledger.bundle["phases"]:
        text = ledger.printed_text(f"phases.{phase['id']}")
        yield phase["id"], phase["on"], phase["tiles"], phase["train_limit"], phase["operating_rounds"], text


def _cards(ledger: Ledger) -> Iterator[_Row]:
    yield "id", "name", "price", "income", "min_players", "tags", "text"
    for card in ledger.bundle["cards"]:
        text = ledger.printed_text(f"cards.{card['id']}")
        yield card["id"], card["name"], card["price"], card["income"], card["min_players"], card["tags"], text


def _companies(ledger: Ledger) -> Iterator[_Row]:
    yield "id", "name", "abbreviation", "color", "home", "tokens", "shares", "tags", "text"
    for company in ledger.bundle["companies"]:
        home = company["home"]
        yield (
            company["id"],
            company["name"],
            company["abbreviation"],
            company["color"],
            _home(home),
            company["tokens"],
            company["shares"],
            company["tags"],
            ledger.printed_text(f"companies.{company['id']}"),
        )


def _tiles(bundle: Bundle) -> Iterator[_Row]:
    points = Compass(bundle["map"]["layout"]).points
    yield "id", "count", "special", *_FACE
    for tile in bundle["tiles"]:
        yield tile["id"], _or_unlimited(tile["count"]), tile["special"], *_face(tile, points)


def _hexes(bundle: Bundle) -> Iterator[_Row]:
    points = Compass(bundle["map"]["layout"]).points
    yield "id", "name", "x", "y", *_FACE, "tags", "neighbors"
    for place in bundle["map"]["hexes"]:
        around = [f"{points[side]} {other}" for side, other in enumerate(place["neighbors"]) if other]
        yield place["id"], place["name"], place["x"], place["y"], *_face(place["face"], points), place["tags"], around


def _borders(bundle: Bundle) -> Iterator[_Row]:
    yield "id", "name", "cost", "terrain", "impassable", "closed"
    for border in bundle["map"]["borders"]:
        yield border["id"], border["name"], border["cost"], border["terrain"], border["impassable"], border["closed"]


def _market(bundle: Bundle) -> Iterator[_Row]:
    yield "row", "column", "price", "zones"
    for y, row in enumerate(bundle["market"]["rows"]):
        for x, cell in enumerate(row):
            if cell:
                yield y, x, cell["price"], cell["zones"]


def _or_unlimited(number: int | None) -> int | str:
    return "unlimited" if number is None else number


def _face(face: Face, points: Sequence[str]) -> list[object]:
    """The cells under the headings in _FACE."""

    def end(number: int) -> str:
        return points[number] if number < FIRST_STOP else f"stop{number - FIRST_STOP}"

    stops = face["stops"]
    return [
        face["color"],
        face["label"],
        [stop["kind"] for stop in stops],
        [_stop_value(stop) for stop in stops],
        [stop["slots"] for stop in stops],
        [f"{end(a)}-{end(b)}" for a, b in face["segments"][0]],
        face["cost"],
        face["terrain"],
        list(dict.fromkeys(group for stop in stops for group in stop["groups"])),
        [upgrade["tile"] for upgrade in face["upgrades"]],
    ]


def _stop_value(stop: Stop) -> object:
    parts = [f"{entry['color']} {entry['value']}" for entry in stop["by_color"]]
    parts += [f"{entry['train']} {entry['value']}" for entry in stop["by_train"]]
    return ", ".join(parts) or stop["value"]


def _text(rows: Iterable[_Row]) -> str:
    """The byte order mark is what makes Excel read UTF-8."""
    text = io.StringIO()
    csv.writer(text).writerows(map(_cell, row) for row in rows)
    return "\ufeff" + text.getvalue()


def _cell(value: object) -> str:
    if value is None or isinstance(value, bool):
        return "yes" if value else ""
    text = " | ".join(map(str, value)) if isinstance(value, list) else str(value)
    return f"'{text}" if _FORMULA.match(text) or _MISREAD.fullmatch(text) else text


def _home(home: Home | None) -> str:
    if home is None:
        return ""
    return f"{home['hex']}-{home['stop']}" if home["stop"] else home["hex"]
