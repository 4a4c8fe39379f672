import re

from tests.support.serving import eventually
from tests.support.tournaments.desk import Desk


def test_the_demo_has_every_level_a_foul_and_two_disputes_and_spares_real_data(start, tmp_path):
    real = tmp_path / "real.db"
    demo = start(
        "demo", "--port", "0", CAISHEN_DATABASE_URL=f"sqlite:///{real}", TMPDIR=str(tmp_path)
    )
    desk = Desk(demo.http, token=re.search(r"/sign-in#(\S+)", demo.output)[1])
    [listed] = desk.get("/tournaments")["tournaments"]
    desk.id = listed["id"]
    overview = desk.get()
    tables = [table for each in overview["rounds"] for table in each["tables"]]
    reports = [desk.get(f"/matches/{table['match']}/report") for table in tables]

    assert (len(overview["players"]), overview["edition"]) == (16, 3)
    assert [table["status"] for table in tables[-4:]] == [
        "finished",
        "flagged",
        "disputed",
        "playing",
    ]
    levels = {hand["evidence"] for report in reports for hand in report["hands"]}
    assert levels == {"seeded", "open", "table", "result", "score"}
    findings = [finding["code"] for report in reports for finding in report["findings"]]
    assert findings == ["score_mismatch", "chi_wrong_seat", "score_mismatch"]
    disputes = [dispute for report in reports for dispute in report["disputes"]]
    assert [dispute["settled_by"] is not None for dispute in disputes] == [True, False]
    reviewed = re.search(r"/matches/(\w+)\?review=1", demo.output)[1]
    assert reviewed == tables[-4]["match"]
    assert {hand["evidence"] for hand in reports[-4]["hands"]} == {"seeded"}
    assert not real.exists()
    assert not demo.data.exists()


def test_the_demo_has_two_seasons_in_the_readers_language(start, tmp_path):
    demo = start("demo", "--port", "0", "--lang", "en", TMPDIR=str(tmp_path))
    desk = Desk(demo.http, token=re.search(r"/sign-in#(\S+)", demo.output)[1])
    this, last = desk.get("/seasons")["seasons"]
    nights, members = desk.get("/nights")["nights"], desk.get("/members")["members"]
    assert [night["closed"] for night in nights] == [True] * 12
    assert all(each["name"].isascii() for each in [this, last, *nights, *members])
    assert len(desk.get("/matches?provisional=true")["matches"]) == 2  # both at the tournament

    def ranked(season):
        return [
            row for row in desk.get(f"/seasons/{season['id']}/standings")["rows"] if row["rank"]
        ]

    assert len(ranked(this)) >= 16
    eventually(lambda: ranked(last))  # the worker imports the ledger
    assert len(desk.get("/members")["members"]) == len(members) == 22
