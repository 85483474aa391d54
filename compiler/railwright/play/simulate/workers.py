"""Where batches are played: in this process, on this machine's cores, or on a Dask cluster."""

import contextlib
import gc
import importlib.metadata
import logging
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Future, ProcessPoolExecutor
from typing import Any

from railwright_runtime import GameError

from .batches import Batch, play_batch

CONNECT_SECONDS = 10
MOST_PROCESSES_ON_WINDOWS = 61  # Windows can wait for no more, and the pool refuses to start


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class InProcess:
    def slots(self) -> int:
        return 1

    def submit(self, packed: bytes, numbers: range) -> Future[Batch]:
        future: Future[Batch] = Future()
        future.set_result(play_batch(packed, numbers))
        return future

    def lost(self, error: BaseException) -> bool:
        return False

    def close(self) -> None:
        pass


class Processes:
    def __init__(self, count: int) -> None:
        self.count = count
        self.pool = self._start()

    def _start(self) -> ProcessPoolExecutor:
        return ProcessPoolExecutor(self.count, multiprocessing.get_context("spawn"), _prepare_worker)

    def slots(self) -> int:
        return self.count

    def submit(self, packed: bytes, numbers: range) -> Future[Batch]:
        with _interrupts_blocked():
            try:
                return self.pool.submit(play_batch, packed, numbers)
            except BrokenExecutor:
                self.pool.shutdown()
                self.pool = self._start()
                return self.pool.submit(play_batch, packed, numbers)

    def lost(self, error: BaseException) -> bool:
        return isinstance(error, BrokenExecutor)

    def close(self) -> None:
        # The pool would finish the batches that it has begun, and has no public way to end its processes.
        for process in list((self.pool._processes or {}).values()):
            process.terminate()
        self.pool.shutdown(cancel_futures=True)


@contextlib.contextmanager
def _interrupts_blocked() -> Iterator[None]:
    """Ctrl-C goes to every process on the terminal. One that starts in here ignores it even while it loads."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _prepare_worker() -> None:
    def exit_with_parent() -> None:
        parent = multiprocessing.parent_process()
        if parent:
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=exit_with_parent, daemon=True).start()
    # A game keeps all its states for undo, and the default would search them over and over.
    gc.set_threshold(50_000)


class Cluster:
    def __init__(self, address: str) -> None:
        try:
            import distributed
        except ImportError:
            raise GameError("--scheduler needs Dask. In Railwright's folder, run: pip install '.[dask]'") from None
        for name in ("distributed", "distributed.client"):
            logging.getLogger(name).setLevel(logging.CRITICAL)
        self.dask: Any = distributed
        try:
            self.client = self.dask.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError, TypeError) as error:
            raise GameError(f"No Dask scheduler answers at {address}: {error}") from None
        self.address = address
        self.pool = self.client.get_executor(pure=False)
        self.version = importlib.metadata.version("railwright")
        self.threads = 0
        self.counted_at = float("-inf")
        self.slots()

    def slots(self) -> int:
        """Workers may come and go during a run. With none, batches wait at the scheduler."""
        if time.monotonic() - self.counted_at > 2:
            with self._connected():
                self.threads = sum(self.client.nthreads().values())
            self.counted_at = time.monotonic()
        return max(1, self.threads)

    def submit(self, packed: bytes, numbers: range) -> Future[Batch]:
        version = self.version

        # Sent as code, so that it runs on a worker that lacks the package and can say so.
        def play(packed: bytes, start: int, stop: int) -> object:
            from importlib import metadata

            found = next((each.version for each in metadata.distributions(name="railwright")), "none")
            if found != version:
                raise ImportError(f"each worker needs railwright {version}, and this one has {found}.")
            from railwright.play.simulate.batches import play_batch

            return play_batch(packed, range(start, stop))

        with self._connected():
            future: Future[Batch] = self.pool.submit(play, packed, numbers.start, numbers.stop)
        return future

    @contextlib.contextmanager
    def _connected(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:  # Dask has no one class for a connection that is gone
            raise GameError(f"The Dask scheduler at {self.address} has stopped answering: {error}") from None

    def lost(self, error: BaseException) -> bool:
        # The scheduler itself plays a lost batch again, and gives up only after several deaths.
        return isinstance(error, self.dask.KilledWorker | CancelledError)

    def close(self) -> None:
        self.client.close()


def open_workers(count: int, scheduler: str | None = None) -> InProcess | Processes | Cluster:
    if scheduler is not None:
        return Cluster(scheduler)
    if sys.platform == "win32":
        count = min(count, MOST_PROCESSES_ON_WINDOWS)
    return InProcess() if count == 1 else Processes(count)
