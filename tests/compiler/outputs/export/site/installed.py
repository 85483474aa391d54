"""An export for 18xx.games, installed in a stand-in for that engine."""

import functools
import json
import shutil
import subprocess
import tempfile
from pathlib import Path

from railwright.files import write_together
from railwright.model.site import site_options
from railwright.outputs.export import BASELINE, export_bundle
from tests.support import bundle, need

_STAND_IN = Path(__file__).with_name("stand_in")
_CONSTANTS = """
found = Title.constants.to_h { |name| [name, Title.const_get(name)] }
found[:HEXES] = found[:HEXES].flat_map do |color, codes|
  codes.flat_map { |hexes, code| hexes.map { |hex| [hex, { color: color, code: code }] } }
end
found
"""


def ruby(*arguments, script=""):
    """What Ruby prints. A warning is a failure."""
    need(shutil.which("ruby"), "needs ruby")
    command = ["ruby", "-w", "--disable-gems", *arguments]
    done = subprocess.run(command, input=script, capture_output=True, encoding="utf-8", check=False)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def run_in(folder, script):
    """The value of some Ruby inside `Engine`, where `Title` is the class of the exported game."""
    shutil.copytree(_STAND_IN, folder, dirs_exist_ok=True)
    return json.loads(ruby(folder / "run.rb", script=script))


class Installed:
    def __init__(self, title, **settings):
        self.bundle = title
        self.files = export_bundle(title, "18xx.games", bundle(BASELINE), **settings).files
        *_, listed = self.files.values()
        self.lost = [line.removeprefix("- ") for line in listed.splitlines() if line.startswith("- ")]
        self.code = "".join(text for name, text in self.files.items() if name.endswith(".rb"))
        self._temporary = tempfile.TemporaryDirectory()
        self.folder = Path(self._temporary.name)
        write_together({self.folder / name: text for name, text in self.files.items()})

    def run(self, script):
        return run_in(self.folder, script)

    def lists(self, words):
        return any(words in line for line in self.lost)

    @functools.cached_property
    def constants(self):
        found = self.run(_CONSTANTS)
        hexes = dict(found["HEXES"])
        assert len(hexes) == len(found["HEXES"]), "a hex is there twice"
        return found | {"HEXES": hexes}


@functools.cache
def installed(game):
    """A bundled title with its optional rules, shared between tests."""
    names = {option.variant for option in site_options(bundle(game)).values()} - {None}
    return Installed(bundle(game), variants={name: bundle(game, name) for name in names})
