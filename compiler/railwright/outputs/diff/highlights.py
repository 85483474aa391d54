"""The differences that change how one plays, most telling first. They fill at most half a page."""

import fnmatch
from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from typing import NamedTuple

from railwright.words import Statement, Wording
from railwright.words.translation import mark

from .model import Change, Side
from .overview import overview
from .passages import Contrast, Version, in_words_of

# Half a page holds so many lines, in two columns of so many characters.
_MOST_LINES = 36
_LINE_LENGTH = 58


class Highlight(NamedTuple):
    heading: str
    before: str
    after: str


class Point(NamedTuple):
    heading: str
    keys: str  # patterns for the keys of the statements that it takes
    is_list: bool = False  # a list also has what the two games share


# What a player who knows one game must be told first about the other.
POINTS = [
    Point(mark("Size"), "players play_time hexes companies"),
    Point(mark("Length"), "length"),
    Point(mark("Private companies and cards"), "cards deal auction"),
    Point(mark("Turn order"), "turn_order operating_order"),
    Point(mark("Charges"), "levy"),
    Point(mark("Capitalization and floating"), "float_percent float_capital share_payee"),
    Point(mark("A company's turn"), "turn_steps"),
    Point(mark("What ends the game"), "ending.*", is_list=True),
    Point(mark("Dividends"), "payout_options payout_moves dividend_payee"),
    Point(mark("Limits"), "hold_limit pool_limit"),
    Point(mark("Emergency money"), "must_own_train emergency emergency_sales"),
    Point(mark("Who wins"), "score"),
]
# These come after the rules that no point takes, since the tables tell them as well.
FIGURES = [
    Point(mark("Trains"), "train.*"),
    Point(mark("Players and money"), "cash limit bank"),
]


def highlights(old: Wording, new: Wording, found: Sequence[Contrast], figures: Sequence[Change]) -> list[Highlight]:
    """`found` are the differences of rules, and `figures` those of the pieces."""
    everything = [_overviews(old, new), *found]
    no_rule = new.say("There is no such rule.")
    ranked = [
        *(_point(new, point, everything) for point in POINTS),
        *_other_rules(found),
        *_powers(figures),
        *(_point(new, point, everything) for point in FIGURES),
    ]
    chosen: list[Highlight] = []
    lines = 0
    for heading, before, after in ranked:
        if before == after:
            continue
        lines += 2 + max(len(before), len(after)) // _LINE_LENGTH
        if chosen and lines > _MOST_LINES:
            break
        chosen.append(Highlight(heading, before or no_rule, after or no_rule))
    return chosen


def _overviews(old: Wording, new: Wording) -> Contrast:
    # A variant does not inherit the play time, which is no sign that it has changed.
    tells_time = not Side(old, new).related or ("play_time" in old.bundle and "play_time" in new.bundle)

    def version(game: Wording, other: Wording) -> Version:
        statements = [statement for statement in overview(game) if tells_time or statement.key != "play_time"]
        theirs = {statement.text for statement in overview(in_words_of(other, game))}
        return Version(statements, [statement for statement in statements if statement.text not in theirs])

    return Contrast("overview", "other", "", version(old, new), version(new, old))


def _is_taken(statement: Statement) -> bool:
    return any(fnmatch.fnmatchcase(statement.key, pattern) for point in POINTS for pattern in point.keys.split())


def _point(new: Wording, point: Point, everything: Sequence[Contrast]) -> Highlight:
    told = []
    for pattern, contrast in product(point.keys.split(), everything):
        keys = [each.key for each in (*contrast.old.statements, *contrast.new.statements)]
        part = contrast.with_keys(fnmatch.filter(keys, pattern))
        if any(map(_is_telling, part.differing)):
            told.append(part.as_lists() if point.is_list else part.told())
    before = " ".join(words for words, _ in told if words)
    after = " ".join(words for _, words in told if words)
    return Highlight(new.say(point.heading), before, after)


def _other_rules(found: Iterable[Contrast]) -> list[Highlight]:
    left = []
    for contrast in found:
        own = [each for each in contrast.differing if _is_telling(each) and not _is_taken(each)]
        part = contrast.with_keys([statement.key for statement in own])
        left.append(part._replace(old=_without_asides(part.old), new=_without_asides(part.new)))
    left.sort(key=_rank)
    return [Highlight(contrast.heading, *contrast.told()) for contrast in left]


def _rank(contrast: Contrast) -> int:
    """A rule that is a game's own comes first, then a standard rule that the aid tells, and then the fine print."""
    if any(each.on_aid and not each.usual for each in contrast.differing):
        return 0
    return 1 if any(each.on_aid for each in contrast.differing) else 2


def _is_telling(statement: Statement) -> bool:
    """A standard detail that one game lacks is no news: mostly the matter never arises there."""
    return statement.on_aid or not statement.usual


def _without_asides(version: Version) -> Version:
    return version._replace(own=[each for each in version.own if each.key or _is_telling(each)])


def _powers(figures: Iterable[Change]) -> Iterator[Highlight]:
    for change in figures:
        if change.path.endswith(".rules") and change.after.endswith("."):
            yield Highlight(change.subject, change.before, change.after)
