"""Logs as one JSON object a line. Pass further members as `extra={"fields": {...}}`."""

import logging
import logging.handlers
from collections import deque
from contextlib import suppress
from datetime import UTC, datetime

import msgspec

from events.text import ExplainedError, Text

STANDARD_ERROR = "-"
FILE_BYTES = 20 * 2**20
OLD_FILES = 5
GATHER_SECONDS = 0.2

log = logging.getLogger(__name__)


class JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        """One line, or one for each of the record's `entries`."""
        line = {
            "time": datetime.fromtimestamp(record.created, UTC),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": record.getMessage(),
            **getattr(record, "fields", {}),
        }
        if record.exc_info:
            line["exception"] = self.formatException(record.exc_info)
        lines = [line | entry for entry in getattr(record, "entries", [{}])]
        return msgspec.json.Encoder(enc_hook=str).encode_lines(lines).decode().rstrip()


class RequestLog:
    """Gathers the requests' lines: logging each by itself took a tenth of a request's time."""

    def __init__(self) -> None:
        self._entries: deque[dict[str, object]] = deque(maxlen=100_000)

    def add(self, fields: dict[str, object]) -> None:
        fields["time"] = datetime.now(UTC)
        self._entries.append(fields)

    def flush(self) -> None:
        entries = []
        with suppress(IndexError):
            while True:
                entries.append(self._entries.popleft())
        if entries:
            log.info("request", extra={"entries": entries})


def start_logging(destination: str) -> None:
    """Sends our log to a file or to standard error. Warnings reach the console either way."""
    console = logging.StreamHandler()
    handlers: list[logging.Handler] = [console]
    if destination != STANDARD_ERROR:
        console.setLevel(logging.WARNING)
        handlers.append(_file_handler(destination))
    for handler in handlers:
        handler.setFormatter(JsonFormatter())
    logging.raiseExceptions = False  # on a full disk, each lost line would print a traceback
    logging.basicConfig(level=logging.WARNING, handlers=handlers, force=True)
    logging.getLogger("service").setLevel(logging.INFO)


def _file_handler(path: str) -> logging.Handler:
    try:
        return logging.handlers.RotatingFileHandler(
            path, maxBytes=FILE_BYTES, backupCount=OLD_FILES, encoding="utf-8"
        )
    except OSError as error:
        raise ExplainedError(
            Text(
                f"The log {path} cannot be written: {error.strerror}.",
                f"无法写入日志 {path}：{error.strerror}。",
            )
        ) from error
