"""The rows that sum a table up."""

import re
from functools import lru_cache
from typing import Final

from events.formats.sheets.grid import Row
from events.formats.sheets.incidents import penalties_by_seat
from events.formats.sheets.layout import Layout
from events.formats.sheets.words import key, look_up, vocabulary
from events.play import Incident

_SUMMARIES: Final = vocabulary(
    total="合计 总计 总分 共计 总和 总得分 总成绩 净分 最终得分 实得分 得分合计 总 汇总 结算 "
    "total totals sum grandtotal final net finalscore totalscore",
    subtotal="小计 累计 累计分 subtotal runningtotal",
    penalty="罚分 扣分 判罚 penalty penalties",
    ranking="名次 排名 顺位 标准分 名次分 场分 积分 平均 rank place rankingpoints average",
)
_TABLE_TOTAL: Final = re.compile(r".{1,8}(?:合计|总计|总分|totals?)")


def summary_kind(row: Row, layout: Layout) -> str | None:
    """What a row that is no hand holds, by its label: total, subtotal, penalty or ranking."""
    for at, text in row.cells.items():
        if at in row.figures or at in layout.scores:
            continue
        kind = _labelled(text)
        if at == layout.fields.get("note") or at == layout.fields.get("incident"):
            if kind == "total" and not layout.cell(row, "hand"):
                return kind
        elif kind is not None:
            return kind
    return None


@lru_cache(maxsize=4096)
def _labelled(text: str) -> str | None:
    return look_up(text, _SUMMARIES) or ("total" if _TABLE_TOTAL.fullmatch(key(text)) else None)


def before_penalties(totals: list[int], sums: list[int], incidents: list[Incident]) -> list[int]:
    """Totals as the sum of the hands alone, whether or not the table took its penalties off."""
    penalties = penalties_by_seat(incidents)
    if sum(totals) + sum(penalties) in (0, sum(sums)) and sum(totals) != sum(sums):
        return [total + penalty for total, penalty in zip(totals, penalties, strict=True)]
    return [
        hands if total + penalty == hands else total
        for total, penalty, hands in zip(totals, penalties, sums, strict=True)
    ]
