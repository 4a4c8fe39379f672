"""What reaches a broker, and what must not reach the log."""

import shutil
import socket
import ssl
import subprocess
import threading
from contextlib import suppress
from datetime import timedelta

import pytest
from kombu.exceptions import OperationalError
from sqlmodel import update

from events.text import ExplainedError
from service.db.sql import now
from service.db.tables import StoredJob
from service.settings import Settings
from service.tasks.app import create_celery
from service.tasks.broker import Broker
from tests.support.service.uploads import SUBMISSIONS, log, send
from tests.support.serving import eventually


def celery_on(url):
    return create_celery(Settings(broker_url=url), installation=None)


def test_a_task_is_sent_by_name_once_and_again_if_no_worker_takes_it(client, installation):
    celery = create_celery(installation.settings, lambda: installation)
    broker = Broker(installation, celery=celery)
    submission = client.post(SUBMISSIONS, data=log()).json["id"]
    with celery.connection_for_read() as connection, connection.SimpleQueue("caishen") as queue:
        broker.send_due()
        broker.send_due()
        message = queue.get_nowait()
        assert (message.headers["task"], message.payload[0]) == ("caishen.submission", [submission])
        assert queue.qsize() == 0
        with installation.database.write() as session:
            earlier = now() - timedelta(seconds=6)
            session.exec(update(StoredJob).values(due=earlier, sent=earlier))
        broker.send_due()
        assert queue.get_nowait().headers["id"] == message.headers["id"]


@pytest.mark.parametrize("written", ["left/right", "left?ri#g;ht@", "left%2Fright"])
@pytest.mark.parametrize("scheme", ["redis", "amqp"])
def test_a_password_may_hold_any_character(scheme, written):
    connection = celery_on(f"{scheme}://club:{written}@127.0.0.1:9/0").connection_for_write()
    assert (connection.hostname, connection.port) == ("127.0.0.1", 9)
    assert connection.password == written.replace("%2F", "/")
    assert "left" not in connection.as_uri()


@pytest.mark.parametrize("url", ["redis://:left/right", "sqs://a:left@b", "redis://:left@[x"])
def test_a_malformed_address_is_refused_without_being_repeated(url):
    with pytest.raises(ExplainedError, match="CAISHEN_BROKER_URL") as refusal:
        celery_on(url)
    assert "left" not in str(refusal.value) and refusal.value.__context__ is None


def test_no_part_of_a_password_is_logged_while_the_broker_is_down(start):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        url = f"redis://:left/right@127.0.0.1:{closed.getsockname()[1]}/0"
        server, worker = (start(each, CAISHEN_BROKER_URL=url) for each in ("serve", "worker"))
        send(server, log())
        eventually(lambda: "cannot send" in server.output and "Cannot connect" in worker.output)
    said = server.output + worker.output + (server.data / "caishen.log").read_text("utf-8")
    assert "left" not in said and "right" not in said


@pytest.mark.skipif(not shutil.which("openssl"), reason="no openssl to make a certificate")
@pytest.mark.parametrize("scheme", ["rediss", "amqps"])
@pytest.mark.parametrize(("is_trusted", "fault"), [(False, "self.signed"), (True, "mismatch")])
def test_a_certificate_must_be_trusted_and_name_the_host(
    scheme, is_trusted, fault, tmp_path, monkeypatch
):
    key, certificate = tmp_path / "key", tmp_path / "certificate"
    make = ["openssl", "req", "-x509", "-newkey", "ed25519", "-nodes", "-subj", "/CN=elsewhere"]
    subprocess.run([*make, "-keyout", key, "-out", certificate], check=True, capture_output=True)
    if is_trusted:
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    with socket.create_server(("127.0.0.1", 0)) as listener:

        def shake_hands():
            with suppress(OSError):
                context.wrap_socket(listener.accept()[0], server_side=True).close()

        threading.Thread(target=shake_hands, daemon=True).start()
        celery = celery_on(f"{scheme}://127.0.0.1:{listener.getsockname()[1]}/0")
        with pytest.raises(OperationalError, match=fault):
            celery.connection_for_write().ensure_connection(max_retries=0)
