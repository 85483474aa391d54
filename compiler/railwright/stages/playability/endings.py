"""Checks that the game can come to an end."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from railwright.model.walk import all_items
from railwright_runtime.contract.rules import Ending, Trigger

from .codes import NO_ENDING
from .title import Title, Where

LARGEST_BANK = 100  # times what the players start with; in published titles it is less than 10


class _Obstacle(NamedTuple):
    reason: str  # a clause, without its full stop
    suspects: list[Where]


def check_endings(title: Title) -> None:
    obstacles = {ending["id"]: _obstacle(title, ending) for ending in title.rules["endings"]}
    # A game that only a bankruptcy ends goes on for as long as the players do well.
    regular = [ending["id"] for ending in title.rules["endings"] if ending["when"] != "bankrupt"]
    if title.main.endless_loop and all(obstacles[name] for name in regular):
        _report_endless(title, {name: obstacle for name in regular if (obstacle := obstacles[name])})
        return
    for name, obstacle in obstacles.items():
        # An ending of the base that a variant has no use for does no harm.
        if obstacle and title.report.is_own(("endings", name)) and _is_named(title, name):
            message = f"The ending '{name}' can never happen: {obstacle.reason}."
            title.warn(NO_ENDING, obstacle.suspects, message, "Correct the ending, or take it out.")


def _is_named(title: Title, ending: str) -> bool:
    """An ending that no rule names has had its warning as an unused name."""
    return any(item["op"] == "end_game" and item["ending"] == ending for item in all_items(title.rules))


def _report_endless(title: Title, obstacles: dict[str, _Obstacle]) -> None:
    can_go_bankrupt = any(ending["when"] == "bankrupt" for ending in title.rules["endings"])
    message = "Only a bankruptcy can end this game." if can_go_bankrupt else "Nothing can end this game."
    suspects: list[Where] = []
    for name, obstacle in obstacles.items():
        message += f" The ending '{name}' cannot happen: {obstacle.reason}."
        suspects += obstacle.suspects
    suspects += title.changes_under("endings")
    if title.main.endless_loop:
        suspects.append(title.path_of(title.main.endless_loop))
    hint = "Correct that, or add an ending such as `{when: round_ended, if: game.rounds(operating) == 12}`."
    title.warn(NO_ENDING, suspects, message, hint)


def _obstacle(title: Title, ending: Ending) -> _Obstacle | None:
    """Why the ending cannot happen, if the rules alone show that."""
    return _never_set_off(title, ending) or _waits_for_ever(title, ending)


def _never_set_off(title: Title, ending: Ending) -> _Obstacle | None:
    """An ending's own `when` is a trigger with one `end_game` item, like any other that a title writes."""
    triggers = {trigger["id"]: trigger for trigger in title.rules["triggers"]}
    obstacles = []
    for reached in title.all_items:
        if reached.item["op"] == "end_game" and reached.item["ending"] == ending["id"]:
            obstacle = _never_fires(title, triggers[reached.rule]) if reached.rule in triggers else None
            if obstacle is None:
                return None
            obstacles.append(obstacle)
    if obstacles:
        return obstacles[0]
    return _Obstacle("play never reaches an `end_game` for it", [("endings", ending["id"])])


def _never_fires(title: Title, trigger: Trigger) -> _Obstacle | None:
    condition = (*title.places.path(trigger["id"]), "if")
    if trigger["when"] == "bank_broke" and (obstacle := _unbreakable_bank(title)):
        return obstacle
    if title.constants.of(trigger["if"]) is False:
        return _Obstacle("its condition never holds", [condition])
    if trigger["when"] in ("price_moved", "parred"):
        prices = {cell["price"] for row in title.bundle["market"]["rows"] for cell in row if cell}
        if all(title.constants.of(trigger["if"], {"e.price": price}) is False for price in prices):
            reason = f"no price on the market meets its condition, and the highest is {title.money(max(prices))}"
            return _Obstacle(reason, [condition, *title.changes_under("market")])
    if trigger["when"] in ("round_started", "round_ended"):
        outcomes = [title.constants.of(trigger["if"], facts) for facts in _rounds_played(title)]
        if all(outcome is False for outcome in outcomes):
            return _Obstacle("no round that is played meets its condition", [condition, *title.changes_under("flows")])
    return None


def _unbreakable_bank(title: Title) -> _Obstacle | None:
    bank = title.bundle["bank"]
    if bank is None:
        return _Obstacle("the bank is unlimited", [("bank",)])
    if 0 < LARGEST_BANK * title.starting_money < bank:
        reason = f"the bank's {title.money(bank)} is over {LARGEST_BANK} times what the players start with"
        return _Obstacle(reason, [("bank",), ("starting_cash",)])
    return None


def _rounds_played(title: Title) -> Iterator[dict[str, object]]:
    """What is known of each kind of round, as the facts of its event. One that is played only once has the number 1."""
    kinds = {flow["id"]: flow["round"] for flow in title.rules["flows"]}
    plays = defaultdict(list)
    plays[kinds["main"]].append(True)
    for position, reached in enumerate(title.all_items):
        if reached.item["op"] == "call":
            is_in_main = position < len(title.main.items)
            is_single = is_in_main and reached.certain and not reached.loop
            plays[kinds[reached.item["flow"]]].append(is_single)
    for kind, are_single in plays.items():
        if kind:
            yield {"e.round": kind, "e.number": 1} if are_single == [True] else {"e.round": kind}


def _waits_for_ever(title: Title, ending: Ending) -> _Obstacle | None:
    """An ending with `after` takes effect only when one of those flows is finished."""
    if not ending["after"] or not title.main.endless_loop:
        return None
    repeated = [reached for reached in title.main.items if reached.stands_in(title.main.endless_loop)]
    repeated += title.other_items
    played_again = {reached.item["flow"] for reached in repeated if reached.item["op"] == "call"}
    if not played_again.isdisjoint(ending["after"]):
        return None
    reason = (
        f"it waits for the end of the flow '{ending['after'][0]}', which does not come to an end in the game's cycle"
    )
    return _Obstacle(reason, [("endings", ending["id"], "after"), *title.changes_under("flows")])
