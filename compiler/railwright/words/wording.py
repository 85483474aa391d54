"""A title's rules in one language: the way in to this package."""

import copy
from collections.abc import Mapping, Sequence
from functools import cached_property

from railwright.model.habits import values_of_habits, without_habits
from railwright.model.walk import all_expressions, all_items, walk_items
from railwright_runtime.contract.bundle import Bundle
from railwright_runtime.contract.rules import Action, Ending, Item, Modifier, Tree, Trigger, Veto
from railwright_runtime.contract.trees import names_in
from railwright_runtime.inspection import with_later_values

from . import carriers, endings, formulas, items, rules, values
from .bookkeeping import named_in_sentences
from .claims import claim, is_filed
from .course import Course, Entry, Passage, Round
from .definitions import Definitions
from .figures import Figures
from .filed import filed_statements, filed_topics
from .lexicon.effects import STEPS
from .lexicon.values import VALUES
from .names import Names
from .reader import Reader
from .statement import Statement, distinct, merged
from .topics import TOPICS
from .translation import Words

# These arise in every game, or wherever the title has a rule for them.
_ALWAYS = ("credit", "cards", "market", "other")


def _as_read(bundle: Bundle) -> Bundle:
    """With every core value, and without the habits of a web site, which only help to replay its records."""
    read = copy.copy(bundle)
    read["rules"] = with_later_values(bundle["rules"], bundle.get("needs", ()))
    untold = values_of_habits(read) - VALUES.keys()
    read = without_habits(read)
    read["rules"]["values"] = [value for value in read["rules"]["values"] if value["id"] not in untold]
    return read


class Wording:
    """Every method gives text in the language of `say`, and none gives source code."""

    def __init__(self, bundle: Bundle, say: Words | None = None) -> None:
        self.bundle = bundle = _as_read(bundle)
        self.say = say or Words()
        self.names = Names(bundle, self.say)
        self.definitions = Definitions(bundle)
        self.reader = Reader(self.names, self.definitions)

    def formula(
        self, tree: Tree, unit: str | None = None, kind: str = "", facts: Mapping[str, str] | None = None
    ) -> str:
        """A formula as a noun, worked out where it can be. `facts` gives the types of its local names."""
        reader = self.reader.with_facts(facts or {})
        return formulas.term(reader, reader.simplify(tree), unit, kind)

    def condition(self, tree: Tree, facts: Mapping[str, str] | None = None) -> str:
        """A condition as a clause that can follow "if"."""
        reader = self.reader.with_facts(facts or {})
        return formulas.condition(reader, reader.simplify(tree))

    def value(self, name: str) -> list[Statement]:
        """What a value is for the whole game, with its exceptions. There is always at least one statement."""
        formula = self.definitions.definition(name).formula
        main = values.formula_statement(self.reader, name, formula, always=True)
        return distinct([main, *values.value_statements(self.reader, name)])

    def modifier(self, modifier: Modifier) -> Statement:
        return claim(self.reader, modifier, modifier["value"]) or values.modifier_statement(self.reader, modifier)

    def veto(self, veto: Veto) -> Statement:
        return rules.veto_statement(self.reader, veto)

    def trigger(self, trigger: Trigger) -> Statement:
        return rules.trigger_statement(self.reader, trigger)

    def action(self, action: Action) -> Statement:
        return rules.action_statement(self.reader, action)

    def ending(self, ending: Ending) -> Statement:
        return endings.ending_statement(self.reader, ending)

    def rule(self, path: str) -> Statement:
        """The ending, modifier, veto, trigger or action that is written at this path."""
        declared = self.bundle["rules"]
        found = [self.ending(each) for each in declared["endings"] if f"endings.{each['id']}" == path]
        found += [self.modifier(each) for each in declared["modifiers"] if each["id"] == path]
        found += [self.veto(each) for each in declared["vetoes"] if each["id"] == path]
        found += [self.trigger(each) for each in declared["triggers"] if each["id"] == path]
        found += [self.action(each) for each in declared["actions"] if each["rule"] == path]
        return found[0] if found else Statement("")

    def items(self, flow_items: Sequence[Item]) -> Statement:
        """Items of a flow, read out one by one."""
        return merged(items.item_statements(self.reader, flow_items))

    def step(self, name: str) -> str:
        """What the aid says of a step or a window of the flows."""
        topics = STEPS[name].topics if name in STEPS else ()
        entries = [entry for each in self.rounds for entry in each.entries]
        found = next((entry for entry in entries if tuple(each.topic for each in entry.passages) == topics), None)
        return merged(found.brief()).text if topics and found else ""

    def piece(self, kind: str, piece_id: str) -> list[Statement]:
        """The rules of one of the bundle's `cards`, `companies`, `trains` or `phases`."""
        return carriers.carrier_statements(self.reader, kind, piece_id)

    def is_permanent(self, train_id: str) -> bool:
        train = next(train for train in self.bundle["trains"] if train["id"] == train_id)
        return not train["rusts_on"] and not carriers.is_taken_away(self.reader, train_id)

    @cached_property
    def figures(self) -> Figures:
        return Figures(self.definitions)

    def as_played(self) -> Bundle:
        """The bundle to draw and tabulate: its costs, prices and limits follow the rules, and its zones have words."""
        bundle = copy.copy(self.figures.bundle)
        zones = [
            zone | {"text": merged(carriers.zone_statements(self.reader, zone)).text}
            for zone in bundle["market"]["zones"]
        ]
        bundle["market"] = bundle["market"] | {"zones": zones}
        return bundle

    @cached_property
    def course(self) -> Course:
        return Course(self.reader, self.figures)

    @cached_property
    def setup(self) -> list[Entry]:
        return [*self.course.setup(), Entry([], [self.course.passage("setup")], [])]

    @cached_property
    def rounds(self) -> list[Round]:
        return self.course.rounds()

    @cached_property
    def order_notes(self) -> list[Statement]:
        return self.course.order_notes()

    @cached_property
    def end(self) -> Passage:
        return self.course.passage("end")

    @cached_property
    def further(self) -> list[Passage]:
        """The topics that no step of a round tells."""
        entries = [*self.setup, *(entry for each in self.rounds for entry in each.entries)]
        told = {passage.topic for entry in entries for passage in entry.passages}
        passages = [self.course.passage(topic) for topic in self._topics_in_use() if topic not in told]
        for passage in passages:
            if passage.topic == "other":
                passage.statements.extend(self._untold({each for entry in entries for each in entry.statements}))
        if self.names.has_privates:
            heading = self.say("Private companies")
            passages = [each._replace(heading=heading) if each.topic == "cards" else each for each in passages]
        # A topic of the title's own may have the heading of a standard one, which has then told its rules.
        headings = {TOPICS[topic].heading for topic in (*told, *self._topics_in_use(), "end")}
        for topic in filed_topics(self.reader):
            if topic not in headings:
                passages.append(Passage("own", self.say(topic), filed_statements(self.reader, topic)))
        passages.append(Passage("fine_print", self.say("Fine print"), self._fine_print()))
        return [passage for passage in passages if passage.statements]

    def _fine_print(self) -> list[Statement]:
        """The title's own values that stand behind a designer's text, which cannot follow an edit of them."""
        bundle_rules = copy.copy(self.bundle["rules"])
        bundle_rules["flows"] = self.course.reached()
        named = named_in_sentences(self.reader)
        asked = {name for each in all_expressions(bundle_rules) for name in names_in(each["tree"], "value")}
        # A value that a step or a piece sets for itself only passes something on to other rules.
        steps = [item for item in all_items(bundle_rules) if item["op"] == "step"]
        passed_on = {override["value"] for step in steps for override in step["with"]}
        passed_on |= {modifier["value"] for modifier in bundle_rules["modifiers"] if modifier["carrier"]}
        hidden = [name for name in self.definitions.values if name in asked - named - passed_on - VALUES.keys()]
        readable = [name for name in hidden if values.is_plain(self.reader, name)]
        telling = [name for name in readable if values.is_worth_printing(self.reader, name)]
        return [statement for name in telling for statement in values.fine_print(self.reader, name)]

    def _topics_in_use(self) -> list[str]:
        bundle_rules = self.bundle["rules"]
        programs = [*self.course.reached(), *bundle_rules["triggers"], *bundle_rules["actions"]]
        found = [item for each in programs for item in walk_items(each["do"]) if item["op"] == "step"]
        steps = [name for item in found for name in (item["step"], *item.get("also", ()))]
        topics = [topic for step in steps if step in STEPS for topic in STEPS[step].topics]
        if any(source["source"] == "issue" for source in endings.sources_of(self.reader, "buy_train")):
            topics.append("issue")
        return list(dict.fromkeys([*topics, *_ALWAYS]))

    def _untold(self, told: set[Statement]) -> list[Statement]:
        """The actions that belong to no step, and the title's own values that sentences call by name."""
        bundle_rules = self.bundle["rules"]
        unplaced = [each for each in bundle_rules["actions"] if not each["carrier"] and not each["at"]]
        statements = [self.action(each) for each in unplaced if not is_filed(each)]
        statements += self.course.long_flows()
        asked = {name for each in all_expressions(bundle_rules) for name in names_in(each["tree"], "value")}
        named = named_in_sentences(self.reader)
        for name in self.definitions.values:
            if name in VALUES or name not in asked:
                continue
            if name in named and not self.definitions.is_inlined(name):
                statements += values.own_value_statements(self.reader, name)
            general = [each for each in self.definitions.modifiers[name] if not each["carrier"] and not is_filed(each)]
            statements += filter(None, (claim(self.reader, modifier, name) for modifier in general))
        statements += [
            Statement(self.names.text(power["text"]))
            for power in bundle_rules["powers"]
            if power["carrier"] is None and not self._has_rules(power["template"])
        ]
        texts = {statement.text for statement in told}
        return [statement for statement in distinct(statements) if statement.text not in texts]

    def _has_rules(self, template: str | None) -> bool:
        """Whether a template that the game uses brings any rule. One without is only a text."""
        bundle_rules = self.bundle["rules"]
        paths = [
            each["id"] for each in (*bundle_rules["modifiers"], *bundle_rules["vetoes"], *bundle_rules["triggers"])
        ]
        paths += [action["rule"] for action in bundle_rules["actions"]]
        return any(path.startswith(f"use.{template}.") for path in paths)

    @cached_property
    def statements(self) -> list[Statement]:
        """All that is said of the whole game, in order of play. What a card or the like says is left to `piece`."""
        entries = [*self.setup, *(entry for each in self.rounds for entry in each.entries)]
        found = [*self.order_notes, *(statement for entry in entries for statement in entry.statements)]
        return distinct([*found, *(each for passage in (*self.further, self.end) for each in passage.statements)])
