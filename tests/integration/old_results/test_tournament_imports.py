"""A finished tournament is imported with the seating that its sheet gives."""

import pytest

from service.application import rebuilding
from tests.support.commands.running import caishen
from tests.support.service.old_results import line

TO = "old-tournaments"
TABLES = [
    (1, 1, "甲乙丙丁", (20, -4, -6, -10)),
    (1, 2, "戊己庚辛", (9, 3, -2, -10)),
    (2, 1, "甲戊丙庚", (-8, 24, -7, -9)),
    (2, 2, "乙己丁辛", (1, 2, 3, -6)),
]
TOTALS = {"甲": 12, "乙": -3, "丙": -13, "丁": -7, "戊": 33, "己": 5, "庚": -11, "辛": -16}
HANDS = """第1轮 第1桌 日期：2023-05-06
局,庄家,胡家,牌型,甲,乙,丙,丁
1,甲,乙,爆头,-4,8,-2,-2
2,乙,乙,平胡,-2,6,-2,-2
第1轮 第2桌
局,庄家,胡家,牌型,戊,空位,己,庚
1,戊,戊,平胡,4,,-2,-2
第2轮 第1桌 日期：2023-05-07
局,庄家,胡家,牌型,甲,戊,丙,庚
1,甲,甲,平胡,6,-2,-2,-2
2,甲,戊,平胡,-4,5,缺席,-1
"""


def sheet(tables=TABLES, day="2023-05-06"):
    rows = [
        f"{day},{number},{table},{name},{score}"
        for number, table, names, scores in tables
        for name, score in zip(names, scores, strict=True)
    ]
    return "\n".join(["日期,轮次,桌号,姓名,得分", *rows])


def standings(club, imported):
    rows = club.client.get(f"/api/v1/tournaments/{imported['tournament']}/standings").json["rows"]
    return {row["name"]: (row["points"], row["score"]) for row in rows}


def test_totals_become_a_finished_tournament_of_members(club, client):
    (known,) = club.enrol("甲")
    shown = club.preview(sheet(), to=TO, name="春季赛.csv")
    assert [(one["round"], one["table"]) for one in shown["records"]] == [t[:2] for t in TABLES]
    imported = club.add(sheet(), to=TO, name="春季赛.csv")
    table = standings(club, imported)
    assert {name: score for name, (_, score) in table.items()} == TOTALS == club.totals
    assert (table["戊"][0], table["甲"][0], club.members["甲"]) == (8, 6, known)
    (listed,) = client.get("/api/v1/tournaments").json["tournaments"]
    assert (listed["name"], listed["finished"]) == ("春季赛", True)
    assert {(str(row.date), row.totals_only) for row in club.rows} == {("2023-05-06", True)}
    assert len(client.get(f"/api/v1/submissions/{imported['id']}").json["matches"]) == 4


def test_hands_two_days_and_tables_of_three_are_kept(club, client, installation):
    imported = club.add(HANDS, to=TO)
    matches = client.get(f"/api/v1/submissions/{imported['id']}").json["matches"]
    reports = [client.get(f"/api/v1/matches/{match}/report").json for match in matches]
    assert [(len(one["hands"]), one["verdict"]) for one in reports] == [
        (2, "clean"),
        (1, "clean"),
        (2, "clean"),
    ]
    expected = {"甲": -4, "乙": 14, "丙": -6, "丁": -4, "戊": 7, "己": -2, "庚": -5}
    assert {name: score for name, (_, score) in standings(club, imported).items()} == expected
    assert [result[:10] for result in club.results] == ["2023-05-06"] * 2 + ["2023-05-07"]
    before = set(club.rows)
    rebuilding.rebuild(installation)
    assert set(club.rows) == before


def test_the_day_is_asked_for_and_rounds_are_found_where_the_sheet_has_none(club):
    rows = [
        f"{n},{name},{s}" for n, t in enumerate(TABLES, 1) for name, s in zip(*t[2:], strict=True)
    ]
    content = "\n".join(["桌号,姓名,得分", *rows])
    assert "when this was played" in club.submit(content, to=TO)["error"]["detail"]
    shown = club.preview(content, {"date": "2023-05-06"}, to=TO)
    assert shown["ready"] and [one["round"] for one in shown["records"]] == [1, 1, 2, 2]


def test_a_player_at_two_tables_of_one_round_is_refused(club):
    refused = club.submit(sheet([TABLES[0], (1, 2, "甲己庚辛", (9, 3, -2, -10))]), to=TO)
    assert "row 6: 甲 sits at two tables in round 1" in refused["error"]["detail"]
    assert club.members == {}


def test_a_later_file_repeats_or_replaces_the_tournament(club):
    first = club.add(sheet(TABLES[:2]), to=TO)
    assert club.add(sheet(TABLES[:2], "2023/5/6"), to=TO)["tournament"] is None
    mended = [(1, 1, "甲乙丙丁", (20, -4, -7, -9)), *TABLES[1:]]
    later = club.add(sheet(mended), to=TO)
    assert club.totals == TOTALS | {"丙": -14, "丁": -6}
    assert club.client.get(f"/api/v1/imports/{first['id']}").json["replaced_by"] == later["id"]


def test_a_tournament_that_was_ruled_on_is_not_replaced(club, client):
    first = club.add(sheet(TABLES[:2]), to=TO)
    match = client.get(f"/api/v1/submissions/{first['id']}").json["matches"][0]
    ruling = {"kind": "penalty", "reason": "迟到", "seat": 0, "points": 5}
    assert client.post(f"/api/v1/matches/{match}/rulings", json=ruling).status_code == 201
    assert "Take it back first" in club.submit(sheet(), to=TO)["error"]["detail"]
    assert club.totals["甲"] == 15


def test_it_is_taken_back_and_made_again(club, client, installation):
    terms = {"name": "2023", "from": "2023-01-01", "to": "2023-12-31"}
    season = f"/api/v1/seasons/{client.post('/api/v1/seasons', json=terms).json['id']}/standings"
    first = club.add(sheet(), to=TO)
    before = client.get(season).json["rows"]
    assert {row["name"]: row["score"] for row in before} == TOTALS
    club.take_back(first)
    assert client.get(season).json["rows"] == []
    rebuilding.rebuild(installation)
    assert client.get(season).json["rows"] == []
    assert client.get(f"/api/v1/members/{club.members['甲']}/results").json["results"] == []
    archive = client.get(f"/api/v1/tournaments/{first['tournament']}/archive").data
    assert caishen("verify", "-", input=archive).exit_code == 0
    club.add(sheet(), to=TO)
    assert client.get(season).json["rows"] == before


@pytest.mark.parametrize(
    "head",
    [
        "姓名,第1轮桌号,第1轮得分,第2轮桌号,第2轮得分,总分",
        ",第一轮,,第二轮,,\n姓名,桌号,得分,桌号,得分,总分",
        "Name,R1 Table,R1 Score,R2 Table,R2 Score,Total",
    ],
)
def test_a_sheet_with_a_row_for_each_player_gives_the_seating_too(club, head):
    cells = {name: [name] for name in TOTALS}
    for _, table, names, scores in TABLES:
        for name, score in zip(names, scores, strict=True):
            cells[name] += [str(table), str(score)]
    rows = [",".join([*row, str(TOTALS[name])]) for name, row in cells.items()]
    content = "\n".join(["春季赛 2023年5月6日", head, *rows])
    assert "table 1 has 5" in club.submit(content + "\n壬,1,0,,,0", to=TO)["error"]["detail"]
    club.add(content, to=TO)
    assert club.results == sorted(line("2023-05-06", zip(*t[2:], strict=True)) for t in TABLES)


@pytest.mark.parametrize("order", [("ledgers", TO), (TO, "ledgers")])
def test_a_ledger_and_a_tournament_of_the_same_matches_count_once(club, order):
    imports = {to: club.add(sheet(), to=to) for to in order}
    assert club.totals == TOTALS and all(row.match_id for row in club.rows)
    club.take_back(imports[TO])
    assert club.totals == TOTALS and not any(row.match_id for row in club.rows)
