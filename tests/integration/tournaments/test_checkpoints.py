"""A projection's checkpoint says how much of the feed it holds."""

from sqlmodel import delete, select, update

from events.store import feed
from service.application import rebuilding
from service.db.projection_tables import Checkpoint, StoredHandResults
from service.projections import registry
from tests.support.databases import projected_rows
from tests.support.tournaments.desk import won


def behind(installation):
    """How many feed entries each lagging projection lacks."""
    with installation.database.read() as session:
        head = feed.head(session.connection())
        lags = {each.name: head - each.position for each in session.exec(select(Checkpoint))}
    assert lags.keys() == {each.name for each in registry.PROJECTIONS}
    return {name: lag for name, lag in lags.items() if lag}


def test_a_command_that_appends_to_several_streams_leaves_no_projection_behind(
    installation, tournament
):
    tournament(12).open(1)
    assert behind(installation) == {}


def test_an_append_does_not_carry_a_projection_over_an_entry_that_it_lacks(
    installation, tournament
):
    desk = tournament(4)
    [card] = desk.open(1)
    with installation.database.write() as session:
        lagging = update(Checkpoint).filter_by(name="placings")
        session.exec(lagging.values(position=Checkpoint.position - 1))
    desk.record(card, *won(0, 1, shape="standard"))
    assert behind(installation) == {"placings": 2}
    rebuilding.catch_up(installation)
    assert behind(installation) == {}


def test_a_projection_of_a_new_version_is_rebuilt_at_the_next_start(installation, tournament):
    desk = tournament(4)
    desk.record(desk.open(1)[0], *won(0, 1, shape="standard"))
    live = projected_rows(installation.database)
    with installation.database.write() as session:
        assert session.exec(delete(StoredHandResults)).rowcount == 4
        session.exec(update(Checkpoint).filter_by(name="hand_results").values(version="0.0"))
    rebuilding.catch_up(installation)
    assert projected_rows(installation.database) == live
