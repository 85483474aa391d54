"""The examples in the pages on titles and variants compile as printed."""

import re

import pytest

from railwright.stages.pipeline import check_sources
from tests.support import ROOT

PAGES = [(ROOT / "docs" / name).read_text(encoding="utf-8") for name in ("titles.md", "variants.md")]
# An example that is saved under a name needs others beside it, and is followed with its guide.
EXAMPLES = [example for page in PAGES for example in re.findall(r"(?<!\.yaml`:\n\n)```yaml\n(.*?)```", page, re.DOTALL)]


@pytest.mark.parametrize("example", EXAMPLES, ids=range(len(EXAMPLES)))
def test_an_example_has_no_diagnostics(tmp_path, example):
    header = "" if example.startswith("format") else "format: 1\nid: example\nextends: 1889\n"
    (tmp_path / "example.yaml").write_text(header + example, encoding="utf-8")
    assert list(map(str, check_sources(tmp_path / "example.yaml").diagnostics)) == []
