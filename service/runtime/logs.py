"""Logs as one JSON object a line. Pass further members as `extra={"fields": {...}}`."""

import logging
import logging.handlers
from datetime import UTC, datetime

import msgspec

from events.text import ExplainedError, Text

STANDARD_ERROR = "-"
FILE_BYTES = 20 * 2**20
OLD_FILES = 5


class JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": record.getMessage(),
            **getattr(record, "fields", {}),
        }
        if record.exc_info:
            line["exception"] = self.formatException(record.exc_info)
        return msgspec.json.encode(line, enc_hook=str).decode()


class _RotatingFile(logging.handlers.RotatingFileHandler):
    def shouldRollover(self, record: logging.LogRecord) -> bool:  # noqa: N802
        """The standard check formats each line a second time, and looks the file up twice."""
        is_full = self.stream is None or self.stream.tell() >= self.maxBytes
        return is_full and bool(super().shouldRollover(record))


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
        return _RotatingFile(path, maxBytes=FILE_BYTES, backupCount=OLD_FILES, encoding="utf-8")
    except OSError as error:
        raise ExplainedError(
            Text(
                f"The log {path} cannot be written: {error.strerror}.",
                f"无法写入日志 {path}：{error.strerror}。",
            )
        ) from error
