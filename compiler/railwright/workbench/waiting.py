"""The item of the rules that a game waits at: its words, and what kind of thing it asks for."""

from collections.abc import Iterator

from railwright.model.walk import Program, programs, walk_paths
from railwright.words import Wording, with_texts
from railwright.words.lexicon.functions import MONEY
from railwright_runtime.contract.bundle import Bundle
from railwright_runtime.contract.rules import Item, StepItem
from railwright_runtime.contract.views import Pending


def _program(bundle: Bundle, pending: Pending) -> Program | None:
    rules = bundle["rules"]
    by_path: dict[str, Program] = {f"flows.{flow['id']}": flow for flow in rules["flows"]}
    by_path |= {trigger["id"]: trigger for trigger in rules["triggers"]}
    by_path |= {action["rule"]: action for action in rules["actions"]}
    return by_path.get(pending["rule"])


def _steps(program: Program | None, pending: Pending) -> Iterator[tuple[StepItem, tuple[Item, ...]]]:
    """The items that could be the one that waits, each with those that it stands in."""
    if not program:
        return
    for item, parents in walk_paths(program["do"]):
        if item["op"] != "step" or item.get("name") != pending.get("name"):
            continue
        if pending["step"] in (item["step"], item["window"]):
            yield item, parents


def step_text(bundle: Bundle, pending: Pending) -> str | None:
    """What the title says of the loop that the waiting step is in, or else the rule of the step itself."""
    bundle = with_texts(bundle)
    program = _program(bundle, pending)
    for item, parents in _steps(program, pending):
        loops = [parent["text"] for parent in parents if parent["op"] in ("each", "turns")]
        if text := next(filter(None, [*reversed(loops), item["text"]]), None):
            return text
    if program is None:
        return None
    # A choice has no rule of its own. It is told with the procedure that it is part of.
    if pending["step"] == "choose":
        return _procedure_text(bundle, program)
    return None if program.get("round") else program["text"]


def _procedure_text(bundle: Bundle, program: Program) -> str | None:
    """The title's words at the one place that calls a flow, or else the flow's own, or else its caller's."""
    every_call = [
        (item, caller)
        for caller in programs(bundle["rules"])
        for item, _ in walk_paths(caller["do"])
        if item["op"] == "call"
    ]
    # A library brings flows that the title never calls.
    unused = {flow["id"] for flow in bundle["rules"]["flows"]} - {"main", *(item["flow"] for item, _ in every_call)}
    calls = [(item, each) for item, each in every_call if item["flow"] == program["id"] and each["id"] not in unused]
    if len(calls) != 1:
        return program["text"]
    [(call, caller)] = calls
    return call["text"] or program["text"] or _procedure_text(bundle, caller)


def choice_type(wording: Wording, pending: Pending) -> str | None:
    """The type of what a `choose` asks for. A number whose bound is money has the type `money`."""
    for item, _ in _steps(_program(wording.bundle, pending), pending):
        is_money = "max" in item["args"] and wording.reader.unit_of(item["args"]["max"]["tree"]) == MONEY
        return "money" if is_money else item.get("type")
    return None
