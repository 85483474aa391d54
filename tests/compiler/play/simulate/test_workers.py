"""One seed gives one result, wherever the games are played and whatever becomes of a worker."""

import contextlib
import importlib.util
import json
import multiprocessing
import os
import signal
import socket
import subprocess
import sys
import time
from concurrent.futures import BrokenExecutor, Future
from types import SimpleNamespace

import pytest

from railwright.play.simulate import workers
from railwright.play.simulate.workers import Cluster, InProcess, Processes
from railwright_runtime import GameError
from tests.compiler.play.simulate.runs import invoke, reference, run
from tests.support import need


def until(condition):
    deadline = time.monotonic() + 120
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return found


def test_processes_agree_even_if_one_is_killed():
    (plan, expected), others, killed = reference(), multiprocessing.active_children(), []

    def kill_one(done):
        if not killed:
            killed.append(next(each for each in multiprocessing.active_children() if each not in others))
            killed[0].kill()

    assert run(plan, Processes(2), progress=kill_one) == expected
    assert killed[0].exitcode == -signal.SIGKILL


@pytest.mark.parametrize(("platform", "processes"), [("win32", 61), ("linux", 200)])
def test_windows_gets_no_more_processes_than_it_can_wait_for(monkeypatch, platform, processes):
    monkeypatch.setattr(workers, "sys", SimpleNamespace(platform=platform))
    monkeypatch.setattr(workers, "ProcessPoolExecutor", lambda count, *others: count)
    opened = workers.open_workers(200)
    assert opened.pool == opened.slots() == processes


def test_a_batch_that_kills_every_worker_ends_the_run():
    class Doomed(InProcess):
        def submit(self, packed, numbers):
            future = Future()
            future.set_exception(BrokenExecutor())
            return future

        def lost(self, error):
            return True

    with pytest.raises(GameError, match="died 4 times"):
        run(reference()[0], Doomed())


@pytest.fixture
def cluster(tmp_path):
    """A scheduler and two workers, each a process, all on loopback."""
    need(importlib.util.find_spec("distributed"), "needs the dask extra")
    file, started = tmp_path / "scheduler.json", []

    def start(program, *arguments):
        options = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
        command = [sys.executable, "-m", f"distributed.cli.{program}", *options, "--scheduler-file", file, *arguments]
        started.append(subprocess.Popen(command, stderr=subprocess.DEVNULL, cwd=tmp_path))

    def address():
        with contextlib.suppress(OSError, ValueError):
            return json.loads(file.read_text())["address"]

    try:
        start("dask_scheduler", "--port", "0")
        for _ in range(2):
            start("dask_worker", "--nthreads", "1", "--no-nanny", "--local-directory", tmp_path)
        yield until(address), *started
    finally:
        for process in started:
            process.kill()
            process.wait()


def test_a_cluster_agrees_and_loses_no_game_with_a_worker(cluster):
    address, _, first, _ = cluster
    plan, expected = reference()
    pool = Cluster(address)
    pool.client.wait_for_workers(2, timeout=120)
    victim = next(name for name, pid in pool.client.run(os.getpid).items() if pid == first.pid)
    busy = []

    def kill_it_at_work(done):
        if not busy and pool.client.processing().get(victim):
            busy.append(done)
            first.kill()

    pool.counted_at = float("-inf")
    assert run(plan, pool, progress=kill_it_at_work) == expected
    assert 0 < busy[0] < plan.games and first.wait() == -signal.SIGKILL

    arguments = ["simulate", "18svea/short", "--games", 2, "--format", "json"]
    assert invoke(*arguments, "--scheduler", address).stdout == invoke(*arguments, "--workers", 1).stdout

    stale = Cluster(address)
    stale.version = "0.0.0"
    with pytest.raises(GameError, match=r"each worker needs railwright 0\.0\.0"):
        run(plan, stale)


def test_a_scheduler_that_does_not_answer(monkeypatch):
    need(importlib.util.find_spec("distributed"), "needs the dask extra")
    monkeypatch.setattr(workers, "CONNECT_SECONDS", 0.2)
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        done = invoke("simulate", "18svea", "--scheduler", f"127.0.0.1:{closed.getsockname()[1]}")
    assert done.exit_code == 1 and "No Dask scheduler answers" in done.stderr


def test_without_dask_the_error_names_the_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(GameError, match=r"pip install .\.\[dask\]"):
        Cluster("unused")


def test_ctrl_c_reports_what_has_finished():
    # The command says when a game is in, and then its whole process group gets the signal, as from a terminal.
    script = """
import sys
from railwright.cli import main
from railwright.play.simulate.tally import Tally

merge = Tally.merge
Tally.merge = lambda *tallies: (merge(*tallies), print("in", file=sys.stderr, flush=True))
main()
"""
    arguments = ["simulate", "18svea/short", "--games", "100000", "--workers", "2", "--format", "json"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", script, *arguments], start_new_session=True, **pipes) as process:
        try:
            assert process.stderr.readline() == "in\n"
            os.killpg(process.pid, signal.SIGINT)
            output, errors = process.communicate(timeout=120)
        finally:
            process.kill()
    report = json.loads(output)
    assert (process.returncode, report["complete"], report["errors"]) == (130, False, 0)
    assert 0 < report["games"] == report["measures"]["seat_wins"][0]["games"] < 100000
    assert set(errors.split()) <= {"in"}
