"""Changes that miss their mark: they are sound as written, but leave alone what they were meant to change."""

from difflib import get_close_matches

from railwright.diagnostics import Code, Node, Report
from railwright.diagnostics.wording import RULES, quote
from railwright.stages.resolve.common import Json

MISSED = Code("missed-change", "A variant seems meant to change something in its base, but does not.")

_MOST = 200
_CLOSE = 0.85


def check_additions(title: Json, report: Report) -> None:
    if report.root is None:
        return
    for path in [path for path, _ in report.changes if path[-2:-1] and path[-2] in RULES][:_MOST]:
        if report.is_own(path):
            _check_rule(path, report.root, report)
    _check_defaults(report.root, report)
    used = {*title.get("tiles", ()), *(tile.get("like") for tile in title.get("tiles", {}).values())}
    for name in [name for name, design in title.get("catalog", {}).items() if design and name not in used][:_MOST]:
        path = ("catalog", name)
        if report.root.find(path)[0].label.source.rank in report.own_ranks:
            message, hint = f"No tile has the design {quote(name)}.", f"Add `tiles: {{{name}: 1}}`, or take it out."
            report.warning(MISSED, path, message, hint, key=True)


def _check_rule(path: tuple[str, ...], root: Node, report: Report) -> None:
    """A rule under a misspelled id applies beside the base's, and not in its place."""
    name, node, siblings = path[-1], root.find(path)[0], root.find(path[:-1])[0].entries
    rivals = [
        other
        for other, rule in siblings.items()
        if rule.label.source.rank < node.label.source.rank
        and other.rstrip("0123456789_") != name.rstrip("0123456789_")
        and all(rule.text(key) == node.text(key) for key in ("value", "forbid", "when"))
    ]
    for other in get_close_matches(name.lower(), rivals, n=1, cutoff=_CLOSE):
        message = f"The base has no {RULES[path[-2]]} {quote(name)}, so this applies as well as {quote(other)}."
        hint = f"Did you mean '{other}'? If both are to apply, make the names differ more."
        report.warning(MISSED, path, message, hint, key=True, also=[(siblings[other].label, "this still applies")])


def _check_defaults(root: Node, report: Report) -> None:
    companies, defaults = root.get("companies"), root.get("company_defaults")
    for key, node in defaults.entries.items() if companies and defaults else ():
        own = [company.get(key) for company in companies.entries.values()] if companies else []
        if key != "assumed" and own and all(each and each.label.source.rank < node.label.source.rank for each in own):
            message = f"This changes nothing, because every company has its own '{key}'."
            hint = f"Write '{key}' for each company under 'companies'."
            also = [(each.label, "as here") for each in own[:1] if each]
            report.warning(MISSED, ("company_defaults", key), message, hint, key=True, also=also)
