"""The part of the report that tells what a variant's own rules did."""

from collections.abc import Iterator

from railwright.model.walk import walk_items
from railwright.words import Wording
from railwright_runtime.contract.bundle import Bundle
from railwright_runtime.contract.names import BANK

from .own_rules import OwnRule
from .plan import RuleSet
from .report_types import OwnRuleRow, Party
from .tally import SCALE, Tally
from .topics import COMPANIES, PLAYERS, RULE_GAINS, RULE_TURNS, WINNER, party_key


def own_rule_rows(rule_set: RuleSet, tally: Tally, players: int, wording: Wording) -> list[OwnRuleRow]:
    """Those that moved the most money come first, and then those that acted most often."""
    names = {PLAYERS: "players", COMPANIES: "companies", BANK: "the bank", WINNER: "the winner"}
    names |= {f"Player {seat}": f"seat {seat}" for seat in range(1, players + 1)}
    names |= {company["id"]: company["name"] for company in rule_set.bundle["companies"]}
    rows: list[OwnRuleRow] = []
    for rule in rule_set.own_rules:
        games, _, _ = tally.sums.get(("own_rule_times", rule["id"]), (0, 0, 0))
        rows.append(
            {
                "id": rule["id"],
                "text": _text(rule, rule_set.bundle, wording).replace("\u00a0", " "),
                "games": games,
                "acted": _mean(tally, "own_rules_acted", rule["id"], games),
                "times": _mean(tally, "own_rule_times", rule["id"], games),
                "money": _mean(tally, "own_rule_money", rule["id"], games),
                "parties": list(_parties(rule["id"], names, tally, games)),
            }
        )
    return sorted(rows, key=lambda row: (-row["money"], -row["times"]))


def _mean(tally: Tally, topic: str, key: str, games: int) -> float:
    """A game that lacks the measure counts as zero."""
    _, total, _ = tally.sums.get((topic, key), (0, 0, 0))
    return round(total / SCALE / games, 4) if games else 0


def _parties(rule: str, names: dict[str, str], tally: Tally, games: int) -> Iterator[Party]:
    for party, name in names.items():
        times = _mean(tally, RULE_TURNS, party_key(rule, party), games)
        gain = _mean(tally, RULE_GAINS, party_key(rule, party), games)
        if times or gain:
            yield {"id": party, "name": name, "times": times, "gain": gain}


def _text(rule: OwnRule, bundle: Bundle, wording: Wording) -> str:
    if rule["kind"] == "values":
        return wording.value(rule["id"].removeprefix("values."))[0].text
    if rule["kind"] == "items":
        flows = bundle["rules"]["flows"]
        items = {f"flows.{flow['id']}.{item['id']}": item for flow in flows for item in walk_items(flow["do"])}
        return wording.items([items[rule["id"]]]).text
    return wording.rule(rule["id"]).text
