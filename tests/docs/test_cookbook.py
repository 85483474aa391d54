"""Each recipe is tried in play, and so is its base, to show that the recipe is what makes the difference."""

import functools
import re
from pathlib import Path

import pytest
import yaml

from railwright import TitleError
from railwright.outputs.diff import compare
from railwright.play.scenarios import Table, read_scenarios
from railwright.stages.pipeline import check_sources
from tests.docs.pages import page, run_session
from tests.support import bundle

PAGE = page("cookbook.md")
RECIPES = {yaml.safe_load(text)["id"]: text for text in re.findall(r"```yaml\n(.*?)```", PAGE, re.DOTALL)}
PROOFS = {each.name.partition("/")[2]: each for each in read_scenarios(Path(__file__).with_name("cookbook.yaml"))}

plain_table = functools.cache(Table)


@pytest.mark.parametrize("name", RECIPES)
def test_a_recipe_changes_play_as_it_says(tmp_path, name):
    path = tmp_path / f"{name}.yaml"
    path.write_text(RECIPES[name], encoding="utf-8")
    compiled, base = check_sources(path), str(yaml.safe_load(RECIPES[name])["extends"])
    assert list(map(str, compiled.diagnostics)) == []
    assert list(Table(str(path), compiled=compiled).play(PROOFS[name]))
    with pytest.raises(TitleError):
        list(plain_table(base).play(PROOFS[name]))
    changes = compare(bundle(base), compiled.bundle)
    assert changes and all(change.path != "rules" and change.before != change.after for change in changes)


def test_there_are_twenty_recipes_and_most_are_short():
    assert RECIPES.keys() == PROOFS.keys() and len(RECIPES) >= 20
    assert sum(text.count("\n") < 10 for text in RECIPES.values()) > 0.8 * len(RECIPES)


def test_the_commands_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in RECIPES.items():
        Path(f"{name}.yaml").write_text(text, encoding="utf-8")
    assert run_session("".join(re.findall(r"```console\n(.*?)```", PAGE, re.DOTALL))) == ["check", "check"]
