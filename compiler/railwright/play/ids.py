"""The ids that a position may name."""

from collections.abc import Collection

from railwright_runtime.contract.bundle import Bundle


def ids_by_kind(bundle: Bundle) -> dict[str, Collection[str]]:
    """For each kind of piece, its ids in the title's order."""
    pieces = {
        "company": [company["id"] for company in bundle["companies"]],
        "card": [card["id"] for card in bundle["cards"]],
        "train": [train["id"] for train in bundle["trains"]],
        "phase": [phase["id"] for phase in bundle["phases"]],
        "tile": [tile["id"] for tile in bundle["tiles"]],
        "hex": [each["id"] for each in bundle["map"]["hexes"]],
        "border": [border["id"] for border in bundle["map"]["borders"]],
    }
    return {kind: dict.fromkeys(ids) for kind, ids in pieces.items()}
