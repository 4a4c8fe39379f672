"""What the store refuses, and why."""

from events.text import ExplainedError, Text


class VersionConflictError(ExplainedError):
    """Another writer got there first. Let it end the transaction, then read again."""

    def __init__(self) -> None:
        super().__init__(
            Text(
                "Someone else added to this record first. Refresh it and try again.",
                "已有人先一步更新了这份记录。请刷新后重试。",
            )
        )


class KeyReusedError(ExplainedError):
    """An idempotency key came back with another request."""

    def __init__(self) -> None:
        super().__init__(
            Text(
                "This Idempotency-Key was already used for a different request. Use a new key.",
                "这个 Idempotency-Key 已用于另一个请求。请换一个新的。",
            )
        )


class DatabaseUnavailableError(ExplainedError):
    """The database cannot be used just now, through no fault of the request."""

    @classmethod
    def because(cls, cause: object) -> "DatabaseUnavailableError":
        detail = str(cause).strip().partition("\n")[0]
        return cls(Text(f"The database cannot be used: {detail}", f"数据库无法使用：{detail}"))


class DiskFullError(DatabaseUnavailableError):
    def __init__(self) -> None:
        super().__init__(
            Text(
                "The database's disk is full, so this was not saved. "
                "Earlier records are safe. Free some space and try again.",
                "数据库所在的磁盘已满，本次内容未能保存，之前的记录不受影响。请腾出空间后重试。",
            )
        )


class NewerDatabaseError(ExplainedError):
    def __init__(self) -> None:
        super().__init__(
            Text(
                "This database was written by a newer release of Caishen, and was left as it is. "
                "Upgrade Caishen to open it.",
                "这个数据库由更新版本的 Caishen 写入，本次未作任何改动。请先升级 Caishen。",
            )
        )
