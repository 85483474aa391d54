"""The search against answers that other programs found."""

import pytest

from tests import boards, boards_1846


@pytest.mark.parametrize(("title", "count"), [(boards, 21), (boards_1846, 19)], ids=["1889", "1846"])
def test_the_revenues_that_routes_18xx_expects(title, count):
    cases = list(title.peer_cases())
    assert len(cases) == count
    for arguments, revenue, game, company, _ in cases:
        best = game.run(company)
        assert (best["revenue"], best["proven"]) == (revenue, True), arguments
        assert game.run(company, best["routes"])["revenue"] == revenue
