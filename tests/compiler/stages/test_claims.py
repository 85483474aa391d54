"""A designer's text stands until a higher layer changes what it describes."""

import pytest

from railwright.model.walk import all_items
from railwright.stages.pipeline import compile_sources

BASE = """
format: 1
id: base
extends: 1889
params: {fee: 5, share: 2}
values:
  toll: {text: VALUE, args: {company: Company}, base: fee * share}
market:
  zones:
    yellow: {text: ZONE}
flows:
  operating:
    do:
      - {id: dividend, step: dividend, text: DIVIDEND}
      - {id: trains, step: buy_train, text: TRAINS}
      - {id: toll, after: run, text: "TOLL {fee}", pay: {from: operator, to: bank, amount: toll(operator)}}
modifiers:
  towns: {text: MODIFIER, value: stop_bonus, if: stop.kind == town, add: 10}
endings:
  bank: {text: ENDING}
cards:
  SIR:
    text: CARD
    modifiers:
      rich: {value: income, if: card == self, add: 5}
"""
ALL = {"VALUE", "ZONE", "DIVIDEND", "TRAINS", "TOLL", "MODIFIER", "ENDING", "CARD"}


def standing(folder, changes):
    (folder / "base.yaml").write_text(BASE, encoding="utf-8")
    compiled = compile_sources(folder / "base.yaml", overlay=changes)
    bundle = compiled.require()
    assert compiled.diagnostics == []
    rules = bundle["rules"]
    owners = [*all_items(rules), *bundle["market"]["zones"]]
    owners += [each for block in ("values", "modifiers", "endings", "powers") for each in rules[block]]
    return {(owner["text"] or "").partition(" ")[0] for owner in owners} & ALL


@pytest.mark.parametrize(
    ("changes", "outdated"),
    [
        ({"bank": 5000, "values.hold_limit": 70, "cards.SIR.price": 90}, set()),
        ({"modifiers.towns.add": 10, "flows.operating.do": [{"id": "trains", "before": "track"}]}, set()),
        ({"values.payout_moves": 2}, {"DIVIDEND"}),
        ({"modifiers.jump": {"value": "payout_moves", "if": "paid > 99", "set": 2}}, {"DIVIDEND"}),
        ({"modifiers.all": {"forbid": "dividend", "if": "paid == 0", "because": "No."}}, {"DIVIDEND"}),
        ({"use": {"incremental_capital": {}}}, {"DIVIDEND", "TRAINS"}),
        ({"funding.buy_train": ["treasury"]}, {"TRAINS"}),
        ({"remove": ["modifiers.keep_presidencies"]}, {"TRAINS"}),
        ({"params.fee": 7}, {"VALUE"}),
        ({"params.share": 3}, {"VALUE", "TOLL"}),
        ({"values.toll.base": "fee + share"}, {"VALUE", "TOLL"}),
        ({"modifiers.towns.add": 20}, {"MODIFIER"}),
        ({"modifiers.towns.add": 20, "modifiers.towns.text": "MODIFIER again"}, set()),
        ({"endings.bank.after": "operating"}, {"ENDING"}),
        ({"remove": ["modifiers.uncounted_zones"]}, {"ZONE"}),
        ({"cards.SIR.modifiers.rich.add": 6}, {"CARD"}),
        ({"remove": ["cards.SIR.modifiers.rich"]}, {"CARD"}),
        ({"cards.SIR.modifiers.more": {"text": "More.", "value": "income", "add": 1}}, set()),
        ({"cards.SIR.use": {"blocks": "C4"}}, set()),
    ],
)
def test_a_text_gives_way_to_a_change_of_its_rules_and_to_no_other(changes, outdated, tmp_path):
    assert ALL - standing(tmp_path, changes) == outdated


def test_a_variant_may_remove_a_text_that_its_base_no_longer_has():
    assert compile_sources("1889", overlay={"remove": ["cards.DR.text", "endings.bank.text"]}).diagnostics == []
    assert compile_sources("1889", overlay={"remove": ["cards.NO.text"]}).bundle is None


def test_a_trigger_outdates_no_text_by_naming_the_owner_of_a_variable():
    """18Svea's cards have a variable `company`, and this sets `company.tally`."""
    note = {
        "when": "round_started",
        "do": [{"each": "company", "in": "companies", "do": [{"set": {"company.tally": 1}}]}],
    }
    changes = {"vars": {"tally": {"of": "company", "type": "number"}}, "triggers": {"note": note}}
    before, after = (compile_sources("18svea", overlay=each).require()["rules"]["powers"] for each in ({}, changes))
    assert [power["text"] for power in after] == [power["text"] for power in before]


def test_a_rule_outdates_no_text_by_using_the_name_of_a_value_as_a_word():
    """A card of 1889 changes the value `closes`."""
    changes = {"triggers": {"end": {"text": "SMR closes.", "when": "floated", "do": [{"close": "SMR"}]}}}
    before, after = (compile_sources("1889", overlay=each).require()["cards"] for each in ({}, changes))
    assert [card["text"] for card in after] == [card["text"] for card in before]
