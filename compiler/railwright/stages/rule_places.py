"""Leads from a rule of the bundle back to the place where it is written, and reports a rule that failed in play."""

from typing import NamedTuple

from railwright.diagnostics import Code, Node, Place, Report
from railwright.diagnostics.wording import dotted
from railwright_runtime import GameError, RuleError
from railwright_runtime.contract.bundle import Bundle
from railwright_runtime.inspection import RunawayError

RULE_FAILED = Code("rule-failed", "A rule went wrong in play, say by dividing by zero.")
MENDING_HINT = "Correct the rule, or give it an `if` that leaves this case out."

Path = tuple[str | int, ...]

_FEW_CHANGES = 4
_LONGEST_CHAIN = 4  # notes on the rules that led to the one that failed
_NOT_WHAT_AN_ITEM_DOES = ("id", "if", "text", "topic", "assumed", "before", "after")


class FailedRule(NamedTuple):
    """What a RuleError says, as plain data that a worker can send."""

    cause: str
    rule: str
    item: Path = ()
    chain: tuple[str, ...] = ()
    is_runaway: bool = False  # the rules did not stop

    @classmethod
    def of(cls, error: RuleError) -> "FailedRule":
        return cls(
            error.cause, error.rule or "flows.main", error.item, tuple(error.chain), isinstance(error, RunawayError)
        )


class RulePlaces:
    def __init__(self, bundle: Bundle, report: Report) -> None:
        self.bundle = bundle
        self.report = report

    def path(self, rule: str, item: Path = ()) -> Path:
        """The path into the title of a rule, or of the `item` in it: keys and positions as the bundle has them."""
        path, _ = self._definition(rule)
        if path[:1] == ("values",):
            return (*path, "base")
        if item[:1] in (("args",), ("if",)):
            return (*path, item[0])
        if item:
            return self._item(path, self._own_position(rule, path, item))
        return path

    def place(self, rule: str, item: Path = ()) -> Place | None:
        return self.report.locate(self.path(rule, item))

    def step_place(self, rule: str, step: str | None) -> Place | None:
        """The first step of this name in a rule, or else the rule."""
        node = self._node(self.path(rule))
        if node is None or step is None:
            return self.place(rule)
        places = (inner.entries["step"].place for inner in node.walk() if inner.text("step") == step)
        return next(places, self.place(rule))

    def notes(self, rule: str) -> list[tuple[Path, str]]:
        """A rule that comes from a template is written in one place and used in another."""
        _, use = self._definition(rule)
        return [(use, "the template is used here")] if use else []

    def culprit(self, failed: FailedRule) -> FailedRule:
        """Rules that do not stop are halted wherever they happen to be. The fault is in the latest to be written."""
        if not failed.is_runaway:
            return failed
        rule = max([failed.rule, *reversed(failed.chain)], key=self._rank)
        return failed if rule == failed.rule else failed._replace(rule=rule, item=())

    def report_failure(self, failed: FailedRule, context: str = "", hint: str = MENDING_HINT) -> None:
        """`context` is a sentence that says when it happened."""
        failed = self.culprit(failed)
        # What a base was doing tells little about a rule that a variant adds.
        callers = [rule for rule in reversed(failed.chain) if self._rank(rule) >= self._rank(failed.rule)]
        callers = [rule for rule in callers if rule not in (failed.rule, "flows.main")]
        notes = self.notes(failed.rule)
        notes += [(self.path(rule), f"{rule} was running") for rule in callers[:_LONGEST_CHAIN]]
        message = f"The rule {failed.rule} fails. {failed.cause} {context}".rstrip()
        self.report.error(RULE_FAILED, self.path(failed.rule, failed.item), message, hint, also=notes)

    def notes_on(self, error: GameError) -> list[tuple[Place, str]]:
        """For an error that is reported somewhere else, such as in a scenario: the rule that failed, if one did."""
        if not isinstance(error, RuleError) or error.rule is None:
            return []
        failed = self.culprit(FailedRule.of(error))
        notes = [(self.path(failed.rule, failed.item), f"the rule {failed.rule} fails here"), *self.notes(failed.rule)]
        return [(place, note) for path, note in notes if (place := self.report.locate(path))]

    def own_changes(self) -> list[tuple[Place, str]]:
        """Notes on what the variant at the top changes, if that is so little that the cause must be among it."""
        top = max((place.source.rank for _, place in self.report.changes), default=0)
        changes = [(path, place) for path, place in self.report.changes if place.source.rank == top]
        if len(changes) > _FEW_CHANGES or top not in self.report.own_ranks:
            return []
        return [(place, f"this changes {dotted(path)}") for path, place in changes]

    def _rank(self, rule: str) -> int:
        """How high in the stack the layer lies that first wrote a rule, or last wrote a value."""
        node = self._node(self.path(rule))
        if node is None:
            return 0
        return (node if rule.startswith("values.") else node.history()[0]).label.source.rank

    def _node(self, path: Path) -> Node | None:
        if self.report.root is None:
            return None
        node, exact = self.report.root.find(path)
        return node if exact else None

    def _definition(self, rule: str) -> tuple[Path, Path]:
        """Where a rule is written, and where its template is used if it has one. Its id is the keys that lead to it."""
        path: Path = ()
        use: Path = ()
        # A title's own value has this prefix if a later release built in a value of the same name.
        words = rule.replace("values.own.", "values.", 1).split(".")
        while words:
            node = self._node(path)
            if words[0] == "use" and len(words) > 3:
                use = (*path, "use", words[1])
                path = ("templates", words[1])
                words = words[2:]
                continue
            # An id may have a dot in it.
            lengths = [n for n in range(1, len(words) + 1) if node and ".".join(words[:n]) in node.entries]
            length = max(lengths, default=1)
            path = (*path, ".".join(words[:length]))
            words = words[length:]
        return path, use

    def _own_position(self, rule: str, path: Path, item: Path) -> Path:
        """An action's written items come after its counter of uses and the items of its templates."""
        action = next((action for action in self.bundle["rules"]["actions"] if action["rule"] == rule), None)
        if action is None:
            return item
        written = self._node((*path, "do"))
        added = len(action["do"]) - (len(written.value) if written and isinstance(written.value, list) else 0)
        position = int(item[1]) - added
        return ("do", position, *item[2:]) if position >= 0 else ()

    def _item(self, path: Path, item: Path) -> Path:
        """Follows the bundle's items through those that are written, down to the key that says what the last does."""
        at_guard = False  # an item with `if` and no `then` is two items in the bundle, one inside the other
        node = None
        for key, position in zip(item[::2], item[1::2], strict=True):
            if at_guard:
                at_guard = False
                continue
            has_branches = node is not None and "then" in node.entries
            inner = (*path, "then" if has_branches and key == "do" else key, position)
            node = self._node(inner)
            if node is None:
                return path
            path = inner
            at_guard = "if" in node.entries and "then" not in node.entries
        if node is None:
            return path
        if at_guard or "then" in node.entries:
            return (*path, "if")
        keys = [key for key in node.entries if key not in _NOT_WHAT_AN_ITEM_DOES]
        return (*path, *keys[:1])
