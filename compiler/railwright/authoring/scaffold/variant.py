"""A first variant of any game: one real change, more to uncomment, and a scenario that shows the change."""

import tempfile
from collections.abc import Iterator
from pathlib import Path
from string import ascii_uppercase
from typing import Any

from railwright.diagnostics import TitleError
from railwright.files.yaml_text import Block, document
from railwright.model.walk import children, reached_flows, walk_items
from railwright.play.scenarios import Table, read_scenarios
from railwright.stages.pipeline import Compilation, compile_sources
from railwright_runtime.contract.bundle import Bundle
from railwright_runtime.contract.rules import BundleRules, Item

Json = dict[str, Any]  # a part of the YAML that is written


def variant_files(base: Compilation, game: str, title_id: str, extends: str) -> dict[str, str]:
    bundle = base.require()
    train = bundle["trains"][0]
    price = train["price"] - 5 if train["price"] > 5 else train["price"] + 5
    change = {"trains": Block({train["id"]: {"price": price}})}
    head = {"format": 1, "id": title_id, "extends": extends, "description": "Say here what the variant is for."}
    parts = [
        document(head, ["A variant says only what differs from its base, in the same shape as the base."]),
        document(change, [f"The first train costs {train['price']} in the base. All else about it stays as it is."]),
        "# More to try. Take the # and one space off the start of the lines under a heading.\n",
    ]
    for heading, idea in _ideas(bundle):
        lines = [line for line in document(idea).splitlines() if line]
        parts.append("".join([f"## {heading}\n", *(f"# {line}\n" for line in lines)]))
    table = Table(game, compiled=compile_sources(game, overlay=change))
    drafts = list(_scenarios(bundle, train["id"], price))
    scenario = next((draft for draft in drafts[:-1] if _passes(table, draft)), drafts[-1])
    return {"game.yaml": "\n".join(parts), "scenarios/first.yaml": scenario}


def _ideas(bundle: Bundle) -> Iterator[tuple[str, Json]]:
    """Changes to try, each with its heading."""
    yield (
        "More starting cash.",
        {"starting_cash": {each["count"]: each["starting_cash"] + 20 for each in bundle["players"]}},
    )
    yield (
        "A standard rule, by its name. `railwright explain` tells what each is now.",
        {"values": Block(lay_allowance=2)},
    )
    bonus = Block(text="A route with three stops or more earns 10 extra.", value="route_bonus", add=10)
    bonus["if"] = "count(route.stops) >= 3"
    yield "A rule of your own.", {"modifiers": Block(long_route_bonus=bonus)}
    plain = [tile["id"] for tile in bundle["tiles"] if tile["count"] and not tile["special"]]
    if plain:
        yield "As many of a tile as are needed.", {"tiles": Block({plain[0]: "unlimited"})}


def _scenarios(bundle: Bundle, train: str, price: int) -> Iterator[str]:
    """From the most telling to one that holds in any game."""
    notes = [
        "A scenario plays some moves and checks the result. `railwright test` runs each file in this folder.",
        "`position` sets the table, `skip_to` passes until that step, and `expect` says what must then be true.",
    ]
    head = {"format": 1, "text": "The first train has its new price.", "players": bundle["players"][0]["count"]}
    company = bundle["companies"][0]["id"]
    par = next(cell["price"] for row in bundle["market"]["rows"] for cell in row if cell and "par" in cell["zones"])
    player = next(name for name in ascii_uppercase if name != company)
    start = _operating_start(bundle["rules"])
    if start:
        position = Block(start=start, players={player: {"shares": {company: 60}}})
        position["companies"] = {company: {"par": par, "price": par, "cash": price + 100}}
        moves = f"  - {{skip_to: buy_train, do: buy_train, {document({'train': train}).strip()}}}\n"
        moves += "  - " + document({"expect": {company: {"cash": 100, "trains": [train]}}})
        yield f"{document(head | {'position': position}, notes)}\nmoves:\n{moves}"
    yield f"{document(head, notes)}\nmoves:\n  - expect: {{game.next_train.price: {price}}}\n"
    head["text"] = "The game starts."
    yield f"{document(head, notes)}\nmoves:\n  - expect: {{count(players): {head['players']}}}\n"


def _operating_start(rules: BundleRules) -> str | None:
    """The id of the innermost item of the main flow that has one, on the first way to the companies' turns."""
    start = None
    items = next(flow["do"] for flow in rules["flows"] if flow["id"] == "main")
    while True:
        item = next((each for each in items if _leads_to_operating(each, rules)), None)
        if item is None:
            return start
        start = item["id"] or start
        items = children(item)


def _leads_to_operating(item: Item, rules: BundleRules) -> bool:
    inside = list(walk_items([item]))
    called = [flow for each in inside if each["op"] == "call" for flow in reached_flows(rules, each["flow"])]
    inside += [each for flow in called for each in walk_items(flow["do"])]
    return any(each["op"] == "operate" for each in inside)


def _passes(table: Table, scenario: str) -> bool:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "scenario.yaml")
        path.write_text(scenario, encoding="utf-8")
        try:
            return all([*table.play(each)] for each in read_scenarios(path))
        except TitleError:
            return False
