"""A scenario that quotes a refusal of the first release still passes."""

import pytest

from railwright.play.scenarios.earlier_reasons import as_worded_earlier
from tests.compiler.sources import run

PENDING = {"step": "dividend", "verbs": ["payout", "withhold"]}
REWORDED = [
    ("AR may not pass, and must pay a dividend or withhold.", "AR may not pass this dividend step."),
    ("Awa Railroad may not be founded at 65 now.", "This step does not found Awa Railroad at 65."),
    ("That share of Awa Railroad may not be bought now.", "This step does not buy that share of Awa Railroad."),
    ("Those shares may not be sold now.", "This step does not sell those shares."),
    ("Tile 9 may not be laid on F7 now.", "This step does not lay tile 9 on F7."),
    ("Tile 437 can only be laid by a special power.", "Tile 437 cannot be laid in this step."),
    ("Tile 9 is not one of those that may be laid now.", "Tile 9 cannot be laid in this step."),
    ("That station may not be placed in K4-0 now.", "This step does not place a station in K4-0."),
    ("That 3-train may not be bought now.", "This step does not buy that 3-train."),
    ("No such share of AR is for sale from the initial offering.", "No such share of AR is for sale from the ipo."),
    (
        "Turned that way, tile 8 on C3 runs off the map, or into an impassable or blank hex side.",
        "Turned that way, tile 8 runs off the map or into a closed side of C3.",
    ),
    (
        "That could not be completed: there would be no legal way to lay a tile.",
        "That could not be completed: no legal lay_tile move would follow.",
    ),
    ("AR is at its train limit.", "AR is at its train limit."),
]


@pytest.mark.parametrize(("today", "earlier"), REWORDED)
def test_a_reason_is_put_in_its_earlier_words(today, earlier):
    assert as_worded_earlier(today, "pass", PENDING) == earlier


def test_a_scenario_may_quote_either(tmp_path):
    (tmp_path / "s.yaml").write_text("""
format: 1
moves:
  - {do: withhold, refused: A cannot withhold now. It is time to bid.}
  - {do: run, refused: "A cannot run now. The waterfall_auction step takes: bid, pass."}
""")
    assert "1 passed, 0 failed" in run("test", "1889", tmp_path / "s.yaml").output
