"""A set of files is written whole or not at all, and through whatever stands at each path."""

import errno
import os
import stat
import subprocess
import sys
from pathlib import Path

import pytest

from railwright.files import write_outputs, write_together

posix = pytest.mark.skipif(os.name != "posix", reason="needs pipes, symbolic links and modes")


@posix
@pytest.mark.parametrize("mode", [0o600, 0o755, 0o444])
def test_the_mode_is_kept(mode, tmp_path):
    paths = [tmp_path / "first", tmp_path / "second"]
    for path in paths:
        path.write_text("old")
        path.chmod(mode)
    write_together(dict.fromkeys(paths, "new"))
    assert [(path.read_text(), stat.S_IMODE(path.stat().st_mode)) for path in paths] == [("new", mode)] * 2
    assert sorted(tmp_path.iterdir()) == paths


@posix
@pytest.mark.parametrize("dangling", [False, True])
def test_a_link_is_written_through(dangling, tmp_path):
    link, target = tmp_path / "link", tmp_path / "target"
    link.symlink_to("target")
    if not dangling:
        target.write_text("old")
    write_together({link: "new"})
    assert (link.is_symlink(), target.read_text()) == (True, "new")


@posix
def test_a_loop_of_links_is_named(tmp_path):
    (tmp_path / "loop").symlink_to("loop")
    with pytest.raises(OSError, match="leads back to itself"):
        write_together({tmp_path / "loop": "new"})


@posix
def test_a_pipe_is_written_through(tmp_path):
    pipe = tmp_path / "pipe"
    os.mkfifo(pipe)
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        write_outputs({pipe: "through"}, "trace")
        assert (reader.read(), pipe.is_fifo()) == (b"through", True)


@posix
def test_standard_output_is_written_through_where_it_is_a_file(tmp_path):
    program = "from railwright.files import write_atomically; write_atomically('/dev/stdout', 'one '); print('two')"
    with (tmp_path / "log").open("w") as log:
        subprocess.run([sys.executable, "-c", program], stdout=log, check=True)
    assert (tmp_path / "log").read_text() == "one two\n"


def test_a_locked_file_is_named_and_the_others_are_put_back(tmp_path, monkeypatch):
    old, new, locked, last = (tmp_path / name for name in ("old.html", "new.html", "locked.pdf", "last.pdf"))
    for path in (old, locked, last):
        path.write_text("old")
    replace = Path.replace

    def replace_unless_locked(source, target):
        if target.name == locked.name:
            raise PermissionError(errno.EACCES, "Access is denied", str(source))
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", replace_unless_locked)
    with pytest.raises(PermissionError) as failure:
        write_together(dict.fromkeys([old, new, locked, last], "new"))
    assert failure.value.filename == str(locked)
    assert {path: path.read_text() for path in tmp_path.iterdir()} == dict.fromkeys([old, locked, last], "old")
