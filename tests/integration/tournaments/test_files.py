"""Exports, the archive, re-audits, and rebuilding what is derived."""

import csv
import json
import re
import zipfile
from dataclasses import replace
from io import BytesIO, StringIO

import msgspec
import pytest
from click.testing import CliRunner
from python_calamine import CalamineWorkbook
from sqlalchemy import text, update

from events.proof.chain import Batch, seal
from events.proof.export import open_export, write_archive
from service.app import create_app
from service.application.demo import play_demo
from service.application.installation import Installation
from service.application.repository import Repository
from service.cli.commands import check, verify
from service.db.projection_tables import StoredMatch
from service.projections import catalog
from tests.support.databases import projected_rows, unguard_events
from tests.support.serving import DIRECTOR_TOKEN
from tests.support.tournaments.desk import Desk, client_of, won

NAMES = ["=1+1", "＠乙", "007", '丁,"四"']
DERIVED = ("hand_results", "match_players", "matches", "placings", "entrants", "tournaments")
DELETE_LAST_ROW = (
    "DELETE FROM events WHERE stream = :match "
    "AND position = (SELECT max(position) FROM events WHERE stream = :match)"
)


@pytest.fixture
def played(tournament):
    desk = tournament(NAMES, rounds=1)
    [desk.card] = desk.open(1, [0, 1, 2, 3])
    desk.record(desk.card, *won(0, 0, baotou=True), *won(0, None), {"type": "end"})
    desk.post("rounds/1/close")
    return desk


def verified(tmp_path, content, *options):
    (tmp_path / "archive.jsonl").write_bytes(content)
    return CliRunner().invoke(
        verify.command, [str(tmp_path / "archive.jsonl"), "--lang", "en", *options]
    )


def test_a_workbook_holds_every_sheet_and_names_stay_text(played):
    content = played.send("GET", "export?lang=zh").content
    book = CalamineWorkbook.from_filelike(BytesIO(content))
    standings, _, seating, hands, _ = (
        book.get_sheet_by_name(n, load_merged_cells=False).to_python() for n in book.sheet_names
    )
    assert standings[1][:6] == [1, 1, "=1+1", "", 4, 12]
    assert seating == [["轮次", "桌号", "东", "南", "西", "北"], [1, 1, *NAMES]]
    assert [row[6] for row in hands] == ["牌型", "爆头", "流局"]
    assert hands[1][8:16] == [*NAMES, 12, -4, -4, -4]
    with zipfile.ZipFile(BytesIO(content)) as parts:
        assert not any(b"<f>" in parts.read(name) for name in parts.namelist())


def test_csv_has_a_byte_order_mark_and_runs_no_formula(played):
    content = played.send("GET", "export?format=csv&sheet=hands&lang=zh").content
    assert content.startswith("\ufeff轮次".encode())
    row = list(csv.reader(StringIO(content.decode("utf-8-sig"))))[1]
    assert row[8:16] == ["'=1+1", "'＠乙", *NAMES[2:], "12", "-4", "-4", "-4"]


def test_verify_prints_the_standings_of_an_archive(played, tmp_path):
    result = verified(tmp_path, played.send("GET", "archive").content)
    assert result.exit_code == 0
    assert "示例赛: final standings" in result.output
    assert "   1        4      +12  =1+1" in result.output


def resigned(content, key, forge):
    """The archive as a director who holds the key could rewrite it."""
    tournament, *matches = open_export(BytesIO(content)).streams
    events = [event for row in tournament.rows for event in json.loads(row.body)]
    matches = [(stream.kind, stream.rows) for stream in matches]
    forge(events, matches)
    batch = Batch(len(events), msgspec.json.encode(events))
    return write_archive(
        [("tournament", seal(tournament.rows[0].stream, None, [batch], "x")), *matches], key
    )


@pytest.mark.parametrize(
    ("forge", "message"),
    [
        (lambda e, _: None, None),
        (lambda e, _: e[-1]["placings"][0].update(score=99), "Edition 2 does not follow"),
        (lambda e, _: e[-2]["pins"][0].update(hash="0" * 64), "Edition 1 names match versions"),
        (lambda e, _: e.pop(), "changed since edition 1"),
        (lambda _, matches: matches.clear(), "Edition 1 names match versions"),
        (lambda e, _: e.pop(1), "does not fit together"),
        (lambda e, _: e.pop(0), "does not fit together"),
    ],
)
def test_verify_catches_an_archive_that_was_forged_and_signed_again(
    played, installation, tmp_path, forge, message
):
    played.rule(played.card, "penalty", seat=0, points=20)
    result = verified(
        tmp_path, resigned(played.send("GET", "archive").content, installation.key, forge)
    )
    assert result.exit_code == (2 if message else 0)
    assert (message or "found right: 2") in result.output


def test_a_worker_audits_every_match_and_mends_figures_that_had_drifted(
    played, installation, run_jobs
):
    right, match = played.get("standings"), played.card["match"]
    with installation.database.write() as session:
        entry = catalog.find(session, match)
        drifted = msgspec.structs.replace(entry, official_totals=(0, 0, 0, 0), scores=(0, 0, 0, 0))
        session.exec(update(StoredMatch).values(summary=msgspec.json.encode(drifted)))
    played.configure(name="改名")
    assert played.get("standings") != right

    audit = played.post("audits")
    assert (audit["status"], audit["progress"]) == ("queued", 0)
    run_jobs()
    audit = played.get(f"audits/{audit['id']}")
    assert (audit["status"], audit["progress"], audit["result"]["changed"]) == ("done", 1, [match])
    assert played.get("standings") == right
    assert played.get("editions/3")["placings"] == played.get("editions/1")["placings"]


def answers(installation, tournament_id):
    with client_of(create_app(installation), DIRECTOR_TOKEN) as http:
        desk = Desk(http, tournament_id)
        paths = ["", "/tournaments", "/players", f"/matches?tournament={tournament_id}", "archive"]
        paths += ["standings", "standings?round=2", "editions/3", "export?format=csv&sheet=hands"]
        paths += [f"{at}players/{player}" for player in desk.ids for at in ("", "/")]
        found = (desk.send("GET", path).raise_for_status().content for path in paths)
        return [re.sub(rb'"(now|revision|seconds_left)":[^,]+', b"", each) for each in found]


def test_dropping_and_rebuilding_every_derived_table_gives_the_same_answers(
    installation, tournament, database_url
):
    desk = tournament(0)
    desk.id = play_demo(installation, "zh")
    [reserve] = desk.enter("替补")
    desk.post("rounds/4/tables/4/substitutes", seat=0, player=reserve["id"], hand=2)
    desk.post("casual-games", players=desk.ids[:4])
    before, live = answers(installation, desk.id), projected_rows(installation.database)

    with installation.database.write() as session:
        for table in DERIVED:
            session.connection().execute(text(f"DELETE FROM {table}"))
    assert desk.refused("GET", "") == "tournament_not_found"
    rebuilt = CliRunner().invoke(
        check.command, ["--rebuild"], env={"CAISHEN_DATABASE_URL": database_url}
    )
    assert rebuilt.exit_code == 0, rebuilt.output
    assert projected_rows(installation.database) == live
    restarted = Installation(
        installation.settings, installation.database, installation.key, installation.jobs
    )
    assert answers(restarted, desk.id) == before


@pytest.mark.parametrize(
    "forgery",
    [
        "UPDATE events SET author = 'x' WHERE stream = :match AND position = 2",
        DELETE_LAST_ROW,
    ],
)
def test_an_audit_names_a_match_that_was_changed_or_cut(played, installation, run_jobs, forgery):
    with installation.database.write() as session:
        unguard_events(session.connection())
        session.connection().execute(text(forgery), {"match": played.card["match"]})
    audit = played.post("audits")
    run_jobs()
    assert played.get(f"audits/{audit['id']}")["result"]["damaged"] == [played.card["match"]]


def restarted_without_last_row(desk, installation, stream):
    with installation.database.write() as session:
        unguard_events(session.connection())
        session.connection().execute(text(DELETE_LAST_ROW), {"match": stream})
    restarted = replace(installation, repository=Repository())
    return Desk(client_of(create_app(restarted), DIRECTOR_TOKEN), desk.id)


def test_a_match_that_lost_its_last_row_gives_no_figure_and_takes_no_more(tournament, installation):
    desk = tournament(8, rounds=1)
    cards = desk.open(1)
    cut, sound = (card["match"] for card in cards)
    for card in cards:
        desk.totals(card, [9, 1, -3, -7])
        desk.post(f"/matches/{card['match']}/disputes", reason="示例")
    desk.rule(cards[0], "penalty", seat=0, points=5)
    desk = restarted_without_last_row(desk, installation, cut)

    ruling = {"kind": "penalty", "seat": 1, "points": 2, "reason": "示例"}
    for answer in (
        desk.send("GET", f"/matches/{cut}/report"),
        desk.send("POST", f"/matches/{cut}/rulings", **ruling),
        desk.send("GET", "archive"),
    ):
        assert (answer.status_code, answer.json()["code"]) == (503, "record_damaged")
        assert f"{cut} is damaged: its entries from step 4 on" in answer.json()["detail"]
    assert [each["match"] for each in desk.get("/docket")["waiting"]] == [sound]
    assert sorted(row["score"] for row in desk.rows().values()) == [-7, -7, -3, -3, 1, 1, 4, 9]


def test_a_tournament_that_lost_its_last_row_gives_no_standings(played, installation):
    played.post("penalties", player=played.ids[0], score=5, reason="示例")
    answer = restarted_without_last_row(played, installation, played.id).send("GET", "standings")
    assert (answer.status_code, answer.json()["code"]) == (503, "record_damaged")


def test_the_hands_sheet_has_casual_games_and_tables_with_totals_only(played):
    [casual] = played.post("casual-games", players=played.ids)["cards"]
    played.totals(casual, [3, -1, -1, -1])
    last = played.send("GET", "export?format=csv&sheet=hands").text.splitlines()[-1]
    assert last.startswith("casual,")
    assert last.endswith(f",3,-1,-1,-1,totals only,,{casual['match']}")
