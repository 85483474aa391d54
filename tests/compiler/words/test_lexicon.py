"""Every name that the runtime declares has its words, in each language."""

import re

import pytest
import yaml

from railwright.stages.load.folders import libraries
from railwright.words import load_words
from railwright.words.lexicon import effects, events, functions
from railwright.words.lexicon.values import VALUES
from railwright.words.topics import TOPICS
from railwright.words.translation import built_in_files
from railwright_runtime import vocabulary
from tests.compiler.words.strings import own_texts
from tests.support import ROOT

CORE_VALUES = yaml.safe_load((ROOT / "data/standard/core/values.yaml").read_bytes())["values"]
PRICE_MOVES = {"right", "left", "up", "down"}


def placeholders(text):
    return set(re.findall(r"\{(\w+)\}", text))


@pytest.mark.parametrize(
    ("declared", "table"),
    [
        pytest.param(vocabulary.FUNCTIONS, functions.FUNCTIONS, id="functions"),
        pytest.param(vocabulary.EFFECTS, effects.EFFECTS, id="effects"),
        pytest.param(
            {name: step for name, step in vocabulary.STEPS.items() if not step.own_syntax}, effects.STEPS, id="steps"
        ),
        pytest.param(vocabulary.FORBIDDABLE, effects.VERBS, id="verbs"),
        pytest.param(vocabulary.EVENTS, events.EVENTS, id="events"),
        pytest.param(CORE_VALUES, VALUES, id="values"),
    ],
)
def test_each_declared_name_has_an_entry_in_words_lexicon(declared, table):
    assert sorted(declared.keys() - table.keys()) == [], "these need an entry in compiler/railwright/words/lexicon"
    assert sorted(table.keys() - declared.keys()) == [], "these are not declared"


def test_each_field_of_a_step_or_an_effect_is_told():
    told = {*effects.FIELDS, *effects.SWITCHES}
    assert sorted(vocabulary.STEP_FIELDS.keys() - told - {"by"}) == []
    for name, effect in vocabulary.EFFECTS.items():
        named = placeholders(effects.EFFECTS.get(name, ""))
        assert effect.fields.keys() - named - told - PRICE_MOVES == set(), name
        assert named - {"moves"} <= {field for field, each in effect.fields.items() if not each.optional}, name


def test_a_condition_has_its_opposite_and_a_function_names_its_arguments():
    for name, function in vocabulary.FUNCTIONS.items():
        words = functions.FUNCTIONS.get(name)
        if words:
            assert bool(words.negation) == (function.result == "bool"), name
            assert len(placeholders(words.text)) >= len(function.args), name
    for name, value in VALUES.items():
        assert bool(value.negation) == (CORE_VALUES[name].get("type") == "bool"), name


def test_each_fact_of_an_event_or_a_verb_has_a_noun():
    facts = [(name, each.type) for event in vocabulary.EVENTS.values() for name, each in event.fields.items()]
    for verb in vocabulary.FORBIDDABLE.values():
        facts += [(name, getattr(each, "type", each)) for name, each in verb.facts.items()]
    facts += [pair for value in CORE_VALUES.values() for pair in value.get("args", {}).items()]
    by_type = functions.NOUNS.keys() - {"number"}
    assert sorted({name for name, kind in facts if name not in functions.FACTS and kind not in by_type}) == []


def test_each_topic_that_an_entry_names_exists():
    named = {each.topic for table in (VALUES, events.EVENTS, effects.VERBS) for each in table.values()}
    named |= {topic for step in effects.STEPS.values() for topic in step.topics}
    assert named - {""} <= TOPICS.keys()


@pytest.mark.parametrize("language", ["cs", "sv"])
def test_every_text_in_the_code_is_translated(language):
    # Given as a user's files, the built-in ones have their schema and their placeholders checked too.
    say = load_words(language, [*built_in_files(language), ROOT / f"data/standard/core/text/{language}.yaml"])
    assert len([say(each) for each in own_texts()]) > 1000
    missing = list(say.missing)
    assert not missing, "\n".join([f"Translate these in compiler/railwright/words/text/{language}:", *missing])


def _texts_of(rules):
    """A `name` is for readers only on what has rules under it: that of a `choose` is a variable's."""
    for key, part in rules.items() if isinstance(rules, dict) else enumerate(rules):
        if not isinstance(part, str):
            yield from _texts_of(part)
        elif key == "reason":
            yield part.replace("_", " ").capitalize()
        elif key in ("text", "because", "label", "topic") or (key == "name" and "do" in rules):
            yield re.sub(r"\{(\w+):\w+\}", r"{\1}", part)


@pytest.mark.parametrize("language", ["cs", "sv"])
def test_every_text_of_a_library_is_translated(language):
    files = sorted(ROOT.glob(f"data/standard/*/text/{language}.yaml"))
    say = load_words(language, files)
    for folder in libraries().values():
        for text in _texts_of(yaml.load((folder / "game.yaml").read_bytes(), yaml.BaseLoader)):
            say(text)
    assert list(say.missing) == []


def test_no_text_is_translated_in_two_ways():
    for language in ("cs", "sv"):
        seen = {}
        for path in built_in_files(language):
            for english, translated in yaml.load(path.read_bytes(), yaml.BaseLoader)["texts"].items():
                assert seen.setdefault(english, translated) == translated, (path, english)
