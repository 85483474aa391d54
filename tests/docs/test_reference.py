import json
import re

import pytest

from railwright.stages.language.items.effects import effects_by_keyword
from railwright.stages.language.keywords import BUILTINS
from railwright.stages.language.scope import named_steps
from railwright_runtime.vocabulary import EVENTS, FORBIDDABLE, FUNCTIONS, STAGES
from tests.docs.pages import page
from tests.support import ROOT, bundle

PAGE = page("reference.md")


@pytest.mark.parametrize("schema", ["title", "board", "rules", "site", "scenario", "text"])
def test_every_field_has_a_row(schema):
    fields = set()
    text = (ROOT / "schema" / f"{schema}.schema.json").read_text(encoding="utf-8")
    json.loads(text, object_hook=lambda part: fields.update(part.get("properties", ())) or part)
    assert fields and fields - set(re.findall(r"^\| `(\w+)`", PAGE, re.MULTILINE)) == set()


def test_every_name_of_the_language_has_a_row():
    rules = bundle("1830")["rules"]
    names = {*EVENTS, *FORBIDDABLE, *effects_by_keyword(), *named_steps(), *BUILTINS, *STAGES}
    names |= {each["id"] for each in rules["values"]}
    names |= {name.rpartition(".")[2] for name in FUNCTIONS} | {each["template"] for each in rules["powers"]}
    assert names - set(re.findall(r"^\| `(?:\w+\.)?(\w+)", PAGE, re.MULTILINE)) <= {None}


def test_every_error_code_in_the_source_has_a_row():
    paths = set((ROOT / "compiler").rglob("*.py"))
    paths.remove(ROOT / "compiler/railwright/outputs/export/site/expressions.py")  # its `Code` is a piece of Ruby
    sources = "".join(path.read_text(encoding="utf-8") for path in paths)
    codes = re.findall(r'\bCode\(\s*"([\w-]+)"', sources)
    assert len(codes) > 50 and [code for code in codes if f"| `{code}` |" not in PAGE] == []


@pytest.mark.parametrize("name", ["reference.md", "tutorial.md", "cookbook.md", "real-board.md", "authoring.md"])
def test_links_lead_somewhere(name):
    for file, anchor in re.findall(r"\]\(([\w./-]*)#?([\w-]*)\)", page(name)):
        assert (ROOT / "docs" / file).exists()
        headings = re.findall(r"^#+ (.*)", page(file or name), re.MULTILINE) if anchor else [""]
        assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]
