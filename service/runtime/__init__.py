"""What a running process needs: its server, logs, metrics and notifications."""

import os

# aiohttp's C parser refuses Chinese in an address, which curl sends unescaped. Its Python one
# takes it, and is chosen at import.
os.environ["AIOHTTP_NO_EXTENSIONS"] = "1"
