"""Where the app listens: its port, and the switch that lets phones in. Both are remembered."""

import threading
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import msgspec

from events.text import ExplainedError, Text
from service.errors import ConflictError
from service.runtime.listener import Listener

THIS_COMPUTER, EVERY_INTERFACE = "127.0.0.1", "0.0.0.0"
FIRST_PORT = 8000
PORTS_TRIED = 20

PORT_TAKEN = Text(
    "Another program uses Caishen's port on the network. Close it, or restart the computer.",
    "另一个程序占用了财神的网络端口。请关闭那个程序，或重启电脑后再试。",
)


class Remembered(msgspec.Struct, frozen=True):
    phones: bool = False
    port: Annotated[int, msgspec.Meta(ge=1, le=65535)] | None = None


class Network:
    """Printed cards hold the port, so the last one is tried first.

    `former_port` is that one, if this start could not have it.
    """

    def __init__(self, data: Path, port: int | None) -> None:
        self._file = data / "app.json"
        self._lock = threading.Lock()
        try:
            last = msgspec.json.decode(self._file.read_bytes(), type=Remembered)
        except (OSError, msgspec.DecodeError):
            last = Remembered()
        wanted = port if port is not None else last.port or FIRST_PORT
        self.listener = _on_a_free_port(_host(last.phones), wanted)
        self.former_port = None if last.port == self.listener.port else last.port
        if last.port != self.listener.port:
            self._remember(last.phones)

    @property
    def phones(self) -> bool:
        return self.listener.host == EVERY_INTERFACE

    def let_phones_in(self, allowed: bool) -> None:
        with self._lock:
            try:
                if allowed != self.phones:
                    self.listener.move_to(_host(allowed))
            except ExplainedError as error:
                raise ConflictError("port_taken", PORT_TAKEN) from error
            self._remember(allowed)

    def _remember(self, phones: bool) -> None:
        """A file that a kill cuts short reads as the default, which lets nobody in."""
        self._file.write_bytes(msgspec.json.encode(Remembered(phones, self.listener.port)))


def _host(phones: bool) -> str:
    return EVERY_INTERFACE if phones else THIS_COMPUTER


def _on_a_free_port(host: str, wanted: int) -> Listener:
    for port in range(wanted, min(wanted + PORTS_TRIED, 65536)):
        with suppress(ExplainedError):
            return Listener(host, port)
    return Listener(host, 0)  # Windows reserves ports by the hundred
