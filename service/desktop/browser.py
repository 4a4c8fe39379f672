"""Opens the user's browser, which is all the window that the app has."""

import os
import subprocess
import sys
import tempfile
import webbrowser
from contextlib import suppress
from html import escape
from pathlib import Path

from events.text import Language, Text

NOT_STARTED = Text("Caishen could not start", "财神未能启动")
LANGUAGES: tuple[Language, ...] = ("zh", "en")


def open_address(address: str) -> None:
    if sys.platform == "linux":
        # `webbrowser` would hand on the app's own libraries, which crash the system's programs.
        environment = dict(os.environ)
        if getattr(sys, "frozen", False):
            environment["LD_LIBRARY_PATH"] = environment.get("LD_LIBRARY_PATH_ORIG", "")
        command = [environment.get("BROWSER") or "xdg-open", address]
        with suppress(OSError):  # with no desktop there is a terminal, which shows the address
            subprocess.Popen(command, env=environment, start_new_session=True)
    else:
        webbrowser.open(address)


def show_failure(cause: Text, data: Path) -> None:
    """As a page in both languages, from a file, since there is no server to send it."""
    advice = Text(
        f"Your records are in {data}, with the backups and the log caishen.log. Restart the "
        "computer, see that its disk has room, and open Caishen again. If the database is "
        "damaged, rename that folder, open Caishen, and restore the newest of those backups.",
        f"你的记录保存在 {data}，备份（backups）和日志（caishen.log）也在其中。"
        "请重启电脑，确认磁盘还有空间，再打开财神。如果数据库已损坏，"
        "请给该文件夹改个名字，重新打开财神，再恢复其中最新的备份。",
    )
    sections = "".join(
        f'<section lang="{language}"><h1>{NOT_STARTED.say(language)}</h1>'
        f"<p><b>{escape(cause.say(language))}</b></p><p>{escape(advice.say(language))}</p></section>"
        for language in LANGUAGES
    )
    with tempfile.NamedTemporaryFile(prefix="caishen-", suffix=".html", delete=False) as page:
        page.write(
            f'<!doctype html><meta charset="utf-8"><title>{NOT_STARTED.zh}</title>'
            '<body style="font: 18px/1.6 system-ui; max-width: 40em; margin: 3em auto">'
            f"{sections}".encode(errors="replace")
        )
    open_address(Path(page.name).as_uri())
