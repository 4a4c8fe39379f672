"""The service's Ed25519 key, and the receipts that it signs."""

import re
from typing import Annotated, Final

from msgspec import Meta, Struct

from events.play import Hex32
from events.proof.chain import Row
from events.proof.framing import framed
from events.text import ExplainedError, Text

RECEIPT_FORMAT: Final = "caishen-receipt-1"
_KEY_PREFIX: Final = "ed25519:"
_SIGNATURE_BYTES: Final = 64

Word = Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{1,100}\Z")]
PublicKey = Annotated[str, Meta(pattern=rf"^{_KEY_PREFIX}[0-9a-f]{{64}}\Z")]
Signature = Annotated[str, Meta(pattern=r"^[0-9a-f]{128}\Z")]


class Receipt(Struct, frozen=True):
    """The service's word that a match's first `version` events have this chain hash."""

    match: Word
    version: int
    hash: Hex32
    signature: str

    def is_signed_by(self, public_key: str) -> bool:
        message = _receipt_message(self.match, self.version, self.hash)
        return is_signature(self.signature, message, public_key)


class SigningKey:
    def __init__(self, secret: bytes) -> None:
        """`secret` is 32 random bytes."""
        from nacl.bindings import crypto_sign, crypto_sign_seed_keypair

        public, self._private = crypto_sign_seed_keypair(secret)
        self._with_signature = crypto_sign
        self.public_key = _KEY_PREFIX + public.hex()

    def sign(self, message: bytes) -> str:
        return self._with_signature(message, self._private)[:_SIGNATURE_BYTES].hex()

    def receipt(self, row: Row) -> Receipt:
        signed = row.stream, row.version, row.hash
        return Receipt(*signed, self.sign(_receipt_message(*signed)))


def read_public_key(typed: str) -> str:
    """The key in its one written form, whatever its letter case, spacing or missing prefix."""
    digits = "".join(typed.lower().split()).removeprefix(_KEY_PREFIX)
    if not re.fullmatch("[0-9a-f]{64}", digits):
        raise ExplainedError(
            Text(
                f'That is not a public key, which is "{_KEY_PREFIX}" and 64 hexadecimal digits.',
                f"这不是有效的公钥：公钥应为“{_KEY_PREFIX}”加 64 位十六进制数字。",
            )
        )
    return _KEY_PREFIX + digits


def is_signature(signature: str, message: bytes, public_key: str) -> bool:
    from nacl.exceptions import BadSignatureError
    from nacl.signing import VerifyKey

    key = VerifyKey(bytes.fromhex(public_key.removeprefix(_KEY_PREFIX)))
    try:
        key.verify(message, bytes.fromhex(signature))
    except (BadSignatureError, ValueError):
        return False
    return True


def _receipt_message(match: str, version: int, chain_hash: str) -> bytes:
    return framed(RECEIPT_FORMAT, match, version, chain_hash)
