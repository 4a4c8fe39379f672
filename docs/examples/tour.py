"""The API's tour, with a client that `openapi-python-client generate` made from openapi.yaml.

Set SERVER to the service's address and TOKEN to the director's token.
"""

import io
import json
import os
import time

from caishen_client import AuthenticatedClient, models
from caishen_client.api.recording import recording_append, recording_create, recording_events
from caishen_client.api.refereeing import (
    refereeing_dispute,
    refereeing_open_dispute,
    refereeing_preview,
    refereeing_rule,
)
from caishen_client.api.replay import (
    replay_explanation,
    replay_get_report,
    replay_hand_steps,
    replay_show,
    replay_state,
)
from caishen_client.api.submissions import submissions_show, submissions_submit
from caishen_client.types import File

PLAYERS = ["甲", "乙", "丙", "丁"]


def connect(token):
    return AuthenticatedClient(os.environ["SERVER"], token)


def compact(value):
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def show(value):
    print(value if isinstance(value, str) else compact(value))


def append(client, match, version, events, **options):
    body = models.NewEventsBody(expected_version=version, events=events)
    return recording_append.sync(match, client=client, body=body, **options)


def record(client):
    new = models.NewMatchBody(players=PLAYERS, rules="club")
    match = recording_create.sync(client=client, body=new).id
    events = [
        models.Hand(models.HandType.HAND, dealer=0),
        models.Result(models.ResultType.RESULT, winner=2, baotou=True),
        models.Score(models.ScoreType.SCORE, payments=[-2, -1, 4, -1]),
    ]
    appended = append(client, match, 1, events, idempotency_key="hand-1")
    show([appended.version, *(finding.code for finding in appended.findings)])
    report = replay_get_report.sync(match, client=client)
    show({name: getattr(report, name) for name in ("verdict", "totals", "official_totals")})
    return match


def submit(client, match):
    events = recording_events.sync(match, client=client).events
    log = "\n".join(compact(event.to_dict()) for event in events)
    submission = submissions_submit.sync(client=client, body=File(io.BytesIO(log.encode())))
    while submission.status in ("queued", "running"):
        time.sleep(0.2)
        submission = submissions_show.sync(submission.id, client=client)
    show(replay_explanation.sync(submission.matches[0], 1, client=client).transfers[0].text)


def step(client, match):
    state = replay_state.sync(match, client=client, step=3)
    show({"did": state.did, "next": state.jumps.next_.finding.step})
    show(replay_hand_steps.sync(match, 1, client=client, lang="zh").steps[0].did)


def deal(client):
    new = models.NewMatchBody(players=PLAYERS, dealing=models.NewMatchBodyDealing.SERVICE)
    table = recording_create.sync(client=client, body=new)
    seat = connect(table.seat_tokens[replay_state.sync(table.id, client=client).dealer])
    state = replay_state.sync(table.id, client=seat)
    show([[len(hand) for hand in state.hands if hand is not None], state.wall, state.seed])
    move = state.legal_actions[-1:]
    show(append(seat, table.id, state.version, move).version)

    late = append(seat, table.id, state.version, move)
    show([late.status, late.code, late["version"]])
    again = append(seat, table.id, late["version"], move)
    show([again.status, again.code])


def meet_limits(client, match):
    empty = append(client, match, 4, [])
    show([empty.code, empty.errors.additional_keys])
    show(append(client, match, 4, [models.Pass(models.PassType.PASS, seat=0)] * 10_001).status)
    show(replay_show.sync(match, client=client).version)


def referee(client, match):
    complaint = models.DisputeBody(hand=1, reason="这局是爆头")
    dispute = refereeing_open_dispute.sync(match, client=client, body=complaint).step
    show(refereeing_dispute.sync(match, dispute, client=client).explanation.slip.text)
    ruling = models.RulingBody(models.RulingBodyKind.ADOPT_COMPUTED, "漏算爆头", dispute=dispute)
    effect = refereeing_preview.sync(match, client=client, body=ruling)
    show([effect.official_totals_before, effect.official_totals])
    ruled = refereeing_rule.sync(match, client=client, body=ruling)
    show({"step": ruled.step, "provisional": ruled.provisional})

    liable = models.Result(models.ResultType.RESULT, winner=2, baotou=True, links=[[2, 1]])
    edit = models.NewEditBody(models.NewEditBodyOp.REPLACE, step=3, events=[liable])
    amendment = models.RulingBody(models.RulingBodyKind.AMEND, "乙承包", edits=[edit])
    amended = refereeing_rule.sync(match, client=client, body=amendment)
    show([amended.step, amended.official_totals])
    show(replay_state.sync(match, client=client, step=3).removed_by)
    show(replay_state.sync(match, client=client, step=7, index=1).event.links)


if __name__ == "__main__":
    director = connect(os.environ["TOKEN"])
    recorded = record(director)
    submit(director, recorded)
    step(director, recorded)
    deal(director)
    meet_limits(director, recorded)
    referee(director, recorded)
