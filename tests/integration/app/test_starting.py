"""Starting the app, its link, and its switch for phones."""

import os
import socket
import time
from pathlib import Path
from urllib.parse import unquote

import httpx
import pytest

from service.desktop import tickets
from tests.support.serving import bearer, eventually

# Linux answers here only for a socket on every interface, so it stands for the venue's network.
FROM_THE_ROOM = "127.0.0.2"


def test_of_two_starts_at_once_one_serves_and_each_link_works_once(computer):
    clicks = computer.start(), computer.start()
    assert clicks[0].port == clicks[1].port
    assert eventually(lambda: [one.process.poll() for one in clicks].count(0) == 1)

    director = clicks[0].signed_in()
    assert clicks[0].redeem(clicks[0].browser()).json()["code"] == "invalid_ticket"
    ticket = clicks[1].link.partition("#")[2]
    assert clicks[1].browser().get("/api/v1/me", headers=bearer(ticket)).status_code == 401
    assert clicks[1].browser().post("/welcome", json={"ticket": ticket}).status_code == 403

    assert clicks[1].redeem(director).json() == {"home": "/"}
    assert len(director.get("/api/v1/tokens").json()["tokens"]) == 1
    assert clicks[1].redeem(clicks[1].browser()).status_code == 403


def test_a_ticket_expires(tmp_path):
    old = tickets.issue(tmp_path)
    [file] = (tmp_path / "tickets").iterdir()
    then = time.time() - tickets.TICKET_SECONDS - 1
    os.utime(file, (then, then))
    assert not tickets.redeem(tmp_path, old)
    assert tickets.redeem(tmp_path, tickets.issue(tmp_path))


def test_the_switch_acts_at_once_and_it_and_the_port_outlive_a_crash(computer):
    first = computer.start()
    director, phone = first.signed_in(), first.browser(FROM_THE_ROOM)

    def switch(browser, phones):
        assert browser.patch("/api/v1/app", json={"phones": phones}).json()["phones"] == phones
        assert browser.get("/api/v1/room").json()["loopback_only"] != phones

    with pytest.raises(httpx.ConnectError):
        phone.get("/healthz")
    with socket.create_server((FROM_THE_ROOM, first.port)):  # another program's
        assert director.patch("/api/v1/app", json={"phones": True}).json()["code"] == "port_taken"
    assert first.browser().get("/healthz").is_success
    switch(director, True)
    assert phone.get("/healthz").is_success
    first.process.kill()
    first.process.wait()

    second = computer.start(port=None)
    assert second.port == first.port
    assert director.get("/api/v1/app").json()["former_port"] is None
    assert phone.get("/healthz").is_success
    switch(director, False)
    with pytest.raises(httpx.TransportError):  # although its connection was open
        phone.get("/healthz")
    director.post("/api/v1/app/stop").raise_for_status()

    third = computer.start(port=None)
    assert not third.signed_in().get("/api/v1/app").json()["phones"]


def test_a_taken_port_is_left_for_another_and_the_director_is_told(computer):
    with socket.create_server(("127.0.0.1", 0)) as other_program:
        taken = other_program.getsockname()[1]
        computer.data.mkdir(parents=True)
        (computer.data / "app.json").write_text(f'{{"port": {taken}}}')
        click = computer.start(port=None)
        assert click.port != taken
    director = click.browser()
    assert click.redeem(director).json() == {"home": "/manage"}
    assert director.get("/api/v1/app").json()["former_port"] == taken


def test_a_failure_to_start_is_explained_in_the_browser(computer):
    computer.data.mkdir(parents=True)
    (computer.data / "caishen.db").write_bytes(b"not a database" * 100)
    click = computer.start()
    page = Path(unquote(click.link.removeprefix("file://"))).read_text(encoding="utf-8")
    assert "数据库无法使用" in page
    assert f"Your records are in {computer.data}" in page
    assert click.process.wait(60) == 2


def test_a_plain_server_has_no_switch_and_takes_no_ticket(client, client_for, installation):
    assert client.post("/api/v1/app/stop").json["code"] == "not_the_app"
    assert not installation.stopping.is_set()
    body = {"ticket": tickets.issue(installation.settings.data)}
    refused = client_for().post("/welcome", json=body, headers={"Caishen-As": "public"})
    assert refused.status_code == 403
