"""Checks that a company has a turn, and in it all that it needs to earn money and pay it out."""

from collections.abc import Iterator
from typing import NamedTuple

from .codes import CANNOT_EARN
from .title import Title, Where, figure


class _Need(NamedTuple):
    step: str
    effect: str | None  # it does the same without a step
    verb: str | None  # by which a veto forbids the step's moves
    allowance: str | None  # the value that says how many a company may have
    failure: str


_NEEDS = (
    _Need("home_token", "put_token", None, None, "No company gets its home station"),
    _Need("lay_tile", "put_tile", "lay_tile", "lay_allowance", "No company can lay track"),
    _Need("buy_train", "give_trains", "buy_train", "train_limit", "No company can buy a train"),
    _Need("run", None, "route", None, "No company can run a train"),
    _Need("dividend", None, "dividend", None, "No revenue is ever paid out or kept"),
)


class _Lack(NamedTuple):
    message: str
    suspects: list[Where]
    hint: str


def check_earning(title: Title) -> bool:
    """Warns of what is lacking, and says whether anything was."""
    no_turns = _no_turns(title)
    lacks = [no_turns] if no_turns else [*_missing_moves(title), *_worthless_routes(title)]
    for lack in lacks:
        title.warn(CANNOT_EARN, lack.suspects, lack.message, lack.hint)
    return bool(lacks)


def _no_turns(title: Title) -> _Lack | None:
    start = "No company ever takes a turn"
    if title.usual("operates") is False:
        return _Lack(f"{start}: 'operates' is always false.", title.value_paths("operates"), "Correct the value.")
    if any(reached.turn for reached in title.usual_items):
        return None
    if title.constants.value("operating_order") == ():
        return _Lack(
            f"{start}: 'operating_order' is empty.", title.value_paths("operating_order"), "Correct the value."
        )
    message = f"{start}: play never reaches an `operate` or a `turns` item."
    return _Lack(message, _flow_changes(title), "Have the flow 'main' call an operating round.")


def _flow_changes(title: Title) -> list[Where]:
    return [*title.changes_under("flows"), ("flows", "main")]


def _missing_moves(title: Title) -> Iterator[_Lack]:
    for need in _NEEDS:
        if _is_needed(title, need.step) and not _is_done_by_rule(title, need):
            lack = _lack(title, need)
            if lack:
                yield lack


def _is_needed(title: Title, step: str) -> bool:
    if step == "lay_tile":
        # A map that takes no tiles is printed with its track.
        return any(each["face"]["upgrades"] for each in title.bundle["map"]["hexes"])
    if step == "home_token":
        return any(company["home"] for company in title.bundle["companies"])
    return True


def _is_done_by_rule(title: Title, need: _Need) -> bool:
    """Whether a rule does without the step: it hands out the pieces, or pays the revenue in its own way."""
    for reached in title.usual_items:
        # The standard rules use these effects for other ends, such as to export trains.
        if reached.item["op"] == need.effect and not title.is_standard(reached.rule, reached.path):
            return True
    if need.step == "dividend" and not title.has_step("dividend"):
        pays_in_turn = any(reached.turn and reached.item["op"] == "pay" for reached in title.main.items)
        return pays_in_turn or any(t["when"] == "routes_run" and not t["carrier"] for t in title.rules["triggers"])
    return False


def _lack(title: Title, need: _Need) -> _Lack | None:
    # A standard trigger places a home station again, but only one that was there before.
    steps = [reached for reached in title.usual_items if reached.takes(need.step)]
    if not any(reached in title.main.items or not title.is_standard(reached.rule) for reached in steps):
        message = f"{need.failure}: play never reaches a `{need.step}` step."
        return _Lack(message, _flow_changes(title), f"Add `{{step: {need.step}}}` to a company's turn.")
    veto = title.total_veto(need.verb) if need.verb else None
    if veto:
        message = f"{need.failure}: {veto['id']} forbids every `{need.verb}`."
        return _Lack(message, [title.places.path(veto["id"])], "Give it an `if` that says when it applies.")
    allowed = title.usual(need.allowance) if need.allowance else None
    is_extra = any("extra" in reached.item["args"] for reached in steps)
    if need.allowance and allowed is not None and allowed < 1 and not is_extra:
        message = f"{need.failure}: '{need.allowance}' is {figure(allowed)}."
        return _Lack(message, title.value_paths(need.allowance), "Make it 1 or more.")
    return None


def _worthless_routes(title: Title) -> Iterator[_Lack]:
    if title.usual("makes_route") is False:
        message = "No company can run a train: 'makes_route' is always false."
        yield _Lack(message, title.value_paths("makes_route"), "Correct the value.")
    terms = [title.usual(name) for name in ("stop_value", "stop_bonus", "route_bonus", "run_bonus")]
    if all(term is not None and term <= 0 for term in terms):
        message = "No route earns anything: 'stop_value' is never above 0, and there is no bonus."
        yield _Lack(message, title.value_paths("stop_value"), "Correct the value.")
