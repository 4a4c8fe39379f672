"""An imported tournament keeps its sheet's byes and final, however the sheet is laid out."""

import pytest

TO, DAY = "old-tournaments", {"date": "2025-04-05"}
TABLES = [("第1轮", 1, "甲乙丙丁"), ("第1轮", 2, "戊己庚辛"), ("决赛", 1, "己乙戊甲")]
SCORES = (20, -4, -6, -10)


def seats(names):
    return [f"{name},{score}" for name, score in zip(names, SCORES, strict=True)]


def long(bye):
    rows = [f"{number},{table},{seat}" for number, table, names in TABLES for seat in seats(names)]
    return "\n".join(["轮次,桌号,姓名,得分", *rows[:8], bye, *rows[8:]])


WIDE = "\n".join(
    [
        "轮次,桌号,姓名1,得分1,姓名2,得分2,姓名3,得分3,姓名4,得分4",
        *(f"{number},{table},{','.join(seats(names))}" for number, table, names in TABLES),
        "1,轮空,壬",
    ]
)
CAPTIONED = """第1轮 第1桌
局,甲,乙,丙,丁
合计,20,-4,-6,-10
第1轮 第2桌
局,戊,己,庚,辛
合计,20,-4,-6,-10
轮空：壬
决赛
局,己,乙,戊,甲
合计,20,-4,-6,-10
"""
CROSSTABLE = """姓名,第1轮桌号,第1轮得分,决赛得分
甲,1,20,-10
乙,1,-4,-4
丙,1,-6,未晋级
丁,1,-10,
戊,2,20,-6
己,2,-4,20
庚,2,-6,
辛,2,-10,
壬,轮空,,
"""


def table(club, imported):
    path = f"/api/v1/tournaments/{imported['tournament']}/standings"
    return club.client.get(path).json["rows"]


@pytest.mark.parametrize(
    "sheet",
    [long("第1轮,轮空,壬,"), long(",,壬,轮空"), WIDE, CAPTIONED, CROSSTABLE],
    ids=["bye as table", "bye as score", "wide", "captioned", "crosstable"],
)
def test_finalists_rank_by_the_final_and_a_bye_gives_the_mean(club, sheet):
    assert "壬" in club.preview(sheet, DAY, TO)["notes"][0]
    imported = club.add(sheet, DAY, TO)
    rows = table(club, imported)
    assert "".join(row["name"] for row in rows[:5]) == "己乙戊甲壬"
    assert (rows[4]["points"], rows[4]["score"], len(rows)) == (2.5, 0, 9)
    club.take_back(imported)
    assert club.results == []


@pytest.mark.parametrize(
    ("answer", "order"), [(None, "己戊乙甲"), ("final", "己乙戊甲"), ("carried_over", "己戊乙甲")]
)
def test_a_smaller_last_round_is_a_final_only_if_said_to_be(club, answer, order):
    sheet = long("").replace("决赛", "第2轮")
    (question,) = club.preview(sheet, DAY, TO)["questions"]
    assert (question["id"], question["answer"]) == ("final", "ordinary")
    rows = table(club, club.add(sheet, DAY | ({"final": answer} if answer else {}), TO))
    assert "".join(row["name"] for row in rows[:4]) == order


def test_a_bye_for_a_seated_player_is_refused(club):
    (mistake,) = club.preview(long("第1轮,轮空,甲,"), DAY, TO)["mistakes"]
    assert "甲 has both a table and a bye in round 1" in mistake["text"]
