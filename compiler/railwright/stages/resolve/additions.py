"""Changes that miss their mark: they are sound as written, but leave alone what they were meant to change."""

from difflib import get_close_matches

from railwright.diagnostics import Code, Node, Report
from railwright.diagnostics.wording import RULES, quote
from railwright.stages.resolve.common import Json

MISSED = Code("missed-change", "A variant seems meant to change something in its base, but does not.")

_MOST_CHECKED = 200
_CLOSE = 0.85


def check_additions(title: Json, report: Report) -> None:
    if report.root is None:
        return
    changed_rules = [path for path, _ in report.changes if len(path) > 1 and path[-2] in RULES]
    for path in changed_rules[:_MOST_CHECKED]:
        if report.is_own(path):
            _check_rule(path, report.root, report)
    _check_defaults(report.root, report)
    used = {*title.get("tiles", ()), *(tile.get("like") for tile in title.get("tiles", {}).values())}
    unused = [name for name, design in title.get("catalog", {}).items() if design and name not in used]
    for name in unused[:_MOST_CHECKED]:
        path = ("catalog", name)
        if report.root.find(path)[0].label.source.rank in report.own_ranks:
            message, hint = f"No tile has the design {quote(name)}.", f"Add `tiles: {{{name}: 1}}`, or take it out."
            report.warning(MISSED, path, message, hint, key=True)


def _check_rule(path: tuple[str, ...], root: Node, report: Report) -> None:
    """A rule under a misspelled id applies beside the base's, and not in its place."""
    name = path[-1]
    node = root.find(path)[0]
    siblings = root.find(path[:-1])[0].entries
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
    if companies is None or defaults is None or not companies.entries:
        return
    for key, default in defaults.entries.items():
        own = [company.entries[key] for company in companies.entries.values() if key in company.entries]
        if key == "assumed" or len(own) < len(companies.entries):
            continue
        if all(each.label.source.rank < default.label.source.rank for each in own):
            message = f"This changes nothing, because every company has its own '{key}'."
            hint = f"Write '{key}' for each company under 'companies'."
            also = [(own[0].label, "as here")]
            report.warning(MISSED, ("company_defaults", key), message, hint, key=True, also=also)
