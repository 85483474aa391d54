"""The rules that are a step, a status or a short method on the site."""

from railwright.outputs.export.fields import Json
from railwright.outputs.export.ledger import Ledger
from railwright.outputs.export.rule_index import Rule, same_rule
from railwright_runtime.contract.rules import Action, Tree
from railwright_runtime.contract.trees import conjuncts

from .conditions import are_these, vetoes_of
from .draft import Draft
from .names import color
from .ruby import BREAK, block, inline

BROWN_FROM_POOL = "multiple_buy_only_from_market?"

_FROM_BANK = ["not", ["call", "Holder.is_company", ["local", "source"]]]
_BOUGHT_ALREADY = ["in", ["local", "train"], ["call", "turn.bank_trains"]]
_STANDARD_TRADE = "use.players_trade_privates.actions.trade_private"

_CLOSE_WITH_DRAWN_COMPANY = """\
companies.each do |company|
  entry = self.class::COMPANIES.find { |own| own[:sym] == company.sym }
  next unless entry[:abilities]&.any? { |ability| ability[:shares] == 'random_president' }

  drawn = abilities(company, :shares).shares.first.corporation
  company.add_ability(Engine::Ability::Close.new(type: :close, when: 'bought_train', corporation: drawn.name))
end"""
_SELLER_ACTS = """\
return super if @finished || !@round.is_a?(Engine::Round::Operating)

seller = @round.company_sellers[current_entity]
seller ? [seller] : super"""
_LOSE_LAYS = """\
lays = company.all_abilities.select { |ability| ability.type == :tile_lay }
lays.each { |ability| company.remove_ability(ability) if ability.hexes.include?(action.hex.id) }"""


def write_hooks(draft: Draft) -> None:
    ledger = draft.ledger
    if not draft.entities["COMPANIES"]:
        draft.methods["init_round"] = ["new_stock_round"]
    if ledger.has(None, "brown_from_pool"):
        draft.methods[BROWN_FROM_POOL] = ["true"]
    for _, args in ledger.uses(None, "exports_trains"):
        # The site calls this when all pass in the opening auction, too.
        trains = inline([draft.names.trains[train] for train in args["trains"]])
        draft.add_to_method("or_set_finished", [f"depot.export! if {trains}.include?(depot.upcoming.first&.name)"])
    if any(tile["color"] == "black" for tile in draft.bundle["tiles"]):
        draft.methods["upgrades_to_correct_color?(from, to, selected_company: nil)"] = [
            f"return from.color == :gray if to.color == :{color('black')}",
            "",
            f"from.color != :{color('black')} && super",
        ]
    _write_for_abilities(draft, draft.entities["COMPANIES"])
    _write_one_of_each_train(draft)


def _write_for_abilities(draft: Draft, privates: list[Json]) -> None:
    """Some abilities do only a part of their work unless the game helps."""
    abilities = [(private["sym"], ability) for private in privates for ability in private.get("abilities", ())]
    if any(ability.get("shares") == "random_president" for _, ability in abilities):
        draft.add_to_method("setup", _CLOSE_WITH_DRAWN_COMPANY.split("\n"))
    if any(ability.get("when") == ["sold"] for _, ability in abilities):
        draft.classes["SpecialTrack < Engine::Step::SpecialTrack"] = ["include Engine::Step::TrackLayWhenCompanySold"]
        draft.steps["SpecialTrack"] = "SpecialTrack"
        draft.methods["active_players"] = _SELLER_ACTS.split("\n")
    double_lays = [sym for sym, ability in abilities if ability.get("must_lay_all")]
    if double_lays:
        others = f"next if company == action.entity ||{BREAK}!{inline(double_lays)}.include?(company.sym)"
        draft.methods["preprocess_action(action)"] = [
            "super",
            "return unless action.is_a?(Engine::Action::LayTile)",
            "",
            *block("companies.each do |company|", [others, "", *_LOSE_LAYS.split("\n")]),
        ]


def _write_one_of_each_train(draft: Draft) -> None:
    if draft.steps["BuyTrain"] != "Engine::Step::BuyTrain":
        return
    ledger = draft.ledger
    for key, conditions in vetoes_of(ledger, "buy_train"):
        if are_these(conditions, _FROM_BANK, _BOUGHT_ALREADY):
            draft.steps["BuyTrain"] = "Engine::Step::BuySingleTrainOfType"
            ledger.take(key)


def players_trade_privates(draft: Draft) -> bool:
    """Looks for the standard action, with or without its wait for the second stock round.

    One that also limits which cards may be bought is written without that limit, which is listed as lost.
    """
    ledger = draft.ledger
    standard = ledger.standard.actions[_STANDARD_TRADE]
    usual_limits = _limits_on_cards(standard)
    for key, action in ledger.carried(None, ledger.rules.actions).items():
        limits = _limits_on_cards(action)
        if not limits or not all(limit in limits for limit in usual_limits):
            continue
        as_usual = action | {"args": [standard["args"][0], *action["args"][1:]]}
        if not action["conditions"]:
            as_usual |= {"conditions": standard["conditions"]}
        if not same_rule(Rule(None, None, standard), Rule(None, None, as_usual)):
            continue
        if action["conditions"]:
            first_round = "return [] if entity&.player? && turn == 1"
            draft.methods["purchasable_companies(entity = nil)"] = [first_round, "", "super"]
        ledger.take(key)
        for limit in limits:
            if limit not in usual_limits:
                test = _in_words(ledger, limit)
                draft.losses.add(f"{key}: Players trade private companies there, but the site does not ask {test}")
        return True
    return False


def _in_words(ledger: Ledger, limit: Tree) -> str:
    match limit:
        case ["value", name, *_] if (text := ledger.rules.values[f"values.{name}"]["text"] or "").startswith("Whether"):
            return f"whether{ledger.wording.names.text(text).removeprefix('Whether')}"
    return f"whether {ledger.wording.condition(limit, {'card': 'Card', 'actor': 'Player'})}"


def _limits_on_cards(action: Action) -> list[Tree]:
    """The conditions on the cards from which an action's first argument is chosen."""
    source = action["args"][0].get("from") if action["args"] else None
    match source["tree"] if source else None:
        case ["for", name, ["call", "cards"], test, result] if result == ["local", name]:
            return [_renamed(condition, name) for condition in conjuncts(test)]
    return []


def _renamed(tree: Tree, name: str) -> Tree:
    """With one name for the card, whatever the title calls it."""
    if tree == ["local", name]:
        return ["local", "card"]
    return [_renamed(part, name) for part in tree] if isinstance(tree, list) else tree
