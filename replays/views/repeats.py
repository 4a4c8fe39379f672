"""The sanctions that stand for what may be the very offence that a new ruling punishes."""

from events.text import Language, Text
from events.tournament import Penalised
from replays.match.conduct import Given, sanctions_given
from replays.match.state import MatchState
from replays.messages.offences import NAMES, sanction_words
from replays.messages.tournament_log import losses
from replays.tournament.state import Tournament
from replays.views.effects import Repeated


def repeated(
    after: MatchState, tournament: Tournament | None, round_number: int, language: Language
) -> list[Repeated]:
    """For the ruling that ends `after`. Hands are not compared: a second referee may come late."""
    given = sanctions_given(after)
    if not given or given[-1].step != after.version:
        return []
    *earlier, new = given
    penalties = tournament.penalties.values() if tournament else ()
    lost = (new.person.id, round_number, new.sanction.points)
    return [
        *(_at_table(each, language) for each in earlier if _is_like(each, new)),
        *(
            _in_tournament(each, language)
            for each in penalties
            if each.score and (each.player, each.round, each.score) == lost
        ),
    ]


def _is_like(first: Given, new: Given) -> bool:
    """A bare warning or penalty names no offence, so its parts and its reason are compared."""
    if first.revoked_by or (first.player, first.person) != (new.player, new.person):
        return False
    if first.ruling.offence and new.ruling.offence:
        return first.ruling.offence == new.ruling.offence
    one, other = first.sanction, new.sanction
    return (
        first.ruling.reason.strip() == new.ruling.reason.strip()
        or 0 < one.points == other.points
        or (one.warning is not None and one.warning == other.warning)
    )


def _at_table(given: Given, language: Language) -> Repeated:
    ruling = given.ruling
    parts = [
        Text(f"Hand {given.hand}", f"第 {given.hand} 局").say(language),
        NAMES[ruling.offence].say(language) if ruling.offence else ruling.reason,
        sanction_words(given.sanction).say(language),
    ]
    return Repeated(" · ".join(parts), ruling.by, ruling.at)


def _in_tournament(penalty: Penalised, language: Language) -> Repeated:
    lost, reason = losses(penalty.score, penalty.points), penalty.reason
    words = Text(
        f"Tournament penalty · {reason} · loses {lost.en}", f"赛事处罚 · {reason} · 扣除{lost.zh}"
    )
    return Repeated(words.say(language), penalty.by, penalty.at)
