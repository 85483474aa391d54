"""Refuses values and flows that depend on themselves, or on too long a chain of others."""

import graphlib
from itertools import pairwise

from railwright.stages.language import codes
from railwright.stages.language.context import Context, Links
from railwright.stages.language.scope import Path
from railwright_runtime.contract.rules import Expression
from railwright_runtime.contract.trees import names_in
from railwright_runtime.vocabulary import FUNCTIONS

LONGEST_CHAIN = 12


def note_asks(context: Context, value: str, expression: Expression | None, path: Path) -> None:
    """Notes the values that are asked, directly or by a function, when this expression of a value is evaluated."""
    if expression is None:
        return
    asked = names_in(expression["tree"], "value")
    for function in names_in(expression["tree"], "call"):
        asked += [context.key_of("values", name, standard=True) for name in FUNCTIONS[function].asks]
    for other in asked:
        context.asks.setdefault(value, {}).setdefault(other, path)


def check_cycles(context: Context) -> None:
    _check(context, context.asks, "value", "depends on")
    _check(context, context.calls, "flow", "calls")


def _check(context: Context, links: Links, kind: str, verb: str) -> None:
    try:
        order = list(graphlib.TopologicalSorter(links).static_order())
    except graphlib.CycleError as error:
        _report_cycle(context, links, error.args[1][::-1], kind, verb)
        return
    depths: dict[str, int] = {}
    for name in order:
        depths[name] = 1 + max((depths[other] for other in links.get(name, ())), default=0)
        if depths[name] == LONGEST_CHAIN + 1:
            message = f"The {kind} '{name}' starts a chain of more than {LONGEST_CHAIN}."
            context.report.error(codes.TOO_COMPLEX, (f"{kind}s", name), message, "Shorten the chain.", key=True)


def _report_cycle(context: Context, links: Links, cycle: list[str], kind: str, verb: str) -> None:
    notes = [(links[name][other], f"'{name}' {verb} '{other}' here") for name, other in pairwise(cycle)]
    # The link that a title added is the one to mend, not a standard one.
    notes.sort(key=lambda note: context.is_standard(note[0]))
    path, _ = notes[0]
    message = f"The {kind} '{cycle[0]}' {verb} itself: {' > '.join(cycle)}."
    context.report.error(codes.CIRCULAR, path, message, "Break one of these links.", also=notes[1:])
