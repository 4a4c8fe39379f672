"""The export of the arena, a tournament platform for bots."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from typing import Annotated, Any, Final

import msgspec
from msgspec import Meta, Struct

from events import play
from events.formats.limits import TOO_MANY_EVENTS, within_hand_limit
from events.formats.times import parse_moment
from events.formats.typed_events import keyword, parse_json
from events.text import ExplainedError, Text
from events.tiles import Tile
from events.transcript import LINES, NOWHERE, Event, Mistake, Source, Transcript, UnreadableError
from events.typed_tiles import Convention, parse_tile

_SEQ: Final = Source("seq")
_KONG_KINDS: Final[dict[str, play.KongKind]] = {"an": "concealed", "ming": "exposed", "bu": "added"}
# What the winner gains for each point of base and multiplier, with the arena's dealer factor of 8.
_DEALER_GAIN: Final = 24
_OTHER_GAIN: Final = 10

_Number = Annotated[int, Meta(ge=0, le=2**31 - 1)]
_Face = Annotated[str, Meta(max_length=10)]
_Start = Annotated[list[_Face], Meta(max_length=34)] | None


class _Data(Struct, frozen=True):
    kind: Any = None
    tiles: tuple[_Face, _Face, _Face] | None = None
    draw: bool = False
    scores: play.Payments | None = None
    fan: Annotated[int, Meta(ge=0, le=play.MAX_POINTS)] | None = None
    final_scores: play.Payments | None = None


class _Entry(Struct):
    type: str
    seq: _Number = NOWHERE
    seat: int = -1
    tile: _Face | None = None
    data: _Data | None = None
    ts: int | float | str | None = None


class _Block(Struct):
    dealer: play.Seat
    round_no: _Number
    events: list[dict[str, Any]] | None = None
    start_hands: tuple[_Start, _Start, _Start, _Start] | None = None
    seq_start: _Number = NOWHERE


class _Player(Struct):
    name: play.Name | None = None
    user_id: play.Name | int | None = None


class _Export(Struct):
    blocks: Annotated[list[_Block], Meta(min_length=1, max_length=play.MAX_MATCH_EVENTS)]
    seats: tuple[_Player, _Player, _Player, _Player] | None = None
    game_id: Any = None


def read_arena(text: str, line: int, base: int | None) -> Transcript:
    """One export, which starts at `line` of its file."""
    try:
        export: _Export = _checked(parse_json(text), _Export)
    except ExplainedError as error:
        raise UnreadableError(Mistake(error.text, LINES, line)) from None
    placed = list(_events(export.blocks, line))
    if len(placed) >= play.MAX_MATCH_EVENTS:
        raise UnreadableError(Mistake(TOO_MANY_EVENTS, LINES, line))
    events = [event for event, _ in placed]
    notes: list[Text] = []
    if base is None:
        base, note = _implied_base(events)
        notes.append(note)
    rounds = {block.round_no for block in export.blocks}
    last = events[-1]
    if len(rounds) < max(rounds) and isinstance(last, play.End) and last.totals:
        events[-1] = play.End(at=last.at)
        totals = " ".join(map(str, last.totals))
        notes.append(
            Text(
                f"This is an excerpt. Its final scores ({totals}) include hands that are not"
                " here, so they were not checked.",
                f"这份导出是节选，终局总分（{totals}）包含不在其中的局，因此没有核对。",
            )
        )
    places = [NOWHERE, *(seq for _, seq in placed)]
    return within_hand_limit(
        Transcript([_match(export, base), *events], _SEQ, places, tuple(notes))
    )


def _checked(data: Any, expected: Any) -> Any:
    try:
        return msgspec.convert(data, expected, strict=False)
    except msgspec.ValidationError as error:
        from events.formats.field_errors import explain

        raise ExplainedError(explain(error, data, expected)) from None


def _match(export: _Export, base: int) -> play.Match:
    seats = export.seats or (_Player(),) * 4
    names = (one.name or str(one.user_id or "ABCD"[seat]) for seat, one in enumerate(seats))
    title = str(export.game_id)[: play.MAX_NAME_LENGTH] if export.game_id else None
    return play.Match(play.four(names), rules="arena", base=base, title=title)


def _events(blocks: list[_Block], line: int) -> Iterator[tuple[Event, int]]:
    current = None
    for block in blocks:
        seq = block.seq_start
        try:
            hands = block.start_hands or ()
            if any(hands) or block.round_no != current:
                current = block.round_no
                yield play.Hand(block.dealer), seq
            if any(hands):
                dealt = (tuple(map(_tile, hand)) if hand else None for hand in hands)
                yield play.Deal(play.four(dealt)), seq
            for fields in block.events or ():
                seq = fields["seq"] if isinstance(fields.get("seq"), int) else seq
                entry: _Entry = _checked(fields, _Entry)
                yield from ((event, entry.seq) for event in _translated(entry))
        except ExplainedError as error:
            where = (_SEQ, seq) if seq else (LINES, line)
            raise UnreadableError(Mistake(error.text, *where)) from None


@lru_cache(maxsize=128)
def _tile(face: str | None) -> Tile:
    return parse_tile(face or "", Convention(t="s"))


def _translated(entry: _Entry) -> list[Event]:
    kind, seat, data = keyword(entry.type), entry.seat, entry.data or _Data()
    if kind in ("pass", "timeout"):
        return []
    at = parse_moment(str(entry.ts)) if entry.ts else None
    if kind == "game_ended":
        return [play.End(data.final_scores, at=at)]
    claim = [play.Score(data.scores, data.fan or None, at=at)] if data.scores else []
    if kind == "round_ended" and (data.draw or seat == -1):
        return [play.Exhausted(at=at), *claim]
    if not 0 <= seat <= 3:
        raise ExplainedError(
            Text(f'"seat" is {seat}, not 0, 1, 2 or 3', f"字段“seat”写的是 {seat}，应为 0 到 3")
        )
    seen = _tile(entry.tile) if entry.tile else None
    match kind:
        case "round_ended":
            return [play.Win(seat, at=at), *claim]
        case "tile_drawn":
            return [play.Draw(seat, seen, at=at)]
        case "tile_discarded":
            return [play.Discard(seat, _tile(entry.tile), at=at)]
        case "peng":
            return [play.Pung(seat, _tile(entry.tile), at=at)]
        case "chi" if data.tiles:
            run = [_tile(face) for face in data.tiles]
            claimed = seen or run[2]
            run.pop(run.index(claimed) if claimed in run[:2] and claimed != run[2] else 2)
            return [play.Chi(seat, claimed, (run[0], run[1]), at=at)]
        case "gang" if kong := _KONG_KINDS.get(keyword(str(data.kind))):
            return [
                play.Kong(seat, kong, seen if kong == "concealed" else _tile(entry.tile), at=at)
            ]
        case "chi" | "gang":
            needs = '"tiles"' if kind == "chi" else '"kind" (an, ming, bu)'
            cause = Text(f"a {kind} needs {needs} in its data", f"{kind} 的 data 里缺少 {needs}")
        case _:
            cause = Text(
                f'the arena is not known to export an event of type "{kind[:40]}"',
                f"不认识对战平台的事件类型“{kind[:40]}”",
            )
    raise ExplainedError(cause)


def _implied_base(events: list[Event]) -> tuple[int, Text]:
    votes: Counter[int] = Counter()
    dealer, winner, wins = None, None, 0
    for event in events:
        if isinstance(event, play.Hand):
            dealer, winner = event.dealer, None
        elif isinstance(event, play.Win):
            winner, wins = event.seat, wins + 1
        elif isinstance(event, play.Score) and event.multiplier and winner is not None:
            gain = _DEALER_GAIN if winner == dealer else _OTHER_GAIN
            base, rest = divmod(event.payments[winner], gain * event.multiplier)
            if not rest and 1 <= base <= play.MAX_BASE:
                votes[base] += 1
    if not votes:
        return 1, Text(
            "The export has no base and no win that implies one, so base 1 was taken.",
            "导出文件没有底分，也无法从胡牌得分推算，因此按底分 1 计算。",
        )
    base, count = votes.most_common(1)[0]
    return base, Text(
        f"The export has no base. Base {base} was taken, as implied by {count} of {wins} wins.",
        f"导出文件没有底分。{wins} 次胡牌中有 {count} 次的得分对应底分 {base}，因此按此计算。",
    )
