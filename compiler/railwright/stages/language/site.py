"""Checks that a title's `site` block names only what the title and the record reader have."""

from collections.abc import Collection, Iterable
from typing import Any

from railwright.diagnostics import Report
from railwright.model.site import FACT_SIGN, FACTS, USUAL, actions_named, fact_named, one_or_more
from railwright.model.walk import all_items
from railwright.stages.language import codes
from railwright.stages.language.ids import title_ids
from railwright.stages.language.scope import Json, Path
from railwright_runtime.contract.rules import BundleRules
from railwright_runtime.vocabulary import MOVES

_ENTITY_TYPES = ("player", "corporation", "minor", "company")


def check_site(title: Json, rules: BundleRules, report: Report) -> None:
    variables = [variable["id"].partition(".")[2] for variable in rules["vars"]]
    for field, name in title.get("site", {}).get("position_vars", {}).items():
        if name not in variables:
            report.unknown(("site", "position_vars", field), "variable", name, variables)
    spellings = title.get("site", {}).get("spellings", {})
    if not spellings:
        return
    checker = _SpellingChecker(title, rules, report)
    for name, spelling in spellings.items():
        path = ("site", "spellings", name)
        checker.check_match(spelling["match"], (*path, "match"))
        for index, move in enumerate(spelling["moves"]):
            checker.check_move(move, (*path, "moves", index))


class _SpellingChecker:
    def __init__(self, title: Json, rules: BundleRules, report: Report) -> None:
        self.report = report
        self.actions = rules["actions"]
        self.action_names = {name for each in self.actions for name in (each["id"], each["id"].rpartition(".")[2])}
        ids = title_ids(title)
        choices = [item["name"] for item in all_items(rules) if item["op"] == "step" and item["step"] == "choose"]
        self.matchable: dict[str, tuple[str, Collection[str]]] = {
            "entity_type": ("kind of entity", _ENTITY_TYPES),
            "step": ("step", [*ids["Step"], "choose"]),
            "choosing": ("choice", choices),
            "during": ("action", self.action_names),
            "round": ("round", ids["Round"]),
        }

    def check_match(self, match: Json, path: Path) -> None:
        for key, (kind, known) in self.matchable.items():
            words = match.get(key, [])
            for index, word in enumerate(one_or_more(words)):
                self._is_known(word, known, kind, (*path, key, index) if isinstance(words, list) else (*path, key))

    def check_move(self, move: Json, path: Path) -> None:
        for key, value in move.items():
            if fact_named(value) is not None:
                self._is_known(value, [FACT_SIGN + name for name in FACTS], "fact", (*path, key))
        verb = move["do"]
        if verb == USUAL or not self._is_known(verb, [*MOVES, USUAL], "kind of move", (*path, "do")):
            return
        fields = {name: field for name, field in MOVES[verb].fields.items() if name != "by"}
        missing = [name for name, field in fields.items() if not field.optional and name not in move]
        if missing:
            self.report.error(codes.MALFORMED, path, f"A {verb} move needs its '{missing[0]}'.", "Add it.")
        elif verb != "use":
            self._check_fields(move, fields, path)
        elif self._is_known(move["action"], self.action_names, "action", (*path, "action")):
            named = actions_named(self.actions, move["action"])
            self._check_fields(move, ["action", *(each["name"] for action in named for each in action["args"])], path)

    def _check_fields(self, move: Json, fields: Iterable[str], path: Path) -> None:
        known = ["do", "by", "optional", *fields]
        for key in move:
            if key not in known:
                self.report.unknown((*path, key), "field of this move", key, known, key=True)

    def _is_known(self, word: Any, known: Collection[str], kind: str, path: Path) -> bool:
        if word not in known:
            self.report.unknown(path, kind, word, sorted(known))
        return word in known
