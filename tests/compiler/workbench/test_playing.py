"""Games played by clicking, in Chromium."""

import json
import re

from playwright.sync_api import expect

from railwright import compile_title
from railwright.play.scenarios import Table, read_scenarios
from railwright_runtime import Game
from tests.compiler.workbench.bench import PHONE, TABLET
from tests.compiler.workbench.games import at_step, played, reaching
from tests.support import ROOT, bundle, shared


def starting(text):
    return re.compile(f"^{re.escape(text)}")


def make_by_clicking(table, move, moment, names):
    match move["do"]:
        case "draw":
            for card in move["outcome"]:
                table.press(names[card], table.turn)
            table.press("Draw these")
        case "par":
            table.press(f"Found {names[move['company']]} at {move['price']}")
        case "buy_share":
            table.press(starting("Buy IPO"), table.article(names[move["company"]]))
        case "use":
            table.press(starting(names[move["action"].partition(".")[0]]), table.turn)
        case "lay_tile":
            table.lay(move["hex"], move["tile"], move["rotation"])
        case "run":
            revenue = moment.game.pending()["revenue"]
            expect(table.page.locator(".canvas [data-route]")).to_have_count(1)
            expect(table.turn.locator(".route tr")).to_have_count(2)
            table.press(f"Run for {revenue} kr")
        case "pass":
            table.pass_()
        case verb:
            table.press(starting({"buy_train": "Buy a 2-train", "payout": "Pay out"}[verb]))


def test_the_worked_example(sit):
    """Each move of the scenario is made with the page's controls, and the page shows the scenario's figures."""
    [scenario] = read_scenarios(ROOT / "data/18svea/scenarios/worked-example.yaml")
    moments = list(Table("18svea").play(scenario))
    names = {each["id"]: each["name"] for kind in ("cards", "companies") for each in bundle("18svea")[kind]}
    table, made = sit("18svea"), 0
    table.start("A", "B", by_hand=True)
    expect(table.turn).to_contain_text("Hand for A")
    for moment in moments:
        for move in moment.game.moves[made:]:
            make_by_clicking(table, move, moment, names)
        made = len(moment.game.moves)
        cash, initiative = moment.watched["A's cash"], moment.watched["A's initiative"]
        expect(table.player("A")).to_contain_text(re.compile(rf"^A{cash} kr.*Initiative {float(initiative):g}"))
    assert Game.load(table.server.saved()).view(log=False) == moments[-1].game.view(log=False)
    expect(table.log).to_contain_text("Stockholm pays out 20 kr.")


def test_a_game_against_a_bot_to_its_final_scores(sit):
    table = sit("18svea")
    table.page.get_by_label("Bots move without pausing").check()
    table.start("Ann", "Bo", bots=["Bo"], seed=4)
    wishes = {
        "Make a sealed bid": "Bid",
        "Run trains": starting("Run for"),
        "Pay out or withhold": starting("Pay out"),
    }
    founded = False
    for _ in range(200):
        table.settle("^Ann:|wins?$")
        task = table.task().partition(": ")[2]
        if not task:
            break
        if task == "Buy or sell shares" and not founded:
            founded = True
            table.press(re.compile("^Found .* at 40"))
        elif task in wishes:
            table.press(wishes[task], table.turn)
        elif task == "Lay track" and table.page.locator(".targets .open").count():
            table.page.locator(".targets .open").first.click()
            table.press(starting("Lay tile"))
        elif table.turn.locator(".pass:not([aria-disabled])").count():
            table.pass_()
        else:
            table.turn.locator(".controls button:not([aria-disabled], .power):visible").first.click()
    saved = table.server.saved()
    scores = Game.load(saved).result()["scores"]
    rows = table.page.get_by_role("table", name="Final scores").get_by_role("row")
    expect(rows).to_have_text([f"{name}{worth} kr" for name, worth in sorted(scores.items(), key=lambda x: -x[1])])
    assert {move["by"] for move in saved["moves"] if move["do"] == "par"} == {"Ann", "Bo"}


def test_1889_through_its_auction_and_first_operating_round(sit):
    table = sit("1889")
    table.start("Ann", "Bo")
    bid = table.article("Dougo Railway")
    bid.get_by_role("spinbutton").fill("61")
    table.press("Bid", bid)
    expect(table.page.locator("#toast")).to_contain_text("must be from 65 to 420")
    bid.get_by_role("spinbutton").fill("70")
    table.press("Bid", bid)
    for price in (20, 30, 40, 50):
        table.press(f"Buy for ¥{price}")
    expect(table.log).to_contain_text("Ann wins Dougo Railway for ¥70.")

    table.press("Found Iyo Railway at 65")
    while "Stock round" in table.page.locator("#status").inner_text():
        if "Not floated" in table.article("Iyo Railway").inner_text() and table.offered(starting("Buy IPO")):
            table.press(starting("Buy IPO"))
        else:
            table.pass_()
    expect(table.page.locator("#status")).to_contain_text("Operating round 1.1")
    table.hex("I12").click()
    expect(table.turn.locator(".refusal")).to_contain_text("I12")
    table.lay("E2", "5", 0)
    table.skip_to("Buy trains")
    table.press("Buy a 2-train · ¥80")
    table.skip_to("Buy or sell shares")

    view = Game.load(table.server.saved()).view()
    assert (view["round"], view["tiles"]) == ({"kind": "stock", "number": 2}, {"E2": ["5", 0]})
    assert (view["companies"]["IR"]["trains"], view["companies"]["IR"]["cash"]) == (["2"], 650 - 80)
    table.press(starting("Sell 2 shares of Iyo Railway"))
    expect(table.log).to_contain_text("sells 2 shares of IR for ¥120.")


def test_a_station_and_other_routes_by_touch(sit):
    def can_place(game):
        return game.pending()["step"] == "place_token" and any(game.legal(do="place_token"))

    table, game = sit("18svea", viewport=TABLET, has_touch=True), reaching("18svea", can_place)
    table.server.open(game)
    city = next(game.legal(do="place_token"))["city"]
    table.page.locator(f'[data-key="stop {city}"]').tap()
    expect(table.page.locator(f'.canvas [data-stop="{city}"] [data-company="{game.pending()["by"]}"]')).to_have_count(1)

    def long_run(game):
        run = game.pending()["step"] == "run" and game.run(game.pending()["by"])
        return run and len(run["routes"]) == 1 and len(run["routes"][0]["stops"]) > 2

    game = reaching("18svea", long_run)
    table.server.open(game)
    table.page.reload()  # the first game may be about to run too, and its controls must not be pressed
    company = game.pending()["by"]
    [best] = game.run(company)["routes"]
    stations = game.view()["companies"][company]["stations"]
    short = next(pair for pair in zip(best["stops"], best["stops"][1:], strict=False) if set(pair) & set(stations))
    table.press("Pick other routes")
    table.press("Clear")
    for stop in short:
        table.hex(stop.partition("-")[0]).tap()
    revenue = game.run(company, [{"train": best["train"], "stops": short}])["revenue"]
    assert revenue < best["revenue"]
    table.press(f"Run for {revenue} kr")
    assert table.server.saved()["moves"][-1]["routes"][0]["stops"] == list(short)


def test_a_route_keeps_its_color_when_another_is_cleared(sit):
    def two_routes(game):
        return game.pending()["step"] == "run" and len(game.run(game.pending()["by"])["routes"]) == 2

    table = sit("18svea")
    table.server.open(reaching("18svea", two_routes))
    table.press("Pick other routes")
    drawn = table.page.locator(".canvas [data-route]")
    second = drawn.last.evaluate("(line) => getComputedStyle(line).stroke")
    table.press("Clear")
    expect(drawn).to_have_count(1)
    expect(drawn).to_have_css("stroke", second)
    expect(table.turn.locator(".route").nth(1)).to_have_css("border-left-color", second)


def test_by_keyboard_alone(sit):
    table, game = sit("18svea"), reaching("18svea", at_step("lay_tile"))
    table.server.open(game)
    keys, home = table.page.keyboard, next(game.legal(do="lay_tile"))["hex"]
    expect(table.hex(home)).to_have_class(re.compile("open"))
    expect(table.page.locator(".signs [data-border]").first).to_be_attached()
    keys.press("m")
    expect(table.hex(home)).to_be_focused()
    keys.press("ArrowLeft")
    expect(table.hex(home)).not_to_be_focused()
    keys.press("ArrowRight")
    keys.press("Enter")
    expect(table.turn).to_contain_text("Turn (1 of")
    keys.press("r")
    keys.press("c")
    table.settle()
    second = list(game.legal(do="lay_tile", hex=home))[1]
    assert table.server.saved()["moves"][-1] == second
    keys.press("u")
    table.settle()
    assert table.server.saved()["moves"] == game.moves
    keys.press("t")
    for _ in range(20):
        keys.press("Tab")
        if table.turn.locator(".pass:focus").count():
            break
    keys.press("Enter")
    table.settle()
    assert table.server.saved()["moves"][-1]["do"] == "pass"
    assert table.page.evaluate("document.activeElement.closest('#turn') !== null")
    menu = table.page.get_by_role("button", name="Game", exact=True)
    menu.focus()
    for key in ("Enter", "Tab", "Enter"):
        keys.press(key)
    expect(table.page.get_by_role("dialog", name="New game of 18Svea")).to_be_visible()
    keys.press("Escape")
    expect(menu).to_be_focused()


def test_a_sealed_bid_stays_hidden_from_the_next_seat(sit):
    def rich(game):
        first = game.pending()["step"] == "sealed_auction" and game.pending()["player"] == "Ann"
        return first and any(game.legal(do="bid", price=13))

    table, game = sit("18svea"), reaching("18svea", rich)
    table.server.open(game)
    table.press("I am Ann")
    expect(table.turn.get_by_role("spinbutton")).to_be_focused()
    table.page.keyboard.type("13")
    expect(table.turn.get_by_role("spinbutton")).to_have_value("13")
    table.press("Bid", table.turn)
    expect(table.log.locator("li").last).to_have_text("Ann makes a sealed bid.")
    expect(table.turn.get_by_role("spinbutton")).to_have_count(0)
    table.press("I am Bo")
    expect(table.turn.get_by_role("spinbutton")).to_have_value("0")
    table.press("Bid", table.turn)
    expect(table.log).to_contain_text("Ann bid 13 kr for")


def test_no_move_is_made_twice_or_lost(sit, serve):
    table = sit("1889")
    table.start("Ann", "Bo", "Cy")
    stale = sit(table.server)
    expect(stale.turn).to_contain_text("Ann:")
    stale.page.route("**/api/pulse*", lambda route: None)

    table.pass_()
    # The second click of a double click may land on the next player's button.
    table.turn.locator(".pass").hover()
    for count in (1, 2):
        table.page.mouse.down(click_count=count)
        table.page.mouse.up(click_count=count)
        table.settle()
    assert len(table.server.saved()["moves"]) == 2

    stale.pass_()
    expect(stale.page.locator("#toast")).to_contain_text("had moved on")
    expect(stale.turn).to_contain_text("Cy:")
    assert len(table.server.saved()["moves"]) == 2

    table.server.kill()
    expect(table.page.locator("#offline")).to_be_visible()
    table.command("Seats and bots…")
    table.press("Change seats")
    expect(table.page.get_by_role("dialog")).to_contain_text("does not answer")
    serve("1889", table.server.port)
    expect(table.page.locator("#offline")).to_be_hidden()
    expect(table.page.get_by_role("dialog")).not_to_contain_text("does not answer")
    table.page.reload()
    expect(table.log.locator("li")).to_have_text(["Opening auction", "Ann passes.", "Bo passes."])


def test_a_record_is_opened_stepped_through_and_saved(sit):
    record, table = shared("reference/games/1889/314.json"), sit("18svea")
    with table.page.expect_file_chooser() as chooser:
        table.press(starting("Open a saved game"))
    chooser.value.set_files(record)
    best = max(json.loads(record.read_text())["result"].values())
    expect(table.turn.locator(".winner")).to_contain_text(f"¥{best}")
    table.page.get_by_label("Position").fill("0")
    expect(table.log.locator("li")).to_have_text(["Opening auction"])
    table.press("Step forward")
    expect(table.page.locator("#stepper")).to_contain_text("Move 1 of")
    with table.page.expect_download() as download:
        table.command("Save a copy")
    assert max(Game.load(json.loads(download.value.path().read_text())).result()["scores"].values()) == best


def test_a_step_that_the_page_does_not_know_is_played_from_its_legal_moves(sit):
    def rename_the_step(route):
        answer = route.fetch().json()
        if answer["game"]:
            answer["game"]["pending"]["step"] = "card_draft"
        route.fulfill(json=answer)

    table = sit("1889")
    table.page.route("**/api/game?*", rename_the_step)
    table.start("Ann", "Bo")
    expect(table.turn.locator("> h2")).to_have_text("Ann: Card draft")
    table.turn.get_by_label("Card").select_option(label="Dougo Railway")
    table.turn.get_by_label("Price (65 to 420)").fill("70")
    table.press("Bid", table.turn)
    expect(table.log).to_contain_text("Ann bids ¥70 for Dougo Railway.")


def test_dropping_moves_asks_first_and_the_whole_game_can_be_reopened(sit):
    table, game = sit("18svea"), reaching("18svea", at_step("run"))
    table.server.open(game)
    table.settle("Run trains")
    undo = table.turn.get_by_role("button", name="Undo")
    place = undo.bounding_box()
    table.page.get_by_label("Position").fill("3")
    expect(undo).to_be_disabled()
    assert undo.bounding_box() == place
    table.press("Play on from here…")
    table.press("Cancel")
    assert table.server.saved()["moves"] == game.moves
    table.press("Play on from here…")
    table.press(starting("Drop "))
    expect(table.page.locator("#stepper")).to_contain_text(re.compile("Move 3$"))
    table.command("Earlier games…")
    table.press(starting("18Svea: Ann, Bo"))
    assert table.server.saved()["moves"] == game.moves


def test_a_private_company_is_offered_with_its_owner_and_all_fits_a_phone(sit):
    def can_buy(game):
        return any(game.legal(do="use", action="buy_private"))

    game = played("1830", can_buy, ("Annabella Richardson", "Bo", "Cy", "Di", "Ed"))
    table = sit("1830", viewport=PHONE)
    table.server.open(game)
    table.press("Buy a private company")
    card = next(game.legal(do="use", action="buy_private"))["card"]
    expect(table.turn.locator(".arguments option").first).to_contain_text(f"({game.view()['cards'][card]})")
    sticking_out = """(parts) => parts
        .filter((part) => part.getBoundingClientRect().right > innerWidth || part.scrollHeight > part.clientHeight + 1)
        .map((part) => part.outerHTML.slice(0, 80))"""
    assert table.page.locator("#top > *, #screens a, #players, .player").evaluate_all(sticking_out) == []
    assert table.page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]


PROCEDURES = """
format: 1
id: procedures
extends: "1889"
companies: {M: {name: Minor, home: none, shares: [100], share_count: 2, tokens: [0]}}
flows: {operating: {do: [{id: track, step: lay_tile, also: place_token}]}}
remove: [flows.operating.station]
actions:
  gift:
    name: Ask for a gift
    do:
      - commit: true
      - choose: {name: gift, min: 5, max: 50, step: 5}
      - pay: {from: bank, to: actor, amount: gift}
      - put_neutral: "I4.cities[0]"
      - put_token: {company: TR, city: "K4.cities[0]", extra: true, slotless: true}
      - close: SR
"""


def test_chosen_numbers_shared_steps_and_odd_tokens_are_played_and_drawn(sit, tmp_path):
    (tmp_path / "procedures.yaml").write_text(PROCEDURES)
    position = {
        "start": "turns",
        "tiles": {"G8": ["9", 1], "H7": ["57", 1], "I4": ["57", 0]},
        "players": {"Ann": {"shares": {"TR": 50}}},
        "companies": {"TR": {"par": 100, "cash": 500, "stations": ["F9"]}},
    }
    table = sit(tmp_path / "procedures.yaml")
    table.server.open(Game(compile_title(tmp_path / "procedures.yaml"), ["Ann", "Bo"], position=position))
    table.press("Ask for a gift")
    table.turn.get_by_label("Gift (5 to 50)").fill("35")
    table.press("Choose")
    expect(table.log).to_contain_text(re.compile("TR gets ¥35.*SR closes."))
    expect(table.page.locator('.canvas [data-stop="I4-0"] [data-company="(neutral)"]')).to_have_count(1)
    table.lay("I6", "9", 1)
    table.page.locator('[data-key="stop H7-0"]').click()
    expect(table.log).to_contain_text("TR places a station in Ikeda")
    table.press("Stock")
    expect(table.article("Minor")).to_contain_text("No fixed home")
    expect(table.page.get_by_role("group", name="Closed")).to_contain_text("Sanuki Railway")
