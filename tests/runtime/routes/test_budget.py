"""What the search gives when it cannot look at everything."""

import pytest

from railwright.play.positions import at_rest
from railwright.stages.pipeline import compile_sources
from railwright_runtime.routes import lines, search
from tests.boards import board, open_grid, reference_positions, rules


@pytest.mark.parametrize("trains", [["D"], ["D", "D"], ["D", "6", "2", "2"]])
def test_past_the_budget_every_train_still_has_a_legal_route(trains):
    game = open_grid(trains)
    found = game.run("PRR", budget=300_000)
    assert (found["proven"], len(found["routes"])) == (False, len(trains))
    assert len(found["routes"][0]["stops"]) > 20
    assert game.run("PRR", found["routes"]) == found == open_grid(trains).run("PRR", budget=300_000)


def test_short_trains_are_proven_however_large_the_network():
    found = open_grid(["2", "3"]).run("PRR")
    assert (found["revenue"], found["proven"]) == (5 * 40, True)


@pytest.mark.parametrize("budget", [0, 1_000, 100_000])
def test_the_budget_limits_the_lines_held(monkeypatch, budget):
    made = []
    monkeypatch.setattr(search, "Lines", lambda *arguments: made.append(lines.Lines(*arguments)) or made[-1])
    open_grid(["D", "D"]).run("PRR", budget=budget)
    assert 0 < sum(len(each.masks) for each in made) <= budget // 12 + 30


def test_a_maze_of_plain_track_ends_with_the_budget():
    atlas = rules("1830").atlas
    tiles = {name: ("47", len(name)) for name, each in atlas.hexes.items() if each.printed.color == "white"}
    game = board(rules("1830"), "PRR", ["4"], ["F12"], tiles | {"F12": ("63", 0), "F14": ("63", 0)})
    found = game.run("PRR", budget=20_000)
    assert (found["proven"], found["revenue"] >= 80) == (False, True)


def test_no_budget_calls_a_lesser_run_proven():
    written, (game, company, _, _) = reference_positions("hard")[0]
    runs = [game.run(company, budget=int(1.5**power)) for power in range(36)]
    assert all(run["revenue"] == written["optimum"] for run in runs if run["proven"])
    assert (runs[0]["proven"], runs[-1]["proven"]) == (False, True)
    assert all(game.run(company, run["routes"])["revenue"] == run["revenue"] for run in runs)


def test_a_cap_lets_the_search_prove_a_bonus_on_the_whole_run():
    def run(**more):
        mail = {"value": "run_bonus", "add": "10 * max(count(r.stops) for r in routes)"}
        title = at_rest(compile_sources("1830", overlay={"modifiers": {"mail": mail, **more}}).require())
        found = open_grid(["3", "2", "2"], title).run("PRR", budget=1_000_000)
        return found["revenue"], found["proven"]

    assert run() == (7 * 40 + 30, False)
    assert run(cap={"value": "run_bonus", "at_most": 30}) == (7 * 40 + 30, True)


def test_a_bonus_of_a_fixed_amount_needs_no_cap():
    hub = {"value": "run_bonus", "if": "any(G9 in r.hexes for r in routes)", "add": 30}
    title = at_rest(compile_sources("1830", overlay={"modifiers": {"hub": hub}}).require())
    found = open_grid(["3", "2", "2"], title).run("PRR", budget=1_000_000)
    assert (found["revenue"], found["proven"]) == (7 * 40 + 30, True)


@pytest.mark.parametrize(("cards", "revenue"), [(["SIR"], 50), ([], 140)])
def test_a_cards_cap_bounds_the_search_only_while_it_is_held(cards, revenue):
    towns = {"value": "run_bonus", "if": "any(any(s.kind == town for s in r.stops) for r in routes)", "add": 100}
    cap = {"value": "run_bonus", "if": "company == TR", "at_most": 0}
    changes = {"modifiers": {"towns": towns}, "cards": {"SIR": {"modifiers": {"cap": cap}}}}
    title = at_rest(compile_sources("1889", overlay=changes).require())
    tiles = {"G10": ("58", 0), "F7": ("9", 0), "F5": ("9", 0), "F3": ("57", 0)}
    found = board(title, "TR", ["2"], ["F9"], tiles, cards=cards, phase="3").run("TR")
    assert (found["revenue"], found["proven"]) == (revenue, True)
