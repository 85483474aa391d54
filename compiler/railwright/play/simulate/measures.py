"""What is measured in a game. A measure is a topic and an id, such as ("card_wins", CARD)."""

from collections import Counter
from collections.abc import Iterable
from typing import Any, NamedTuple

from railwright.play.bots.guide import guide_to
from railwright_runtime import Game

Json = dict[str, Any]
Key = tuple[str, str]


class Topic(NamedTuple):
    heading: str
    phrase: str  # names one measure
    unit: str  # rate (from 0 to 1), money or number
    about: str  # what its ids name
    caption: str


# fmt: off
TOPICS = {
    "bot_wins": Topic("Wins by bot", "Wins of the {} bot", "rate", "bots",
                      "For one seat that the bot plays. The bots move round one seat in each game."),
    "seat_wins": Topic("Wins by seat", "Wins from {}", "rate", "seats", "A shared win is split."),
    "card_wins": Topic("Wins by starting card", "Wins with {}", "rate", "cards",
                       "Of the player who holds the card when the first stock or operating round starts."),
    "company_wins": Topic("Wins by company", "Wins of the founder of {}", "rate", "companies",
                          "Of its first president. Players who are ahead found more, so compare the companies with "
                          "each other."),
    "scores": Topic("Scores", "{}", "money", "scores", "The mean over games."),
    "endings": Topic("How games end", "Games that end by {}", "rate", "endings", "The share of games."),
    "length": Topic("Length", "{}", "number", "length", "The mean over games."),
    "rounds_reached": Topic("Operating rounds reached", "Games that reach {}", "rate", "rounds",
                            "The share of games."),
    "phases_reached": Topic("Phases reached", "Games that reach phase {}", "rate", "phases", "The share of games."),
    "phase_rounds": Topic("When each phase arrives", "Round in which phase {} arrives", "number", "phases",
                          "The mean operating round, in games that reach the phase."),
    "trains_bought": Topic("Trains bought", "{}-trains bought", "number", "trains", "New from the depot, in a game."),
    "train_runs": Topic("Train runs", "Runs of {}-trains", "number", "trains", "Routes run in a game."),
    "companies_run": Topic("Companies that run", "Games in which {} runs", "rate", "companies",
                           "The share of games in which the company earns something."),
    "share_prices": Topic("Last share prices", "Last price of {}", "money", "companies",
                          "The mean, in games where the company has a price."),
    "powers_used": Topic("Cards used", "Use of {}", "rate", "cards",
                         "Of games in which a player held the card, the share in which one of its actions was taken."),
    "tiles_laid": Topic("Tiles laid", "Lays of tile {}", "number", "tiles", "Lays in a game."),
    "rules_fired": Topic("Rules that fired", "Games in which {} fires", "rate", "rules", "The share of games."),
}
# fmt: on
# A founder's win less the mean over all founders in that game. It is tested, and not shown.
COMPANY_EDGE = "company_edge"


def rule_texts(bundle: Json) -> dict[str, str]:
    """Each rule that can fire, with what the title says about it."""
    rules = bundle["rules"]
    found = {each["id"]: each["text"] or each.get("because") for each in (*rules["vetoes"], *rules["triggers"])}
    found |= {each["id"]: each["text"] for each in rules["modifiers"]}
    found |= {each["rule"]: each["text"] or each["name"] for each in rules["actions"]}
    found |= {f"endings.{each['id']}": each["text"] for each in rules["endings"]}
    return {rule: found[rule] or "" for rule in sorted(found)}


class Record:
    """Follows the events of one game."""

    def __init__(self, game: Game) -> None:
        self.game, self.bundle = game, game.rules.bundle
        self.round = self.moves = 0
        self.phases: dict[str, int] = {}
        self.founders: dict[str, str] = {}
        self.holders: dict[str, str] = {}
        self.starting_cards: dict[str, str] | None = None
        self.counts: Counter[Key] = Counter()
        self.round_ended = False

    def hear(self, events: Iterable[Json]) -> None:
        for event in events:
            match event["event"]:
                case "paid":
                    pass
                case "round_started":
                    if self.starting_cards is None and event["round"] in ("stock", "operating"):
                        self.starting_cards = dict(self.holders)
                    self.round += event["round"] == "operating"
                case "round_ended":
                    self.round_ended = True
                case "phase_started":
                    self.phases[event["phase"]] = self.round
                case "president_changed":
                    self.founders.setdefault(event["company"], event["player"])
                case "card_moved":
                    self.holders[event["card"]] = event["target"]
                    self.counts["held", event["card"]] += event["target"] in self.game.players
                case "action_used":
                    self.counts["used", event["action"]] += 1
                case "tile_laid":
                    self.counts["tiles_laid", event["tile"]] += 1
                case "train_moved":
                    self.counts["trains_bought", event["train"]] += (
                        event["source"] == "depot" and event["target"] != "removed"
                    )
                case "routes_run":
                    self.counts["earned", event["company"]] += event["revenue"]
                    for route in event["routes"]:
                        self.counts["train_runs", route["train"]] += 1

    def measures(self, view: Json, bots: dict[str, str], fired: set[str], rules: Iterable[str]) -> dict[Key, float]:
        """Of a finished game. A measure that the game says nothing about is left out."""
        bundle, result, counts = self.bundle, view["result"], self.counts
        found = self._wins(result["winners"], bots)
        scores = sorted(map(float, result["scores"].values()), reverse=True)
        found["scores", "winner"], found["scores", "last"] = scores[0], scores[-1]
        found["scores", "mean"], found["scores", "margin"] = sum(scores) / len(scores), scores[0] - scores[:2][-1]
        found["length", "operating_rounds"], found["length", "moves"] = self.round, self.moves
        # A game whose main flow simply runs out has the reason "finished".
        for ending in (*(each["id"] for each in bundle["rules"]["endings"]), "finished"):
            found["endings", ending] = ending == result["reason"]
        for number in range(2, guide_to(self.game.rules).operating_rounds + 1):
            found["rounds_reached", str(number)] = self.round >= number
        for phase in bundle["phases"][1:]:
            found["phases_reached", phase["id"]] = phase["id"] in self.phases
        found |= {("phase_rounds", phase): number for phase, number in self.phases.items()}
        for topic in ("trains_bought", "train_runs", "tiles_laid"):
            found |= {(topic, each["id"]): counts[topic, each["id"]] for each in bundle[TOPICS[topic].about]}
        for name, company in view["companies"].items():
            found["companies_run", name] = counts["earned", name] > 0
            if company["price"] is not None:
                found["share_prices", name] = company["price"]
        for action in bundle["rules"]["actions"]:
            if counts["held", action["card"]]:
                key = ("powers_used", action["card"])
                found[key] = found.get(key) or counts["used", action["id"]] > 0
        # Scoring is no move, so the runtime has not noted its rules.
        scoring = (term for player in bots for term in self.game.explain("score", player=player)["terms"])
        fired = fired | {f"endings.{result['reason']}", *(term["rule"] for term in scoring)}
        return found | {("rules_fired", rule): rule in fired for rule in rules}

    def _wins(self, winners: list[str], bots: dict[str, str]) -> dict[Key, float]:
        wins = {player: (player in winners) / len(winners) for player in self.game.players}
        found = {("seat_wins", str(seat)): win for seat, win in enumerate(wins.values(), 1)}
        for kind in set(bots.values()) if len(set(bots.values())) > 1 else ():
            seats = [wins[player] for player in wins if bots[player] == kind]
            found["bot_wins", kind] = sum(seats) / len(seats)
        found |= {("card_wins", card): wins[who] for card, who in (self.starting_cards or {}).items() if who in wins}
        founded = {company: wins[player] for company, player in self.founders.items() if player in wins}
        for company, win in founded.items():
            found["company_wins", company] = win
            found[COMPANY_EDGE, company] = win - sum(founded.values()) / len(founded)
        return found
