"""A director's day with the app. `make test-app` runs it on the built one."""

import io
import re
import zipfile
from types import SimpleNamespace

import xlsxwriter
import yaml
from click.testing import CliRunner

from service.cli.main import main
from tests.support.desktop import Computer
from tests.support.photos import plain
from tests.support.service.uploads import log, once, send
from tests.support.serving import ROOT, eventually
from tests.support.tournaments.desk import Desk

PAGES = ("/", "/manage", "/matches", "/desk", "/calculator", "/tournaments/new", "/docs/")


def workbook(*rows):
    file = io.BytesIO()
    with xlsxwriter.Workbook(file) as book:
        sheet = book.add_worksheet()
        for number, row in enumerate(rows):
            sheet.write_row(number, 0, row)
    return file.getvalue()


def uploaded(director, content):
    server = SimpleNamespace(http=director)
    done = once(server, send(server, content), seconds=120)
    assert done["status"] == "done", done
    return director.get(f"/api/v1/matches/{done['matches'][0]}/report").json(), done["matches"][0]


def assert_pages_arrive_whole(director, *paths):
    assets = set()
    for path in paths:
        page = director.get(path).raise_for_status()
        assets.update(re.findall(r'(?:src|href)="(/(?:static|docs)/[^"#]+)', page.text))
    assert {".js", ".css", ".svg"} <= {re.search(r"\.\w+$", each)[0] for each in assets}
    for asset in assets:
        director.get(asset).raise_for_status()


def assert_every_list_answers(director, **ids):
    """Each GET of the API whose variables are known, so that a library that is missing shows."""
    served = director.get("/openapi.json").json()["paths"]
    documented = (ROOT / "openapi.yaml").read_text(encoding="utf-8")
    assert set(served) == set(yaml.load(documented, yaml.CSafeLoader)["paths"])
    for path, operations in served.items():
        if "get" in operations and set(re.findall(r"\{(\w+)}", path)) <= set(ids):
            assert director.get(path.format(**ids)).status_code < 500, path


def test_from_the_first_double_click_to_a_restore_on_another_computer(computer, tmp_path):
    first = computer.start()
    director = first.signed_in()
    assert (computer.data / "caishen.db").exists()

    report, match_id = uploaded(director, log())
    assert report["official_totals"] == [6, -2, -2, -2]
    rows = ["局", "张三", "李四", "王五", "赵六"], [1, 24, -8, -8, -8]
    assert uploaded(director, workbook(*rows))[0]["players"] == rows[0][1:]
    in_gbk = "局,陈建国,陳建國,吴芳,郑强\n1,24,-8,-8,-8\n".encode("gbk")
    assert uploaded(director, in_gbk)[0]["players"][1] == "陳建國"
    director.post(f"/api/v1/matches/{match_id}/photos", content=plain()).raise_for_status()

    desk = Desk.start(director, ["陈建国", "陳建國", "吴芳", "郑强"])
    desk.post("plan")
    desk.play(1, [30, 10, -15, -25])
    for typed in ("陈建国", "chenjianguo"):  # OpenCC's and pypinyin's dictionaries
        found = desk.get(f"/members?q={typed}")["members"]
        assert {member["name"] for member in found} == {"陈建国", "陳建國"}
    assert "吴芳" in director.get(f"/api/v1/tournaments/{desk.id}/site").text
    at = f"/tournaments/{desk.id}"
    assert_pages_arrive_whole(director, *PAGES, at, f"{at}/projector", f"/matches/{match_id}")
    assert_every_list_answers(
        director, match_id=match_id, tournament_id=desk.id, player_id=desk.ids[0], hand=1, number=1
    )
    assert zipfile.is_zipfile(io.BytesIO(director.get(f"/api/v1{at}/export").content))
    key = director.get("/api/v1/key").json()["public_key"]
    (tmp_path / "export").write_bytes(director.get(f"/api/v1/matches/{match_id}/export").content)
    assert (
        CliRunner().invoke(main, ["verify", str(tmp_path / "export"), "--key", key]).exit_code == 0
    )

    def after_the_round():
        return [one for one in desk.get("/backups")["backups"] if one["occasion"] == "round"]

    [kept] = eventually(after_the_round, 120)
    backup = director.get(f"/api/v1/backups/{kept['name']}").content

    second = computer.start(port=None)
    assert (second.process.wait(120), second.port) == (0, first.port)
    assert second.signed_in().post("/api/v1/app/stop").status_code == 204
    assert first.process.wait(60) == 0
    assert '"level":"error"' not in (computer.data / "caishen.log").read_text(encoding="utf-8")

    with Computer(tmp_path / "new") as new:
        moved = Desk(new.start().signed_in(), desk.id)
        assert moved.post("/restores", content=backup)["damaged"] == []
        assert moved.get("/key")["public_key"] == key
        assert [row["score"] for row in moved.rows().values()] == [30, 10, -15, -25]
