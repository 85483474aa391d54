"""Which rule sets a run plays, and who plays them."""

from collections.abc import Sequence
from itertools import product
from math import prod
from typing import TYPE_CHECKING, NamedTuple

from railwright.play.bots import BOTS
from railwright.stages.rule_places import RulePlaces
from railwright_runtime import GameError
from railwright_runtime.contract.bundle import Bundle

from .own_rules import OwnRule, other_changes, own_rules

if TYPE_CHECKING:
    from railwright.stages.pipeline import Compilation

MOST_SWEPT = 64  # rule sets


class RuleSet(NamedTuple):
    label: str
    bundle: Bundle
    places: RulePlaces
    baseline: int | None = None  # the rule set that it is compared with
    changes: dict[str, str] | None = None  # what a sweep set
    own_rules: Sequence[OwnRule] = ()
    other_changes: Sequence[str] = ()


class Plan(NamedTuple):
    rule_sets: list[RuleSet]  # the game itself comes first
    bots: list[str]  # by seat in the first game
    games: int
    seed: int


def make_plan(
    game: str,
    variants: Sequence[str] = (),
    *,
    games: int,
    seed: int = 0,
    players: int | None = None,
    bots: Sequence[str] = ("default",),
    against: str | None = None,
    sweeps: dict[str, list[str]] | None = None,
) -> Plan:
    """Compiles every rule set first, so that a mistake is reported before any game is played."""
    # Each worker imports this module, and has no use for the compiler.
    from railwright.stages.pipeline import compile_sources

    sweeps = sweeps or {}
    size = prod(map(len, sweeps.values()))
    if size > MOST_SWEPT:
        raise GameError(f"That sweep has {size:,} rule sets, and the limit is {MOST_SWEPT}.")
    first = _rule_set(compile_sources(game, variants))
    rule_sets = [first if against is None else first._replace(baseline=1)]
    if against is not None:
        other = _rule_set(compile_sources(against))
        rule_sets.append(other._replace(label=f"{other.label} (baseline)") if other.label == first.label else other)
    for changes in _combinations(sweeps):
        label = ", ".join(f"{path}={value}" for path, value in changes.items())
        swept = _rule_set(compile_sources(game, variants, overlay=changes))
        rule_sets.append(swept._replace(label=label, baseline=0, changes=changes))
    return Plan(rule_sets, _seated(rule_sets, players, bots), games, seed)


def _rule_set(compiled: "Compilation") -> RuleSet:
    from railwright.stages.base import compile_base

    bundle = compiled.require()
    rule_set = RuleSet(bundle["id"], bundle, RulePlaces(bundle, compiled.report))
    title = compile_base(compiled)
    if title is None:
        return rule_set
    base = title.require()
    return rule_set._replace(own_rules=own_rules(bundle, base), other_changes=other_changes(bundle, base))


def _combinations(sweeps: dict[str, list[str]]) -> list[dict[str, str]]:
    if not sweeps:
        return []
    return [dict(zip(sweeps, values, strict=True)) for values in product(*sweeps.values())]


def _seated(rule_sets: list[RuleSet], players: int | None, bots: Sequence[str]) -> list[str]:
    """The bot for each seat."""
    allowed = [[seats["count"] for seats in each.bundle["players"]] for each in rule_sets]
    common = [count for count in allowed[0] if all(count in each for each in allowed)]
    if players is None:
        if not common:
            raise GameError("These rule sets have no number of players in common.")
        players = len(bots) if len(bots) > 1 else common[(len(common) - 1) // 2]
    for each, counts in zip(rule_sets, allowed, strict=True):
        if players not in counts:
            span = f"{counts[0]} to {counts[-1]}" if len(counts) > 1 else counts[0]
            raise GameError(f"{each.label} is for {span} players, not {players}.")
    if len(bots) > players:
        raise GameError(f"There are {len(bots)} bots for {players} seats.")
    unknown = [kind for kind in bots if kind not in BOTS]
    if unknown:
        raise GameError(f"There is no bot {unknown[0]!r:.40}. The bots are {' and '.join(BOTS)}.")
    return [*bots, *[bots[-1]] * (players - len(bots))]
