"""`caishen template`"""

from pathlib import Path

import click

from events.text import ExplainedError, Language, Text
from service.cli.options import explained, language_option


@click.command()
@click.argument("out", type=click.Path(dir_okay=False, path_type=Path), default="score-sheet.xlsx")
@click.option("--players", nargs=4, metavar="E S W N", help="The four names, from East to North.")
@click.option("--title", help="A title, such as the event, round and table.")
@click.option("--hands", type=int, default=8, show_default=True, help="Rows for hands.")
@language_option
def command(
    out: Path, players: tuple[str, ...] | None, title: str | None, hands: int, language: Language
) -> None:
    """Write a blank score sheet to OUT, an .xlsx or .csv file (score-sheet.xlsx)."""
    from events.formats.sheets.template import FileFormat, score_sheet_template

    with explained(language):
        suffix = out.suffix.lower()
        if suffix not in (".xlsx", ".csv"):
            raise ExplainedError(
                Text("the file's name must end in .xlsx or .csv", "文件名须以 .xlsx 或 .csv 结尾")
            )
        file_format: FileFormat = "csv" if suffix == ".csv" else "xlsx"
        _write_new(out, score_sheet_template(language, file_format, players, title, hands))
    click.echo(Text(f"Wrote {out}", f"已生成 {out}").say(language))


def _write_new(out: Path, content: bytes) -> None:
    """Never over an existing file, which may be a sheet already filled in."""
    try:
        with out.open("xb") as file:
            file.write(content)
    except FileExistsError as error:
        exists = Text(f"{out} already exists. Give another name", f"{out} 已存在，请换一个文件名")
        raise ExplainedError(exists) from error
    except OSError as error:
        failed = Text(f"cannot write {out}: {error.strerror}", f"无法写入 {out}：{error.strerror}")
        raise ExplainedError(failed) from error
