"""The files of the corpus."""

import functools
import json
import tarfile
from pathlib import Path, PurePosixPath

from click.testing import CliRunner

from railwright.cli import main

ARCHIVE = Path(__file__).with_name("release-0.1.0.tar.xz")
SHA256 = "ffefcd3aa0f6c0d9c3958560131aa2f7bb717fc305c8ebe76caa31d57813d8ea"


@functools.cache
def contents():
    with tarfile.open(ARCHIVE) as archive:
        return {member.name: archive.extractfile(member).read() for member in archive}


def read_json(name):
    return json.loads(contents()[name])


def entries(folder):
    """The names of the files and folders directly inside one of the corpus's folders."""
    paths = [PurePosixPath(name) for name in contents()]
    return sorted({path.relative_to(folder).parts[0] for path in paths if path.is_relative_to(folder)})


def run(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def run_json(*arguments):
    """What a command that must succeed prints as JSON."""
    result = run(*arguments, "--format", "json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)
