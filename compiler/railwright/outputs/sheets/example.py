"""The worked example: a scenario is played, and what it really did is printed."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from railwright.files import MEGABYTE, read_bytes
from railwright.outputs.draw import Position
from railwright.play.scenarios import Moment, Scenario, Table, read_scenarios

from .blocks import BREAK, Text, bold, chip, columns, joined, muted, paragraph, section, table
from .document import Document, Json
from .pictures import fitting, map_of, market_of
from .rounds import space_of
from .rulebook import Rulebook

if TYPE_CHECKING:
    from railwright.stages.pipeline import Compilation

_MARKED = re.compile(rb"\bexample\b")
_MONEY = re.compile(r"\b(cash|price|par|revenue|income|score)\b")


def find_example(compiled: Compilation, chosen: Path | None) -> Scenario | None:
    """The chosen file's, or else that of the uppermost layer that marks one. Raises TitleError."""
    if chosen:
        found = read_scenarios(chosen)
        return next((each for each in found if each.data.get("example")), found[0] if found else None)
    files = (path for layer in reversed(compiled.layers) for path in layer.files_in("scenarios"))
    # Most scenarios are only tests, and are not worth parsing.
    likely = (path for path in files if _MARKED.search(read_bytes(path, 2 * MEGABYTE)))
    return next((each for path in likely for each in read_scenarios(path) if each.data.get("example")), None)


def play(compiled: Compilation, scenario: Scenario) -> list[Moment]:
    """Its expectations are left out, so that a variant's figures show in its base's example. Raises TitleError."""
    moves = [
        {} if "refused" in said else {key: value for key, value in said.items() if key != "expect"}
        for said in scenario.data.get("moves", ())
    ]
    game, *variants = (str(layer.path) for layer in compiled.layers if layer.title_or_variant)
    return list(Table(game, variants, compiled).play(scenario._replace(data=scenario.data | {"moves": moves})))


def example_section(
    book: Rulebook, scenario: Scenario, moments: Sequence[Moment], document: Document, width: float
) -> Json:
    say, said = book.say, scenario.data
    last = moments[-1].game
    seen, played = last.view(log=False), Rulebook(last.rules.bundle, say)
    runs = {e["company"]: e["routes"] for moment in moments for e in moment.events if e["event"] == "routes_run"}
    routes = [(route["stops"], route["hexes"]) for run in runs.values() for route in run]
    position = Position(seen["tiles"], seen["tokens"], seen["reserved"], seen["opened"], routes)
    markers = {company: seen["companies"][company]["cell"] for company in seen["market_order"]}
    head = [say("Round"), "", *(map(say, said["watch"]) if said.get("watch") else last.players)]
    board = fitting(document, map_of(played, position), (width * 0.58, 110), say("Map"))
    market = fitting(document, market_of(played, markers=markers), (width * 0.4, 70), say("Stock market"))
    note = paragraph(muted(say("The board at the end of the example, with each company's last run.")))
    blocks = [
        paragraph([bold(say(said["name"]) + ". ") if said.get("name") else "", say(said.get("text", ""))]),
        table(head, _rows(played, said.get("watch", {}), moments), "lw" + "r" * (len(head) - 2)),
        columns([board], [market, note], widths=(0.59, 0.41)),
    ]
    return section("example", say("Worked example"), blocks, whole=True)


def _rows(book: Rulebook, watch: Json, moments: Sequence[Moment]) -> Iterator[list[Text]]:
    """A row for each move with a text. It takes in the moves without one that led up to it."""
    paid: dict[tuple[str, str], int] = {}
    before, runs = list[str](), list[str]()
    now = shown = None
    told = any(moment.entry.get("text") for moment in moments)
    for moment in moments:
        seen = moment.game.view(log=False)
        for event in moment.events:
            if event["event"] == "paid":
                ends = event["payer"], event["payee"]
                paid[ends] = paid.get(ends, 0) + event["amount"]
            elif event["event"] == "routes_run":
                runs += (f"{_route(book, route)} {book.money(route['revenue'])}" for route in event["routes"])
        if moment.entry.get("text") or (paid and (not told or moment is moments[-1])):
            figures = [_figure(book, watch[label], value) for label, value in moment.watched.items()]
            figures = figures or [book.money(player["cash"]) for player in seen["players"].values()]
            cells = [muted(each) if before[i : i + 1] == [each] else bold(each) for i, each in enumerate(figures)]
            sums = (
                f"{_holder(book, a)}\u00a0›\u00a0{_holder(book, b)}\u00a0{book.money(amount)}"
                for (a, b), amount in paid.items()
            )
            words = joined([book.say(moment.entry.get("text", "")), muted(" · ".join([*runs, *sums]))], BREAK)
            yield [_round(book, now) if now and now != shown else "", words, *cells]
            paid, runs, before, shown = {}, [], figures, now
        now = seen["round"]


def _round(book: Rulebook, played: Json) -> Text:
    flow = next((flow for flow in book.flows.values() if flow["round"] and flow["round"] == played["kind"]), None)
    if flow is None:
        return ""
    label, _, color = space_of(book, flow)
    return chip(f"{label}{played['number']}", color)


def _route(book: Rulebook, route: Json) -> str:
    names = {place["id"]: place["name"] or place["id"] for place in book.bundle["map"]["hexes"]}
    return " – ".join(book.say.name(names[stop.rpartition("-")[0]]) for stop in route["stops"])


def _holder(book: Rulebook, holder: str) -> str:
    names = {company["id"]: book.say.name(company["name"]) for company in book.bundle["companies"]}
    return book.say("Bank") if holder == "bank" else names.get(holder, holder)


def _figure(book: Rulebook, expression: str, value: object) -> str:
    if isinstance(value, list):
        return ", ".join(_figure(book, expression, each) for each in value) or "–"
    if isinstance(value, bool):
        return book.say("yes") if value else book.say("no")
    if isinstance(value, int) and _MONEY.search(expression):
        return book.money(value)
    return "–" if value is None else _holder(book, book.say.show(value))
