"""`railwright replay`"""

import gc
import json
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from railwright.cli._shared import (
    BAD_INPUT,
    counted,
    echo_diagnostics,
    echo_json,
    force_option,
    format_option,
    with_option,
)
from railwright.diagnostics import Diagnostic
from railwright.diagnostics.render import printable
from railwright.files import read_json, read_json_stream, write_outputs
from railwright_runtime import Game, GameError, IllegalMove, Rules

if TYPE_CHECKING:
    from railwright.play.records import Replay
    from railwright.stages.rule_places import RulePlaces

Json = dict[str, Any]
# A game after each move, with what a line of the trace says of that move. The first is the game before any move.
Steps = Iterator[tuple[Game, Json]]


@click.command("replay")
@click.argument("file", required=False, metavar="FILE")
@click.option("--trust-revenue", is_flag=True, help="Pay a record's runs as recorded, without checking them.")
@click.option(
    "--trace",
    is_flag=False,
    flag_value="-",
    metavar="[OUT]",
    help="Write the state after each move as JSON Lines, to OUT or else to standard output.",
)
@click.option("--strict", is_flag=True, help="Fail if a run or the result differs from the record's.")
@click.option("--game", metavar="GAME", help="Replay by these rules, in place of the game's own.")
@with_option
@force_option
@format_option()
@click.pass_context
def command(
    ctx: click.Context,
    file: str | None,
    trust_revenue: bool,
    trace: str | None,
    strict: bool,
    game: str | None,
    variants: tuple[str, ...],
    force: bool,
    output_format: str,
) -> None:
    """Replay a saved game or an 18xx.games record, checking every move.

    A record's revenues and result are compared with ours. With - as FILE, the game is read from standard input.
    """
    from railwright.play.records import is_record
    from railwright.play.records.kinds import about_pin

    file, trace = _file_and_trace(file, trace)
    if variants and not game:
        raise click.UsageError("--with needs --game.")
    name = "standard input" if file == "-" else file
    data = read_json_stream(sys.stdin.buffer, name) if file == "-" else read_json(file)
    replay = None
    trace_lines = []
    places = _compiled(game, variants) if game else None
    try:
        rules = _rules(data, places)
        gc.freeze()  # The title stays alive to the end, so no collection needs to search it.
        started = time.perf_counter()
        replay = _record_replay(data, rules, trust_revenue, bool(game)) if is_record(data) else None
        steps = _record_steps(replay) if replay else _saved_steps(data, rules)
        for count, (played, about_move) in enumerate(steps):
            if trace:
                trace_lines.append(json.dumps({"n": count, **about_move, "state": played.view(log=False)}) + "\n")
        seconds = time.perf_counter() - started
        result, reason = replay.outcome() if replay else _outcome(played)
    except GameError as error:
        _report_failure(_failure(name, error, places), replay, output_format)
        ctx.exit(1)
    finally:
        gc.unfreeze()
        # A trace is most wanted when the replay stops short.
        _write_trace(trace, "".join(trace_lines), force)

    warnings = []
    if replay:
        warnings = replay.comparison.run_warnings() + replay.comparison.result_warnings(replay.outcome())
    if output_format == "json":
        ours = {"result": result, "end_reason": reason, "actions": count, "seconds": round(seconds, 6)}
        echo_json(ours | _comparison_json(replay, warnings))
    else:
        echo_diagnostics(warnings)
        if replay and replay.pin:
            click.echo(f"note: {printable(about_pin(replay.pin))}", err=True)
        click.echo("\n".join(map(printable, _summary(played, count, reason))), err=trace == "-")
    ctx.exit(1 if strict and warnings else 0)


def _failure(name: str, error: GameError, places: "RulePlaces | None") -> Diagnostic:
    """With --game there are sources, so a rule that failed is shown where it is written."""
    cause = error.__cause__ if isinstance(error.__cause__, GameError) else error
    notes = places.notes_on(cause) if places else []
    if not notes:
        return Diagnostic("error", BAD_INPUT.name, f"{name}: {error}")
    (place, _), *others = notes
    return Diagnostic("error", BAD_INPUT.name, f"{name}: {error}", place, "Mend that rule.", tuple(others))


def _report_failure(error: Diagnostic, replay: "Replay | None", output_format: str) -> None:
    """A run that differed is often why a much later move is refused, so it is reported too."""
    warnings = replay.comparison.run_warnings() if replay else []
    if output_format == "json":
        echo_json(_comparison_json(replay, [error, *warnings]))
    else:
        echo_diagnostics([*warnings, error])


def _comparison_json(replay: "Replay | None", diagnostics: list[Diagnostic]) -> Json:
    """A saved game has nothing to compare, and gives nulls."""
    runs = replay.comparison.differing_runs if replay else []
    return {
        "diagnostics": [diagnostic.as_json() for diagnostic in diagnostics],
        "first_differing_run": runs[0]._asdict() if runs else None,
        "recorded_result": replay.comparison.recorded_result() if replay else None,
        "pin": replay.pin if replay else None,
    }


def _file_and_trace(file: str | None, trace: str | None) -> tuple[str, str | None]:
    if file is None:
        if trace is None or trace == "-":
            raise click.UsageError("Missing argument 'FILE'.")
        return trace, "-"  # In `--trace FILE`, the only file is the game.
    if trace and "-" not in (file, trace) and Path(trace).exists() and Path(trace).samefile(file):
        raise click.UsageError("The trace would overwrite the game.")
    return file, trace


def _compiled(game: str, variants: tuple[str, ...]) -> "RulePlaces":
    from railwright.stages.pipeline import compile_sources
    from railwright.stages.rule_places import RulePlaces

    compiled = compile_sources(game, variants)
    return RulePlaces(compiled.require(), compiled.report)


def _rules(data: Any, places: "RulePlaces | None") -> Rules | None:
    """None stands for the rules that a saved game holds."""
    from railwright.play.records import is_record, rules_for

    if places:
        return Rules(places.bundle)
    return rules_for(data) if is_record(data) else None


def _write_trace(trace: str | None, text: str, force: bool) -> None:
    if trace == "-":
        click.echo(text, nl=False)
    elif trace and text:
        write_outputs({Path(trace): text}, "trace", force=force)


def _record_replay(record: Json, rules: Rules | None, trust_revenue: bool, is_other_game: bool) -> "Replay":
    from railwright.play.records import Replay

    if rules is None or not is_other_game:
        return Replay(record, rules=rules, trust_revenue=trust_revenue)
    from railwright.play.changed_rules.records import MatchedReplay, record_replay
    from railwright.play.records.titles import options_not_played

    _echo_notes(options_not_played(record, rules.bundle))
    replay = record_replay(record, rules, trust_revenue=trust_revenue)
    if isinstance(replay, MatchedReplay):
        _echo_notes(replay.replayed.remarks())
    return replay


def _echo_notes(notes: list[str]) -> None:
    for note in notes:
        click.echo(f"note: {note}", err=True)


def _record_steps(replay: "Replay") -> Steps:
    yield replay.game, {}
    for action in replay.play():
        fields = action.fields.copy()
        fields.pop("auto_actions", None)
        yield replay.game, {"id": action.id, "auto": action.auto, "action": fields}


def _saved_steps(data: Any, rules: Rules | None) -> Steps:
    from railwright.play.changed_rules import replay_if_changed

    replayed = replay_if_changed(data, rules) if rules else None
    if replayed is None:
        yield from _logged_steps(data, rules)
        return
    _echo_notes(replayed.remarks())
    yield from _logged_steps(replayed.game.save(), None)
    if replayed.refusal:
        raise GameError(str(replayed.refusal)) from replayed.refusal.broken_rule


def _logged_steps(data: Any, rules: Rules | None) -> Steps:
    from railwright.play.simulate.invariants import fault

    # With no seed, the logged draws are made as moves like any other.
    unseeded = data | {"seed": None} if isinstance(data, dict) else data
    game = Game.load(unseeded, 0, rules=rules)
    yield game, {}
    for number, move in enumerate(data["moves"], 1):
        try:
            game.apply(move)
        except IllegalMove as refusal:
            raise GameError(f"Move {number} is refused. {refusal}") from None
        except GameError as error:
            raise GameError(f"Move {number} fails. {error}") from error
        yield game, {"move": move}
    # A game that `simulate` saved as a dead end fails here too. A position is exempt: it may start with any money.
    if not data.get("position") and (found := fault(game)):
        raise GameError(f"After the last move: {found}")


def _outcome(game: Game) -> tuple[dict[str, Any], str | None]:
    """Each player's worth, and why the game ended, if it has."""
    worth = {player: game.explain("score", player=player)["value"] for player in game.players}
    result = game.result()
    return worth, result["reason"] if result else None


def _summary(game: Game, actions: int, reason: str | None) -> list[str]:
    worth, _ = _outcome(game)
    ending = f"The game ended ({reason})." if reason else "The game is not over. As it stands:"
    lines = [f"{game.rules.bundle['name']}: {counted(actions, 'action')} replayed. {ending}"]
    width = max(map(len, worth))
    for player in sorted(worth, key=lambda player: -worth[player]):
        lines.append(f"  {player:<{width}}  {game.rules.money(worth[player]):>9}")
    return lines
