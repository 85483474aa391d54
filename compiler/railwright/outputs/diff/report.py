"""A comparison for readers."""

from typing import NamedTuple

from railwright.words import Wording

from .changes import FIGURES, RULES, changes_between, fine_print, in_order, same_in_words
from .highlights import Highlight, highlights
from .model import Change, Side, kind_of_change
from .passages import Contrast, contrasts
from .topics import TOPICS

# The rules' own sentences tell these.
_TOLD_AS_RULES = ("redirect_track", "currency")


class Comparison(NamedTuple):
    highlights: list[Highlight]
    details: list[Change]  # all the differences, by topic


def comparison(old: Wording, new: Wording) -> Comparison:
    found = contrasts(old, new)
    figures = changes_between(old, new, FIGURES)
    shown = [change for change in figures if _is_worth_a_row(change, old, new)]
    details = [*(_row(contrast, new) for contrast in found), *shown]
    # A text may hide a change from the sheets' sentences, so then the rules are compared one by one.
    details = details or changes_between(old, new, RULES) or figures or fine_print(old, new)
    return Comparison(highlights(old, new, found, shown), in_order(details))


def _row(contrast: Contrast, new: Wording) -> Change:
    before, after = contrast.told()
    kind = kind_of_change(bool(before), bool(after))
    heading = new.say(TOPICS[contrast.topic])
    return Change(
        contrast.topic, f"rules.{contrast.id}", kind, None, None, heading, contrast.heading, "", before, after
    )


def _is_worth_a_row(change: Change, old: Wording, new: Wording) -> bool:
    if change.path in _TOLD_AS_RULES:
        return False
    if Side(old, new).related:
        return True
    if change.after == same_in_words(new):
        return False
    # Where the games have no card in common, a line on each game's cards says more than a row for each card.
    shares_cards = old.names.cards.keys() & new.names.cards.keys()
    return bool(shares_cards) or not change.path.startswith("cards.")
