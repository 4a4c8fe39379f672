import csv
import io
import re
import zipfile

import pytest
from click.testing import CliRunner
from python_calamine import CalamineWorkbook

from events.formats.pattern_words import parse_pattern
from events.formats.sheets.template import score_sheet_template
from events.play import Match
from service.cli.main import main
from tests.support.formats.sheet_samples import EVENTS, HANDS, TOTALS, events_of, mistakes_of

BY_WIND = str.maketrans("甲乙丙丁", "东南西北")


def filled_in(template, file_format):
    if file_format == "csv":
        rows = list(csv.reader(io.StringIO(template.decode("utf-8-sig"))))
    else:
        rows = CalamineWorkbook.from_filelike(io.BytesIO(template)).get_sheet_by_index(0)
        rows = rows.to_python()
    rows[1][7] = "3"
    for at, line in zip((4, 5, 6, 12), (HANDS + TOTALS).splitlines(), strict=True):
        rows[at][1:9] = line.translate(BY_WIND).split(",")[1:]
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue()


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("file_format", ["xlsx", "csv"])
@pytest.mark.parametrize("players", [("=1+1", "007", "Sample, A", "乙"), ("1", "2", "3", "4")])
def test_a_filled_in_template_reads_back(language, file_format, players):
    template = score_sheet_template(language, file_format, players, "春季赛 第2桌")
    answers = {f"name:{name}": name for name in players if name.isdigit()}
    assert events_of(filled_in(template, file_format), answers=answers) == [
        Match(players=players, title="春季赛 第2桌", base=3),
        *EVENTS[1:],
    ]


@pytest.mark.parametrize("language", ["en", "zh"])
def test_a_template_with_no_names_reads_back_by_seat(language):
    assert events_of(filled_in(score_sheet_template(language, "csv"), "csv"))[1:] == EVENTS[1:]


@pytest.mark.parametrize("file_format", ["xlsx", "csv"])
def test_a_blank_template_holds_no_match(file_format):
    assert (
        "no hand or total is filled in" in mistakes_of(score_sheet_template("zh", file_format))[0]
    )


def test_a_name_never_becomes_a_formula():
    players = ["=1+1", "乙", "丙", "丁"]
    assert score_sheet_template("zh", "csv", players).startswith(b"\xef\xbb\xbf")
    assert b",'=1+1," in score_sheet_template("zh", "csv", players)
    book = zipfile.ZipFile(io.BytesIO(score_sheet_template("zh", "xlsx", players)))
    assert b"<t>=1+1</t>" in book.read("xl/sharedStrings.xml")


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_pattern_of_the_drop_down_reads(language):
    book = zipfile.ZipFile(io.BytesIO(score_sheet_template(language, "xlsx")))
    patterns, _ = re.findall('<formula1>"(.*?)"', book.read("xl/worksheets/sheet1.xml").decode())
    assert len({str(parse_pattern(name)) for name in patterns.split(",")}) >= 16


def test_the_command_writes_a_template_but_never_over_a_file(tmp_path):
    out = tmp_path / "sheet.csv"
    assert CliRunner().invoke(main, ["template", str(out), "--lang", "zh"]).exit_code == 0
    assert CliRunner().invoke(main, ["template", str(out), "--lang", "en"]).exit_code == 2
    assert out.read_bytes() == score_sheet_template("zh", "csv")
