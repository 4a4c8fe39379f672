"""Keep-alive HTTP clients that are cheap enough to share a server's cores."""

import asyncio
import gzip
import re
import secrets
import time
from collections import defaultdict
from contextlib import contextmanager
from statistics import median, quantiles

import msgspec

from tests.support.databases import throwaway_postgresql
from tests.support.serving import bearer

_writers = []


class Timings(defaultdict):
    """Seconds, by the kind of request."""

    def __init__(self):
        super().__init__(list)

    def p99(self, kind):
        return quantiles(self[kind], n=100, method="inclusive")[98] * 1000

    def summary(self, kind):
        middle = median(self[kind]) * 1000
        return f"{len(self[kind]):>6} {kind:<14} median {middle:5.1f} ms, p99 {self.p99(kind):5.1f}"


class Client:
    """`credentials` is a token, or the headers of a page that has `signed_in`."""

    def __init__(self, port, credentials, timings):
        self._port, self._timings = port, timings
        headers = credentials if isinstance(credentials, dict) else bearer(credentials)
        self._headers = [f"{name}: {value}" for name, value in headers.items()]
        self._connection = None

    async def ask(self, kind, path, body=None):
        content = b"" if body is None else msgspec.json.encode(body)
        lines = [f"{'POST' if content else 'GET'} /api/v1{path} HTTP/1.1", "Host: bench"]
        lines += [*self._headers, "Accept-Encoding: gzip"]
        if content:
            lines += [f"Content-Length: {len(content)}", f"Idempotency-Key: {secrets.token_hex(8)}"]
        started = time.perf_counter()
        if self._connection is None or self._connection[0].at_eof():
            self._connection = await asyncio.open_connection("127.0.0.1", self._port)
            _writers.append(self._connection[1])
        reader, writer = self._connection
        writer.write("\r\n".join([*lines, "", ""]).encode() + content)
        head = (await reader.readuntil(b"\r\n\r\n")).lower()
        answer = await reader.readexactly(int(re.search(rb"content-length: (\d+)", head)[1]))
        self._timings[kind].append(time.perf_counter() - started)
        answer = gzip.decompress(answer) if b"content-encoding: gzip" in head else answer
        assert head[9:10] == b"2", (path, answer)
        return msgspec.json.decode(answer)


def signed_in(server, token):
    """The headers that a page's scripts send."""
    answer = server.http.post("/sign-in", headers=bearer(token)).raise_for_status()
    server.http.cookies.clear()
    return {
        "Cookie": "; ".join(f"{name}={value}" for name, value in answer.cookies.items()),
        "Caishen-As": server.http.get("/api/v1/me", headers=bearer(token)).json()["author"],
        "Accept": "application/json",
        "Accept-Language": "zh-CN,zh;q=0.9",
    }


async def every(seconds, phase):
    """Yields on time, first after `phase` of a period. A slow answer does not lower the rate."""
    due = time.perf_counter() + phase * seconds
    while True:
        await asyncio.sleep(due - time.perf_counter())
        yield
        due += seconds


async def run_for(seconds, coroutines):
    tasks = [asyncio.create_task(each) for each in coroutines]
    ended, running = await asyncio.wait(tasks, timeout=seconds, return_when=asyncio.FIRST_EXCEPTION)
    for task in running:
        task.cancel()
    while _writers:
        _writers.pop().close()
    for task in ended:
        task.result()


@contextmanager
def empty_url(kind):
    """None stands for the data folder's own SQLite file."""
    if kind == "SQLite":
        yield None
    else:
        with throwaway_postgresql() as url:
            yield url


DATABASES = ("SQLite", "PostgreSQL")
