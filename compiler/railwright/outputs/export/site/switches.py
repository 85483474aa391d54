"""The title's rules as the switches, market letters and short methods of game.rb."""

from typing import TypeVar

from railwright.outputs.export.fields import Json
from railwright.outputs.export.ledger import Ledger
from railwright.outputs.export.losses import Losses
from railwright.stages.tables.market import PAR
from railwright_runtime.contract.bundle import Cell

from .ruby import Symbol, literal

_T = TypeVar("_T")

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
_STEPS = (
    "Bankrupt Exchange SpecialTrack SpecialToken BuyCompany HomeToken Track Token Route Dividend DiscardTrain BuyTrain"
)
_CLOSE_WITH_DRAWN_COMPANY = """
def setup
  companies.each do |company|
    entry = self.class::COMPANIES.find { |own| own[:sym] == company.sym }
    next unless entry[:abilities]&.any? { |ability| ability[:shares] == 'random_president' }

    drawn = abilities(company, :shares).shares.first.corporation
    company.add_ability(Engine::Ability::Close.new(type: :close, when: 'bought_train', corporation: drawn.name))
  end
end"""
_BLACK_OVER_GRAY = """
def upgrades_to_correct_color?(from, to, selected_company: nil)
  return from.color == :gray if to.color == :black

  from.color != :black && super
end"""
_EMERGENCY_CHANGES_PRESIDENT = ["and", ["local", "emergency"], ["local", "changes_president"]]
_FUNDING = ["treasury", "president_cash", "president_sales", "bankruptcy"]


def switches(ledger: Ledger) -> Json:
    homes = [company["home"] for company in ledger.bundle["companies"] if company["home"]]
    early_sales = "modifiers.first_round_sales" in ledger.lacking
    if early_sales:
        ledger.take("modifiers.first_round_sales")
    increment = ledger.constant("bid_increment", 5)
    one_lay = {"lay": True, "upgrade": True, "cost": 0}
    return {
        "CAPITALIZATION": Symbol("incremental" if ledger.has(None, "incremental_capital") else "full"),
        "MIN_BID_INCREMENT": increment,
        "MUST_BID_INCREMENT_MULTIPLE": _choice(ledger, "bid_multiple", {increment: True, 1: False}, False),
        "ONLY_HIGHEST_BID_COMMITTED": ledger.constant("only_top_bid_binds", False),
        "SELL_BUY_ORDER": Symbol(ledger.constant("stock_turn", "sell_buy")),
        "SELL_AFTER": Symbol("any_time" if early_sales else "first"),
        "SELL_MOVEMENT": Symbol(_choice(ledger, "sale_moves", {0: "none", 1: "down_block"}, "down_share")),
        "MUST_SELL_IN_BLOCKS": ledger.has(None, "sells_in_blocks"),
        "MARKET_SHARE_LIMIT": ledger.constant("pool_limit", 50),
        "SOLD_OUT_INCREASE": _choice(ledger, "sold_out", {False: False}, True),
        "CERT_LIMIT_INCLUDES_PRIVATES": _choice(ledger, "card_weight", {0: False, 1: True}, True),
        "HOME_TOKEN_TIMING": Symbol("operating_round" if ledger.constant("early_home_stations", False) else "operate"),
        "TILE_RESERVATION_BLOCKS_OTHERS": Symbol("always" if any(home["stop"] is None for home in homes) else "never"),
        "TILE_LAYS": [one_lay] * _choice(ledger, "lay_allowance", {count: count for count in range(1, 10)}, 1),
        "TRACK_RESTRICTION": Symbol(ledger.constant("track_rule", "semi_restrictive")),
        "MUST_BUY_TRAIN": Symbol(_choice(ledger, "must_own_train", {True: "always", False: "never"}, "route")),
        **_emergency(ledger),
    }


def _choice(ledger: Ledger, value: str, meanings: dict[int, _T], usual: _T) -> _T:
    """Takes a value only if it is one of the constants that have a meaning there."""
    key = f"values.{value}"
    tree = ledger.rules.values[key]["base"]["tree"] if key in ledger.own else None
    if not isinstance(tree, int) or tree not in meanings:
        return usual
    ledger.take(key)
    return meanings[tree]


def _emergency(ledger: Ledger) -> Json:
    funding = ledger.rules.funding.get("funding.buy_train")
    sources = funding["sources"] if funding else []
    if [source["source"] for source in sources] == _FUNDING and all(source["rate"] == 1 for source in sources):
        ledger.take("funding.buy_train")
    vetoes = [
        key
        for key, veto in ledger.carried(None, ledger.rules.vetoes).items()
        if veto["verb"] == "sell_shares" and veto["if"] and veto["if"]["tree"] == _EMERGENCY_CHANGES_PRESIDENT
    ]
    ledger.take(*vetoes)
    return {
        "EBUY_FROM_OTHERS": Symbol("value" if any(source["company_trains"] for source in sources) else "never"),
        "EBUY_PRES_SWAP": not vetoes,
        "EBUY_DEPOT_TRAIN_MUST_BE_CHEAPEST": True,
    }


def endings(ledger: Ledger) -> tuple[Json, str | None]:
    """GAME_END_CHECK, and the zone of the market that ends the game."""
    checks: Json = {}
    zone = None
    for key, ending in ledger.rules.endings.items():
        cause = _CAUSES.get(ending["when"] or "")
        timing = _TIMINGS.get(tuple(sorted(ending["after"])))
        if cause is None or timing is None or cause in checks:
            continue
        condition = ledger.rules.triggers[key]["if"]
        match cause, condition["tree"] if condition else None:
            case "stock_market", ["in", str(named), ["call", "Company.zones", ["local", "e.company"]]]:
                zone = named
            case "bank" | "bankrupt", None:
                pass
            case _:
                continue
        checks[cause] = Symbol(timing)
        ledger.take(key)
    ledger.take(*(key for key in list(ledger.lacking) if key.startswith("endings.")))
    if ledger.bundle["bank"] is None:
        checks.pop("bank", None)
    return {cause: checks[cause] for cause in _CAUSES.values() if cause in checks}, zone


def market(ledger: Ledger, end_zone: str | None, losses: Losses) -> list[list[str]]:
    letters = {PAR: "p"}
    if end_zone:
        letters[end_zone] = "e"
    for zone, (letter, rules) in _ZONES.items():
        if all(ledger.is_standard(f"modifiers.{rule}") for rule in rules):
            letters.setdefault(zone, letter)

    def cell(own: Cell | None) -> str:
        if own is None:
            return ""
        marks = "".join(letter for zone, letter in letters.items() if zone in own["zones"])
        if len(marks) > 1:
            losses.add("Only the first letter of a market cell counts", f"{own['price']}{marks}")
        for zone in own["zones"]:
            if zone not in letters:
                losses.add("These zones of the market have no letter there", zone)
        return f"{own['price']}{marks}"

    return [[cell(own) for own in row] for row in ledger.bundle["market"]["rows"]]


def route_free_tags(ledger: Ledger) -> list[str]:
    """Takes the rules which say that stops with a tag give a company no route."""
    tags = []
    for key, modifier in ledger.carried(None, ledger.rules.modifiers).items():
        if modifier["value"] == "makes_route" and modifier["if"] and modifier["amount"]["tree"] is False:
            match modifier["if"]["tree"]:
                case ["in", str(tag), ["call", "Stop.tags", ["local", "stop"]]]:
                    tags.append(tag)
                    ledger.take(key)
    return tags


def methods(ledger: Ledger, privates: list[Json]) -> list[str]:
    """The few rules that are a line or two of Ruby there."""
    lines = ["", "def operating_round(round_num)", "  Engine::Round::Operating.new(self, ["]
    lines += [f"    Engine::Step::{step}," for step in _STEPS.split()]
    lines += ["    [Engine::Step::BuyCompany, { blocks: true }],", "  ], round_num: round_num)", "end"]
    if not privates:
        lines += ["", "def init_round", "  new_stock_round", "end"]
    if ledger.has(None, "brown_from_pool"):
        lines += ["", "def multiple_buy_only_from_market?", "  true", "end"]
    for _, args in ledger.uses(None, "exports_trains"):
        # The site calls this when all pass in the opening auction, too.
        test = f"{literal(args['trains'])}.include?(depot.upcoming.first&.name)"
        lines += ["", "def or_set_finished", *f"  depot.export! if {test}".split("\n"), "end"]
    if any(tile["color"] == "black" for tile in ledger.bundle["tiles"]):
        lines += _BLACK_OVER_GRAY.split("\n")
    if any({"type": "shares", "shares": "random_president"} in private.get("abilities", ()) for private in privates):
        lines += _CLOSE_WITH_DRAWN_COMPANY.split("\n")
    return lines
