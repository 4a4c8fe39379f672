"""Small logs to upload, and ways to see what became of them."""

import json

from events.batches import to_batches
from events.proof.chain import seal
from events.proof.signing import SigningKey
from events.store import streams
from events.transcript import Transcript
from tests.support.serving import eventually

SUBMISSIONS = "/api/v1/submissions"
ELSEWHERE = SigningKey(bytes(32))


def rows_of(installation, match_id):
    with installation.database.read() as session:
        return streams.load(session.connection(), match_id)


def chain(*events, after=()):
    head = after[-1] if after else None
    return [*after, *seal("abc123", head, to_batches(Transcript(events)), "referee:elsewhere")]


def log(*players, payments=(6, -2, -2, -2), more=(), **match):
    """One match of one hand. The default payments are what `club` gives."""
    events = [
        {"type": "match", "players": players or ["甲", "乙", "丙", "丁"], **match},
        {"type": "hand", "dealer": 0},
        {"type": "result", "winner": 0, "shape": "standard", "baotou": False},
        {"type": "score", "payments": payments},
        *more,
    ]
    return "".join(json.dumps(event, ensure_ascii=False) + "\n" for event in events).encode()


def numbered_logs(count):
    return b"".join(log(title=str(number)) for number in range(count))


def upload(client, run_jobs, content, **options):
    """The submission, once a worker has been at it."""
    accepted = client.post(SUBMISSIONS, data=content, query_string=options)
    assert accepted.status_code == 202, accepted.text
    run_jobs()
    return client.get(accepted.headers["Location"]).json


def listed(client, **filters):
    response = client.get("/api/v1/matches", query_string=filters)
    assert response.status_code == 200, response.text
    return response.json["matches"]


def send(server, content):
    accepted = server.http.post(SUBMISSIONS, content=content)
    assert accepted.status_code == 202, accepted.text
    return accepted.headers["Location"]


def once(
    server, location, condition=lambda shown: shown["status"] in ("done", "failed"), seconds=60
):
    return eventually(
        lambda: condition(shown := server.http.get(location).json()) and shown, seconds
    )
