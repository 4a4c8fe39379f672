import subprocess
import sys


def test_importing_the_reader_does_not_load_the_signing_library():
    script = "import sys, events.formats.export; print('nacl' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script]).strip() == b"False"
