"""Turns a win into payments, and checks what the table wrote against them."""

from events.play import Score
from replays.engine.findings import NOBODY, Finding
from replays.engine.hand_state import BEFORE_DEAL, OVER, HandState
from replays.engine.possible import possible_multipliers
from replays.rules.payments import Link, Stakes


def settle(table: HandState) -> None:
    """Pays the first reading. A claim that the record also allows may replace it later."""
    if not table.readings:
        table.is_priced = False
        return
    table.multiplier = table.readings[0].multiplier
    owed = [stakes.payments(table.winner, table.multiplier, table.links) for stakes in table.stakes]
    table.is_priced = all(payments == owed[0] for payments in owed)
    if table.is_priced:
        table.payments = owed[0]


def score(table: HandState, event: Score) -> None:
    if table.score is not None and not table.scored_early:
        table.slip(Finding("out_of_turn", case="second_score"))
        return
    is_bare = table.phase == BEFORE_DEAL and not event.computed
    table.score = event
    table.score_at = table.address
    table.scored_early = table.phase != OVER and not is_bare
    claimed = list(event.payments)
    if is_bare:
        _take_bare_score(table, claimed, event.multiplier)
    elif table.outcome != "win":
        # Some tables write "1" in the multiplier column of a hand that nobody won.
        if any(claimed):
            table.flag(Finding("score_mismatch", case="no_win"))
    elif table.readings:
        if not _adopt_fitting_reading(table, claimed, event.multiplier):
            case = "multiplier" if claimed == table.payments else ""
            table.flag(Finding("score_mismatch", case=case if table.is_priced else "any_dealer"))
    elif not event.computed:
        _take_as_written(table, claimed, event.multiplier)
        fault = _unpayable(table, claimed)
        if fault is not None or claimed[table.winner] <= 0:
            table.flag(fault or Finding("score_mismatch", case="winner_loses"))


def _unpayable(table: HandState, claimed: list[int]) -> Finding | None:
    if table.empty != NOBODY and claimed[table.empty]:
        return Finding("score_mismatch", case="empty", other=table.empty)
    total = sum(claimed)
    return Finding("score_mismatch", case="sum", figures=[total]) if total else None


def _adopt_fitting_reading(table: HandState, claimed: list[int], written: int | None) -> bool:
    for reading in table.readings:
        multiplier = reading.multiplier
        if written is not None and written != multiplier:
            continue
        if _adopt(table, multiplier, claimed, False) or (
            "liability" in table.unchecked and _adopt(table, multiplier, claimed, True)
        ):
            table.readings = [reading] + [other for other in table.readings if other is not reading]
            return True
    return False


def _adopt(table: HandState, multiplier: int, claimed: list[int], infer_links: bool) -> bool:
    """If this multiplier gives the claimed payments, keeps only the stakes at which it does."""
    if infer_links and not table.rules.liability_claims:
        return False
    fitting: list[tuple[Stakes, list[Link]]] = []
    for stakes in table.stakes:
        links = table.links
        if infer_links:
            links = stakes.links_that_give(table.winner, multiplier, claimed)
        if stakes.payments(table.winner, multiplier, links) == claimed:
            fitting.append((stakes, links))
    if not fitting:
        return False
    table.stakes = [stakes for stakes, _ in fitting]
    table.links = fitting[0][1]
    table.multiplier = multiplier
    table.payments = claimed
    table.is_priced = True
    return True


def _take_as_written(table: HandState, claimed: list[int], written: int | None) -> bool:
    """Counts the figures, and says whether any possible win gives them."""
    table.payments = claimed
    table.is_priced = True
    table.multiplier = written or 0
    multipliers = [m for m in possible_multipliers(table.rules) if written in (None, m)]
    # A lower multiplier at higher stakes pays the same, so open stakes are only narrowed.
    allowed: list[Stakes] = []
    open_stakes = table.stakes
    for stakes in reversed(open_stakes):
        table.stakes = [stakes]
        if any(_adopt(table, m, claimed, infer) for infer in (False, True) for m in multipliers):
            allowed.insert(0, stakes)
        if len(open_stakes) > 1:
            table.links = []
    table.stakes = allowed or open_stakes
    return bool(allowed)


def _take_bare_score(table: HandState, claimed: list[int], written: int | None) -> None:
    table.evidence = "score"
    gainers = [seat for seat in range(4) if claimed[seat] > 0]
    winner = gainers[0] if len(gainers) == 1 and gainers[0] != table.empty else NOBODY
    if not any(claimed):
        table.finish("exhausted")
    elif winner != NOBODY and table.players[winner].dead:
        table.flag(Finding("false_win", winner, "dead"))
        table.finish("unfinished")
    else:
        table.finish("unfinished" if winner == NOBODY else "win", winner)
        table.payments = claimed
        if winner == NOBODY or not _take_as_written(table, claimed, written):
            fits = winner != NOBODY and _some_win_gives(table, claimed)
            case = "bare_multiplier" if fits else "no_result"
            table.flag(_unpayable(table, claimed) or Finding("score_mismatch", case=case))


def _some_win_gives(table: HandState, claimed: list[int]) -> bool:
    for stakes in table.stakes:
        for multiplier in possible_multipliers(table.rules):
            links: list[Link] = []
            if table.rules.liability_claims:
                links = stakes.links_that_give(table.winner, multiplier, claimed)
            if claimed in (
                stakes.payments(table.winner, multiplier, []),
                stakes.payments(table.winner, multiplier, links),
            ):
                return True
    return False
