"""Phrases that many messages share."""

import difflib
import re
import unicodedata
from collections.abc import Iterable
from itertools import islice

from railwright.diagnostics.places import TitlePath

_MOST_COMPARED = 2000
_MOST_LISTED = 12
_REPEATS = re.compile(r"(.)\1+")
THINGS = {
    "trains": "train",
    "phases": "phase",
    "companies": "company",
    "cards": "card",
    "tiles": "tile",
    "catalog": "tile",
    "hexes": "hex",
    "borders": "border",
    "zones": "zone",
    "values": "value",
    "templates": "template",
    "flows": "flow",
    "endings": "ending",
    "measures": "measure",
}
RULES = {"modifiers": "modifier", "triggers": "trigger", "actions": "action"}
_BLOCKS = RULES | {"vars": "variable", "params": "parameter"}
# Words of the hobby and of other languages, each with what it may be called here. They are no misspellings.
_OUR_NAMES = {
    "owner": ("president",),
    "director": ("president",),
    "treasury": ("cash",),
    "money": ("cash",),
    "company": ("operator",),
    "corporation": ("company", "Company", "operator"),
    "private": ("card", "Card"),
    "revenue": ("route_bonus",),
    "stock_round": ("trading", "stock"),
    "operating_round": ("company_turn", "operating"),
    "int": ("number",),
    "integer": ("number",),
    "boolean": ("bool",),
    "string": ("text",),
}


def _bare(word: str) -> str:
    """Without letter case, accents and separators, and with the letter O as a zero."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", word.casefold()))).replace("o", "0")


def _first_word(words: str) -> str:
    return re.split(r"[-_ ]", words.casefold())[0]


def closest(word: str, candidates: Iterable[str]) -> str | None:
    """The candidate that `word` is most likely a misspelling of."""
    word = word[:80]
    names = [name for name in islice(map(str, candidates), _MOST_COMPARED) if name != word]
    bare = _bare(word)
    for name in names:
        if name.casefold() == word.casefold() or (bare and _bare(name) == bare):
            return name
    for ours in _OUR_NAMES.get(word, ()):
        if ours in names:
            return ours
    # A key held down too long: 1000 for 10.
    single = _REPEATS.sub(r"\1", word)
    if single != word and single in names:
        return single
    folded = {name[:80].casefold(): name for name in reversed(names)}
    near = difflib.get_close_matches(word.casefold(), folded, n=1, cutoff=0.62)
    # Two swapped letters leave too little of a short word for difflib.
    near = near or [name for name in folded if sorted(name) == sorted(word.casefold())]
    # The first word of several: `sell` for sell_shares, or `6-train` for 6.
    first = _first_word(word)
    near = near or [name for name in folded if name == first or (first == word.casefold() == _first_word(name))]
    return folded[near[0]] if near else None


def suggest(word: str, candidates: Iterable[str]) -> str | None:
    name = closest(str(word), candidates)
    if name is None:
        return None
    if name.casefold() == str(word).casefold():
        return f"Did you mean '{name}'? Letter case matters."
    return f"Did you mean '{name}'?"


def listing(words: Iterable[object], last: str = "and") -> str:
    """'a, b and c', cut short where there are many."""
    names = [str(word) for word in words]
    if len(names) > _MOST_LISTED:
        names[_MOST_LISTED - 1 :] = [f"{len(names) - _MOST_LISTED + 1} more"]
    return f"{', '.join(names[:-1])} {last} {names[-1]}" if len(names) > 1 else "".join(names)


def choices(word: str, candidates: Iterable[str]) -> str | None:
    """A suggestion where one is close, or else what there is to choose from."""
    names = list(candidates)
    return suggest(word, names) or (f"Choose from {listing(names, 'or')}." if names else None)


def quote(text: str) -> str:
    return f"'{text}'" if len(text) <= 60 else f"'{text[:57]}...'"


def dotted(path: TitlePath) -> str:
    return ".".join(map(str, path))


def describe(path: TitlePath) -> str:
    """A path in game terms: "'price' of train 2", "item 3 of 'shares' of company X"."""
    steps = list(path)
    if steps[:1] in (["map"], ["market"]) and len(steps) > 2 and steps[1] in THINGS:
        del steps[0]
    parts = []
    if len(steps) > 1 and steps[0] in THINGS:
        parts.append(f"{THINGS[str(steps[0])]} {steps[1]}")
        del steps[:2]
    elif steps[:1] in (["map"], ["market"]):
        parts.append(f"the {steps.pop(0)}")
    if len(steps) > 1 and steps[0] in _BLOCKS:
        rule = f"{_BLOCKS[str(steps[0])]} {quote(str(steps[1]))}"
        parts = [" of ".join([rule, *parts])]
        del steps[:2]
    parts += [f"item {step + 1}" if isinstance(step, int) else quote(step) for step in steps]
    if len(parts) > 3:
        return f"{parts[-1]} of {parts[-2]} in {parts[0]}"
    return " of ".join(reversed(parts)) or "the file"
