"""Reads the fields in which a position from 18xx.games gives markers and the like, as a title's variables."""

from collections.abc import Iterator
from typing import Any

from railwright.play.records.names import SiteNames
from railwright_runtime.contract.bundle import Bundle

Json = dict[str, Any]
Pair = dict[str, str]  # what one entry of a field names, by type, such as a hex and the card whose marker is there


def site_variables(data: Json, company: str, bundle: Bundle, names: SiteNames) -> Json:
    """The variables that `site.position_vars` names for this position's fields, as `{"OWNER.NAME": VALUE}`."""
    declared = {variable["id"]: variable["type"] for variable in bundle["rules"]["vars"]}
    found: Json = {}
    for field, name in (bundle["site"] or {}).get("position_vars", {}).items():
        for pair in _pairs(data, field, company, names):
            for kind, owner in pair.items():
                if f"{kind}.{name}" in declared:
                    others = {other: each for other, each in pair.items() if other != kind}
                    _set(found, f"{owner}.{name}", declared[f"{kind}.{name}"], others)
    return found


def _set(found: Json, key: str, kind: str, others: Pair) -> None:
    """A variable takes only what is of its type."""
    fitting = [each for other, each in others.items() if _fits(other, kind)]
    if kind.startswith("list["):
        found.setdefault(key, []).extend(fitting)
    elif kind == "bool":
        found[key] = True
    elif fitting:
        found[key] = fitting[0]


def _fits(given: str, declared: str) -> bool:
    wanted = declared.removeprefix("list[").removesuffix("]")
    return given == wanted or (given, wanted) == ("Company", "Holder")


def _pairs(data: Json, field: str, company: str, names: SiteNames) -> Iterator[Pair]:
    """A field such as `bonuses.coal` is for the bonuses of that type."""
    key, _, bonus_type = field.partition(".")
    given = data.get(key)
    if not given:
        return
    if key == "markers":
        yield from ({"Hex": place, "Card": names.card(card)} for place, cards in given.items() for card in cards)
    elif key == "own_markers":
        yield from ({"Company": company, "Card": names.card(card)} for card in given)
    elif key == "hotels":
        yield from ({"Hex": place, "Company": names.company(owner)} for place, owner in given.items())
    elif key == "bonuses":
        bonuses = [bonus for bonus in given if bonus_type in ("", bonus["type"])]
        yield from _bonus_pairs(bonuses, data.get("markers", {}), company, names)
    else:
        yield {"Company": company}


def _bonus_pairs(bonuses: list[Json], markers: Json, company: str, names: SiteNames) -> Iterator[Pair]:
    for bonus in bonuses:
        for place in bonus["hexes"]:
            yield {"Company": company, "Hex": place}
            yield from ({"Company": company, "Card": names.card(card)} for card in markers.get(place, ()))
