"""The yardstick for requests: Flask on granian, with no token, schema, log or rule."""

import sqlite3
import sys
import threading

from flask import Flask, request
from granian import Granian
from psycopg_pool import ConnectionPool

THREADS = 16


def on_sqlite(path):
    database = sqlite3.connect(path, check_same_thread=False, isolation_level=None)
    database.executescript(
        "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; CREATE TABLE bare (body BLOB)"
    )
    lock = threading.Lock()

    def insert(body):
        with lock:
            database.execute("INSERT INTO bare VALUES (?)", [body])

    return insert


def on_postgresql(url):
    pool = ConnectionPool(url, kwargs={"autocommit": True}, min_size=THREADS, open=True)
    with pool.connection() as connection:
        connection.execute("CREATE TABLE bare (body bytea)")

    def insert(body):
        with pool.connection() as connection:
            connection.execute("INSERT INTO bare VALUES (%s)", [body])

    return insert


def create_app():
    app, where = Flask(__name__), sys.argv[2]
    insert = (on_postgresql if where.startswith("postgresql") else on_sqlite)(where)

    @app.get("/read")
    def read():
        return {"version": 1}

    @app.post("/write")
    def write():
        insert(request.get_data())
        return {"version": 1}, 201

    print("ready", flush=True)
    return app


if __name__ == "__main__":
    port = int(sys.argv[1])
    server = Granian(
        "bare", port=port, interface="wsgi", blocking_threads=THREADS, log_enabled=False
    )
    server.serve(target_loader=create_app, wrap_loader=False)
