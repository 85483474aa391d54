import ast
from collections import defaultdict

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import railwright_runtime
from railwright import compile_title
from railwright.play.bots import BOTS, DefaultBot, RandomBot
from railwright.play.bots.title_index import TitleIndex
from railwright.stages.pipeline import compile_sources
from railwright_runtime import Game, GameError, Rules
from railwright_runtime.inspection import Table
from tests.compiler.play.simulate.runs import variant
from tests.support import ROOT, bundle

SVEA = Rules(bundle("18svea"))


def decisions(game, kind, seed=0):
    """Plays a game out, and yields each move just before it is made."""
    bots = {player: BOTS[kind](f"{seed}/{player}") for player in game.players}
    while pending := game.pending():
        move = bots[pending["player"]].move(game, pending["player"])
        yield pending["player"], move
        game.apply(move)


def with_card(**card):
    """A game at its first stock round, in which the first player holds a new card."""
    card = {"name": "New", "vars": {"front": 99, "back": 0} | card.pop("vars", {}), **card}
    rules = Rules(compile_sources("18svea", overlay={"cards.new": card}).require())
    return lambda **position: Game(
        rules, ["A", "B"], position={"start": "sr1", "players": {"A": {"cards": ["new"]}}, **position}
    )


def payment(amount, payer="bank", payee="actor"):
    return {"go": {"use": "flip", "at": "trading", "do": [{"pay": {"from": payer, "to": payee, "amount": amount}}]}}


def uses(game):
    return sum(DefaultBot(seed).move(game, "A")["do"] == "use" for seed in range(60))


@settings(max_examples=6)
@given(seed=st.integers(0, 10**6), players=st.sampled_from([2, 3]), kind=st.sampled_from(sorted(BOTS)))
def test_a_bot_leaves_the_game_alone_and_repeats_itself(seed, players, kind):
    game, made = Game(SVEA, players, seed), []
    before = game.moves
    for _, move in decisions(game, kind, seed):
        assert game.moves[: len(before)] == before and game.check(move) is None
        made.append(move)
    assert len([move for move in game.moves if move["do"] != "draw"]) == len(made)
    assert [move for _, move in decisions(Game(SVEA, players, seed), kind, seed)] == made


@pytest.mark.parametrize("kind", BOTS)
def test_a_fresh_bot_for_each_move_finishes_a_game(kind):
    game = Game(SVEA, 2, 1)
    for number in range(2000):
        if pending := game.pending():
            game.apply(BOTS[kind](number).move(game, pending["player"]))
    assert game.result()


def test_a_bot_moves_only_for_the_player_who_must_decide():
    game = Game(SVEA, ["A", "B"])
    idle = next(player for player in game.players if player != game.pending()["player"])
    with pytest.raises(GameError, match=f"not waiting for {idle}"):
        RandomBot().move(game, idle)


@pytest.mark.parametrize("kind", BOTS)
def test_a_sealed_bid_does_not_depend_on_the_one_before(kind):
    def answer(bid, seed):
        game = Game(SVEA, ["A", "B"], seed, position={"start": "auction"})
        while game.pending()["step"] != "sealed_auction":
            game.apply({"do": "pass"})
        game.apply({"by": "A", "do": "bid", "price": bid})
        return BOTS[kind](seed).move(game, "B")

    for seed in range(10):
        assert answer(0, seed) == answer(7, seed) == answer(100, seed)


def test_a_trial_does_not_foresee_the_real_draw():
    gamble = [
        {"draw": {"name": "luck", "from": "[0, 1]"}},
        {"pay": {"from": "bank", "to": "actor", "amount": "100 * luck"}},
        {"pay": {"from": "actor", "to": "bank", "amount": 50}},
    ]
    game = with_card(actions={"go": {"use": "flip", "at": "trading", "do": gamble}})()
    moves = [[DefaultBot(seed).move(game.copy(seed=future), "A") for future in range(6)] for seed in range(30)]
    assert all(each == each[:1] * 6 for each in moves)
    assert {each[0]["do"] for each in moves} == {"use", "par"}


def test_a_trial_does_not_read_a_hidden_variable():
    start = with_card(vars={"prize": {"type": "number", "visibility": "hidden"}}, actions=payment("self.prize"))
    rich, poor = start(vars={"new.prize": 500}), start(vars={"new.prize": 0})
    assert all(DefaultBot(seed).move(rich, "A") == DefaultBot(seed).move(poor, "A") for seed in range(60))
    assert uses(rich)


def test_the_default_bot_weighs_a_power_that_it_has_never_seen():
    assert uses(with_card(actions=payment(30))()) > 10
    assert uses(with_card(actions=payment(30, "actor", "bank"))()) == 0
    assert uses(with_card(actions=payment(30), income=50)()) == 0  # flipping the card ends its income


@pytest.mark.parametrize(("title", "kind"), [("18svea", "random"), ("1830", "random"), ("1830", "default")])
def test_no_bot_trades_with_a_rival(title, kind):
    game, chances = Game(bundle(title), 3, 2), 0
    for player, move in decisions(game, kind):
        if not {"buy_train", "use"} & {move["do"], *game.pending()["verbs"]}:
            continue
        view = game.view(log=False)
        presidents = {name: company["president"] for name, company in view["companies"].items()}

        def seller(move, view=view, presidents=presidents):
            holder = move.get("source") if move["do"] == "buy_train" else view["cards"].get(move.get("card"))
            return presidents.get(holder, holder)

        rivals = set(game.players) - {player}
        assert seller(move) not in rivals
        chances += any(seller(each) in rivals for each in game.legal())
    assert chances


@pytest.mark.parametrize(
    ("title", "reasons"), [("1846", {"draft", "issue"}), ("1867", {"auction", "loan", "repayment", "merger"})]
)
def test_the_default_bot_drafts_issues_bids_borrows_and_merges(title, reasons):
    game, unseen = Game(bundle(title), 3, 1), set(reasons)
    for _, move in decisions(game, "default"):
        unseen -= {event["reason"] for event in game.copy().apply(move) if event["event"] == "paid"}
        if not unseen:
            break
    assert not unseen


def test_actions_that_raise_and_repay_money_are_known_by_their_effects():
    kinds = TitleIndex(bundle("1846")).kinds
    assert "issue" in kinds.issuing & kinds.raising
    assert kinds.repaying == {"redeem"}


def test_the_default_bot_takes_a_loan_for_a_train_and_repays_it(tmp_path):
    rules = (
        "include: [standard/loans]\nuse: {voluntary_loans: {}, interest_after_dividend: {}}\nparams: {loan_size: 20}"
    )
    game = Game(compile_title(variant(tmp_path, rules)), 2, 1)
    turns = defaultdict(set)
    for _, move in decisions(game, "default"):
        turns[move.get("action", move["do"])].add((move["by"], Table(game, game.players[0]).round))
    assert turns["take_loan"] and turns["take_loan"] <= turns["buy_train"]
    assert turns["repay_loan"]


@pytest.mark.parametrize(("cash", "spare"), [(1000, 40), (100, 30)], ids=["at the limit", "short of money"])
def test_a_president_sells_other_shares_to_float_a_company(cash, spare):
    holdings = {"A": {"cash": cash, "shares": {"ERIE": 30, "PRR": 60, "NYC": spare}}, "B": {"shares": {"NYC": 60}}}
    companies = {"ERIE": {"par": 67}, "PRR": {"par": 100, "trains": ["2"]}, "NYC": {"par": 100, "trains": ["2"]}}
    position = {"start": "stock", "rounds": {"stock": 2}, "players": holdings, "companies": companies}
    game = Game(bundle("1830"), list("ABCDEF"), position=position)
    bot = DefaultBot()
    while (pending := game.pending())["step"] == "trading":
        game.apply(bot.move(game, "A") if pending["player"] == "A" else {"do": "pass"})
    assert game.view(log=False)["companies"]["ERIE"]["floated"]


def test_the_rounds_that_are_left_are_read_from_the_flows():
    schedule = TitleIndex(bundle("18svea")).schedule
    assert [schedule["stock", number] for number in (1, 2, 3, 4)] == [7, 6, 4, 2]
    assert schedule["operating", 7] == 0
    assert TitleIndex(bundle("1889")).schedule is None


@pytest.mark.parametrize(
    "path", sorted((ROOT / "compiler/railwright/play/bots").glob("*.py")), ids=lambda path: path.name
)
def test_bots_keep_to_the_public_runtime(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.ImportFrom) and node.module == "railwright_runtime":
            assert {each.name for each in node.names} <= set(railwright_runtime.__all__)
        elif isinstance(node, ast.ImportFrom) and node.module == "railwright_runtime.inspection":
            assert {each.name for each in node.names} <= {"Charter", "Table", "as_known_to", "fold"}  # no secrets
        elif isinstance(node, ast.ImportFrom) and (node.module or "").startswith("railwright"):
            assert node.module.startswith(("railwright_runtime.contract.", "railwright.model."))
        if isinstance(node, ast.Attribute):
            assert not node.attr.startswith("_") or ast.unparse(node.value) == "self"
            assert node.attr not in ("moves", "save", "undo")  # they show sealed bids


def test_the_default_bot_makes_the_other_moves_that_a_step_takes():
    merged = {"flows.operating.do": [{"id": "track", "step": "lay_tile", "also": "place_token"}]}
    game = Game(compile_sources("1889", overlay=merged | {"bank": 3000}).require(), 3)
    assert ("lay_tile", "place_token") in {
        (game.pending()["step"], move["do"]) for _, move in decisions(game, "default")
    }
