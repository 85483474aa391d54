"""The bundled titles against the facts that 18xx.games has of them."""

import dataclasses

import pytest

from tests.site.facts import differences_in_facts
from tests.site.titles import TITLES


@pytest.mark.parametrize("title", TITLES, ids=lambda title: title.name)
def test_a_title_and_its_options_agree_with_the_facts(title):
    if found := differences_in_facts(title):
        pytest.fail("\n".join(found), pytrace=False)


def test_another_title_is_seen_to_differ():
    title = next(title for title in TITLES if title.name == "18Chesapeake")
    found = differences_in_facts(dataclasses.replace(title, game="18chesapeake/off-the-rails"))
    assert {"market", "players"} <= {line.partition(".")[0] for line in found}
