"""The tickets that carry a sign-in from WeChat to another browser."""

from base64 import urlsafe_b64decode

import pytest

from service.web.pages import hand_over
from tests.support.serving import DIRECTOR_TOKEN, bearer

AS_PUBLIC = {"Caishen-As": "public"}


@pytest.fixture
def referee(client):
    return client.post("/api/v1/tokens", json={"role": "referee"}).json


@pytest.fixture
def ticket_for(client_for, referee):
    """From a browser that holds the director's token too."""
    browser = client_for()
    for token in (DIRECTOR_TOKEN, referee["token"]):
        browser.post("/sign-in", headers=bearer(token))
    acting = {"Caishen-As": referee["author"]}
    return lambda address: browser.post(
        "/hand-over/tickets", json={"address": address}, headers=acting
    )


def test_a_ticket_carries_only_the_acting_token_and_does_not_show_it(
    client_for, ticket_for, referee
):
    ticket, browser = ticket_for("/desk").json, client_for()
    assert referee["token"].encode() not in urlsafe_b64decode(ticket["ticket"])
    assert browser.post("/hand-over", json=ticket, headers=AS_PUBLIC).json["address"] == "/desk"
    assert browser.get("/api/v1/me").json["author"] == referee["author"]
    assert browser.get("/api/v1/me", headers={"Caishen-As": "director"}).status_code == 401


@pytest.mark.parametrize("fault", ["expired", "revoked", "cut short", "empty", "no header"])
def test_a_faulty_ticket_signs_nobody_in(
    client, client_for, ticket_for, referee, monkeypatch, fault
):
    if fault == "expired":
        monkeypatch.setattr(hand_over, "TICKET_SECONDS", -2)
    ticket, browser = ticket_for("/desk").json["ticket"], client_for()
    if fault == "revoked":
        client.delete(f"/api/v1/tokens/{referee['id']}")
    sent = {"ticket": {"cut short": ticket[:-8], "empty": ""}.get(fault, ticket)}
    refusal = browser.post(
        "/hand-over",
        json=sent,
        headers={"Accept": "application/json"} | ({} if fault == "no header" else AS_PUBLIC),
    )
    assert refusal.json["code"] == "invalid_ticket"
    assert browser.get("/api/v1/me").status_code == 401


@pytest.mark.parametrize("address", ["//a.test", "/\\a.test", "/\t/a.test", "http://a.test", ""])
def test_a_ticket_leads_to_no_other_site(ticket_for, address):
    assert ticket_for(address).status_code == 422
