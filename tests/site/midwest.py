"""How 1846's own entries of a trace are read, and what is left uncompared."""

_MARKERS = ("SC", "MPC", "BT")


def markers(view):
    found = {}
    for card in _MARKERS:
        if place := view["vars"].get(f"{card}.marked"):
            found.setdefault(place, []).append(card)
    return {place: sorted(cards) for place, cards in found.items()}


STEPS = {"track_and_token": ("lay_tile",), "assign": ("steamboat",)}

UNCHECKED = {
    "draft": "No view shows it. Each pick must be in its hand, and the cards are compared once they are shown.",
    "*.par": "The site's par follows the price.",
    "*.markers": "The site gives a company a marker before it is placed. The revenues show who has each.",
    "*.obsolete": "The site lists copies, and here a whole type is obsolete.",
    "cards.blank_*": "The site makes the blank cards in code.",
    "hexes.C21.name": "It is named here as the area that it is part of.",
    "hexes.F22.name": "It is named here as the area that it is part of.",
    "hexes.I1.stops": "A group of one stop does nothing.",
    "hexes.J10.stops": "A group of one stop does nothing.",
    **{f"tiles.{tile}.stops": "The site has Chicago's tiles inherit the group." for tile in (298, 299, 300)},
}
