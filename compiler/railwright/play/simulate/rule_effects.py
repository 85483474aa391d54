"""What a variant's own rules do in one game: how often each acts, for whom, and what money it moves.

A trigger, an action or an item of a flow is watched as it runs. A value, a modifier or a veto is asked far more often
than it matters, so each move is tried again without it, and only a difference counts.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from railwright_runtime import Game, GameError, Rules, inspection
from railwright_runtime.contract.bundle import Bundle
from railwright_runtime.contract.events import Event
from railwright_runtime.contract.moves import Offer
from railwright_runtime.contract.names import BANK
from railwright_runtime.contract.rules import Item
from railwright_runtime.contract.views import Pending
from railwright_runtime.vocabulary import STEPS

from .measures import Measures
from .own_rules import OwnRule, undone
from .topics import COMPANIES, PLAYERS, RULE_GAINS, RULE_TURNS, WINNER, party_key

WATCHED_GAMES = 200  # the first of a run. Watching is slow, and more games would add little.


@dataclass
class Effect:
    times: int = 0
    money: int = 0
    turns: Counter[str] = field(default_factory=Counter)  # for each player and company, the times in their turn
    gains: Counter[str] = field(default_factory=Counter)  # less what they lost

    def happened(self, on_turn: str | None) -> None:
        self.times += 1
        if on_turn:
            self.turns[on_turn] += 1

    def moved(self, gains: dict[str, int]) -> None:
        self.money += sum(gain for gain in gains.values() if gain > 0)
        self.gains.update(gains)


class Watchlist:
    """One rule set's own rules, with the other rules that each is tried against."""

    def __init__(self, bundle: Bundle, own: Sequence[OwnRule]) -> None:
        self.ids = [rule["id"] for rule in own]
        self.running = {rule["id"] for rule in own if rule["kind"] in ("triggers", "actions")}
        self.items = {rule["id"] for rule in own if rule["kind"] == "items"}
        tried = [rule for rule in own if rule["kind"] in ("values", "modifiers", "vetoes")]
        self.without = {rule["id"]: Rules(undone(bundle, [rule])) for rule in tried}
        self.without_any = Rules(undone(bundle, tried)) if len(tried) > 1 else None
        rules = bundle["rules"]
        self._values = {each["id"] for each in rules["values"] if f"values.{each['id']}" in self.without}
        self._values |= {each["value"] for each in rules["modifiers"] if each["id"] in self.without}
        self._verbs = {each["verb"] for each in rules["vetoes"] if each["id"] in self.without}

    def may_limit(self, pending: Pending) -> bool:
        """Whether one of the rules may change which moves are legal, which is slow to find out."""
        step = STEPS.get(pending["step"])
        asks_a_value = step is not None and not self._values.isdisjoint(step.asks)
        return asks_a_value or not self._verbs.isdisjoint(pending["verbs"])


class _Outcome(NamedTuple):
    """What comes of one move under some rules."""

    legal: list[Offer] | None
    events: list[Event] | None  # None if the move is refused
    waits_for: Pending | None
    scores: dict[str, int]  # if it ends the game


class _Running(NamedTuple):
    own_rule: str | None = None
    item: Item | None = None


class RuleEffects:
    """It is the game's observer."""

    def __init__(self, watchlist: Watchlist) -> None:
        self.watchlist = watchlist
        self.effects = {rule: Effect() for rule in watchlist.ids}
        self.running: list[_Running] = []  # for each block on the runtime's stack

    def item_starts(self, stack: Sequence[inspection.Frame], on_turn: str | None) -> None:
        block, position, _, progress = stack[-1]
        depth = len(stack) - 1
        del self.running[depth:]
        self.running += [_Running()] * (depth - len(self.running))
        if depth and position == 0 and progress is None:
            self._note_a_met_condition(self.running[-1], block.source, on_turn)
        item = block.source[position] if position < len(block.source) else None
        name = f"{block.rule}.{item['id']}" if item else None
        if item and name in self.watchlist.items:
            self.running.append(_Running(name, item))
            if item["op"] != "if" and progress is None:
                self.effects[name].happened(on_turn)
        else:
            self.running.append(_Running(block.rule if block.rule in self.watchlist.running else None))

    def _note_a_met_condition(self, parent: _Running, started: Sequence[Item], on_turn: str | None) -> None:
        """An item with a condition counts only where that holds."""
        if parent.own_rule and parent.item and parent.item["op"] == "if" and parent.item["do"] is started:
            self.effects[parent.own_rule].happened(on_turn)

    def rule_fires(self, rule: str, on_turn: str | None) -> None:
        if rule in self.watchlist.running:
            self.effects[rule].happened(on_turn)

    def money_moves(self, payer: str, payee: str, amount: int) -> None:
        """A payment counts for the innermost own rule that is running, even if that only set another off."""
        rule = next((each.own_rule for each in reversed(self.running) if each.own_rule), None)
        if rule:
            self.effects[rule].moved({payer: -amount, payee: amount})

    def compare(self, before: Game, pending: Pending, move: Offer, events: list[Event], after: Game) -> None:
        """Tries a move that has just been made again, without each value, modifier and veto."""
        watchlist = self.watchlist
        if not watchlist.without:
            return
        lists_moves = watchlist.may_limit(pending)
        real = _Outcome(list(before.legal()) if lists_moves else None, events, after.pending(), _scores(after))
        if watchlist.without_any and _outcome(before, watchlist.without_any, move, lists_moves) == real:
            return
        for rule, rules in watchlist.without.items():
            other = _outcome(before, rules, move, lists_moves)
            if other != real:
                self.effects[rule].happened(pending["company"] or pending["player"])
                self.effects[rule].moved(_gains(real, other))

    def measures(self, players: Sequence[str], winners: Sequence[str]) -> Measures:
        measures: Measures = {}
        for rule, effect in self.effects.items():
            measures["own_rules_acted", rule] = effect.times > 0
            measures["own_rule_times", rule] = effect.times
            measures["own_rule_money", rule] = effect.money
            for topic, counted in ((RULE_TURNS, effect.turns), (RULE_GAINS, effect.gains)):
                for party, amount in _by_party(counted, players, winners).items():
                    measures[topic, party_key(rule, party)] = amount
        return measures


def _outcome(before: Game, rules: Rules, move: Offer, lists_moves: bool) -> _Outcome:
    game = inspection.under_rules(before, rules)
    legal = None
    try:
        legal = list(game.legal()) if lists_moves else None
        events = game.apply(_at_any_price(move) if game.check(move) else move)
        return _Outcome(legal, events, game.pending(), _scores(game))
    except GameError:
        return _Outcome(legal, None, None, {})


def _at_any_price(move: Offer) -> dict[str, object]:
    """A purchase from the bank may state its price, which other rules would set differently."""
    return {field: value for field, value in move.items() if field != "price"}


def _scores(game: Game) -> dict[str, int]:
    result = game.result()
    return {player: round(score) for player, score in result["scores"].items()} if result else {}


def _gains(real: _Outcome, other: _Outcome) -> dict[str, int]:
    """What each has gained by the rule: in payments, or else in revenue that is yet to be paid, or else in score."""
    # Where one game has gone further than the other, its payments are only early.
    if real.events is None or other.events is None or _decision(real) != _decision(other):
        return {}
    paid = _less(_paid(real.events), _paid(other.events))
    scored = _less(real.scores, other.scores) if real.scores and other.scores else {}
    unpaid = _less(_revenue(real.events), _revenue(other.events)) or scored
    return paid or ({**unpaid, BANK: -sum(unpaid.values())} if unpaid else {})


def _decision(outcome: _Outcome) -> tuple[str, str] | None:
    return (outcome.waits_for["by"], outcome.waits_for["step"]) if outcome.waits_for else None


def _less(ours: dict[str, int], theirs: dict[str, int]) -> dict[str, int]:
    differences = {holder: ours.get(holder, 0) - theirs.get(holder, 0) for holder in {**ours, **theirs}}
    return {holder: difference for holder, difference in differences.items() if difference}


def _paid(events: Iterable[Event]) -> dict[str, int]:
    gains: Counter[str] = Counter()
    for event in events:
        if event["event"] == "paid":
            gains[event["payer"]] -= event["amount"]
            gains[event["payee"]] += event["amount"]
    return gains


def _revenue(events: Iterable[Event]) -> dict[str, int]:
    return {event["company"]: event["revenue"] for event in events if event["event"] == "routes_run"}


def _by_party(counted: Counter[str], players: Sequence[str], winners: Sequence[str]) -> dict[str, float]:
    """Each holder, and the groups that they make up."""
    parties: dict[str, float] = dict(counted)
    parties[PLAYERS] = sum(counted[player] for player in players)
    parties[COMPANIES] = sum(counted.values()) - parties[PLAYERS] - counted[BANK]
    parties[WINNER] = sum(counted[player] for player in winners) / len(winners) if winners else 0
    return parties
