"""Runs heavy work in child processes, where it cannot slow requests by holding the GIL."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Future, wait
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from functools import cache, partial
from importlib import import_module
from itertools import islice
from typing import Protocol, TypeVar

_Result = TypeVar("_Result")

# A child starts only when none is idle. The embedded worker uses two, which leaves two to requests.
most_children = 4


class _CachedPool(Protocol):
    def __call__(self) -> ProcessPoolExecutor: ...
    def cache_clear(self) -> None: ...


def call(work: Callable[[], _Result], meanwhile: Callable[[], object] = lambda: None) -> _Result:
    """The result of `work`, which must pickle. Raises BrokenProcessPool if a child dies."""
    return _result(_submit(_pool, work), meanwhile)


def call_each(
    works: Iterable[Callable[[], _Result]], meanwhile: Callable[[], object], at_once: int = 1
) -> Generator[_Result, None, None]:
    """The results in order. The next are worked out while the caller deals with this one."""
    return in_order((_submit(_pool, work) for work in works), at_once, meanwhile)


def call_each_in_new_children(
    works: Iterable[Callable[[], _Result]], children: int
) -> Generator[_Result, None, None]:
    """The same in children that end with it, for work that a process does once."""
    with _new_pool(children, _start_child) as pool:
        yield from in_order((_submit_to(pool, work) for work in works), 2 * children)


def in_order(
    started: Iterator[Future[_Result]], at_once: int, meanwhile: Callable[[], object] = lambda: None
) -> Generator[_Result, None, None]:
    """The futures' results. Only `at_once` more are taken from `started` than have been given."""
    under_way = deque(islice(started, at_once))
    try:
        while under_way:
            result = _result(under_way.popleft(), meanwhile)
            under_way.extend(islice(started, 1))
            yield result
    finally:
        wait(under_way)  # they may be using files that the caller will remove


def prestart(count: int, module: str) -> None:
    """Has so many children start and import `module`, while the caller prepares their work."""
    for _ in range(count):
        _submit(_pool, partial(_import, module))


def call_when_idle(work: Callable[[], _Result], meanwhile: Callable[[], object]) -> _Result:
    """The same in a child of its own, which gives way to other processes except on Windows."""
    return _result(_submit(_idle_pool, work), meanwhile)


def _submit(pool: _CachedPool, work: Callable[[], _Result]) -> Future[_Result]:
    try:
        return _submit_to(pool(), work)
    except BrokenProcessPool:  # a child died before this call
        pool.cache_clear()
        return _submit_to(pool(), work)


def _result(future: Future[_Result], meanwhile: Callable[[], object]) -> _Result:
    while not wait([future], timeout=0.5).done:
        meanwhile()
    return future.result()


def kill_all() -> None:
    for child in multiprocessing.active_children():
        child.kill()


@cache
def _pool() -> ProcessPoolExecutor:
    return _new_pool(most_children, _start_child)


@cache
def _idle_pool() -> ProcessPoolExecutor:
    return _new_pool(1, _start_idle_child)


def _new_pool(children: int, start: Callable[[], None]) -> ProcessPoolExecutor:
    return ProcessPoolExecutor(children, multiprocessing.get_context("spawn"), start)


def _submit_to(pool: ProcessPoolExecutor, work: Callable[[], _Result]) -> Future[_Result]:
    """A child that this starts inherits the mask, so Ctrl-C cannot break into its imports."""
    if sys.platform == "win32":
        return pool.submit(work)
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        return pool.submit(work)
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _import(module: str) -> None:
    import_module(module)


def _start_idle_child() -> None:
    _start_child()
    if sys.platform != "win32":
        os.nice(5)


def _start_child() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to handle
    gc.set_threshold(10_000)  # the work makes many small objects, and hardly a cycle
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(0)
