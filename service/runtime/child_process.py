"""Runs heavy work in a child process, where it cannot slow requests by holding the GIL."""

import importlib
import multiprocessing
import os
import signal
import tempfile
import threading
import traceback
from collections.abc import Callable, Iterable, Iterator
from multiprocessing.connection import Connection
from typing import IO, Any, TypeVar

Item = TypeVar("Item")

_ITEM, _END, _ERROR = range(3)
_PATIENCE_SECONDS = 0.2


class StoppingError(Exception):
    """The process is stopping, and the work is left for the next worker."""


class ChildDiedError(Exception):
    """The child process ended in the middle of its work."""


class Child:
    """One child process, kept warm between jobs. It never touches the database."""

    def __init__(self, stopping: threading.Event, preload: Iterable[str] = ()) -> None:
        self._stopping = stopping
        self._preload = tuple(preload)
        self._spawn()

    def _spawn(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(target=_work, args=(theirs, self._preload), daemon=True)
        self._process.start()
        theirs.close()
        self._idle = True

    def stream(
        self, work: Callable[..., Iterator[Item]], content: Iterable[bytes], *args: object
    ) -> Iterator[Item]:
        """What `work(file, *args)` yields in the child, where `file` holds `content`."""
        if not (self._idle and self._process.is_alive()):
            self.close()
            self._spawn()
        self._idle = False
        self._send(work, args, content)
        while True:
            kind, item = self._receive()
            self._idle = kind != _ITEM
            if kind == _ERROR:
                raise ChildProcessError(item)
            if kind == _END:
                return
            yield item

    def _send(self, work: object, args: object, content: Iterable[bytes]) -> None:
        try:
            self._pipe.send((work, args))
            for piece in content:
                self._pipe.send_bytes(piece)
            self._pipe.send_bytes(b"")
        except OSError as error:
            raise ChildDiedError from error

    def _receive(self) -> tuple[int, Any]:
        try:
            while not self._stopping.is_set():
                if self._pipe.poll(_PATIENCE_SECONDS):
                    return self._pipe.recv()  # type: ignore[no-any-return]
        except (EOFError, OSError) as error:
            raise ChildDiedError from error
        raise StoppingError

    def close(self) -> None:
        self._process.kill()
        self._process.join()
        self._pipe.close()


def _work(pipe: "Connection[Any, Any]", preload: tuple[str, ...]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to handle
    threading.Thread(target=_end_with_parent, daemon=True).start()
    for module in preload:
        importlib.import_module(module)
    try:
        while True:
            work, args = pipe.recv()
            with tempfile.TemporaryFile() as file:
                file.writelines(iter(pipe.recv_bytes, b""))
                file.seek(0)
                for message in _messages(work, file, args):
                    pipe.send(message)
    except (EOFError, ConnectionError):
        return


def _messages(
    work: Callable[..., Iterator[object]], file: IO[bytes], args: tuple[object, ...]
) -> Iterator[tuple[int, object]]:
    try:
        for item in work(file, *args):
            yield _ITEM, item
    except Exception:
        yield _ERROR, traceback.format_exc()
    else:
        yield _END, None


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(0)
