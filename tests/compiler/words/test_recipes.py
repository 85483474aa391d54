"""The aid of each recipe of the cookbook, unedited: what it must say, and what it must no longer say."""

import re

import pytest
import yaml

from tests.compiler.words.reading import CODE, sheet
from tests.support import ROOT

BLOCKS = re.findall(r"```yaml\n(format: 1\n.*?)```", (ROOT / "docs/cookbook.md").read_text(encoding="utf-8"), re.DOTALL)
RECIPES = {yaml.load(block, yaml.BaseLoader)["id"]: block for block in BLOCKS}

AIDS = {
    "sealed-bids": ("sold by sealed bid", "all pass after"),
    "poorest-first": ("in order of the player's cash, lowest first", "priority deal"),
    "float-at-50": ("floats once 50%", "once 60%"),
    "incremental": ("floats as soon as it is founded", "the par price for all its shares"),
    "hold-80": ("up to 80% of a company", "up to 60%"),
    "no-early-sales": ("cannot be sold until it has operated", "even before it floats"),
    "first-round-sales": ("sell any shares", "Nothing is sold"),
    "one-row": ("A sale of any size moves the price down one row.", "for each share"),
    "no-tax": ("initiative", "Tax"),
    "cheap-terrain": ("mountain $60, water $40", "mountain $120"),
    "second-tile": ("up to 2 tiles. A second tile costs $20.", "upgrade a tile."),
    "two-yellow": ("two yellow tiles or makes one upgrade", "upgrade a tile."),
    "main-line": ("Pittsburgh and Lancaster earns $40 more", None),
    "half-dividends": ("half of the revenue (rounded up to a multiple of $10)", "or withhold all of it"),
    "double-jump": ("moves it two cells", None),
    "more-trains": ("Costs $750", "$1100"),
    "free-towns": ("Not counted toward its length: towns.", "all count as stops"),
    "last-run": ("yellow |  | From phase 4, a company's 2-trains rust", None),
    "face-value": ("only at face value", "trains from each other, at any"),
    "exports": ("Unsold ones are exported.", None),
    "trains-first": ("must buy one.\nTrack.", None),
    "no-bankruptcy": ("the company goes without a train", "bankrupt."),
    "svea-loans": ("may take a loan of 20 kr, until it has 3", None),
    "svea-mergers": ("take over another that has the same CEO", None),
    "neutral-player": ("Örebro, takes the last turn", None),
    "small-bank": ("The bank has $6000", "12,000"),
    "twelve-rounds": ("The twelfth operating round is over.", None),
    "top-price": ("A share price reaches $300.", None),
    "treasuries": ("also scores their share of each company's cash", None),
}


@pytest.mark.parametrize("name", RECIPES)
def test_a_recipe_prints_a_true_aid(name, tmp_path):
    (tmp_path / "recipe.yaml").write_text(RECIPES[name], encoding="utf-8")
    printed = sheet(tmp_path / "recipe.yaml")
    assert CODE.findall(printed.text) == []
    told, gone = AIDS.get(name, ("Stock round", None))
    assert told in printed.aid
    assert gone is None or gone not in printed.aid + printed.rules
    if name == "last-run":
        two, *_, diesel = printed.book.bundle["trains"]
        assert ["Permanent." in printed.book.train_notes(train) for train in (two, diesel)] == [False, True]


def test_each_expectation_is_of_a_recipe():
    assert AIDS.keys() <= RECIPES.keys()
