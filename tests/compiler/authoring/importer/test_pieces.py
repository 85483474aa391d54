"""The market, the trains and the phases of files that say more than the standard rules do."""

from railwright_runtime.core.market import Market
from tests.compiler.outputs.export.titles import imported


def small(folder, **parts):
    return imported({"info": {"title": "Small"}, **parts}, folder)


def test_a_zone_has_its_standard_meaning_only_if_the_legend_agrees(tmp_path):
    legend = [
        {"color": "yellow", "description": "Minor companies may start here"},
        {"color": "orange", "description": "Players may own more than 60%"},
    ]
    row = [{"value": 10, "legend": 1}, {"value": 20, "legend": 0}, {"value": 30, "par": True}]
    title, warnings = small(tmp_path, stock={"type": "1D", "market": row, "legend": legend})
    assert [cell["zones"] for cell in title["market"]["rows"][0]] == [["orange"], ["zone"], ["par"]]
    assert "market" in [each["path"] for each in title["assumptions"]]
    assert "mean nothing until you write rules for them: zone." in warnings


def test_a_sale_lowers_a_price_on_the_stand_in_market(tmp_path):
    market = Market(small(tmp_path)[0]["market"])
    assert market.prices[market.shifted(market.pars[100], 0, -1, may_enter=lambda cell: True)] == 90


def test_the_words_on_trains_and_phases_are_kept_and_listed(tmp_path):
    trains = [
        {"name": "2", "quantity": 1},
        {"name": "2", "price": 80, "quantity": 3, "description": "Skips {towns}"},
        {"name": "3", "price": 90, "quantity": 3, "description": "4 stops"},
    ]
    phases = [
        {"train": "2", "limit": 4, "tiles": "yellow", "buy_companies": True},
        {"train": "3", "limit": 4, "tiles": "green", "notes": ["Ports open", "Privates close."]},
    ]
    title, warnings = small(tmp_path, trains=trains, phases=phases, privates=[{"name": "Ferry", "price": 20}])
    assert [(train["stops"], train["text"] or "") for train in title["trains"]] == [(2, "Skips (towns)"), (4, "")]
    assert title["phases"][1]["text"] == "Ports open. Privates close."
    for remark in ("left out: one of the entries named 2.", "may need rules: 2.", "rules of your own: 3."):
        assert remark in warnings
    assert ("closes_privates" in warnings, "sells_privates" in warnings) == (True, False)
