"""Ids from names that were only meant to be printed."""

import re

_MOST = 50


def unique_id(name: str, taken: set[str], fallback: str) -> str:
    """As near to the name as an id may be. `taken` has the ids so far, without letter case, and gains this one."""
    base = re.sub(r"[^\w&+-]+", "-", name[:_MOST]).strip("-") or fallback
    chosen = base
    number = 1
    while chosen.casefold() in taken:
        number += 1
        chosen = f"{base}-{number}"
    taken.add(chosen.casefold())
    return chosen
