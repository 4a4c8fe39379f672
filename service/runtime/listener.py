"""The listening socket, which can move to another interface while the server runs."""

import asyncio
import errno
import socket

from aiohttp import web

from events.text import ExplainedError, Text

BACKLOG = 4096
PAUSE_SECONDS = 0.05


def _listen(host: str, port: int) -> socket.socket:
    try:
        family, *_, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        both = family == socket.AF_INET6 and socket.has_dualstack_ipv6()
        return socket.create_server(address, family=family, backlog=BACKLOG, dualstack_ipv6=both)
    except (OSError, UnicodeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            text = Text(
                f"Port {port} is already in use. Stop the other program, or choose with --port.",
                f"端口 {port} 已被占用。请关闭占用它的程序，或用 --port 换一个端口。",
            )
        else:
            text = Text(
                f"Cannot listen on {host}, port {port}: {error}",
                f"无法监听 {host} 的 {port} 端口：{error}",
            )
        raise ExplainedError(text) from error


class Listener:
    """`host` is the IP address that it listens on."""

    def __init__(self, host: str, port: int) -> None:
        self._socket = _listen(host, port)
        self.host: str = self._socket.getsockname()[0]
        self.port: int = self._socket.getsockname()[1]
        self._at_most = 0  # connections; only accepting one can raise their number

    def start(self, server: web.Server, most_connections: int) -> None:
        """Call on the event loop."""
        self._server, self._most = server, most_connections
        self._accepting = asyncio.create_task(self._accept())

    def is_crowded(self) -> bool:
        """Then no request waits and no connection is kept, which leaves room for entries."""
        room = self._most * 3 // 4
        return self._at_most > room and len(self._server.connections) > room

    def stop(self) -> None:
        self._accepting.cancel()

    def close(self) -> None:
        self._socket.close()

    def move_to(self, host: str) -> None:
        """Keeps the port, and cuts the connections that `host` would not have taken.

        Call from one thread at a time, and not the loop's. On a refusal it stays where it was.
        """
        asyncio.run_coroutine_threadsafe(self._move(host), self._accepting.get_loop()).result()

    async def _move(self, host: str) -> None:
        self.stop()
        await asyncio.wait([self._accepting])
        self.close()  # Linux lets no two sockets listen on overlapping addresses
        try:
            self._socket, self.host = _listen(host, self.port), host
        except ExplainedError:
            self._socket = _listen(self.host, self.port)
            raise
        finally:
            self.start(self._server, self._most)
        for connection in self._server.connections:
            transport = connection.transport
            if transport and host not in ("0.0.0.0", transport.get_extra_info("sockname")[0]):
                transport.abort()

    async def _accept(self) -> None:
        """aiohttp's own sites accept without a limit, until the database can open no file."""
        loop = asyncio.get_running_loop()
        self._socket.setblocking(False)
        while True:
            while len(self._server.connections) >= self._most:
                await asyncio.sleep(PAUSE_SECONDS)
            try:
                connection, _ = await loop.sock_accept(self._socket)
                self._at_most = len(self._server.connections) + 1
                await loop.connect_accepted_socket(self._server, connection)
            except OSError:  # the client has already left, or the system is out of files
                await asyncio.sleep(PAUSE_SECONDS)
