"""What an operator can set, read from the environment."""

import os
from dataclasses import dataclass, field
from pathlib import Path

from events.text import ExplainedError, Text

DEFAULT_DATA = Path("caishen-data")
MIN_TOKEN_LENGTH = 16


@dataclass(frozen=True)
class Settings:
    """Each field is set by CAISHEN_ and its name in capitals."""

    data: Path = DEFAULT_DATA
    database_url: str | None = field(default=None, repr=False)
    broker_url: str | None = field(default=None, repr=False)
    director_token: str | None = field(default=None, repr=False)
    queue: str = "caishen"
    log_file: str | None = None
    requests_a_minute: int = 30_000
    upload_megabytes: int = 256
    client_timeout_seconds: int = 60
    automatic_backups: bool = True
    backup_folder: Path | None = None

    @classmethod
    def from_environment(cls, data: Path | None = None) -> "Settings":
        backup_folder = _text("BACKUP_FOLDER")
        return cls(
            data=data or Path(_text("DATA") or DEFAULT_DATA).expanduser(),
            database_url=_text("DATABASE_URL"),
            broker_url=_text("BROKER_URL"),
            director_token=_director_token(),
            queue=_text("QUEUE") or cls.queue,
            log_file=_text("LOG_FILE"),
            requests_a_minute=_count("REQUESTS_A_MINUTE") or cls.requests_a_minute,
            upload_megabytes=_count("UPLOAD_MEGABYTES") or cls.upload_megabytes,
            client_timeout_seconds=_count("CLIENT_TIMEOUT_SECONDS") or cls.client_timeout_seconds,
            automatic_backups=_is_on("AUTOMATIC_BACKUPS"),
            backup_folder=Path(backup_folder).expanduser() if backup_folder else None,
        )

    @property
    def database_file(self) -> Path:
        """Where the database lives unless `database_url` names another."""
        return self.data.resolve() / "caishen.db"


def _text(name: str) -> str | None:
    return os.environ.get(f"CAISHEN_{name}", "").strip() or None


def _director_token() -> str | None:
    token = _text("DIRECTOR_TOKEN")
    if token and len(token) < MIN_TOKEN_LENGTH:
        raise ExplainedError(
            Text(
                "CAISHEN_DIRECTOR_TOKEN is too easy to guess. Set it to at least "
                f"{MIN_TOKEN_LENGTH} random characters, or unset it and Caishen makes a token.",
                f"CAISHEN_DIRECTOR_TOKEN 太容易被猜中：请改为至少 {MIN_TOKEN_LENGTH} 个"
                "随机字符，或不设置此项，由系统自动生成令牌。",
            )
        )
    return token


def _is_on(name: str) -> bool:
    text = _text(name) or "on"
    if text.lower() not in ("on", "off"):
        raise ExplainedError(
            Text(
                f"CAISHEN_{name} must be on or off, not {text!r}.",
                f"CAISHEN_{name} 只能是 on 或 off，不能是“{text}”。",
            )
        )
    return text.lower() == "on"


def _count(name: str) -> int | None:
    text = _text(name)
    if text is None:
        return None
    if not (text.isdecimal() and len(text) < 10 and int(text) > 0):
        raise ExplainedError(
            Text(
                f"CAISHEN_{name} must be a whole number above 0, not {text!r}.",
                f"CAISHEN_{name} 必须是正整数，不能是“{text}”。",
            )
        )
    return int(text)
