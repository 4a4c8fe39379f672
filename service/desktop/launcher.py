"""What a double click does: starts the service unless it runs, and opens the browser signed in."""

import logging
import threading
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from events.text import ExplainedError, Text
from service.desktop import browser, tickets
from service.desktop.instance import Instance

log = logging.getLogger(__name__)


def launch(data: Path, port: int | None, on_link: Callable[[str], None]) -> None:
    """Returns when the service stops, or at once if another process serves this folder."""

    def open_signed_in(serving_port: int) -> None:
        link = f"http://127.0.0.1:{serving_port}/welcome#{tickets.issue(data)}"
        on_link(link)
        browser.open_address(link)

    try:
        data.mkdir(mode=0o700, parents=True, exist_ok=True)
        instance = Instance(data)
        if (serving_port := instance.claim()) is None:
            _serve(data, port, instance, open_signed_in)
        else:
            open_signed_in(serving_port)
    except Exception as error:
        cause = _cause(error)
        browser.show_failure(cause, data)
        raise ExplainedError(cause) from error


def _serve(
    data: Path, port: int | None, instance: Instance, on_serving: Callable[[int], None]
) -> None:
    # Imported only now, so that a second start is quick and a failed import is shown too.
    from service.application.installation import Installation
    from service.desktop.network import Network
    from service.runtime import server
    from service.runtime.logs import start_logging
    from service.settings import Settings

    settings = Settings.from_environment(data)
    start_logging(settings.log_file or str(data / "caishen.log"))
    network = Network(data, port)

    def withdraw_on_stopping() -> None:
        installation.stopping.wait()
        instance.withdraw()

    def on_ready() -> None:
        instance.announce(network.listener.port)
        threading.Thread(target=withdraw_on_stopping, daemon=True).start()
        on_serving(network.listener.port)

    with closing(network.listener), closing(Installation.open(settings)) as installation:
        server.serve(installation, network.listener, on_ready, network)


def _cause(error: Exception) -> Text:
    if isinstance(error, ExplainedError):
        return error.text
    if isinstance(error, OSError):
        return Text(f"A file cannot be used: {error}", f"无法使用文件：{error}")
    log.error("cannot start", exc_info=error)
    return Text(f"Caishen has a fault of its own: {error!r}", f"程序本身出错：{error!r}")
