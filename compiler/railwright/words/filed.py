"""The rules that a title gathers under topics of its own, such as all that concerns receivership."""

from railwright.model.walk import all_items

from .claims import Rule, claim, is_filed
from .items import item_statements
from .reader import Reader
from .rules import action_statement, trigger_statement, veto_statement
from .statement import Statement, distinct, merged
from .values import modifier_statement


def filed_topics(reader: Reader) -> list[str]:
    rules = reader.rules
    declared: list[Rule] = [*rules["triggers"], *rules["modifiers"], *rules["vetoes"], *rules["actions"]]
    topics = {rule["topic"] for rule in declared if is_filed(rule)}
    return sorted(topics | {item["topic"] for item in all_items(rules) if "topic" in item})


def filed_statements(reader: Reader, topic: str) -> list[Statement]:
    """What happens by itself comes first, then what may be done, and then the exceptions to other rules."""
    rules = reader.rules
    triggers = [each for each in rules["triggers"] if is_filed(each) and each["topic"] == topic]
    modifiers = [each for each in rules["modifiers"] if is_filed(each) and each["topic"] == topic]
    vetoes = [each for each in rules["vetoes"] if is_filed(each) and each["topic"] == topic]
    actions = [each for each in rules["actions"] if is_filed(each) and each["topic"] == topic]
    statements = [
        *(trigger_statement(reader, each) for each in triggers),
        *(action_statement(reader, each) for each in actions),
        *(claim(reader, each, each["value"]) or modifier_statement(reader, each) for each in modifiers),
        *(veto_statement(reader, each) for each in vetoes),
        *(merged(item_statements(reader, [each])) for each in all_items(rules) if each.get("topic") == topic),
    ]
    # With no key, the summary by question does not take them away from their topic.
    return distinct(each._replace(key="", on_aid=False) for each in statements)
