"""What a table notes for the referee, and the penalty that it wrote down."""

import re
from typing import Final, Literal

from msgspec.structs import replace

from events.formats.sheets.account import refusal
from events.formats.sheets.cells import Cells
from events.formats.sheets.players import Players, mentioned
from events.formats.sheets.words import figure, plain
from events.play import MAX_POINTS, MAX_TEXT_LENGTH, Incident
from events.text import Text

Kind = Literal["false_win", "dead_hand", "late", "other"]

_KINDS: Final[dict[Kind, re.Pattern[str]]] = {
    "false_win": re.compile(r"[诈炸错][和胡]|false[ _-]?(?:win|hu|mahjong)"),
    "dead_hand": re.compile(r"相公|停[和胡]|[多少]牌|dead[ _-]?hand"),
    "late": re.compile(r"迟到|\blate(?:ness)?\b"),
    "other": re.compile(r"罚|扣 ?[0-9]|扣分|违规|犯规|违例|警告|\bpenal|\bfoul\b|\bwarning\b"),
}
_DENIED: Final = re.compile(
    r"(?:无人?|没有?|未|\bno )(?:违规|犯规|罚分?|迟到|诈[和胡]|penalt|foul)"
)
_AMOUNT: Final = r"([0-9]{1,12})(?![0-9]|[.:/-][0-9]| ?(?:分钟|min|张|次|局|秒|tiles))"
_PENALTY_FORMS: Final = (
    rf"(?:罚分?|扣分?|penalty(?: of)?|(?<![0-9])-)[ :]*{_AMOUNT}",
    rf"(?<![0-9.]){_AMOUNT} ?(?:分|points?|pts?)",
    rf"(?<![0-9.:/-]){_AMOUNT}\)?$",
)


def incident_kind(text: str) -> Kind | None:
    stated = _DENIED.sub("", plain(text))
    return next((kind for kind, words in _KINDS.items() if words.search(stated)), None)


def read_incidents(text: str, players: Players) -> list[Incident]:
    """One incident, or one for each clause where each names its own player."""
    marked = players.marked(text)
    clauses = [part for part in re.split("[;。]", marked) if part.strip()]
    if len(set(mentioned(marked))) > 1:
        clauses = [part for part in re.split("[;,。、]", marked) if part.strip()]
    if not all(map(mentioned, clauses)) or not clauses:
        clauses = [marked]
    return [
        Incident(
            kind=incident_kind(clause) or incident_kind(marked) or "other",
            seat=seats[0] if len(seats := list(set(mentioned(clause)))) == 1 else None,
            points=_penalty_in(clause),
            note=text[:MAX_TEXT_LENGTH],
        )
        for clause in clauses
    ]


def _penalty_in(clause: str) -> int | None:
    found = next(filter(None, (re.search(form, clause) for form in _PENALTY_FORMS)), None)
    return int(found[1]) if found else None


def read_penalty(text: str, players: Players) -> list[Incident]:
    """A cell of the penalty column: points of either sign, or words with the points."""
    points = figure(text)
    if points is not None and abs(points) <= MAX_POINTS:
        return [Incident(kind="other", points=abs(points))] if points else []
    incidents = read_incidents(text, players)
    if any(incident.points is None and incident.kind == "other" for incident in incidents):
        raise refusal(
            f'"{text}" is not a penalty. Write whole points, such as 16',
            f"“{text}”不是罚分。请写整数，如 16",
        )
    return incidents


def penalties_by_seat(incidents: list[Incident]) -> list[int]:
    return [sum(one.points or 0 for one in incidents if one.seat == seat) for seat in range(4)]


def row_incidents(
    cells: Cells, payments: list[int] | None, seat: int | None
) -> tuple[list[Incident], list[int] | None]:
    """The incidents, and the payments without their penalties.

    `seat` is the player in the winner's column, where the pattern is itself an incident.
    """
    won = seat is None and bool(cells["winner"])
    found: list[Incident] = []
    penalties: list[Incident] = []
    name = "incident" if cells.stated("incident") else "note"
    with cells.reading(name):
        if name == "incident" or incident_kind(cells["note"]):
            found = read_incidents(cells[name], cells.players)
    with cells.reading("offender"):
        if cells.stated("offender"):
            seat = cells.players.seat(cells["offender"])
    with cells.reading("penalty" if cells["penalty"] else name):
        if cells.stated("penalty"):
            penalties = read_penalty(cells["penalty"], cells.players)
        if penalties and not found and cells["note"]:
            found = [replace(read_incidents(cells["note"], cells.players)[0], points=None)]
        found = _merged(found, penalties)
        found = [one if one.seat is not None else replace(one, seat=seat) for one in found]
        if found and payments is not None and sum(payments) < 0:
            found, payments = _apart_from_scores(cells, found, payments, won)
        if not found and cells.stated("offender"):
            cells.leave("offender", Text("no incident stands beside it", "旁边没有违规事项"))
        if any(one.points and one.seat is None for one in found):
            raise refusal(
                "the penalty does not say whose it is. Name one player beside the incident",
                "看不出罚的是谁。请在违规事项旁写上一位选手的姓名",
            )
    return found, payments


def _merged(incidents: list[Incident], penalties: list[Incident]) -> list[Incident]:
    """The incident column's entries with the penalty column's, pair by pair."""
    if len(incidents) != len(penalties):
        return incidents + penalties
    return [
        replace(one, points=penalty.points, seat=one.seat if penalty.seat is None else penalty.seat)
        for one, penalty in zip(incidents, penalties, strict=True)
    ]


def _apart_from_scores(
    cells: Cells, found: list[Incident], payments: list[int], won: bool
) -> tuple[list[Incident], list[int] | None]:
    """Takes out of the row's figures a penalty that was written among them."""
    charged = [seat for seat, points in enumerate(payments) if points]
    if len(found) == 1 and len(charged) == 1 and not won:
        one, points = found[0], -sum(payments)
        if one.seat in (None, charged[0]) and one.points in (None, points):
            return [replace(one, seat=charged[0], points=points)], None
    penalties = penalties_by_seat(found)
    if sum(payments) + sum(penalties) != 0:
        return found, payments
    cells.note("the penalty was counted apart from the scores", "得分里的罚分已分开计算")
    return found, [points + penalty for points, penalty in zip(payments, penalties, strict=True)]


def before_penalties(totals: list[int], sums: list[int], incidents: list[Incident]) -> list[int]:
    """Totals as the sum of the hands alone, whether or not the table took its penalties off."""
    penalties = penalties_by_seat(incidents)
    if sum(totals) + sum(penalties) in (0, sum(sums)) and sum(totals) != sum(sums):
        return [total + penalty for total, penalty in zip(totals, penalties, strict=True)]
    return [
        hands if total + penalty == hands else total
        for total, penalty, hands in zip(totals, penalties, sums, strict=True)
    ]
