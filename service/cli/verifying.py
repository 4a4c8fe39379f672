"""Verifies one file for `caishen verify`: its proof, if it has one, and then each match."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any, BinaryIO, NamedTuple, TypeAlias

import msgspec

from events.formats.reading import ReadOptions, read_matches
from events.formats.signed import is_export, is_photo_archive
from events.text import ExplainedError, Language, Text
from events.transcript import LedgerError, Mistake, Transcript, UnreadableError
from replays.match.state import MatchState, audit
from replays.rules.options import BadRulesError, Rules
from replays.views.report import report
from replays.views.report_types import Report
from service.cli.ledger_lines import LedgerReport, ledger_reports

if TYPE_CHECKING:
    from service.application.seasons.archive_check import CheckedSeason
    from service.application.tournaments.archive_check import CheckedTournament

Checked: TypeAlias = "CheckedTournament | CheckedSeason"
Outcome: TypeAlias = "tuple[MatchState, Report] | Checked | LedgerReport | ExplainedError"

_UNSIGNED = Text(
    "this file is not signed, so it cannot be checked against a key or a receipt",
    "这个文件没有签名，无法用公钥或回执核对",
)
_UNSIGNED_RULINGS = Text(
    "This file is not signed: anyone could have written its rulings.",
    "这个文件没有签名：其中的裁定无法证明出自裁判。",
)


class Checks(NamedTuple):
    reading: ReadOptions
    rules: Rules | None
    key: str | None
    receipts: list[bytes]
    language: Language
    as_json: bool


def verify_file(stream: BinaryIO, name: str, checks: Checks) -> Iterator[Outcome]:
    if is_photo_archive(stream) or is_export(stream):
        transcripts, proof, notes, checked = _open_signed(stream, checks)
        yield from verify_matches(transcripts, name, checks, proof, notes)
        yield from checked
    elif checks.key is not None or checks.receipts:
        raise ExplainedError(_UNSIGNED)
    else:
        try:
            yield from verify_matches(read_matches(stream, checks.reading), name, checks)
        except LedgerError:
            yield from ledger_reports(stream, name, checks.reading.answers, checks.language)


def verify_matches(
    transcripts: Iterator[Transcript],
    name: str,
    checks: Checks,
    proof: dict[str, Any] | None = None,
    notes: Sequence[Text] = (),
) -> Iterator[Outcome]:
    """One match with unusable rules does not stop the others in its file."""
    for transcript in transcripts:
        try:
            audited = audit(transcript, checks.rules, checks.reading.base)
        except BadRulesError as error:
            yield UnreadableError(Mistake(error.text, transcript.source, transcript.place(1)))
            continue
        found = report(audited, checks.language)
        found.file, found.proof = name, proof
        caveats = [_UNSIGNED_RULINGS] if found.rulings and proof is None else notes
        found.notes += [note.say(checks.language) for note in caveats]
        yield audited, found


def _open_signed(
    stream: BinaryIO, checks: Checks
) -> tuple[Iterator[Transcript], dict[str, Any], list[Text], list[Checked]]:
    from events.formats.export import transcribe_export
    from events.proof.export import open_export
    from events.proof.photo_archive import open_photo_archive, recorded_photos
    from events.proof.receipts import read_receipts

    receipts = [receipt for kept in checks.receipts for receipt in read_receipts(kept)]
    is_packed = is_photo_archive(stream)
    export = (open_photo_archive if is_packed else open_export)(stream, checks.key, receipts)
    key, confirmed, unrelated = export.public_key, len(export.confirmed), len(export.unrelated)
    if export.pinned:
        notes = [
            Text(
                "Unchanged since it was signed with the key you gave.",
                "自你指定的密钥签署以来未被改动。",
            )
        ]
    else:
        notes = [
            Text(
                f"No key was pinned. The file fits the key that it names itself, {key}, "
                "which anyone could have made. Pass the club's key with --key.",
                f"未指定公钥。文件与它自带的公钥 {key} 相符，但任何人都能生成密钥。"
                "请用 --key 指定俱乐部的公钥。",
            )
        ]
    if export.origin is not None:
        notes.append(export.origin.caveat)
    photos = len(export.photos) if is_packed else 0
    if is_packed:
        named = len(recorded_photos(export))
        notes.append(
            Text(
                f"Photos checked: {photos} of the {named} that the archive's records name.",
                f"存档的记录中共有 {named} 张照片，已核验 {photos} 张。",
            )
        )
    if receipts:
        notes.append(
            Text(
                f"Receipts confirmed: {confirmed}. For other matches, so not checked: {unrelated}.",
                f"已核实回执 {confirmed} 张；另有 {unrelated} 张属于其他对局，未核对。",
            )
        )
    proof = {
        "public_key": key,
        "pinned": export.pinned,
        "receipts_confirmed": confirmed,
        "receipts_unrelated": unrelated,
        "photos_checked": photos,
        "imported": export.origin and msgspec.to_builtins(export.origin),
    }
    checked: list[Checked] = []
    if any(stream.kind != "match" for stream in export.streams):
        from service.application.seasons.archive_check import check_seasons
        from service.application.tournaments.archive_check import check_tournaments

        checked = [*check_tournaments(export), *check_seasons(export)]
    return iter(transcribe_export(export)), proof, notes, checked
