"""The default bot's pace beside that of the people in the recorded games, at the same numbers of players.

`python -m tests.benchmarks.pace [GAMES [TITLE...]]` prints the table of docs/simulate.md.
"""

import sys
from itertools import cycle, islice
from statistics import mean
from typing import NamedTuple

from railwright.play.simulate.play import Failure, Simulator
from tests.benchmarks import Row
from tests.site.titles import TITLES
from tests.site.traces import record, states
from tests.support import bundle

GAMES = 4  # that the bot plays of each title


class Pace(NamedTuple):
    players: int
    phase_rounds: dict[str, int]  # how many operating rounds had begun when each phase started
    length: int  # in operating rounds
    ending: str


def recorded_pace(name, title):
    """Read from the site's trace. A game that was given up is left out."""
    game = record(name)
    if game["game_end_reason"] in ("manually_ended", "dnf", None):
        return None
    rounds, phase_rounds = set(), {}
    for line, state in states(name):
        # A line names the round in which its action was taken, and its state is the one after the action.
        if line.get("round", "").startswith("OR"):
            rounds.add(line["round"])
        phase_rounds.setdefault(state["phase"], len(rounds))
    # The site may have other names for the phases, but they come in the same order.
    ours = [phase["id"] for phase in title["phases"]]
    if not set(phase_rounds) <= set(ours):
        phase_rounds = dict(zip(ours, phase_rounds.values(), strict=False))
    return Pace(len(game["players"]), phase_rounds, len(rounds), game["game_end_reason"])


def bot_pace(simulator, number):
    game = simulator.play(number)
    if isinstance(game, Failure):
        raise RuntimeError(f"{simulator.rules.bundle['id']}, game {number}: {game.message}")
    phase_rounds = {name: int(count) for (topic, name), count in game.measures.items() if topic == "phase_rounds"}
    return Pace(len(simulator.players), phase_rounds, game.measures["length", "operating_rounds"], game.reason)


def compare(site_title, games):
    """The paces of a title's records, and those of the bot's games."""
    title = bundle(site_title.game)
    people = [pace for name in site_title.records() if (pace := recorded_pace(name, title))]
    simulators = {pace.players: Simulator(title, ["default"] * pace.players, seed=1) for pace in people}
    like_records = islice(cycle(people), games)
    bots = [bot_pace(simulators[pace.players], number) for number, pace in enumerate(like_records, 1)]
    return [phase["id"] for phase in title["phases"][1:]], people, bots


def mean_round(paces, phase):
    rounds = [pace.phase_rounds[phase] for pace in paces if phase in pace.phase_rounds]
    return mean(rounds) if rounds else None


def summary(phases, paces):
    rounds = [mean_round(paces, phase) for phase in phases]
    starts = ", ".join("-" if each is None else f"{each:.0f}" for each in rounds)
    bankruptcies = sum(pace.ending == "bankrupt" for pace in paces)
    return [starts, f"{mean(pace.length for pace in paces):.0f}", f"{bankruptcies} of {len(paces)}"]


def gaps(phases, people, bots):
    """For each phase that both reach, how many operating rounds later the bot does."""
    pairs = [(mean_round(bots, phase), mean_round(people, phase)) for phase in phases]
    return [bot - person for bot, person in pairs if bot is not None and person is not None]


def measure():
    for title in TITLES:
        phases, people, bots = compare(title, GAMES)
        if people:
            gap = mean(map(abs, gaps(phases, people, bots)))
            yield Row(f"The bot's pace in {title.game}", "", f"phases start {gap:.1f} operating rounds from people's")


def main(games=GAMES, *wanted):
    print("| Title | Phases | People: start in | Length | Bankrupt | Bot: start in | Length | Bankrupt |")
    print("|---|---|---|--:|--:|---|--:|--:|")
    found = []
    for title in TITLES:
        if not wanted or title.game in wanted:
            phases, people, bots = compare(title, int(games))
            if people:
                found += gaps(phases, people, bots)
                cells = [title.game, ", ".join(phases), *summary(phases, people), *summary(phases, bots)]
                print("|", " | ".join(cells), "|", flush=True)
    print(
        f"\nThe bot's phases start {mean(map(abs, found)):.1f} operating rounds from people's: {mean(found):+.1f} net."
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
