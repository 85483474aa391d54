"""Facts about the rules that the game itself carries: values, prohibitions, triggers, emergency money and endings."""

from collections.abc import Iterator, Sequence

from railwright.words.claims import Rule, path_of
from railwright.words.endings import building_funding, train_funding, trigger_of
from railwright.words.names import spelled
from railwright.words.rules import trigger_topic, veto_topic
from railwright.words.translation import capitalized
from railwright_runtime.contract.rules import Modifier, Parameter, Power, Value

from .forms import as_played, as_written, figure_or_source
from .model import Fact, Side, paragraph
from .topics import topic_for, topic_of_value

# When a step waits for a pass changes how a game is entered, and nothing on the table.
_UNSEEN = "waits"
_TREASURY_ONLY = {"source": "treasury", "rate": 1, "company_trains": False, "text": None}


def rule_facts(side: Side) -> Iterator[Fact]:
    others = _general_rules(side)
    for power in side.rules["powers"]:
        if not power["carrier"]:
            yield from _power(side, power, others)
    for value in side.rules["values"]:
        if value["id"] != _UNSEEN:
            yield from _value(side, value)
    yield from (fact for fact, _ in others if not fact.path.startswith(("use.", "endings.")))
    yield from _funding(side)
    yield from _endings(side)
    yield from _variables(side)


def _heading(side: Side, name: str) -> str:
    return side.say(capitalized(spelled(name)))


def _fact(side: Side, topic: str, path: str, subject: str, rules: Sequence[Rule], text: str | None, words: str) -> Fact:
    value = {"text": text or words, "rules": as_written([{**rule, "text": rule["text"] or words} for rule in rules])}
    meaning = side.meaning({"text": text, "rules": list(rules)})
    return Fact(topic, path, subject, value, words or side.say("nothing that a player sees"), meaning=meaning)


def _general_rules(side: Side) -> list[tuple[Fact, Rule]]:
    """The vetoes, triggers and actions that no piece carries."""
    wording, rules = side.wording, side.rules
    found: list[tuple[Rule, str, str]] = []
    for veto in rules["vetoes"]:
        if not veto["carrier"]:
            found.append((veto, veto_topic(wording.reader, veto), wording.veto(veto).text))
    for trigger in rules["triggers"]:
        if not trigger["carrier"]:
            found.append((trigger, trigger_topic(trigger), wording.trigger(trigger).text))
    found += [(action, "other", wording.action(action).text) for action in rules["actions"] if not action["carrier"]]
    facts = []
    for rule, topic, words in found:
        path = path_of(rule)
        subject = side.say(str(rule.get("label") or capitalized(spelled(path))))
        facts.append((_fact(side, topic_for(topic), path, subject, [rule], rule["text"], words), rule))
    return facts


def _power(side: Side, power: Power, general: list[tuple[Fact, Rule]]) -> Iterator[Fact]:
    """A template that the game uses, or else the game's own text and parameters."""
    path, text = "params", side.names.text(power["text"])
    topic = "other"
    if power["template"]:
        path = f"use.{power['template']}"
        inside = [(fact, rule) for fact, rule in general if fact.path.startswith(f"{path}.")]
        modifiers = [modifier for modifier in side.rules["modifiers"] if modifier["id"].startswith(f"{path}.")]
        topics = [topic_of_value(side.rules, modifier["value"]) for modifier in modifiers]
        topic = next(iter([*topics, *(fact.topic for fact, _ in inside)]), "other")
        if any("Train" in parameter["type"] for parameter in power["args"]):
            topic = "trains"
        sentences = [side.wording.modifier(modifier).text for modifier in modifiers]
        words = text or " ".join(dict.fromkeys([*sentences, *(fact.words for fact, _ in inside)]))
        rules = [rule for _, rule in inside]
        yield _fact(side, topic, path, _heading(side, power["template"]), rules, power["text"], words)
    elif power["text"]:
        yield Fact("other", "text", side.say("Rules"), power["text"], text)
    for parameter in power["args"]:
        yield _parameter(side, topic, path, parameter)


def _parameter(side: Side, topic: str, path: str, parameter: Parameter) -> Fact:
    name, value = parameter["name"], parameter["value"]
    fact = Fact(topic, f"{path}.{name}", _heading(side, name), value, "", alone=False)
    if value is None:
        # Its formula is compared as a part of each rule that names it.
        return fact._replace(value=parameter["source"], words=side.say("an amount that changes in play"), meaning=[])
    if parameter["type"] == "money":
        return fact._replace(words=side.names.money(value))
    return fact._replace(words=side.names.bare(value, parameter["type"]))


def _value(side: Side, value: Value) -> Iterator[Fact]:
    name, formula, wording = value["id"], value["base"], side.wording
    topic = topic_of_value(side.rules, name)
    modifiers = [modifier for modifier in wording.definitions.modifiers[name] if not modifier["carrier"]]
    # A modifier that always replaces the base is the base, as far as a player can tell.
    while modifiers and _replaces_base(modifiers[0]):
        formula = modifiers.pop(0)["amount"]
    changes = [
        {"stage": each["stage"], "amount": each["amount"], "if": each["if"]} for each in modifiers if not each["text"]
    ]
    written = figure_or_source(formula)
    if changes:
        written = {"base": written, "modifiers": [{key: as_written(each[key]) for key in each} for each in changes]}
    yield Fact(
        topic,
        f"values.{name}",
        side.names.text(value["text"]).rstrip(".") or _heading(side, name),
        written,
        paragraph(wording.value(name)),
        meaning=as_played([formula, *changes]),
        # A switch that only one game has is told by the rules that ask it.
        alone=not isinstance(written, bool),
    )
    for modifier in modifiers:
        if modifier["text"]:
            words = wording.modifier(modifier).text
            yield _fact(side, topic, modifier["id"], side.say(modifier["name"]), [modifier], modifier["text"], words)


def _replaces_base(modifier: Modifier) -> bool:
    return modifier["stage"] == "set" and not modifier["if"] and not modifier["text"]


def _funding(side: Side) -> Iterator[Fact]:
    say, reader = side.say, side.wording.reader
    subjects = {"buy_train": say("For a train"), "lay_tile": say("For a tile"), "place_token": say("For a station")}
    given: dict[str, object] = {funding["verb"]: funding["sources"] for funding in side.rules["funding"]}
    for verb, subject in subjects.items():
        sources = given.get(verb) or [_TREASURY_ONLY]
        statements = train_funding(reader) if verb == "buy_train" else building_funding(reader, verb)
        words = paragraph(statements) or say("Only the treasury pays.")
        meaning = side.meaning(sources)
        yield Fact("funding", f"funding.{verb}", subject, as_written(sources), words, meaning=meaning)


def _endings(side: Side) -> Iterator[Fact]:
    for ending in side.rules["endings"]:
        trigger = trigger_of(side.wording.reader, ending)
        whole = {**ending, "if": trigger["if"] if trigger else None}
        written = as_written(whole | {"text": side.wording.ending(ending).text})
        assert isinstance(written, dict)
        words = side.wording.ending(ending).text or side.say("nothing that a player sees")
        meaning = side.meaning(whole)
        subject = _heading(side, ending["id"])
        yield Fact("endings", f"endings.{ending['id']}", subject, {"if": None} | written, words, meaning=meaning)


def _variables(side: Side) -> Iterator[Fact]:
    say = side.say
    for variable in side.rules["vars"]:
        first = variable["init"]
        kept = {
            "type": variable["type"],
            "init": first,
            "reset": variable["reset"],
            "visibility": variable["visibility"],
        }
        words = [say("open") if variable["visibility"] == "public" else say("secret")]
        if first:
            words.append(say("starts at {value}", value=side.wording.formula(first["tree"], kind=variable["type"])))
        if variable["reset"]:
            words.append(say("starts anew with each “{name}”", name=say(spelled(variable["reset"]))))
        subject = say(variable["label"]) if variable["label"] else _heading(side, variable["id"])
        written = {key: as_written(each) for key, each in kept.items()}
        path = f"vars.{variable['id']}"
        yield Fact("other", path, subject, written, ", ".join(words), meaning=as_played(kept), alone=False)
