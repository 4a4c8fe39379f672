import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest

from service.runtime import admission
from service.runtime.admission import Admission


@pytest.fixture(autouse=True)
def no_time_limits(monkeypatch):
    monkeypatch.setattr(admission, "TURN_SECONDS", 3600)
    monkeypatch.setattr(admission, "PATIENCE_SECONDS", 3600)


class Requests:
    """Each runs until it is told to leave. A name that starts with "write" is a write."""

    def __init__(self):
        self._admission, self._tasks, self.running = Admission(), {}, set()

    async def arrive(self, *names):
        self._tasks |= {name: asyncio.create_task(self._run(name)) for name in names}
        return await self._settled()

    async def leave(self, *names):
        for name in names:
            self._tasks[name].cancel()
        return await self._settled()

    async def _run(self, name):
        async with self._admission.turn(is_write=name.startswith("write")):
            self.running.add(name)
            try:
                await asyncio.Event().wait()
            finally:
                self.running.remove(name)

    async def _settled(self):
        for _ in range(20):
            await asyncio.sleep(0)
        return self.running


def play(scenario):
    """On another thread, since Playwright may have left its own event loop on this one."""
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, scenario(Requests())).result()


def test_reads_take_turns_in_order_and_a_write_goes_before_them():
    async def scenario(requests):
        assert await requests.arrive("a", "b", "c") == {"a"}
        assert await requests.arrive("write 1", "write 2") == {"a", "write 1", "write 2"}
        assert await requests.leave("a", "write 1") == {"write 2"}
        assert await requests.leave("write 2") == {"b"}
        assert await requests.leave("b") == {"c"}

    play(scenario)


@pytest.mark.parametrize("leaving", [("a", "b"), ("b", "a")])
def test_a_client_that_leaves_while_it_waits_holds_up_nobody(leaving):
    async def scenario(requests):
        await requests.arrive("a", "b", "c")
        assert await requests.leave(*leaving) == {"c"}

    play(scenario)


@pytest.mark.parametrize("limit", ["TURN_SECONDS", "PATIENCE_SECONDS"])
def test_slow_requests_delay_a_read_but_never_stop_it(monkeypatch, limit):
    async def scenario(requests):
        monkeypatch.setattr(admission, limit, 0)
        assert await requests.arrive("write", "a", "b") == {"write", "a", "b"}

    play(scenario)
