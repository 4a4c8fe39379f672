"""Runs the benchmarks that are named, or all of them, on the installed package."""

import importlib
import subprocess
import sys
from pathlib import Path

from replays.engine import fold

# Last, so that only `tests` comes from this checkout.
sys.path.append(str(Path(__file__).parents[2]))

BENCHMARKS = [
    "verifying",
    "storing",
    "day",
    "moves",
    "uploading",
    "features",
    "lists",
    "standings",
    "club",
    "editions",
    "rulings",
    "seating",
    "review",
    "play_reviews",
    "viewer",
    "dealt_table",
    "phones",
    "taking_home",
    "feed",
]

if __name__ == "__main__":
    names = sys.argv[1:] or BENCHMARKS
    if len(names) > 1:
        for name in names:  # apart, so that none inherits another's memory
            subprocess.run([sys.executable, "-P", __file__, name], check=True)
    else:
        form = "plain Python" if fold.__file__.endswith(".py") else "compiled"
        print(f"\n== {names[0]} ({form})", flush=True)
        importlib.import_module(f"tests.bench.{names[0]}").main()
