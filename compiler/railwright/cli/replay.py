"""`railwright replay`"""

import gc
import json
import time
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from railwright.cli._shared import counted, echo_json, force_option, format_option, with_option
from railwright.diagnostics.render import printable
from railwright.files import read_json, write_outputs
from railwright_runtime import Game, GameError, IllegalMove, Rules

if TYPE_CHECKING:
    from railwright.play.records import Replay

Json = dict[str, Any]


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
@click.option("--game", metavar="GAME", help="Replay by these rules, in place of the game's own.")
@with_option
@force_option
@format_option()
def command(
    file: str | None,
    trust_revenue: bool,
    trace: str | None,
    game: str | None,
    variants: tuple[str, ...],
    force: bool,
    output_format: str,
) -> None:
    """Replay a saved game or an 18xx.games record, checking every move."""
    from railwright import compile_title
    from railwright.play.records import Replay, is_record
    from railwright.play.records.titles import rules_for

    if file is None and trace not in (None, "-"):
        file, trace = trace, "-"  # in `--trace FILE`, the only file is the game
    if file is None:
        raise click.UsageError("Missing argument 'FILE'.")
    if variants and not game:
        raise click.UsageError("--with needs --game.")
    if trace and Path(trace).exists() and Path(trace).samefile(file):
        raise click.UsageError("The trace would overwrite the game.")
    data, lines = read_json(file), []
    try:
        rules = Rules(compile_title(game, variants)) if game else rules_for(data) if is_record(data) else None
        gc.freeze()  # the title stays alive to the end, so no collection need search it
        started = time.perf_counter()
        replay = Replay(data, rules=rules, trust_revenue=trust_revenue) if is_record(data) else None
        for count, (table, facts) in enumerate(_record(replay) if replay else _saved(data, rules)):
            if trace:
                lines.append(json.dumps({"n": count, **facts, "state": table.view(log=False)}) + "\n")
        seconds = time.perf_counter() - started
    except GameError as error:
        raise GameError(f"{file}: {error}") from None
    finally:
        gc.unfreeze()
        # A trace is most wanted when the replay stops short.
        if trace == "-":
            click.echo("".join(lines), nl=False)
        elif trace and lines:
            write_outputs({Path(trace): "".join(lines)}, "trace", force=force)
    worth = {player: table.explain("score", player=player)["value"] for player in table.players}
    result, reason = replay.outcome() if replay else (worth, (table.result() or {}).get("reason"))
    if output_format == "json":
        echo_json({"result": result, "end_reason": reason, "actions": count, "seconds": round(seconds, 6)})
        return
    ending = f"The game ended ({reason})." if reason else "The game is not over. As it stands:"
    told = [f"{table.rules.bundle['name']}: {counted(count, 'action')} replayed. {ending}"]
    for player in sorted(worth, key=lambda each: -worth[each]):
        told.append(f"  {player:<{max(map(len, worth))}}  {table.rules.money(worth[player]):>9}")
    click.echo("\n".join(map(printable, told)), err=trace == "-")


def _record(replay: "Replay") -> Iterator[tuple[Game, Json]]:
    yield replay.game, {}
    for action in replay.play():
        said = {key: value for key, value in action.said.items() if key != "auto_actions"}
        yield replay.game, {"id": action.id, "auto": action.auto, "action": said}


def _saved(data: Any, rules: Rules | None) -> Iterator[tuple[Game, Json]]:
    """With no seed, the logged draws are made as moves like any other."""
    from railwright.play.changed_rules import replay_if_changed
    from railwright.play.simulate.invariants import fault

    if rules and (replayed := replay_if_changed(data, rules)):
        for remark in replayed.remarks():
            click.echo(f"note: {remark}", err=True)
        yield from _saved(replayed.game.save(), None)
        if replayed.refusal:
            raise GameError(str(replayed.refusal))
        return
    game = Game.load(data | {"seed": None} if isinstance(data, dict) else data, 0, rules=rules)
    yield game, {}
    for number, move in enumerate(data["moves"], 1):
        try:
            game.apply(move)
        except GameError as error:
            raise GameError(
                f"Move {number} {'is refused' if isinstance(error, IllegalMove) else 'fails'}. {error}"
            ) from None
        yield game, {"move": move}
    # So a game that `simulate` saved as a dead end fails here too. A position may start with any money.
    if not data.get("position") and (found := fault(game)):
        raise GameError(f"After the last move: {found}")
