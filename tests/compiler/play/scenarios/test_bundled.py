"""Plays every scenario that ships, and sees that between them they try all that the runtime offers."""

import functools

import pytest

from railwright.play.scenarios import Table, read_scenarios
from railwright.stages.language.items.effects import effects_by_keyword
from railwright.stages.language.scope import named_steps
from railwright.stages.load.folders import bundled, libraries
from railwright_runtime.vocabulary import EVENTS
from tests.support import ROOT, TITLES, checked

# These try the parts of the language that no title needs.
LANGUAGE = [("1889", path) for path in sorted((ROOT / "tests/compiler/stages/language/scenarios").glob("*.yaml"))]
FILES = [(game, path) for game, folder in bundled().items() for path in sorted(folder.glob("scenarios/*.yaml"))]
LIBRARY_FILES = [
    (name, path) for name, folder in libraries().items() for path in sorted(folder.glob("scenarios/*.yaml"))
]


@functools.cache
def table(game, variants=()):
    return Table(game, variants, checked(game, *variants))


@functools.cache
def played(game, path):
    """The last position of each scenario in the file."""
    return [list(table(game).play(scenario))[-1].game for scenario in read_scenarios(path)]


@pytest.mark.parametrize(("game", "path"), FILES + LANGUAGE, ids=lambda each: getattr(each, "stem", each))
def test_scenario(game, path):
    assert played(game, path)


@pytest.mark.parametrize(("library", "path"), LIBRARY_FILES, ids=lambda each: getattr(each, "stem", each))
def test_a_librarys_scenario_on_1889(library, path):
    for scenario in read_scenarios(path):
        assert list(table("1889", (library,)).play(scenario))


def test_each_title_has_scenarios():
    assert {game for game, _ in FILES} >= set(TITLES)


def all_games():
    return [game for each in FILES + LANGUAGE for game in played(*each)]


def test_every_event_happens_with_the_facts_that_triggers_are_promised():
    events = [event for game in all_games() for entry in game.view()["log"] for event in entry["events"]]
    assert {event["event"] for event in events} == set(EVENTS)
    for event in events:
        assert set(event) - {"event"} == set(EVENTS[event["event"]].fields), event


def test_every_step_and_effect_is_used():
    def words(items):
        for item in items:
            yield item.get("step") or item["op"].replace("give_cards", "give")
            yield from words([*item.get("do", ()), *item.get("else", ())])

    rules = {game.rules.bundle["hash"]: game.rules.bundle["rules"] for game in all_games()}.values()
    blocks = [block["do"] for each in rules for key in ("flows", "triggers", "actions") for block in each[key]]
    used = {word for block in blocks for word in words(block)}
    unused = {*named_steps(), *effects_by_keyword(), "give_shares", "give_trains"} - used
    assert not unused, f"Use {', '.join(sorted(unused))} in a scenario under tests/compiler/stages/language/scenarios."
