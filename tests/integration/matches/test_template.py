"""Downloading the blank score sheet."""

from io import BytesIO
from zipfile import ZipFile

TEMPLATE = "/api/v1/template"


def test_the_template_is_a_workbook_in_the_callers_language_with_the_names_given(client):
    response = client.get(f"{TEMPLATE}?lang=zh&player=甲&player=乙&player=丙&player=丁")
    with ZipFile(BytesIO(response.data)) as book:
        words = b"".join(map(book.read, book.namelist())).decode(errors="replace")
    assert response.headers["Content-Disposition"].endswith('"score-sheet.xlsx"')
    assert all(f">{word}<" in words for word in ("庄家", "甲", "丁"))


def test_the_template_comes_as_csv_with_a_row_for_each_hand(client):
    lines = client.get(f"{TEMPLATE}?format=csv&hands=12").text.splitlines()
    assert [line.split(",")[0] for line in lines[4:17]] == [*map(str, range(1, 13)), "Total"]


def test_a_template_for_three_players_is_refused(client):
    response = client.get(f"{TEMPLATE}?player=甲&player=乙&player=丙")
    assert (response.status_code, response.json["detail"]) == (422, "a table has four players")
