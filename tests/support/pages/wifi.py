"""A connection to a server that can really be cut."""

import socket
import threading
from contextlib import suppress


class Wifi:
    """Relays its own `port` to the server's while it is up.

    Playwright's offline mode lapses for a moment when a page is opened, and lets a request out.
    """

    def __init__(self, server):
        self._server = ("127.0.0.1", server.port)
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        self._lock = threading.Lock()
        self._connections = []
        self._is_up = True
        threading.Thread(target=self._accept, daemon=True).start()

    def cut(self):
        with self._lock:
            self._is_up = False
            while self._connections:
                _hang_up(self._connections.pop())

    def mend(self):
        self._is_up = True

    def close(self):
        self.cut()
        _hang_up(self._listener)

    def _accept(self):
        with suppress(OSError):
            while True:
                phone, _ = self._listener.accept()
                with self._lock:
                    if not self._is_up:
                        _hang_up(phone)
                        continue
                    server = socket.create_connection(self._server)
                    self._connections += [phone, server]
                for ends in ((phone, server), (server, phone)):
                    threading.Thread(target=_relay, args=ends, daemon=True).start()


def _relay(source, target):
    with suppress(OSError):
        while data := source.recv(2**16):
            target.sendall(data)
    with suppress(OSError):
        target.shutdown(socket.SHUT_WR)


def _hang_up(connection):
    with suppress(OSError):
        connection.shutdown(socket.SHUT_RDWR)
    connection.close()
