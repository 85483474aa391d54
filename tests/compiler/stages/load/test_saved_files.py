"""However an editor saves a title, the bundle is the same."""

import codecs
import json
import os
import re
import subprocess
import sys
import unicodedata

import pytest

from tests.compiler.sources import clean, copy_of, edit, variant
from tests.support import bundle

SAVED = {
    "bom": lambda text: codecs.BOM_UTF8 + text.encode(),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16-be, no mark": lambda text: text.encode("utf-16-be"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "trailing spaces": lambda text: text.replace("\n", " \t \n").encode(),
    "no last newline": lambda text: text.rstrip().encode(),
    "document marks": lambda text: f"---\n{text}...\n".encode(),
    "decomposed": lambda text: unicodedata.normalize("NFD", text).encode(),
    "quoted numbers": lambda text: re.sub(
        r"\b(price|count|rusts_on|format): (\d+)(?=[,}\n])", r'\1: "\2"', text
    ).encode(),
    "quoted ids": lambda text: re.sub(r"(?m)^  (\d+):", r"  '\1':", text).encode(),
}


@pytest.mark.parametrize("way", SAVED)
def test_the_bytes_do_not_matter(tmp_path, way):
    folder = copy_of("18svea", tmp_path)
    for path in folder.glob("*.yaml"):
        path.write_bytes(SAVED[way](path.read_text(encoding="utf-8")))
    assert clean(folder) == bundle("18svea")


def test_names_of_files_do_not_matter(tmp_path):
    folder = copy_of("18svea", tmp_path / "mina spel på Öland")
    for index, path in enumerate(sorted(folder.glob("*.yaml"))):
        path.rename(folder / f"{index:02} ämne.{'yml' if index % 2 else 'YAML'}")
    (folder / "._game.yaml").write_bytes(b"\0\5\26\7")
    (folder / "notes.txt").write_text("not: [yaml")
    assert clean(folder) == bundle("18svea")


def test_one_file_may_hold_every_topic(tmp_path):
    texts = [path.read_text(encoding="utf-8") for path in sorted(copy_of("1889", tmp_path).glob("*.yaml"))]
    (tmp_path / "all.yml").write_text("\n".join(texts), encoding="utf-8")
    assert clean(tmp_path / "all.yml") == bundle("1889")


def test_a_topic_file_stands_for_its_folder(tmp_path):
    folder = copy_of("1889", tmp_path)
    edit(folder / "game.yaml", "bank: 7000", "bank: 7001")
    assert clean(folder / "game.yaml")["bank"] == clean(folder / "trains.yaml")["bank"] == 7001


def test_locale_and_hash_seed_do_not_matter(tmp_path):
    path = variant(tmp_path / "på Öland", "name: Göteborg", base="18svea")
    settings = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0", "PYTHONHASHSEED": "7"}
    command = [sys.executable, "-c", "from railwright.cli import main; main()", "build", path, "-o", path.parent]
    subprocess.run(command, env=os.environ | settings, check=True, capture_output=True)
    assert json.loads((path.parent / "18svea-v.rules.json").read_bytes()) == clean(path)
