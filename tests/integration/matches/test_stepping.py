"""The table at any step."""

from tests.support.matches.tables import (
    SECOND,
    UNDERPAID,
    Table,
    accepted,
    refusal,
    result,
    simulated,
)
from tests.support.real_games import DATA, needs_real_games
from tests.support.service.uploads import upload


def follow(table, url):
    return accepted(table.client.get(url, headers=table.headers), 200)


def test_the_links_walk_every_step_and_agree_with_the_hand_route(new_table):
    events = simulated(1)
    table = new_table(events)
    walked = [table.read("/state?step=1")]
    while walked[-1]["next"]:
        walked.append(follow(table, walked[-1]["next"]))
    assert [state["event"] for state in walked[1:]] == events
    assert (walked[0]["previous"], walked[-1]) == (None, table.read("/state"))
    assert follow(table, walked[9]["previous"]) == walked[8]
    assert table.read("/hands/1")["steps"] == [{**s, "legal_actions": []} for s in walked[1:]]
    dealt = walked[4]
    assert (dealt["wall"], sorted(map(len, dealt["hands"]))) == (83, [13, 13, 13, 14])
    assert events[4] in dealt["legal_actions"]


def test_a_turn_starts_with_the_deal_or_with_what_follows_a_discard(new_table):
    table = new_table(simulated(1, hands=2))
    steps = table.read("/hands/2")["steps"]
    assert table.read("/state?hand=2")["event"]["type"] == "hand"
    for turn in (1, 2, 9):
        first = next(state for state in steps if state["turn"] == turn)
        shown = table.read(f"/state?hand=2&turn={turn}")
        assert shown["turn"] == turn
        assert shown["event"]["type"] == "deal" if turn == 1 else shown["step"] == first["step"]


def test_jumps_lead_to_the_next_hand_claim_and_finding_and_keep_the_options(new_table):
    events = simulated(1, hands=2)
    events[-1]["payments"] = [0, 0, 0, 0]
    table = new_table(events)
    jumps = table.read("/state?step=2&seat=1&lang=zh")["jumps"]["next"]
    claim = follow(table, jumps["claim"]["url"])
    assert claim["event"]["type"] in ("chi", "pung", "kong")
    assert [tiles is not None for tiles in claim["hands"]] == [False, True, False, False]
    assert claim["did"].endswith("。")
    assert follow(table, jumps["hand"]["url"])["hand"] == 2
    assert follow(table, jumps["finding"]["url"])["findings"][0]["code"] == "score_mismatch"


def test_a_spot_that_does_not_exist_is_refused(new_table):
    table = new_table(UNDERPAID)
    for route, expected in {
        "/state?step=0": (404, "step_not_found"),
        "/state?step=5": (404, "step_not_found"),
        "/state?step=3&index=1": (404, "step_not_found"),
        "/state?hand=1&turn=2": (404, "step_not_found"),
        "/state?hand=2": (404, "hand_not_found"),
        "/state?turn=1": (422, "step_or_hand"),
        "/state?step=1&hand=1": (422, "step_or_hand"),
        "/state?version=5": (404, "version_not_found"),
        "/state?seat=4": (422, "invalid_request"),
        "/hands/2": (404, "hand_not_found"),
        "/events?wait=nan": (422, "invalid_request"),
    }.items():
        assert refusal(table.get(route)) == expected, route


def test_a_link_made_before_a_correction_leads_to_the_same_move(new_table):
    table = new_table(UNDERPAID, SECOND)
    replaced = table.amend("replace", 3, result(2))
    inserted = table.read("/state?step=2")["next"]
    assert inserted.endswith(f"step={replaced}&index=1")
    table.amend("insert", 1, *SECOND)
    revocation = table.rule("revoke", ruling=replaced)
    assert [
        table.read(f"/state?step={step}")["event"] for step in range(2, 8)
    ] == UNDERPAID + SECOND
    state = follow(table, inserted)
    assert (state["event"], state["removed_by"], state["hand"]) == (result(2), revocation, 2)


def test_a_match_replays_as_recorded_as_corrected_and_as_it_stood(new_table):
    table = new_table(UNDERPAID)
    first = table.amend("replace", 3, result(2))
    table.amend("replace", first, result(2, kongs=2), index=1)
    queries = ("view=recorded", f"version={first}", "view=corrected")
    assert [table.read(f"/state?{q}")["result"]["multiplier"] for q in queries] == [2, 1, 4]


@needs_real_games
def test_a_real_game_is_uploaded_flagged_explained_and_stepped_through(client, run_jobs):
    content = (DATA / "games" / "underpaid-baotou.jsonl").read_bytes()
    table = Table(client, {"id": upload(client, run_jobs, content)["matches"][0]})
    assert table.open_findings == [("score_mismatch", 1)]
    played = table.read("/hands/1")
    assert played["explanation"]["slip"]["text"] == "Baotou was left out."
    flagged = follow(table, played["steps"][0]["jumps"]["next"]["finding"]["url"])
    assert (flagged["step"], flagged["result"]["payments"]) == (90, [-32, -4, 40, -4])
