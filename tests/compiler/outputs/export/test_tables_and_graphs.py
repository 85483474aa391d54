import csv
import json
import shutil
import subprocess

import networkx as nx
import pytest
from click.testing import CliRunner

from railwright.cli import main
from railwright.outputs.export import TARGETS
from tests.compiler.outputs.export.titles import AWKWARD, awkward_title, exported
from tests.support import bundle, need


def table(path):
    assert path.read_bytes().startswith(b"\xef\xbb\xbf")
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_csv_has_a_row_for_each_thing(tmp_path):
    title = bundle("18svea")
    exported(title, "csv", tmp_path)
    for topic in ("trains", "phases", "cards", "companies", "tiles"):
        assert [row["id"] for row in table(tmp_path / f"{topic}.csv")] == [item["id"] for item in title[topic]]
    hexes = {row["id"]: row for row in table(tmp_path / "hexes.csv")}
    assert (hexes["D3"]["name"], hexes["A12"]["track"]) == ("Göteborg", "SW-stop0")
    assert hexes["A12"]["values"].startswith("yellow 10, green 25")
    assert {"row": "1", "column": "3", "price": "40", "zones": "par"} in table(tmp_path / "market.csv")
    assert "10 kr" in table(tmp_path / "cards.csv")[0]["text"]


def test_no_cell_is_a_formula(tmp_path):
    exported(awkward_title(tmp_path), "csv", tmp_path)
    names = {row["id"]: row["name"] for row in table(tmp_path / "hexes.csv")}
    expected = [AWKWARD[0], f"'{AWKWARD[1]}", AWKWARD[2], f"'{AWKWARD[3]}", f"'{AWKWARD[4]}"]
    assert [names[hex_id] for hex_id in ("A10", "C10", "E2", "F1", "F3")] == expected


def test_graphml_reads_back(tmp_path):
    exported(awkward_title(tmp_path), "graphml", tmp_path)
    track, upgrades = (nx.read_graphml(tmp_path / f"1889-awkward.{name}.graphml") for name in ("track", "upgrades"))
    assert [track.nodes[f"{hex_id}-0"]["name"] for hex_id in ("A10", "C10", "E2", "F1", "F3")] == AWKWARD
    assert track.nodes["F1-0"]["revenue"] == "30 30 30 60 60 60"
    assert list(track.successors("J7 SW")) == ["K8 NW"]
    assert upgrades.edges["tile 57", "tile 14"]["rotations"] == "0 2 3 5"


def test_graphviz_shows_names_as_they_are(tmp_path):
    need(shutil.which("dot"), "needs graphviz")
    exported(awkward_title(tmp_path), "dot", tmp_path)

    def shown(name):
        drawn = subprocess.run(
            ["dot", "-Tjson", tmp_path / f"1889-awkward.{name}.dot"], capture_output=True, check=True
        )
        nodes = json.loads(drawn.stdout)["objects"]
        return {node["name"]: [op["text"] for op in node.get("_ldraw_", ()) if "text" in op] for node in nodes}

    track = shown("track")
    assert [track[f"{hex_id}-0"][1] for hex_id in ("A10", "C10", "E2", "F1", "F3")] == AWKWARD
    assert shown("upgrades")["tile 438"] == ["tile 438", "H"]


@pytest.mark.parametrize("target", TARGETS)
def test_every_target_names_what_it_leaves_out(target, tmp_path):
    result = CliRunner().invoke(main, ["export", "18nl", "--to", target, "-o", tmp_path, "--format", "json"])
    printed = json.loads(result.stdout)
    assert sorted(printed["files"]) == sorted(str(path) for path in tmp_path.rglob("*") if path.is_file())
    remark = "No tile may be laid on the home of NZO before its first turn."
    assert any(remark in found["message"] for found in printed["diagnostics"])
    assert remark in (tmp_path / f"18nl.{target}.not-exported.txt").read_text(encoding="utf-8")
