"""1846 and 1867 played by clicking, in Chromium. The page has only the legal moves to go by."""

import re

from playwright.sync_api import expect

from railwright_runtime import Game
from tests.support import bundle

PLAYERS = ["Ann", "Bo", "Cy"]
# With this seed, each of these picks is in the hand of its player.
SEED = 3
PICKS = [
    ("Cy", "Michigan Southern"),
    ("Bo", "Tunnel Blasting Company"),
    ("Ann", "Big 4"),
    ("Cy", "Chicago and Western Indiana"),
    ("Bo", "Mail Contract"),
    ("Ann", "Little Miami"),
]


def confirm(table, amount, button="Confirm"):
    field = table.turn.get_by_role("spinbutton")
    expect(field).to_be_in_viewport()
    field.fill(str(amount))
    table.press(button, table.turn)


def expect_in_log(table, *sentences):
    for sentence in sentences:
        expect(table.log).to_contain_text(sentence)


def draft(table):
    players, set_up = table.page.locator("#players"), table.log.inner_text()
    for number, (player, card) in enumerate(PICKS):
        expect(table.turn).to_contain_text(f"This is for {player}'s eyes only.")
        expect(table.page.get_by_role("button", name=re.compile("^Choose"))).to_have_count(0)
        expect(players).not_to_contain_text("Drafted")
        table.press(f"I am {player}")
        expect(table.page.get_by_role("button", name=f"Choose {card}", exact=True).first).to_be_visible()
        for other, kept in PICKS[:number]:
            assert (kept in players.inner_text()) == (other == player)
        # The set-up's open draws name cards, so only what follows them is looked at.
        told = table.log.inner_text().removeprefix(set_up).split("\n")[1:]
        assert told[::2] == [f"{other} makes a secret choice." for other, _ in PICKS[:number]]
        assert told[1::2] == ["A secret draw is made."] * number
        table.press(f"Choose {card}")


def test_1846_through_its_draft_and_first_operating_round(sit):
    table = sit("1846")
    table.start(*PLAYERS, seed=SEED)
    draft(table)
    expect(table.player("Cy")).to_contain_text(re.compile(r"^Cy\$200.*MS 100%.*Chicago and Western Indiana"))

    table.press("Found Illinois Central Railroad at 60")
    table.press("Found Grand Trunk Railway at 80")
    table.skip_to("Lay track")

    # The minors go first, and split their revenue unasked.
    table.lay("B16", "6", 4)
    table.press("Run for $60")
    expect(table.page.locator(".canvas [data-route]")).to_have_count(0)
    table.lay("G9", "57", 1)
    table.lay("G7", "57", 1)
    table.press("Run for $40")
    expect_in_log(table, "Dividends: Cy gets $30.", "Withheld: BIG4 gets $20.")

    # The cheaper corporation is next. Track, a station and an issue share one step.
    table.press("Issue shares")
    confirm(table, 2)
    table.lay("J4", "9", 0)
    table.press("Station in Centralia (I5) · $40")
    table.skip_to("Buy trains")
    table.press("Buy a 2-train · $80")
    table.skip_to("Bo: Lay track")

    table.press("Buy a private company")
    table.turn.get_by_role("combobox").select_option(label="Michigan Southern (Cy)")
    confirm(table, 60)
    table.skip_to("Buy trains")
    table.skip_to("Ann: Run trains")
    expect(table.page.locator("#status")).to_contain_text("Operating round 1.2")
    table.press("Stock")
    expect(table.article("Illinois Central Railroad")).to_contain_text(re.compile(r"\$50Treasury\$160Trains2.*Pool20%"))
    expect(table.article("Grand Trunk Railway")).to_contain_text(re.compile(r"\$70Treasury\$130Trains2"))
    expect(table.page.get_by_role("group", name="Closed")).to_contain_text("Michigan Southern")


def pass_choices(game):
    while game.pending()["step"] == "choose":
        game.apply({"do": "pass"})


def with_four_minors():
    """The private companies have gone for nothing. Four minors have cash for eight of the ten 2-trains."""
    game = Game(bundle("1867"), PLAYERS, SEED)
    pass_choices(game)
    for company, home in [("BO", "O7-0"), ("CS", "D8-0"), ("CV", "F8-0"), ("KP", "I15-0")]:
        game.apply({"do": "use", "action": "start_auction", "company": company, "bid": 200})
        game.apply({"do": "choose", "choice": home})
        pass_choices(game)
    return game


def play_on(table, until):
    """Makes the moves that the test is not about: each company runs, and buys the 2-trains that it can."""
    game = Game.load(table.server.saved())
    while not until(game.pending()):
        wishes = [{"do": "run"}, {"do": "buy_train", "train": "2", "source": "depot"}, {"do": "pass"}]
        game.apply(next(move for move in wishes if game.check(move) is None))
    table.server.open(game)
    table.page.reload()


def put_up_for_auction(table, company, bid, home):
    table.press(re.compile("^Put a minor up for auction"), table.article(company))
    confirm(table, bid)
    table.page.locator(f'.targets [data-key="stop {home}"]').click()
    table.settle()


def test_1867_through_a_minors_auction_a_loan_and_a_merger(serve, sit):
    server = serve("1867")
    server.open(with_four_minors())
    table = sit(server)
    table.settle("Buy or sell shares")

    put_up_for_auction(table, "Ottawa and Prescott", 195, "E15-0")
    expect(table.turn).to_contain_text(re.compile(r"Make a bid.*Company on sale: OPBest bid: \$195"))
    confirm(table, 202, "Bid")
    expect(table.page.locator("#toast")).to_contain_text("200")
    confirm(table, 200, "Bid")
    table.pass_()
    expect_in_log(table, "chooses the home: Guelph (E15).", "bids $200.", "pays $200 to OP (auction).")
    put_up_for_auction(table, "Toronto and Nipissing", 135, "E13-0")

    play_on(table, lambda pending: pending["by"] == "OP")
    table.settle("Lay track")
    table.lay("E15", "57", 0)
    table.skip_to("Buy trains")
    table.press("Buy a 2-train · $100")
    table.press("Buy a 2-train · $100")
    table.lay("E13", "57", 0)
    table.skip_to("Buy trains")
    table.press("Buy a 3-train · $225 ($90 on credit)")
    expect_in_log(table, "Loan: TN gets $90.", "Phase 3 begins.")

    # After one more round, Ann has the cash for the share that makes her the major's president.
    play_on(table, lambda pending: pending["step"] == "merger")
    table.settle("^Bo: .*merge")
    table.press(re.compile("^Merge"), table.turn)
    expect(table.turn.get_by_role("combobox")).to_have_text("Toronto and Nipissing")
    table.press("Confirm")
    assert table.task() == "Ann: Agrees to merge?"
    table.press("Yes")
    table.press("Choose Canadian Pacific Railway")
    major = table.article("Canadian Pacific Railway")
    expect(major).to_contain_text(re.compile(r"\$165.*Trains223.*Loans: 2.*No president"))
    table.press(re.compile("^Buy IPO"), major)
    expect(major).to_contain_text("Ann president20%")
    expect(table.page.get_by_role("group", name="Closed")).to_contain_text(re.compile("Ottawa.*Toronto"))
