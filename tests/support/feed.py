"""Reading the feed as a program does."""

import json
from urllib.parse import urlencode

from tests.support.serving import bearer

FEED = "/api/v1/feed"


def page(client, token=None, **query):
    """Through Flask's test client or through httpx."""
    response = client.get(f"{FEED}?{urlencode(query)}", headers=bearer(token) if token else {})
    assert response.status_code == 200, response.text
    return json.loads(response.text)


def everything(client, token=None, **query):
    items = []
    while (answer := page(client, token, **query))["items"]:
        items += answer["items"]
        query["after"] = answer["cursor"]
    return items


def types(items):
    return [item["type"] for item in items]


def events_in(lines):
    """The items among the lines of an event stream. Each event's id must be its cursor."""
    fields = {}
    for line in lines:
        name, _, value = line.partition(": ")
        fields[name] = value
        if not line:
            if "data" in fields:
                item = json.loads(fields["data"])
                assert item["cursor"] == fields["id"]
                yield item
            fields = {}
