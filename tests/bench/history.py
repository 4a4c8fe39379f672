"""A club's past: backups after 20 and after 200 weekly tournaments of 100 matches each.

They take minutes to play, so they are kept in `build/`.
"""

import tempfile
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path
from random import Random

from service.app import create_app
from service.application import rebuilding
from service.application.backups import files as backups
from service.application.feed.publisher import Publisher
from service.application.installation import Installation, database_url
from service.db.copying import copy_to_file
from service.settings import Settings
from tests.support.serving import DIRECTOR_TOKEN, ROOT
from tests.support.tournaments.desk import Desk, client_of, won

MEMBERS = [{"name": f"选手{n}", "tag": str(n), "team": f"队{n // 5}"} for n in range(1, 501)]
SIZES = (20, 200)
FIRST_DAY = date(2020, 1, 4)


def play_round(desk, number, chance):
    for card in desk.open(number):
        events, dealer = [], 0
        for _ in range(8):
            winner = chance.randrange(4)
            events += won(dealer, winner, shape="standard", baotou=chance.random() < 0.2)
            dealer = winner
        path = f"/matches/{card['match']}/events"
        desk.post(path, expected_version=1, events=[*events, {"type": "end"}])
    desk.post(f"rounds/{number}/close")


def restore(tournaments, folder, url):
    """The first member has played in every tournament, and the others in a sixth of them."""
    if not _backup(tournaments).exists():
        _play()
    backups.restore(Settings(folder / "data", url), _backup(tournaments))


def _backup(tournaments):
    return ROOT / "build" / f"history-{tournaments}.backup"


def _play():
    chance = Random(0)
    with tempfile.TemporaryDirectory() as name:
        settings = Settings(Path(name), director_token=DIRECTOR_TOKEN)
        with closing(Installation.open(settings)) as installation:
            rebuilding.catch_up(installation)
            http = client_of(create_app(installation), DIRECTOR_TOKEN)
            for count in range(1, max(SIZES) + 1):
                entrants = [MEMBERS[0], *chance.sample(MEMBERS[1:], 79)]
                day = str(FIRST_DAY + timedelta(weeks=count))
                desk = Desk.start(http, entrants, rounds=5, hands=8, seating="swiss", date=day)
                for number in range(1, 6):
                    play_round(desk, number, chance)
                if count in SIZES:
                    Publisher(installation).catch_up()  # as the club's server would have
                    (copy := Path(name, "copy")).touch()
                    copy_to_file(database_url(settings), copy)
                    _backup(count).parent.mkdir(exist_ok=True)
                    _backup(count).write_bytes(copy.read_bytes())
                    copy.unlink()
