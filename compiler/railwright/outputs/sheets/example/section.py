"""The example on the page: a panel for each step, and the board at the end."""

from collections.abc import Sequence

from railwright.outputs.draw import Drawing, Position
from railwright.play.scenarios import Scenario
from railwright.words import Statement, merged
from railwright_runtime.contract.events import Event
from railwright_runtime.contract.rules import Tree
from railwright_runtime.contract.views import View

from ..aid import PLAIN
from ..blocks import Text, bold, columns, joined, mark, muted, panel, paragraph, section
from ..document import Document, Json
from ..pictures import fitting, map_of, market_of, part_of_map
from ..rounds import round_color
from ..rulebook import Rulebook
from .playing import Step
from .reasons import Reasons
from .story import Storyteller

_MOST_PICTURES = 12
_PICTURE_ROOM = (50.0, 54.0)  # mm

_Route = tuple[Sequence[str], Sequence[str]]  # its stops and its hexes


def left_out_section(book: Rulebook) -> Json:
    say = book.say
    line = paragraph(say("The worked example does not fit these rules, so it is left out."))
    return section("example", say("Worked example"), [line], whole=True)


def example_section(
    book: Rulebook, scenario: Scenario, steps: Sequence[Step], document: Document, width: float
) -> Json:
    say, data = book.say, scenario.data
    rules = steps[-1].end.game.rules.bundle
    # A scenario may change the rules for itself.
    played = book if rules["hash"] == book.bundle["hash"] else Rulebook(rules, say)
    name = f"{say(data['name'])}. " if data.get("name") else ""
    teller, reasons = Storyteller(played), Reasons(played.wording)
    blocks = [paragraph([bold(name), joined([say(data.get("text", "")), teller.abbreviations(steps)])])]
    figures: dict[str, str] = {}
    pictures = 0
    for number, step in enumerate(steps, 1):
        earlier, figures = figures, _figures(played, step)
        words = [
            paragraph(joined([say(step.prose.story), teller.story(step)])),
            _labelled(say("Why:"), say(step.prose.why)),
            _labelled(say("The rule:"), _quoted(book, reasons.rules(step))),
            _figures_line(figures, earlier),
        ]
        close_up = _close_up(played, step) if pictures < _MOST_PICTURES else None
        if close_up:
            pictures += 1
            picture = fitting(document, close_up, _PICTURE_ROOM, say("The map after step {number}", number=number))
            words = [columns(words, [picture], widths=(2.5, 1))]
        blocks.append(panel(*_title(played, teller, number, step), *words))
    blocks.append(_last_board(played, steps, document, width))
    return section("example", say("Worked example"), blocks)


def _quoted(book: Rulebook, statements: Sequence[Statement]) -> Text:
    rule = book.rule(merged(statements))
    return [muted(rule.text), mark(rule.mark)]


def _labelled(label: str, words: Text) -> Json | None:
    return paragraph([bold(label), " ", words]) if paragraph(words) else None


def _title(book: Rulebook, teller: Storyteller, number: int, step: Step) -> tuple[str, str]:
    """A step's heading, and the color of the round in which its last move is made."""
    say = book.say
    last = step.plays[-1] if step.plays else None
    game = last.before if last else step.end.game
    current = game.view(log=False)["round"]
    when: str = say("Set-up")
    color = PLAIN
    if current:
        when, color = teller.round_name(current["kind"], current["number"]), round_color(current["kind"])
    return " · ".join(filter(None, [f"{number}. {when}", say(step.prose.heading)])), color


def _figures(book: Rulebook, step: Step) -> dict[str, str]:
    """The figures under `watch`, or else the players' cash."""
    names, moment = book.names, step.end
    if not moment.watched:
        return {name: names.money(player["cash"]) for name, player in moment.game.view(log=False)["players"].items()}
    figures = {}
    for label, value in moment.watched.items():
        query = moment.watches[label]
        has_no_price_yet = value == 0 and _is_share_price(query.tree)
        if value is None or value == [] or has_no_price_yet:
            words = "–"
        elif isinstance(value, int) and not isinstance(value, bool):
            words = names.figure(value, book.wording.reader.unit_of(query.tree))
        else:
            words = names.bare(value, query.type)
        figures[book.say(label)] = words
    return figures


def _is_share_price(tree: Tree) -> bool:
    return isinstance(tree, list) and tree[:2] in (["call", "Company.price"], ["call", "Company.par"])


def _figures_line(figures: dict[str, str], earlier: dict[str, str]) -> Json | None:
    """Those that the step has changed stand out."""
    parts: list[Text] = []
    for label, figure in figures.items():
        words = f"{label}: {figure}".replace(" ", "\u00a0")
        parts.append(muted(words) if earlier.get(label) == figure else bold(words))
    return paragraph(joined(parts, muted("\u00a0· ")))


def _last_runs(events: Sequence[Event]) -> list[_Route]:
    runs = {event["company"]: event["routes"] for event in events if event["event"] == "routes_run"}
    return [(route["stops"], route["hexes"]) for run in runs.values() for route in run]


def _position(view: View, routes: list[_Route]) -> Position:
    return Position(view["tiles"], view["tokens"], view["reserved"], view["opened"], routes)


def _close_up(book: Rulebook, step: Step) -> Drawing | None:
    """The part of the map that a step has built on or run over."""
    routes = _last_runs(step.events)
    hexes = {hex_id for _, passed in routes for hex_id in passed}
    for play in step.plays:
        hexes |= {event["hex"] for event in play.events if event["event"] == "tile_laid"}
        if play.move and play.move["do"] == "place_token":
            hexes |= {event["city"].rpartition("-")[0] for event in play.events if event["event"] == "token_placed"}
    if not hexes:
        return None
    return part_of_map(book, _position(step.end.game.view(log=False), routes), hexes)


def _last_board(book: Rulebook, steps: Sequence[Step], document: Document, width: float) -> Json | None:
    say, view = book.say, steps[-1].end.game.view(log=False)
    position = _position(view, _last_runs([event for step in steps for event in step.events]))
    cells = {company: view["companies"][company]["cell"] for company in view["market_order"]}
    markers = {company: (cell[0], cell[1]) for company, cell in cells.items() if cell}
    board = fitting(document, map_of(book, position), (width * 0.56, 100), say("Map"))
    market = fitting(document, market_of(book, markers=markers), (width * 0.38, 70), say("Stock market"))
    note = paragraph(muted(say("The board at the end of the example, with each company's last run.")))
    return panel(say("At the end"), PLAIN, columns([board], [market, note], widths=(0.59, 0.41)))
