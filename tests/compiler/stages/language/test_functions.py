"""What expressions can read, against figures worked out from the position and the printed game."""

import pytest

from railwright.stages.language.keywords import BUILTINS
from railwright_runtime.contract.trees import names_in
from railwright_runtime.vocabulary import FUNCTIONS, LARGEST_NUMBER
from tests.compiler.stages.language.asking import after_a_dividend, after_a_sale, read, table, value

ROUTE, SHARE, CITY, BORDER = "turn.routes[0]", "A.certificates(TR)[0]", "F9.cities[0]", "borders[0]"
ANSWERS = {
    "players": ["A", "B", "C"],
    "[count(companies), len(cards), count(hexes), count(cities), count(borders)]": [7, 6, 52, 15, 1],
    "market_order + [operator]": ["TR", "IR", "TR"],
    "[joined(F9, G10), joined(G10, F9), joined(F9, F7), joined(F9, K4)]": [True, True, False, False],
    "game.phase": "3",
    "[game.phase > 2, game.phase >= 4, game.phase < D, game.round == operating]": [True, False, True, True],
    "[game.rounds(stock), game.rounds(operating)]": [2, 1],
    "[game.priority, game.priority.next, C.next] + B.onward": ["B", "C", "A", "B", "C", "A"],
    "[game.next_train] + game.bank_trains + TR.trains + turn.bank_trains": ["3", "3", "2", "3"],
    "[turn.acted, turn.has_run, turn.sold_first]": [True, True, False],
    "[turn.purchases, turn.tiles_laid, turn.tokens_placed, turn.revenue]": [0, 1, 0, 60],
    "turn.tiles": ["9"],
    "turn.bought + turn.sold + turn.sources": [],
    "[A.cash, TR.cash, A.percent(TR), A.shares(TR), pool.shares(TR), ipo.percent(TR)]": [70, 300 - 30, 40, 4, 2, 30],
    "[SMR.owner.is_player, SMR.owner.is_company, DR.held, MF.held]": [False, True, True, False],
    "[SMR.owner.player, SMR.owner.company, SMR.controller, MF.owner]": [None, "TR", "A", "deck"],
    "A.cards + TR.cards": ["DR", "SMR"],
    "[C.seat, A.certificate_count, B.certificate_count, A.cert_limit]": [3, 4, 1, 19],
    "[A.bankrupt, A.has_sold(TR)]": [False, False],
    "[TR.president, AR.president]": ["A", None],
    "[TR.price, TR.par, AR.price, TR.share_count, TR.tokens_left, TR.next_token_cost]": [110, 100, 0, 10, 2, 40],
    "[IR.parred, IR.floated, TR.floated, TR.has_operated, TR.has_route]": [True, False, True, True, True],
    "IR.zones": ["yellow"],
    "[TR.home, TR.stations[0].hex]": ["F9", "F9"],
    "TR.tags + SMR.tags + G10.tags": ["coastal", "mine", "port"],
    "[SMR.price, SMR.income]": [50, 15],
    f"[{SHARE}.company, {SHARE}.holder]": ["TR", "A"],
    f"{SHARE}.is_president and {SHARE}.percent == 20": True,
    "[TR.trains[0].price, TR.trains[0].stops, D.stops, D.trade_price(4), D.trade_price(3)]": [180, 3, 0, 800, 0],
    "[game.phase.number, game.phase.train_limit, game.phase.operating_rounds]": [1, 4, 2],
    "game.phase.tiles + [F9.color, G12.tile.color]": ["yellow", "green", "green", "yellow"],
    "[H5.cost, G12.tile.cities, G12.tile.towns, G10.tile.towns]": [80, 1, 0, 1],
    f"H5.terrain + {BORDER}.terrain": ["water", "mountain", "water"],
    f"[C4.has_track, D3.has_track, {BORDER}.closed]": [True, False, False],
    f"{BORDER}.hexes + {ROUTE}.hexes": ["E8", "F9", "F9", "G10", "G12"],
    f"F9.tokens + {CITY}.tokens": ["TR", "TR"],
    f"[{BORDER}.cost, {CITY}.slots, {CITY}.printed_value({ROUTE}.train), {ROUTE}.revenue]": [30, 2, 30, 60],
    f"[s.kind for s in {ROUTE}.stops]": ["city", "town", "city"],
    f"{ROUTE}.paid": ["F9-0", "G10-0", "G12-0"],
    f"[{ROUTE}.serves(G10), {ROUTE}.serves(G14)]": [True, False],
    f"{ROUTE}.stops[1].tags": ["port"],
    f"{CITY}.reach(TR)": ["G10-0", "G12-0", "G14-0"],
    # TR's line runs from F9 through G10 and G12 to G14, one stop too far for its 3-train. E8 is a dead end.
    "TR.reach": ["F9-0", "G10-0", "G12-0", "G14-0"],
    "[TR.reaches(h) for h in [F9, E8, G14, F7, K4]]": [True, True, True, False, False],
    "[TR.can_run_to(h) for h in [G12, G14, E8]]": [True, False, False],
    "[h.stops[0].track_distance(TR) for h in [F9, G10, G14, K4]]": [0, 1, 3, 0],
    "[F9.distance(h) for h in [F9, G10, F3, G14, K4]]": [0, 1, 3, 3, 5],
    "G12.neighbors": ["G14", "G10", "H11", "H13"],
    "E8.exits + D3.exits": ["D7", "F9"],
    "G10.stops + E8.stops + L7.stops": ["G10-0", "L7-0"],
    "K4.upgrades + G12.upgrades + G14.upgrades": ["440", "15", "205", "206"],  # a 14 on G12 would run into the sea
    "[F9.label, G12.label, K4.upgrades[0].label, G12.tile.label]": ["K", "", "T", ""],
    "[G12.tile.exits, K4.upgrades[0].exits]": [2, 3],
    f"[{CITY}.free_slots, B7.cities[0].free_slots, G10.stops[0].free_slots]": [1, 2, 0],
    f"[{CITY}.open_to(IR), {CITY}.open_to(TR), K4.cities[0].open_to(TR)]": [True, False, False],  # K4 is KO's home
    "[TR.row, TR.column, IR.row, IR.column]": [0, 4, 5, 0],
    "[TR.price_after(2, 0), TR.price_after(0, -1), IR.price_after(0, 1), AR.price_after(1, 0)]": [140, 100, 55, 0],
    "[price_at_most(49, yellow), price_at_most(20, orange), price_at_most(39, yellow)]": [45, 20, 0],
    "[TR.trains[0].left, TR.trains[0].printed_count, D.left, D.printed_count]": [4, 5, LARGEST_NUMBER, 0],
    f"[game.printed_bank, {SHARE}.number, turn.upgrades]": [7000, 0, 0],
    "[turn.has_paid, turn.seller_presided, game.on_site]": [False, False, False],
    "[game.step]": ["dividend"],
    "[turn.holder] + turn.waiting": ["TR"],
    "turn.hexes": ["E8"],
    "game.endings": [],
    # Nobody's fields are empty, and so is an item past the end.
    "[AR.president.cash, AR.president.percent(TR), [1, 2][2], [1, 2][-3], count(MF.controller.cards)]": [0] * 5,
    "players[3]": None,
    "[sum([]), min([]), max(range(3)), min(4, 2), abs(-2), floor(-2.5), ceil(2.5)]": [0, 0, 2, 2, 2, -3, 3],
    "[any([]), all([]), 0.1 + 0.2 == 0.3, 1 / 3 * 3 == 1]": [False, True, True, True],
    "unique([3, 1, 3]) + sorted([2, 1]) + range(7, 1, -3)": [3, 1, 1, 2, 7, 4],
    "sorted(players, key=lambda p: -p.percent(IR))": ["B", "A", "C"],
    "reversed(players)": ["C", "B", "A"],
    "hold_limit(company=TR, player=A) - float_percent(TR)": 10,
}
AFTER_A_DIVIDEND = {
    "[turn.has_paid, UR.closed, TR.closed]": [True, True, False],
    "[turn.upgrades, G12.tile.exits]": [1, 4],
    "turn.waiting": ["IR"],
    "[game.step]": ["buy_train"],
    "game.endings": ["panic"],
    "events.cards": ["boom", "strike"],
    "events.discards": ["flood"],
    "[flood.deck, SMR.deck]": ["events", None],
    "[t.front for t in TR.trains + ['3E']]": ["3", "4"],
}
AFTER_A_SALE = {
    "[turn.seller_presided, game.on_site]": [True, True],
    "turn.holder": "A",
    "[s.number for s in B.certificates(IR)] + [s.number for s in ipo.certificates(IR)]": list(range(9)),
}
POSITIONS = {table: ANSWERS, after_a_dividend: AFTER_A_DIVIDEND, after_a_sale: AFTER_A_SALE}
QUESTIONS = [(at, text) for at, answers in POSITIONS.items() for text in answers]


@pytest.mark.parametrize(("at", "text"), QUESTIONS)
def test_answer(at, text):
    assert value(text, at) == POSITIONS[at][text]


def test_every_function_is_asked():
    asked = {name for at, text in QUESTIONS for name in names_in(read(text, at=at)[0].tree, "call")}
    assert set(FUNCTIONS) - asked == set()
    assert [name for name in BUILTINS if not any(f"{name}(" in text for text in ANSWERS)] == []


@pytest.mark.parametrize(
    ("raw", "wanted", "kind"),
    [
        ("5", None, "number"),
        ("5", "Train", "Train"),
        ("5", "Phase", "Phase"),
        ("57", "list[Tile]", "list[Tile]"),
        ("TR", None, "Company"),
        ("A if true else TR", None, "Holder"),
        ("A if true else None", None, "Player"),
        ("[A, pool]", None, "list[Holder]"),
        ("E8-F9", "Border", "Border"),
        (["3", "5"], None, "list[number]"),
        (["true", "FALSE", "True"], None, "list[bool]"),
        (["3", "D"], "list[Train]", "list[Train]"),
        ("[c.president for c in companies]", None, "list[Player]"),
    ],
)
def test_a_word_means_what_its_place_calls_for(raw, wanted, kind):
    assert read(raw, wanted)[0].type == kind
