"""The short form of `make soak`."""

from tests.faults.servers import require
from tests.faults.soak import soak


def test_a_laptop_loses_nothing_to_kills():
    figures = soak("laptop", kills=2)
    assert figures["acknowledged appends"] and figures["uploaded matches"]
    assert figures["tournament commands"]


def test_servers_lose_nothing_to_kills_and_crashes_of_the_database_and_the_broker():
    require("initdb", "redis-server")
    figures = soak("servers", kills=3)
    assert figures["appends while Redis was down"] and figures["uploaded matches"]
