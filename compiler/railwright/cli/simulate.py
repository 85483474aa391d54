"""`railwright simulate`"""

import contextlib
import json
import signal
import threading
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from railwright.cli._shared import echo_json, force_option, format_option, game_argument
from railwright_runtime import GameError

if TYPE_CHECKING:
    from railwright.play.simulate.plan import Plan
    from railwright.play.simulate.report_types import BalanceReport
    from railwright.play.simulate.tally import Tally

MOST_GAMES = 10_000_000
MOST_WORKERS = 256
INTERRUPTED = 130  # as a shell reports Ctrl-C
ERRORS_FOLDER = Path("build")


def _sweeps(ctx: click.Context, param: click.Parameter, given: tuple[str, ...]) -> dict[str, list[str]]:
    sweeps: dict[str, list[str]] = {}
    for each in given:
        path, _, listed = (part.strip() for part in each.partition("="))
        values = [value.strip() for value in listed.split(",")]
        if not all(path.split(".")) or not all(values):
            raise click.BadParameter(f"{each!r:.80} is not PATH=VALUE,VALUE, as in trains.2.price=35,40,45.")
        if any(f"{path}.".startswith(f"{other}.") or other.startswith(f"{path}.") for other in sweeps):
            raise click.BadParameter(f"{path} is swept twice.")
        sweeps[path] = list(dict.fromkeys(values))
    return sweeps


@click.command("simulate")
@game_argument
@click.option(
    "--games",
    type=click.IntRange(1, MOST_GAMES),
    default=200,
    show_default=True,
    metavar="N",
    help="How many games to play of each rule set.",
)
@click.option("--seed", type=int, default=0, show_default=True, metavar="S", help="One seed gives one result.")
@click.option("--players", type=int, metavar="N", help="By default the middle of the game's range.")
@click.option(
    "--bots",
    default="default",
    show_default=True,
    metavar="BOT,...",
    help="default or random, for each seat. The last fills the seats that are left.",
)
@click.option("--against", metavar="GAME", help="Compare with these rules, on the same seeds.")
@click.option(
    "--sweep",
    "sweeps",
    multiple=True,
    callback=_sweeps,
    metavar="PATH=A,B,...",
    help="Compare each of these values with the game as it is. Repeat it for every combination.",
)
@click.option(
    "--workers",
    type=click.IntRange(1, MOST_WORKERS),
    metavar="N",
    help="How many processes play. By default one for each core.",
)
@click.option("--scheduler", metavar="ADDRESS", help="Play on the Dask cluster with this scheduler.")
@click.option(
    "-o",
    "--output",
    metavar="DIR",
    type=click.Path(path_type=Path, file_okay=False),
    help=f"Write the report here as HTML and JSON. Games that fail are saved here too, or else in {ERRORS_FOLDER}.",
)
@force_option
@format_option()
def command(
    game: str,
    variants: tuple[str, ...],
    bots: str,
    workers: int | None,
    scheduler: str | None,
    output: Path | None,
    force: bool,
    output_format: str,
    **settings: Any,
) -> None:
    """Have bots play a game many times, and report on its balance.

    Exit status 1 means that a game crashed, came to a dead end, broke an invariant or made no progress. Ctrl-C reports
    what has finished.
    """
    from railwright.play.simulate.batches import play_all
    from railwright.play.simulate.plan import make_plan
    from railwright.play.simulate.report import make_report
    from railwright.play.simulate.tally import Tally
    from railwright.play.simulate.terminal import as_text
    from railwright.play.simulate.workers import Cluster, cores, open_workers

    _check_scheduler(scheduler, workers)
    plan = make_plan(game, variants, bots=[each.strip() for each in bots.split(",")], **settings)
    if output:
        _prepare_folder(plan, output, force)
    tallies = [Tally() for _ in plan.rule_sets]
    trouble = None
    with (
        contextlib.closing(open_workers(min(workers or cores(), plan.games), scheduler)) as pool,
        _stop_on_interrupt() as stop,
        _progress_bar(plan.games) as progress,
    ):
        if isinstance(pool, Cluster) and not pool.threads:
            click.echo(f"The scheduler at {scheduler} has no worker yet. Waiting for one.", err=True)
        try:
            play_all(plan, pool, tallies, progress, stop.is_set)
        except GameError as error:
            if not tallies[0].games:
                raise
            trouble = error
    report = make_report(plan, tallies)
    try:
        written = _write(plan, tallies, report, output, force)
    except OSError as error:
        written = []
        trouble = GameError(f"Cannot write {error.filename}: {error.strerror}.")
        report = make_report(plan, tallies)  # without the names of files
    if output_format == "json":
        echo_json(report)
    else:
        click.echo("\n".join([as_text(report), *(f"Wrote {path}" for path in written)]))
    if trouble:
        click.echo(f"error: {trouble}", err=True)
    click.get_current_context().exit(1 if trouble else _exit_status(report))


def _check_scheduler(scheduler: str | None, workers: int | None) -> None:
    if workers and scheduler is not None:
        raise click.UsageError("--workers is for this machine, and a cluster has its own.")
    if scheduler is not None and not scheduler.strip():
        raise click.UsageError("--scheduler needs an address, such as tcp://127.0.0.1:8786.")


def _exit_status(report: "BalanceReport") -> int:
    if report["errors"]:
        return 1
    return 0 if report["complete"] else INTERRUPTED


def _prepare_folder(plan: "Plan", output: Path, force: bool) -> None:
    """A bad folder, or a file of the user's in it, should not cost a long run."""
    from railwright.files import check_outputs
    from railwright.stages.bundle import file_stem

    output.mkdir(parents=True, exist_ok=True)
    if not force:
        stem = file_stem(plan.rule_sets[0].bundle)
        check_outputs([output / f"{stem}.simulation.{suffix}" for suffix in ("html", "json")], "simulation")


def _write(
    plan: "Plan", tallies: list["Tally"], report: "BalanceReport", output: Path | None, force: bool
) -> list[Path]:
    """Saves the games that failed, and names their files in the report. Returns the report's own files."""
    from railwright.files import write_outputs
    from railwright.play.simulate.page import as_html
    from railwright.stages.bundle import file_stem

    stem = file_stem(plan.rule_sets[0].bundle)
    failures = [(at, failure) for at, tally in enumerate(tallies) for failure in tally.failures]
    for row, (at, failure) in zip(report["failures"], failures, strict=True):
        prefix = f"{stem}.set-{at + 1}" if at else stem
        path = (output or ERRORS_FOLDER) / f"{prefix}.error-{plan.seed}-{failure.number}.json"
        saved = json.dumps(failure.saved | {"bundle": plan.rule_sets[at].bundle})
        write_outputs({path: saved}, "simulation", force=force)
        row["file"] = str(path)
    if output is None:
        return []
    files: dict[Path, str | bytes] = {
        output / f"{stem}.simulation.html": as_html(report),
        output / f"{stem}.simulation.json": json.dumps(report, indent=1) + "\n",
    }
    write_outputs(files, "simulation", force=force)
    return list(files)


@contextlib.contextmanager
def _stop_on_interrupt() -> Iterator[threading.Event]:
    """The first Ctrl-C asks the run to stop, so that no tally is left half added. A second ends it at once."""
    stop = threading.Event()
    if threading.current_thread() is not threading.main_thread():
        yield stop
        return

    def ask(number: int, frame: object) -> None:
        stop.set()
        signal.signal(signal.SIGINT, signal.default_int_handler)

    before = signal.signal(signal.SIGINT, ask)
    try:
        yield stop
    finally:
        signal.signal(signal.SIGINT, before)


@contextlib.contextmanager
def _progress_bar(games: int) -> Iterator[Callable[[int], None]]:
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    console = Console(stderr=True)
    columns = ("Playing", BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    with Progress(
        *columns, console=console, transient=True, refresh_per_second=4, disable=not console.is_terminal
    ) as bar:
        task = bar.add_task("", total=games)
        yield lambda done: bar.update(task, completed=done)
