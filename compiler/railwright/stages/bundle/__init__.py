"""The bundle: one deterministic JSON document, which is all that the runtime and every other output read."""

import json
import re
from collections.abc import Iterator, Mapping
from typing import Any, cast

from railwright.diagnostics.wording import dotted
from railwright.model.walk import walk_items
from railwright.stages.bundle.hashing import digest, faces_of
from railwright.stages.language import CompiledRules
from railwright.stages.language.keywords import NO_REASON
from railwright.stages.overlay import Layer, title_among
from railwright.stages.resolve import Pieces
from railwright.stages.tables import BoardTables
from railwright_runtime.contract.bundle import Assumption, Bundle, Company, Seats
from railwright_runtime.contract.bundle import Layer as LayerEntry

__all__ = ["as_text", "assemble", "digest", "file_stem"]


def assemble(
    layers: list[Layer], title: Mapping[str, Any], pieces: Pieces, board: BoardTables, compiled: CompiledRules
) -> Bundle:
    entries = _layer_entries(layers)
    bundle: Bundle = {
        "format": 1,
        "id": _game_id(entries),
        "hash": "",
        "layers": entries,
        "name": _game_name(entries),
        "description": title.get("description", ""),
        "notice": title.get("notice", ""),
        "designer": title.get("designer", ""),
        "publisher": title.get("publisher", ""),
        "currency": title.get("currency", "${amount}"),
        "bank": pieces["bank"],
        # These two are whole only in a title with no errors, which is all that gets here.
        "players": cast(list[Seats], pieces["players"]),
        "trains": pieces["trains"],
        "phases": pieces["phases"],
        "companies": [cast(Company, each | {"home": board["homes"].get(each["id"])}) for each in pieces["companies"]],
        "cards": pieces["cards"],
        "tiles": board["tiles"],
        "map": board["map"],
        "market": board["market"],
        "assumptions": sorted(_assumptions(title, ()), key=lambda found: found["path"].partition(".")[0]),
        "site": _site_data(title),
        "rules": compiled.rules,
    }
    needs = sorted({*compiled.needs, *_board_needs(bundle), *_piece_needs(bundle), *_train_needs(bundle)})
    if needs:
        # An engine that reads only format 1 must refuse the bundle, since it would play it wrongly.
        bundle["format"] = 2
        bundle["needs"] = needs
    _add_advice(bundle, title, layers)
    _add_carriers_texts(bundle)
    bundle = _as_read_from_file(bundle)
    _word_refusals(bundle)
    bundle["hash"] = digest(bundle)
    return bundle


def as_text(bundle: Mapping[str, Any]) -> str:
    """The contents of ID.rules.json."""
    return json.dumps(bundle, ensure_ascii=False, separators=(",", ":")) + "\n"


def file_stem(bundle: Mapping[str, Any]) -> str:
    """The bundle's id as the start of a file name. Nothing in it can lead out of a folder."""
    stem = re.sub(r"[^\w+-]", "-", str(bundle["id"]))
    return stem.encode()[:180].decode(errors="ignore")


def _site_data(title: Mapping[str, Any]) -> dict[str, Any] | None:
    """The habits are left out, since they have been compiled with the rules."""
    if "site" not in title:
        return None
    return {key: value for key, value in title["site"].items() if key != "habits"}


def _piece_needs(bundle: Bundle) -> Iterator[str]:
    for company in bundle["companies"]:
        if company["home"] is None:
            yield "company_life"
        if "share_count" in company:
            yield "share_ledger"
        if "neutral_tokens" in company:
            yield "tokens"
    if any("side_of" in train for train in bundle["trains"]):
        yield "train_supply"
    if any("deck" in card for card in bundle["cards"]):
        yield "decks"


def _board_needs(bundle: Bundle) -> Iterator[str]:
    if any(stop.get("terminal") for face in faces_of(bundle) for stop in face["stops"]):
        yield "terminal_stops"
    if any("distance" in stop for face in faces_of(bundle) for stop in face["stops"]):
        yield "route_length"
    if any(place.get("upgrades_here") for place in bundle["map"]["hexes"]):
        yield "upgrades_here"


def _train_needs(bundle: Bundle) -> Iterator[str]:
    primitives = {"free": "route_length", "pays": "paid_stops", "multipliers": "multipliers"}
    for train in bundle["trains"]:
        yield from (primitive for field, primitive in primitives.items() if field in train)


def _layer_entries(layers: list[Layer]) -> list[LayerEntry]:
    """The title, and then each variant on it."""
    own = [layer for layer in layers if layer.title_or_variant]
    first = own.index(title_among(own)) if own else 0
    return [
        {
            "id": layer.id,
            "name": layer.root.text("name") or layer.id,
            "description": layer.root.text("description") or "",
        }
        for layer in own[first:]
    ]


def _game_id(entries: list[LayerEntry]) -> str:
    title, *variants = (entry["id"] for entry in entries)
    return f"{title}/{'+'.join(variants)}" if variants else title


def _game_name(entries: list[LayerEntry]) -> str:
    title = entries[0]["name"]
    if len(entries) == 1:
        return title
    first, *others = entries[1:]
    name = first["name"] if first["name"] != first["id"] else f"{title}: {first['id']}"
    return " + ".join([name, *(other["name"].removeprefix(f"{title}: ") for other in others)])


def _add_advice(bundle: Bundle, title: Mapping[str, Any], layers: list[Layer]) -> None:
    """The play time, tips and notes of a base may be untrue of its variant, so only the top layer's are kept."""
    top = [layer for layer in layers if layer.title_or_variant][-1]
    own = {key: title.get(key) for key in top.root.entries}
    if play_time := own.get("play_time"):
        bundle["play_time"] = play_time
    if tips := own.get("tips"):
        bundle["tips"] = tips
    if notes := own.get("notes"):
        bundle["notes"] = [
            {"heading": note.get("heading", ""), "text": note["text"], "compared_with": note.get("compared_with")}
            for note in notes
        ]


def _add_carriers_texts(bundle: Bundle) -> None:
    """The text of a card or the like is its own, then that of each template that it uses, with figures filled in."""
    texts: dict[str, list[str]] = {}
    for power in bundle["rules"]["powers"]:
        if power["carrier"] and power["text"]:
            texts.setdefault(power["carrier"], []).append(power["text"])
    for topic in ("trains", "phases", "companies", "cards"):
        for piece in bundle[topic]:
            piece["text"] = " ".join(texts.get(f"{topic}.{piece['id']}", ()))


def _word_refusals(bundle: Bundle) -> None:
    """The runtime makes no sentences, so the bundle must carry a reason for each refusal."""
    actions = bundle["rules"]["actions"]
    reasons = [each["because"] for action in actions for each in action["conditions"]]
    reasons += [item["because"] for action in actions for item in walk_items(action["do"]) if item["op"] == "require"]
    if NO_REASON in reasons:
        # Few titles need this package here, and it is slow to import.
        from railwright.words.refusals import word_refusals

        word_refusals(bundle)


def _as_read_from_file(bundle: Bundle) -> Bundle:
    """A copy with JSON's own types. The tables of upgrades are large, so like faces go on sharing theirs."""
    tables = [face["upgrades"] for face in faces_of(bundle)]
    for face in faces_of(bundle):
        face["upgrades"] = []
    copy: Bundle = json.loads(json.dumps(bundle))
    for face, table in zip(faces_of(copy), tables, strict=True):
        face["upgrades"] = table
    return copy


def _assumptions(value: object, path: tuple[str | int, ...]) -> Iterator[Assumption]:
    if isinstance(value, dict):
        if isinstance(value.get("assumed"), str):
            yield {"path": dotted(path), "reason": value["assumed"]}
        for key, child in value.items():
            yield from _assumptions(child, (*path, key))
    elif isinstance(value, list):
        for index, item in enumerate(value):
            step = item.get("id", index) if isinstance(item, dict) else index
            yield from _assumptions(item, (*path, step))
