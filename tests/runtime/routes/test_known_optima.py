"""The search against answers that other programs found."""

from tests.boards import peer_cases


def test_the_revenues_that_routes_18xx_expects():
    cases = list(peer_cases())
    assert len(cases) == 21
    for arguments, revenue, game, company, _ in cases:
        best = game.run(company)
        assert (best["revenue"], best["proven"]) == (revenue, True), arguments
        assert game.run(company, best["routes"])["revenue"] == revenue
