"""Photos as evidence, and links into a match's video."""

from base64 import b64encode
from hashlib import sha256

import pytest

from events.batches import to_batches
from events.play import Match
from events.proof.chain import new_stream_id, seal
from events.proof.export import write_export
from events.review import Photo
from events.transcript import Transcript
from service.application.matches import photos
from tests.support.matches.tables import (
    END,
    SECOND,
    THIRD,
    UNDERPAID,
    Table,
    accepted,
    hand,
    refusal,
    result,
)
from tests.support.photos import assert_placeless, located, plain


def post(table, content, query=""):
    return table.client.post(f"{table.path}/photos?{query}", data=content, headers=table.headers)


def attach(table, query="", seed=0):
    return accepted(post(table, plain(seed=seed), query))["sha256"]


def listed(table):
    return table.read("/photos")["photos"]


def sees(table, digest):
    """The list and the picture must agree."""
    is_served = table.get(f"/photos/{digest}").status_code == 200
    assert is_served == (digest in table.get("/photos").text)
    return is_served


def players_see(table, digest):
    [answer] = {sees(table.seat(seat), digest) for seat in range(4)}
    return answer


def test_a_photo_is_hashed_into_the_record_once_and_changes_no_figure(new_table):
    table = new_table(UNDERPAID)
    before, digest = table.report, attach(table.recorder, "hand=1")
    assert digest == sha256(plain()).hexdigest() == attach(table.recorder, "hand=1")
    shown = table.seat(0).get(f"/photos/{digest}")
    assert (shown.data, shown.mimetype) == (plain(), "image/jpeg")
    assert table.report == before | {"version": before["version"] + 1, "photo_count": 1}
    assert table.get("/export").text.count(digest) == 1


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_no_place_is_kept_from_a_photo_or_a_disputes(new_table, kind):
    table = new_table(UNDERPAID)
    digest = accepted(post(table, located(kind), "hand=1"))["sha256"]
    kept = table.get(f"/photos/{digest}").data
    assert_placeless(kept)
    assert sha256(kept).hexdigest() == digest
    dispute = table.post("/disputes", reason="见照片", photo=b64encode(located(kind)).decode())
    assert table.get(f"/disputes/{accepted(dispute)['step']}/photo").data == kept


@pytest.mark.parametrize("begun", [[], [hand(2)]], ids=["results only", "hand begun"])
def test_the_players_see_a_photo_once_its_hand_is_over(new_table, begun):
    table = new_table([*UNDERPAID, *begun])
    earlier, own = attach(table, "hand=1"), attach(table.recorder, "hand=2", seed=1)
    referees = attach(table, "hand=2", seed=2)
    assert players_see(table, earlier)
    assert not players_see(table, own) and not players_see(table, referees)
    assert sees(table, own) and sees(table.recorder, own) and not sees(table.recorder, referees)
    table.add(*SECOND[len(begun) :])
    assert players_see(table, own) and players_see(table, referees)
    accepted(table.undo())
    assert not players_see(table, own)


def test_a_photo_of_a_hand_that_is_taken_back_does_not_fall_to_the_hand_before(new_table):
    table = new_table(UNDERPAID, [hand(2)])
    digest = attach(table, "hand=2")
    accepted(table.undo())
    assert [each["hand"] for each in listed(table)] == [2]
    assert not players_see(table, digest)


def test_a_photo_stays_with_its_hand_when_a_correction_renumbers_it(new_table):
    table = new_table(UNDERPAID, SECOND)
    attach(table, "hand=2")
    table.amend("insert", 1, hand(0), {"type": "result", "winner": None})
    assert [each["hand"] for each in listed(table)] == [3]


def test_a_rulings_or_a_sheets_photo_waits_for_the_hand_that_it_could_show(new_table):
    table = new_table(UNDERPAID)
    on_first = table.rule("adopt_computed", hand=1)
    penalty = table.rule("penalty", seat=1, points=16)
    first = attach(table, f"ruling={on_first}")
    others = attach(table, f"ruling={penalty}", seed=1), attach(table, seed=2)
    subjects = [(each["hand"], each["ruling"]) for each in listed(table)]
    assert subjects == [(1, on_first), (None, penalty), (None, None)]
    assert players_see(table, first)
    assert not any(players_see(table, each) for each in others)
    table.add(*SECOND, THIRD[0])
    assert all(players_see(table, each) for each in others)


def test_the_signed_sheet_can_follow_the_confirmations_and_leaves_them_standing(new_table):
    table = new_table(SECOND, [END])
    accepted(table.recorder.post("/confirmations", expected_version=table.version))
    assert players_see(table, attach(table.recorder))
    assert table.report["confirmed"] == [0, 1, 2, 3]


def test_a_photo_makes_no_recorders_entry_stale(new_table):
    table = new_table([hand(0)])
    seen = table.version
    attach(table, "hand=1")
    accepted(table.recorder.post("/entries", expected_version=seen, event=result(2)))


def test_publishing_a_match_opens_its_photos_to_nobody(new_table):
    table, other = new_table(SECOND, [END]), new_table()
    digest, public = attach(table, "hand=1"), table.public
    outsiders = [table.held_by(other.created["recorder_token"])]
    outsiders += [table.held_by(other.created["seat_tokens"][0]), public]
    for outsider in outsiders:
        assert outsider.get("/report").status_code == 200
        assert not sees(outsider, digest)
        assert post(outsider, plain(seed=1), "hand=1").status_code in (401, 403)
    assert refusal(other.get(f"/photos/{digest}")) == (404, "photo_not_found")
    assert post(table.seat(0), plain(seed=1), "hand=1").status_code == 403


def test_a_disputes_photo_stays_private_after_the_match(new_table):
    table = new_table(SECOND, [END])
    sent = table.seat(0).post(
        "/disputes", hand=1, reason="见照片", photo=b64encode(plain()).decode()
    )
    route = f"/disputes/{accepted(sent)['step']}/photo"
    assert not players_see(table, sha256(plain()).hexdigest())
    assert [table.seat(n).get(route).status_code for n in range(4)] == [200, 403, 403, 403]
    assert table.recorder.get(route).status_code == 403


def test_a_record_that_names_another_matchs_photo_does_not_get_it(
    new_table, client, installation, run_jobs
):
    digest = attach(new_table(SECOND), "hand=1")
    events = to_batches(Transcript([Match(("a", "b", "c", "d")), Photo(digest)]))
    export = write_export(seal(new_stream_id(), None, events, "x"), installation.key)
    submission = accepted(client.post("/api/v1/submissions", data=export), 202)
    run_jobs()
    [match] = client.get(f"/api/v1/submissions/{submission['id']}").json["matches"]
    imported = Table(client, {"id": match})
    assert [each["sha256"] for each in listed(imported)] == [digest]
    assert refusal(imported.get(f"/photos/{digest}")) == (404, "photo_not_found")


@pytest.mark.parametrize(
    ("content", "query", "answer"),
    [
        (b"<svg/>", "hand=1", (422, "not_a_photo")),
        (b"", "hand=1", (422, "not_a_photo")),
        (plain()[:-9], "hand=1", (422, "not_a_photo")),
        (plain(), "hand=3", (422, "no_such_hand")),
        (plain(), "ruling=2", (422, "no_such_ruling")),
    ],
    ids=["svg", "empty", "cut off", "hand", "ruling"],
)
def test_what_is_refused_leaves_nothing(new_table, installation, content, query, answer):
    table = new_table(SECOND)
    assert refusal(post(table, content, query)) == answer
    assert listed(table) == []
    assert not photos.stored(installation.database, table.id, sha256(content).hexdigest())


def test_the_limits_are_16_mb_and_a_count_for_each_sender(new_table, monkeypatch):
    table = new_table(SECOND)
    monkeypatch.setattr(photos, "MAX_PHOTOS_EACH", 1)
    largest = plain().ljust(16 * 2**20, b"\0")
    assert post(table.recorder, largest + b"\0").status_code == 413
    accepted(post(table.recorder, largest))
    assert refusal(post(table.recorder, plain(seed=1))) == (413, "too_many_photos")
    attach(table, seed=1)


@pytest.mark.parametrize(
    ("url", "link"),
    [
        ("https://example.org/a.mp4?t=secret", "https://example.org/a.mp4?t=secret#t={}"),
        (
            "https://www.bilibili.com/video/BV1?p=2&t=9",
            "https://www.bilibili.com/video/BV1?p=2&t={}",
        ),
        ("https://youtu.be/abc", "https://youtu.be/abc?t={}"),
    ],
)
def test_each_step_links_to_its_moment_in_the_video(new_table, url, link):
    first = [hand(0) | {"video": 5}, result(2) | {"video": 83.5}, UNDERPAID[2]]
    table = new_table(first, SECOND)

    def links():
        return [table.seat(0).read(f"/state?step={step}")["video_url"] for step in range(1, 6)]

    assert links() == [None] * 5
    accepted(table.client.put(f"{table.path}/video", json={"url": url, "offset": -10}), 200)
    assert links() == [None, link.format(0), link.format(73), link.format(73), None]
    accepted(table.client.put(f"{table.path}/video", json={"url": None}), 200)
    assert links() == [None] * 5


@pytest.mark.parametrize("url", ["javascript:alert(1)", "http://[", "https://a b", "a.mp4"])
def test_a_video_needs_a_web_address(new_table, url):
    table = new_table()
    assert table.client.put(f"{table.path}/video", json={"url": url}).status_code == 422
