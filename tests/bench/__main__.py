"""Runs the benchmarks that are named, or all of them, on the installed package."""

import importlib
import sys
from pathlib import Path

# Last, so that only `tests` comes from this checkout.
sys.path.append(str(Path(__file__).parents[2]))

BENCHMARKS = [
    "verifying",
    "storing",
    "requests",
    "features",
    "lists",
    "standings",
    "rulings",
    "seating",
    "viewer",
]

if __name__ == "__main__":
    from replays.engine import fold

    print("The fold is", "plain Python." if fold.__file__.endswith(".py") else "compiled.")
    for name in sys.argv[1:] or BENCHMARKS:
        print(f"\n== {name}", flush=True)
        importlib.import_module(f"tests.bench.{name}").main()
