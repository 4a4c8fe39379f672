"""What a table notes for the referee, and the penalty that it wrote down."""

import re
from typing import Final, Literal

from events.formats.sheets.players import Players, mentioned
from events.formats.sheets.remarks import refusal
from events.formats.sheets.words import figure, plain
from events.play import MAX_POINTS, MAX_TEXT_LENGTH, Incident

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
_PENALTY_FORMS: Final = [
    re.compile(form)
    for form in (
        rf"(?:罚分?|扣分?|penalty(?: of)?|(?<![0-9])-)[ :]*{_AMOUNT}",
        rf"(?<![0-9.]){_AMOUNT} ?(?:分|points?|pts?)",
        rf"(?<![0-9.:/-]){_AMOUNT}\)?$",
    )
]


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
    found = next(filter(None, (form.search(clause) for form in _PENALTY_FORMS)), None)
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
