"""A club's ten years: 400 members and 20,000 matches, in 500 weekly events of 40.

They take minutes to play, so their data folder is kept in `build/`.
"""

import shutil
from contextlib import closing
from datetime import date, timedelta
from random import Random

from service.app import create_app
from service.application import rebuilding
from service.application.backups import files
from service.application.feed.publisher import Publisher
from service.application.installation import Installation
from service.settings import Settings
from tests.bench.history import MEMBERS, play_round
from tests.support.serving import DIRECTOR_TOKEN, ROOT
from tests.support.tournaments.desk import Desk, client_of

KEPT = Settings(ROOT / "build" / "club")
YEARS = range(2016, 2026)


def restore(folder, url):
    """The first member plays every week, and each of the others in a tenth of them."""
    if not KEPT.data.exists():
        _play()
    with closing(Installation.open(KEPT)) as installation:
        rebuilding.catch_up(installation)  # once, after a change to a projection
        Publisher(installation).catch_up()
    if url is None:
        shutil.copytree(KEPT.data, folder / "data")
    else:
        files.restore(Settings(folder / "data", url), KEPT.database_file)


def _play():
    chance, unfinished = Random(0), KEPT.data.with_name("unfinished-club")
    shutil.rmtree(unfinished, ignore_errors=True)
    settings = Settings(unfinished, director_token=DIRECTOR_TOKEN)
    with closing(Installation.open(settings)) as installation:
        rebuilding.catch_up(installation)
        http = client_of(create_app(installation), DIRECTOR_TOKEN)
        for day in (date(y, 1, 3) + timedelta(weeks=w) for y in YEARS for w in range(50)):
            entrants = [MEMBERS[0], *chance.sample(MEMBERS[1:400], 39)]
            desk = Desk.start(http, entrants, rounds=4, hands=8, date=str(day))
            ids = desk.ids
            for number in range(1, 5):
                chance.shuffle(ids)
                tables = [ids[seat : seat + 4] for seat in range(0, 40, 4)]
                desk.ok("PUT", f"rounds/{number}/seating", tables=tables)
                play_round(desk, number, chance)
    unfinished.rename(KEPT.data)
