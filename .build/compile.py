"""Compiles the hot modules with mypyc while a wheel is built, where a C compiler is at hand.

The same source runs uncompiled elsewhere, only slower. CAISHEN_COMPILE=0 asks for that, and
CAISHEN_COMPILE=1 makes a failure to compile an error.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# Compiled, a generator expression that is kept in a variable runs to its end at once, and a
# msgspec Struct loses its field types. So no compiled module defines a Struct.
HOT = [
    "events/formats/limits.py",
    "events/formats/lines.py",
    "events/hand_starts.py",
    "events/proof/framing.py",
    "replays/engine/[!_]*.py",
    "replays/match/agreement.py",
    "replays/match/corrections.py",
    "replays/match/decisions.py",
    "replays/match/hand_checks.py",
    "replays/match/order.py",
    "replays/match/redaction.py",
    "replays/match/rulings.py",
    "replays/match/secrecy.py",
    "replays/match/state.py",
    "replays/match/swaps.py",
    "replays/match/table_figure.py",
    "replays/match/totals.py",
    "replays/messages/patterns.py",
    "replays/messages/steps.py",
    "replays/messages/terms.py",
    "replays/play/bots.py",
    "replays/play/efficient.py",
    "replays/play/values/[!_]*.py",
    "replays/rules/payments.py",
    "replays/rules/scoring.py",
    "replays/rules/shanten.py",
    "replays/rules/shapes.py",
    "replays/rules/wall.py",
    "replays/tournament/seating/costs.py",
    "replays/tournament/seating/search.py",
    "replays/views/explanation.py",
    "replays/views/groups.py",
    "replays/views/report.py",
    "replays/views/step_state.py",
    "replays/messages/report_text.py",
]
DEFINES_STRUCTS = "directives.py"

SETUP = """
from mypyc.build import mypycify
from setuptools import setup

setup(packages=[], ext_modules=mypycify({modules!r}, debug_level="0", group_name="caishen"))
"""


class Compile(BuildHookInterface):
    def initialize(self, version, build_data):
        self.work = Path(tempfile.mkdtemp())
        wanted = os.environ.get("CAISHEN_COMPILE")
        if version == "editable" or wanted == "0":
            return
        outcome = self.compile()
        if outcome.returncode != 0:
            if wanted == "1":
                raise RuntimeError(outcome.stdout)
            self.app.display_warning("Could not compile; Caishen will run as plain Python.")
            return
        built = self.work / "built"
        for path in built.rglob("*"):
            if path.is_file():
                build_data["force_include"][str(path)] = path.relative_to(built).as_posix()
        build_data.update(pure_python=False, infer_tag=True)

    def compile(self):
        for package in ("events", "replays", "service"):
            shutil.copytree(Path(self.root, package), self.work / package)
        modules = [
            path.relative_to(self.work).as_posix()
            for pattern in HOT
            for path in sorted(self.work.glob(pattern))
            if path.name != DEFINES_STRUCTS
        ]
        (self.work / "setup.py").write_text(SETUP.format(modules=modules))
        return subprocess.run(
            [sys.executable, "setup.py", "build_ext", "--build-lib", "built"],
            cwd=self.work,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            errors="replace",
        )

    def finalize(self, version, build_data, artifact_path):
        shutil.rmtree(self.work, ignore_errors=True)
