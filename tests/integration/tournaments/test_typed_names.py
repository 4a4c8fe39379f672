"""A typed sheet may call a player by any name that could stand over their column."""

from tests.support.tournaments.desk import log, names_on, players_on, won


def winner_named(desk, card, name):
    row = {"dealer": "1", "winner": name, "pattern": "standard"}
    reading = desk.post(f"/matches/{card['match']}/paper/preview", rows=[row])
    return (
        reading["mistakes"][0]["cell"]
        if reading["mistakes"]
        else reading["report"]["hands"][0]["winner"]
    )


def test_a_corrected_name_and_the_printed_one_both_find_the_seat(tournament):
    desk = tournament(["Ann", "Bo", "Cy", "Di"])
    [card] = desk.open(1, [0, 1, 2, 3])
    desk.ok("PATCH", f"players/{players_on(card)[1]}", name="Bob")
    assert [winner_named(desk, card, name) for name in ("Bob", "Bo", "Rob")] == [1, 1, "winner"]


def test_a_name_that_has_passed_to_another_player_means_its_new_owner(tournament):
    desk = tournament(["Ann", "Bo", "Cy", "Di"])
    [card] = desk.open(1, [0, 1, 2, 3])
    for seat, name in ((1, "Bea"), (2, "Bo")):
        desk.ok("PATCH", f"players/{players_on(card)[seat]}", name=name)
    assert winner_named(desk, card, "Bo") == 2


def test_a_substitute_and_the_player_who_left_both_name_their_seat(tournament):
    desk = tournament(["Ann", "Bo", "Cy", "Di"])
    [card] = desk.open(1, [0, 1, 2, 3])
    [eve] = desk.enter("Eve")
    desk.post("rounds/1/tables/1/substitutes", seat=3, player=eve["id"])
    assert [winner_named(desk, card, name) for name in ("Eve", "Di")] == [3, 3]


def test_the_exported_hands_add_up_to_the_totals_under_the_corrected_names(tournament):
    desk = tournament(["Ann", "Bo", "Cy", "Di"])
    [card] = desk.open(1, [0, 1, 2, 3])
    rows = [{"dealer": "Ann", "winner": "Bo", "pattern": "standard"}]
    desk.post(f"/matches/{card['match']}/paper", rows=rows, totals=[30, -10, -10, -10])
    desk.ok("PATCH", f"players/{players_on(card)[1]}", name="Bob")
    lines = desk.send("GET", "export?format=csv&sheet=hands").text.splitlines()[1:]
    assert [line.split(",")[8:16] for line in lines] == [
        ["Ann", "Bob", "Cy", "Di", "-2", "4", "-1", "-1"],
        ["Ann", "Bob", "Cy", "Di", "32", "-14", "-9", "-9"],
    ]


def test_a_file_may_still_tell_namesakes_apart_by_entry_number(tournament):
    namesakes = [{"name": "王伟", "team": team, "new": True} for team in ("甲队", "乙队")]
    desk = tournament([*namesakes, "丙", "丁"])
    [card] = desk.open(1, [0, 1, 2, 3])
    assert names_on(card)[:2] == ["王伟 (甲队)", "王伟 (乙队)"]
    desk.post("rounds/1/uploads", content=log(["王伟 (2)", "王伟 (1)", "丙", "丁"], *won(0, 0)))
    assert desk.get("rounds/1")["tables"][0]["totals"] == [-2, 6, -2, -2]
