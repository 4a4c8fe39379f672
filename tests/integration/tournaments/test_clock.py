"""The bell after corrections, and a round's clock while the computer's time is set."""

from datetime import UTC, datetime, timedelta

import pytest

from events.tournament import Uptime
from service.application import edition_publisher
from service.application.installation import Installation
from service.application.matches import bell, recording
from service.application.tournaments import overview, timekeeping
from service.runtime import uptime
from tests.support.tournaments.desk import won


class Computer:
    """The two clocks that the service reads, moved by hand."""

    def __init__(self, installation):
        self.installation = installation
        self.time, self.uptime = datetime.now(UTC), Uptime("first", 0)

    def wait(self, minutes):
        self.time += timedelta(minutes=minutes)
        self.uptime = Uptime(self.uptime.boot, self.uptime.seconds + 60 * minutes)

    def set_time(self, minutes):
        self.time += timedelta(minutes=minutes)

    def restart(self, reboots):
        old = self.installation
        self.installation = Installation(old.settings, old.database, old.key, old.jobs)
        self.uptime = Uptime("second", 0) if reboots else self.uptime
        self.watch()

    def watch(self):
        timekeeping.watch(self.installation)


@pytest.fixture
def computer(installation, monkeypatch):
    made = Computer(installation)
    for module in (bell, edition_publisher, overview, recording, timekeeping, uptime):
        monkeypatch.setattr(module, "now", lambda: made.time)
    monkeypatch.setattr(uptime, "uptime", lambda: made.uptime)
    return made


@pytest.fixture
def desk(tournament, computer):
    """Twenty minutes into a round of sixty."""
    desk = tournament(4, minutes=60)
    [desk.card] = desk.open(1)
    desk.recorder = desk.as_(desk.card["recorder"]["token"])
    desk.post("rounds/1/clock", action="start")
    computer.watch()
    computer.wait(20)
    return desk


def minutes_left(desk):
    return round(desk.get("rounds/1")["clock"]["seconds_left"] / 60)


def has_ended(desk):
    return desk.get(f"/matches/{desk.card['match']}")["ended"]


@pytest.mark.parametrize("minutes", [-60, 60])
def test_setting_the_time_moves_neither_the_countdown_nor_the_bell(desk, computer, minutes):
    computer.set_time(minutes)
    assert minutes_left(desk) == 40
    computer.wait(39)
    desk.recorder.record(desk.card, *won(0, 0))
    assert not has_ended(desk)
    computer.wait(2)
    desk.recorder.record(desk.card, *won(0, 0))
    assert has_ended(desk)


@pytest.mark.parametrize("minutes", [-60, 60])
def test_the_time_may_be_set_before_during_and_after_a_pause(desk, computer, minutes):
    computer.set_time(minutes)
    desk.post("rounds/1/clock", action="pause")
    computer.wait(5)
    computer.set_time(minutes)
    assert minutes_left(desk) == 40
    desk.post("rounds/1/clock", action="start")
    computer.wait(10)
    computer.set_time(minutes)
    assert minutes_left(desk) == 30


@pytest.mark.parametrize("minutes", [-60, 60])
@pytest.mark.parametrize("reboots", [False, True])
def test_a_time_that_was_set_is_remembered_over_a_restart(desk, computer, minutes, reboots):
    computer.set_time(minutes)
    if reboots:  # the running service saw it; otherwise it was set while the service was stopped
        computer.watch()
    computer.wait(5)
    computer.restart(reboots)
    assert minutes_left(desk) == 35
    assert any("by 60:00 min" in line for line in desk.get("events")["lines"])
    computer.set_time(minutes)
    assert minutes_left(desk) == 35


def test_a_reboot_that_sets_the_time_back_resumes_from_the_last_entry(tournament, computer):
    computer.set_time(-20)  # rows are stamped by the real clock
    desk = tournament(4, minutes=60)
    [card] = desk.open(1)
    desk.post("rounds/1/clock", action="start")
    computer.wait(20)
    desk.record(card, *won(0, 0))
    computer.set_time(-60)
    computer.restart(reboots=True)
    computer.wait(10)
    assert minutes_left(desk) == 30


@pytest.mark.parametrize("before_the_bell", [3, 4])
def test_hands_undone_after_the_bell_can_all_be_put_back(desk, computer, before_the_bell):
    match = f"/matches/{desk.card['match']}"
    for hand in range(1, 5):
        if hand > before_the_bell:
            computer.wait(41)
        desk.recorder.record(desk.card, *won(0, 0))
    computer.wait(41)
    for _ in range(3):
        desk.recorder.post(f"{match}/undo", expected_version=desk.get(match)["version"])
    last = before_the_bell + 1  # the hand that was in play at the bell
    for hand in range(2, last + 1):
        desk.recorder.record(desk.card, *won(0, 0))
        assert (desk.get(match)["hands"], has_ended(desk)) == (hand, hand == last)
