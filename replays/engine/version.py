"""The version of the scoring. It rises whenever a fix can change a stored match's figures."""

from typing import Final

ENGINE_VERSION: Final = 2
