"""What Windows does differently, imitated."""

import locale
import mimetypes

from click.testing import CliRunner

from service.app import create_app
from service.cli.main import main
from tests.support.service.uploads import log, once, send
from tests.support.serving import ROOT


def test_a_chinese_windows_gets_chinese_with_no_variable_set(monkeypatch):
    monkeypatch.setattr(locale, "setlocale", lambda *_: "Chinese (Simplified)_China.936")
    unset = dict.fromkeys(["LC_ALL", "LC_MESSAGES", "LANG", "CAISHEN_LANG", "CAISHEN_BROKER_URL"])
    assert "请把" in CliRunner().invoke(main, ["worker"], env=unset).output


def test_scripts_are_served_as_scripts_whatever_the_registry_says(installation):
    mimetypes.add_type("text/plain", ".js")
    with create_app(installation).test_client().get("/docs/swagger-ui-bundle.js") as script:
        assert script.mimetype == "text/javascript"


def test_a_server_needs_no_utf_8_locale_and_never_leans_on_the_default_encoding(start):
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    server = start("serve", CAISHEN_LANG="en", PYTHONWARNDEFAULTENCODING="1", **ascii_only)
    assert once(server, send(server, log()))["status"] == "done"
    assert not [line for line in server.output.splitlines() if line.startswith(str(ROOT))]
