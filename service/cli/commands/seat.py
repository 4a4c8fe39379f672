"""`caishen seat`: a fixed seating plan, with no server."""

import secrets
from collections.abc import Iterable, Iterator

import click
import msgspec

from events.text import Language, Text, listed
from replays.tournament.seating import MAX_PLAYERS, MAX_ROUNDS, Round, fixed_plan, quality
from replays.tournament.seating.limits import check_player_count
from service.cli.options import explained, json_option, language_option

_SEATS = Text("Table   East  South   West  North", " 桌号     东     南     西     北")


@click.command()
@click.option("--players", type=int, required=True, help=f"How many players: 4 to {MAX_PLAYERS}.")
@click.option("--rounds", type=int, required=True, help=f"How many rounds: 1 to {MAX_ROUNDS}.")
@click.option("--seed", type=int, help="The same seed gives the same plan. Default: a new one.")
@json_option
@language_option
def command(players: int, rounds: int, seed: int | None, as_json: bool, language: Language) -> None:
    """Plan who sits where, with as few repeat meetings as possible.

    Players are numbered from 1 in the printed plan, and from 0 in JSON.
    """
    if seed is None:
        seed = secrets.randbelow(1_000_000)
    with explained(language):
        check_player_count(players)  # before a range too long to have a length is made
        plan = fixed_plan(range(players), rounds, seed)
    if as_json:
        answer = {
            "rounds": [each.tables for each in plan],
            "byes": [each.byes for each in plan],
            "seed": seed,
            "quality": quality(plan),
        }
        click.echo(msgspec.json.encode(answer).decode())
    else:
        click.echo("\n".join(_lines(plan, players, seed, language)))


def _lines(plan: list[Round], players: int, seed: int, language: Language) -> Iterator[str]:
    yield Text(
        f"Players 1 to {players} · rounds: {len(plan)} · seed {seed}",
        f"选手编号 1 至 {players} · 共 {len(plan)} 轮 · 随机种子 {seed}",
    ).say(language)
    for number, each in enumerate(plan, 1):
        yield Text(f"\nRound {number}", f"\n第 {number} 轮").say(language)
        yield _SEATS.say(language)
        for table, seats in enumerate(each.tables, 1):
            yield f"{table:5}" + "".join(f"{player + 1:7}" for player in seats)
        if each.byes:
            out = _numbers(each.byes)
            yield Text(f"Bye: {out.en}", f"轮空：{out.zh}").say(language)
    found = quality(plan)
    yield Text(
        f"\nRepeat meetings: {found.repeat_meetings}."
        f" A player's counts of the four seats differ by at most {found.seat_imbalance}.",
        f"\n重复同桌 {found.repeat_meetings} 对次。"
        f"每位选手坐东南西北的次数最多相差 {found.seat_imbalance} 次。",
    ).say(language)


def _numbers(players: Iterable[int]) -> Text:
    return listed(Text(str(player + 1), str(player + 1)) for player in players)
