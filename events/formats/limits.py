"""How much a reader takes in one piece. A file itself may be any length."""

from typing import Final

from events.play import MAX_MATCH_EVENTS
from events.text import Text

MAX_LINE_LENGTH: Final = 4_000_000
MAX_NESTING: Final = 16
MAX_MISTAKES: Final = 100

TOO_LONG: Final = Text(
    f"a line, event or arena export may be at most {MAX_LINE_LENGTH:,} characters long",
    f"一行、一个事件或一份对战平台导出最多 {MAX_LINE_LENGTH:,} 个字符",
)
TOO_DEEP: Final = Text(
    f"brackets may be nested at most {MAX_NESTING} deep", f"括号最多嵌套 {MAX_NESTING} 层"
)
TOO_MANY_EVENTS: Final = Text(
    f"a match may have at most {MAX_MATCH_EVENTS:,} events; start each with its own match line",
    f"一场对局最多 {MAX_MATCH_EVENTS:,} 个事件；每场对局请各用一行 match 开头",
)
