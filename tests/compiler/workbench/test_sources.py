"""Following a title's files."""

from railwright.workbench.preview import preview
from railwright.workbench.sources import Sources


def price(sources):
    sources.refresh()
    return sources.good.bundle["trains"][0]["price"]


def test_a_file_that_comes_changes_or_goes_is_noticed(variant):
    folder = variant()
    sources = Sources(str(folder))
    version, before = sources.version, price(sources)
    assert sources.version == version
    for figure in (41, 420):
        (folder / "trains.yaml").write_text(f"trains: {{2: {{price: {figure}}}}}")
        assert price(sources) == figure
    (folder / "trains.yaml").unlink()
    assert price(sources) == before


def test_a_base_is_followed_and_awaited(tmp_path):
    base, top = tmp_path / "base.yaml", tmp_path / "top.yaml"
    top.write_text("format: 1\nid: top\nextends: base.yaml\n")
    sources = Sources(str(top))
    assert preview(sources)["title"] is None
    assert preview(sources)["problems"][0]["excerpts"][0]["place"].endswith("top.yaml:3")
    for figure in (41, 420):
        base.write_text(f"format: 1\nid: base\nextends: 18svea\ntrains: {{2: {{price: {figure}}}}}")
        assert price(sources) == figure


def test_a_title_that_vanishes_for_a_moment_keeps_its_last_good_version(variant):
    folder = variant("trains: {2: {price: 41}}")
    sources = Sources(str(folder))
    (folder / "game.yaml").unlink()
    assert price(sources) == 41
    assert sources.diagnostics
    variant("trains: {2: {price: 42}}")
    assert (price(sources), sources.diagnostics) == (42, [])
