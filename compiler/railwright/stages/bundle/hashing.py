"""The hash that names a bundle's content."""

import hashlib
import json
from collections.abc import Iterator
from typing import Any

from railwright_runtime.contract.bundle import Bundle, Face

# The paths of the maps and lists that have faces somewhere in them. The items of a list share its path.
_ABOVE_FACES = {(), ("tiles",), ("map",), ("map", "hexes"), ("map", "hexes", "face")}
_compact = json.JSONEncoder(sort_keys=True, separators=(",", ":")).encode


def digest(bundle: Bundle) -> str:
    """SHA-256 of the bundle without its `hash`, as compact ASCII JSON with sorted keys."""
    # A table of upgrades that many faces share is encoded once, and the whole text is never held.
    tables = {id(face["upgrades"]): face["upgrades"] for face in faces_of(bundle)}
    encoded = {identity: _compact(table) for identity, table in tables.items()}
    content = {key: value for key, value in bundle.items() if key != "hash"}
    hashed = hashlib.sha256()
    for piece in _json_pieces(content, (), encoded):
        hashed.update(piece.encode())
    return hashed.hexdigest()


def faces_of(bundle: Bundle) -> list[Face]:
    return [*bundle["tiles"], *(place["face"] for place in bundle["map"]["hexes"])]


def _json_pieces(value: Any, path: tuple[str, ...], encoded: dict[int, str]) -> Iterator[str]:
    if id(value) in encoded:
        yield encoded[id(value)]
    elif path not in _ABOVE_FACES or not value:
        yield _compact(value)
    elif isinstance(value, dict):
        separator = "{"
        for key in sorted(value):
            yield f"{separator}{_compact(key)}:"
            yield from _json_pieces(value[key], (*path, key), encoded)
            separator = ","
        yield "}"
    else:
        separator = "["
        for item in value:
            yield separator
            yield from _json_pieces(item, path, encoded)
            separator = ","
        yield "]"
