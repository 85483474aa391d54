"""The search for the best run, against what was run on the site and against the optima that are known."""

import pytest

from railwright.play.positions import PositionFile
from railwright.play.records.names import SiteNames
from tests.site.titles import TITLES
from tests.support import shared

FILES = [f"{title.folder}/positions/{title.name}.jsonl" for title in TITLES]


def as_named(routes, game):
    names = SiteNames({"players": []}, game.rules.bundle)
    return [{"train": names.train(each["train"]), "stops": each["stops"], "hexes": each["hexes"]} for each in routes]


@pytest.mark.parametrize("name", [*FILES, "reference/positions/hard.jsonl"])
def test_every_position(name):
    file = PositionFile(shared(name))
    for entry, (game, company, line, _) in zip(file.entries, file.positions(), strict=True):
        given = entry.data
        best = game.run(company)
        assert best["proven"], line
        assert best["revenue"] == given.get("optimum", best["revenue"]) >= given.get("revenue", 0), line
        assert game.run(company, best["routes"]) == best | {"proven": False}, line
        if "routes" not in given:
            continue
        played = game.run(company, as_named(given["routes"], game))
        assert played["revenue"] == given["revenue"], line
        # The site counts a bonus of the whole run with one of the routes.
        if not played["bonuses"]:
            assert [each["revenue"] for each in played["routes"]] == [each["revenue"] for each in given["routes"]], line
