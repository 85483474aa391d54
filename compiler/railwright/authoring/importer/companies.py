"""The public companies and their homes."""

from collections import Counter

from railwright.files.yaml_text import Block
from railwright.outputs.maker.conventions import UNLIMITED

from .colors import color_code
from .design import present, reasons
from .hexmap import HexMap
from .homes import Homes
from .ids import unique_id
from .notes import Notes
from .values import Json, amount, as_list, is_plain

_USUAL_SHARES = [20] + [10] * 8
_USUAL_TOKENS = [0, 40, 100]


def majors(game: Json, notes: Notes) -> list[Json]:
    written: list[Json] = game.get("companies", [])
    kept = [entry for entry in written if not entry.get("minor")] or written
    for entry in written:
        if entry.get("minor") and kept is not written:
            notes.add("companies", "Minor companies are left out", _abbreviation(entry))
    if not kept:
        notes.add("companies", "The file has no companies, so these are stand-ins")
    return kept or [{"name": f"Company {letter}", "abbrev": letter} for letter in "AB"]


def read_companies(
    game: Json, entries: list[Json], hexmap: HexMap, taken: set[str], notes: Notes
) -> tuple[Json, dict[str, str]]:
    """The source, and the id of each abbreviation."""
    homes = _homes(game, entries, hexmap, notes).chosen
    companies = Block()
    ids: dict[str, str] = {}
    for index, entry in enumerate(entries):
        abbreviation = _abbreviation(entry)
        if index not in homes:
            notes.add("companies", "Companies for which the map has no city are left out", abbreviation)
            continue
        home, guesses = homes[index]
        company = unique_id(entry.get("id") or abbreviation, taken, "company")
        ids.setdefault(abbreviation, company)
        companies[company] = {
            "name": entry.get("name", "")[:200].strip() or None,
            "abbreviation": None if abbreviation == company else abbreviation[:12].strip(),
            "color": color_code(entry.get("color", ""), game),
            "home": home,
            "tokens": _tokens(game, entry, guesses, notes),
            "shares": _shares(game, entry, guesses, notes),
            "assumed": reasons(guesses),
        }
    usual = list(Counter(tuple(fields["shares"]) for fields in companies.values()).most_common(1)[0][0])
    for company, fields in companies.items():
        if fields["shares"] == usual:
            del fields["shares"]
        companies[company] = present(fields)
    return {"company_defaults": Block(shares=usual), "companies": companies}, ids


def _abbreviation(entry: Json) -> str:
    return str(entry.get("abbrev") or initials(entry.get("name", "")) or "company")


def initials(name: str) -> str:
    return "".join(word[0] for word in name.split() if word[0].isalnum())


def _listed(game: Json, entry: Json, key: str, types: str) -> list[Json | float | str]:
    """A company's tokens or shares: its own list, or the one of the game's `types` that applies to it."""
    lists = game.get(types, {})
    usual = "minor" if entry.get("minor") and "minor" in lists else "default"
    own = entry.get(key, usual)
    return as_list(lists.get(own) if isinstance(own, str) else own)


def _tokens(game: Json, entry: Json, guesses: list[str], notes: Notes) -> list[int]:
    tokens = _listed(game, entry, "tokens", "tokenTypes")
    written = [token.get("cost", "") if isinstance(token, dict) else token for token in tokens]
    if not written:
        guesses.append("The file gives it no stations.")
        return _USUAL_TOKENS
    # The first is often a word, or the name of the home hex.
    first = written[0] if str(written[0]).isdigit() else 0
    if any(not is_plain(cost) and cost not in ("Free", "Home", UNLIMITED) for cost in written[1:]):
        guesses.append("Station costs are read from words.")
        notes.add("companies", "Station costs that are not plain amounts need a rule", _abbreviation(entry))
    return [amount(cost) or 0 for cost in (first, *written[1:20])]


def _shares(game: Json, entry: Json, guesses: list[str], notes: Notes) -> list[int]:
    shares = [
        amount(share.get("percent")) or 0
        for share in _listed(game, entry, "shares", "shareTypes")
        if isinstance(share, dict)
        for _ in range(min(amount(share.get("quantity", 1)) or 0, 101))
    ]
    if sum(shares) == 100 and all(shares) and not any(share % min(shares) for share in shares):
        return sorted(shares, reverse=True) if shares[0] < max(shares) else shares
    guesses.append("The file gives no shares that add up to 100%.")
    notes.add("companies", "These have the usual ten shares, as theirs do not add up to 100%", _abbreviation(entry))
    return _USUAL_SHARES


def _homes(game: Json, entries: list[Json], hexmap: HexMap, notes: Notes) -> Homes:
    homes = Homes(hexmap)
    known = {_abbreviation(entry) for entry in game.get("companies", ())}
    for word in homes.marked:
        if word and word not in known:
            notes.add("map", "Tokens on cities that are no company's are left out", word[:40])
    for index, entry in enumerate(entries):
        abbreviation = _abbreviation(entry)
        if len(homes.marked.get(abbreviation, ())) > 1:
            notes.add("companies", "These are marked on several cities, and one is their home", abbreviation)
        # The first station's cost is often the name of the home.
        hints = [*as_list(entry.get("home")), *_listed(game, entry, "tokens", "tokenTypes")[:1]]
        homes.settle(index, abbreviation, [hint for hint in hints if isinstance(hint, str)])
    for index, entry in enumerate(entries):
        if index not in homes.chosen and homes.settle_anywhere(index):
            notes.add("companies", "The file gives these no home, so theirs are stand-ins", _abbreviation(entry))
    return homes
