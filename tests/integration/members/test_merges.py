from tests.support.tournaments.desk import Desk


def score(club, member):
    return club.get(f"/members/{member}")["totals"]["score"]


def test_a_merge_joins_two_records_and_rewrites_no_match(club):
    club.played(["王国", *"乙丙丁"], date="2026-01-01")
    desk, [card] = club.played(["乙", "王國", *"丙丁"], date="2026-01-08")
    kept, other = club.id_of("王国"), club.id_of("王國")

    def stored():
        return desk.get(f"/matches/{card['match']}/events"), desk.get("events"), desk.rows()

    before, apart = stored(), [club.get(f"/members/{each}") for each in (kept, other)]
    assert club.doubles() == [({"王国", "王國"}, "variant")]

    assert club.merge(kept, other) == club.merge(kept, other)
    record = club.get(f"/members/{other}")
    assert (record["id"], record["name"], record["totals"]["score"]) == (kept, "王国", 40)
    assert len(record["ratings"]) == 2
    assert club.get(f"/players/{other}")["places"] == [1, 1, 0, 0]
    met = club.get(f"/members/{club.id_of('乙')}")["opponents"]
    assert [(o["matches"], o["ahead"], o["behind"]) for o in met if o["id"] == kept] == [(2, 1, 1)]
    assert (club.names("王"), club.doubles(), stored()) == (["王国"], [], before)

    assert club.part(kept, other) == club.part(kept, other)
    assert [club.get(f"/members/{each}") for each in (kept, other)] == apart
    assert club.doubles() == []


def test_after_a_merge_either_name_or_id_enters_the_one_person(club):
    earlier = Desk.start(club.http, ["王國"])
    kept, [other] = club.add("王国"), earlier.ids
    club.merge(kept, other)
    assert earlier.enter("王国")[0]["id"] == other
    later = Desk.start(club.http, ["王國"])
    assert later.enter({"name": "王國", "id": other})[0]["outcome"] == "already_entered"
    assert (earlier.ids, later.ids) == ([other], [kept])


def test_parting_one_link_of_a_chain_leaves_the_others(club):
    for name, gain in ("A", 1), ("B", 10), ("C", 100):
        club.played([name, *"乙丙丁"], [gain, 0, 0, -gain])
    a, b, c = map(club.id_of, "ABC")
    club.merge(b, c)
    assert club.refused("POST", f"/players/{a}/merges", player=c) == "already_merged"
    club.merge(a, b)
    assert club.refused("POST", f"/players/{c}/merges", player=a) == "already_merged"
    assert [score(club, each) for each in (a, b, c)] == [111, 111, 111]
    club.part(a, b)
    assert [score(club, each) for each in (a, b, c)] == [1, 110, 110]
    club.merge(a, b)
    club.part(a, c)
    assert [score(club, each) for each in (a, b, c)] == [11, 11, 100]


def test_two_who_sat_at_one_table_are_two_people(club):
    desk, _ = club.played(["王国", "王國", *"丙丁"])
    one, other = desk.ids[:2]
    assert club.doubles() == []
    assert club.refused("POST", f"/players/{one}/merges", player=other) == "sat_together"
    assert club.refused("POST", f"/players/{one}/merges", player=one) == "same_member"
    assert club.refused("POST", f"/players/{one}/merges", player="0") == "player_not_found"
    assert club.refused("DELETE", f"/players/{one}/merges/{other}") == "merge_not_found"


def test_two_entries_of_one_tournament_stay_and_the_director_is_told(club):
    desk, _ = club.played("ABCDEFGH", rounds=2)
    standings = desk.rows()
    [warning] = club.merge(desk.ids[0], desk.ids[5])["warnings"]
    assert "示例赛" in warning
    assert (desk.rows(), score(club, desk.ids[0])) == (standings, 40)


def test_a_number_that_was_handed_over_is_not_doubled_by_parting(club):
    kept, other = club.add("甲"), club.add("乙", number="7")
    club.merge(kept, other)
    club.ok("PATCH", f"/members/{kept}", number="7")
    assert [each["number"] for each in club.part(kept, other)["members"]] == ["7", None]


def test_likely_doubles_come_most_alike_first_until_they_are_told_apart(club):
    for name in ("王伟", "王玮", "张丽", "張麗", "Anna Lee", "李明"):
        club.add(name)
    anna = club.add("ａｎｎａ  lee", new=True)
    club.add("陈静", number="1")
    club.add("陈婧", number="2")
    assert club.doubles() == [
        ({"Anna Lee", "ａｎｎａ  lee"}, "same_name"),
        ({"张丽", "張麗"}, "variant"),
        ({"王伟", "王玮"}, "same_sound"),
    ]
    club.post(f"/players/{anna}/namesakes", player=club.id_of("Anna Lee"))
    assert [reason for _, reason in club.doubles()] == ["variant", "same_sound"]
