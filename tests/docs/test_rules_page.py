"""Each example in the pages on rules is a variant that compiles and plays, and docs/bundle.md is complete."""

import random
import re

import pytest

from railwright.stages.pipeline import compile_sources
from railwright_runtime import Game
from railwright_runtime.vocabulary import OPERATORS
from tests.support import ROOT

PAGES = "".join((ROOT / "docs" / name).read_text(encoding="utf-8") for name in ("rules.md", "procedures.md", "site.md"))
EXAMPLES = re.findall(r"```yaml\n(.*?)```", PAGES, re.DOTALL)


@pytest.mark.parametrize("example", EXAMPLES, ids=range(len(EXAMPLES)))
def test_an_example_compiles_and_plays(example, tmp_path):
    path = tmp_path / "example.yaml"
    path.write_text(f"format: 1\nid: example\nextends: 1889\n{example}", encoding="utf-8")
    compiled = compile_sources(path)
    assert [str(each) for each in compiled.diagnostics] == []
    game, chance = Game(compiled.bundle, 3), random.Random(1)
    while game.pending() and game.view(log=False)["phase"] == "2":
        move = chance.choice(list(game.legal()))
        game.apply({key: value[0] if isinstance(value, range) else value for key, value in move.items()})
    assert len(game.moves) > 20


def test_the_bundle_page_names_every_kind_of_tree():
    page = (ROOT / "docs/bundle.md").read_text(encoding="utf-8")
    assert [
        kind for kind in [*OPERATORS, "local", "var", "call", "value", "for", "sort"] if f'"{kind}"' not in page
    ] == []
