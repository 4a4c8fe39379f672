# PyInstaller's recipe for the app: dist/Caishen/, and on macOS dist/Caishen.app too.
import runpy
import sys
from pathlib import Path

from PyInstaller.utils.hooks import copy_metadata

here = Path(SPECPATH)
contents = runpy.run_path(here / "app_contents.py")["Contents"](here.parent / "pyproject.toml")

analysis = Analysis(
    [str(here / "app_entry.py")],
    hiddenimports=sorted(contents.modules),
    datas=contents.data + copy_metadata("caishen"),
    excludes=contents.excluded,
)
program = EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    [("X utf8", None, "OPTION")],
    exclude_binaries=True,
    name="Caishen",
    console=False,
)
folder = COLLECT(program, analysis.binaries, analysis.datas, name="Caishen")
if sys.platform == "darwin":
    # It has no window, so it takes no place in the Dock.
    BUNDLE(folder, name="Caishen.app", info_plist={"LSUIElement": True})
