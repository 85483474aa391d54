"""Rules about certificates that the site has a hook for. Each may be only for some numbers of players."""

from typing import NamedTuple

from railwright_runtime.contract.rules import Expression, Item, Modifier, Tree, Trigger
from railwright_runtime.contract.trees import conjuncts

from .draft import Draft
from .ruby import block, inline

_COMPANY = ["local", "company"]
_BOUGHT = ["call", "Share.company", ["local", "share"]]
_BUYER_IS_NOT_PRESIDENT = ["!=", ["local", "player"], ["call", "Company.president", _BOUGHT]]
_NEWEST_IN_POOL = ["index", ["call", "Holder.certificates", "pool", _BOUGHT], -1, None]
_POOL_IS_EMPTY = ["==", ["call", "Holder.percent", "pool", _COMPANY], 0]
_UNSOLD_TO_POOL = {"items": ["call", "Holder.certificates", "ipo", ["local", "e.company"]], "to": "pool"}

_STOCK_ROUND = """\
Stock.new(self, [
  Engine::Step::DiscardTrain,
  Engine::Step::Exchange,
  Engine::Step::SpecialTrack,
  Engine::Step::BuySellParShares,
])"""
_BURN = """\
bundle = shares.is_a?(Engine::ShareBundle) ? shares : Engine::ShareBundle.new(shares)
newest = shares_by_corporation[bundle.corporation].last
return super if !newest || entity == bundle.corporation.owner

transfer_shares(newest.to_bundle, @game.bank)
@log << "A share of #{bundle.corporation.name} in the market leaves the game"
super unless bundle.shares.include?(newest)"""
_REST_TO_POOL = """\
unsold = corporation.shares_of(corporation)
share_pool.transfer_shares(Engine::ShareBundle.new(unsold), share_pool) unless unsold.empty?"""


class _Condition(NamedTuple):
    players: list[str]  # Ruby for each test of the number of players, as a method call on the game
    others: list[Tree]

    def guard(self, leave: str, game: str = "") -> list[str]:
        """The lines that leave a method unless the number of players is right."""
        tests = " && ".join(game + test for test in self.players)
        return [f"{leave} unless {tests}", ""] if tests else []


def write_share_rules(draft: Draft) -> None:
    ledger = draft.ledger
    triggers = ledger.carried(None, ledger.rules.triggers)
    for write in (_large_presidencies, _rest_to_pool):
        # A second rule of one kind would have to build on the first.
        for key, trigger in triggers.items():
            if write(draft, trigger):
                ledger.take(key)
                break
    for key, modifier in ledger.carried(None, ledger.rules.modifiers).items():
        if _empty_pool(draft, modifier) or _burn(draft, modifier):
            ledger.take(key)


def _condition(expression: Expression | None) -> _Condition:
    condition = _Condition([], [])
    if not expression:
        return condition
    for tree in conjuncts(expression["tree"]):
        match tree:
            case ["==", ["count", ["call", "players"]], 2]:
                condition.players.append("two_player?")
            case ["==" | "!=" | "<" | "<=" | ">" | ">=" as operator, ["count", ["call", "players"]], int(count)]:
                condition.players.append(f"players.size {operator} {count}")
            case _:
                condition.others.append(tree)
    return condition


def _args(item: Item) -> dict[str, Tree]:
    return {name: arg["tree"] for name, arg in item["args"].items()}


def _large_presidencies(draft: Draft, trigger: Trigger) -> bool:
    """At the start, the president's certificates grow, and as many of the last shares leave the game."""
    condition = _condition(trigger["if"])
    if trigger["when"] != "game_started" or condition.others or len(trigger["do"]) != 1:
        return False
    loop = trigger["do"][0]
    if loop["op"] != "each" or [item["op"] for item in loop["do"]] != ["reshape"]:
        return False
    spared = _spared_companies(draft, _args(loop).get("items"))
    args = _args(loop["do"][0])
    percents = args.pop("percents")
    if spared is None or args != {"company": ["local", loop["name"]]} or not isinstance(percents, list):
        return False
    lists = {tuple(company["shares"]) for company in draft.bundle["companies"]}
    if percents[0] != "list" or len(lists) != 1 or not all(isinstance(each, int) for each in percents[1:]):
        return False
    (printed,) = lists
    president, *others = percents[1:]
    fewer = len(printed) - 1 - len(others)
    if fewer < 0 or list(printed[1 : len(others) + 1]) != others:
        return False
    each = [
        *(line for test in spared for line in (f"next if corporation == {test}", "")),
        f"corporation.presidents_share.percent = {president}",
        f"corporation.shares_of(corporation).last({fewer}).each do |share|",
        "  share_pool.transfer_shares(share.to_bundle, bank)",
        "end",
    ]
    lines = block("corporations.each do |corporation|", each)
    draft.add_to_method("setup", block(f"if {' && '.join(condition.players)}", lines) if condition.players else lines)
    return True


def _spared_companies(draft: Draft, companies: Tree) -> list[str] | None:
    """Ruby for each company that a list of all the companies leaves out. None if it is any other list."""
    match companies:
        case ["call", "companies"]:
            return []
        case ["for", name, ["call", "companies"], test, result] if result == ["local", name]:
            pass
        case _:
            return None
    always_there = {card["id"] for card in draft.bundle["cards"] if not card["min_players"]}
    spared = []
    for condition in conjuncts(test):
        match condition:
            case ["==", ["call", "Holder.percent", "ipo", company], 100] if company == result:
                # Nothing is sold before the site sets a game up.
                continue
            case ["!=", company, ["var", "Card.founds", str(card)]] if company == result and card in always_there:
                if not draft.ledger.standard_uses(f"cards.{card}", "random_presidency"):
                    return None
                private = f"companies.find {{ |own| own.sym == {inline(draft.names.cards[card])} }}"
                spared.append(f"abilities({private}, :shares).shares.first.corporation")
            case _:
                return None
    return spared


def _rest_to_pool(draft: Draft, trigger: Trigger) -> bool:
    condition = _condition(trigger["if"])
    items = [(item["op"], _args(item)) for item in trigger["do"]]
    if trigger["when"] != "floated" or condition.others or items != [("give_shares", _UNSOLD_TO_POOL)]:
        return False
    draft.methods["float_corporation(corporation)"] = ["super", *condition.guard("return"), *_REST_TO_POOL.split("\n")]
    return True


def _is_only_modifier(draft: Draft, modifier: Modifier, value: str) -> bool:
    modifiers = [each for each in draft.ledger.rules.modifiers.values() if each["value"] == value]
    return modifiers == [modifier] and modifier["stage"] in ("set", "final")


def _empty_pool(draft: Draft, modifier: Modifier) -> bool:
    """A company is sold out when the pool has none of its shares."""
    condition = _condition(modifier["if"])
    if not _is_only_modifier(draft, modifier, "sold_out") or not draft.game["SOLD_OUT_INCREASE"]:
        return False
    if condition.others or modifier["amount"]["tree"] != _POOL_IS_EMPTY:
        return False
    body = [*condition.guard("return super", "@game."), "corporation.floated? && corporation.num_market_shares.zero?"]
    draft.classes["Stock < Engine::Round::Stock"] = block("def sold_out?(corporation)", body)
    draft.methods["stock_round"] = _STOCK_ROUND.split("\n")
    return True


def _burn(draft: Draft, modifier: Modifier) -> bool:
    """The pool's newest share leaves the game as anybody but the president buys one."""
    condition = _condition(modifier["if"])
    if not _is_only_modifier(draft, modifier, "burned_share"):
        return False
    if condition.others != [_BUYER_IS_NOT_PRESIDENT] or modifier["amount"]["tree"] != _NEWEST_IN_POOL:
        return False
    body = [*condition.guard("return super", "@game."), *_BURN.split("\n")]
    draft.classes["SharePool < Engine::SharePool"] = block("def buy_shares(entity, shares, **options)", body)
    draft.methods["init_share_pool"] = ["SharePool.new(self)"]
    return True
