"""Words for people, held in both languages side by side so that neither can fall behind."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

Language = Literal["en", "zh"]

# The traditional characters of the words that the readers know, for `str.translate`.
SIMPLIFIED = str.maketrans(
    "東莊號臺輪場數贏計總註備規則詐遲罰違選員隊稱編連飄槓記錄簽責標題時間積風"
    "負餵給攤個級別檯財開雙華對兩頭無黃帶張單沒響種結點補過況賽報冊盤圓獨與將",
    "东庄号台轮场数赢计总注备规则诈迟罚违选员队称编连飘杠记录签责标题时间积风"
    "负喂给摊个级别台财开双华对两头无黄带张单没响种结点补过况赛报册盘圆独与将",
)


class Text(Struct, frozen=True, array_like=True, gc=False):
    en: str
    zh: str

    def say(self, language: Language) -> str:
        return self.zh if language == "zh" else self.en


def listed(items: Iterable[Text]) -> Text:
    """The items as one phrase, with each language's own list comma."""
    texts = list(items)
    return Text(", ".join(text.en for text in texts), "、".join(text.zh for text in texts))


class ExplainedError(Exception):
    """A refusal that a user can act on, in either language."""

    def __init__(self, text: Text) -> None:
        super().__init__(text)
        self.text = text

    def __str__(self) -> str:
        return self.text.en
