"""Users' templates, and users' text in ours."""

import html
import json
import os
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from railwright.diagnostics import TitleError
from railwright.outputs.sheets.document import Document
from railwright.outputs.sheets.printing import print_title
from railwright.outputs.sheets.render import Templates
from railwright.stages.pipeline import compile_sources
from tests.compiler.outputs.sheets.printing import sheets, text, write

NAME = "<b>B&O #1 *x* @z $y$"


@pytest.fixture(scope="module")
def odd(tmp_path_factory):
    changes = {"companies.stockholm.name": NAME, "cards.tax_haven.name": NAME, "designer": "Жan\u202e"}
    changes |= {"map.hexes.C10.name": NAME, "trains.2.text": '\\ ] {{ 7 * 7 }} #panic("x") // `a`'}
    variant = write(tmp_path_factory.mktemp("odd") / "v.yaml", f"format: 1\nid: v\nextends: 18svea\nname: '{NAME}'")
    return print_title(compile_sources(variant, overlay=changes), kit=True)


def test_a_name_prints_literally_everywhere(odd):
    for name in ("18svea-v", "18svea-v.kit", "18svea-v.cards", "18svea-v.boards"):
        assert NAME in text(odd.files[f"{name}.pdf"])
        assert NAME in html.unescape(odd.files[f"{name}.html"])
        assert NAME not in odd.files[f"{name}.html"]
    for name in ("map", "charters/stockholm", "cards/card-tax_haven", "cards/share-stockholm-20"):
        root = ElementTree.fromstring(odd.files[f"18svea-v.drawings/{name}.svg"])
        assert NAME in " ".join(each.text for each in root.iterfind(".//{*}text"))


def test_template_code_in_a_text_is_only_text(odd):
    for shown in (text(odd.files["18svea-v.pdf"]), html.unescape(odd.files["18svea-v.html"])):
        assert '\\ ] {{ 7 * 7 }} #panic("x") // `a`' in shown
        assert "\u202e" not in shown


def test_a_glyph_that_the_font_lacks_gives_a_warning(odd):
    (warning,) = odd.warnings
    assert warning.code == "missing-glyph"
    assert "Ж (U+0416)" in warning.message


def test_templates_can_be_replaced_and_can_build_on_ours(tmp_path):
    write(tmp_path / "t/reference.css", '{% include "default/reference.css" %} h1 { color: hotpink }')
    write(tmp_path / "t/reference.typ", 'Club copy of #json("sheet.json").title\n#include "default/reference.typ"')
    assert sheets("1889", "--templates", tmp_path / "t", "-o", tmp_path).exit_code == 0
    page = (tmp_path / "1889.html").read_text(encoding="utf-8")
    assert page.index(".gallery span") < page.index("hotpink")
    assert text((tmp_path / "1889.pdf").read_bytes()).startswith("Club copy of 1889")


@pytest.mark.parametrize(
    ("name", "source", "cause"),
    [
        ("reference.html", "\n{% if %}", "Expected an expression"),
        ("reference.html", "\n{{ sheet.titel }}", "titel"),
        ("reference.html", "\n{{ sheet.__class__.__mro__ }}", "unsafe"),
        ("reference.html", '\n{% include "../outside.txt" %}', "TemplateNotFound"),
        ("reference.html", "\n{{ 1 // 0 }}", "ZeroDivisionError"),
        ("reference.typ", '\n#import "@local/any:1.0.0"', "may not import a package"),
        ("reference.typ", "\n#nothing", "unknown variable"),
        ("reference.typ", '\n#read("../outside.txt")', "root"),
    ],
)
def test_a_faulty_template_is_named_with_its_line(tmp_path, name, source, cause):
    write(tmp_path / "outside.txt", "private")
    path = write(tmp_path / "t" / name, source)
    templates = Templates(path.parent)
    with pytest.raises(TitleError) as caught:
        (templates.pdf if name.endswith(".typ") else templates.html)(Document("reference", {"title": "T"}))
    (error,) = caught.value.diagnostics
    assert (error.place.source.name, error.place.line) == (str(path), 2)
    assert cause in error.message


def test_a_misnamed_template_is_not_passed_over(tmp_path):
    write(tmp_path / "t/referense.html", "")
    result = sheets("1889", "--templates", tmp_path / "t", "-o", tmp_path / "out")
    assert result.exit_code == 1
    assert "reference.html" in result.stderr


def test_output_is_the_same_from_run_to_run(tmp_path):
    runs = []
    for seed in "12":
        command = [sys.executable, "-c", "from railwright.cli import main; main()", "sheets", "18svea", "--kit"]
        environment = os.environ | {"PYTHONHASHSEED": seed, "TZ": f"UTC+{seed}"}
        arguments = ["--lang", "cs", "-o", tmp_path / seed, "--format", "json"]
        runs.append(subprocess.Popen([*command, *arguments], env=environment, stdout=subprocess.PIPE))
    first, second = (json.loads(run.communicate()[0])["files"] for run in runs)
    assert len(first) > 50
    for ours, theirs in zip(first, second, strict=True):
        assert (tmp_path / ours).read_bytes() == (tmp_path / theirs).read_bytes(), ours
