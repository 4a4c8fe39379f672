import re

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
    assert not real.exists()
    assert not demo.data.exists()
