"""The receipts that a player kept, and what they show about a signed record."""

import re
from collections.abc import Iterator, Mapping, Sequence
from io import BytesIO
from json import JSONDecoder
from typing import Final

import msgspec

from events.formats.encoding import open_text
from events.formats.log import COMMENT_MARKS
from events.proof.chain import Row, TamperedError
from events.proof.signing import Receipt
from events.text import ExplainedError, Text

MAX_RECEIPT_BYTES: Final = 16 * 2**20
_NEXT_VALUE: Final = re.compile(r"[^\s,]")


def read_receipts(content: bytes) -> list[Receipt]:
    """Reads receipts or whole answers that hold one: alone, one after another, or in an array."""
    if len(content) > MAX_RECEIPT_BYTES:
        size = MAX_RECEIPT_BYTES // 2**20
        raise ExplainedError(
            Text(f"A file of receipts may be at most {size} MB.", f"回执文件不能超过 {size} MB。")
        )
    try:
        lines = open_text(BytesIO(content))
        text = "".join("\n" if line.startswith(COMMENT_MARKS) else line for line in lines)
        receipts = [
            _receipt(item)
            for value in _json_values(text)
            for item in (value if isinstance(value, list) else [value])
        ]
    except (ValueError, RecursionError, msgspec.ValidationError) as error:
        raise ExplainedError(
            Text(
                "The file of receipts cannot be read. A receipt is JSON with match, version, hash "
                f"and signature ({error}).",
                "无法读取回执文件。"
                f"回执应是含 match、version、hash 和 signature 的 JSON（{error}）。",
            )
        ) from error
    if not receipts:
        raise ExplainedError(Text("The file of receipts is empty.", "回执文件是空的。"))
    return receipts


def _receipt(item: object) -> Receipt:
    fields = item.get("receipt", item) if isinstance(item, dict) else item
    return msgspec.convert(fields, Receipt, strict=False)


def _json_values(text: str) -> Iterator[object]:
    decoder = JSONDecoder()
    end = 0
    while start := _NEXT_VALUE.search(text, end):
        value, end = decoder.raw_decode(text, start.start())
        yield value


def confirm_receipts(
    receipts: Sequence[Receipt], streams: Mapping[str, Sequence[Row]], public_key: str
) -> tuple[Receipt, ...]:
    """The receipts that are for these streams. Raises TamperedError unless all of those hold."""
    for receipt in receipts:
        if not receipt.is_signed_by(public_key):
            raise TamperedError(_forged(receipt))
    relevant = tuple(receipt for receipt in receipts if receipt.match in streams)
    hashes = {(row.stream, row.version): row.hash for rows in streams.values() for row in rows}
    # A rewritten history is certain, while an early end may be innocent, so that is named last.
    for receipt in sorted(
        relevant, key=lambda r: (r.version > streams[r.match][-1].version, r.version)
    ):
        end = streams[receipt.match][-1].version
        if receipt.version > end:
            raise TamperedError(_ends_early(receipt, end))
        if hashes.get((receipt.match, receipt.version)) != receipt.hash:
            raise TamperedError(_rewritten(receipt))
    return relevant


def _forged(receipt: Receipt) -> Text:
    return Text(
        f"The receipt for version {receipt.version} was not signed with this export's key: "
        "the receipt was forged or altered, or the export comes from another signer.",
        f"版本 {receipt.version} 的回执不是用这份导出文件的密钥签署的："
        "回执系伪造或被改动过，或者导出文件出自另一个签署方。",
    )


def _rewritten(receipt: Receipt) -> Text:
    return Text(
        f"The history was rewritten and signed again: the same key signed a receipt for version "
        f"{receipt.version}, and the export differs from it at or before that step.",
        f"记录被改写后重新签了名：同一把密钥签发过版本 {receipt.version} 的回执，"
        "而导出文件在该步或之前的内容与回执不符。",
    )


def _ends_early(receipt: Receipt, end: int) -> Text:
    return Text(
        f"The receipt for version {receipt.version} is not confirmed, because the export ends at "
        f"version {end}. Either the history was cut short and signed again, or the export was made "
        "before the receipt or leaves out a hand in play. Ask for a new export once that hand is "
        "over: if it too ends early, the history was cut short.",
        f"版本 {receipt.version} 的回执无法确认，因为导出文件只到版本 {end}。"
        "可能是记录被截短后重新签了名，也可能是导出早于回执，或未包含尚在进行的一局。"
        "请在该局结束后重新导出；如果仍然缺少，就说明记录被截短了。",
    )
