"""A refusal that its designer gave no reason for is read out, and never shown as it was typed."""

from railwright.model.walk import walk_items
from tests.compiler.sources import by_id, clean, variant

ACTION = """
actions:
  gift:
    at: trading
    if: actor.cash >= 500
    args: {company: {from: companies}}
    do:
      - require: company.floated
      - {require: company.cash < 100, because: It is rich enough.}
      - pay: {from: actor, to: company, amount: 10}
"""


def test_a_condition_and_a_require_are_read_out(tmp_path):
    action = by_id(clean(variant(tmp_path, ACTION))["rules"]["actions"])["gift"]
    first, second = (item["because"] for item in walk_items(action["do"]) if item["op"] == "require")
    condition = action["conditions"][0]["because"]
    assert condition.startswith("Gift can only be used if ") and condition.endswith("cash is at least ¥500.")
    assert first == "Gift can only be used if the company has floated."
    assert second == "It is rich enough."
