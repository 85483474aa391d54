"""A title is whole when it prints, exports, simulates and shows at the workbench, with no code of its own.

The first titles have deeper tests of each of these, so here are only the rest. The tests of warnings, and of the
larger exports, take every title themselves.
"""

import re

import pytest

from railwright.outputs.export import TARGETS
from railwright.play.simulate.play import Finished, Simulator
from railwright.workbench.history import History
from railwright.workbench.snapshot import snapshot
from tests.compiler.outputs.export.titles import export
from tests.compiler.sources import run
from tests.compiler.workbench.games import played
from tests.site.titles import TITLES
from tests.support import bundle

pytestmark = pytest.mark.parametrize("game", [title.game for title in TITLES if title.folder == "wider"])


def succeeds(*arguments):
    done = run(*arguments)
    assert done.exit_code == 0, done.output
    return done


def test_it_prints_with_no_source_code(game, tmp_path):
    succeeds("build", game, "-o", tmp_path)
    [page] = tmp_path.glob("*.html")
    body = re.sub(r"(?s)<(style|svg).*?</\1>|<[^>]*>", " ", page.read_text(encoding="utf-8"))
    assert all(
        company["abbreviation"].replace("&", "&amp;") in page.read_text(encoding="utf-8")
        for company in bundle(game)["companies"]
    )
    assert re.findall(r"\S*(?:[a-z]_[a-z]|==|[{}]|\bNone\b)\S*", body) == []


def test_it_exports_to_every_other_target(game):
    for target in set(TARGETS) - {"18xx.games", "18xx-maker", "conformance"}:
        files = export(bundle(game), target).files
        assert files and all(files.values()), target


@pytest.mark.parametrize("bot", ["default", "random"])
def test_a_bot_finishes_it(game, bot):
    seats = min(3, bundle(game)["players"][-1]["count"])
    outcome = Simulator(bundle(game), [bot] * seats, 1).play(1)
    assert isinstance(outcome, Finished), outcome.message


def test_the_workbench_tells_and_offers_it(game):
    players = ("Ann", "Bo", "Cy")[: bundle(game)["players"][-1]["count"]]
    history = History(played(game, lambda table: len(table.moves) > 120, players))
    assert [line["text"] for line in history.log if re.search(r"None|[{}_]|\bipo\b", line["text"])] == []
    for position in history.positions[:-1:40]:
        assert snapshot(History(position), {}, seat=position.pending()["player"])["offers"]
