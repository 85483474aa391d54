"""Compares two games' rules by what their sheets say, passage by passage."""

import copy
from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from railwright.model.walk import walk_items
from railwright.words import Statement, Wording
from railwright.words.course import Entry, Passage
from railwright.words.lexicon.effects import STEPS
from railwright.words.statement import distinct
from railwright_runtime.contract.rules import Flow

from .changes import interleaved
from .topics import TOPICS, topic_for, topic_of_round


class Subject(NamedTuple):
    """All that a sheet says under one heading."""

    topic: str  # a key of TOPICS
    heading: str
    statements: list[Statement]


class Version(NamedTuple):
    """One game's statements on a subject."""

    statements: list[Statement]
    own: list[Statement]  # those that the other game does not make

    def with_keys(self, keys: Collection[str]) -> "Version":
        return Version(*([each for each in part if each.key in keys] for part in self))


class Contrast(NamedTuple):
    id: str
    topic: str
    heading: str
    old: Version
    new: Version

    @property
    def differing(self) -> list[Statement]:
        return [*self.old.own, *self.new.own]

    def with_keys(self, keys: Collection[str]) -> "Contrast":
        return self._replace(old=self.old.with_keys(keys), new=self.new.with_keys(keys))

    def as_lists(self) -> tuple[str, str]:
        def numbered(version: Version) -> str:
            return " ".join(f"({number})\u00a0{each.text}" for number, each in enumerate(version.statements, 1))

        return numbered(self.old), numbered(self.new)

    def told(self) -> tuple[str, str]:
        """What differs, with what the aid says on the same points, since it may make no sense without them."""
        keys = {statement.key for statement in self.differing if statement.key}

        def words(version: Version) -> str:
            around = [each for each in version.statements if each.key in keys and each.on_aid]
            return " ".join(each.text for each in version.statements if each in version.own or each in around)

        return words(self.old), words(self.new)


def contrasts(old: Wording, new: Wording) -> list[Contrast]:
    """The subjects on which the two differ, in order of play."""
    before, after = subjects(old), subjects(new)
    # Another currency or another word for a president is no difference of rules.
    new_in_old_words = _subjects_as(new, old, after)
    old_in_new_words = _subjects_as(old, new, before)
    found = []
    for name in interleaved(list(before), list(after)):
        subject = after.get(name) or before[name]
        versions = _version(before, new_in_old_words, name), _version(after, old_in_new_words, name)
        if versions[0].own or versions[1].own:
            found.append(Contrast(name, subject.topic, subject.heading, *versions))
    return found


def in_words_of(game: Wording, other: Wording) -> Wording:
    if game.say is other.say and game.bundle["currency"] == other.bundle["currency"]:
        return game
    # These words are only compared, so a translation that they lack is not missed.
    say = copy.copy(other.say)
    say.missing = {}
    return Wording(game.bundle | {"currency": other.bundle["currency"]}, say)


def _subjects_as(game: Wording, other: Wording, own: dict[str, Subject]) -> dict[str, Subject]:
    reworded = in_words_of(game, other)
    return own if reworded is game else subjects(reworded)


def _version(own: dict[str, Subject], others: dict[str, Subject], name: str) -> Version:
    statements = own[name].statements if name in own else []
    theirs = [statement.text for statement in others[name].statements] if name in others else []
    texts = [statement.text for statement in statements]
    if texts != theirs and sorted(texts) == sorted(theirs):
        return Version(statements, statements)  # only their order differs
    return Version(statements, [statement for statement in statements if statement.text not in theirs])


def subjects(game: Wording) -> dict[str, Subject]:
    found: dict[str, Subject] = {}
    for name, subject in _parts(game):
        earlier = found[name].statements if name in found else []
        found[name] = subject._replace(statements=distinct([*earlier, *subject.statements]))
    return found


def _parts(game: Wording) -> Iterator[tuple[str, Subject]]:
    say = game.say
    spaces = [space.label if space.kind in ("stock", "operating") else space.name for space in game.course.track()]
    track = Statement(" › ".join(spaces) + ".", "rounds")
    yield "rounds", Subject("rounds", say("Order of rounds"), [track, *game.order_notes])
    yield from _entries(game.setup, "setup", Subject("players", say("Set-up"), []))
    for played in game.rounds:
        subject = Subject(topic_of_round(played.kind), played.name, [played.intro])
        yield f"round.{played.kind}", subject
        yield from _entries(played.entries, f"round.{played.kind}", subject)
    orders = [_steps_of_turn(game, flow) for flow in game.course.reached()]
    yield "turn", Subject("operating", say("A company's turn"), orders)
    for passage in (*game.further, game.end):
        # One game may have private companies where the other has cards of its own kind.
        yield _passage(passage._replace(heading=say(TOPICS["cards"])) if passage.topic == "cards" else passage)


def _entries(entries: Iterable[Entry], name: str, subject: Subject) -> Iterator[tuple[str, Subject]]:
    """What is said of a step goes with its first topic, and what is said of any other item with its round."""
    for entry in entries:
        if entry.passages:
            yield _passage(entry.passages[0]._replace(statements=entry.lead))
            yield name, subject._replace(statements=entry.actions)
        else:
            yield name, subject._replace(statements=entry.statements)
        yield from map(_passage, entry.passages)


def _passage(passage: Passage) -> tuple[str, Subject]:
    return passage.topic, Subject(topic_for(passage.topic), passage.heading, passage.statements)


def _steps_of_turn(game: Wording, flow: Flow) -> Statement:
    turns = [item for item in walk_items(flow["do"]) if item["op"] == "operate"]
    steps = [item["step"] for item in walk_items(turns) if item["op"] == "step" and item["step"] in STEPS]
    names = [game.names.bare(step, "Step") for step in steps if step != "home_token"]
    if not names:
        return Statement("")
    return Statement(game.say("A company's turn goes in this order: {steps}.", steps=", ".join(names)), "turn_steps")
