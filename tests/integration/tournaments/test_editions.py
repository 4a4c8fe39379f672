"""What an edition says that it changed, and how few and how small later editions are."""

import json
from random import Random

import pytest

from events.tournament import Setup
from replays.messages.setup import FIELDS
from service.application.matches import consequences
from service.auth.principals import EVERYTHING, Caller
from service.projections import catalog
from tests.integration.tournaments.test_files import resigned, verified
from tests.support.tournaments.desk import won

WIN = [9, 1, -3, -7]
TWO_TABLES = [[0, 1, 2, 3], [4, 5, 6, 7]]


@pytest.fixture
def ruled(tournament):
    """A won table 1's only hand and made the final, which has opened. Then B is given the hand."""
    desk = tournament(list("ABCDEFGH"), rounds=1, cuts=[4], ranked_by=["score"])
    desk.card, other = desk.open(1, *TWO_TABLES)
    desk.record(desk.card, *won(0, 0), {"type": "end"})
    desk.totals(other, [20, 10, 7, -37])
    desk.post("rounds/1/close")
    desk.open(2)
    edit = {"op": "replace", "step": 3, "events": [{"type": "result", "winner": 1}]}
    desk.step = desk.rule(desk.card, "amend", edits=[edit])["step"]
    return desk


def test_an_edition_says_what_changed_who_moved_and_who_would_have_played(ruled):
    changes, (a, b, *_) = ruled.get("editions/2")["changes"], ruled.ids
    [table] = changes["tables"]
    [hand] = table["figures"]["hands"]
    assert (table["round"], table["table"], hand["hand"]) == (1, 1, 1)
    assert (hand["before"]["payments"], hand["after"]["payments"]) == (
        [6, -2, -2, -2],
        [-2, 4, -1, -1],
    )
    ranks = {m["player"]: (m["before"]["rank"], m["after"]["rank"]) for m in changes["moves"]}
    assert (ranks[a], ranks[b]) == ((4, 7), (5, 4))
    english = " ".join(changes["sentences"])
    chinese = " ".join(ruled.get("editions/2?lang=zh")["changes"]["sentences"])
    assert "Round 1, table 1. Hand 1: winner A → B; A +6 → -2, B -2 → +4" in english
    assert "A: rank 4 → 7, ranking points 4 → 1, score +6 → -2." in english
    assert "B would have made the cut for round 2 in place of A" in english
    assert "第 1 轮第 1 桌，第 1 局：" in chinese
    assert "A：名次 4 → 7、名次分 4 → 1、得分 +6 → -2。" in chinese
    assert "应由B而不是A晋级" in chinese


def consequences_of(installation, card, caller=None):
    with installation.database.read() as session:
        entry = catalog.find(session, card["match"])
    said = consequences.of_rulings(installation, entry, "en", caller)
    return {step: " ".join(sentences) for step, sentences in said.items()}


def test_each_ruling_is_told_what_it_did_to_the_tournament(ruled, installation):
    revoked = ruled.rule(ruled.card, "revoke", ruling=ruled.step)["step"]
    said = consequences_of(installation, ruled.card)
    assert "A: rank 4 → 7" in said[ruled.step]
    assert "in place of A" in said[ruled.step]
    assert "A: rank 7 → 4" in said[revoked]
    assert "Round 2 would now be seated just as it was played." in said[revoked]

    ruled.configure(standings="hidden")
    director = Caller("director", "director", "", EVERYTHING)
    assert consequences_of(installation, ruled.card) == {}
    assert consequences_of(installation, ruled.card, director) == said


def test_a_ruling_in_an_open_round_is_told_who_moved(tournament, installation):
    desk = tournament(list("ABCD"))
    [card] = desk.open(1, [0, 1, 2, 3])
    desk.totals(card, WIN)
    step = desk.rule(card, "penalty", seat=0, points=10)["step"]
    said = consequences_of(installation, card)[step]
    assert "A: rank 1 → 2, ranking points 4 → 3, score +9 → -1." in said


def test_an_edition_and_the_log_give_amounts_and_what_a_setup_change_changed(tournament):
    desk = tournament(list("ABCD"), rounds=1)
    desk.play(1, WIN, tables=[[0, 1, 2, 3]])
    version = desk.get()["version"]
    given = desk.post("penalties", player=desk.ids[0], score=8, points="1/2", reason="迟到")
    desk.post("revocations", step=given["step"], reason="记错了")
    desk.configure(ranking_points=[5, 3, 2, 1], rules={"preset": "club", "cap": 8}, rescore=True)
    desk.ok("PATCH", f"players/{desk.ids[1]}", name="乙")
    penalty = "Penalty · Round 1 · A · loses 8 score and 1/2 ranking points"
    lines = [line for line in desk.get(f"events?after={version}")["lines"] if "Edition" not in line]
    assert lines[:2] == [f"{penalty} · 迟到", f"Taken back · {penalty} · 记错了"]
    assert "Ranking points by place: 4, 3, 2, 1 → 5, 3, 2, 1" in lines[2]
    assert "→ 8 · applied to the opened rounds too" in lines[2]
    assert lines[3] == "Entry · 乙 · Name: B → 乙"
    assert desk.get("editions/2")["changes"]["decisions"] == [penalty]
    assert "扣除得分 8、名次分 1/2" in desk.get("editions/2?lang=zh")["changes"]["sentences"][0]


def test_the_log_can_name_every_field_of_the_setup():
    assert {*FIELDS, "rules"} == set(Setup.__struct_fields__)


def states(desk):
    return [(each["provisional"], each["outdated"]) for each in desk.get("editions")["editions"]]


def test_late_sheets_share_one_edition_and_the_one_before_says_it_is_outdated(tournament, tmp_path):
    desk = tournament(16, rounds=1)
    *cards, last = desk.open(1)
    desk.post("rounds/1/close", decision="记分表随后补录")
    for card in cards:
        desk.totals(card, WIN)
    assert states(desk) == [(True, True)]
    checked = verified(tmp_path, desk.send("GET", "archive").content)
    assert (checked.exit_code, "in no edition yet" in checked.output) == (0, True)

    desk.totals(last, WIN)
    assert states(desk) == [(True, False), (False, False)]
    assert [each["table"] for each in desk.get("editions/2")["changes"]["tables"]] == [1, 2, 3, 4]


def test_the_director_can_publish_late_sheets_without_waiting(tournament):
    desk = tournament(8, rounds=1)
    card, _ = desk.open(1)
    desk.post("rounds/1/close", decision="记分表随后补录")
    desk.totals(card, WIN)
    assert [desk.post("editions")["edition"] for _ in "12"] == [2, None]


def test_hands_typed_in_under_their_totals_publish_nothing(tournament):
    desk = tournament(4, rounds=1, hands=2)
    [card] = desk.play(1, [18, -6, -6, -6])
    desk.record(card, *won(0, 0))
    assert states(desk) == [(True, True)]
    desk.record(card, *won(0, 0))
    assert states(desk) == [(False, False)]


def test_late_phone_entries_publish_nothing_and_leave_no_edition_final(tournament):
    desk = tournament(8, rounds=1)
    for card in desk.play(1, WIN):
        desk.as_(card["recorder"]["token"]).record(card, *won(0, 1))
    assert states(desk) == [(True, True)]


def test_a_figure_published_as_final_never_moves_without_an_edition(tournament):
    desk = tournament(8, rounds=1)
    card, _ = desk.open(1, *TWO_TABLES)
    desk.totals(card, WIN)
    desk.post("rounds/1/close", decision="还差一桌")
    [helper] = desk.enter("替补")
    desk.post("rounds/1/tables/1/substitutes", seat=0, player=helper["id"], hand=1)
    edition = desk.get("editions/2")
    assert edition["placings"][0]["player"] == helper["id"]
    assert edition["changes"]["tables"][0]["sentences"] == ["替补 takes the result of 选手01."]


def test_editions_stored_as_differences_read_back_as_the_standings_were(
    tournament, installation, tmp_path
):
    random, desk = Random(1), tournament(64, rounds=2, seating="swiss")
    cards = desk.play(1, WIN, [6, -2, -2, -2], [0, 0, 0, 0], WIN)
    desk.open(2)
    desk.ok("PUT", f"players/{desk.ids[0]}/withdrawal", disqualified=True)
    published = {}
    for card in cards[:8]:
        desk.rule(card, "penalty", seat=random.randrange(4), points=random.randint(1, 20))
        rows = desk.rows("?round=1").values()
        figures = [(row["player"], row["rank"], row["exact_points"], row["score"]) for row in rows]
        published[desk.get("?brief=true")["edition"]] = figures
    for number, figures in published.items():
        rows = desk.get(f"editions/{number}")["placings"]
        assert [(r["player"], r["rank"], r["points"], r["score"]) for r in rows] == figures

    first, *later = (len(json.dumps(e)) for e in desk.get("events")["events"] if "cause" in e)
    assert sum(later) < len(later) * first / 2
    archive = desk.send("GET", "archive").content
    assert "found right: 10" in verified(tmp_path, archive).output

    def forge(events, _):
        next(s for s in events[-1]["placings"] if s["items"])["items"][0]["score"] += 1

    forged = verified(tmp_path, resigned(archive, installation.key, forge))
    assert "Edition 10 does not follow" in forged.output
