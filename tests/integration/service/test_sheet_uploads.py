"""Workbooks as uploads, read by the real worker."""

from tests.support.formats.sheet_samples import workbook
from tests.support.service.uploads import upload


def test_a_workbook_of_a_table_of_three_is_stored_with_its_empty_seat(client, run_jobs):
    book = workbook({"Sheet1": "局,庄家,胡家,牌型,甲,乙,丙\n1,甲,甲,平胡,4,-2,-2"})
    (match,) = upload(client, run_jobs, book)["matches"]
    report = client.get(f"/api/v1/matches/{match}/report").json
    assert (report["verdict"], report["official_totals"]) == ("clean", [4, -2, -2, 0])


def test_a_workbook_with_an_open_question_stores_nothing(client, run_jobs):
    rows = "局,甲,乙,丙,丁\n1,6,-2,-2,-2\n2,6,-2,-2,-2"
    book = workbook({"Sheet1": rows}, lambda sheet: sheet.set_row(2, None, None, {"hidden": True}))
    failed = upload(client, run_jobs, book)
    assert (failed["status"], failed["matches"]) == ("failed", [])
    assert "this row is hidden" in str(failed["error"])
