"""Reads the markers and bonuses of 18AL, 18TN, 18MS and 18FL from a view, in the form that a trace has."""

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


def new_orleans_bonus(view, company):
    has_it = view["vars"].get(f"{company}.new_orleans")
    return [{"type": "hexes_bonus", "hexes": ["I1"], "amount": 10}] if has_it else []


def port_marker(view):
    place = view["vars"].get("POSC.marked")
    return {place: ["POSC"]} if place else None


def port_owner(view, company):
    return ["POSC"] if view["vars"].get("POSC.marked_for") == company else None


def hotels(view, company):
    owners = {name.removesuffix(".hotel"): owner for name, owner in view["vars"].items() if name.endswith(".hotel")}
    return sorted(place for place, owner in owners.items() if owner == company) or None


def share_count(view, company):
    return "five_share" if len(view["companies"][company]["certificates"]) == 4 else "ten_share"
