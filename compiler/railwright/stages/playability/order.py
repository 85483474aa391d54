"""Checks that each step stands where it can do its work."""

from .codes import STEP_ORDER
from .reached import Reached
from .title import Title

# These are for the company on turn. Some can name another with `for`.
_COMPANY_STEPS = ("home_token", "issue", "lay_tile", "place_token", "run", "dividend", "buy_train")


def check_order(title: Title) -> None:
    _check_cut_off(title)
    _check_outside_turns(title)
    turns: dict[int, list[Reached]] = {}
    for reached in title.main.items:
        if reached.turn:
            turns.setdefault(id(reached.turn), []).append(reached)
    for items in turns.values():
        _check_dividends(title, items)


def _check_cut_off(title: Title) -> None:
    loop = title.main.endless_loop
    item = title.main.cut_off
    if loop and item:
        message = "Play never gets to this item: it comes after a `repeat: forever`."
        hint = "Move it into the loop or before it. For something that happens at the end, use a modifier of 'score'."
        title.warn(STEP_ORDER, title.mentions(item), message, hint, [(title.path_of(loop), "the loop")])


def _check_outside_turns(title: Title) -> None:
    in_a_turn = {(reached.rule, reached.path) for reached in title.main.items if reached.turn}
    for reached in title.main.items:
        names_its_actor = "for" in reached.item["args"] or "by" in reached.item["args"]
        if reached.step in _COMPANY_STEPS and (reached.rule, reached.path) not in in_a_turn and not names_its_actor:
            message = f"The `{reached.step}` step does nothing here, because it is no company's turn."
            suspects = [*title.mentions(reached), *title.changes_under(*reached.rule.split(".", 1))]
            title.warn(STEP_ORDER, suspects, message, "Move it into the `do` of an `operate` or a `turns` item.")


def _check_dividends(title: Title, turn: list[Reached]) -> None:
    """A dividend pays what the last run of the same turn earned."""
    steps = [reached for reached in turn if reached.takes("run") or reached.takes("dividend")]
    if not steps or any(reached.step not in ("run", "dividend") for reached in steps):
        # A step that takes several kinds of move leaves their order to the player.
        return
    if not title.has_step("run") or not title.has_step("dividend"):
        return
    is_run_by_rule = any(reached.step == "run" for reached in title.other_items if not reached.turn)
    if steps[0].step == "dividend" and (len(steps) > 1 or not is_run_by_rule):
        misplaced = steps[0]
        message = "The `dividend` step comes before any `run` of the turn, so it has no revenue to pay out."
    elif steps[-1].step == "run":
        misplaced = steps[-1]
        message = "No `dividend` step follows this `run` in the turn, so its revenue is lost."
    else:
        return
    suspects = [where for step in (misplaced, *steps) for where in title.mentions(step)]
    suspects += title.changes_under(*misplaced.rule.split(".", 1))
    title.warn(STEP_ORDER, suspects, message, "Put `run` first, and `dividend` after it.")
