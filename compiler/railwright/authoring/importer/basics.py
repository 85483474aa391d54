"""The title's name, its players and its money."""

import re
import unicodedata

from railwright.files.yaml_text import Block
from railwright.outputs.maker.conventions import REDIRECT_NOTE, UNLIMITED

from .design import present, reasons
from .notes import Notes
from .values import Json, amount, is_plain

MOST_PLAYERS = 12

_USUAL_FLOAT = 60
_STAND_IN_PLAYERS = range(2, 7)
# The name of each figure, and the total that is shared among the players where the file gives none.
_TOTALS = {"capital": ("starting cash", 2400), "certLimit": ("certificate limit", 60)}


def read_basics(game: Json, notes: Notes) -> Json:
    info = game["info"]
    guesses: list[str] = []
    seats = {}
    for seat in game.get("players", ()):
        count = amount(seat.get("number")) or 0
        if 0 < count <= MOST_PLAYERS:
            seats[count] = seat
    if not seats:
        guesses.append("The file gives no player counts.")
    counts = range(min(seats), max(seats) + 1) if seats else _STAND_IN_PLAYERS
    # A figure for one player count overrules the game's own.
    rows = {count: game | seats.get(count, {}) for count in counts}
    cash = _by_players("capital", rows, guesses, notes)
    limits = _by_players("certLimit", rows, guesses, notes)
    if info.get("notes", "").replace(REDIRECT_NOTE, "").strip():
        notes.add("game", "The text of `info.notes` is left out")
    before, mark, after = re.sub("[{}]", "", info.get("currency", "$#")).partition("#")
    templates = {
        "incremental_capital": info.get("capitalization") == "incremental",
        "sells_in_blocks": info.get("mustSellInBlocks"),
    }
    float_percent = min(amount(game.get("floatPercent")) or 0, 100)
    return present(
        {
            "format": 1,
            "id": _title_id(info["title"]),
            "extends": "standard/classic",
            "name": info["title"][:200].strip(),
            "description": info.get("subtitle") or None,
            "designer": info.get("designer", "")[:200].strip() or None,
            "currency": f"{before[:15]}{{amount}}{after[:15]}" if mark else None,
            "players": {"min": counts[0], "max": counts[-1]},
            "bank": _bank(rows, max(count * each for count, each in cash.items()), guesses, notes),
            "starting_cash": _shortest(cash),
            "cert_limit": _shortest({count: min(max(limit, 1), 1000) for count, limit in limits.items()}),
            "redirect_track": REDIRECT_NOTE in info.get("notes", "") or None,
            "assumed": reasons(guesses),
            "use": Block({template: {} for template, used in templates.items() if used}) or None,
            "values": Block(float_percent=float_percent) if float_percent and float_percent != _USUAL_FLOAT else None,
        }
    )


def _title_id(name: str) -> str:
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    return re.sub("[^a-z0-9]+", "-", plain)[:50].strip("-") or "imported"


def _by_players(key: str, rows: dict[int, Json], guesses: list[str], notes: Notes) -> dict[int, int]:
    what, total = _TOTALS[key]
    figures = {}
    for count, row in rows.items():
        figure = 1000 if row.get(key) == UNLIMITED else amount(row.get(key))
        figures[count] = total // count if figure is None else figure
        if figure is None:
            guesses.append(f"The {what} is a stand-in where the file has none.")
            notes.add("game", f"The {what} is a stand-in for these player counts", str(count))
        elif not is_plain(row[key]) and row[key] != UNLIMITED:
            guesses.append(f"Of several figures for the {what}, the first is taken.")
            notes.add("game", f"A {what} that changes needs a rule")
    return figures


def _bank(rows: dict[int, Json], handed_out: int, guesses: list[str], notes: Notes) -> int | str:
    written = {row.get("bank") for row in rows.values()}
    if UNLIMITED in written:
        return "unlimited"
    sizes = {size for size in map(amount, written) if size}
    if len(sizes) > 1:
        guesses.append("The bank differs by player count; the largest is taken.")
        notes.add("game", "The bank has one size for all player counts")
    if max(sizes, default=0) <= handed_out:
        guesses.append("The file gives no bank that can pay the starting cash.")
        notes.add("game", "The bank is a stand-in")
        return max(12000, 5 * handed_out)
    return max(sizes)


def _shortest(figures: dict[int, int]) -> int | dict[str, int]:
    same = set(figures.values())
    return same.pop() if len(same) == 1 else {str(count): figure for count, figure in figures.items()}
