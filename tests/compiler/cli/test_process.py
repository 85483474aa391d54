"""What holds for every command, because of how the process is set up."""

import os
import subprocess
import sys

import pytest

START = "from railwright.cli import main; main()"
INTERRUPT_AT_IMPORT = """
import sys

class Interrupter:
    def find_spec(self, name, *rest):
        if name == {module!r}:
            raise KeyboardInterrupt

sys.meta_path.insert(0, Interrupter())
"""


def test_output_that_is_no_terminal_is_utf8():
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    done = subprocess.run([sys.executable, "-c", START, "→Göta"], env=environment, capture_output=True)
    assert "There is no command '→Göta'" in done.stderr.decode()
    arguments = ["explain", "18svea", "map.hexes.D3"]
    done = subprocess.run([sys.executable, "-c", START, *arguments], env=environment, capture_output=True)
    assert "Göteborg" in done.stdout.decode()


@pytest.mark.parametrize("module", ["click", "railwright.diagnostics", "railwright_runtime", "yaml"])
def test_ctrl_c_during_start_up_prints_no_traceback(module):
    program = INTERRUPT_AT_IMPORT.format(module=module) + START
    done = subprocess.run([sys.executable, "-c", program, "check", "1889"], capture_output=True, text=True)
    assert done.returncode in (1, 130)
    assert done.stderr.strip() in ("", "Aborted!")
