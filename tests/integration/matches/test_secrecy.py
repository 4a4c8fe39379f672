"""Two deals that differ only in what a caller cannot see give that caller the same responses."""

import re

import pytest

from tests.support.matches.stacking import stacked_wall
from tests.support.matches.tables import (
    API,
    END,
    SECOND,
    UNDERPAID,
    Table,
    accepted,
    hand,
    log_of,
    move,
    refusal,
    result,
    score,
)
from tests.support.matches.worlds import BEFORE, KONGS, OWN, WALLS, moves, opening

# A stacked seed starts with 5eed, and is not masked.
VARYING = re.compile(r'(?<![0-9a-z])(?!5eed0000)[0-9a-f]{16,}|\d{4}-\d\d-\d\dT[^"]+')
PERSPECTIVES = ["", "view=recorded", "rules=arena&base=2"]


def masked(response):
    assert response.status_code < 500
    return response.status_code, VARYING.sub("*", response.text)


def everything(caller, version):
    """Every response that the caller can get, by route, without ids, times and hashes."""
    steps = range(1, version + 1)
    routes = ["", "/export", "/answers", "/events", f"/events?after={version - 2}"]
    for query in [*PERSPECTIVES, *(f"version={step}" for step in steps)]:
        routes += [f"/report?{query}", f"/state?{query}"]
    for query in [*PERSPECTIVES, f"version={version - 3}", "seat=0", "seat=1", "seat=1&version=9"]:
        routes += [f"/hands/{n}{rest}?{query}" for n in (1, 2) for rest in ("", "/explanation")]
        routes += [f"/state?{query}", f"/state?hand=2&turn=2&{query}"]
    routes += [f"/state?step={step}&index={index}" for step in steps for index in (0, 1)]
    routes += [f"/disputes/{step}" for step in steps]
    seen = {route: masked(caller.get(route)) for route in routes}
    for query in ("", "verdict=clean", "verdict=flagged", "provisional=1", "provisional=0"):
        for published in ("", "&published=1"):
            found = caller.client.get(f"{API}/matches?{query}{published}", headers=caller.headers)
            own = [entry for entry in found.json["matches"] if entry["id"] == caller.id]
            seen[query + published] = VARYING.sub("*", str(own))
    for events in ([move(2, "win")], [move(3, "discard", "N")], [{"type": "exhausted"}]):
        seen[str(events)] = masked(caller.post("/events/preview", events=events))
    return seen


@pytest.fixture
def assert_alike(new_table, client_as):
    def views(table):
        outsider = Table(client_as("referee", match_id=new_table().id), table.created)
        callers = [table.public, outsider, table.recorder, table.seat(0)]
        return [everything(caller, table.version) for caller in callers]

    def check(one, other):
        assert masked(one.get("/report")) != masked(one.seat(0).get("/report"))
        for ours, theirs in zip(views(one), views(other), strict=True):
            for route in ours:
                assert ours[route] == theirs[route], route

    return check


@pytest.mark.parametrize("level", ["open", "seeded"])
def test_a_typed_record_keeps_its_secrets_through_every_correction(
    new_table, stacker, assert_alike, level
):
    def record(world):
        seed = stacker.seed_for(WALLS[world]) if level == "seeded" else None
        start, played = opening(world, seed), moves(world)
        table = new_table(BEFORE)
        ahead = accepted(table.attach(log_of(BEFORE, start, played)))["step"]
        table.add(*start, *played[:2])
        accepted(table.undo())
        first = table.add(*start, *played)["step"] + len(start)
        accepted(table.seat(0).post("/disputes", reason="看不清", step=first))
        table.amend("replace", first + 1, played[1])
        table.amend("replace", 4, score(-4, 12, -4, -4))
        table.rule("dead_hand", hand=2, seat=3)
        table.rule("revoke", ruling=table.rule("adopt_evidence", evidence=ahead, hand=2))
        return table

    assert_alike(record(0), record(1))


def test_a_fault_that_only_hidden_tiles_prove_shows_nowhere(new_table, assert_alike):
    one, other = (new_table(opening(world), moves(world)[:4], moves(world)[5:]) for world in (0, 1))
    assert (one.report["verdict"], other.report["verdict"]) == ("clean", "flagged")
    assert_alike(one, other)


def test_a_deal_that_was_taken_back_stays_secret(new_table):
    tables = [new_table(BEFORE, opening(world)) for world in (0, 1)]
    for table in tables:
        accepted(table.undo())
    assert everything(tables[0].seat(2), 7) == everything(tables[1].seat(2), 7)


def test_a_dealt_table_shows_nothing_of_who_could_claim(new_table, stacker, assert_alike):
    def play(world):
        stacker.deal_next(stacked_wall([OWN, "", "", ""]), WALLS[world])
        table = new_table(dealing="service", time_limit=3600)
        table.rule("void_hand", hand=1)
        accepted(table.move(1, "kong", KONGS[world], kind="concealed"))
        accepted(table.move(1, "discard", "5p"))
        accepted(table.move(2, "pung", "5p") if world == 0 else table.move(2, "pass"))
        tried = [("pung", "5p"), ("win", None), ("discard", "9p"), ("draw", "2s"), ("pass", None)]
        return table, [masked(table.move(0, *attempt)) for attempt in tried]

    (one, answers), (other, other_answers) = play(0), play(1)
    assert [status for status, _ in answers] == [422, 422, 422, 422, 201]
    assert answers == other_answers
    assert_alike(one, other)


def test_a_seat_sees_its_own_tiles_and_the_referee_all(new_table):
    table = new_table(opening(0), moves(0))
    full, own = table.read("/state"), table.seat(0).read("/state")
    assert own["hands"] == [full["hands"][0], None, None, None]
    assert own["melds"][1][0]["tiles"] == [None] * 4
    assert table.seat(1).read("/state")["melds"] == full["melds"]
    assert table.read("/state?seat=0")["hands"] == own["hands"]
    assert table.recorder.read("/state")["hands"] == [None] * 4
    assert refusal(table.seat(0).get("/state?seat=1")) == (403, "hand_in_play")
    table.add({"type": "exhausted"})
    assert table.seat(0).read("/state") == {**table.read("/state"), "legal_actions": []}


def test_rulings_made_during_a_hand_reach_everyone(new_table):
    table = new_table(UNDERPAID, SECOND)
    step = accepted(table.attach(log_of([hand(2), result(2, kongs=1)]), "first_hand=2"))["step"]
    table.add(hand(2), move(2, "discard", "E"))
    table.amend("replace", 4, score(-4, -2, 8, -2))
    table.rule("dead_hand", hand=3, seat=0)
    for caller in (table.seat(0), table.recorder, table.public):
        assert (caller.official, caller.open_findings) == (table.official, table.open_findings)
    assert table.seat(0).read(f"/state?step={step}")["event"]["events"][1]["kongs"] == 1


def test_nothing_is_public_until_published_and_a_hand_in_play_never(new_table, client_for):
    table = new_table(BEFORE, opening(0), moves(0))
    accepted(table.seat(0).post("/disputes", reason="我手里有三张一万", hand=2))
    assert Table(client_for(), table.created).get("/report").status_code == 401
    public = table.public
    assert (len(public.report["hands"]), public.report["disputes"]) == (1, [])
    assert public.read("/events")["version"] == public.read("/state")["step"] == 4
    assert public.get("/export").text.count('"position"') == 2
    assert table.client.delete(f"{table.path}/publication").status_code == 204
    assert public.get("/report").status_code == 401


def test_a_filtered_list_fills_its_pages_for_the_public(new_table, client_for):
    tables = [new_table(hands, [END]).public for hands in (UNDERPAID, SECOND) * 3]
    route = f"{API}/matches?verdict=flagged&limit=2"
    first = client_for().get(route).json
    second = client_for().get(f"{route}&cursor={first['next']}").json
    found = [[entry["id"] for entry in page["matches"]] for page in (first, second)]
    assert found == [[tables[4].id, tables[2].id], [tables[0].id]]
