"""A bundle with a made sentence wherever the designer has typed none, for readers that show a rule's `text`."""

import copy

from railwright.model.walk import all_items
from railwright_runtime.contract.bundle import Bundle
from railwright_runtime.contract.rules import BundleRules

from .endings import source_text
from .statement import merged
from .wording import Wording

# The last bundle and its copy, since the workbench asks at every move.
_last: tuple[Bundle, Bundle] | None = None


def with_texts(bundle: Bundle) -> Bundle:
    """A copy with English texts on its zones, pieces, rules, endings, sources of money and steps."""
    global _last
    kept = _last
    if kept is None or kept[0] is not bundle:
        kept = _last = bundle, _with_texts(bundle)
    return kept[1]


def _with_texts(bundle: Bundle) -> Bundle:
    wording = Wording(bundle)
    bundle = copy.copy(bundle)
    bundle["market"] = wording.as_played()["market"]
    bundle["cards"] = [each | {"text": _piece(wording, "cards", each["id"])} for each in bundle["cards"]]
    bundle["trains"] = [each | {"text": _piece(wording, "trains", each["id"])} for each in bundle["trains"]]
    bundle["phases"] = [each | {"text": _piece(wording, "phases", each["id"])} for each in bundle["phases"]]
    bundle["companies"] = [each | {"text": _piece(wording, "companies", each["id"])} for each in bundle["companies"]]
    bundle["rules"] = copy.deepcopy(bundle["rules"])
    _fill_rules(wording, bundle["rules"])
    _fill_endings_and_funding(wording, bundle["rules"])
    for item in all_items(bundle["rules"]):
        if item["op"] == "step" and item["within"] == "flow":
            item["text"] = item["text"] or wording.step(item["step"]) or None
    return bundle


def _piece(wording: Wording, kind: str, piece_id: str) -> str:
    return merged(wording.piece(kind, piece_id)).text


def _fill_rules(wording: Wording, rules: BundleRules) -> None:
    """What a card or the like carries is told in its own text, so only the rules of the whole game get one."""
    for modifier in rules["modifiers"]:
        if not modifier["carrier"]:
            modifier["text"] = wording.modifier(modifier).text or None
    for veto in rules["vetoes"]:
        if not veto["carrier"]:
            veto["text"] = wording.veto(veto).text or None
    for trigger in rules["triggers"]:
        if not trigger["carrier"] and not trigger["id"].startswith("endings."):
            trigger["text"] = wording.trigger(trigger).text or None
    for action in rules["actions"]:
        if not action["carrier"]:
            action["text"] = wording.action(action).text or None


def _fill_endings_and_funding(wording: Wording, rules: BundleRules) -> None:
    for ending in rules["endings"]:
        ending["text"] = wording.ending(ending).text or None
    for funding in rules["funding"]:
        for source in funding["sources"]:
            source["text"] = source_text(wording.reader, funding["verb"], source) or None
