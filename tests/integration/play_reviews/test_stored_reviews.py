"""A match's review: made once by a task, for those who may see the match, and a member's trend."""

from datetime import timedelta

import msgspec
import pytest

from replays.play.review import review_match
from replays.play.review_output import in_language
from service.application import rebuilding
from service.application.aggregates.match import LoadedMatch
from service.application.play_reviews import queueing, storage, trend
from service.projections import review_queue
from service.runtime import child_process
from tests.support.pages.games import PLAYERS, SHEET, simulated
from tests.support.service.jobs import run_job
from tests.support.serving import DIRECTOR_TOKEN
from tests.support.tournaments.club import Club
from tests.support.tournaments.desk import Desk, client_of

TWO_HANDS = simulated(hands=2)
SECOND = [at for at, event in enumerate(TWO_HANDS) if event["type"] == "hand"][1]
IN_PLAY = TWO_HANDS[: SECOND + 8]
MADE = {}


@pytest.fixture
def club(app):
    return Club(client_of(app, DIRECTOR_TOKEN))


@pytest.fixture
def reviewed(monkeypatch):
    """The hands that were sent to the child. Each of its answers is kept for the other tests."""
    hands, call = [], child_process.call_when_idle

    def counted(work, meanwhile):
        rows, hand = work.args
        hands.append(hand)
        key = (hand, *(row.body for row in rows[1:] if b'"ruling"' not in row.body))
        if any(b'"ruling"' in row.body for row in rows):
            return call(work, meanwhile)
        if key not in MADE:
            MADE[key] = call(work, meanwhile)
        return MADE[key]

    monkeypatch.setattr(child_process, "call_when_idle", counted)
    monkeypatch.setattr(review_queue, "SETTLING", timedelta())
    return hands


def recorded(club, events, **options):
    match = "/matches/" + club.post("/matches", **{"players": PLAYERS, **options})["id"]
    club.post(f"{match}/events", expected_version=1, events=events)
    return match


def test_each_finished_hand_is_reviewed_once_and_never_the_one_in_play(
    club, installation, run_jobs, reviewed
):
    match = recorded(club, IN_PLAY)
    working = {"status": "working", "reviewed": 0, "wanted": 1, "players": [], "hands": []}
    assert club.get(f"{match}/review") == working
    run_jobs()
    assert [hand["hand"] for hand in club.get(f"{match}/review")["hands"]] == [1]
    assert club.send("GET", f"{match}/hands/2/review").json()["code"] == "hand_in_play"

    club.post(f"{match}/events", expected_version=1 + len(IN_PLAY), events=TWO_HANDS[SECOND + 8 :])
    assert club.get(f"{match}/review") == {**working, "reviewed": 1, "wanted": 2}
    run_jobs()
    assert reviewed == [1, 2]
    audit = installation.load(LoadedMatch, match.split("/")[-1]).audit
    direct = msgspec.json.decode(msgspec.json.encode(in_language(review_match(audit), "zh")))
    answer = club.get(f"{match}/review?lang=zh")
    assert answer["players"] == direct["players"]
    assert [each["split"]["result"] for each in answer["players"]] == audit.official_totals
    by_hand = [club.get(f"{match}/hands/{n}/review?lang=zh")["decisions"] for n in (1, 2)]
    assert by_hand[0] + by_hand[1] == direct["decisions"] != []


def test_a_ruling_has_only_its_own_hand_reviewed_again(club, run_jobs, reviewed):
    match = recorded(club, TWO_HANDS)
    club.get(f"{match}/review")
    run_jobs()
    club.post(f"{match}/rulings", kind="penalty", seat=0, points=4, reason="迟到")
    assert club.get(f"{match}/review")["status"] == "done"
    payments = [30, -10, -10, -10]
    club.post(f"{match}/rulings", kind="adopt_stated", hand=2, payments=payments, reason="改判")
    assert club.get(f"{match}/review")["status"] == "working"
    run_jobs()
    assert reviewed == [1, 2, 2]
    second = club.get(f"{match}/review")["hands"][1]
    assert [split["result"] for split in second["splits"]] == payments


def test_a_match_without_tiles_says_so_and_queues_nothing(club, installation):
    assert club.get(f"{recorded(club, SHEET)}/review")["status"] == "no_tiles"
    assert club.get(f"{recorded(club, TWO_HANDS[:8])}/review")["status"] == "no_finished_hand"
    assert not installation.jobs.due()


def test_only_its_readers_see_it_and_the_public_waits_behind_the_signed_in(
    club, installation, client_for, client_as, reviewed
):
    first, second, third = (recorded(club, IN_PLAY) for _ in range(3))
    outsider = client_as("player", match_id=third.split("/")[-1], seat=0)
    for part in ("review", "hands/1/review"):
        assert client_for().get(f"/api/v1{first}/{part}").status_code == 401
        assert outsider.get(f"/api/v1{first}/{part}").status_code == 403
    assert not installation.jobs.due()
    for match in (first, second):
        club.send("PUT", f"{match}/publication").raise_for_status()
        for _ in range(5):
            assert client_for().get(f"/api/v1{match}/review").json["status"] == "working"
    outsider.get(f"/api/v1{third}/review")
    order = []
    while due := installation.jobs.due():
        [job] = due
        order.append(f"/matches/{job.subject}")
        run_job(installation, job)
    assert order == [first, third, second]


def test_a_failed_review_says_so_and_is_tried_again_only_later(club, run_jobs, monkeypatch):
    def fail(*_):
        raise ValueError

    monkeypatch.setattr(child_process, "call_when_idle", fail)
    match = recorded(club, IN_PLAY)
    club.get(f"{match}/review")
    run_jobs()
    assert club.get(f"{match}/review")["status"] == "failed"
    monkeypatch.setattr(queueing, "RETRY_AFTER", timedelta())
    assert club.get(f"{match}/review")["status"] == "working"


def test_members_matches_are_reviewed_unasked_and_their_trend_follows_merges_and_hiding(
    club, installation, run_jobs, reviewed, monkeypatch
):
    def work():
        queueing.poll(installation)
        run_jobs()

    def trend_of(member):
        return club.get(f"/members/{member}/trend")

    desk = Desk.start(club.http, PLAYERS, rounds=1, hands=2)
    [card] = desk.open(1, range(4))
    desk.record(card, *TWO_HANDS)
    recorded(club, TWO_HANDS)  # nobody's
    work()
    assert reviewed == [1, 2]
    own = club.get(f"/matches/{card['match']}/review")["players"][0]
    member = club.id_of(own["name"])
    sums = {part: own["split"][part] for part in ("deal", "draws", "play")}
    sums |= {"hands": 2, "decisions": own["decisions"], "mistakes": own["mistakes"]}
    assert trend_of(member)["total"] == pytest.approx(sums)

    double = club.add("阿甲")
    assert trend_of(double)["reviewed"] == 0
    club.merge(double, member)
    assert trend_of(double)["total"] == pytest.approx(sums)
    desk.configure(standings="hidden")
    assert trend_of(double)["reviewed"] == 0
    desk.configure(standings="shown")
    rebuilding.rebuild(installation)
    assert trend_of(double)["reviewed"] == 1

    for module in (review_queue, queueing, storage, trend):
        monkeypatch.setattr(module, "METHOD", "a later one")
    assert trend_of(double)["reviewed"] == 0
    rebuilding.rebuild(installation)
    work()
    assert reviewed == [1, 2, 1, 2]
    assert trend_of(double)["reviewed"] == 1
