"""Facts about the rules that the game itself carries: values, prohibitions, triggers, emergency money and endings."""

import re
from collections.abc import Iterator

from railwright.outputs.diff.flows import played_flows, topic_of_flow
from railwright.outputs.diff.model import Fact, Json, Side, as_written, settled, spelled
from railwright.outputs.diff.vocabulary import SOURCE_NAMES, TOPIC_OF
from railwright.outputs.diff.workings import BLOCKS, amount, modification, workings

# When a step waits for a pass changes how a game is entered, and nothing on the table.
_UNSEEN = "waits"


def rule_facts(side: Side) -> Iterator[Fact]:
    own = [rule for block in BLOCKS for rule in side.rules[block] if rule["carrier"] is None]
    topics = _Topics(side)
    yield from _powers(side, own, topics)
    yield from _values(side, own, topics)
    for rule in own:
        path = rule.get("rule", rule["id"])
        if "stage" not in rule and not path.startswith(("use.", "endings.")):
            yield _rule(side, path, spelled(path.rpartition(".")[2]), rule["text"], [rule], topics.of_rule(rule))
    yield from _funding(side)
    yield from _endings(side, own)
    for variable in side.rules["vars"]:
        said = {key: as_written(variable[key]) for key in ("type", "init", "reset", "visibility")}
        words = ", ".join(f"{key} {each}" for key, each in said.items() if each)
        name = variable["id"].partition(".")[2]
        yield Fact("other", f"vars.{variable['id']}", spelled(name), said, words, alone=False)


class _Topics:
    """A title's own value or parameter belongs with the first thing that asks for it."""

    def __init__(self, side: Side) -> None:
        users = [(value["id"], value["base"]) for value in side.rules["values"]]
        users += [(modifier["value"], modifier) for modifier in side.rules["modifiers"] if not modifier["carrier"]]
        self.users = [(name, set(re.findall(r"\w+", str(as_written(rule))))) for name, rule in users]
        self.flows = [
            (topic_of_flow(flow), set(re.findall(r"\w+", str(as_written(flow))))) for flow in played_flows(side)
        ]

    def of(self, name: str, depth: int = 0) -> str:
        if name in TOPIC_OF:
            return TOPIC_OF[name]
        user = next((user for user, words in self.users if name in words and user != name), None)
        if user and depth < 12:
            return self.of(user, depth + 1)
        return next((topic for topic, words in self.flows if name in words), "other")

    def of_rule(self, rule: Json) -> str:
        about = rule.get("value") or rule.get("verb") or rule.get("when") or next(iter(rule["at"]), "")
        return self.of(about) if "value" in rule else TOPIC_OF.get(about, "other")


def _rule(side: Side, path: str, name: str, text: str | None, rules: list[Json], topic: str) -> Fact:
    lines = [line for rule in rules for line in workings(side, rule)]
    reason = rules[0].get("because", "") if len(rules) == 1 else ""
    words = side.text(text or ("" if "{" in reason else reason)) or "; ".join(lines)
    name = side.text(rules[0].get("label")) or name if len(rules) == 1 and path.startswith("actions.") else name
    return Fact(topic, path, name, {"text": text, "rules": as_written(rules)}, words, workings=lines)


def _powers(side: Side, own: list[Json], topics: _Topics) -> Iterator[Fact]:
    for power in side.rules["powers"]:
        if power["carrier"]:
            continue
        path = f"use.{power['template']}" if power["template"] else "params"
        if power["template"]:
            rules = [rule for rule in own if (rule.get("rule") or rule["id"]).startswith(f"{path}.")]
            of_trains = any("Train" in arg["type"] for arg in power["args"])
            topic = "trains" if of_trains else topics.of_rule(rules[0]) if rules else "other"
            # A template's modifiers are told with the values that they change.
            rules = [rule for rule in rules if "stage" not in rule or not power["text"]]
            yield _rule(side, path, spelled(power["template"]), power["text"], rules, topic)
        elif power["text"]:
            yield Fact("other", "text", side.say("Rules"), power["text"], side.text(power["text"]))
        for arg in power["args"]:
            value, name = arg["source"] if arg["value"] is None else arg["value"], arg["name"]
            yield Fact(topics.of(name), f"{path}.{name}", spelled(name), value, side.figure(arg), alone=False)


def _values(side: Side, own: list[Json], topics: _Topics) -> Iterator[Fact]:
    for value in side.rules["values"]:
        name, formula = value["id"], value["base"]
        if name == _UNSEEN:
            continue
        path, topic = f"values.{name}", topics.of(name)
        subject = side.text(value["text"]).rstrip(".") or spelled(name)
        modifiers = [rule for rule in own if rule.get("value") == name]
        # A modifier that always replaces the base is the base, as far as a player can tell.
        while modifiers and modifiers[0]["stage"] == "set" and not modifiers[0]["if"] and not modifiers[0]["text"]:
            formula = modifiers.pop(0)["amount"]
        said = settled(formula)
        silent = [modifier for modifier in modifiers if not modifier["text"]]
        words = amount(side, name, formula)
        if silent:
            but = "; ".join(modification(side, each) for each in silent)
            adds = silent[0]["stage"] in ("add", "mul")
            words = f"{words}, {but}" if adds else side.say("{rule}, but {exception}", rule=words, exception=but)
        changes = [{key: as_written(each[key]) for key in ("stage", "amount", "if")} for each in silent]
        whole = {"base": said, "modifiers": changes} if changes else said
        # A switch that only one game has is told by the rules that ask it.
        yield Fact(topic, path, subject, whole, words, alone=bool(changes) or not isinstance(said, bool))
        for each in modifiers:
            if each["text"]:
                yield _rule(side, each["id"], side.text(each["name"]), each["text"], [each], topic)


def _funding(side: Side) -> Iterator[Fact]:
    say = side.say
    names = {"buy_train": say("For a train"), "lay_tile": say("For a tile"), "place_token": say("For a station")}
    given = {each["verb"]: each["sources"] for each in side.rules["funding"]}
    for verb, name in names.items():
        sources = given.get(verb) or [{"source": "treasury", "rate": 1, "company_trains": False, "text": None}]
        lines = [_source(side, each) for each in sources]
        told = [side.text(each["text"]) or line for each, line in zip(sources, lines, strict=True)]
        words = " ".join(f"({number}) {text}" for number, text in enumerate(told, 1)) if told[1:] else told[0]
        yield Fact("funding", f"funding.{verb}", name, as_written(sources), words, workings=lines)


def _source(side: Side, source: Json) -> str:
    words = side.say(SOURCE_NAMES[source["source"]])
    if source["rate"] != 1:
        words = side.say("The president pays {rate} times what is missing.", rate=source["rate"])
    return f"{words} {side.say('That goes for another company’s train too.')}" if source["company_trains"] else words


def _endings(side: Side, own: list[Json]) -> Iterator[Fact]:
    for ending in side.rules["endings"]:
        path = f"endings.{ending['id']}"
        triggers = [rule for rule in own if rule["id"] == path]
        when = side.listed(ending["after"]).replace("_", " ")
        lines = [workings(side, rule)[0] for rule in triggers]
        lines.append(
            side.say("it takes effect after: {rounds}", rounds=when) if ending["after"] else side.say("at once")
        )
        words = side.text(ending["text"]) or "; ".join(lines)
        said = as_written(ending) | {"if": as_written(triggers[0]["if"]) if triggers else None}
        yield Fact("endings", path, spelled(ending["id"]), said, words, workings=lines)
