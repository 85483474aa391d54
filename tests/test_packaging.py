"""The wheel holds all that the commands need, and gives what the checkout gives."""

import json
import os
import subprocess
import sys
import zipfile

import pytest

from tests.support import ROOT, bundle


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder], cwd=ROOT, check=True)
    with zipfile.ZipFile(next(folder.glob("*.whl"))) as wheel:
        wheel.extractall(folder / "site")
    return folder / "site"


@pytest.mark.parametrize(
    ("source", "target"),
    [
        ("compiler/railwright", "railwright"),
        ("runtime/railwright_runtime", "railwright_runtime"),
        ("data", "railwright/data"),
        ("schema", "railwright/schema"),
    ],
)
def test_no_file_is_left_out(installed, source, target):
    files = [path.relative_to(ROOT / source) for path in (ROOT / source).rglob("*") if path.is_file()]
    assert files
    assert [path for path in files if path.suffix != ".pyc" and not (installed / target / path).is_file()] == []


def test_it_builds_the_same_bundle_outside_the_checkout(installed, tmp_path):
    program = "import railwright.cli as cli; print(cli.__file__); cli.main()"
    command, environment = (
        [sys.executable, "-c", program, "build", "18svea"],
        os.environ | {"PYTHONPATH": str(installed)},
    )
    done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True, check=True)
    assert done.stdout.startswith(str(installed))
    assert json.loads((tmp_path / "build/18svea.rules.json").read_bytes()) == bundle("18svea")
    assert "<svg" in (tmp_path / "build/18svea.html").read_text(encoding="utf-8")
