"""Prints where records first differ from their traces: `python -m tests.site 18NL`, or `18NL/135870` for one."""

import sys

from railwright import TitleError
from railwright.play.records import Replay
from railwright_runtime import GameError
from tests.site.titles import title_of
from tests.site.traces import first_difference, record, without_answers
from tests.support import SHARED


def check(name):
    title = title_of(name)
    game = record(name)
    trusting = title.is_mispaid(name)
    try:
        replay = Replay(game if trusting else without_answers(game), trust_revenue=trusting)
    except (GameError, TitleError) as error:
        return f"{name}: {error}"
    report = first_difference(title, name, replay)
    recorded = (game["result"], game["game_end_reason"])
    if not report and replay.outcome() != recorded:
        return f"{name} ends in {tuple(replay.outcome())} here, and in {recorded} on the site."
    return report


def main(wanted):
    """Stops at the first record that differs. The shortest come first."""
    title, _, start = wanted.partition("/")
    paths = sorted(SHARED.glob(f"*/games/{title}/{start}*.json"), key=lambda path: path.stat().st_size)
    if not paths:
        sys.exit(f"../shared has no record of '{wanted}'. Give the title as its folder there is named.")
    for path in paths:
        name = path.relative_to(SHARED).as_posix()
        if report := check(name):
            sys.exit(report)
        print(f"{name} matches its trace and its result.")


if __name__ == "__main__":
    for argument in sys.argv[1:] or sys.exit(__doc__):
        main(argument)
