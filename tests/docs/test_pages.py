"""The manual's links lead somewhere, and its lists are whole."""

import re

import pytest

from railwright.stages.load.folders import bundled
from tests.support import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def prose(path):
    return re.sub(r"```.*?```", "", path.read_text(encoding="utf-8"), flags=re.DOTALL)


def anchors(path):
    return {re.sub(r"[^\w -]", "", head).lower().replace(" ", "-") for head in re.findall(r"(?m)^#+ (.*)", prose(path))}


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_each_link_leads_somewhere(path):
    broken = []
    for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(path)):
        target = path.parent / name if name else path
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append(f"{name}#{anchor}")
    assert broken == []


def test_the_readme_leads_to_every_page():
    assert [path.name for path in PAGES[1:] if f"(docs/{path.name})" not in prose(PAGES[0])] == []


def test_every_bundled_title_and_variant_is_listed():
    page = prose(ROOT / "docs/bundled.md")
    games = [game for game in bundled() if not game.startswith("standard")]
    assert [game for game in games if f"`{game}`" not in page and f"`{game.partition('/')[2]}`" not in page] == []
    titles = re.findall(r"(?m)^\| `[^`]+` \|.*\| \d–\d \|", page)
    assert f"All {len(titles)} titles are unofficial" in page
