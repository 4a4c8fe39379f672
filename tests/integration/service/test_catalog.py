import pytest
from click.testing import CliRunner
from sqlalchemy import delete, text, update

from service.auth import policy
from service.auth.principals import Caller, Scope
from service.cli.main import main
from service.db.projection_tables import StoredHandResults, StoredMatch, StoredPlayer
from service.projections import catalog
from tests.support.databases import unguard_events
from tests.support.service.uploads import listed, log, numbered_logs, upload

IDS = ["p1", "p2", "p3", "p4"]


@pytest.fixture
def t(client):
    """A tournament's id."""
    return client.post("/api/v1/tournaments", json={"name": "示例赛"}).json["id"]


@pytest.fixture
def matches(client, run_jobs, installation, t):
    """A clean match, a flagged one, and one in a tournament."""
    content = (
        log("Ann Lee", "乙", "丙", "丁")
        + log("戊", "乙", "乙", "丁", payments=(3, -1, -1, -1))
        + log("庚", "己", "丙", "丁", rules="mil-2025", player_ids=IDS)
    )
    ids = upload(client, run_jobs, content)["matches"]
    with installation.database.write() as session:
        session.connection().execute(
            update(StoredMatch).filter_by(id=ids[2]).values(tournament_id=t)
        )
    return ids


def ids(client, **filters):
    return [entry["id"] for entry in listed(client, **filters)]


def check(installation, *args):
    environment = {"CAISHEN_DATABASE_URL": installation.settings.database_url}
    return CliRunner().invoke(main, ["check", "--lang", "en", *args], env=environment)


def test_each_filter_finds_its_matches_newest_first(client, matches, t):
    clean, flagged, seated = matches
    second = listed(client)[1]["created"]
    for filters, expected in [
        ({}, [seated, flagged, clean]),
        ({"player": "ann  LEE"}, [clean]),
        ({"player": "乙"}, [flagged, clean]),
        ({"player": "乙", "verdict": "clean"}, [clean]),
        ({"player": "丁", "player_id": "p2"}, [seated]),
        ({"name": "n  LE"}, [clean]),
        ({"name": "ｌｅｅ"}, [clean]),
        ({"name": "丙"}, [seated, clean]),
        ({"name": "丙", "rules": "club", "player": "丁"}, [clean]),
        ({"name": "丙丁"}, []),
        ({"provisional": "true"}, [flagged]),
        ({"rules": "mil-2025"}, [seated]),
        ({"tournament": t}, [seated]),
        ({"submission": "other"}, []),
        ({"since": second}, [seated, flagged]),
        ({"until": second, "player": "丁"}, [clean]),
        ({"until": "2020-01-01"}, []),
    ]:
        assert ids(client, **filters) == expected, filters


def test_part_of_a_name_is_never_read_as_a_pattern(client, run_jobs, matches):
    [odd] = upload(client, run_jobs, log("100%_a", "b\\c/d", "o'neil", "丁"))["matches"]
    for part in ("%", "_", "%_", "\\", "/", "'"):
        assert ids(client, name=part) == [odd], part
    assert ids(client, name="a%e") == ids(client, name="a_n") == []


@pytest.mark.parametrize("filters", [{}, {"player": "甲"}, {"name": "甲"}])
def test_pages_hold_each_match_once_though_new_ones_arrive(client, run_jobs, filters):
    expected = upload(client, run_jobs, numbered_logs(7))["matches"]
    seen, query = [], {"limit": 3, **filters}
    for turn in range(3):
        page = client.get("/api/v1/matches", query_string=query).json
        seen += [entry["id"] for entry in page["matches"]]
        query["cursor"] = page["next"]
        upload(client, run_jobs, log(title=f"late {turn}"))
    assert (sorted(seen), page["next"]) == (sorted(expected), None)


def test_a_token_lists_and_reads_only_what_its_scope_reaches(client_as, matches, installation, t):
    clean, _, seated = matches
    for role, scope, expected in [
        ("referee", {}, matches[::-1]),
        ("referee", {"tournament_id": t}, [seated]),
        ("recorder", {"match_id": clean}, [clean]),
        ("player", {"match_id": clean, "seat": 1}, [clean]),
        ("player", {"tournament_id": t, "player_id": "p3"}, [seated]),
        ("player", {"tournament_id": t, "player_id": "p9"}, []),
        ("player", {"tournament_id": "u", "player_id": "p3"}, []),
    ]:
        scoped = client_as(role, **scope)
        assert ids(scoped) == expected
        assert ids(scoped, published="true") == []
        caller = Caller(role, "", "", Scope(**scope))
        with installation.database.read() as session:
            entries = [catalog.find(session, each) for each in matches[::-1]]
        assert [entry.id for entry in entries if policy.joins_match(caller, entry)] == expected


def test_the_public_sees_a_match_only_while_it_is_published(client, client_for, matches):
    public, publication = client_for(), f"/api/v1/matches/{matches[1]}/publication"
    client.put(publication)
    assert ids(public) == [matches[1]]
    assert ids(public, published="false") == []
    client.delete(publication)
    assert public.get("/api/v1/matches").status_code == 401


def test_an_emptied_catalog_is_rebuilt_with_the_same_answers(client, matches, installation):
    client.put(f"/api/v1/matches/{matches[0]}/publication")
    with installation.database.write() as session:
        session.exec(update(StoredMatch).values(tournament_id=None))
    before = listed(client), listed(client, player="乙")
    with installation.database.write() as session:
        session.exec(delete(StoredPlayer))
        session.exec(delete(StoredHandResults))
        session.exec(delete(StoredMatch).where(StoredMatch.id != matches[2]))
        session.exec(update(StoredMatch).values(summary=b"?"))
    assert check(installation, "--rebuild").exit_code == 0
    assert (listed(client), listed(client, player="乙")) == before


@pytest.mark.parametrize(
    "change",
    [
        "UPDATE events SET author = 'someone' WHERE stream = :id AND position = 2",
        "UPDATE events SET body = '{}' WHERE stream = :id AND position = 2",
        "DELETE FROM events WHERE stream = :id AND position = 1",
        "DELETE FROM events WHERE stream = :id AND position = 2",
        "DELETE FROM events WHERE stream = :id",
    ],
)
def test_check_names_the_match_that_was_changed_behind_its_back(installation, matches, change):
    with installation.database.write() as session:
        unguard_events(session.connection())
        session.connection().execute(text(change), {"id": matches[1]})
    result = check(installation)
    assert result.exit_code == 2
    assert [each in result.output for each in matches] == [False, True, False]


def test_check_does_not_call_a_missing_database_sound(tmp_path):
    result = CliRunner().invoke(main, ["check", "--data", str(tmp_path), "--lang", "en"])
    assert (result.exit_code, list(tmp_path.iterdir())) == (2, [])
    assert "no database" in result.output
