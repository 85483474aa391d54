"""The search against answers that other programs found."""

import pytest

from tests.boards import RECORDED, peer_cases, reference_positions


@pytest.mark.parametrize("name", [*RECORDED, "hard"])
def test_every_reference_position(name):
    for said, (game, company, line, _) in reference_positions(name):
        best = game.run(company)
        assert best["proven"], line
        assert best["revenue"] == said.get("optimum", best["revenue"]) >= said.get("revenue", 0), line
        assert game.run(company, best["routes"]) == best | {"proven": False}, line
        if "routes" in said:
            played = game.run(company, said["routes"])
            assert [each["revenue"] for each in played["routes"]] == [each["revenue"] for each in said["routes"]], line


def test_the_revenues_that_routes_18xx_expects():
    cases = list(peer_cases())
    assert len(cases) == 21
    for arguments, revenue, game, company, _ in cases:
        best = game.run(company)
        assert (best["revenue"], best["proven"]) == (revenue, True), arguments
        assert game.run(company, best["routes"])["revenue"] == revenue
