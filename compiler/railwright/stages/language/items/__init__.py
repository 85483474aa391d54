"""Lowers the items of a flow, a trigger or an action."""

from railwright.stages.language.context import Context
from railwright.stages.language.items import control, effects, steps
from railwright.stages.language.items.reader import ItemKind, ItemReader
from railwright.stages.language.scope import Scope

__all__ = ["KINDS", "ItemKind", "ItemReader", "item_reader"]

# Each kind of item under the key that says what it is. Effects are not listed, since the runtime declares them.
KINDS = {
    "step": ItemKind(steps.step, other_keys=None),
    "window": ItemKind(steps.window, ("by",)),
    "draw": ItemKind(steps.draw),
    "choose": ItemKind(steps.choose),
    "then": ItemKind(control.then, ("else",)),
    "each": ItemKind(control.each, ("in", "do")),
    "repeat": ItemKind(control.repeat, ("do",)),
    "operate": ItemKind(control.operate, ("do",)),
    "while": ItemKind(control.while_loop, ("do",), needs="procedures"),
    "turns": ItemKind(control.turns, ("as", "until", "sort_by", "do"), needs="turns"),
    "call": ItemKind(control.call, ("args",)),
    "return": ItemKind(control.return_early, needs="procedures"),
    "commit": ItemKind(control.commit, needs="procedures"),
    "let": ItemKind(control.let),
    "set": ItemKind(control.set_variables),
    "require": ItemKind(control.require, ("because",)),
    "end_game": ItemKind(control.end_game),
}


def item_reader(context: Context, scope: Scope, flow: str | None = None) -> ItemReader:
    """A reader for the items of one rule. `flow` is its id, if it is a flow."""
    return ItemReader(context, scope, flow, effects.effect_kinds() | KINDS)
