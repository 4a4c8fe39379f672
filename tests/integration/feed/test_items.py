"""What the feed's items say, and that they stay the same."""

from contextlib import closing

from sqlmodel import delete

from events.store.tables import StoredRow
from service.app import create_app
from service.application.feed import publisher
from service.application.installation import Installation
from service.application.rebuilding import rebuild
from service.db.feed_tables import StoredFeedItem
from tests.support.databases import unguard_events
from tests.support.feed import FEED, everything, page, types
from tests.support.matches.tables import (
    API,
    END,
    PLAYERS,
    SECOND,
    UNDERPAID,
    Table,
    hand,
    log_of,
    refusal,
    result,
)
from tests.support.serving import DIRECTOR_TOKEN
from tests.support.tournaments.desk import client_of, names_on, won
from tests.support.tournaments.night import Night


def picked(item, *names):
    return [item.get(name) for name in names]


def test_a_match_is_told_hand_by_hand_with_each_correction(client):
    table = Table.start(client, UNDERPAID, SECOND, [END])
    table.seat(0).post("/disputes", hand=1, reason="少算了爆头")
    table.rule("adopt_computed", hand=1)
    started, first, second, ended, dispute, ruling, changed = everything(client)

    assert picked(started, "type", "match_id", "players") == ["match_started", table.id, PLAYERS]
    told = picked(first, "type", "hand", "winner", "winner_name", "multiplier", "provisional")
    assert told == ["hand_finished", 1, 2, "丙", 2, True]
    assert "爆头" in first["name_zh"]
    assert (first["payments"], second["payments"]) == ([-2, -1, 4, -1], [-2, -2, 6, -2])
    told = picked(ended, "type", "official_totals", "provisional")
    assert told == ["match_ended", [-4, -3, 10, -3], True]
    assert picked(dispute, "type", "hand", "reason") == ["dispute_opened", 1, "少算了爆头"]
    assert picked(ruling, "type", "kind", "hand") == ["ruling_made", "adopt_computed", 1]
    assert picked(changed, "type", "official_totals") == ["result_changed", [-6, -4, 14, -4]]


def test_a_hand_that_is_taken_back_and_entered_again_is_told_again(client):
    table = Table.start(client, [hand(0)], [result(1)])
    table.undo()
    table.add(result(3))
    _, wrong, undone, right = everything(client)
    assert picked(wrong, "hand", "winner") + picked(right, "hand", "winner") == [1, 1, 1, 3]
    told = picked(undone, "type", "official_totals", "finished_hands")
    assert told == ["result_changed", [0, 0, 0, 0], 0]


def test_figures_follow_the_players_when_seats_were_swapped(client):
    table = Table.start(client, [hand(0), result(0)])
    table.rule("swap_seats", seats=[1, 2], hand=1)
    table.add(hand(0), result(1))
    last = everything(client)[-1]
    assert picked(last, "winner", "winner_name") == [2, "丙"]
    assert last["payments"].index(max(last["payments"])) == 2


def test_a_round_is_told_with_its_seating_and_its_standings(desk):
    cards = desk.play(1, [30, 10, -15, -25], [5, 1, -2, -4])
    items = everything(desk.http, tournament=desk.id)
    assert types(items) == [
        *["match_started"] * 2,
        "round_opened",
        *["match_ended"] * 2,
        "round_closed",
        "edition_published",
    ]
    assert [table["players"] for table in items[2]["tables"]] == [*map(names_on, cards)]
    told = picked(items[4], "match_id", "tournament_name", "round", "table", "official_totals")
    assert told == [cards[1]["match"], "示例赛", 1, 2, [5, 1, -2, -4]]
    leader = items[-1]["standings"][0]
    assert picked(leader, "name", "rank", "points", "score") == [names_on(cards[0])[0], 1, 4, 30]


def test_an_uploaded_match_is_one_item(client, run_jobs):
    client.post(f"{API}/submissions", data=log_of(UNDERPAID, SECOND, [END]))
    run_jobs()
    [item] = everything(client)
    told = picked(item, "type", "imported", "official_totals")
    assert told == ["match_ended", True, [-4, -3, 10, -3]]


def test_items_derived_later_all_at_once_are_those_that_were_given_live(desk, installation):
    live = []

    def read():
        after = live[-1]["cursor"] if live else ""
        live.extend(everything(desk.http, updates=True, after=after))

    for card in desk.open(1):
        for events in (won(0, 1), won(1, 2), [END]):
            desk.record(card, *events)
            read()
    desk.post("rounds/1/close")
    desk.rule(card, "penalty", seat=0, points=50)
    read()
    desk.configure(name="改名赛")
    read()
    rebuild(installation)
    assert everything(desk.http, updates=True, limit=3) == live
    with installation.database.write() as session:
        session.exec(delete(StoredFeedItem))
    assert everything(client_of(create_app(installation), DIRECTOR_TOKEN), updates=True) == live


def test_any_cursor_resumes_and_a_foreign_one_is_refused(client):
    table = Table.start(client, UNDERPAID, SECOND)
    items = everything(client)
    for index, item in enumerate(items, 1):
        assert everything(client, after=item["cursor"]) == items[index:]
    now = page(client, after="now")
    assert now == {"items": [], "cursor": items[-1]["cursor"]}
    table.add(END)
    assert types(everything(client, after=now["cursor"])) == ["match_ended"]
    other_history = now["cursor"][:-16] + "0" * 16
    assert refusal(client.get(f"{FEED}?after={other_history}")) == (409, "unknown_cursor")
    assert refusal(client.get(f"{FEED}?after=yesterday")) == (422, "invalid_cursor")
    assert refusal(client.get(f"{FEED}?tournament=none")) == (404, "tournament_not_found")


def test_a_damaged_record_does_not_hold_up_the_others(client, installation):
    damaged, sound = Table.start(client, UNDERPAID), Table.start(client, UNDERPAID)
    with installation.database.write() as session:
        unguard_events(session.connection())
        session.exec(delete(StoredRow).filter_by(stream=damaged.id, position=2))
    with closing(Installation.open(installation.settings)) as restarted:
        items = everything(client_of(create_app(restarted), DIRECTOR_TOKEN))
    assert [item["match_id"] for item in items] == [sound.id] * 2


def test_a_club_nights_tables_give_the_same_items(app):
    night = Night.begin(client_of(app, DIRECTOR_TOKEN), 4)
    for _ in range(2):
        [game] = night.seat()
        night.record(game, *won(0, 1), END)
    night.close()
    items = everything(night.http, tournament=night.id)
    a_game = ["match_started", "hand_finished", "match_ended"]
    assert types(items) == [*a_game, *a_game, "round_closed", "edition_published"]
    assert picked(items[5], "match_id", "table") == [game["match"], 1]


def test_a_long_history_holds_up_the_feed_and_not_the_tables(app, client, monkeypatch):
    monkeypatch.setattr(publisher, "ENTRIES_A_TRANSACTION", 1)
    table = Table.start(client, UNDERPAID)
    app.extensions["feed"].start(seconds=0)
    assert refusal(client.get(FEED)) == (503, "feed_catching_up")
    table.add(END)
    app.extensions["feed"].poll()
    assert types(everything(client)) == ["match_started", "hand_finished", "match_ended"]
