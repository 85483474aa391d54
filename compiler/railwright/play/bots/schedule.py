"""The rounds of a game that is one fixed list of rounds."""

from railwright.model.walk import walk_paths
from railwright_runtime.contract.rules import BundleRules

MOST_CALLS = 500  # a longer list is taken to be open-ended

Schedule = dict[tuple[str, int], int]


def read_schedule(rules: BundleRules) -> Schedule | None:
    """For each round, by its kind and number, the operating rounds after it. None unless the rounds are fixed."""
    kinds = _fixed_rounds(rules)
    if kinds is None:
        return None
    schedule = {}
    for played, kind in enumerate(kinds, 1):
        number = kinds[:played].count(kind)
        schedule[kind, number] = kinds[played:].count("operating")
    return schedule


def _fixed_rounds(rules: BundleRules) -> list[str] | None:
    """The kind of each round in order, or None if a round is played in a loop or on a condition."""
    flows = {flow["id"]: flow for flow in rules["flows"]}
    kinds: list[str] = []
    waiting = [("main", True)]
    for _ in range(MOST_CALLS):
        if not waiting:
            return kinds
        name, exactly_once = waiting.pop()
        kind = flows[name]["round"]
        if kind is None:
            calls = [(item["flow"], parents) for item, parents in walk_paths(flows[name]["do"]) if item["op"] == "call"]
            waiting += [(called, exactly_once and not parents) for called, parents in reversed(calls)]
        elif exactly_once:
            kinds.append(kind)
        else:
            return None
    return None
