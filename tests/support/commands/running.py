from click.testing import CliRunner

from events.formats.log import write_log
from events.play import Match
from service.cli.main import main
from tests.support.engine.hands import PLAYERS, events

CLEAN = "hand:0 0win:123m456m789m123pP:C score:12:-4:-4:-4"
UNDERPAID = "hand:0 0win:123m456m789m123pP:C score:6:-2:-2:-2"


def caishen(*arguments, **options):
    """Runs the command in English unless told otherwise; a traceback fails the test."""
    words = [str(argument) for argument in arguments]
    environment = {"CAISHEN_LANG": "en"}
    return CliRunner().invoke(main, words, env=environment, catch_exceptions=False, **options)


def log(path, *matches):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(b"".join(write_log([Match(PLAYERS), *events(match)]) for match in matches))
    return path
