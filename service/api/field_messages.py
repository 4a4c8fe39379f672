"""Chinese for what marshmallow says of a field."""

import re

from events.text import Text

_CHINESE = {
    r"Missing data for required field": "必须填写",
    r"Field may not be null": "不能为 null",
    r"Unknown field": "没有这个字段",
    r"Invalid input type": "应为用 { } 括起的对象",
    r"Not a valid integer": "应为整数",
    r"Not a valid number|Special numeric values .*": "应为数字",
    r"Not a valid boolean": "应为 true 或 false",
    r"Not a valid string": "应为文字",
    r"Not a valid list": "应为用 [ ] 括起的列表",
    r"Not a valid (?:aware )?date(?:time)?": "日期或时间的写法有误",
    r"Must be greater than or equal to (\S+) and less .* to (\S+)": r"应在 \1 到 \2 之间",
    r"Must be greater than or equal to (\S+)": r"不能小于 \1",
    r"Must be one of: (.*)": r"只能是 \1 之一",
    r"Longer than maximum length (\d+)": r"长度不能超过 \1",
    r"String does not match expected pattern": "格式有误",
}


def in_both_languages(message: object) -> Text:
    if isinstance(message, Text):
        return message
    english = str(message)
    for pattern, chinese in _CHINESE.items():
        if found := re.fullmatch(pattern, english.removesuffix(".")):
            return Text(english, found.expand(chinese))
    return Text(english, f"填写有误（{english}）")
