"""The course of a game, read from its flows: the set-up, each round with its steps, and the order of the rounds."""

import collections
import itertools
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from railwright.model.walk import children, item_expressions, reached_flows, walk_items
from railwright_runtime.contract.rules import Action, Flow, Item, StepItem
from railwright_runtime.contract.trees import names_in

from .claims import is_filed
from .endings import is_last_item
from .figures import Figures
from .formulas import condition, term
from .item_shapes import known_items
from .items import after, heading_of, inside_flow, item_statements, next_statement, step_fields, step_text
from .lexicon.effects import STEPS
from .lexicon.values import VALUES
from .reader import Reader
from .rules import action_statement
from .shapes import fits, kind_of, number_in
from .statement import Statement, distinct, merged, sentence
from .topics import TOPICS, topic_statements

_MOST_SPACES = 60
_MOST_ENTRIES = 400  # flows that call each other many times could otherwise be read for ever


class Passage(NamedTuple):
    """All the rules of one topic."""

    topic: str
    heading: str
    statements: list[Statement]


class Entry(NamedTuple):
    """One item of a round."""

    lead: list[Statement]  # what is said of this item alone
    passages: list[Passage]
    actions: list[Statement]  # that can be used at it
    worded: bool = False  # the lead is the designer's text, which speaks for the passages on the aid
    name: str = ""  # of the flow that it calls, which heads an entry that has no topic

    @property
    def headed_passages(self) -> list[Passage]:
        """There is always a first one, for the lead to go with."""
        return self.passages or [Passage("", self.name, [])]

    @property
    def statements(self) -> list[Statement]:
        return [*self.lead, *(each for passage in self.passages for each in passage.statements), *self.actions]

    def brief(self) -> list[Statement]:
        """For the aid: a paragraph for each topic. The lead goes with the first."""
        passages = self.headed_passages
        if self.worded:
            passages = [passages[0]._replace(statements=[])]
        groups = [(passages[0].heading, self.lead + passages[0].statements)]
        groups += [(passage.heading, passage.statements) for passage in passages[1:]]
        groups += [(action.heading, [action]) for action in self.actions]
        paragraphs = (
            merged(each for each in group if each.on_aid)._replace(heading=heading) for heading, group in groups
        )
        return [paragraph for paragraph in paragraphs if paragraph.text]


class Round(NamedTuple):
    kind: str
    name: str
    intro: Statement
    before: list[Entry]
    turn: list[Entry]  # of each company
    any_time: list[Statement]  # the actions of a company's turn that belong to no step
    after: list[Entry]

    @property
    def entries(self) -> list[Entry]:
        return [*self.before, *self.turn, Entry(self.any_time, [], []), *self.after]


class Space(NamedTuple):
    """A round on the round track."""

    kind: str
    label: str
    name: str


def initials(name: str) -> str:
    words = re.findall(r"\w+", name)
    return "".join(word[0] for word in words[:3]).upper() if len(words) > 1 else name[:3]


class Course:
    def __init__(self, reader: Reader, figures: Figures) -> None:
        self.reader = reader
        self.figures = figures
        self.flows = {flow["id"]: flow for flow in reader.rules["flows"]}
        self._homes_are_placed = False
        self._entries_read = 0
        self._opened_flows: set[str] = set()

    def passage(self, topic: str, step: StepItem | None = None, reader: Reader | None = None) -> Passage:
        statements = topic_statements(reader or self.reader, self.figures, topic, step)
        return Passage(topic, self.reader.say(TOPICS[topic].heading), statements)

    def reached(self) -> list[Flow]:
        """The flows that play can get to, from the main one or from a trigger or an action."""
        rules = self.reader.rules
        granted = (item for each in (*rules["triggers"], *rules["actions"]) for item in walk_items(each["do"]))
        starts = ["main", *(item["flow"] for item in granted if item["op"] == "call")]
        return list({flow["id"]: flow for start in starts for flow in reached_flows(rules, start)}.values())

    def setup(self) -> list[Entry]:
        opening = itertools.takewhile(lambda item: not any(self._played([item])), self.flows["main"]["do"])
        return self._entries(self.reader, list(opening))

    def rounds(self) -> list[Round]:
        return [self._round(flow) for flow in self.reached() if flow["round"]]

    def _round(self, flow: Flow) -> Round:
        reader, items = inside_flow(self.reader, flow), flow["do"]
        self._homes_are_placed = False
        intro = Statement(reader.names.text(flow["text"])).assuming(flow["assumed"])
        at = next((index for index, item in enumerate(items) if _is_company_turns(item)), len(items))
        before = self._entries(reader, items[:at])
        turn: list[Entry] = []
        any_time: list[Statement] = []
        for item in items[:at]:
            reader = after(reader, item)
        if at < len(items):
            is_extra = flow["round"] != "operating" and any(each["round"] == "operating" for each in self.reached())
            before.append(self._order(reader, items[at], "" if is_extra else "operating_order"))
            turn = self._entries(heading_of(reader, items[at])[1], children(items[at]))
            any_time = self._actions("company_turn")
            if is_extra:
                # A designer's text says when its action may be used, so once is enough.
                worded = {reader.names.text(action["text"]) for action in self._at("company_turn")}
                any_time = [each for each in any_time if each.text not in worded]
        rest = self._entries(reader, items[at + 1 :])
        return Round(flow["round"] or "", reader.names.flow(flow), intro, before, turn, any_time, rest)

    def _order(self, reader: Reader, item: Item, key: str) -> Entry:
        """`key` is that of an order of the round's own, which the summary and the example quote by it."""
        passage = self.passage("operating")
        lead = Statement(reader.names.text(item["text"])).assuming(item["assumed"])
        companies = reader.tree(item["args"].get("companies") or item["args"]["holders"])
        is_once_each = "until" not in item["args"] and not item.get("until_all_passed")
        if not fits("operating_order", companies) or not is_once_each:
            lead = lead._replace(text=lead.text or heading_of(reader, item)[0], key=key)
            passage = passage._replace(
                statements=[each for each in passage.statements if each.key != "operating_order"]
            )
        return _entry(lead, [passage], [], bool(item["text"]))

    def _entries(self, reader: Reader, items: Sequence[Item]) -> list[Entry]:
        entries: list[Entry] = []
        position = 0
        while position < len(items) and self._entries_read < _MOST_ENTRIES:
            self._entries_read += 1
            found, count = self._next(reader, items[position:])
            entries += found
            for item in items[position : position + count]:
                reader = after(reader, item)
            position += count
        if position < len(items):
            entries.append(Entry([Statement(reader.say("More follows, which is too long to print."))], [], []))
        return [entry for entry in entries if any(statement.text for statement in entry.statements)]

    def _next(self, reader: Reader, items: Sequence[Item]) -> tuple[list[Entry], int]:
        """The entries for the first item, and how many items they have taken in."""
        item = items[0]
        if "topic" in item:
            return [], 1
        if item["op"] == "step" and item["step"] not in ("draw", "choose"):
            return [self._step(reader, item)], 1
        if not item["text"] and not known_items(reader, items) and (inner := self._opened(reader, item)) is not None:
            if inner and item["assumed"]:
                inner[0] = _assuming(inner[0], item["assumed"])
            return inner, 1
        statement, count = next_statement(reader, items)
        self._homes_are_placed |= statement.key == "home_station"
        inside = list(self._within(items[:count]))
        steps = [each for each in inside if each["op"] == "step"]
        passages = [self.passage(topic) for topic in self._asked_topics(reader, inside) if statement.text]
        if item["text"] and any(passage.topic == "sold_out" for passage in passages):
            statement = statement._replace(key="sold_out")
        for step in steps:
            passages += [self.passage(topic, step) for topic in _topics_of(step)]
        actions = [action for step in steps for action in self._actions(step["window"] or step["step"])]
        lead = [statement, *(each for step in steps for each in self._cards_at(step["window"], statement.text))]
        return [Entry(lead, passages, actions, bool(item["text"]), self._called_name(item))], count

    def _called_name(self, item: Item) -> str:
        """The name that the designer has given to the one flow that an item calls, if need be under a condition."""
        calls = children(item) if item["op"] == "if" else [item]
        if len(calls) != 1 or calls[0]["op"] != "call":
            return ""
        flow = self.flows[calls[0]["flow"]]
        return self.reader.names.flow(flow) if flow["name"] else ""

    def _within(self, items: Iterable[Item]) -> Iterator[Item]:
        """These items, those inside them, and those of the flows that they call, other than rounds."""
        for item in walk_items(items):
            yield item
            if item["op"] == "call" and not self.flows[item["flow"]]["round"]:
                for flow in reached_flows(self.reader.rules, item["flow"]):
                    yield from walk_items(flow["do"])

    def _asked_topics(self, reader: Reader, items: Iterable[Item]) -> list[str]:
        """The topics that have no step, and are told where a flow asks for their value."""
        trees = [expression["tree"] for item in items for expression in item_expressions(item)]
        asked = [name for tree in trees for name in names_in(reader.simplify(tree), "value") if name in VALUES]
        return list(dict.fromkeys(VALUES[name].topic for name in asked if VALUES[name].topic in ("income", "sold_out")))

    def _opened(self, reader: Reader, item: Item) -> list[Entry] | None:
        """The entries inside a call, a condition or a loop, if it is worth telling them one by one."""
        if item["op"] == "call":
            flow = self.flows[item["flow"]]
            if flow["round"] or flow["text"]:
                return None
            self._opened_flows.add(flow["id"])
            return self._entries(inside_flow(reader, flow, item), flow["do"])
        if item["op"] == "if" and isinstance(test := reader.tree(item["args"]["test"]), bool):
            return self._entries(reader, item["do"] if test else item["else"])
        steps = [each for each in self._within(children(item)) if each["op"] == "step"]
        if not any(_topics_of(step) or step["window"] for step in steps):
            return None
        if item["op"] == "if":
            test = reader.tree(item["args"]["test"])
            return [
                _headed(entry, reader.say("Only if {test}:", test=condition(reader, test, holds)))
                for holds, branch in ((True, item["do"]), (False, item["else"]))
                for entry in self._entries(reader, branch)
            ]
        heading, inner = heading_of(reader, item)
        if item["op"] == "each" and any(_sells(step, item["name"]) for step in children(item)):
            lots = term(reader, reader.tree(item["args"]["items"]), kind="Card")
            heading = sentence(reader.say("One at a time, {items} are sold by sealed bid.", items=lots))
        entries = self._entries(inner, children(item))
        if all(each["op"] == "step" and each["window"] for each in children(item)):
            return entries
        return [_headed(_joined(entries), heading)] if entries else []

    def _step(self, reader: Reader, item: StepItem) -> Entry:
        say, name = reader.say, item["step"]
        topics = _topics_of(item)
        passages = [self.passage(topic, item, reader) for topic in topics]
        told = [field for topic in topics for field in TOPICS[topic].fields]
        sentences = step_fields(reader, item | {"with": []}, [*told, "by"] if item["window"] else told)
        key = ""
        if name == "home_token" and not item["args"]:
            if self._homes_are_placed:
                return Entry([], [], self._actions(name))
            sentences, key = [say("In its first turn, a company places its home station, for nothing.")], "home_station"
        elif name == "sealed_auction" and kind_of(item["args"]["lot"]["tree"]) != "local":
            sentences.insert(0, step_text(reader, item | {"args": {"lot": item["args"]["lot"]}}))
        elif "by" in item["args"] or "for" in item["args"] or not topics or name in ("par", "buy_share", "sell_shares"):
            sentences = [step_text(reader, item)]
        made = " ".join(sentences)
        lead = Statement(reader.names.text(item["text"]) or made, key, usual=bool(key)).assuming(item["assumed"])
        entry = _entry(lead, passages, self._actions(item["window"] or name), bool(item["text"]))
        return entry._replace(lead=[*entry.lead, *self._cards_at(item["window"], lead.text)])

    def _at(self, moment: str | None) -> list[Action]:
        """An action that may be used at any point of a turn is told once, and not at each step."""
        actions = [action for action in self.reader.rules["actions"] if moment in action["at"]]
        return [action for action in actions if moment == "company_turn" or "company_turn" not in action["at"]]

    def _actions(self, moment: str) -> list[Statement]:
        general = [action for action in self._at(moment) if not action["carrier"] and not is_filed(action)]
        return distinct(action_statement(self.reader, action) for action in general)

    def _cards_at(self, window: str | None, told: str) -> list[Statement]:
        """A card's action is told on the card, so a window only says which cards it is for, unless that is `told`."""
        say, names = self.reader.say, self.reader.names
        cards = dict.fromkeys(names.bare(action["card"], "Card") for action in self._at(window) if action["card"])
        if all(card in told for card in cards):
            return []
        return [Statement(say("{cards} may be used at this point.", cards=say.either(cards)))]

    def long_flows(self) -> list[Statement]:
        """The flows that sentences only call by name, since they are too long to tell in each place."""
        reader = self.reader
        flows = [flow for flow in self.reached() if flow["id"] != "main" and reader.definitions.is_long(flow["id"])]
        statements = []
        for flow in flows:
            if flow["id"] not in self._opened_flows and not any(self._played(flow["do"])):
                body = merged(item_statements(inside_flow(reader, flow), flow["do"]))
                statements.append(body._replace(text=f"{reader.names.flow(flow)}: {body.text}", on_aid=False))
        return statements

    @cached_property
    def _leading_to_rounds(self) -> set[str]:
        rules = self.reader.rules
        return {name for name in self.flows if any(flow["round"] for flow in reached_flows(rules, name))}

    def plays_a_round(self, items: Iterable[Item]) -> bool:
        """Whether any of these items, or any inside them, may lead to a round."""
        return any(item["op"] == "call" and item["flow"] in self._leading_to_rounds for item in walk_items(items))

    def _played(self, items: Iterable[Item]) -> Iterator[Flow]:
        """The rounds that these items play. A set is taken at its longest, and an endless loop once."""
        for item in items:
            if item["op"] == "call":
                flow = self.flows[item["flow"]]
                if flow["round"]:
                    yield flow
                elif flow["id"] in self._leading_to_rounds:
                    yield from self._played(flow["do"])
            elif item["op"] == "repeat":
                lap = list(itertools.islice(self._played(item["do"]), _MOST_SPACES))
                yield from lap * min(self._most_times(item), _MOST_SPACES)
            elif item["op"] == "if" and isinstance(test := self.reader.tree(item["args"]["test"]), bool):
                yield from self._played(item["do"] if test else item["else"])
            else:
                yield from self._played(children(item))

    def _most_times(self, item: Item) -> int:
        times = self.reader.tree(item["args"].get("times"), 1)
        table = self.reader.definitions.tabulate(times)
        results = [result for _, result in table.rows] if table else [times]
        return max(1 if (number := number_in(result)) is None else int(number) for result in results)

    def space(self, flow: Flow) -> Space:
        say, kind, name = self.reader.say, flow["round"] or "", self.reader.names.flow(flow)
        if kind == "stock":
            return Space(kind, say("SR"), name)
        return Space(kind, say("OR") if kind == "operating" else initials(name), name)

    def track(self) -> list[Space]:
        """Each round of the game, or of one lap where it repeats."""
        flows = list(itertools.islice(self._played(self.flows["main"]["do"]), _MOST_SPACES))
        totals = collections.Counter(flow["id"] for flow in flows)
        seen: collections.Counter[str] = collections.Counter()
        spaces = []
        for flow in flows:
            seen[flow["id"]] += 1
            space = self.space(flow)
            spaces.append(space._replace(label=f"{space.label}{seen[flow['id']]}") if totals[flow["id"]] > 1 else space)
        return spaces

    def phases_set_rounds(self) -> bool:
        """Where all phases have the same number, the round track says enough."""
        if len({phase["operating_rounds"] for phase in self.reader.bundle["phases"]}) == 1:
            return False
        items = (item for flow in self.reached() for item in walk_items(flow["do"]))
        trees = (self.reader.tree(item["args"].get("times")) for item in items if item["op"] == "repeat")
        return any(fits("game.phase.operating_rounds", tree) for tree in trees)

    def order_notes(self) -> list[Statement]:
        """All that the round track does not show: loops, conditions, and what happens between two rounds."""
        main = self.flows["main"]
        opening = len(list(itertools.takewhile(lambda item: not any(self._played([item])), main["do"])))
        notes = [Statement(self.reader.names.text(main["text"])), *self._notes(main["do"], opening, 0, set())]
        return [each._replace(key="rounds") for each in distinct(notes)]

    def _notes(
        self, items: Sequence[Item], first: int, before: int, seen: set[str], in_loop: bool = False
    ) -> Iterator[Statement]:
        """`before` counts the spaces of the track that come before these items."""
        reader, spaces = self.reader, self.track()
        for position, item in enumerate(items[first:], first):
            rounds = list(itertools.islice(self._played([item]), _MOST_SPACES))
            if rounds:
                yield self._note(item, rounds[0])
                if item["op"] != "call":
                    yield from self._notes(children(item), 0, before, seen, in_loop or item["op"] == "repeat")
                elif not self.flows[item["flow"]]["round"] and item["flow"] not in seen:
                    seen.add(item["flow"])
                    yield Statement(reader.names.text(self.flows[item["flow"]]["text"]))
                    yield from self._notes(self.flows[item["flow"]]["do"], 0, before, seen)
            elif not (item["op"] == "end_game" and is_last_item(reader, item["ending"])):
                what = merged(
                    each for entry in self._entries(reader, items[position : position + 1]) for each in entry.statements
                )
                # What a loop does comes after more than one space, so its own text has to say when.
                yield what if in_loop and item["text"] else _placed(reader, what, spaces, before)
            before += len(rounds)
            reader = after(reader, item)

    def _note(self, item: Item, first: Flow) -> Statement:
        """What a loop or a condition around some rounds does."""
        reader, say, label = self.reader, self.reader.say, self.space(first).label
        times = reader.tree(item["args"].get("times"))
        texts = [reader.names.text(item["text"])]
        if item["op"] == "repeat" and "while" in item["args"]:
            texts = [texts[0] or f"{heading_of(reader, item)[0]} {reader.names.flow(first)}."]
        elif item["op"] == "repeat" and times is None:
            texts.insert(0, say("Then again from {round}, until the game ends.", round=label))
        elif item["text"] or item["op"] == "call":
            pass
        elif fits("game.phase.operating_rounds", times):
            note = say("The phase at the end of the stock round sets the number of operating rounds.")
            texts = [note] if self.phases_set_rounds() else []
        elif item["op"] == "repeat" and (number_in(times) is None or len(self.track()) >= _MOST_SPACES):
            texts = [say("The rounds from {round} are repeated ({times}).", round=label, times=term(reader, times))]
        elif item["op"] == "if" and not isinstance(test := reader.tree(item["args"]["test"]), bool):
            for holds, branch in ((True, item["do"]), (False, item["else"])):
                if names := dict.fromkeys(
                    reader.names.flow(flow) for flow in itertools.islice(self._played(branch), 9)
                ):
                    texts.append(
                        say(
                            "{round} is played only if {test}.",
                            round=say.each(names),
                            test=condition(reader, test, holds),
                        )
                    )
        elif item["op"] in ("each", "operate", "turns"):
            texts = [f"{heading_of(reader, item)[0]} {reader.names.flow(first)}."]
        return Statement(" ".join(filter(None, texts)), usual=True).assuming(item["assumed"])


def _placed(reader: Reader, what: Statement, spaces: list[Space], before: int) -> Statement:
    if not what.text or not spaces:
        return what
    if before == 0:
        return what._replace(text=reader.say("Before {round}: {rule}", round=spaces[0].label, rule=what.text))
    label = spaces[min(before, len(spaces)) - 1].label
    return what._replace(text=reader.say("After {round}: {rule}", round=label, rule=what.text))


def _is_company_turns(item: Item) -> bool:
    return item["op"] == "operate" or (item["op"] == "turns" and item["args"]["holders"]["type"] == "list[Company]")


def _sells(item: Item, lot: str) -> bool:
    return item["op"] == "step" and item["step"] == "sealed_auction" and item["args"]["lot"]["tree"] == ["local", lot]


def _topics_of(step: StepItem) -> tuple[str, ...]:
    kinds = [name for name in (step["step"], *step.get("also", ())) if name in STEPS]
    return tuple(dict.fromkeys(topic for name in kinds for topic in STEPS[name].topics))


def _entry(lead: Statement, passages: list[Passage], actions: list[Statement], worded: bool) -> Entry:
    """Where a step has no sentence of its own, its first rule carries the mark of what is assumed."""
    entry = Entry([lead] if lead.text else [], passages, actions, worded)
    return entry if lead.text else _assuming(entry, *lead.assumed)


def _assuming(entry: Entry, *reasons: str) -> Entry:
    for statements in (entry.lead, *(passage.statements for passage in entry.passages), entry.actions):
        for index, statement in enumerate(statements):
            if statement.on_aid:
                statements[index] = statement.assuming(*reasons)
                return entry
    return entry


def _headed(entry: Entry, heading: str) -> Entry:
    return entry._replace(lead=[Statement(heading), *entry.lead])


def _joined(entries: list[Entry]) -> Entry:
    return Entry(
        [statement for entry in entries for statement in entry.lead],
        [passage for entry in entries for passage in entry.passages],
        [action for entry in entries for action in entry.actions],
        all(entry.worded for entry in entries),
    )
