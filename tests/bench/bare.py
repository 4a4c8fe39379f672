"""The yardstick for requests: Flask on granian, with no token, schema, log or rule."""

import sqlite3
import sys
import threading

from flask import Flask, request
from granian import Granian


def create_app():
    app, lock = Flask(__name__), threading.Lock()
    database = sqlite3.connect(sys.argv[2], check_same_thread=False, isolation_level=None)
    database.executescript(
        "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; CREATE TABLE events (body BLOB)"
    )

    @app.get("/read")
    def read():
        return {"version": 1}

    @app.post("/write")
    def write():
        body = request.get_data()
        with lock:
            row = database.execute("INSERT INTO events VALUES (?)", [body]).lastrowid
        return {"version": row}, 201

    return app


if __name__ == "__main__":
    server = Granian("bare", port=int(sys.argv[1]), interface="wsgi", blocking_threads=16)
    server.serve(target_loader=create_app, wrap_loader=False)
