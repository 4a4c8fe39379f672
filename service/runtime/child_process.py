"""Runs heavy work in child processes, where it cannot slow requests by holding the GIL."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import wait
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from functools import cache
from typing import TypeVar

_Result = TypeVar("_Result")

# A child starts only when none is idle. The embedded worker uses two, which leaves two to requests.
most_children = 4


def call(work: Callable[[], _Result], meanwhile: Callable[[], object] = lambda: None) -> _Result:
    """The result of `work`, which must pickle. Raises BrokenProcessPool if a child dies."""
    try:
        future = _pool().submit(work)
    except BrokenProcessPool:  # a child died before this call
        _pool.cache_clear()
        future = _pool().submit(work)
    while not wait([future], timeout=0.5).done:
        meanwhile()
    return future.result()


def kill_all() -> None:
    for child in multiprocessing.active_children():
        child.kill()


@cache
def _pool() -> ProcessPoolExecutor:
    return ProcessPoolExecutor(most_children, multiprocessing.get_context("spawn"), _start_child)


def _start_child() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to handle
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(0)
