from railwright.stages.pipeline import check_sources
from tests.compiler.sources import run, variant

LOOP = """\
flows:
  main:
    do:
      - {id: spin, before: auction, call: spin}
  spin:
    do:
      - {repeat: forever, do: [{call: pay_income}]}"""


def test_rules_that_never_stop_are_shown_in_the_variant(tmp_path):
    (found,) = check_sources(variant(tmp_path, LOOP)).diagnostics
    assert found.code == "cannot-start"
    assert "v" in [place.source.layer for place in (found.place, *(other for other, _ in found.also))]
    assert run("build", tmp_path / "v.yaml", "-o", tmp_path / "out").exit_code == 1
    assert not (tmp_path / "out").exists()


def test_a_game_that_is_over_at_once(tmp_path):
    body = "flows: {main: {do: [{call: pay_income}]}}\nremove: [flows.main.do]"
    (found,) = check_sources(variant(tmp_path, body)).diagnostics
    assert (found.code, found.place.source.layer, found.place.line) == ("cannot-start", "v", 4)
