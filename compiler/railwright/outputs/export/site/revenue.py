"""The rules about what a route earns and which routes are forbidden, as the site's `revenue_for`."""

import re

from railwright.outputs.export.wording import refusal
from railwright_runtime.contract.rules import Modifier, Stage

from .draft import UNTRIED, Draft
from .expressions import COMPANY, PRINTED_VALUE, ROUTE, STOP, TRAIN, Scope, Translator, Untranslatable
from .ruby import BREAK, block, inline

_REVENUE_FOR = "revenue_for(route, stops)"
# Of a stop, only `groups`, `city?`, `tokened_by?` and `route_revenue` have been seen at work in an export.
_UNTRIED_READS = re.compile(r"\.(hex\.id|town\?|offboard\?|corporation\.id|train\.name|phase\.name|owner)")
_OF_STOP: Scope = {"company": COMPANY, "stop": STOP, "train": TRAIN}
_OF_ROUTE: Scope = {"company": COMPANY, "route": ROUTE}
_STAGES: dict[Stage, str] = {
    "set": "total = {}",
    "add": "total += {}",
    "mul": "total *= {}",
    "at_least": "total = [total, {}].max",
    "at_most": "total = [total, {}].min",
    "final": "total = {}",
}


def write_revenue(draft: Draft) -> None:
    translator = Translator(draft)
    terms = []
    if _write_stop_value(draft, translator):
        terms.append("stops.sum { |stop| own_stop_value(route, stop) }")
    else:
        terms.append("super")
    if _write_value(draft, translator, "stop_bonus", "own_stop_bonus(route, stop)", _OF_STOP):
        terms.append("stops.sum { |stop| own_stop_bonus(route, stop) }")
    if _write_value(draft, translator, "route_bonus", "own_route_bonus(route, stops)", _OF_ROUTE):
        terms.append("own_route_bonus(route, stops)")
    refusals = _refusals(draft, translator)
    if refusals or terms != ["super"]:
        total = f" +{BREAK}".join(terms)
        draft.methods[_REVENUE_FOR] = ["return super if stops.empty?", "", *refusals, total]
    bodies = [body for name, body in draft.methods.items() if name == _REVENUE_FOR or name.startswith("own_")]
    if any(_UNTRIED_READS.search(line) for body in bodies for line in body):
        draft.losses.add(UNTRIED, "the rules about routes")


def _write_stop_value(draft: Draft, translator: Translator) -> bool:
    """Other rules may ask for the value only if all of its own are written."""
    if translator.has_multipliers:
        return False
    is_written = _write_value(draft, translator, "stop_value", "own_stop_value(route, stop)", _OF_STOP)
    if not _rules_left(draft, "stop_value"):
        translator.stop_value = "own_stop_value(route, {})" if is_written else PRINTED_VALUE
    return is_written


def _rules_left(draft: Draft, value: str) -> list[str]:
    own = draft.ledger.own
    return [key for key, rule in own.items() if key == f"values.{value}" or rule.fields.get("value") == value]


def _write_value(draft: Draft, translator: Translator, value: str, signature: str, scope: Scope) -> bool:
    """Writes a method with the base and each modifier that can be translated, if any is the title's own."""
    rules = draft.ledger.rules
    base = f"values.{value}"
    try:
        lines = [f"total = {translator.translate(rules.values[base]['base']['tree'], scope).text}"]
    except Untranslatable:
        return False
    written = [base] if base in draft.ledger.own else []
    for key, modifier in rules.modifiers.items():
        if modifier["value"] != value:
            continue
        try:
            lines += _modifier(translator, modifier, scope)
            written.append(key)
        except Untranslatable:
            continue
    if written:
        draft.ledger.take(*written)
        draft.methods[signature] = [*lines, "total"]
    return bool(written)


def _modifier(translator: Translator, modifier: Modifier, scope: Scope) -> list[str]:
    change = _STAGES[modifier["stage"]].format(translator.translate(modifier["amount"]["tree"], scope).text)
    if not modifier["if"]:
        return [change]
    return block(f"if {translator.translate(modifier['if']['tree'], scope).text}", [change])


def _refusals(draft: Draft, translator: Translator) -> list[str]:
    """For a train that is paid for only some stops, the site tries each choice of them, and none may be refused."""
    if not translator.pays_all_stops:
        return []
    lines = []
    for key, veto in draft.ledger.rules.vetoes.items():
        if veto["verb"] != "route":
            continue
        try:
            condition = translator.translate(veto["if"]["tree"] if veto["if"] else True, _OF_ROUTE).text
        except Untranslatable:
            continue
        reason = refusal(veto) or "This route is not allowed."
        lines += [*block(f"if {condition}", [f"raise GameError,{BREAK}{inline(reason)}"]), ""]
        draft.ledger.take(key)
    return lines
