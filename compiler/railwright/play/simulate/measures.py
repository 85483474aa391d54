"""Follows the events of one game, and measures the game once it is over."""

from collections import Counter
from collections.abc import Iterable

from railwright.play.bots.title_index import index_of
from railwright_runtime import Game
from railwright_runtime.contract.bundle import Bundle
from railwright_runtime.contract.events import Event, RoundStarted, RoutesRun
from railwright_runtime.contract.names import DEPOT, REMOVED
from railwright_runtime.contract.views import Result

from .topics import COMPANY_EDGE, Key, end_reasons

Measures = dict[Key, float]


class Recorder:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.bundle: Bundle = game.rules.bundle
        self.operating_rounds = 0
        self.moves = 0
        self.phase_rounds: dict[str, int] = {}  # the operating round in which each phase started
        self.founders: dict[str, str | None] = {}
        self.card_holders: dict[str, str] = {}
        self.starting_cards: dict[str, str] | None = None
        self.cards_held_by_players: set[str] = set()
        self.actions_used: set[str] = set()
        self.tiles_laid: Counter[str] = Counter()
        self.trains_bought: Counter[str] = Counter()
        self.train_runs: Counter[str] = Counter()
        self.earnings: Counter[str] = Counter()

    def record(self, events: Iterable[Event]) -> None:
        """Events of other kinds than these go into no measure."""
        for event in events:
            if event["event"] == "round_started":
                self._round_started(event)
            elif event["event"] == "phase_started":
                self.phase_rounds[event["phase"]] = self.operating_rounds
            elif event["event"] == "president_changed":
                self.founders.setdefault(event["company"], event["player"])
            elif event["event"] == "card_moved":
                self._card_moved(event["card"], event["target"])
            elif event["event"] == "action_used":
                self.actions_used.add(event["action"])
            elif event["event"] == "tile_laid":
                self.tiles_laid[event["tile"]] += 1
            elif event["event"] == "train_moved" and event["source"] == DEPOT and event["target"] != REMOVED:
                self.trains_bought[event["train"]] += 1
            elif event["event"] == "routes_run":
                self._routes_run(event)

    def _round_started(self, event: RoundStarted) -> None:
        if self.starting_cards is None and event["round"] in ("stock", "operating"):
            self.starting_cards = dict(self.card_holders)
        if event["round"] == "operating":
            self.operating_rounds += 1

    def _card_moved(self, card: str, target: str) -> None:
        self.card_holders[card] = target
        if target in self.game.players:
            self.cards_held_by_players.add(card)

    def _routes_run(self, event: RoutesRun) -> None:
        self.earnings[event["company"]] += event["revenue"]
        self.train_runs.update(route["train"] for route in event["routes"])

    def measures(self, result: Result, bots: dict[str, str], fired: set[str], rules: Iterable[str]) -> Measures:
        """A measure that the game says nothing about is left out."""
        return {
            **self._wins(result["winners"], bots),
            **_scores(result),
            **self._course(result["reason"]),
            **self._pieces_used(),
            **self._companies(),
            **self._rules_fired(result["reason"], fired, rules),
        }

    def _wins(self, winners: list[str], bots: dict[str, str]) -> Measures:
        wins = {player: 1 / len(winners) if player in winners else 0.0 for player in self.game.players}
        measures = {("seat_wins", str(seat)): win for seat, win in enumerate(wins.values(), 1)}
        kinds = set(bots.values())
        if len(kinds) > 1:
            for kind in kinds:
                seats = [wins[player] for player in wins if bots[player] == kind]
                measures["bot_wins", kind] = sum(seats) / len(seats)
        for card, holder in (self.starting_cards or {}).items():
            if holder in wins:
                measures["card_wins", card] = wins[holder]
        founders_wins = {company: wins[player] for company, player in self.founders.items() if player in wins}
        for company, win in founders_wins.items():
            measures["company_wins", company] = win
            measures[COMPANY_EDGE, company] = win - sum(founders_wins.values()) / len(founders_wins)
        return measures

    def _course(self, end_reason: str) -> Measures:
        """How long the game was, how far it got and how it ended."""
        measures: Measures = {("length", "operating_rounds"): self.operating_rounds, ("length", "moves"): self.moves}
        for reason in end_reasons(self.bundle):
            measures["endings", reason] = reason == end_reason
        for number in range(2, index_of(self.game.rules).scheduled_operating_rounds + 1):
            measures["rounds_reached", str(number)] = self.operating_rounds >= number
        for phase in self.bundle["phases"][1:]:
            measures["phases_reached", phase["id"]] = phase["id"] in self.phase_rounds
        for name, number in self.phase_rounds.items():
            measures["phase_rounds", name] = number
        return measures

    def _pieces_used(self) -> Measures:
        measures: Measures = {}
        for train in self.bundle["trains"]:
            measures["trains_bought", train["id"]] = self.trains_bought[train["id"]]
            measures["train_runs", train["id"]] = self.train_runs[train["id"]]
        for tile in self.bundle["tiles"]:
            measures["tiles_laid", tile["id"]] = self.tiles_laid[tile["id"]]
        actions = self.bundle["rules"]["actions"]
        cards_used = {action["card"] for action in actions if action["id"] in self.actions_used}
        for action in actions:
            if action["card"] in self.cards_held_by_players:
                measures["powers_used", action["card"]] = action["card"] in cards_used
        return measures

    def _companies(self) -> Measures:
        measures: Measures = {}
        for name, company in self.game.view(log=False)["companies"].items():
            measures["companies_run", name] = self.earnings[name] > 0
            if company["price"] is not None:
                measures["share_prices", name] = company["price"]
        return measures

    def _rules_fired(self, end_reason: str, fired: set[str], rules: Iterable[str]) -> Measures:
        # Scoring is no move, so the runtime has not noted its rules.
        scoring = [term for player in self.game.players for term in self.game.explain("score", player=player)["terms"]]
        fired = fired | {term["rule"] for term in scoring} | {f"endings.{end_reason}"}
        return {("rules_fired", rule): rule in fired for rule in rules}


def _scores(result: Result) -> Measures:
    scores = sorted(map(float, result["scores"].values()), reverse=True)
    second = scores[1] if len(scores) > 1 else scores[0]
    return {
        ("scores", "winner"): scores[0],
        ("scores", "last"): scores[-1],
        ("scores", "mean"): sum(scores) / len(scores),
        ("scores", "margin"): scores[0] - second,
    }
