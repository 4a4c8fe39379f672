"""Runs `PYTHON -m service ARGUMENTS` with every commit slowed by 4 ms, as on a laptop's disk."""

import runpy
import sys
import time

from sqlalchemy import Engine, event

if __name__ == "__main__":
    event.listen(Engine, "commit", lambda _: time.sleep(0.004))
    sys.argv = sys.argv[3:]
    sys.path.insert(0, "")
    runpy.run_module("service", run_name="__main__")
