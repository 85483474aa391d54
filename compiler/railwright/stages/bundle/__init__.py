"""The bundle: one deterministic JSON document, which is all that the runtime and every other output read."""

import hashlib
import json
from collections.abc import Iterator
from typing import Any

from railwright.diagnostics.wording import dotted
from railwright.stages.overlay import Layer
from railwright.stages.resolve import Pieces
from railwright.stages.tables import BoardTables

FORMAT = 1

Json = dict[str, Any]

_TO_FACES = {(), ("tiles",), ("map",), ("map", "hexes"), ("map", "hexes", "face")}
_compact = json.JSONEncoder(sort_keys=True, separators=(",", ":")).encode


def assemble(layers: list[Layer], title: Json, pieces: Pieces, board: BoardTables, rules: Json) -> Json:
    own = [layer for layer in layers if layer.path and not layer.standard]
    # A bundled title that is written as changes to another is still a title of its own.
    own = own[max((index for index, layer in enumerate(own) if layer.bundled_title), default=0) :]
    about = [
        {
            "id": layer.id,
            "name": layer.root.text("name") or layer.id,
            "description": layer.root.text("description") or "",
        }
        for layer in own
    ]
    _word_carriers(dict(pieces), rules)
    bundle = {
        "format": FORMAT,
        "id": "/".join(filter(None, (own[0].id, "+".join(layer.id for layer in own[1:])))),
        "layers": about,
        "name": _name(about),
        **{key: title.get(key, "") for key in ("description", "notice", "designer", "publisher")},
        "currency": title.get("currency", "${amount}"),
        **pieces,
        "companies": [company | {"home": board["homes"][company["id"]]} for company in pieces["companies"]],
        "tiles": board["tiles"],
        "map": board["map"],
        "market": board["market"],
        "assumptions": sorted(_assumptions(title, ()), key=lambda found: found["path"].partition(".")[0]),
        "site": title.get("site"),
        "rules": rules,
    }
    # Read back from text, it has the same types as a bundle from a file. Only like faces' upgrades stay shared.
    upgrades = [face.pop("upgrades") for face in _faces(bundle)]
    plain: Json = json.loads(json.dumps(bundle))
    for face, table in zip(_faces(plain), upgrades, strict=True):
        face["upgrades"] = table
    return {"format": FORMAT, "id": plain["id"], "hash": digest(plain)} | plain


def digest(bundle: Json) -> str:
    """SHA-256 of the bundle without its `hash`, as compact ASCII JSON with sorted keys."""
    # A table of upgrades that many faces share is encoded once, and the whole text is never held.
    tables = {id(face["upgrades"]): face["upgrades"] for face in _faces(bundle)}
    texts = {key: _compact(table).encode() for key, table in tables.items()}
    content = {key: value for key, value in bundle.items() if key != "hash"}
    hashed = hashlib.sha256()

    def add(value: Any, path: tuple[str, ...]) -> None:
        if id(value) in texts:
            hashed.update(texts[id(value)])
        elif path not in _TO_FACES or not value:
            hashed.update(_compact(value).encode())
        elif isinstance(value, dict):
            for number, key in enumerate(sorted(value)):
                hashed.update(f"{',' if number else '{'}{_compact(key)}:".encode())
                add(value[key], (*path, key))
            hashed.update(b"}")
        else:
            for number, item in enumerate(value):
                hashed.update(b"," if number else b"[")
                add(item, path)
            hashed.update(b"]")

    add(content, ())
    return hashed.hexdigest()


def _faces(bundle: Json) -> list[Json]:
    return [*bundle["tiles"], *(place["face"] for place in bundle["map"]["hexes"])]


def as_text(bundle: Json) -> str:
    """The contents of ID.rules.json."""
    return json.dumps(bundle, ensure_ascii=False, separators=(",", ":")) + "\n"


def file_stem(bundle: Json) -> str:
    """The bundle's id as the start of a file name. Nothing in it can lead out of a folder."""
    stem = "".join(c if c.isalnum() or c in "_+-" else "-" for c in str(bundle["id"]))
    return stem.encode()[:180].decode(errors="ignore")


def _word_carriers(pieces: Json, rules: Json) -> None:
    """The text of a card or the like is its own, then that of each template that it uses, with figures filled in."""
    texts: dict[str, list[str]] = {}
    for power in rules["powers"]:
        texts.setdefault(power["carrier"], []).append(power["text"])
    for topic in ("trains", "phases", "companies", "cards"):
        for piece in pieces[topic]:
            piece["text"] = " ".join(filter(None, texts.get(f"{topic}.{piece['id']}", ())))


def _name(layers: list[Json]) -> str:
    title: str = layers[0]["name"]
    if len(layers) == 1:
        return title
    first, *others = layers[1:]
    name = first["name"] if first["name"] != first["id"] else f"{title}: {first['id']}"
    return " + ".join([name, *(other["name"].removeprefix(f"{title}: ") for other in others)])


def _assumptions(value: object, path: tuple[str | int, ...]) -> Iterator[Json]:
    if isinstance(value, dict):
        if isinstance(value.get("assumed"), str):
            yield {"path": dotted(path), "reason": value["assumed"]}
        for key, child in value.items():
            yield from _assumptions(child, (*path, key))
    elif isinstance(value, list):
        for index, item in enumerate(value):
            yield from _assumptions(item, (*path, item.get("id", index) if isinstance(item, dict) else index))
