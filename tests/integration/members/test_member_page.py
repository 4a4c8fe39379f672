from collections import Counter
from random import Random

from tests.support.tournaments.desk import Desk, names_on, won

WHO = ("own", "club")


def status(desk, path):
    return desk.send("GET", path).status_code


def test_the_figures_equal_a_count_made_from_what_was_played(club):
    chance, tables = Random(5), []
    for day in (3, 1, 5, 2, 4):
        desk = Desk.start(club.http, list("ABCDEFGH"), rounds=2, date=f"2026-03-0{day}")
        for number in (1, 2):
            order = chance.sample(range(8), 8)
            for card in desk.open(number, order[:4], order[4:]):
                gains = [chance.randrange(-2, 3) * 10 for _ in range(3)]
                desk.totals(card, [*gains, -sum(gains)])
                scores = dict(zip(names_on(card), [*gains, -sum(gains)], strict=True))
                tables.append((day, number, card["match"], scores))
            desk.post(f"rounds/{number}/close")

    def place(scores, name):
        return 1 + sum(other > scores[name] for other in scores.values())

    everybody = Counter(place(scores, name) for *_, scores in tables for name in scores)
    for name in "ABCDEFGH":
        own = [each for each in sorted(tables, reverse=True) if name in each[3]]
        path = f"/members/{club.id_of(name)}"
        record, places = club.get(path), Counter(place(each[3], name) for each in own)
        assert record["totals"]["score"] == sum(each[3][name] for each in own)
        assert record["own"]["places"] == [places[n] for n in (1, 2, 3, 4)]
        assert record["club"]["places"] == [everybody[n] for n in (1, 2, 3, 4)]
        leads = {}
        for *_, scores in own:
            for other in scores.keys() - {name}:
                leads.setdefault(other, []).append(scores[name] - scores[other])
        assert {
            each["name"]: (each["matches"], each["ahead"], each["behind"], each["lead"])
            for each in record["opponents"]
        } == {
            other: (len(by), sum(n > 0 for n in by), sum(n < 0 for n in by), sum(by))
            for other, by in leads.items()
        }
        days = [f"2026-03-0{day}" for day in range(1, 6)]
        assert [each["date"] for each in record["ratings"]] == days
        assert [each["date"] for each in record["entries"]] == days[::-1]
        first = club.get(f"{path}/results?limit=6")
        last = club.get(f"{path}/results?limit=6&offset={first['next']}")
        listed = [(each["match"], each["score"]) for each in first["results"] + last["results"]]
        assert (listed, last["next"]) == ([(each[2], each[3][name]) for each in own], None)


def test_a_match_in_play_places_nobody_until_it_ends(club):
    desk = Desk.start(club.http, list("ABCD"), rounds=1)
    [card] = desk.open(1, range(4))

    def placed():
        record = club.get(f"/members/{desk.ids[0]}")
        return *(record[who]["places"] for who in WHO), len(record["opponents"])

    desk.record(card, *won(0, 0, shape="standard"))
    assert placed() == ([0, 0, 0, 0], [0, 0, 0, 0], 0)
    desk.record(card, {"type": "end"})
    assert placed() == ([1, 0, 0, 0], [1, 3, 0, 0], 3)


def test_patterns_stand_beside_the_clubs_and_follow_a_ruling(club):
    for day in range(1, 6):
        club.played("EFGH", date=f"2026-04-{day:02}")
    desk = Desk.start(club.http, list("ABCD"), rounds=1, date="2026-03-01")
    [card] = desk.open(1, range(4))
    desk.record(card, *won(0, 0, shape="standard", baotou=True), *won(0, 1, shape="standard"))

    def hands():
        record = club.get(f"/members/{desk.ids[0]}")
        counts = [[record[who]["hands"][n] for n in ("hands", "wins", "baotou")] for who in WHO]
        return *counts, record["totals"]["provisional"]

    assert hands() == ([2, 1, 1], [8, 2, 1], 1)
    scores = club.get(f"/matches/{card['match']}/report")["official_totals"]
    of_equal_value = {"type": "result", "winner": 0, "shape": "seven_pairs"}
    desk.rule(card, "amend", edits=[{"op": "replace", "step": 3, "events": [of_equal_value]}])
    assert club.get(f"/matches/{card['match']}/report")["official_totals"] == scores
    assert hands() == ([2, 1, 0], [8, 2, 0], 1)
    desk.rule(card, "void_match")
    assert hands() == ([0, 0, 0], [0, 0, 0], 0)


def test_hidden_standings_are_in_no_figure_until_they_are_shown(club):
    club.played("ABCD")
    member = club.id_of("A")
    own, path = club.as_(club.link(member)), f"/members/{member}"
    before, listed = own.get(path), own.get(f"{path}/results")
    desk = Desk.start(club.http, list("ABCDEFGH"), rounds=1, standings="hidden")
    mine, theirs = desk.open(1, range(4), range(4, 8))
    for card in (mine, theirs):
        desk.record(card, *won(0, 1, shape="standard", baotou=True), {"type": "end"})
    desk.post("rounds/1/close")

    during = own.get(path)
    [entry] = [each for each in during["entries"] if each["event"] == desk.id]
    assert (entry["hidden"], entry["rank"], entry["of"]) == (True, None, None)
    during["entries"].remove(entry)
    assert (during, own.get(f"{path}/results")) == (before, listed)
    assert [status(own, f"/matches/{card['match']}/report") for card in (mine, theirs)] == [
        200,
        403,
    ]
    assert own.refused("GET", f"/tournaments/{desk.id}/standings") == "standings_hidden"

    desk.configure(standings="shown")
    after = own.get(path)
    assert (after["totals"]["matches"], after["club"]["hands"]["baotou"]) == (2, 2)
    assert status(own, f"/matches/{theirs['match']}/report") == 200


def test_a_link_opens_the_finished_matches_of_ones_own_events_and_nothing_else(club):
    past, [_, finished] = club.played("ABCDEFGH")
    other, [foreign] = club.played("EFGH")
    today = Desk.start(club.http, list("ABCDEFGH"))
    _, in_play = today.open(1, range(4), range(4, 8))
    member, stranger = club.id_of("A"), club.id_of("E")
    of_today = today.post("links", players=[member])["links"][0]["token"]
    for own in map(club.as_, (club.link(member), of_today)):
        for path, expected in {
            f"/members/{member}": 200,
            f"/tournaments/{past.id}/players/{member}": 200,
            f"/matches/{finished['match']}/state": 200,
            f"/matches/{finished['match']}/photos": 403,
            f"/matches/{in_play['match']}/state": 403,
            f"/matches/{foreign['match']}/state": 403,
            f"/tournaments/{other.id}": 403,
            f"/members/{stranger}": 403,
            f"/members/{stranger}/results": 403,
            f"/members/{stranger}/tables": 403,
            "/members": 403,
        }.items():
            assert status(own, path) == expected, path
        disputes = f"/matches/{finished['match']}/disputes"
        assert own.refused("POST", disputes, reason="示例") == "forbidden"
        assert all("A" in each["players"] for each in own.get("/matches")["matches"])
    listed = club.as_(club.link(member)).get("/tournaments")["tournaments"]
    assert {each["id"] for each in listed} == {past.id, today.id}


def test_a_link_has_its_members_seat_for_as_long_as_they_are_merged(club):
    desk = Desk.start(club.http, list("ABCD"), dealing="service")
    [card] = desk.open(1, range(4))
    double = club.add("小B")
    own, state = club.as_(club.link(double)), f"/matches/{card['match']}/state"
    assert status(own, state) == 403
    club.merge(desk.ids[1], double)
    assert [hand is not None for hand in own.get(state)["hands"]] == [False, True, False, False]
    club.part(desk.ids[1], double)
    assert status(own, state) == 403


def test_a_link_lasts_until_it_is_revoked(club):
    member = club.add("甲")
    first, second = club.link(member), club.link(member)
    assert club.members()[0]["links"] == 2
    third = club.link(member, revoke=True)
    assert [status(club.as_(each), "/me") for each in (first, second, third)] == [401, 401, 200]
    club.send("DELETE", f"/members/{member}/links")
    assert status(club.as_(third), "/me") == 401


def tables_of(club, member):
    found = club.as_(club.link(member)).get(f"/members/{member}/tables")["tables"]
    return [
        (
            each["kind"],
            each["state"],
            each["table"],
            [s["name"] for s in each["sitters"] if s["own"]],
        )
        for each in found
    ]


def test_the_next_table_follows_a_tournament_to_its_end(club):
    desk = Desk.start(club.http, list("ABCDEFGH"), rounds=1)
    member = desk.ids[5]
    assert tables_of(club, member) == [("tournament", "waiting", None, [])]
    desk.ok("PUT", "rounds/1/seating", tables=[desk.ids[:4], desk.ids[4:]])
    assert tables_of(club, member) == [("tournament", "planned", 2, ["F"])]
    cards = desk.open(1)
    assert tables_of(club, member) == [("tournament", "playing", 2, ["F"])]
    desk.totals(cards[1], [1, -1, 0, 0])
    assert tables_of(club, member) == []


def test_the_next_table_follows_a_club_night_and_a_casual_game(club):
    ids = [club.add(name) for name in "ABCDE"]
    night = f"/nights/{club.post('/nights')['id']}"
    club.post(f"{night}/attendance", arrived=ids)
    for table in (ids[:4], ids[1:]):
        club.post(f"{night}/tables", tables=[table])
        assert tables_of(club, ids[1]) == [("night", "playing", 1, ["B"])]
        [own] = club.get(f"/members/{ids[1]}/tables")["tables"]
        club.totals(own, [1, -1, 0, 0])
        assert tables_of(club, ids[1]) == [("night", "waiting", None, [])]
    club.post(f"{night}/attendance", left=[ids[1]])
    assert tables_of(club, ids[1]) == []
    club.post("/matches", players=list("ABCD"), counted=True)
    assert tables_of(club, ids[1]) == [("casual", "playing", None, ["B"])]
    listed = club.get(f"/members/{ids[1]}/results")["results"]
    assert [(each["event_kind"], each["score"]) for each in listed] == [("night", 1), ("night", -1)]
