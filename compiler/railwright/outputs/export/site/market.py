"""The market with the letters of its zones, and the endings of the game, one of which a zone may set off."""

from railwright.outputs.export.fields import Json
from railwright.stages.tables.market import PAR
from railwright_runtime.contract.bundle import Cell
from railwright_runtime.contract.rules import Tree
from railwright_runtime.contract.trees import conjuncts

from .draft import Draft
from .ruby import Symbol

# For each zone, its letter and the standard rules that give it its meaning.
_ZONES = {
    "yellow": ("y", ["uncounted_zones"]),
    "orange": ("o", ["uncounted_zones", "uncapped_zones"]),
    "brown": ("b", ["uncounted_zones", "uncapped_zones", "brown_zone"]),
}
_TIMINGS = {
    (): "immediate",
    ("operating",): "current_or",
    ("operating", "stock"): "current_round",
    ("operating_set",): "full_or",
}
_CAUSES = {"bankrupt": "bankrupt", "price_moved": "stock_market", "bank_broke": "bank"}
_MOVED = ["local", "e.company"]


def endings(draft: Draft) -> tuple[Json, str | None]:
    """GAME_END_CHECK, and the zone of the market that ends the game."""
    ledger = draft.ledger
    checks: Json = {}
    zone = None
    # The market's ending comes first, since the bank's may give way to it.
    for key, ending in sorted(ledger.rules.endings.items(), key=lambda pair: pair[1]["when"] != "price_moved"):
        cause = _CAUSES.get(ending["when"] or "")
        timing = _TIMINGS.get(tuple(sorted(ending["after"])))
        if cause is None or timing is None or cause in checks:
            continue
        condition = ledger.rules.triggers[key]["if"]
        tree = condition["tree"] if condition else None
        if cause == "stock_market" and _zone_entered(tree):
            zone = _zone_entered(tree)
        elif cause == "stock_market" or not (tree is None or _gives_way(tree, zone, timing, checks)):
            continue
        checks[cause] = Symbol(timing)
        ledger.take(key)
    if "endings.bankrupt" in ledger.lacking and "bankrupt" not in checks and _has_bankruptcy(draft):
        draft.losses.add("The game goes on after a bankruptcy, and the site has no usual rules for how it does")
    ledger.take(*(key for key in list(ledger.lacking) if key.startswith("endings.")))
    if draft.bundle["bank"] is None:
        checks.pop("bank", None)
    if checks.keys() <= {"bankrupt"}:
        draft.losses.add("None of the usual endings applies, so the players must end a game on the site themselves")
    return {cause: checks[cause] for cause in _CAUSES.values() if cause in checks}, zone


def _has_bankruptcy(draft: Draft) -> bool:
    fundings = draft.ledger.rules.funding.values()
    return any(source["source"] == "bankruptcy" for funding in fundings for source in funding["sources"])


def _zone_entered(condition: Tree) -> str | None:
    match condition:
        case ["in", str(zone), ["call", "Company.zones", company]] if company == _MOVED:
            return zone
    return None


def _gives_way(condition: Tree, zone: str | None, timing: str, checks: Json) -> bool:
    """Whether a condition only lets the market be the reason, where that ends the game no later."""
    match condition:
        case ["not", ["any", ["for", name, ["call", "companies"], True, test]]]:
            in_zone = test == ["in", zone, ["call", "Company.zones", ["local", name]]]
            return in_zone and checks.get("stock_market") in (timing, "immediate", "current_round")
    return False


def _closing_zone(draft: Draft) -> str | None:
    """Takes a rule which closes a company whose price enters a zone."""
    ledger = draft.ledger
    for key, trigger in ledger.carried(None, ledger.rules.triggers).items():
        if trigger["when"] != "price_moved" or not trigger["if"] or len(conjuncts(trigger["if"]["tree"])) > 1:
            continue
        zone = _zone_entered(trigger["if"]["tree"])
        items = [(item["op"], [arg["tree"] for arg in item["args"].values()]) for item in trigger["do"]]
        if zone and items in ([("close_company", [_MOVED])], [("close_companies", [["list", _MOVED]])]):
            ledger.take(key)
            return zone
    return None


def market(draft: Draft, end_zone: str | None) -> list[list[str]]:
    letters = {PAR: "p"}
    for zone, letter in ((end_zone, "e"), (_closing_zone(draft), "c")):
        if zone:
            letters[zone] = letter
    for zone, (letter, rules) in _ZONES.items():
        if all(draft.ledger.is_standard(f"modifiers.{rule}") for rule in rules):
            letters.setdefault(zone, letter)
    # Without its letter, a zone has none of the standard rules there either.
    keys = [f"modifiers.{rule}" for _, rules in _ZONES.values() for rule in rules]
    draft.ledger.take(*(key for key in keys if key in draft.ledger.lacking))

    def cell(own: Cell | None) -> str:
        if own is None:
            return ""
        marks = "".join(letter for zone, letter in letters.items() if zone in own["zones"])
        if len(marks) > 1:
            draft.losses.add("On the site, a cell is only in the first of its zones", f"{own['price']}{marks}")
        for zone in own["zones"]:
            if zone not in letters:
                draft.losses.add("These zones of the market are plain cells on the site", zone)
        return f"{own['price']}{marks}"

    return [[cell(own) for own in row] for row in draft.bundle["market"]["rows"]]
