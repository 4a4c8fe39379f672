"""The built app's program. With no arguments it is `caishen app`, and otherwise `caishen`."""

import multiprocessing
import os
import runpy
import subprocess
import sys

if __name__ == "__main__":
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:  # on Windows, where the app has no console
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: PTH123, SIM115
    multiprocessing.freeze_support()
    arguments = sys.argv[1:]
    if arguments[:1] == ["-P"]:  # `sys.executable` is this program, and a reader runs a script
        sys.argv = arguments[1:]
        runpy.run_path(sys.argv[0], run_name="__main__")
    elif not arguments and sys.platform == "darwin":
        # Finder never starts a running app again, so the one that it knows of ends at once.
        subprocess.Popen([sys.executable, "app"], start_new_session=True)
    else:
        from service.cli.main import main

        main(arguments or ["app"], prog_name="caishen")
