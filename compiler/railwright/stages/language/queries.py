"""Expressions that ask about a game from outside it, as a scenario's expectations do."""

from collections.abc import Sequence
from typing import Any

from railwright.diagnostics import Report
from railwright.stages.language.carriers import parameters
from railwright.stages.language.expressions import read
from railwright.stages.language.scope import Context, Json, Path, Scope, Typed
from railwright.stages.language.values import declare_values
from railwright_runtime import Game
from railwright_runtime.core.expressions import closure
from railwright_runtime.inspection import plain

# What a query knows beyond the rules' own names.
NAMES = {
    "step": ("Step", "The step that is waiting, or None once the game is over."),
    "deciding": ("Holder", "The player or company that must decide."),
    "ending": ("Ending", "How the game ended, or None."),
}


class Queries:
    def __init__(self, title: Json, bundle: Json, players: Sequence[str], report: Report) -> None:
        cx = self.cx = Context(title, Report())
        declare_values(cx)
        cx.vars = {var["id"]: var["type"] for var in bundle["rules"]["vars"]}
        self.scope = Scope(parameters(cx, title, (), Scope())).having({name: kind for name, (kind, _) in NAMES.items()})
        cx.ids["Player"] = dict.fromkeys(players)
        cx.ids["Holder"] |= cx.ids["Player"]
        cx.report = report

    def read(self, raw: Any, path: Path, wanted: str | None = None) -> Typed | None:
        return read(self.cx, raw, path, self.scope, wanted)

    def read_key(self, text: str, path: Path, owner: str = "") -> Typed | None:
        """An expression that is a key, or a field of `owner`. An id that it starts with needs no quotes."""
        whole = f"{owner}.{text}" if owner else text
        head, point, rest = whole.partition(".")
        if not head.isidentifier() and any(head in ids for ids in self.cx.ids.values()):
            whole = f"{head!r}{point}{rest}"
        return read(self.cx, whole, path, self.scope, key=True, added=len(whole) - len(text))


def answer(game: Game, query: Typed) -> Any:
    g = game._engine()
    d = g.state.decision
    env = {"step": d and d.step.name, "deciding": d and d.by, "ending": g.state.ended}
    return plain(closure({"tree": query.tree})(g, env))
