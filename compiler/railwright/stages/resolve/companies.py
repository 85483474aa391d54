"""Companies and cards."""

import re

from railwright.diagnostics import Code, Report, suggest
from railwright.diagnostics.wording import THINGS, quote
from railwright.model.colors import MARKET_COLORS
from railwright.stages.resolve.common import Json, Path, as_list, blame, notes, rank
from railwright.stages.resolve.players import PLAYER_COUNT
from railwright.stages.validate.messages import MISSING_KEY
from railwright_runtime.contract.bundle import Card

BAD_SHARES = Code("bad-shares", "A company's shares do not add up to 100%, or are of sizes that cannot be traded.")
BAD_COLOR = Code("bad-color", "A company's color is neither a known name nor #rrggbb.")
TAKEN_ID = Code("taken-id", "A company or card has an id that is reserved, or that another has.")

RESERVED = ("bank", "pool", "ipo", "depot", "deck", "removed", "chance")

# Darker than the market's colors of the same names, so that letters show on a station.
_COLORS = MARKET_COLORS | {
    "red": "#c92a35",
    "blue": "#1c5aa6",
    "green": "#2f7a43",
    "yellow": "#e3b505",
    "purple": "#7a3e9d",
    "orange": "#e2762b",
    "teal": "#12998f",
    "brown": "#7b4a2f",
    "pink": "#d9609a",
    "black": "#2b2b2b",
    "lime": "#7fae3e",
    "navy": "#1d2f5f",
    "gray": "#7c8087",
    "white": "#ffffff",
}
_IN_TURN = ("red", "blue", "green", "yellow", "purple", "orange", "teal", "brown", "pink", "black", "lime", "navy")
_NEEDED = {
    "home": "Add the hex of its first station, such as 'home: Z9'.",
    "shares": "Add them here or under 'company_defaults', such as 'shares: [20, 20, 20, 20, 20]'.",
    "tokens": "Add the cost of each station here or under 'company_defaults', such as 'tokens: [0, 40]'.",
}


def resolve_companies(title: Json, report: Report) -> list[Json]:
    """Also writes `company_defaults` into each company of `title`, for the later stages."""
    defaults = {key: value for key, value in title.get("company_defaults", {}).items() if key != "assumed"}
    _check_ids(title, report)
    default_color = _check_own(defaults, ("company_defaults",), "every company", report)
    companies = []
    for index, (name, source) in enumerate(title.get("companies", {}).items()):
        path = ("companies", name)
        color = _check_own(source, path, name, report) or default_color or _COLORS[_IN_TURN[index % len(_IN_TURN)]]
        source.update(defaults | source)
        for key, hint in _NEEDED.items():
            # A key that was set aside as malformed has its error already.
            may_be_in_defaults = key != "home" and not report.sound("company_defaults")
            if key not in source and report.sound(*path) and not may_be_in_defaults:
                _report_missing(title, name, key, hint, report)
                break
        else:
            _check_new("companies", name, title["companies"], report)
        companies.append(
            {
                "id": name,
                "name": source.get("name", name),
                "abbreviation": source.get("abbreviation", name),
                "color": color,
                "home": None,
                "tokens": source.get("tokens"),
                "shares": source.get("shares"),
                "tags": as_list(source.get("tags")),
                **notes(source),
                **_unusual_fields(name, source, report),
            }
        )
    return companies


def _unusual_fields(name: str, source: Json, report: Report) -> Json:
    """A bundle has these only where a company does, so that most stay in format 1."""
    fields: Json = {}
    if source.get("neutral_tokens"):
        fields["neutral_tokens"] = True
    if "share_count" in source:
        count = fields["share_count"] = source["share_count"]
        if 100 % count or any(percent * count % 100 for percent in source.get("shares", ())):
            message = f"The certificates of {name} are not whole numbers of shares, if there are {count} in all."
            hint = "Give a count that divides 100, and that makes each certificate one or more whole shares."
            report.error(BAD_SHARES, ("companies", name, "share_count"), message, hint)
    return fields


def _report_missing(title: Json, name: str, key: str, hint: str, report: Report) -> None:
    path = ("companies", name)
    older = [other for other in title["companies"] if rank(("companies", other), report) < rank(path, report)]
    if guess := report.by_name(name, older) or suggest(name, older):
        hint = f"The base has no {quote(name)}. {guess} If it is new, add '{key}'."
    report.error(MISSING_KEY, path, f"Company {name} has no '{key}'.", hint, key=True)


def _check_own(source: Json, path: tuple[str, ...], name: str, report: Report) -> str | None:
    """Checks the shares and color written in one place, and gives the color as #rrggbb."""
    shares = source.get("shares")
    if shares:
        _check_shares(shares, (*path, "shares"), name, report)
    if "color" not in source:
        return None
    return _color_code(source["color"], (*path, "color"), name, report)


def _check_shares(shares: list[int], path: Path, name: str, report: Report) -> None:
    total = sum(shares)
    odd = [share for share in shares if share % min(shares)]
    if total != 100:
        hint = f"Take away {total - 100}%." if total > 100 else f"Add {100 - total}%."
        report.error(BAD_SHARES, path, f"The shares of {name} add up to {total}%, not 100%.", hint)
    elif shares[0] < max(shares):
        message = f"The first share of {name} is the president's, but it is not the largest."
        report.error(BAD_SHARES, path, message, f"Put the {max(shares)} first.")
    elif odd:
        message = f"A {odd[0]}% certificate of {name} is not a whole number of its {min(shares)}% shares."
        report.error(BAD_SHARES, path, message, "Make each certificate a multiple of the smallest.")


def _color_code(color: str, path: Path, name: str, report: Report) -> str | None:
    if color in _COLORS:
        return _COLORS[color]
    if re.fullmatch(r"#[0-9a-fA-F]{6}", color):
        return color.lower()
    if re.fullmatch(r"#[0-9a-fA-F]{3}", color):
        return "#" + "".join(digit * 2 for digit in color[1:].lower())
    if re.fullmatch(r"[0-9a-fA-F]{6}", color):
        hint = f'Write "#{color}", in quotes.'
    else:
        hint = suggest(color, _COLORS) or f'Write "#rrggbb" in quotes, or one of {", ".join(sorted(_COLORS))}.'
    report.error(BAD_COLOR, path, f"The color of {name}, {quote(color)}, is not known.", hint)
    return None


def _check_ids(title: Json, report: Report) -> None:
    """Companies, cards and the bank's places all hold things, so one id must not mean two of them."""
    seen: dict[str, tuple[str, str]] = {}
    for topic, kind in (("companies", "company"), ("cards", "card")):
        for name in title.get(topic, {}):
            path = (topic, name)
            other = seen.setdefault(name.casefold(), path)
            if name in RESERVED:
                message = f"A {kind} cannot have the id {quote(name)}, which the game keeps for itself."
                report.error(TAKEN_ID, path, message, f"Choose another, such as {name}_{kind}.", key=True)
            elif other != path:
                _report_clash(path, other, report)


def _report_clash(path: tuple[str, str], other: tuple[str, str], report: Report) -> None:
    """For two ids that are the same but for letter case, or altogether."""
    topic, name = path
    other_topic, other_name = other
    if name == other_name:
        message = f"A company and a card both have the id {quote(name)}."
        hint = "Give one of them another id."
    elif topic == other_topic:
        message = f"{quote(name)} and {quote(other_name)} differ only in letter case."
        hint = f"Did you mean '{other_name}'? Letter case matters."
    else:
        return
    report.error(TAKEN_ID, path, message, hint, key=True, also=[(other, "the other one")])
    report.broken.append(path)


def resolve_cards(title: Json, report: Report) -> list[Card]:
    cards = title.get("cards", {})
    players = title.get("players")
    for name, source in cards.items():
        path, limit = ("cards", name, "min_players"), ("players", "max")
        if isinstance(players, dict) and report.sound("players") and source.get("min_players", 0) > players["max"]:
            chosen, also = blame(report, (path, ""), (limit, "the most players"))
            if chosen == path:
                message = f"Card {name} is never in the game, which is for at most {players['max']} players."
                report.warning(PLAYER_COUNT, path, message, "Lower 'min_players', or remove the card.", also=also)
        _check_new("cards", name, cards, report)
    return [_card(name, source) for name, source in cards.items()]


def _card(name: str, source: Json) -> Card:
    words = notes(source)
    card: Card = {
        "id": name,
        "name": source.get("name", name),
        "price": source.get("price", 0),
        "income": source.get("income", 0),
        "min_players": source.get("min_players"),
        "tags": as_list(source.get("tags")),
        "text": words["text"],
        "assumed": words["assumed"],
    }
    if "deck" in source:
        card["deck"] = source["deck"]
    return card


def _check_new(topic: str, name: str, things: Json, report: Report) -> None:
    """A card needs no key at all and a company only a home, so a misspelled id would add one without a word."""
    path = (topic, name)
    node = report.root.find(path)[0] if report.root else None
    if node is None or node.below or "name" in things[name] or not report.sound(*path):
        return
    older = [other for other in things if rank((topic, other), report) < rank(path, report)]
    if guess := report.by_name(name, older) or suggest(name, older):
        message = f"The base has no {THINGS[topic]} {quote(name)}, and this one has no 'name'."
        report.error(MISSING_KEY, path, message, f"{guess} If it is new, give it a name.", key=True)
        report.broken.append(path)
