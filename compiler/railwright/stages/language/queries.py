"""Expressions that ask about a game from outside it, as a scenario's expectations do."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from railwright.diagnostics import Report
from railwright.stages.language.context import Context
from railwright.stages.language.expressions import read
from railwright.stages.language.later import renamed_values
from railwright.stages.language.parameters import read_parameters
from railwright.stages.language.scope import Json, Path, Scope, Typed
from railwright.stages.language.values import declare_values
from railwright_runtime import Game, inspection
from railwright_runtime.contract.bundle import Bundle
from railwright_runtime.vocabulary import LATER_VALUES, tree_with_values_renamed


class Name(NamedTuple):
    type: str
    meaning: str


# What a query knows beyond the rules' own names.
NAMES = {
    "step": Name("Step", "The step that is waiting, or None once the game is over."),
    "deciding": Name("Holder", "The player or company that must decide."),
    "ending": Name("Ending", "How the game ended, or None."),
}


class Queries:
    def __init__(self, title: Json, bundle: Bundle, players: Sequence[str], report: Report) -> None:
        # The title has compiled, so there is nothing to report about it.
        context = Context(title, Report())
        declare_values(context)
        context.vars = {variable["id"]: variable["type"] for variable in bundle["rules"]["vars"]}
        params = read_parameters(context, title, (), Scope())
        context.ids["Player"] = dict.fromkeys(players)
        context.ids["Holder"] |= context.ids["Player"]
        context.report = report
        self.context = context
        self.scope = Scope(params).having({word: name.type for word, name in NAMES.items()})
        # A game in play has every later value, whatever its bundle needs.
        self._renamed = renamed_values(context, [later.needs for later in LATER_VALUES.values()])

    def read(self, raw: Any, path: Path, wanted: str | None = None) -> Typed | None:
        return self._for_the_game(read(self.context, raw, path, self.scope, wanted))

    def read_key(self, text: str, path: Path, owner: str = "") -> Typed | None:
        """An expression that is a key, or a field of `owner`. An id that it starts with needs no quotes."""
        whole = f"{owner}.{text}" if owner else text
        first, dot, rest = whole.partition(".")
        if not first.isidentifier() and self.context.is_id(first):
            whole = f"{first!r}{dot}{rest}"
        return self._for_the_game(read(self.context, whole, path, self.scope, key=True, added=len(whole) - len(text)))

    def _for_the_game(self, query: Typed | None) -> Typed | None:
        if query is None:
            return None
        return Typed(tree_with_values_renamed(query.tree, self._renamed), query.type)


def answer(game: Game, query: Typed) -> Any:
    return inspection.plain(inspection.evaluate(game, query.tree, inspection.scenario_names(game)))
