"""What a learner reads of a round that is one choice, and of an auction that is written in YAML."""

import functools
import html
import re

from railwright.outputs.sheets.printing import print_title
from railwright.stages.pipeline import compile_sources


@functools.cache
def sheet():
    page = print_title(compile_sources("1867"), pdf=False).files["1867.html"]
    return " ".join(html.unescape(re.sub(r"(?s)<(style|svg).*?</\1>|<[^>]*>", " ", page)).split())


def test_each_action_of_the_round_has_its_own_heading_and_no_number():
    assert "Merge into a major. A minor may merge" in sheet()
    assert not re.search(r"\d\.? (Convert|Merge) into a major", sheet())


def test_an_action_of_the_operating_round_is_not_told_again():
    aid = sheet().partition("Phases and trains")[0]
    assert aid.count("may buy a private company from any player") == 1


def test_the_example_tells_bids_as_bids():
    assert "Ann bids $20. Bo bids $25." in sheet()
