"""Whether a base's example still fits a variant, and which of its author's words still hold there."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from railwright.diagnostics import TitleError
from railwright.play.scenarios import Table
from railwright.words import Wording, Words

from ..rulebook import Rulebook
from .playing import Example, Prose, Step, play_example
from .story import Storyteller

if TYPE_CHECKING:
    from railwright.stages.pipeline import Compilation


def steps_of(example: Example, compiled: Compilation, compare: Compilation | None) -> list[Step] | None:
    """It is None if a base's example does not fit. Raises TitleError if the game's own does not play.

    `compare` only saves compiling the base again, if that is what it is.
    """
    game, *variants = (str(layer.path) for layer in compiled.layers if layer.title_or_variant)
    table = Table(game, variants, compiled)
    author = compiled.layers[example.layers - 1]
    if author is compiled.layers[-1] or not author.title_or_variant:
        return play_example(table, example.scenario)
    is_base = compare and [layer.path for layer in compare.layers] == [
        layer.path for layer in compiled.layers[: example.layers]
    ]
    try:
        played = play_example(table, example.scenario)
        written = play_example(Table(str(author.path), (), compare if is_base else None), example.scenario)
    except TitleError:
        return None
    return _fitted(written, played)


def _fitted(written: Sequence[Step], played: Sequence[Step]) -> list[Step] | None:
    """`written` is the example in the game that it was written for. It is None if it takes another course now."""
    if [_course(step) for step in written] != [_course(step) for step in played]:
        return None
    say = Words()
    old, new = (Rulebook(steps[-1].end.game.rules.bundle, say) for steps in (written, played))
    same_rules = _rules(old.wording) == _rules(new.wording)
    tellers = Storyteller(old), Storyteller(new)
    steps = []
    all_alike = True
    for was, now in zip(written, played, strict=True):
        is_alike = tellers[0].story(was) == tellers[1].story(now) and was.end.watched == now.end.watched
        all_alike = all_alike and is_alike
        prose = Prose(
            heading=now.prose.heading if _kinds(was) == _kinds(now) else "",
            story=now.prose.story if is_alike else "",
            # A reason may speak of any rule, and of all that has happened so far.
            why=now.prose.why if same_rules and all_alike else "",
        )
        steps.append(now._replace(prose=prose))
    return steps


def _course(step: Step) -> list[object]:
    """Who does what, and in which rounds. Passes do not count, since a variant may ask for more or fewer."""
    course: list[object] = []
    for play in step.plays:
        if play.move and play.move["do"] != "pass":
            course.append((play.move["by"], play.move["do"]))
        for event in play.events:
            if event["event"] in ("round_started", "turn_started", "floated"):
                course.append(event)
    return course


def _kinds(step: Step) -> set[str]:
    return {event["event"] for event in step.events}


def _rules(wording: Wording) -> list[object]:
    bundle = wording.figures.bundle
    pieces = [wording.piece("cards", card["id"]) for card in bundle["cards"]]
    pieces += [wording.piece("trains", train["id"]) for train in bundle["trains"]]
    return [wording.statements, wording.course.track(), pieces, bundle["cards"], bundle["trains"]]
