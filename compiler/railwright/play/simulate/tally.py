"""Running sums over games. They are whole numbers, so the order in which games finish cannot change them."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from .play import Failure, Finished
from .topics import Key

SCALE = 55_440  # divisible by 1 to 12, so that a shared win is exact
MOST_FAILURES = 10  # kept for each rule set; the rest are only counted

Sums = dict[Key, list[int]]


def _add(sums: Sums, key: Key, terms: Sequence[int]) -> None:
    known = sums.get(key)
    sums[key] = [a + b for a, b in zip(known, terms, strict=True)] if known else list(terms)


@dataclass
class Tally:
    """The sums of one rule set."""

    games: int = 0
    errors: int = 0
    endless: int = 0  # the errors that are games without an end
    given_up: bool = False  # no more games are played
    failures: list[Failure] = field(default_factory=list)
    sums: Sums = field(default_factory=dict)  # n, Σx, Σx²
    pairs: Sums = field(default_factory=dict)  # where the baseline's game has the measure too, as y: n, Σx, Σy, Σxy
    scores: Counter[float] = field(default_factory=Counter)  # to three figures, so that there are never many

    def count(self, game: Finished | Failure, baseline: Finished | Failure | None = None) -> None:
        self.games += 1
        if isinstance(game, Failure):
            self.errors += 1
            if game.kind == "endless":
                self.endless += 1
            self._keep([game])
            return
        self.scores.update(float(f"{score:.3g}") for score in game.scores)
        others: Mapping[Key, float] = baseline.measures if isinstance(baseline, Finished) else {}
        for key, value in game.measures.items():
            x = round(value * SCALE)
            _add(self.sums, key, (1, x, x * x))
            if key in others:
                y = round(others[key] * SCALE)
                _add(self.pairs, key, (1, x, y, x * y))

    def merge(self, other: "Tally") -> None:
        self.games += other.games
        self.errors += other.errors
        self.endless += other.endless
        self.scores.update(other.scores)
        self._keep(other.failures)
        for mine, theirs in ((self.sums, other.sums), (self.pairs, other.pairs)):
            for key, terms in theirs.items():
                _add(mine, key, terms)

    def _keep(self, failures: list[Failure]) -> None:
        """Keeps the earliest games, with one of each message before a second of any."""
        seen: Counter[str] = Counter()
        ranked = []
        for failure in sorted(self.failures + failures, key=lambda each: each.number):
            ranked.append((seen[failure.message], failure.number, failure))
            seen[failure.message] += 1
        self.failures = [failure for _, _, failure in sorted(ranked)[:MOST_FAILURES]]
