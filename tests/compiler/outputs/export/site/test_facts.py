"""Each bundled title's Ruby, read back by Ruby, against the facts of 18xx.games."""

import re
from fnmatch import fnmatchcase

import pytest

from railwright.play.records.names import SiteNames
from tests.compiler.outputs.export.site.installed import installed, ruby
from tests.compiler.outputs.export.site.known import ALIKE, LOST
from tests.compiler.outputs.export.site.tables import meaning, our_table, their_table
from tests.site.comparing import differences
from tests.site.facts import site_facts
from tests.site.titles import TITLES

GAMES = [*(title.game for title in TITLES), "18svea"]
_SITE_COLORS = {"white", "yellow", "green", "brown", "gray", "sepia", "red", "blue"}

# The methods of the title that override one of the engine's, and the steps of its rounds.
_OVERRIDES = """
game = Title.new(Title::PLAYER_RANGE.first)
steps = game.operating_round(1).steps + game.stock_round.steps
{
  unknown: Title.instance_methods(false).grep_v(/^own_/) - Game::Base::Hooks.instance_methods,
  steps: steps.size,
}
"""


def _matching(keys, patterns):
    return {key for key in keys if any(fnmatchcase(key, pattern) for pattern in patterns.split())}


@pytest.mark.parametrize("title", TITLES, ids=lambda title: title.name)
def test_the_constants_are_the_sites_or_the_difference_is_listed_as_lost(title):
    export = installed(title.game)
    lines = differences(our_table(export), their_table(site_facts(title)))
    found = {line.partition(": ")[0]: line for line in lines}
    explained = set()
    for patterns, words in (ALIKE.get(title.game, {}) | LOST.get(title.game, {})).items():
        assert _matching(found, patterns), f"{patterns} no longer differs"
        assert patterns not in LOST.get(title.game, {}) or export.lists(words), f"{patterns} is lost in silence"
        explained |= _matching(found, patterns)
    renamed = export.bundle["site"].get("cards", {})
    for key in _matching(found, "cards.*.abilities.* companies.*.abilities"):
        kind, piece, *_ = key.split(".")
        if export.lists(f"{kind}.{renamed.get(piece, piece) if kind == 'cards' else piece} ("):
            explained.add(key)
    assert [line for key, line in found.items() if key not in explained] == []


@pytest.mark.parametrize("game", GAMES)
def test_the_ruby_is_sound_and_keeps_to_the_hooks_that_were_tried(game):
    export = installed(game)
    for name in export.files:
        if name.endswith(".rb"):
            assert ruby("-c", export.folder / name) == "Syntax OK\n"
    assert max(map(len, export.code.splitlines())) <= 130
    overrides = export.run(_OVERRIDES)
    assert overrides["unknown"] == []
    assert overrides["steps"] >= 13


@pytest.mark.parametrize("game", GAMES)
def test_the_constants_name_only_what_exists(game):
    """The site loads a wrong name in silence, or fails only in play."""
    export = installed(game)
    found = export.constants
    faces = [*found["HEXES"].values(), *found["TILES"].values()]
    colors = {face["color"] for face in faces} | {color for phase in found["PHASES"] for color in phase["tiles"]}
    revenues = [stop["revenue"] for face in faces for stop in meaning(face["code"])[0]]
    colors |= {color for revenue in revenues for color in re.findall("([a-z]+)_", revenue)} - {"diesel"}
    assert colors <= _SITE_COLORS
    trains = {train["name"] for train in found["TRAINS"]}
    assert {train.get(key) for train in found["TRAINS"] for key in ("rusts_on", "obsolete_on")} <= {None, *trains}
    for corporation in found["CORPORATIONS"]:
        assert corporation.get("coordinates") in (None, *found["HEXES"])
        assert f"logos/{corporation['logo']}.svg" in export.files
    statuses = {status for phase in found["PHASES"] for status in phase.get("status", ())}
    assert statuses <= found["STATUS_TEXT"].keys()


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("name", [None, "Another name"])
def test_the_reader_of_records_knows_each_piece_by_its_exported_name(game, name):
    export = installed(game)
    found, ours = export.constants, export.bundle
    names = SiteNames({"title": name or found["GAME_TITLE"], "players": []}, ours)
    cards = [card for card in ours["cards"] if "deck" not in card]
    fronts = [train for train in ours["trains"] if "side_of" not in train and train["count"] != 0]
    for read, entries, key, pieces in (
        (names.company, found["CORPORATIONS"], "sym", ours["companies"]),
        (names.card, found["COMPANIES"], "sym", cards),
        (names.train, found["TRAINS"], "name", fronts),
    ):
        assert [read(entry[key]) for entry in entries] == [piece["id"] for piece in pieces]
    assert [names.tile(tile) for tile in found["TILES"]] == [tile["id"] for tile in ours["tiles"] if tile["count"] != 0]
