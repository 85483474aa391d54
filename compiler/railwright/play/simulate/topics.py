"""What is measured in a game. A measure is a topic and an id, such as ("card_wins", CARD)."""

from typing import NamedTuple

from railwright_runtime.contract.bundle import Bundle
from railwright_runtime.contract.rules import Measure

Key = tuple[str, str]


class Topic(NamedTuple):
    heading: str
    phrase: str  # names one measure
    unit: str  # rate (from 0 to 1), money or number
    about: str  # what its ids name
    caption: str


# fmt: off
TOPICS = {
    "own_figures": Topic("Declared measures", "{}", "number", "measures", "The mean over games."),
    "own_rates": Topic("Declared measures that are true or false", "{}", "rate", "measures", "The share of games."),
    "own_rules_acted": Topic("Own rules that acted", "Games in which {} acts", "rate", "own_rules",
                             "The share of games."),
    "own_rule_times": Topic("How often own rules acted", "Times that {} acts", "number", "own_rules", "In a game."),
    "own_rule_money": Topic("Money that own rules moved", "Money moved by {}", "money", "own_rules", "In a game."),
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
# A founder's win minus the mean over all founders in that game. It is tested, and not shown.
COMPANY_EDGE = "company_edge"
# For an own rule and a party: the times that it acted in their turn, and what they gained. They are not compared.
RULE_TURNS = "rule_turns"
RULE_GAINS = "rule_gains"
# The parties that are groups. No id has brackets.
PLAYERS = "(players)"
COMPANIES = "(companies)"
WINNER = "(winner)"


def party_key(rule: str, party: str) -> str:
    return f"{rule} {party}"


def declared_topic(measure: Measure) -> str:
    """What is true or false is a rate, unless it is counted over events."""
    is_rate = measure["value"]["type"] == "bool" and measure["when"] is None
    return "own_rates" if is_rate else "own_figures"


def rule_ids(bundle: Bundle) -> list[str]:
    """Each rule that can fire."""
    rules = bundle["rules"]
    ids = {rule["id"] for rule in (*rules["vetoes"], *rules["triggers"], *rules["modifiers"])}
    ids |= {action["rule"] for action in rules["actions"]}
    ids |= {f"endings.{ending['id']}" for ending in rules["endings"]}
    # The habits of 18xx.games apply only while one of its records is replayed.
    return sorted(rule for rule in ids if not rule.startswith("site."))


def end_reasons(bundle: Bundle) -> list[str]:
    """A game whose main flow simply runs out has the reason "finished"."""
    return [*(ending["id"] for ending in bundle["rules"]["endings"]), "finished"]
