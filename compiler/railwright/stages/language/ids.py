"""The ids that an expression can name in one title, by type."""

from collections.abc import Iterable, Iterator
from typing import Any, get_args

from railwright.stages.language.scope import CARRIERS, Json, named_steps
from railwright_runtime.contract.bundle import Color, StopKind
from railwright_runtime.contract.names import PLACES

Ids = dict[str, dict[str, None]]  # a dict serves as a set that keeps its order


def title_ids(title: Json) -> Ids:
    board = title.get("map", {})
    pieces = [board, title.get("tiles"), title.get("companies"), title.get("cards")]
    ids: dict[str, Iterable[str]] = {kind: title.get(topic, ()) for topic, kind in CARRIERS.items()}
    ids |= {
        "Holder": [*PLACES, *title.get("companies", ())],
        "Hex": board.get("hexes", ()),
        "Border": board.get("borders", ()),
        "Tile": title.get("tiles", ()),
        "Color": get_args(Color),
        "Tag": words_under(pieces, "tags"),
        "Terrain": words_under([*pieces, title.get("catalog")], "terrain"),
        "Zone": [*title.get("market", {}).get("zones", ()), "par", "yellow", "orange", "brown", "end"],
        "Round": ["stock", "operating", *_rounds(title)],
        "Step": [*_steps(title), *_windows(title)],
        "Deck": [card["deck"] for card in title.get("cards", {}).values() if "deck" in card],
        "Ending": [*title.get("endings", ()), "agreed", "finished"],
        "StopKind": get_args(StopKind),
        "TrackRule": ("permissive", "semi_restrictive", "restrictive"),
        "StockTurn": ("sell_buy", "sell_buy_sell", "sell_buy_or_buy_sell"),
    }
    return {kind: dict.fromkeys(map(str, words)) for kind, words in ids.items()}


def _gives_way(title: Json, word: str, needs: str | None) -> bool:
    """An id comes before a value of the same name, so an id that came after format 1 has to step aside."""
    return bool(needs) and word in title.get("values", ())


def _steps(title: Json) -> list[str]:
    return [name for name, step in named_steps().items() if not _gives_way(title, name, step.needs)]


def _rounds(title: Json) -> list[str]:
    rounds = [flow for flow in title.get("flows", {}).values() if "round" in flow]
    return [flow["round"] for flow in rounds if not _gives_way(title, flow["round"], flow.get("needs"))]


def _windows(title: Json) -> Iterator[str]:
    for topic in (*CARRIERS, "flows", "templates", "triggers", "actions"):
        for spec in title.get(topic, {}).values():
            for window in words_under(spec, "window"):
                if not _gives_way(title, window, spec.get("needs")):
                    yield window


def as_list(value: Any) -> list[Any]:
    """A field that takes one thing or a list of them, as a list."""
    if value is None:
        return []
    return value if isinstance(value, list) else [value]


def words_under(data: Any, key: str) -> Iterator[str]:
    """Every word that stands under this key, however deep."""
    if isinstance(data, list):
        for child in data:
            yield from words_under(child, key)
    elif isinstance(data, dict):
        for name, child in data.items():
            if name == key and not isinstance(child, dict):
                yield from (word for word in as_list(child) if isinstance(word, str))
            elif isinstance(child, dict | list):
                yield from words_under(child, key)
