"""Follows a title's `site.spellings`, which say what moves an action stands for where the usual reading will not do."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from railwright.model.site import USUAL, actions_named, fact_named, one_or_more
from railwright.play.records.actions import Json
from railwright.play.records.facts import Facts, arguments, as_option, facts_of
from railwright.play.records.table import Table
from railwright_runtime import IllegalMove
from railwright_runtime.vocabulary import MOVES


class Spellings:
    def __init__(self, table: Table, play_usual: Callable[[Json], None]) -> None:
        self.table = table
        self.play_usual = play_usual
        self.spellings: list[Json] = list((table.bundle["site"] or {}).get("spellings", {}).values())

    def readings(self, action: Json) -> list[Callable[[], None]]:
        """One for each spelling that matches the action, in the title's order."""
        if not self.spellings:
            return []
        matching = [
            each for each in self.spellings if _fits_action(each["match"], action) and self._fits_game(each["match"])
        ]
        if not matching:
            return []
        facts = facts_of(self.table, action)
        complete = [each["moves"] for each in matching if facts.keys() >= set(_facts_used(each["moves"]))]
        return [partial(self._play, moves, action, facts) for moves in complete]

    def _fits_game(self, match: Json) -> bool:
        pending = self.table.game.pending()
        if pending is None:
            return False
        now = {"step": pending["step"], "choosing": pending.get("name")}
        if "round" in match:
            played = self.table.game.view(log=False)["round"]
            now["round"] = played["kind"] if played else None
        if "during" in match and not any(
            self._is_action(name, pending["action"]) for name in one_or_more(match["during"])
        ):
            return False
        return all(value in one_or_more(match[key]) for key, value in now.items() if key in match)

    def _is_action(self, name: str, action_id: str | None) -> bool:
        return any(each["id"] == action_id for each in actions_named(self.table.bundle["rules"]["actions"], name))

    def _play(self, moves: list[Json], action: Json, facts: Facts) -> None:
        for written in moves:
            fields = {key: _filled(value, facts) for key, value in written.items() if key not in ("do", "optional")}
            make = partial(self._make, written["do"], fields, action, facts)
            self.table.first_legal([make, _do_nothing] if written.get("optional") else [make])

    def _make(self, verb: str, fields: Json, action: Json, facts: Facts) -> None:
        if verb == USUAL:
            self.play_usual(action | fields)
            return
        # A card makes no moves here, so the runtime is left to say who does.
        maker = {} if action["entity_type"] == "company" else {"by": facts["entity"]}
        move = {**maker, "do": verb, **fields}
        if verb == "use":
            self._use(move, facts)
        elif verb == "choose":
            self.table.apply(move | {"choice": as_option(self.table.game.pending(), [move["choice"]])})
        else:
            types = {name: field.type for name, field in MOVES[verb].fields.items()}
            self.table.apply(_with_ids_as_text(move, types))

    def _use(self, move: Json, facts: Facts) -> None:
        """Of several cards' actions with one name, that of the card which made the action is meant."""
        named = actions_named(self.table.bundle["rules"]["actions"], move["action"])
        used = next((each for each in named if each["card"] == facts["entity"]), named[0])
        whole = arguments(used, facts, move | {"action": used["id"]})
        if whole is None:
            raise IllegalMove(f"It does not say all that {used['name']} needs.")
        self.table.apply(_with_ids_as_text(whole, {each["name"]: each["type"] for each in used["args"]}))


def _fits_action(match: Json, action: Json) -> bool:
    wanted = {key: match[key] for key in ("type", "entity_type", "entity") if key in match} | match.get("fields", {})
    for field, values in wanted.items():
        if str(action.get(field)) not in map(str, one_or_more(values)):
            return False
    present = {field for field, value in action.items() if value is not None}
    return present.issuperset(one_or_more(match.get("has", []))) and present.isdisjoint(
        one_or_more(match.get("lacks", []))
    )


def _facts_used(moves: list[Json]) -> Iterator[str]:
    for move in moves:
        yield from filter(None, map(fact_named, move.values()))


def _filled(value: Any, facts: Facts) -> Any:
    name = fact_named(value)
    return facts[name] if name else value


def _with_ids_as_text(move: Json, types: dict[str, str]) -> Json:
    """YAML reads an id such as the train 2 as a number."""
    ids = [name for name, kind in types.items() if kind not in ("number", "any") and type(move.get(name)) is int]
    return move | {name: str(move[name]) for name in ids}


def _do_nothing() -> None:
    """The reading of an optional move that is not legal."""
