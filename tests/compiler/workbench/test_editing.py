"""What a designer sees in Chromium on saving a file."""

import re

from click.testing import CliRunner
from playwright.sync_api import expect

from railwright import compile_title
from railwright.cli import main
from tests.compiler.workbench.games import at_step, played

NEW_CARD = """
cards:
  windfall:
    name: Windfall
    actions:
      claim:
        at: trading
        args: {target: companies, site: "unique(s.hex for s in cities)", amount: {min: 1, max: 9}}
        do:
          - pay: {from: bank, to: target, amount: amount}
triggers:
  gift:
    when: game_started
    do:
      - give: {item: windfall, to: "players[0]"}
"""


def test_an_edit_an_error_and_its_repair_arrive(sit, variant):
    table = sit(variant())
    page, problems = table.page, table.page.locator("#problems")
    page.get_by_role("link", name="Map").click()
    table.hex("B7").click()
    expect(page.locator("#inspector")).to_contain_text(re.compile(r"B7 Örebro.*S4.*18svea/map\.yaml:\d+"))

    variant("map:\n  hexes:\n    B7: {name: Kumla}\n")
    expect(page.locator('.canvas [data-hex="B7"]').last).to_contain_text("Kumla")
    expect(page.locator("#inspector")).to_contain_text("mine/game.yaml:6")

    variant("map:\n  hexes:\n    B7: {nmae: Nora}\n")
    expect(problems.locator(".at")).to_have_text("6    B7: {nmae: Nora}")
    expect(problems.locator("mark")).to_have_text("nmae")
    expect(page.locator('.canvas [data-hex="B7"]').last).to_contain_text("Kumla")

    variant("map:\n  hexes:\n    B7: {name: Nora}\n")
    expect(problems).to_be_hidden()
    expect(page.locator('.canvas [data-hex="B7"]').last).to_contain_text("Nora")

    page.get_by_role("link", name="Reference").click()
    sheet = page.frame_locator("iframe:not(.loading)").locator("body")
    expect(sheet).to_contain_text("Nora")
    variant("trains:\n  6: {price: 147}\ntiles: {8: 11}\n")
    expect(sheet).to_contain_text("147 kr")
    page.get_by_role("link", name="Tiles").click()
    table.press("Tile 8, × 11")
    expect(page.locator("#inspector")).to_contain_text(re.compile(r"Upgrades to.*catalog\.yaml:\d+.*game\.yaml:6"))


def test_a_game_is_replayed_under_new_rules_and_saved_as_a_scenario(sit, variant):
    folder = variant()
    table, game = sit(folder), played(compile_title(folder), at_step("lay_tile"))
    table.server.open(game)
    notices = table.page.locator("#notices")
    expect(table.turn).to_contain_text("Lay track")

    variant("trains:\n  6: {price: 147}\n")
    table.press("Replay under the new rules")
    expect(notices).to_be_empty()
    assert table.server.saved()["moves"] == game.moves

    table.command("Save as scenario…")
    table.press("Save in the title's folder")
    expect(table.page.locator("#toast")).to_contain_text("scenarios/my-game.yaml")
    assert "1 passed, 0 failed" in CliRunner().invoke(main, ["test", str(folder)]).output

    variant("modifiers:\n  strike: {forbid: buy_train, because: The works are on strike.}\n")
    table.press("Replay under the new rules")
    expect(notices).to_contain_text(re.compile("no longer legal: .* buys a 2-train.* The works are on strike."))
    expect(table.turn).to_contain_text("play goes on from here")
    shown = (table.task(), table.log.inner_text())
    assert table.server.saved()["moves"] == game.moves
    table.press("Go on from there under the new rules")
    expect(notices).to_be_empty()
    assert (table.task(), table.log.inner_text()) == shown
    assert table.server.saved()["moves"] == game.moves[: [move["do"] for move in game.moves].index("buy_train")]


def test_a_game_on_other_rules_says_so_and_can_still_be_replayed(sit, variant):
    folder = variant()
    table = sit(folder)
    table.server.open(played(compile_title(folder), at_step("run")))
    notices = table.page.locator("#notices")
    variant("trains: {2: {price: 40}}")
    table.press("Keep the old rules")
    expect(notices).to_contain_text("This game keeps the old rules.")
    table.press("Replay under the new rules")
    expect(table.log).to_contain_text("for 40 kr")
    (folder / "game.yaml").write_text("format: 1\nid: renamed\nextends: 18svea\n")
    expect(notices).to_contain_text("This game follows the rules of 18Svea: mine.")
    table.command("Replay under the title's rules")
    expect(notices).to_be_empty()
    assert table.server.saved()["bundle"]["id"] == "18svea/renamed"


def test_the_reference_comes_back_after_a_mistake(sit, variant):
    folder = variant()
    for name in ("text", "scenarios"):
        (folder / name).mkdir()
    page = sit(folder).page
    page.get_by_role("link", name="Reference").click()
    sheet = page.frame_locator("iframe:not(.loading)").locator("body")
    expect(sheet).to_contain_text("145 kr")
    (folder / "text/en.yaml").write_text("format: 1\ntxets: {}")
    expect(page.locator("#problems")).to_contain_text("txets")
    expect(sheet).to_contain_text("145 kr")
    (folder / "text/en.yaml").unlink()
    variant("trains: {6: {price: 147}}")
    expect(sheet).to_contain_text("147 kr")
    (folder / "scenarios/example.yaml").write_text("format: 1\nexample: true\nmoves: [{do: pas}]")
    page.get_by_role("button", name="1 warning").click()
    expect(page.locator("#problems")).to_contain_text("example.yaml:3")


def test_a_new_card_gets_its_controls(sit, variant):
    table = sit(variant(NEW_CARD))
    table.start("Ann", "Bo", seed=0)
    table.skip_to("Ann:")
    table.press("Windfall (claim)")
    table.turn.get_by_label("Target").select_option(label="Örebro")
    table.hex("D3").click()
    table.turn.get_by_label("Amount (1 to 9)").fill("7")
    table.press("Use")
    expect(table.log).to_contain_text("Ann uses Windfall: Örebro, Göteborg (D3), 7.")
    expect(table.log).to_contain_text("Windfall: Örebro gets 7 kr.")


def test_text_stays_text(sit, variant):
    text = "<img src=x onerror=alert(1)></text><b id=bold>&amp;"
    named = f'name: "{text}"'
    folder = variant(
        f"{named}\ndescription: '{text}'\ncompanies: {{stockholm: {{{named}}}}}\n"
        f"cards: {{tax_haven: {{{named}, text: '{text}'}}}}\nmap: {{hexes: {{B11: {{{named}}}}}}}\n"
    )
    table = sit(folder)
    page, planted = table.page, table.page.locator('#bold, img[src="x"]')
    expect(page.locator("#welcome h2")).to_have_text(text)
    expect(planted).to_have_count(0)
    table.start(text, "Bo")
    table.press(f"Found {text} at 40")
    for board in ("Map", "Cards", "Stock"):
        table.press(board)
        expect(page.locator("#board")).to_contain_text(text)
        expect(planted).to_have_count(0)
    page.get_by_role("link", name="Reference").click()
    sheet = page.frame_locator("iframe:not(.loading)")
    expect(sheet.locator("h1")).to_have_text(text)
    variant(f"'{text}': 1\n")
    expect(page.locator("#problems")).to_contain_text(text)
    expect(planted).to_have_count(0)
