"""Where the real games are. They are not part of the repository."""

import os
from pathlib import Path

import pytest

DATA = Path(__file__).resolve().parents[3] / "shared" / "data"

# With CI set the test runs, and so fails without them.
needs_real_games = pytest.mark.skipif(
    not DATA.is_dir() and not os.environ.get("CI"), reason="the real games are not at hand"
)
