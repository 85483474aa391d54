"""Player counts, and the money and certificate limit of each."""

from railwright.diagnostics import Code, Report, listing
from railwright.stages.resolve.common import Json, blame, rank

PLAYER_COUNT = Code("player-count", "A player count has no starting cash or certificate limit, or is not allowed.")
SMALL_BANK = Code("small-bank", "The bank cannot pay the players their starting cash.")

_FIGURES = {"starting_cash": "starting cash", "cert_limit": "certificate limit"}


def resolve_players(title: Json, report: Report) -> list[Json]:
    if not report.sound("players"):
        return []
    if not isinstance(title["players"], dict):
        report.error(PLAYER_COUNT, ("players",), "This is not a number of players.", "Write a number from 1 to 12.")
        return []
    fewest, most = title["players"]["min"], title["players"]["max"]
    if fewest > most:
        path, also = blame(report, (("players", "min"), f"at least {fewest}"), (("players", "max"), f"at most {most}"))
        message = f"No number of players is both at least {fewest} and at most {most}."
        report.error(PLAYER_COUNT, path, message, "Lower 'min', or raise 'max'.", also=also)
        return []
    seats: list[Json] = [{"count": count} for count in range(fewest, most + 1)]
    for key in _FIGURES:
        figures = title.get(key)
        for seat in seats:
            seat[key] = figures.get(str(seat["count"])) if isinstance(figures, dict) else figures
        if isinstance(figures, dict) and report.sound(key):
            _check_table(key, figures, seats, report)
    if report.sound("bank") and report.sound("starting_cash"):
        _check_bank(title, seats, report)
    return seats


def _check_table(key: str, figures: Json, seats: list[Json], report: Report) -> None:
    fewest, most = seats[0]["count"], seats[-1]["count"]
    if missing := [seat["count"] for seat in seats if seat[key] is None]:
        only_at_the_low_end = missing[0] == fewest and missing[-1] != most
        bound = ("players", "min" if only_at_the_low_end else "max")
        table = ((key,), f"the {_FIGURES[key]} is given here")
        path, also = blame(report, table, (bound, f"{fewest} to {most} may play"))
        message = f"There is no {_FIGURES[key]} for {listing(missing, 'or')} players."
        hint = f"Add it, as in '{key}: {{{missing[0]}: ...}}', or change 'players'."
        report.error(PLAYER_COUNT, path, message, hint, also=also)
        return
    for count in map(int, figures):
        bound = ("players", "min" if count < fewest else "max")
        # A variant for fewer players leaves its base's other figures unused, and that is no mistake.
        if not fewest <= count <= most and rank((key, str(count)), report) >= rank(bound, report):
            message = f"The {_FIGURES[key]} for {count} players is never used: the game is for {fewest} to {most}."
            hint = f"Write 'players: {{{bound[1]}: {count}}}', or take this out."
            report.warning(PLAYER_COUNT, (key, str(count)), message, hint, key=True, also=[(bound, "the limit")])


def _check_bank(title: Json, seats: list[Json], report: Report) -> None:
    seat = max(seats, key=lambda seat: seat["count"] * (seat["starting_cash"] or 0))
    count, cash, bank = seat["count"], seat["starting_cash"] or 0, title["bank"]
    if bank != "unlimited" and bank <= count * cash:
        cash_path = ("starting_cash", str(count))
        path, also = blame(report, (("bank",), f"the bank has {bank}"), (cash_path, f"each player takes {cash}"))
        message = f"The bank has {bank}, and {count} players take {count * cash} of it as starting cash."
        hint = f"Make the bank larger than {count * cash}, or lower the starting cash."
        report.error(SMALL_BANK, path, message, hint, also=also)
