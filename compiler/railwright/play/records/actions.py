"""From a record's list of actions to those that took effect."""

from dataclasses import dataclass
from heapq import merge
from typing import Any

from railwright_runtime import GameError

Json = dict[str, Any]  # a part of a record, which a stranger may have written

# Types that start like this change nothing, though automatic actions may follow them.
_IDLE = ("message", "log", "program_")


@dataclass(slots=True)
class Action:
    id: int  # in the record; an automatic action has that of the action which it follows
    auto: int | None  # its place among the automatic actions that follow one action
    type: str
    fields: Json

    def __str__(self) -> str:
        summary = f"({self.type:.40} by {self.fields.get('entity')!s:.40})"
        if self.auto is None:
            return f"Action {self.id} {summary}"
        return f"Automatic action {self.auto + 1} after action {self.id} {summary}"


def effective(recorded: Any) -> list[Action]:
    """Without what was undone, chat and standing orders, and with what the site played by itself."""
    if not isinstance(recorded, list):
        raise GameError("This record's actions are not a list.")
    played = []
    for action in _not_undone(recorded):
        played.append(action)
        if action.fields.get("auto_actions"):
            played += _automatic(action)
    return [action for action in played if not action.type.startswith(_IDLE)]


def _not_undone(recorded: list[Any]) -> list[Action]:
    standing: list[Action] = []
    chat: list[Action] = []  # It is never undone.
    undone: list[list[Action]] = []  # what each undo took back, the latest last
    for position, fields in enumerate(recorded, 1):
        action_id = fields.get("id", position) if isinstance(fields, dict) else position
        action = _checked(action_id, None, fields)
        if action.type == "undo":
            kept = _kept_by(action, standing)
            undone.append(standing[kept:])
            del standing[kept:]
        elif action.type == "redo":
            if not undone:
                raise GameError(f"{action} has nothing to redo.")
            standing += undone.pop()
        elif action.type == "message":
            chat.append(action)
        else:
            undone.clear()
            standing.append(action)
    return list(merge(standing, chat, key=lambda action: action.id)) if chat else standing


def _kept_by(undo: Action, standing: list[Action]) -> int:
    """How many actions an undo leaves. It takes back the last one, or all those after its `action_id`."""
    last_kept = undo.fields.get("action_id")
    if last_kept is None:
        return max(len(standing) - 1, 0)
    if type(last_kept) is not int:
        raise GameError(f"{undo} has an action_id that is not a number.")
    kept = len(standing)
    while kept and standing[kept - 1].id > last_kept:
        kept -= 1
    return kept


def _automatic(action: Action) -> list[Action]:
    automatic = action.fields["auto_actions"]
    if not isinstance(automatic, list):
        raise GameError(f"{action} has automatic actions that are not a list.")
    return [_checked(action.id, index, fields) for index, fields in enumerate(automatic)]


def _checked(action_id: Any, auto: int | None, fields: Any) -> Action:
    if type(action_id) is not int:
        raise GameError(f"An action has the id {action_id!r:.40}. Write it as a whole number, with no point or quotes.")
    if not isinstance(fields, dict) or not isinstance(fields.get("type"), str):
        raise GameError(f"Action {action_id} needs a type.")
    return Action(action_id, auto, fields["type"], fields)
