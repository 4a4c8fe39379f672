"""What can be seated."""

from collections.abc import Sequence

from events.text import ExplainedError, Text

MAX_PLAYERS = 500
MAX_ROUNDS = 30


class SeatingError(ExplainedError):
    """The players cannot be seated as asked."""


def check_player_count(count: int) -> None:
    if not 4 <= count <= MAX_PLAYERS:
        raise SeatingError(
            Text(
                f"Seating needs 4 to {MAX_PLAYERS} players, not {count}.",
                f"排座需要 4 至 {MAX_PLAYERS} 名选手，当前为 {count} 名。",
            )
        )


def check_players(players: Sequence[int]) -> None:
    check_player_count(len(players))
    if len(set(players)) < len(players):
        raise SeatingError(Text("A player is listed twice.", "名单中有选手重复出现。"))


def check_rounds(rounds: int) -> None:
    if not 1 <= rounds <= MAX_ROUNDS:
        raise SeatingError(
            Text(
                f"A plan has 1 to {MAX_ROUNDS} rounds, not {rounds}.",
                f"排座轮数须为 1 至 {MAX_ROUNDS} 轮，当前为 {rounds} 轮。",
            )
        )


def check_places(places: int, players: int) -> None:
    if places % 4 or not 4 <= places <= players:
        raise SeatingError(
            Text(
                f"A cut takes a multiple of 4 players, from 4 to {players // 4 * 4}, not {places}.",
                f"晋级人数须为 4 的倍数，且在 4 至 {players // 4 * 4} 之间，当前为 {places}。",
            )
        )
