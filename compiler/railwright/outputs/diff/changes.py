"""Tells each game as a list of facts, and compares the two lists path by path."""

from collections.abc import Callable, Iterable, Sequence
from typing import cast

from railwright.words import Wording
from railwright_runtime.contract.bundle import Bundle
from railwright_runtime.contract.rules import BundleRules

from .board import board_facts
from .flows import flow_facts
from .forms import as_played, without, without_texts
from .model import Change, Fact, Side, kind_of_change
from .pieces import piece_facts
from .rules import rule_facts
from .topics import TOPICS

FactMaker = Callable[[Side], Iterable[Fact]]

FIGURES: tuple[FactMaker, ...] = (piece_facts, board_facts)
RULES: tuple[FactMaker, ...] = (flow_facts, rule_facts)


def compare(old: Bundle, new: Bundle) -> list[Change]:
    """The changes in reading order, in English."""
    games = Wording(old), Wording(new)
    return in_order(changes_between(*games, (*FIGURES, *RULES)) or fine_print(*games))


def in_order(changes: Iterable[Change]) -> list[Change]:
    order = list(TOPICS)
    return sorted(changes, key=lambda change: order.index(change.topic))


def changes_between(old: Wording, new: Wording, makers: Sequence[FactMaker]) -> list[Change]:
    changes = _changes(old, new, makers)
    if all(change.before != change.after for change in changes):
        return changes
    # A rule has changed under a text that has not, so the sentences that are made from it must tell.
    made = {change.path: change for change in _changes(_unworded(old), _unworded(new), makers)}
    told = []
    for change in changes:
        if change.before != change.after:
            told.append(change)
        elif change.path in made and made[change.path].before != made[change.path].after:
            told.append(change._replace(before=made[change.path].before, after=made[change.path].after))
        else:
            told.append(change._replace(after=same_in_words(new)))
    return told


def same_in_words(game: Wording) -> str:
    return game.say("the same in words, but written differently")


def fine_print(old: Wording, new: Wording) -> list[Change]:
    """Two games must never be said to play alike when they differ in something that has no words."""
    before, after, say = _played(old.bundle), _played(new.bundle), new.say
    paths = [path for path in before | after if before.get(path) != after.get(path)]
    if not paths:
        return []
    words = say("as written"), say("changed in a way that no sentence tells")
    return [Change("other", "rules", "changed", None, paths, say(TOPICS["other"]), say("Fine print"), "", *words)]


def _unworded(game: Wording) -> Wording:
    rules = cast(BundleRules, without_texts(game.bundle["rules"]))
    rules["texts"] = []
    return Wording(game.bundle | {"rules": rules}, game.say)


def _played(bundle: Bundle) -> dict[str, object]:
    """All that decides how the game plays, by path."""
    rules = bundle["rules"]
    parts = ("bank", "players", "trains", "phases", "companies", "cards", "tiles", "map", "market")
    found = {part: without(bundle.get(part), ("assumed", "text", "name")) for part in parts}
    found["funding"] = as_played(rules["funding"])
    found |= {f"vars.{each['id']}": as_played(each) for each in rules["vars"]}
    found |= {f"values.{each['id']}": as_played(each) for each in rules["values"]}
    found |= {f"flows.{each['id']}": as_played(each) for each in rules["flows"]}
    found |= {f"endings.{each['id']}": as_played(each) for each in rules["endings"]}
    for block in (rules["modifiers"], rules["vetoes"], rules["triggers"], rules["actions"]):
        found |= {f"{each['id']}.rule" if each["id"] in found else each["id"]: as_played(each) for each in block}
    return found


def _changes(old: Wording, new: Wording, makers: Sequence[FactMaker]) -> list[Change]:
    before = {fact.path: fact for make in makers for fact in make(Side(old, new))}
    after = {fact.path: fact for make in makers for fact in make(Side(new, old))}
    changes = []
    for path in interleaved(list(before), list(after)):
        fact = after.get(path) or before[path]
        # A thing that only one game has is told once, and not field by field.
        if fact.part_of and not (fact.part_of in before and fact.part_of in after):
            continue
        is_news = before[path].differs_from(after[path]) if path in before and path in after else fact.alone
        if is_news:
            changes.append(_change(fact, before.get(path), after.get(path), new.say(TOPICS[fact.topic])))
    return changes


def _change(fact: Fact, old: Fact | None, new: Fact | None, heading: str) -> Change:
    return Change(
        topic=fact.topic,
        path=fact.path,
        kind=kind_of_change(old is not None, new is not None),
        old=old.value if old else None,
        new=new.value if new else None,
        heading=heading,
        subject=fact.subject,
        field=fact.field,
        before=old.words if old else "",
        after=new.words if new else "",
    )


def interleaved(first: list[str], second: list[str]) -> list[str]:
    """All of both, with what only the second has before whatever follows it there."""
    known = set(first)
    waiting: list[str] = []
    ahead: dict[str, list[str]] = {}
    for path in second:
        if path in known:
            ahead[path] = waiting
            waiting = []
        else:
            waiting.append(path)
    return [each for path in first for each in (*ahead.get(path, ()), path)] + waiting
