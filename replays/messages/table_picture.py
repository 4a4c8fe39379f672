"""One step of a replay, drawn in text."""

from collections.abc import Iterable, Iterator

from events.text import Language, Text
from events.tiles import Tile, spoken
from replays.engine.addresses import address_of, label
from replays.messages.terms import filled, signed, who
from replays.views.step_state_types import State


def step_line(state: State) -> str:
    return f"{label(address_of(state.step, state.index)):>5}  {state.did}"


def table_lines(state: State, language: Language) -> Iterator[str]:
    yield _status(state).say(language)
    for seat in range(4):
        yield ""
        yield from _seat_lines(state, seat, language)
    yield ""
    yield step_line(state)


def _status(state: State) -> Text:
    return filled(
        Text(
            "Step {step} of {version} · hand {hand} · turn {turn} · wall {wall} · wildcard {wild}",
            "第 {step}/{version} 步 · 第 {hand} 局 · 第 {turn} 手 · 牌墙 {wall} 张 · 财神 {wild}",
        ),
        step=state.step,
        version=state.version,
        hand=state.hand or "-",
        turn=state.turn,
        wall=state.wall,
        wild=spoken([state.wildcard]) if state.wildcard else "?",
    )


def _seat_lines(state: State, seat: int, language: Language) -> Iterator[str]:
    def named(tiles: Iterable[Tile | None]) -> str:
        return " ".join(spoken([tile]).say(language) if tile else "▯" for tile in tiles)

    marks = {
        Text(f"dealer, streak {state.streak}", f"庄家，第 {state.streak} 庄"): state.dealer == seat,
        Text("owns the circle", "抓打圈"): state.circle == seat,
        Text("dead hand", "停和"): seat in state.dead,
    }
    notes = "".join(f" · {mark.say(language)}" for mark, holds in marks.items() if holds)
    pointer = "▶" if state.last_mover == seat else " "
    name = who(state.players, seat).say(language)
    yield f"{pointer} {name}  {signed(state.scores[seat])}{notes}"
    known = state.hands[seat] or []
    concealed = named([*known, *[None] * (state.concealed[seat] - len(known))])
    yield "    " + "  ".join([concealed, *(f"[{named(m.tiles)}]" for m in state.melds[seat])])
    river = [
        named([discard.tile]) if discard.claimed_by is None else f"({named([discard.tile])})"
        for discard in state.discards[seat]
    ]
    yield "    " + Text("discards: ", "弃牌：").say(language) + " ".join(river)
