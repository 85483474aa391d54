"""The game on the table, played again under the title's rules as they are now."""

from railwright.play.changed_rules import Replayed, replay_under
from railwright_runtime import Rules
from railwright_runtime.contract.bundle import Bundle

from .history import History
from .pieces import Json
from .refusals import without_inner_names


def replay(history: History, bundle: Bundle) -> Replayed:
    """Raises GameError if the new rules cannot even seat the players."""
    return replay_under(history.positions[-1].save(), Rules(bundle))


def replay_report(history: History, replayed: Replayed) -> Json:
    report: Json = {"refusal": None, "unplayed": replayed.unplayed, "remarks": replayed.remarks()}
    if refusal := replayed.refusal:
        at = history.position_before(refusal.number)
        pending = history.positions[at].pending()
        is_secret = pending is not None and pending["secret"] and refusal.move["do"] in pending["verbs"]
        sentence = history.narrator.move(refusal.move | {"secret": is_secret})
        report["unplayed"] = len(history.moves) - at  # as the page counts moves
        report["refusal"] = {"at": at, "move": sentence, "reason": without_inner_names(refusal.reason)}
    return report
