"""Seeded slips of the finger throughout the bundled titles: none passes, and each is shown where it is."""

import random
import re
from collections import defaultdict

import pytest

from railwright.diagnostics import Report, Source
from railwright.stages.load import load_file
from railwright.stages.validate import outline_of
from railwright.stages.validate.typed import narrowed
from tests.compiler.sources import copy_of, problems
from tests.support import TITLES

SLIPS = 10  # for each title
# Words that the designer is free to choose, so that no spelling of them is wrong.
FREE = {"id", "name", "text", "description", "notice", "designer", "publisher", "assumed", "because", "abbreviation"}
FREE |= {"currency", "tags", "groups", "terrain", "label", "site"}


def spots(node, outline, field=""):
    """Each key that the schema names and each word of a value, with its place."""
    outline = narrowed(outline, node)
    if isinstance(node.value, list):
        for index, item in enumerate(node.value):
            yield from spots(item, outline.item(index), field)
    elif isinstance(node.value, dict):
        for key, child in node.value.items():
            if key in outline.fields:
                yield f"key {key}", key, child.key_place
            if key not in FREE:
                yield from spots(child, outline.field(key), key if key in outline.fields else field)
    else:
        for word in re.finditer(r"[^\W\d]\w*|^\d+$", node.value):
            yield f"value {field}", word[0], node.place.narrowed(node.value, *word.span())


def misspelled(word, chance):
    at = chance.randrange(len(word))
    if len(word) < 5:
        return word + "q"
    return chance.choice(
        [word[:at] + "q" + word[at:], word[:at] + word[at] + word[at:], word[:at] + "zq" + word[at + 1 :]]
    )


@pytest.mark.parametrize("game", TITLES)
def test_no_slip_passes(tmp_path, game):
    title, _, variant = game.partition("/")
    folder = copy_of(title, tmp_path) / (f"variants/{variant}" if variant else "")
    kinds = defaultdict(list)
    for path in sorted(folder.glob("*.yaml")):
        for kind, word, place in spots(load_file(path, Source(path.as_posix()), Report()), outline_of("title")):
            kinds[path, kind].append((word, place))
    chance = random.Random(game)
    for path, kind in chance.sample(list(kinds), min(SLIPS, len(kinds))):
        word, place = chance.choice(kinds[path, kind])
        lines = list(place.source.lines)
        line, start = lines[place.line - 1], place.column - 1
        lines[place.line - 1] = line[:start] + line[start:].replace(word, misspelled(word, chance), 1)
        path.write_text("\n".join(lines), encoding="utf-8")
        shown = {
            (at.source.name, at.line)
            for found in problems(folder)
            for at in (found.place, *(other for other, _ in found.also))
            if found.hint
        }
        assert (path.as_posix(), place.line) in shown, lines[place.line - 1]
        path.write_text(place.source.text, encoding="utf-8")
