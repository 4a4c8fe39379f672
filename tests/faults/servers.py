"""A PostgreSQL and a Redis of a test's own, which it may crash, on free loopback ports."""

import os
import random
import secrets
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

from tests.support.serving import eventually


def program(name):
    """Debian keeps PostgreSQL's programs off the PATH."""
    debian = sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"))
    return str(debian[-1]) if debian else shutil.which(name)


def require(*names):
    for name in names:
        if program(name) is None:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(f"no {name}")


def free_port():
    """Below those that the system hands out, so that it stays free over a restart."""
    while True:
        port = random.SystemRandom().randrange(20_000, 30_000)
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port


def is_listening(port):
    with socket.socket() as knock:
        return knock.connect_ex(("127.0.0.1", port)) == 0


class PostgreSQL:
    def __init__(self, folder, password):
        self.port = free_port()
        self.url = f"postgresql://caishen:{password}@127.0.0.1:{self.port}/caishen"
        self._folder, self._password = folder, password
        self._user = "postgres" if os.name == "posix" and os.geteuid() == 0 else None
        (folder / "password").write_text(password)
        if self._user:  # it refuses to run as root
            for path in (folder, folder / "password"):
                shutil.chown(path, self._user)
        settings = "--no-sync -U caishen -E UTF8 --locale=C -A scram-sha-256 --pwfile=password"
        self._run("initdb", *settings.split(), "data")

    def create_database(self, name="caishen", encoding="UTF8"):
        options = f"-h 127.0.0.1 -p {self.port} -U caishen -T template0 -E {encoding}"
        self._run("createdb", *options.split(), name)
        return f"{self.url.rpartition('/')[0]}/{name}"

    @contextmanager
    def behind_pgbouncer(self):
        """The URL of a pooler in transaction mode, with fewer connections than its clients."""
        port = free_port()
        (self._folder / "users").write_text(f'"caishen" "{self._password}"')
        (self._folder / "pgbouncer.ini").write_text(
            f"[databases]\n* = host=127.0.0.1 port={self.port}\n[pgbouncer]\n"
            f"listen_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
            "auth_type = scram-sha-256\nauth_file = users\n"
            "pool_mode = transaction\ndefault_pool_size = 3\n"
        )
        command = [program("pgbouncer"), "--quiet", "pgbouncer.ini"]
        with subprocess.Popen(command, cwd=self._folder, user=self._user) as pooler:
            try:
                eventually(lambda: is_listening(port))
                yield self.url.replace(f":{self.port}/", f":{port}/")
            finally:
                pooler.kill()

    def start(self):
        options = f"-p {self.port} -h 127.0.0.1 -c unix_socket_directories="
        self._run("pg_ctl", "start", "-D", "data", "-l", "log", "-t", "300", "-o", options)

    def crash(self):
        self._run("pg_ctl", "stop", "-D", "data", "-m", "immediate")

    def _run(self, name, *args):
        subprocess.run(
            [program(name), *args],
            cwd=self._folder,
            user=self._user,
            env=os.environ | {"PGPASSWORD": self._password},
            stdout=subprocess.DEVNULL,
            check=True,
        )


class Redis:
    """Keeps nothing on disk, so a crash loses every message."""

    def __init__(self, folder):
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}/0"
        self._folder = folder

    def start(self):
        command = ["redis-server", "--port", str(self.port), "--bind", "127.0.0.1", "--save", ""]
        self._process = subprocess.Popen(command, cwd=self._folder, stdout=subprocess.DEVNULL)
        eventually(lambda: is_listening(self.port))

    def crash(self):
        self._process.kill()
        self._process.wait()


@contextmanager
def own_servers(password=None):
    with tempfile.TemporaryDirectory() as name:
        postgresql = PostgreSQL(Path(name), password or secrets.token_hex())
        redis = Redis(name)
        postgresql.start()
        try:
            redis.start()
            postgresql.create_database()
            yield postgresql, redis
        finally:
            postgresql.crash()
            redis.crash()
