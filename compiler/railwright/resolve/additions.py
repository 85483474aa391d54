"""A variant that misspells the name of a parameter, a value or a flow adds a new one, and changes nothing."""

import re
from collections import Counter

from railwright.diagnostics import Code, Report, suggest
from railwright.diagnostics.wording import quote

UNUSED_NAME = Code("unused-name", "A variant adds a parameter, a value or a flow that nothing uses.")

_KINDS = {"params": "parameter", "values": "value", "flows": "flow", "templates": "template"}


def check_additions(report: Report, title_rank: int) -> None:
    """`title_rank` is the height of the title in the stack, so that what lies above it is a variant's."""
    root = report.root
    added = [path for path, at in report.changes if at.source.rank > title_rank and path[-2:-1] and path[-2] in _KINDS]
    if root is None or not added:
        return
    mentions = Counter(re.findall(r"\w+", " ".join(root.words())))
    for path in added[:200]:
        (node, exact), name, kind = root.find(path), path[-1], _KINDS[path[-2]]
        if not exact or node.below or mentions[name] != 1 or not report.sound(*path):
            continue
        message = f"The base has no {kind} {quote(name)}, and nothing uses it."
        if guess := suggest(name, root.find(path[:-1])[0].entries):
            say = report.error if kind == "parameter" else report.warning
            say(UNUSED_NAME, path, message, guess, key=True)
        elif kind in ("parameter", "flow"):
            report.warning(UNUSED_NAME, path, message, "Use it in a rule, or take it out.", key=True)
