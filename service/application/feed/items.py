"""What a follower is told, and who may be told it."""

from typing import Literal, NamedTuple

from msgspec import Struct

ItemType = Literal[
    "match_started",
    "hand_finished",
    "match_ended",
    "result_changed",
    "dispute_opened",
    "ruling_made",
    "round_opened",
    "round_cancelled",
    "round_closed",
    "edition_published",
    "standings_shown",
    "updated",
]

# Who may see an item: whoever reads its match or tournament; reads its match or sees the
# standings; reads its match; belongs to its table; referees its match.
Access = Literal["open", "results", "match", "table", "referee"]


class FeedTable(Struct, frozen=True):
    table: int
    match_id: str
    players: list[str]


class FeedPlacing(Struct, frozen=True):
    player: str
    name: str
    rank: int | None
    points: float
    score: int


class FeedItem(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """One thing that happened. A field that its type does not have is left out.

    `winner`, `payments` and `official_totals` follow the order of `players`.
    """

    cursor: str
    type: ItemType
    at: str
    tournament_id: str | None = None
    tournament_name: str | None = None
    match_id: str | None = None
    round: int | None = None
    table: int | None = None
    title: str | None = None
    title_zh: str | None = None
    players: list[str] | None = None
    imported: bool | None = None
    version: int | None = None

    official_totals: list[int] | None = None
    finished_hands: int | None = None
    ended: bool | None = None
    voided: bool | None = None
    provisional: bool | None = None

    hand: int | None = None
    outcome: str | None = None
    winner: int | None = None
    winner_name: str | None = None
    multiplier: int | None = None
    name: str | None = None
    name_zh: str | None = None
    payments: list[int] | None = None

    step: int | None = None
    kind: str | None = None
    summary: str | None = None
    summary_zh: str | None = None
    reason: str | None = None
    by: str | None = None

    tables: list[FeedTable] | None = None
    byes: list[str] | None = None
    edition: int | None = None
    cause: str | None = None
    standings: list[FeedPlacing] | None = None


class Draft(NamedTuple):
    """An item that has no cursor yet."""

    access: Access
    item: FeedItem


def bare_update(
    at: str, tournament_id: str | None, match_id: str | None, cursor: str = ""
) -> FeedItem:
    """Says that something changed, and nothing of what."""
    return FeedItem(
        cursor=cursor, type="updated", at=at, tournament_id=tournament_id, match_id=match_id
    )
