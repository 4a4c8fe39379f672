"""The store's refusal of an append."""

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
