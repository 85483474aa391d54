"""A position comes from outside, so each thing that it names is checked as it is read."""

from collections.abc import Container, Iterable, Mapping
from typing import Any, TypeVar

from railwright_runtime.core.errors import GameError

Position = Mapping[str, Any]  # docs/scenarios.md lists its keys

LARGEST_AMOUNT = 10**12

Name = TypeVar("Name")


def unknown(name: object, kind: str) -> GameError:
    return GameError(f"The position names the {kind} '{name!s:.40}', and this game has none.")


def known(name: Name, among: Container[Any], kind: str) -> Name:
    if name not in among:
        raise unknown(name, kind)
    return name


def check_keys(given: Iterable[str], allowed: Container[str]) -> None:
    for key in given:
        known(key, allowed, "key")


def whole_number(number: Any) -> int:
    if type(number) is not int or not 0 <= number <= LARGEST_AMOUNT:
        raise GameError(f"The position has '{number!s:.40}' where a whole number from 0 belongs.")
    return number
