"""Reads the markers and bonuses of 18AL and 18TN from a view, in the form that a trace has."""

OBSOLETE_COPIES = {
    "*.obsolete": "The site lists copies. Here a whole type is obsolete, and each company's trains are compared."
}

_NAMED_TRAINS = [
    {"type": "atlanta_birmingham", "hexes": ["G8", "G4"], "amount": 20},
    {"type": "mobile_nashville", "hexes": ["Q2", "A4"], "amount": 40},
]


def coal_marker(view):
    place = view["vars"].get("SNAR.marked")
    return {place: ["SNAR"]} if place else None


def alabama_bonuses(view, company):
    bonuses = []
    if view["vars"].get("SNAR.marked_for") == company:
        bonuses.append({"type": "hexes_bonus", "hexes": [view["vars"]["SNAR.marked"]], "amount": 10})
    if view["vars"].get(f"{company}.named_trains"):
        bonuses += _NAMED_TRAINS
    return bonuses or None


def war_marker(view, company):
    return view["vars"].get(f"{company}.at_war") or None
