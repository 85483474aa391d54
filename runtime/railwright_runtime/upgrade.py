"""Brings a bundle of any released format up to date. Nothing else in the runtime asks how old a bundle is."""

from collections.abc import Mapping
from typing import Any, cast

from railwright_runtime.contract.bundle import Bundle
from railwright_runtime.contract.names import PRIMITIVES
from railwright_runtime.core.errors import GameError
from railwright_runtime.core.own_values import with_later_values

FORMATS = (1, 2)  # A bundle has format 2 only if it `needs` a primitive that format 1 lacked.


def upgrade(stored: Mapping[str, Any]) -> Bundle:
    """The bundle as today's runtime reads it. The stored one is left as it is, so its hash stays the same."""
    _refuse_if_too_new(stored)
    bundle = cast(Bundle, stored)
    return {**bundle, "rules": with_later_values(bundle["rules"], bundle.get("needs", ()))}


def _refuse_if_too_new(stored: Mapping[str, Any]) -> None:
    found = stored.get("format")
    if type(found) is not int or found not in FORMATS:
        raise GameError(f"This bundle has format {found!r:.40}, and this version reads format 1 and format 2.")
    if (found == 2) != bool(stored.get("needs")):
        raise GameError(f"This bundle is damaged or was edited: its format {found} does not agree with its needs.")
    for primitive in stored.get("needs", ()):
        if primitive not in PRIMITIVES:
            raise GameError(f"This bundle needs '{primitive!s:.40}', which only a later Railwright can play.")
