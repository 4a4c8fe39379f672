import pytest
from click.testing import CliRunner

from service.cli.commands.convert import command

NOTATION = "对局 甲 乙 丙 丁\n\n庄家 甲\n甲 打 三条\n"
LOG = (
    '{"type":"match","players":["甲","乙","丙","丁"]}\n'
    '{"type":"hand","dealer":0}\n'
    '{"type":"discard","seat":0,"tile":"3s"}\n'
)


@pytest.fixture
def convert(tmp_path):
    def run(text, *arguments):
        source = tmp_path / "source"
        source.write_text(text, encoding="utf-8")
        return CliRunner().invoke(command, [str(source), *map(str, arguments)])

    return run


def test_the_log_is_written_by_default(convert):
    assert convert(NOTATION.replace("三条", "3t"), "--tiles", "t=s").stdout == LOG


def test_a_txt_file_gets_the_notation_of_every_match(convert, tmp_path):
    convert(LOG * 2, "-o", tmp_path / "out.txt", "--lang", "zh")
    assert (tmp_path / "out.txt").read_text(encoding="utf-8") == NOTATION + "\n" + NOTATION


def test_an_existing_file_is_replaced_only_by_force_and_only_by_a_whole_result(convert, tmp_path):
    out = tmp_path / "out.jsonl"
    out.write_text("kept")
    assert "--force" in convert(LOG, "-o", out).stderr
    broken = convert(LOG * 2 + "oops", "-o", out, "--force", "--lang", "zh")
    assert (broken.exit_code, "第 7 行" in broken.stderr, out.read_text()) == (2, True, "kept")
    convert(LOG, "-o", out, "--force")
    assert out.read_text(encoding="utf-8") == LOG


def test_a_wrong_declaration_is_refused(convert):
    result = convert(LOG, "--tiles", "t=m")
    assert result.exit_code == 2 and "t=s,5z=P" in result.stderr
