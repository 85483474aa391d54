"""Changes each rule of the bundled titles, and reads the sheet: it must differ, and the old statement must be gone.

Titles share most of their rules, and a shared one is changed in the first title that has it. With EVERY_TITLE=1 in the
environment it is changed in each.
"""

import functools
import json
import os
import shutil

import pytest
import yaml

from railwright.model.walk import reached_flows, walk_items
from railwright.stages.pipeline import compile_sources
from railwright.words.lexicon.values import VALUES
from tests.compiler.words.reading import CODE, Sheet, sheet
from tests.support import ROOT, bundle, checked

TITLES = ["1830", "18svea", "1889", "18chesapeake", "1836jr30", "18chesapeake/off-the-rails"]

CLASSIC = [title for title in TITLES if title != "18svea"]

# What no player needs to be told, and why.
UNTOLD = {
    "waits": "It only decides whether a program asks for a pass.",
    "turn_waits": "It only decides whether a program asks for a pass.",
    "triggers.note_seller": "In 1836Jr30 it keeps a variable that only `waits` reads.",
    "flows.operating.closing": "Its actions can be used at any point of a turn, so it only makes a program ask.",
    "flows.main.end": "The game ends after its last round with or without it.",
}
# What alters no play in some titles, and why.
IDLE = {
    "issue_moves": (CLASSIC, "No company sells its own shares."),
    "border_cost": (CLASSIC, "No border costs anything."),
    "modifiers.sell_first": (["1830", "1836jr30", TITLES[-1]], "Sales may come after the purchase too."),
    "flows.operating.home": (["1889"], "Home stations are placed as the round starts."),
    "flows.operating.early_homes": (set(CLASSIC) - {"1889"}, "Home stations are not placed early."),
}

# What cannot stay once an item is gone.
DEPENDENTS = {"tax": ["cards.tax_haven"], "swaps": ["cards.delayed_permit.actions.exchange"]}
# Other items in place of those that later rules need.
OTHER_ITEMS = {
    "order": {"let": {"order": "sorted(players, key=lambda p: p.cash)"}},
    "draw": {"draw": {"name": "drawn", "from": "cards", "count": 4}},
    "turns": {"operate": "market_order", "do": [{"step": "buy_train"}, {"window": "closing"}]},
}

# Another formula for a value of each type, from its own. Those that are not listed are numbers.
OTHER_FORMULAS = {
    "bool": "not ({})",
    "list[Player]": "sorted(players, key=lambda p: p.cash)",
    "list[Company]": "sorted([c for c in market_order if c.floated], key=lambda c: c.price)",
    "list[number]": "[0, revenue // 2, revenue]",
    "list[Train]": "[t for t in company.trains if t.price > 100]",
    "Holder": "pool",
    "Player": "game.priority",
    "Share": "ipo.certificates(share.company)[-1]",
    "TrackRule": "restrictive",
}


@functools.cache
def before(title):
    found = sheet(title)
    return found, found.text


def once(cases):
    """The cases whose rule has not been seen in an earlier title."""
    seen = set()
    for title, name, rule, *rest in cases:
        is_idle = name in IDLE and title in IDLE[name][0]
        key = json.dumps(rule, sort_keys=True)
        if (key not in seen or os.environ.get("EVERY_TITLE")) and name not in UNTOLD and not is_idle:
            seen.add(key)
            yield pytest.param(title, name, *rest, id=f"{title}-{name}")


def assert_follows(title, changed, old_statements):
    text = changed.text
    assert text != before(title)[1]
    assert [old for old in old_statements if old.replace("\u00a0", " ") in text] == []
    assert CODE.findall(text) == []


def other_formula(value):
    if value["type"] == "StockTurn":
        return "sell_buy_sell" if value["base"]["source"] == "sell_buy" else "sell_buy"
    return OTHER_FORMULAS.get(value["type"], "({}) * 2 + 1").format(value["base"]["source"])


def core_values():
    return yaml.safe_load((ROOT / "data/standard/core/values.yaml").read_bytes())["values"]


def value_cases():
    for title in TITLES:
        rules = bundle(title)["rules"]
        for value in rules["values"]:
            shared = [value, [each for each in rules["modifiers"] if each["value"] == value["id"] and not each["if"]]]
            yield title, value["id"], shared, other_formula(value)
    # A later core value is only in a bundle that changes it.
    known = {value["id"] for value in bundle(TITLES[0])["rules"]["values"]}
    for name, value in core_values().items():
        if name not in known:
            compiled = {"type": value.get("type", "number"), "base": {"source": str(value["base"])}}
            yield TITLES[0], name, name, other_formula(compiled)


def old_value(title, name, changed):
    """The sentence of a core value. One that only points at a table stays, since the table changes."""
    wording = before(title)[0].wording
    if name not in VALUES or name in changed.wording.figures.followed:
        return []
    main = wording.value(name)[0].text
    return [main] if main in before(title)[0].rules else []


@pytest.mark.parametrize(("title", "name", "formula"), list(once(value_cases())))
def test_a_value_that_a_variant_changes(title, name, formula):
    # A modifier wins over a template that replaces the value too.
    stage = "add" if name == "best_route_bonus" else "final"
    changed = sheet(title, {"modifiers": {"changed": {"value": name, stage: formula}}})
    assert_follows(title, changed, old_value(title, name, changed))


def source_path(rule):
    """Where a rule is written, from its id: in its carrier, or else in the template that brings it."""
    path = rule.get("rule", rule["id"])
    return f"templates.{path.partition('use.')[2]}" if "use." in path else path


def rule_cases(*blocks):
    for title in TITLES:
        for rule in (rule for block in blocks for rule in bundle(title)["rules"][block]):
            if rule.get("value") not in UNTOLD and not rule["id"].startswith("endings.") and rule["carrier"] != "site":
                yield title, source_path(rule), source_path(rule), rule


def told_of(title, rule):
    """What the sheet says of one rule, unless it says the same of another."""
    wording = before(title)[0].wording
    kinds = {"stage": wording.modifier, "verb": wording.veto, "when": wording.trigger, "at": wording.action}
    text = next(tell for key, tell in kinds.items() if key in rule)(rule).text
    return [text] if text else []


@pytest.mark.parametrize(
    ("title", "path", "rule"), list(once(rule_cases("modifiers", "vetoes", "triggers", "actions")))
)
def test_a_modifier_veto_trigger_or_action_that_a_variant_narrows(title, path, rule):
    written = checked(title).root.find(path.split("."))[0].text("if")
    narrower = "count(players) == 3" if written is None else f"({written}) and game.priority.cash > 7"
    changed = sheet(title, {f"{path}.if": narrower})
    is_typed = any(told in typed_texts(title) for told in told_of(title, rule))
    # A made sentence may stay as the first part of a longer one, but a typed one must go.
    assert_follows(title, changed, told_of(title, rule) if is_typed else [])
    assert ("3 players" in changed.text or "players is 3" in changed.text) if written is None else "7" in changed.text


@functools.cache
def typed_texts(title):
    wording, rules = before(title)[0].wording, bundle(title)["rules"]
    blocks = ("powers", "modifiers", "vetoes", "triggers", "actions")
    return {wording.names.text(each["text"]) for block in blocks for each in rules[block] if each["text"]}


def general_rules():
    return (case for case in rule_cases("modifiers", "vetoes", "triggers", "actions") if not case[3]["carrier"])


@pytest.mark.parametrize(("title", "path", "rule"), list(once(general_rules())))
def test_a_rule_of_the_whole_game_that_a_variant_removes(title, path, rule):
    assert_follows(title, sheet(title, {"remove": [path]}), told_of(title, rule))


def item_cases():
    for title in TITLES:
        for flow in reached_flows(bundle(title)["rules"], "main"):
            for item in walk_items(flow["do"]):
                if item["id"]:
                    yield title, f"flows.{flow['id']}.{item['id']}", item, item


@pytest.mark.parametrize(("title", "path", "item"), list(once(item_cases())))
def test_an_item_of_a_flow_that_a_variant_removes(title, path, item):
    compiled = compile_sources(title, overlay={"remove": [path, *DEPENDENTS.get(item["id"], ())]})
    if compiled.bundle is None:
        # Later items need what this one names, so it is changed where it stands.
        flow, name = path.split(".")[1:]
        compiled = compile_sources(title, overlay={f"flows.{flow}.do": [{"id": name, **OTHER_ITEMS[name]}]})
    changed = Sheet(compiled)
    gone = set(before(title)[0].rules.splitlines()) - set(changed.rules.splitlines())
    assert gone
    assert_follows(title, changed, [])


def other_argument(title, parameter):
    """Another value of the same type."""
    found, kind = bundle(title), parameter["type"].removeprefix("list[").removesuffix("]")
    if kind in ("number", "money"):
        return parameter["value"] + 2
    options = {
        "Hex": [place["id"] for place in found["map"]["hexes"] if place["face"]["color"] == "white"],
        "Company": [company["id"] for company in found["companies"]],
        "Tile": [tile["id"] for tile in found["tiles"]],
        "Train": [train["id"] for train in found["trains"]],
        "Holder": ["pool", "ipo"],
        "Terrain": ["water", "mountain"],
        "Tag": ["blue", "yellow"],
    }[kind]
    values = parameter["value"] if isinstance(parameter["value"], list) else [parameter["value"]]
    other = next((each for each in options if each not in values), None)
    if not isinstance(parameter["value"], list):
        return other
    return [*values[1:], other] if other else values[1:]


def parameter_cases():
    for title in TITLES:
        for power in bundle(title)["rules"]["powers"]:
            for parameter in power["args"]:
                where = f"use.{power['template']}" if power["template"] else "params"
                path = ".".join(filter(None, [power["carrier"], where, parameter["name"]]))
                yield title, path, [power["template"] or power["carrier"], parameter["name"]], power, parameter


def with_parameter(power, parameter, value):
    """The fields that give a parameter another value, and where they stand."""
    home = (power["carrier"] or "").split(".") if power["carrier"] else []
    if power["template"]:
        arguments = {each["name"]: each["value"] for each in power["args"]} | {parameter["name"]: value}
        return [*home, "use", power["template"]], arguments
    return [*home, "params", parameter["name"]], {"type": parameter["type"], "value": value}


@pytest.mark.parametrize(("title", "path", "power", "parameter"), list(once(parameter_cases())))
def test_a_parameter_that_a_variant_changes(title, path, power, parameter):
    steps, fields = with_parameter(power, parameter, other_argument(title, parameter))
    changed = sheet(title, {".".join(steps): fields})
    old = before(title)[0].wording.names.text(power["text"])
    assert_follows(title, changed, [old] if old else [])


class _Unquoted(yaml.SafeDumper):
    """Writes back what BaseLoader read: every scalar is text, and is quoted only where YAML's syntax needs it."""

    yaml_implicit_resolvers = {}


_Unquoted.add_representer(int, lambda dumper, number: dumper.represent_str(str(number)))


def edited_copy(title, folder, steps, value):
    """The title with one field changed in its own files, in whichever of them has it."""
    copy = shutil.copytree(
        ROOT / "data" / title, folder / title, ignore=shutil.ignore_patterns("scenarios", "variants")
    )
    for path in sorted(copy.glob("*.yaml")):
        content = owner = yaml.load(path.read_bytes(), yaml.BaseLoader)
        for step in steps[:-1]:
            owner = owner.get(step, {}) if isinstance(owner, dict) else {}
        if isinstance(owner, dict) and steps[-1] in owner:
            old = owner[steps[-1]]
            owner[steps[-1]] = old | {"base": value} if isinstance(old, dict) and "base" in old else value
            path.write_text(yaml.dump(content, Dumper=_Unquoted, sort_keys=False), encoding="utf-8")
            return Sheet(compile_sources(copy))
    raise AssertionError(f"{title} does not write {steps} itself")


def own_value_cases():
    for title in (each for each in TITLES if "/" not in each):
        own = {}
        for path in (ROOT / "data" / title).glob("*.yaml"):
            own |= yaml.load(path.read_bytes(), yaml.BaseLoader).get("values", {})
        for value in bundle(title)["rules"]["values"]:
            if value["id"] in own:
                yield title, value["id"], value, other_formula(value)


@pytest.mark.parametrize(("title", "name", "formula"), list(once(own_value_cases())))
def test_a_value_that_is_changed_in_the_titles_own_files(title, name, formula, tmp_path):
    changed = edited_copy(title, tmp_path, ["values", name], formula)
    assert_follows(title, changed, old_value(title, name, changed))


def own_parameter_cases():
    return (case for case in parameter_cases() if "/" not in case[0] and not case[3]["template"])


@pytest.mark.parametrize(("title", "path", "power", "parameter"), list(once(own_parameter_cases())))
def test_a_parameter_that_is_changed_in_the_titles_own_files(title, path, power, parameter, tmp_path):
    changed = edited_copy(title, tmp_path, *with_parameter(power, parameter, other_argument(title, parameter)))
    old = before(title)[0].wording.names.text(power["text"])
    assert_follows(title, changed, [old] if old else [])
