"""The public companies and their homes."""

from collections import Counter

from railwright.files.yaml_text import Block
from railwright.outputs.maker.conventions import UNLIMITED

from .colors import color_code
from .design import present, reasons
from .hexmap import HexMap
from .ids import unique_id
from .notes import Notes
from .shape import Json, amount, as_list, is_plain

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
    homes = _homes(game, entries, hexmap, notes)
    companies, ids = Block(), dict[str, str]()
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
        companies[company] = present(fields | ({"shares": None} if fields["shares"] == usual else {}))
    return {"company_defaults": Block(shares=usual), "companies": companies}, ids


def _abbreviation(entry: Json) -> str:
    return str(entry.get("abbrev") or initials(entry.get("name", "")) or "company")


def initials(name: str) -> str:
    return "".join(word[0] for word in name.split() if word[0].isalnum())


def _listed(game: Json, entry: Json, key: str, types: str) -> list[Json | float | str]:
    own = entry.get(key, "minor" if entry.get("minor") and "minor" in game.get(types, {}) else "default")
    return as_list(game.get(types, {}).get(own) if isinstance(own, str) else own)


def _tokens(game: Json, entry: Json, guesses: list[str], notes: Notes) -> list[int]:
    written = [t.get("cost", "") if isinstance(t, dict) else t for t in _listed(game, entry, "tokens", "tokenTypes")]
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


def _homes(game: Json, entries: list[Json], hexmap: HexMap, notes: Notes) -> dict[int, tuple[str, list[str]]]:
    room, residents = hexmap.room(), dict[str, dict[str, None]]()
    for word, home in hexmap.residents():
        residents.setdefault(word, {})[home] = None
    known = {_abbreviation(entry) for entry in game.get("companies", ())}
    for word in (word for word in residents if word and word not in known):
        notes.add("map", "Tokens on cities that are no company's are left out", word[:40])
    named = {place.design.name: place.id for place in hexmap.hexes.values()}
    homes: dict[int, tuple[str, list[str]]] = {}

    def settle(index: int, home: str, guesses: list[str]) -> bool:
        needed = {home, home.partition("-")[0]}
        if free := all(room[key] > 0 for key in needed):
            room.subtract(needed)
            homes[index] = home, guesses
        return free

    for index, entry in enumerate(entries):
        marked = residents.get(_abbreviation(entry), {})
        hints = [*as_list(entry.get("home")), *_listed(game, entry, "tokens", "tokenTypes")[:1]]
        stated = [named.get(hint, hint) for hint in hints if isinstance(hint, str)]
        doubt = [f"It is marked on {len(marked)} cities."] if len(marked) > 1 else []
        if doubt:
            notes.add("companies", "These are marked on several cities, and one is their home", _abbreviation(entry))
        for home in (*(home for home in marked if home.partition("-")[0] in stated), *stated, *marked):
            if settle(index, home, doubt):
                break
    # Cities that can be built on, and have no other company, come first.
    for index, entry in enumerate(entries):
        if index not in homes:
            used = {home.partition("-")[0] for home, _ in homes.values()}
            ranked = sorted(room, key=lambda home: (home in used, "-" in home or _color(hexmap, home) != "white"))
            if any(settle(index, home, ["The file gives it no home; this one is a stand-in."]) for home in ranked):
                notes.add("companies", "The file gives these no home, so theirs are stand-ins", _abbreviation(entry))
    return homes


def _color(hexmap: HexMap, home: str) -> str:
    return hexmap.hexes[home].design.color
