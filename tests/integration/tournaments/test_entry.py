import re
from io import BytesIO

import pytest
import xlsxwriter

from tests.support.commands.running import caishen
from tests.support.tournaments.desk import names_on, players_on, won

ROSTER = "编号,姓名,队伍\n7,甲,西湖\n8,甲,钱塘\n9,乙,西湖\n10,丙,钱塘\n"
WIN = [6, -2, -2, -2]


def outcomes(answer):
    return [player["outcome"] for player in answer["players"]]


def test_namesakes_stay_two_players_and_each_keeps_their_identity_next_time(tournament):
    first = tournament(0)
    assert outcomes(first.post("roster", content=ROSTER.encode("gbk"))) == ["new"] * 4
    assert [player["label"] for player in first.get()["players"]] == [
        "甲 (西湖)",
        "甲 (钱塘)",
        "乙",
        "丙",
    ]

    book = BytesIO()
    with xlsxwriter.Workbook(book) as workbook:
        sheet = workbook.add_worksheet()
        for down, row in enumerate(
            [["姓名", "会员号"], ["甲", 8], [" 乙 ", 9], ["甲", 7], ["丁", 11]]
        ):
            sheet.write_row(down, 0, row)
    second = tournament(0)
    assert outcomes(second.post("roster", content=book.getvalue())) == ["returning"] * 3 + ["new"]
    assert second.ids[:3] == [first.ids[1], first.ids[2], first.ids[0]]


def test_a_name_that_fits_two_known_players_is_nobodys_until_the_director_says(tournament):
    first, second = tournament(["甲", "甲"]), tournament(0)
    [unsure] = second.enter("甲")
    assert (unsure["outcome"], set(unsure["namesakes"])) == ("new", set(first.ids))
    assert second.enter({"name": "甲", "id": first.ids[1]})[0]["outcome"] == "returning"
    assert len(second.get("/players?name=甲")["players"]) == 3


def test_a_sheet_sent_again_adds_only_what_it_has_gained(tournament):
    desk = tournament(0)
    desk.post("roster", content=ROSTER.encode())
    assert desk.post("roster", content=ROSTER.encode())["step"] is None
    again = desk.post("roster", content=f"{ROSTER}11,甲,运河\n".encode())
    assert outcomes(again) == ["already_entered"] * 4 + ["new"]


def test_a_repeated_key_gets_the_first_answer_and_adds_nothing(tournament):
    desk = tournament(["甲"])
    twice = [desk.post("players", key="k", players=[{"name": "甲", "new": True}]) for _ in "12"]
    assert twice[0] == twice[1]
    assert len(desk.ids) == 2
    assert (
        desk.refused("POST", "players", key="k", players=[{"name": "乙"}])
        == "idempotency_key_reused"
    )
    assert len({desk.post("/tournaments", key="k", name="又一场")["id"] for _ in "12"}) == 1


def test_more_than_500_players_are_refused_whole(tournament):
    desk = tournament(1)
    entries = [{"name": str(n)} for n in range(500)]
    assert desk.refused("POST", "players", players=entries) == "too_many_players"
    assert len(desk.ids) == 1


@pytest.mark.parametrize(
    ("setup", "code"),
    [
        ({"cuts": [4, 8]}, "invalid_setup"),
        ({"cuts": [6]}, "invalid_request"),
        ({"ranking_points": [1, 2, 3, 4]}, "invalid_setup"),
        ({"ranking_points": ["1/0", 0, 0, 0]}, "invalid_request"),
        ({"ranked_by": ["points", "points"]}, "invalid_setup"),
        ({"rules": {"cup": 8}}, "invalid_rules"),
        ({"time_limit": 10}, "invalid_setup"),
        ({"name": " "}, "invalid_request"),
    ],
)
def test_a_setup_that_cannot_work_is_refused(tournament, setup, code):
    assert tournament(0).refused("PATCH", "", **setup) == code


def test_later_changes_to_rules_and_roster_leave_a_played_match_alone(tournament):
    desk = tournament(4, rounds=2)
    [card] = desk.open(1)
    desk.record(card, *won(0, 0), {"type": "end"})
    desk.post("rounds/1/close")
    report, winner = desk.get(f"/matches/{card['match']}/report"), players_on(card)[0]

    desk.configure(rules="arena", base=10, ranking_points=[10, 5, 0, 0])
    desk.ok("PATCH", f"players/{winner}", name="改名")
    assert desk.get(f"/matches/{card['match']}/report") == report
    assert (desk.rows()[winner]["points"], desk.rows()[winner]["score"]) == (4, 6)
    [later] = desk.open(2)
    assert desk.record(later, *won(0, 0))["official_totals"] == [240, -80, -80, -80]
    assert "改名" in names_on(later)
    assert desk.refused("PATCH", "", rounds=1, cuts=[4]) == "round_already_opened"

    assert desk.configure(rescore=True)["edition"] == 2
    assert desk.rows("?round=1")[winner]["points"] == 10


def test_a_withdrawn_player_keeps_their_results_and_is_not_seated_again(tournament):
    desk = tournament(5, rounds=3)
    desk.play(1, WIN, tables=[[0, 1, 2, 3]], byes=[4])
    leader = desk.ids[0]
    desk.ok("PUT", f"players/{leader}/withdrawal")
    assert leader not in players_on(desk.open(2)[0])
    assert desk.rows()[leader]["rank"] == 1
    assert desk.ok("PUT", f"players/{leader}/withdrawal", disqualified=True)["edition"] == 2
    assert desk.rows()[leader]["rank"] is None
    desk.ok("DELETE", f"players/{leader}/withdrawal")
    assert desk.rows()[leader]["rank"] == 1


@pytest.mark.parametrize(("players", "seated_fillers", "byes"), [(7, 1, 0), (8, 0, 0), (5, 0, 1)])
def test_fillers_sit_only_to_complete_a_table_and_take_no_rank(
    tournament, players, seated_fillers, byes
):
    desk = tournament(players)
    fillers = {
        f["id"] for f in desk.enter(*({"name": n, "filler": True} for n in ("陪一", "陪二")))
    }
    cards = desk.play(1, WIN)
    assert (
        len(fillers & {player for card in cards for player in players_on(card)}) == seated_fillers
    )
    assert len(desk.get("rounds/1")["byes"]) == byes
    assert {player for player, row in desk.rows().items() if row["rank"] is None} == fillers
    assert desk.get("standings")["reconciliation"]["balanced"]


def test_a_substitute_between_hands_is_named_in_the_match_and_plays_for_the_starter(tournament):
    desk = tournament(["甲", "乙", "丙", "丁", {"name": "替补", "filler": True}])
    [card], (_, starter, _, _, reserve) = desk.open(1, [0, 1, 2, 3]), desk.ids
    desk.record(card, *won(0, 0))
    link = desk.post("rounds/1/tables/1/substitutes", seat=1, player=reserve)["link"]
    desk.record(card, *won(0, 1), {"type": "end"})

    match = f"/matches/{card['match']}"
    [change] = desk.as_(link["token"]).get(f"{match}/report")["substitutions"]
    assert (change["name"], change["hand"], change["credited"]) == ("替补", 2, False)
    assert [desk.get(f"{match}/state?step={step}")["players"][1] for step in (3, 6)] == [
        "乙",
        "替补",
    ]
    assert (desk.rows()[starter]["score"], desk.rows()[reserve]["score"]) == (4, 0)
    records = [desk.get(f"/players/{player}")["hands"] for player in (starter, reserve)]
    assert [(record["hands"], record["wins"]) for record in records] == [(1, 0), (1, 1)]


def test_whoever_replaces_a_no_show_takes_the_result_and_the_no_show_forfeits(tournament):
    desk = tournament(9, forfeit_points=-1)
    ids, (card, _) = desk.ids, desk.open(1, [0, 1, 2, 3], [4, 5, 6, 7], byes=[8])
    at_table = "rounds/1/tables/1/substitutes"
    assert desk.refused("POST", at_table, seat=0, player=ids[4]) == "already_seated"
    desk.post(at_table, seat=0, player=ids[8])
    desk.post("forfeits", round=1, player=ids[0], reason="缺席")
    desk.totals(card, WIN)
    rows = desk.rows()
    assert [(rows[p]["points"], rows[p]["score"]) for p in (ids[0], ids[8])] == [(-1, 0), (4, 6)]
    assert desk.get(f"/matches/{card['match']}/report")["players"][0] == "选手09"


def test_a_round_lists_as_resting_or_absent_only_those_who_still_are(tournament):
    desk = tournament(9)
    ids, _ = desk.ids, desk.open(1, [0, 1, 2, 3], byes=[4, 5, 6])
    at_table = "rounds/1/tables/1/substitutes"
    desk.post(at_table, seat=0, player=ids[4])
    desk.post(at_table, seat=1, player=ids[7])
    desk.post(at_table, seat=2, player=ids[5], hand=2)  # plays for another, and keeps the bye
    desk.post("forfeits", round=1, player=ids[6], reason="离场")
    shown = desk.get("rounds/1")
    assert shown["tables"][0]["players"] == [ids[4], ids[7], ids[2], ids[3]]
    assert (shown["byes"], shown["absent"]) == ([ids[5]], [ids[8]])
    rested = [p for p, row in desk.rows().items() if "bye" in [r["kind"] for r in row["rounds"]]]
    assert rested == shown["byes"]


def test_a_forfeit_at_the_table_keeps_the_score_and_gives_up_the_place(tournament):
    desk = tournament(4)
    desk.play(1, [9, 1, -3, -7], tables=[[0, 1, 2, 3]])
    step = desk.post("forfeits", round=1, player=desk.ids[0], reason="中途离场")["step"]
    rows = desk.rows()
    assert [(rows[p]["points"], rows[p]["score"]) for p in desk.ids] == [
        (0, 9),
        (4, 1),
        (3, -3),
        (2, -7),
    ]
    assert desk.post("revocations", step=step, reason="记错了")["edition"] == 3
    assert desk.rows()[desk.ids[0]]["points"] == 4


def test_a_record_spans_tournaments_and_takes_in_casual_games(tournament):
    first, second = tournament(4), tournament(4)
    player, feeder = first.ids[:2]
    [card] = first.open(1, [0, 1, 2, 3])
    first.record(
        card, *won(0, 0, baotou=True, floats=1, links=[[0, 1]]), *won(0, 2), {"type": "end"}
    )
    [card] = second.open(1, [1, 0, 2, 3])
    second.record(card, *won(0, 1), *won(1, None), {"type": "end"})
    before = second.get("standings")
    [casual] = second.post("casual-games", players=second.ids)["cards"]
    second.record(casual, *won(1, 0, baotou=True), *won(0, 0))

    assert second.get("standings") == before
    record = first.get(f"/players/{player}")
    assert (record["places"], len(record["tournaments"])) == ([2, 0, 0, 0], 2)
    hands = record["hands"]
    assert (hands["win_rate"], hands["baotou_rate"], hands["float_rate"]) == (4 / 6, 2 / 4, 1 / 4)
    assert (hands["best_hand"]["name"], hands["best_hand"]["score"]) == ("float", 24)
    assert first.get(f"/players/{feeder}")["hands"]["liability_paid"] == 24


def test_a_substitute_who_takes_the_result_has_not_confirmed_it(tournament):
    desk = tournament(5)
    [card] = desk.open(1, [0, 1, 2, 3])
    match = f"/matches/{card['match']}"
    desk.totals(card, WIN)
    desk.post(f"{match}/confirmations")
    desk.post("rounds/1/tables/1/substitutes", seat=1, player=desk.ids[4], hand=1)
    assert desk.get(f"{match}/report")["confirmed"] == [0, 2, 3]


@pytest.mark.parametrize(("played", "kind"), [([], "late"), (won(0, 0), "dead_hand")])
def test_a_call_keeps_naming_the_player_whom_a_substitute_then_replaces(
    tournament, played, kind, tmp_path
):
    desk = tournament(["甲", "乙", "丙", "丁", "替补"])
    [card] = desk.open(1, [0, 1, 2, 3])
    match = f"/matches/{card['match']}"
    call = {"expected_version": 1, "event": {"type": "incident", "kind": kind, "seat": 1}}
    if played:
        desk.record(card, *played)
    desk.post(f"{match}/entries", **call)
    desk.post("rounds/1/tables/1/substitutes", seat=1, player=desk.ids[4])
    desk.post(f"{match}/entries", **call)

    def named(said):
        return [each["words"].rpartition(", ")[2] for each in said if "referee" in each["words"]]

    assert named(desk.get(f"{match}/case-file")["matters"]) == ["乙.", "替补."]
    assert named(desk.get(f"{match}/pad")["entries"]) == ["乙.", "替补."]
    assert desk.http.get(f"{match}/lineup").json()["reported"] == ["乙", "替补"]
    assert "· 乙" in desk.http.get(f"/desk/{card['match']}/report").text.partition("Calls and")[2]
    calls = desk.get(f"{match}/report")["incidents"]
    steps = [desk.get(f"{match}/state?step={call['step']}") for call in calls]
    assert named({"words": step["did"]} for step in steps) == ["乙.", "替补."]
    export = tmp_path / "export.jsonl"
    export.write_bytes(desk.http.get(f"/api/v1{match}/export").content)
    assert re.findall(r"Incident .*?: (\w+),", caishen("verify", export).stdout) == ["乙", "替补"]


def test_a_call_after_play_names_a_substitute_who_was_entered_late(tournament):
    desk = tournament(["甲", "乙", "丙", "丁", "替补"])
    [card] = desk.open(1, [0, 1, 2, 3])
    desk.record(card, *won(0, 0), {"type": "incident", "kind": "false_win", "seat": 1})
    desk.post("rounds/1/tables/1/substitutes", seat=1, player=desk.ids[4], hand=1)
    assert desk.http.get(f"/matches/{card['match']}/lineup").json()["reported"] == ["替补"]
