"""Small helpers for the JSON and Ruby structures that exports build."""

from typing import Any

Json = dict[str, Any]  # a structure in the target's format, never a part of a bundle


def present(fields: Json) -> Json:
    """Without the fields that are None."""
    return {key: value for key, value in fields.items() if value is not None}


def one_or_list(ids: list[str]) -> str | list[str] | None:
    if len(ids) == 1:
        return ids[0]
    return ids or None
