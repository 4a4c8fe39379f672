import sqlite3
from contextlib import closing
from pathlib import Path

from sqlmodel import delete

from service.app import create_app
from service.application import integrity, rebuilding
from service.application.backups.files import restore
from service.application.installation import Installation
from service.db.projection_tables import StoredMember
from service.settings import Settings
from tests.support.databases import projected_rows
from tests.support.serving import DIRECTOR_TOKEN
from tests.support.tournaments.club import Club
from tests.support.tournaments.desk import Desk, client_of

RELEASED = Path(__file__).parents[1] / "tournaments" / "released" / "backup.sql"


def described(club):
    return {each["name"]: (each["number"], each["team"]) for each in club.members()}


def test_whoever_is_entered_is_a_member_and_a_number_stays_with_its_first_holder(club):
    first = Desk.start(club.http, [{"name": "甲", "tag": "1", "team": "西湖"}])
    Desk.start(club.http, [{"name": "乙", "tag": "１"}, "甲"])
    assert described(club) == {"甲": ("1", "西湖"), "乙": (None, None)}
    assert club.id_of("甲") == first.ids[0]


def test_a_member_follows_their_only_entry_until_the_director_edits_them(club):
    desk = Desk.start(club.http, ["王玮", "误录", "李明"])
    wang, mistake, li = desk.ids
    club.ok("PATCH", f"/members/{li}", team="钱塘")
    desk.ok("PATCH", f"players/{wang}", name="王伟")
    desk.ok("PATCH", f"players/{li}", name="李明（领队）")
    desk.ok("DELETE", f"players/{mistake}")
    desk.ok("DELETE", f"players/{li}")
    assert described(club) == {"王伟": (None, None), "李明": (None, "钱塘")}


def test_a_roster_knows_a_member_by_any_spelling_and_enters_them_once(club):
    member = club.add("王国强", spellings=["老王"])
    renamed = club.ok("PATCH", f"/members/{member}", name="王国祥")
    assert renamed["spellings"] == ["王国强", "老王"]
    desk = Desk.start(club.http, [])
    found = [desk.enter(name)[0] for name in ("老 王", "王国强", "王国祥")]
    assert {each["id"] for each in found} == {member}
    assert [each["outcome"] for each in found] == ["returning", *["already_entered"] * 2]
    assert [each["id"] for each in club.get("/players?name=老王")["players"]] == [member]


def test_a_namesake_is_added_only_on_purpose_and_a_number_only_once(club):
    first = club.post("/members", name="王伟", number="7", key="once")
    assert club.post("/members", name="王伟", number="7", key="once") == first
    assert club.refused("POST", "/members", name="王 伟") == "name_taken"
    assert club.refused("POST", "/members", name="李明", number="７") == "number_taken"
    second = club.add("王伟", new=True)
    assert club.refused("PATCH", f"/members/{second}", number="7") == "number_taken"
    assert club.names() == ["王伟", "王伟"]


def test_only_a_member_who_has_taken_no_part_is_removed(club):
    Desk.start(club.http, ["甲"])
    spare = club.add("乙")
    token = club.link(spare)
    assert club.refused("DELETE", f"/members/{club.id_of('甲')}") == "member_has_played"
    assert [club.send("DELETE", f"/members/{spare}").status_code for _ in "12"] == [204, 204]
    assert club.names() == ["甲"]
    assert club.as_(token).refused("GET", "/me") == "invalid_token"


def test_a_search_takes_either_script_pinyin_a_number_or_a_team(club):
    club.add("张國华", number="12")
    club.add("Anna Lee", team="西湖队")
    club.add("陈静", number="1", spellings=["小静"])
    assert club.names() == ["Anna Lee", "陈静", "张國华"]
    for q, name in {
        "国华": "张國华",
        "zhangguo": "张國华",
        "ZGH": "张國华",
        "ａｎｎａl": "Anna Lee",
        "西湖": "Anna Lee",
        "1": "陈静",
        "小静": "陈静",
    }.items():
        assert club.names(q) == [name], q
    assert club.names("%") == []


def test_a_list_sent_again_adds_only_whom_it_has_gained(club):
    club.add("老张", number="9")
    club.add("李明")
    sheet = "姓名,会员号,队伍\n李明,1,西湖\n王伟,,\n王伟,,\n赵敏,9,\n"
    preview = club.post("/members/list/preview", content=sheet.encode("gbk"))["players"]
    assert [each["outcome"] for each in preview] == ["already_entered", "new", "new", "new"]
    assert "老张" in preview[3]["warning"]
    added = club.post("/members/list", content=sheet.encode("gbk"))
    assert (len(added["new"]), added["unnumbered"]) == (3, ["赵敏"])
    again = club.post("/members/list", content=(sheet + "孙丽,2,\n").encode())
    assert again["new"] == [club.id_of("孙丽")]
    assert sorted(club.names()) == sorted(["老张", "李明", "王伟", "王伟", "赵敏", "孙丽"])
    assert described(club)["李明"] == ("1", "西湖")


def test_a_rebuild_gives_the_same_members_and_writes_no_event(club, installation):
    desk, _ = club.played("甲乙丙丁")
    club.ok("PATCH", f"/members/{desk.ids[0]}", name="阿甲")
    club.merge(desk.ids[1], club.add("小乙"))
    club.send("DELETE", f"/members/{club.add('误录')}")

    def stored():
        with installation.database.read() as session:
            [checked] = integrity.check(session, ["members"])
        return checked, projected_rows(installation.database)["StoredMember"]

    before = stored()
    with installation.database.write() as session:
        assert session.exec(delete(StoredMember)).rowcount == 6
    rebuilding.rebuild(installation)
    assert stored() == before
    assert before[0].damage is None


def test_the_players_of_a_released_database_become_members(database_url, tmp_path):
    with closing(sqlite3.connect(tmp_path / "backup")) as backup:
        backup.executescript(RELEASED.read_text(encoding="utf-8"))
        entered = dict(backup.execute("SELECT player_id, name FROM entrants"))
    settings = Settings(tmp_path / "data", database_url, director_token=DIRECTOR_TOKEN)
    restore(settings, tmp_path / "backup")
    with closing(Installation.open(settings)) as installation:
        rebuilding.catch_up(installation)
        club = Club(client_of(create_app(installation), DIRECTOR_TOKEN))
        assert {each["id"]: each["name"] for each in club.members()} == entered
        assert len(entered) >= 12
