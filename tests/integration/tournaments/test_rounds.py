from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import pytest

from replays.tournament.tie_breaks import NAMES
from service.application.matches import bell, refereeing
from tests.support.tournaments.desk import log, names_on, players_on, won

WIN = [9, 1, -3, -7]


def seatings(desk):
    return [[table["players"] for table in each["tables"]] for each in desk.get()["rounds"]]


@pytest.fixture
def minutes_pass(monkeypatch):
    def later(minutes):
        monkeypatch.setattr(bell, "now", lambda: datetime.now(UTC) + timedelta(minutes=minutes))

    return later


def test_a_plan_comes_again_from_its_seed_and_only_unopened_rounds_are_planned_again(tournament):
    desk = tournament(16, rounds=3)
    desk.post("plan")
    first, seed = seatings(desk), desk.get("rounds/1")["seed"]
    desk.post("plan", seed="another")
    assert seatings(desk) != first
    desk.post("plan", seed=seed)
    assert seatings(desk) == first
    desk.open(1)
    desk.post("plan", seed="another")
    assert seatings(desk)[0] == first[0]
    assert desk.refused("PUT", "rounds/1/seating", tables=first[1]) == "round_already_opened"


def test_team_mates_are_kept_apart(tournament):
    desk = tournament([{"name": f"选手{n}", "team": f"队{n // 2}"} for n in range(8)], rounds=2)
    desk.post("plan")
    team = {player["id"]: player["team"] for player in desk.get()["players"]}
    assert {len({team[p] for p in table}) for each in seatings(desk) for table in each} == {4}


def test_seating_by_hand_refuses_a_double_and_leaves_the_unlisted_absent(tournament):
    desk = tournament(6)
    ids = desk.ids
    assert (
        desk.refused("PUT", "rounds/1/seating", tables=[ids[:4]], byes=ids[:1]) == "invalid_seating"
    )
    assert desk.refused("PUT", "rounds/1/seating", tables=[[*ids[:3], "x"]]) == "player_not_found"
    desk.play(1, WIN, tables=[[0, 1, 2, 3]], byes=[4])
    assert desk.get("rounds/1")["absent"] == ids[5:]
    assert [desk.rows()[player]["points"] for player in ids] == [4, 3, 2, 1, 2.5, 0]


def test_swiss_follows_the_standings_with_penalties_and_goes_stale_when_they_move(tournament):
    desk = tournament(16, seating="swiss", rounds=2)
    cards = desk.open(1)
    assert desk.refused("POST", "plan") == "round_still_open"
    for card in cards:
        desk.totals(card, WIN)
    desk.post("rounds/1/close")
    desk.post("plan")
    winners = [players_on(card)[0] for card in cards]
    assert set(seatings(desk)[1][0]) == set(winners)
    desk.post("penalties", player=winners[0], points=4, reason="迟到")
    assert desk.refused("POST", "rounds/2/open") == "seating_stale"
    desk.post("plan")
    assert winners[0] not in seatings(desk)[1][0]
    assert desk.get()["quality"]["repeat_meetings"] == 0


def test_rounds_open_in_order_and_once_however_many_ask_at_a_time(tournament):
    desk = tournament(8)
    desk.post("plan")
    assert desk.refused("POST", "rounds/2/open") == "round_out_of_order"
    with ThreadPoolExecutor(4) as pool:
        answers = list(pool.map(lambda _: desk.send("POST", "rounds/1/open"), range(4)))
    assert sorted(answer.status_code for answer in answers) == [201, 409, 409, 409]
    assert len(desk.get("/matches")["matches"]) == 2
    assert desk.refused("POST", "rounds/2/open") == "round_still_open"


def test_cards_can_be_printed_again_and_the_old_ones_revoked(tournament):
    desk = tournament(4)
    first, repeated = (desk.post("rounds/1/open", key="k")["cards"][0] for _ in "12")
    assert first["match"] == repeated["match"]
    assert first["recorder"]["link"] == f"/sign-in#{first['recorder']['token']}"
    [fresh] = desk.post("rounds/1/cards", revoke=True)["cards"]
    assert desk.as_(first["recorder"]["token"]).refused("GET", "") == "invalid_token"
    desk.as_(fresh["recorder"]["token"]).totals(fresh, WIN)
    assert desk.as_(fresh["seats"][2]["token"]).get()["you"] == players_on(fresh)[2]


def test_a_players_own_link_finds_their_next_table(tournament):
    desk = tournament(4, rounds=2)
    [link] = desk.post("links", players=desk.ids[:1])["links"]
    player, page = desk.as_(link["token"]), f"players/{link['player']}"
    [card] = desk.open(1)
    assert player.get(page)["next"]["table"]["match"] == card["match"]
    desk.totals(card, WIN)
    assert player.get(page)["next"]["round"] == 2
    assert player.get(f"/matches/{card['match']}/report")["official_totals"] == WIN


def test_an_opening_can_be_taken_back_until_there_is_a_result(tournament):
    desk = tournament(4)
    [old] = desk.open(1)
    desk.post("rounds/1/cancel", reason="又来了一位")
    assert desk.get(f"/matches/{old['match']}/report")["voided"]
    desk.totals(desk.open(1)[0], WIN)
    assert desk.refused("POST", "rounds/1/cancel", reason="太迟了") == "round_has_results"


def test_an_unsettled_round_closes_only_on_a_recorded_decision(tournament):
    desk = tournament(20)
    _, playing, flagged, disputed, finished = desk.open(1)
    desk.record(playing, *won(0, 0))
    desk.totals(flagged, [1, 1, 1, 1])
    for card in (disputed, finished):
        desk.totals(card, WIN)
    desk.post(f"/matches/{disputed['match']}/disputes", reason="总分不对")
    statuses = [table["status"] for table in desk.get("rounds/1")["tables"]]
    assert statuses == ["missing", "playing", "flagged", "disputed", "finished"]

    refusal = desk.send("POST", "rounds/1/close", decision=" ").json()
    assert [table["status"] for table in refusal["tables"]] == statuses[:4]
    step = desk.post("rounds/1/close", decision="先开下一轮")["step"]
    closed = desk.get(f"events?after={step - 1}")["events"][0]
    assert (closed["decision"], closed["unsettled"], closed["by"]) == (
        "先开下一轮",
        [1, 2, 3, 4],
        "director",
    )
    settled = {
        row["player"] for row in desk.get("editions/1")["placings"] if not row["provisional"]
    }
    assert settled == set(players_on(finished))


def test_the_clock_pauses_and_gives_one_table_extra_time(tournament):
    desk = tournament(8, minutes=60)
    desk.open(1)
    assert desk.get("rounds/1")["clock"]["seconds_left"] == 3600
    for action in ({"action": "start"}, {"action": "pause"}, {"action": "extend", "minutes": 5}):
        desk.post("rounds/1/clock", **action)
    desk.post("rounds/1/clock", action="extend", minutes=10, table=2)
    shown = desk.get("rounds/1")
    assert 3800 < shown["clock"]["seconds_left"] <= 3900
    assert shown == desk.get("rounds/1")
    assert [table["extra_minutes"] for table in shown["tables"]] == [0, 10]
    assert desk.refused("POST", "rounds/1/clock", action="extend") == "invalid_clock_action"


def test_at_the_bell_a_recorded_table_finishes_its_hand_and_ends(tournament, minutes_pass):
    desk = tournament(12, minutes=60)
    cards = plain, extended, paper = desk.open(1)
    desk.post("rounds/1/clock", action="start")
    desk.post("rounds/1/clock", action="extend", minutes=10, table=2)
    before_the_bell = datetime.now(UTC).isoformat()
    minutes_pass(61)

    def ended():
        return [desk.get(f"/matches/{card['match']}")["ended"] for card in cards]

    recorder = desk.as_(plain["recorder"]["token"])
    recorder.record(plain, *won(0, 0, at=before_the_bell))
    start, result = won(0, 1)
    recorder.record(plain, start)
    assert ended() == [False, False, False]
    recorder.record(plain, result)
    desk.as_(extended["recorder"]["token"]).record(extended, *won(0, 0))
    desk.record(paper, *won(0, 0))
    assert ended() == [True, False, False]
    assert not desk.get(f"/matches/{plain['match']}/report")["findings"]


def test_the_bell_ends_no_match_whose_second_record_is_still_secret(tournament, minutes_pass):
    desk = tournament(4, minutes=60)
    [card] = desk.open(1)
    match, recorder = f"/matches/{card['match']}", desk.as_(card["recorder"]["token"])
    later = [{"type": "hand", "dealer": 0}, {"type": "shuffle", "seed": "5e" * 32}]
    desk.post(f"{match}/evidence", content=log(names_on(card), *won(0, 0), *later))
    desk.post("rounds/1/clock", action="start")
    minutes_pass(61)
    entry = {"expected_version": 2, "events": won(0, 0)}
    assert recorder.refused("POST", f"{match}/events", **entry) == "hidden_tiles"
    assert "5e" * 32 not in recorder.send("GET", f"{match}/events").text


def test_at_the_bell_a_dealt_table_finishes_its_hand_and_deals_no_more(tournament, minutes_pass):
    desk = tournament(4, minutes=60, dealing="service")
    [card] = desk.open(1)
    match = f"/matches/{card['match']}"
    desk.post("rounds/1/clock", action="start")
    desk.rule(card, "void_hand", hand=1)
    assert (desk.get(match)["hands"], desk.get(match)["ended"]) == (2, False)
    minutes_pass(61)
    while actions := (state := desk.get(f"{match}/state"))["legal_actions"]:
        desk.post(f"{match}/events", expected_version=state["version"], events=actions[:1])
    report = desk.get(f"{match}/report")
    assert (len(report["hands"]), report["ended"], report["findings"]) == (2, True, [])
    assert report["hands"][1]["outcome"] != "unfinished"


def test_matches_and_tie_breaks_after_a_cut_are_named_for_what_was_played(tournament):
    desk = tournament(8, rounds=1, cuts=[8, 4, 4])
    desk.http.headers["Accept-Language"] = "zh"
    firsts = [desk.play(number, [9, 3, -4, -8], [7, 2, -3, -6])[0] for number in (1, 2, 3, 4)]
    assert [desk.get(f"/matches/{card['match']}")["title"] for card in firsts] == [
        "示例赛 · 第 1 轮 第 1 桌",
        "示例赛 · 8 强赛 第 1 桌",
        "示例赛 · 决赛（第 3 轮）",
        "示例赛 · 决赛（第 4 轮）",
    ]
    losers = list(desk.rows().values())[4:]
    assert {NAMES[row["decided_by"]].zh for row in losers} == {"晋级后得分"}


def test_a_round_is_cancelled_whole_or_not_at_all_and_a_retry_gets_its_answer(
    tournament, monkeypatch
):
    desk, rule = tournament(12), refereeing.rule
    matches = [card["match"] for card in desk.open(1)]
    cancelling = {"key": "once", "reason": "重新排座"}

    def fail_at_the_last(request, ruling):
        assert request.stream != matches[-1]
        return rule(request, ruling)

    with monkeypatch.context() as failing:
        failing.setattr(refereeing, "rule", fail_at_the_last)
        assert desk.send("POST", "rounds/1/cancel", **cancelling).status_code == 500
    assert [desk.get(f"/matches/{match}")["voided"] for match in matches] == [False] * 3
    assert desk.post("rounds/1/cancel", **cancelling) == desk.post("rounds/1/cancel", **cancelling)
    assert [desk.get(f"/matches/{match}")["voided"] for match in matches] == [True] * 3
