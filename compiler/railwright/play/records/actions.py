"""From a record's list of actions to those that took effect."""

from heapq import merge
from typing import Any, NamedTuple

from railwright_runtime import GameError

Json = dict[str, Any]

_IDLE = ("message", "log", "program_")  # what changes nothing, though automatic actions may follow it


class Action(NamedTuple):
    id: Any  # in the record; an automatic action has that of the action which it follows
    auto: int | None
    said: Json

    def __str__(self) -> str:
        number = (
            f"Action {self.id}" if self.auto is None else f"Automatic action {self.auto + 1} after action {self.id}"
        )
        return f"{number} ({self.said['type']:.40} by {self.said.get('entity')!s:.40})"


def effective(recorded: Any) -> list[Action]:
    """Without what was undone, chat and standing orders, and with what the site played by itself."""
    if not isinstance(recorded, list):
        raise GameError("This record's actions are not a list.")
    live: list[Action] = []
    chat: list[Action] = []  # never undone
    undone: list[list[Action]] = []
    for place, said in enumerate(recorded, 1):
        action = _checked(Action(said.get("id", place) if isinstance(said, dict) else place, None, said))
        if said["type"] == "undo":
            kept = len(live) - 1
            if (last := said.get("action_id")) is not None:
                if type(last) is not int:
                    raise GameError(f"{action} has an action_id that is not a number.")
                kept = len(live)
                while kept and live[kept - 1].id > last:
                    kept -= 1
            undone.append(live[max(kept, 0) :])
            del live[max(kept, 0) :]
        elif said["type"] == "redo":
            if not undone:
                raise GameError(f"{action} has nothing to redo.")
            live += undone.pop()
        elif said["type"] == "message":
            chat.append(action)
        else:
            undone.clear()
            live.append(action)
    played = []
    for action in merge(live, chat, key=lambda each: each.id):
        automatic = action.said.get("auto_actions") or []
        if not isinstance(automatic, list):
            raise GameError(f"{action} has automatic actions that are not a list.")
        played += [action, *(_checked(Action(action.id, index, said)) for index, said in enumerate(automatic))]
    return [each for each in played if not each.said["type"].startswith(_IDLE)]


def _checked(action: Action) -> Action:
    if not isinstance(action.said, dict) or not isinstance(action.said.get("type"), str) or type(action.id) is not int:
        raise GameError(f"Action {action.id!s:.40} needs a type, and a whole number as its id.")
    return action
