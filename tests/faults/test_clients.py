"""A real server among clients that stall, wait, leave, crowd in or come through a proxy."""

import base64
import json
import os
import signal
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from http.client import HTTPResponse

import psutil
import pytest

from service.api.bodies import MAX_BODY_BYTES
from tests.faults.servers import require
from tests.support.matches.tables import API, UNDERPAID, Table, accepted
from tests.support.photos import plain
from tests.support.service.uploads import SUBMISSIONS, log
from tests.support.serving import DIRECTOR_TOKEN, await_waiters, eventually

MB = 2**20
TOKENS = f"{API}/tokens"


@pytest.fixture
def connect():
    """Opens a connection to a server and sends these bytes."""
    with ExitStack() as opened:

        def send(server, sent):
            phone = opened.enter_context(socket.create_connection(("127.0.0.1", server.port), 30))
            phone.sendall(sent)
            return phone

        yield send


def head(request, *headers, token=DIRECTOR_TOKEN):
    lines = [f"{request} HTTP/1.1", "Host: caishen", *headers]
    lines += [f"Authorization: Bearer {token}"] if token else []
    return "\r\n".join([*lines, "", ""]).encode(errors="surrogateescape")


def answer(phone):
    with HTTPResponse(phone) as response:
        response.begin()
        return response.status, json.load(response)


def long_poll(table, token=DIRECTOR_TOKEN):
    return head(f"GET {table.path}/events?after={table.version}&wait=60", token=token)


def is_closed(phone):
    try:
        return phone.recv(1) == b""
    except ConnectionError:
        return True


@pytest.mark.parametrize(("waiting", "stalled"), [(0, 512), (400, 112), (250, 0), (800, 0)])
def test_entries_go_through_beside_waiting_and_stalled_phones(start, connect, waiting, stalled):
    require("prlimit")
    server = start("serve", under=["prlimit", "--nofile=256:"])  # the soft limit of macOS
    table = Table.start(server.http)
    poll = long_poll(table)
    followers = [connect(server, poll) for _ in range(waiting)]
    for number in range(stalled):
        length = f"Content-Length: {2 * MB if number % 2 else 100}"
        connect(server, head(f"POST {table.path}/events", length) + b'{"events":')
    await_waiters(server, waiting)
    table.add(*UNDERPAID)
    assert all(answer(phone)[1]["events"] == UNDERPAID for phone in followers)


def test_phones_past_a_hard_limit_on_open_files_are_answered_at_once(start, connect):
    require("prlimit")
    server = start("serve", under=["prlimit", "--nofile=256:256"])
    table = Table.start(server.http)
    poll = long_poll(table)
    followers = [connect(server, poll) for _ in range(250)]
    assert answer(connect(server, head("GET /healthz")))[0] == 200
    table.add(*UNDERPAID)
    answers = [answer(phone) for phone in followers]
    assert {status for status, _ in answers} == {200}
    assert {len(body["events"]) for _, body in answers} == {0, len(UNDERPAID)}


def test_a_client_that_stalls_is_dropped_and_a_slow_one_is_not(start, connect):
    server = start("serve", CAISHEN_CLIENT_TIMEOUT_SECONDS="2")
    body = b'{"role": "referee"}'
    whole = head(f"POST {TOKENS}", f"Content-Length: {len(body)}") + body
    stalled = [connect(server, sent) for sent in (b"", whole[:30], whole[:-1])]
    slow, match = connect(server, whole[:-6]), Table.start(server.http)
    for byte in whole[-6:]:
        assert match.read("/events?after=1&wait=0.5")["events"] == []
        slow.sendall(bytes([byte]))
    assert answer(slow)[0] == 201
    assert all(map(is_closed, stalled))
    assert len(server.http.get(f"{TOKENS}?role=referee").json()["tokens"]) == 1


@pytest.mark.parametrize(
    ("header", "sent"),
    [
        (f"Content-Length: {2 * len(log())}", log()),
        (f"Content-Length: {MB}", log()),
        ("Transfer-Encoding: chunked", b"%x\r\n%b\r\n" % (len(log()), log())),
    ],
    ids=["small", "large", "chunked"],
)
def test_an_upload_that_is_cut_off_is_not_taken_for_the_whole_file(server, connect, header, sent):
    phone = connect(server, head(f"POST {SUBMISSIONS}", header, "Expect: 100-continue"))
    assert phone.recv(100) == b"HTTP/1.1 100 Continue\r\n\r\n"
    phone.sendall(sent)
    phone.shutdown(socket.SHUT_WR)
    assert is_closed(phone)
    whole = server.http.post(SUBMISSIONS, content=iter([log(title="whole"), b"\n"])).json()
    assert [each["id"] for each in server.http.get(SUBMISSIONS).json()["submissions"]] == [
        whole["id"]
    ]


def test_a_large_body_is_refused_before_it_is_sent_or_once_it_passes_the_limit(server, connect):
    stranger = connect(server, head(f"POST {SUBMISSIONS}", f"Content-Length: {MB}", token=None))
    assert answer(stranger)[0] == 401
    assert server.http.post(TOKENS, content=iter([b" " * MAX_BODY_BYTES, b"{}"])).status_code == 413


def test_thirty_large_photos_at_once_fit_in_little_memory(server):
    photo = plain("PNG", (2200, 2300), compress_level=0)
    assert len(photo) > 14 * MB
    body = json.dumps({"reason": "x", "photo": base64.b64encode(photo).decode()}).encode()
    paths = [f"{Table.start(server.http).path}/disputes" for _ in range(30)]

    def send(path):
        pieces = (body[start : start + MB] for start in range(0, len(body), MB))
        return server.http.post(path, content=pieces, timeout=300)

    sent, peak = at_once(server, send, paths)
    assert {each.status_code for each in sent} == {201}
    assert peak < 500 * MB

    # Thirty slow phones, each of which has taken only the start of its photo.
    photos = [f"{path}/{each.json()['step']}/photo" for path, each in zip(paths, sent, strict=True)]
    process = psutil.Process(server.process.pid)
    before = process.memory_info().rss
    with ExitStack() as reading:
        answers = [reading.enter_context(server.http.stream("GET", path)) for path in photos]
        assert process.memory_info().rss - before < 150 * MB
        assert answers[0].read() == photo


def at_once(server, send, paths):
    """The answers, and the server's peak memory meanwhile."""
    process, peak = psutil.Process(server.process.pid), 0
    with ThreadPoolExecutor(len(paths)) as pool:
        sending = [pool.submit(send, path) for path in paths]

        def all_are_answered():
            nonlocal peak
            peak = max(peak, process.memory_info().rss)
            return all(each.done() for each in sending)

        eventually(all_are_answered, seconds=300)
    return [each.result() for each in sending], peak


def test_a_long_poll_ends_when_its_phone_leaves_or_the_server_stops(server, connect):
    poll = long_poll(Table.start(server.http))
    leaving, staying = connect(server, poll), connect(server, poll)
    await_waiters(server, 2)
    leaving.close()
    await_waiters(server, 1)
    if os.name != "nt":
        server.process.send_signal(signal.SIGTERM)
        assert answer(staying) == (200, {"events": [], "version": 1, "authors": []})
        assert server.process.wait(20) == 0


def test_a_long_poll_hears_of_another_servers_entries_and_revocations(server, start, connect):
    table = Table.start(start("serve").http)
    issued = accepted(table.client.post(TOKENS, json={"role": "referee"}))
    revoked, follower = (
        connect(server, long_poll(table, each)) for each in (issued["token"], DIRECTOR_TOKEN)
    )
    await_waiters(server, 2)
    table.client.delete(f"{TOKENS}/{issued['id']}")
    assert answer(revoked)[0] == 401
    table.add(*UNDERPAID)
    assert answer(follower)[1]["events"] == UNDERPAID


def sign_in(server, **headers):
    signed_in = server.http.post("/sign-in", headers=headers)
    return next(each for each in signed_in.headers.get_list("Set-Cookie") if "HttpOnly" in each)


def test_the_cookie_is_secure_behind_a_tls_proxy_and_only_there(server):
    assert "Secure" not in sign_in(server)
    assert "Secure" in sign_in(server, **{"X-Forwarded-Proto": "https"})
    assert "Secure" in sign_in(server, Origin="https://mahjong.example")


@pytest.mark.parametrize("other", ["名字".encode(), "名字".encode("gbk"), b"x" * 9000], ids=len)
def test_another_programs_cookie_signs_nobody_out(server, connect, other):
    ours = sign_in(server).partition(";")[0]
    cookies = f"Cookie: name={other.decode(errors='surrogateescape')}; {ours}"
    assert answer(connect(server, head(f"GET {TOKENS}", cookies, token=None)))[0] == 200


def test_an_address_typed_in_chinese_is_understood(server, connect):
    Table.start(server.http, players=["张三", "乙", "丙", "丁"])
    for name, count in [("张三", 1), ("李四", 0)]:
        _, found = answer(connect(server, head(f"GET {API}/matches?name={name}")))
        assert len(found["matches"]) == count


def test_a_malformed_request_leaves_no_token_in_the_log(server, connect):
    phone = connect(server, head("GET /healthz", token=f"{DIRECTOR_TOKEN}\0"))
    assert phone.recv(12).endswith(b" 400")
    assert server.http.get("/healthz").is_success
    assert DIRECTOR_TOKEN not in server.output + (server.data / "caishen.log").read_text("utf-8")
