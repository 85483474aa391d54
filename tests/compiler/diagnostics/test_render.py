import click

from railwright.diagnostics import Diagnostic, Place, Source
from railwright.diagnostics.render import as_github, as_text
from tests.compiler.sources import problems, underlined, variant

SOURCE = Source("a,b.yaml", "name: 東京 x\nif: >-\n  one and\n  twoo\n")


def test_the_underline_allows_for_wide_letters():
    found = Diagnostic("error", "code", "Wrong.", Place(SOURCE, 1, 10, 1, 11), "Fix it.")
    assert click.unstyle(as_text(found)).splitlines() == [
        "error[code]: Wrong.",
        " --> a,b.yaml:1:10",
        "  |",
        "1 | name: 東京 x",
        "  |            ^",
        "  = hint: Fix it.",
    ]


def test_a_word_is_found_inside_a_folded_text():
    assert underlined(Place(SOURCE, 2, 5, 5, 1).narrowed("one and twoo", 8, 12)) == "twoo"


def test_users_text_stays_text():
    found = Diagnostic("warning", "code", "100%\n::error::\x1b[2J", Place(SOURCE))
    assert as_github(found) == (
        "::warning file=a%2Cb.yaml,line=1,col=1,endColumn=1,title=code::100%25\\n::error::\\x1b[2J"
    )
    assert "\x1b[2J" not in as_text(found)


def test_a_flood_of_errors_is_cut_short(tmp_path):
    found = problems(variant(tmp_path, "".join(f"key{number}: 1\n" for number in range(5000))))
    assert (len(found), found[-1].code) == (101, "too-many")
