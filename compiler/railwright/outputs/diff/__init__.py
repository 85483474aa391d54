"""What differs between two bundles, in a player's terms.

Each bundle is told as a list of facts, and the two lists are compared.
"""

from collections.abc import Iterator

from railwright.outputs.diff.board import board_facts
from railwright.outputs.diff.flows import flow_facts
from railwright.outputs.diff.model import Change, Fact, Json, Side, Voice
from railwright.outputs.diff.pieces import piece_facts
from railwright.outputs.diff.rules import rule_facts
from railwright.outputs.diff.vocabulary import TOPICS

__all__ = ["TOPICS", "Change", "Voice", "compare"]


def compare(old: Json, new: Json, voices: tuple[Voice, Voice] | None = None) -> list[Change]:
    """The changes in reading order. `voices` put each side's words into another language than English."""
    sides = Side(old, new, voices and voices[0]), Side(new, old, voices and voices[1])
    before, after = ({fact.path: fact for fact in _facts(side)} for side in sides)
    changes = []
    for path in _interleaved(list(before), list(after)):
        a, b = before.get(path), after.get(path)
        told = b or before[path]
        if (a.differs_from(b) if a and b else told.alone) and (not told.part_of or _in_both(told, before, after)):
            changes.append(_change(told, a, b, sides[1]))
    return sorted(changes or _fine_print(*sides), key=lambda change: list(TOPICS).index(change.topic))


def _fine_print(old: Side, new: Side) -> list[Change]:
    """Two games must never be said to play alike when they differ in something that has no words."""
    a, b, say = old.played(), new.played(), new.say
    paths = [path.removeprefix("rules.") for path in a | b if a.get(path) != b.get(path)]
    words = say("Fine print"), "", say("as written"), say("changed in: {places}", places=new.listed(paths))
    return [Change("other", "rules", "changed", None, paths, say(TOPICS["other"]), *words)] if paths else []


def _facts(side: Side) -> Iterator[Fact]:
    for facts in (piece_facts, flow_facts, rule_facts, board_facts):
        yield from facts(side)


def _in_both(fact: Fact, before: dict[str, Fact], after: dict[str, Fact]) -> bool:
    """A thing that only one game has is told once, and not field by field."""
    return fact.part_of in before and fact.part_of in after


def _interleaved(first: list[str], second: list[str]) -> list[str]:
    """All of both, with what only the second has before whatever follows it there."""
    known, waiting = set(first), list[str]()
    ahead: dict[str, list[str]] = {}
    for path in second:
        if path in known:
            ahead[path], waiting = waiting, []
        else:
            waiting.append(path)
    return [each for path in first for each in (*ahead.get(path, ()), path)] + waiting


def _change(told: Fact, a: Fact | None, b: Fact | None, side: Side) -> Change:
    before, after = a.words if a else "", b.words if b else ""
    if a and b and before == after:
        # A rule has changed under a text that has not, so its workings must tell.
        before, after = (
            "; ".join(line for line in mine.workings if line not in other.workings) or "; ".join(mine.workings)
            for mine, other in ((a, b), (b, a))
        )
        if before == after:
            before, after = a.words, side.say("the same in words, but written differently")
    kind = "changed" if a and b else "added" if b else "removed"
    values = a.value if a else None, b.value if b else None
    heading = side.say(TOPICS[told.topic])
    return Change(told.topic, told.path, kind, *values, heading, told.subject, told.field, before, after)
