"""A bot's player id, which marks its seat in the record and makes the match a practice game."""

from collections.abc import Iterable
from typing import Final, Literal, get_args

SeatBot = Literal["efficient", "expert"]

_BOTS: Final[tuple[SeatBot, ...]] = get_args(SeatBot)


def bot_id(bot: SeatBot, seat: int) -> str:
    return f"bot:{bot}:{seat}"


def bot_of(player_id: str | None) -> SeatBot | None:
    return next((bot for bot in _BOTS if (player_id or "").startswith(f"bot:{bot}:")), None)


def has_bots(player_ids: Iterable[str]) -> bool:
    return any(map(bot_of, player_ids))
