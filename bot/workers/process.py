"""A worker process's own side of the pool: how it starts, and how it leaves."""

import os
import signal
import threading
import time
from collections.abc import Callable
from contextlib import nullcontext, suppress
from multiprocessing.connection import Connection
from typing import TypeVar

from bot.workers import libraries

T = TypeVar("T")

# Ample for sending a result.
LINGER_SECONDS = 2.0
_in_job, _leaving_job = threading.Event(), threading.Lock()


def begin(lifeline: Connection) -> None:
    """The process exits soon after the other end of `lifeline` is closed."""
    # Ctrl-C reaches the whole process group, and shutting down is the parent's job.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Or the libraries would start a thread, with its buffers, for each of the host's cores.
    os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1")
    if hasattr(os, "nice"):
        os.nice(10)  # the event loop comes first
    threading.Thread(target=_exit_when_cut, args=(lifeline,), daemon=True).start()


def start() -> None:
    """A job that does nothing, which is enough to start a process."""


def timed(job: Callable[[], T], with_libraries: bool) -> tuple[T, float | None]:
    """The job's answer, and its CPU seconds unless they went on loading. Raises LibrariesNeeded."""
    began, loaded = time.process_time(), libraries.loaded()
    with nullcontext() if with_libraries else libraries.barred():
        answer = job()
    return answer, time.process_time() - began if libraries.loaded() == loaded else None


def on(job: Callable[[], T]) -> T:
    _in_job.set()
    try:
        return job()
    finally:
        with _leaving_job:
            _in_job.clear()


def _exit_when_cut(lifeline: Connection) -> None:
    with suppress(EOFError, OSError):
        lifeline.recv_bytes()
    # Outside a job it may be sending a result, and the pool would wait for ever for the rest.
    deadline = time.monotonic() + LINGER_SECONDS
    while True:
        with _leaving_job:
            if _in_job.is_set() or time.monotonic() > deadline:
                os._exit(0)
        time.sleep(0.02)
