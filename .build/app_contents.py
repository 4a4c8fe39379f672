"""Lists what goes into the app, from the files of Caishen and of all that it depends on.

PyInstaller follows import statements. It cannot see a module that is found by its place or its
name, an import in compiled code, or a data file. So everything is listed, and a new dependency
needs no line here.
"""

import ast
import inspect
import re
import tomllib
from importlib import metadata
from importlib.machinery import EXTENSION_SUFFIXES
from importlib.util import find_spec
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

PACKAGES = ("events", "replays", "service")
UNWANTED_PARTS = {"..", "__pycache__", "__main__.py", "tests", "testing"}
UNWANTED_SUFFIXES = {".pyc", ".pyi", ".pyx", ".pxd", ".c", ".h", ".map", ".pth"}


class Contents:
    """The arguments of PyInstaller's `Analysis`, for the Caishen that this Python imports."""

    def __init__(self, pyproject):
        self.modules, self.data = set(), []
        self.root = Path(find_spec("service").origin).parents[1]
        needed = _closure(tomllib.loads(pyproject.read_text("utf-8"))["project"]["dependencies"])
        for distribution in map(metadata.distribution, needed):
            for file in distribution.files:
                if not UNWANTED_PARTS & {*file.parts}:
                    self._add(Path(file.locate()), Path(file))
        for path in self.root.glob("caishen__mypyc.*"):
            self._add(path, path.relative_to(self.root))
        for package in PACKAGES:
            for path in (self.root / package).rglob("*.*"):
                self._add_own(path, path.relative_to(self.root))
        # A library's optional imports would bring in the tests' tools.
        self.excluded = ["tkinter"] + [
            module
            for module, owners in metadata.packages_distributions().items()
            if not {*map(canonicalize_name, owners)} & {*needed, "caishen"}
        ]

    def _add_own(self, path, place):
        self._add(path, place)
        if path.suffix == ".py":  # Alembic and the workbook reader run source files
            self.data.append((str(path), str(place.parent)))
            self.modules.update(_imports(path))

    def _add(self, path, place):
        if path.suffix in UNWANTED_SUFFIXES or not path.is_file():
            return
        parts = (*place.parent.parts, inspect.getmodulename(path) or "")
        if path.name.endswith((".py", *EXTENSION_SUFFIXES)):
            # Otherwise it is a library that an extension links to, which PyInstaller follows.
            if all(re.fullmatch(r"\w+", part) for part in parts):
                self.modules.add(".".join(parts).removesuffix(".__init__"))
        elif not place.parts[0].endswith(".libs") and ".dylibs" not in place.parts:
            self.data.append((str(path), str(place.parent)))


def _closure(requirements):
    """The names of these distributions, and of those that they need on this platform."""
    seen, waiting = set(), [(line, "") for line in requirements]
    while waiting:
        line, extra = waiting.pop()
        required = Requirement(line)
        if required.marker is None or required.marker.evaluate({"extra": extra}):
            name = canonicalize_name(required.name)
            for each in {"", *required.extras}:
                if (name, each) not in seen:
                    seen.add((name, each))
                    waiting += [(line, each) for line in metadata.requires(name) or ()]
    return sorted({name for name, _ in seen})


def _imports(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module
