"""What a stored ruling did: the steps that it edited, and the figures that it changed."""

from collections.abc import Iterator
from itertools import count, islice

from events.play import BaseEvent
from events.review import Ruling
from events.text import Text
from replays.engine.addresses import Address, address_of, label
from replays.engine.directives import Removed
from replays.match.calls import names_at_step
from replays.match.sanctions import may_precede_its_hand, sanction_of, voids_its_hand
from replays.match.state import MatchState
from replays.messages.changes import sentences
from replays.messages.steps import what_happened
from replays.messages.terms import filled, who

LISTED_EDITS = 5
LISTED_EVENTS = 3

_EDITS = {
    "insert": Text("After step {step}, put in: {new}", "第 {step} 步之后补入：{new}"),
    "replace": Text(
        "Step {step} was: {old} It is now: {new}", "第 {step} 步原为：{old}现为：{new}"
    ),
    "remove": Text("Step {step} was taken out: {old}", "删去第 {step} 步：{old}"),
}
_SAME_WORDS = Text(
    "The details of step {step} were corrected: {new}", "第 {step} 步的细节已更正：{new}"
)
_LIFTED = Text("No longer holds: {what}", "不再有效：{what}")


def what_it_changed(audit: MatchState, step: int, ruling: Ruling) -> list[Text]:
    said = list(islice(_edits(audit, step, ruling), LISTED_EDITS))
    said += _consequences(audit, step, ruling)
    if ruling.outcome is None:
        return said
    said += sentences(ruling.outcome, audit.players) or [
        Text("No figure changes.", "分数没有变化。")
    ]
    for later in ruling.later:
        position = audit.record.positions.get(address_of(later.step, later.index))
        if later.kept is not None and position is not None:
            kept = Text("Hand {n} keeps its figures.", "第 {n} 局维持原分数。")
            said.append(filled(kept, n=audit.record.hand_at(position)))
    return said


def _consequences(audit: MatchState, step: int, ruling: Ruling) -> Iterator[Text]:
    """What a sanction or its revocation does that no figure shows."""
    is_lifted = False
    while ruling.kind == "revoke" and ruling.ruling and step not in audit.rulings.invalid:
        step, ruling, is_lifted = ruling.ruling, audit.rulings.written[ruling.ruling], not is_lifted
    if not may_precede_its_hand(ruling):
        return
    sanction, said = sanction_of(ruling), []
    if sanction.dead == "match":
        said.append(Text("{who} cannot win from hand {n} on.", "{who}从第 {n} 局起停和。"))
    elif sanction.dead:
        said.append(Text("{who} cannot win hand {n}.", "{who}第 {n} 局停和。"))
    if sanction.void_hand and not voids_its_hand(ruling):
        said.append(
            Text(
                "Nothing of hand {n} was recorded. The table deals it again, and enters only that.",
                "第 {n} 局尚无记录。请重新开局，只记录重打的这一局。",
            )
        )
    if sanction.excluded_from:
        said.append(
            Text(
                "{who} loses the match, and takes no further part in it.",
                "{who}本场判负，不再参加本场比赛。",
            )
        )
    if sanction.excluded_from == "tournament" and audit.transcript.match.player_ids:
        said.append(
            Text(
                "{who} is suspended from the tournament: no rank, and no further seat.",
                "{who}被停赛：不计名次，之后不再排座。",
            )
        )
    name = who(names_at_step(audit, step, 0, ruling), ruling.seat)
    hand = audit.decisions.hand_of.get(step, ruling.hand or 0)
    for each in (filled(template, who=name, n=hand) for template in said):
        yield filled(_LIFTED, what=each) if is_lifted else each


def _edits(audit: MatchState, step: int, ruling: Ruling) -> Iterator[Text]:
    indexes = count(1)
    for edit in ruling.edits:
        target = address_of(edit.step, edit.index)
        added = [address_of(step, next(indexes)) for _ in edit.events]
        old = _told(audit, [target])
        if old.en:
            new = _told(audit, added[:LISTED_EVENTS])
            more = "…" if len(added) > LISTED_EVENTS else ""
            new = Text(new.en + more, new.zh + more)
            template = _SAME_WORDS if old == new else _EDITS[edit.op]
            yield filled(template, step=label(target), old=old, new=new)


def _told(audit: MatchState, addresses: list[Address]) -> Text:
    """From the record and not the ruling, so that a reader is told only what they may see."""
    record, said = audit.record, []
    for position in [record.positions[at] for at in addresses if at in record.positions]:
        entry = record.entries[position][1]
        event = entry.event if isinstance(entry, Removed) else entry
        if isinstance(event, BaseEvent):
            said.append(what_happened(audit.names(record.hand_at(position)), event))
    return Text(" ".join(each.en for each in said), "".join(each.zh for each in said))
