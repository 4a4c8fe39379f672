"""Club nights in a season. Figures are by hand."""

import json

from tests.support.commands.running import caishen
from tests.support.tournaments.night import Night
from tests.support.tournaments.seasons import SeasonDesk


def test_every_game_of_a_night_counts_and_its_day_earns_attendance_once(http, tmp_path):
    night = Night.begin(http, list("甲乙丙丁"), date="2025-03-01")
    ids = night.ids
    night.finish(night.seat(ids)[0], [9, 3, -4, -8])
    night.finish(night.seat(ids)[0], [-6, 10, -1, -3])
    [unplayed] = night.seat(ids)
    season = SeasonDesk.start(http, attendance_points=1, weights={"night": 2})
    assert season.get("standings")["provisional"]
    night.ok("DELETE", f"{night.at}/tables/{unplayed['match']}")
    night.close()
    assert season.table("name", "matches", "points", "score", "provisional") == [
        ("乙", 2, 15, 26, False),
        ("甲", 2, 11, 6, False),
        ("丙", 2, 11, -10, False),
        ("丁", 2, 7, -22, False),
    ]
    season.post("editions")
    (file := tmp_path / "season.jsonl").write_bytes(season.send("GET", "archive").content)
    checked = json.loads(caishen("verify", file, "--json").stdout.splitlines()[-1])
    assert (checked["final"], checked["rows"][0]["points"]) == (True, "15")
