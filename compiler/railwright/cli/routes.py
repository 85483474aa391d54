"""`railwright routes`"""

import time
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import click

from railwright.cli._shared import echo_json, format_option, with_option
from railwright.diagnostics import choices
from railwright.diagnostics.render import printable
from railwright.files import read_json
from railwright_runtime import GameError, Rules
from railwright_runtime.routes import DEFAULT_BUDGET

if TYPE_CHECKING:
    from railwright.play.positions import Position

Json = dict[str, Any]


@click.command("routes")
@click.argument("file")
@click.option(
    "--at",
    type=click.IntRange(0),
    metavar="N",
    help="Open a saved game after N moves, or a record after its action N. The default is the end.",
)
@click.option(
    "--company",
    metavar="ID",
    help="Whose run to find in a game. The default is the company whose turn it is, or else each that has a train.",
)
@click.option("--trust-revenue", is_flag=True, help="Pay a record's earlier runs as recorded, without checking them.")
@click.option("--game", metavar="GAME", help="Use these rules, in place of the file's own.")
@with_option
@click.option(
    "--budget",
    type=click.IntRange(1),
    default=DEFAULT_BUDGET,
    show_default=True,
    metavar="STEPS",
    help="The most work for one search. Past it you get the best run found, marked as not proven.",
)
@format_option()
def command(
    file: str,
    at: int | None,
    company: str | None,
    trust_revenue: bool,
    game: str | None,
    variants: tuple[str, ...],
    budget: int,
    output_format: str,
) -> None:
    """Find the best run for each position in FILE, or at a move of a saved game or an 18xx.games record."""
    from railwright.play.positions import PositionFile

    read = PositionFile(file)
    if read.is_game():
        positions = _in_game(file, at, company, trust_revenue, game, variants)
    elif at is not None or company is not None:
        raise click.UsageError(f"--at and --company are for a saved game or a record, and {file} holds positions.")
    else:
        positions = list(read.positions(game, variants))
    for number, position in enumerate(positions):
        started = time.perf_counter()
        run = position.game.run(position.company, budget=budget)
        seconds = round(time.perf_counter() - started, 6)
        if output_format == "json":
            echo_json({"company": position.company, **run, "seconds": seconds})
        else:
            click.echo("\n" * bool(number) + "\n".join(map(printable, _account(position, run))))


def _in_game(
    file: str, at: int | None, company: str | None, trust_revenue: bool, game: str | None, variants: tuple[str, ...]
) -> "list[Position]":
    from railwright import compile_title
    from railwright.play.positions import Position
    from railwright.play.records import open_game

    if variants and not game:
        raise click.UsageError("For a saved game or a record, --with needs --game.")
    data, rules = read_json(file), Rules(compile_title(game, variants)) if game else None
    try:
        table = open_game(data, at, rules=rules, trust_revenue=trust_revenue)
    except GameError as error:
        raise GameError(f"{file}: {error}") from None
    if company is not None and company not in table.rules.companies:
        raise GameError(f"This game has no company '{company}'. {choices(company, table.rules.companies)}")
    company = company or (table.pending() or {}).get("company")
    running = (
        [company] if company else [id_ for id_, each in table.view(log=False)["companies"].items() if each["trains"]]
    )
    if not running:
        raise GameError(f"{file}: No company has a train at this point. Choose another move with --at.")
    return [Position(table, each) for each in running]


def _account(position: "Position", run: Json) -> Iterator[str]:
    rules = position.game.rules
    who = f"{rules.name(position.company)} ({position.company})"
    verdict = "the best possible" if run["proven"] else "the best found within --budget, but not proven best"
    said = (
        f"earns {rules.money(run['revenue'])}, {verdict}" if run["routes"] or not run["proven"] else "can earn nothing"
    )
    yield f"Line {position.line}: {who} {said}." if position.line else f"{who} {said}."
    if position.recorded is not None:
        yield f"The recorded run earned {rules.money(position.recorded)}."
    rows = []
    for route in run["routes"]:
        train = next(each["name"] for each in rules.bundle["trains"] if each["id"] == route["train"])
        train = f"{train}-train" if train == route["train"] else train
        rows.append((f"  {train}", rules.money(route["revenue"]), "over " + " ".join(route["hexes"])))
        for visit in route["visits"]:
            base, *others = visit["terms"]
            working = [f"{base['amount']}", *(f"{term['amount']:+} {term['text']}" for term in others)]
            name = visit["stop"] if visit["stop"].startswith(f"{visit['name']}-") else "{stop} {name}".format(**visit)
            rows.append((f"    {name}", str(visit["revenue"]), ", ".join(working) if others else ""))
        rows += [(f"    {term['text']}", f"{term['amount']:+}", "") for term in route["bonuses"]]
    rows += [(f"  {term['text']}", f"{term['amount']:+}", "") for term in run["bonuses"]]
    wide, digits = (max((len(row[column]) for row in rows), default=0) for column in (0, 1))
    for name, amount, note in rows:
        yield f"{name:<{wide}}  {amount:>{digits}}  {note}".rstrip()
