"""A title's tables as CSV files."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from railwright.model.geometry import FIRST_STOP, Compass
from railwright.stages.bundle import Json

from .ledger import Ledger
from .losses import Losses

_FACE = ["color", "label", "stops", "values", "slots", "track", "cost", "terrain", "groups", "upgrades"]
_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]|[\t\r]")
# What a spreadsheet would take for a date, a power of ten, or a number whose leading zero it may drop.
_MISREAD = re.compile(r"\d+([-/:.]\d+)+|\d+[eE][-+]?\d+|0\d+")


def export(bundle: Json, losses: Losses) -> dict[str, str]:
    points = Compass(bundle["map"]["layout"]).points
    ledger = Ledger(bundle)
    bundle = bundle | {
        topic: [item | {"text": ledger.words(f"{topic}.{item['id']}")} for item in bundle[topic]]
        for topic in ("trains", "phases", "cards", "companies")
    }
    losses.add("Tables hold figures and printed words, so they have neither the standard rules nor any listed below")
    ledger.report(losses)
    tables: dict[str, list[Sequence[object]]] = {
        "players": _plain(bundle["players"], "count starting_cash cert_limit", bank=bundle["bank"] or "unlimited"),
        "trains": _plain(
            map(_train, bundle["trains"]), "id name stops price count rusts_on available_in trade_in text"
        ),
        "phases": _plain(bundle["phases"], "id on tiles train_limit operating_rounds text"),
        "cards": _plain(bundle["cards"], "id name price income min_players tags text"),
        "companies": _plain(
            map(_company, bundle["companies"]), "id name abbreviation color home tokens shares tags text"
        ),
        "tiles": [
            ["id", "count", "special", *_FACE],
            *([tile["id"], _counted(tile["count"]), tile["special"], *_face(tile, points)] for tile in bundle["tiles"]),
        ],
        "hexes": [
            ["id", "name", "x", "y", *_FACE, "tags", "neighbors"],
            *(_hex(place, points) for place in bundle["map"]["hexes"]),
        ],
        "borders": _plain(bundle["map"]["borders"], "id name cost terrain impassable closed"),
        "market": [
            ["row", "column", "price", "zones"],
            *(
                [y, x, cell["price"], cell["zones"]]
                for y, row in enumerate(bundle["market"]["rows"])
                for x, cell in enumerate(row)
                if cell
            ),
        ],
    }
    return {f"{name}.csv": _text(rows) for name, rows in tables.items()}


def _plain(items: Iterable[Json], columns: str, **same: object) -> list[Sequence[object]]:
    keys = [*columns.split(), *same]
    return [keys, *([(item | same)[key] for key in keys] for item in items)]


def _counted(number: int | None) -> int | str:
    return "unlimited" if number is None else number


def _train(train: Json) -> Json:
    deals = [f"{deal['price']} with a {deal['train']}" for deal in train["trade_in"]]
    return train | {"stops": _counted(train["stops"]), "count": _counted(train["count"]), "trade_in": deals}


def _company(company: Json) -> Json:
    home = company["home"]
    return company | {"home": f"{home['hex']}-{home['stop']}" if home["stop"] else home["hex"]}


def _hex(place: Json, points: Sequence[str]) -> list[object]:
    around = [f"{points[side]} {other}" for side, other in enumerate(place["neighbors"]) if other]
    return [*(place[key] for key in ("id", "name", "x", "y")), *_face(place["face"], points), place["tags"], around]


def _face(face: Json, points: Sequence[str]) -> list[object]:
    def end(number: int) -> str:
        return points[number] if number < FIRST_STOP else f"stop{number - FIRST_STOP}"

    def value(stop: Json) -> object:
        parts = [
            f"{entry.get('color') or entry['train']} {entry['value']}" for entry in stop["by_color"] + stop["by_train"]
        ]
        return ", ".join(parts) or stop["value"]

    stops = face["stops"]
    return [
        face["color"],
        face["label"],
        [stop["kind"] for stop in stops],
        [value(stop) for stop in stops],
        [stop["slots"] for stop in stops],
        [f"{end(a)}-{end(b)}" for a, b in face["segments"][0]],
        face["cost"],
        face["terrain"],
        list(dict.fromkeys(group for stop in stops for group in stop["groups"])),
        [upgrade["tile"] for upgrade in face["upgrades"]],
    ]


def _text(rows: Iterable[Sequence[object]]) -> str:
    """The byte order mark is what makes Excel read UTF-8."""
    text = io.StringIO()
    csv.writer(text).writerows(map(_cell, row) for row in rows)
    return "\ufeff" + text.getvalue()


def _cell(value: object) -> str:
    if value is None or isinstance(value, bool):
        return "yes" if value else ""
    text = " | ".join(map(str, value)) if isinstance(value, list) else str(value)
    return f"'{text}" if _FORMULA.match(text) or _MISREAD.fullmatch(text) else text
