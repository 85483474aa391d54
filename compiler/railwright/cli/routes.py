"""`railwright routes`"""

import time
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

import click

from railwright.cli._shared import echo_json, format_option, with_option
from railwright.diagnostics import choices
from railwright.diagnostics.render import printable
from railwright.files import read_json
from railwright_runtime import Game, GameError, Rules
from railwright_runtime.contract.views import RouteAccount, RunAccount, Visit
from railwright_runtime.inspection import DEFAULT_BUDGET

if TYPE_CHECKING:
    from railwright.play.positions import Position


class _Row(NamedTuple):
    """A line of the printed account."""

    name: str
    amount: str
    note: str = ""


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
    from railwright.play.positions import Position, PositionFile

    position_file = PositionFile(file)
    if position_file.is_game():
        opened = _open(file, at, trust_revenue, game, variants)
        positions = [Position(opened, runner) for runner in _runners(file, opened, company)]
    elif at is not None or company is not None:
        raise click.UsageError(f"--at and --company are for a saved game or a record, and {file} holds positions.")
    else:
        positions = list(position_file.positions(game, variants))
    for number, position in enumerate(positions):
        started = time.perf_counter()
        run = position.game.run(position.company, budget=budget)
        seconds = round(time.perf_counter() - started, 6)
        if output_format == "json":
            echo_json({"company": position.company, **run, "seconds": seconds})
            continue
        if number:
            click.echo()
        click.echo("\n".join(map(printable, _account(position, run))))


def _open(file: str, at: int | None, trust_revenue: bool, game: str | None, variants: tuple[str, ...]) -> Game:
    from railwright import compile_title
    from railwright.play.records import open_game

    if variants and not game:
        raise click.UsageError("For a saved game or a record, --with needs --game.")
    data = read_json(file)
    rules = Rules(compile_title(game, variants)) if game else None
    try:
        return open_game(data, at, rules=rules, trust_revenue=trust_revenue)
    except GameError as error:
        raise GameError(f"{file}: {error}") from None


def _runners(file: str, game: Game, company: str | None) -> list[str]:
    """The company that is named, or else the one whose turn it is, or else each that has a train."""
    view = game.view(log=False)
    companies = view["companies"]
    if company is not None:
        if company not in companies:
            raise GameError(f"This game has no company '{company}'. {choices(company, companies)}")
        return [company]
    pending = view["pending"]
    if pending and pending["company"]:
        return [pending["company"]]
    with_trains = [name for name in companies if companies[name]["trains"]]
    if not with_trains:
        raise GameError(f"{file}: No company has a train at this point. Choose another move with --at.")
    return with_trains


def _account(position: "Position", run: RunAccount) -> Iterator[str]:
    rules = position.game.rules
    headline = f"{rules.name(position.company)} ({position.company}) {_verdict(rules, run)}."
    yield f"Line {position.line}: {headline}" if position.line else headline
    if position.recorded is not None:
        yield f"The recorded run earned {rules.money(position.recorded)}."
    rows = [row for route in run["routes"] for row in _route_rows(rules, route)]
    rows += [_Row(f"  {term['text']}", f"{term['amount']:+}") for term in run["bonuses"]]
    name_width = max((len(row.name) for row in rows), default=0)
    amount_width = max((len(row.amount) for row in rows), default=0)
    for row in rows:
        yield f"{row.name:<{name_width}}  {row.amount:>{amount_width}}  {row.note}".rstrip()


def _verdict(rules: Rules, run: RunAccount) -> str:
    if not run["proven"]:
        return f"earns {rules.money(run['revenue'])}, the best found within --budget, but not proven best"
    if run["routes"]:
        return f"earns {rules.money(run['revenue'])}, the best possible"
    return "can earn nothing"


def _route_rows(rules: Rules, route: RouteAccount) -> Iterator[_Row]:
    name = next(train["name"] for train in rules.bundle["trains"] if train["id"] == route["train"])
    if name == route["train"]:
        name = f"{name}-train"
    yield _Row(f"  {name}", rules.money(route["revenue"]), "over " + " ".join(route["hexes"]))
    yield from map(_visit_row, route["visits"])
    for term in route["bonuses"]:
        yield _Row(f"    {term['text']}", f"{term['amount']:+}")


def _visit_row(visit: Visit) -> _Row:
    hex_has_no_name = visit["stop"].startswith(f"{visit['name']}-")
    name = visit["stop"] if hex_has_no_name else f"{visit['stop']} {visit['name']}"
    if not visit["terms"]:
        return _Row(f"    {name}", "0", "not paid")
    base, *changes = visit["terms"]
    working = ""
    if changes:
        working = ", ".join([str(base["amount"]), *(f"{term['amount']:+} {term['text']}" for term in changes)])
    return _Row(f"    {name}", str(visit["revenue"]), working)
