import json
import re
import subprocess
import sys

import pytest

from railwright.stages.language import vocabulary
from railwright_runtime.vocabulary import FUNCTIONS
from tests.docs.pages import page
from tests.support import ROOT, bundle

PAGE = page("reference.md")


def test_the_reference_is_current(tmp_path):
    subprocess.run([sys.executable, "-m", "railwright.outputs.manual", tmp_path / "reference.md"], check=True)
    current = (tmp_path / "reference.md").read_text(encoding="utf-8") == PAGE
    assert current, "Run: python -m railwright.outputs.manual docs/reference.md"


@pytest.mark.parametrize("schema", ["title", "board", "rules", "site", "scenario", "text"])
def test_every_field_has_a_row(schema):
    fields = set()
    text = (ROOT / "schema" / f"{schema}.schema.json").read_text(encoding="utf-8")
    json.loads(text, object_hook=lambda part: fields.update(part.get("properties", ())) or part)
    assert fields and fields - set(re.findall(r"^\| `(\w+)`", PAGE, re.MULTILINE)) == set()


def test_every_name_of_the_language_has_a_row():
    rules, tables = bundle("1830")["rules"], ("EVENTS", "VERBS", "EFFECTS", "STEPS", "BUILTINS", "STAGES")
    names = {name for table in tables for name in getattr(vocabulary, table)} | {each["id"] for each in rules["values"]}
    names |= {name.rpartition(".")[2] for name in FUNCTIONS} | {each["template"] for each in rules["powers"]}
    assert names - set(re.findall(r"^\| `(?:\w+\.)?(\w+)", PAGE, re.MULTILINE)) <= {None}


def test_every_error_code_in_the_source_has_a_row():
    sources = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "compiler").rglob("*.py"))
    codes = re.findall(r'\bCode\(\s*"([\w-]+)"', sources)
    assert len(codes) > 50 and [code for code in codes if f"| `{code}` |" not in PAGE] == []


@pytest.mark.parametrize("name", ["reference.md", "tutorial.md", "cookbook.md", "real-board.md", "authoring.md"])
def test_links_lead_somewhere(name):
    for file, anchor in re.findall(r"\]\(([\w./-]*)#?([\w-]*)\)", page(name)):
        assert (ROOT / "docs" / file).exists()
        headings = re.findall(r"^#+ (.*)", page(file or name), re.MULTILINE) if anchor else [""]
        assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]
