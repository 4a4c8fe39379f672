"""The standings that an archive gives, as text."""

from collections.abc import Iterator
from fractions import Fraction

from events.text import Language, Text
from replays.messages.titles import place_name
from replays.tournament.tie_breaks import NAMES
from service.application.seasons.archive_check import CheckedSeason
from service.application.tournaments.archive_check import CheckedTournament

_PROVISIONAL = Text("provisional", "暂定")
_BALANCED = Text(
    "Scores sum to zero, apart from the listed penalties and byes.",
    "除所列罚分和轮空外，全部得分之和为零。",
)


def standings_lines(
    checked: CheckedTournament | CheckedSeason, language: Language
) -> Iterator[str]:
    if isinstance(checked, CheckedSeason):
        return _season_lines(checked, language)
    return _tournament_lines(checked, language)


def _season_lines(checked: CheckedSeason, language: Language) -> Iterator[str]:
    name, number = checked.name, checked.editions
    state = Text("final", "最终排名") if checked.final else Text("not final", "非最终排名")
    heading = Text(f"{name}: edition {number}, {state.en}", f"{name}：第 {number} 版，{state.zh}")
    yield heading.say(language)
    columns = Text("Rank Matches   Points    Score  Player", "名次    场数   名次分     得分  选手")
    yield columns.say(language)
    for row in checked.rows:
        points, score = (float(Fraction(figure)) for figure in (row.points, row.score))
        remark = f" · {_PROVISIONAL.say(language)}" if row.provisional else ""
        figures = f"{row.matches:>7} {points:>8.6g} {score:>+8.10g}"
        yield f"{row.rank or '-':>4} {figures}  {row.name}{remark}"
    count = number - len(checked.rescored)
    yield Text(
        f"Editions recomputed from the archive's records, and found right: {count} of {number}.",
        f"已按存档中的记录重新计算 {number} 版成绩，其中 {count} 版相符。",
    ).say(language)
    if checked.rescored:
        yield Text(
            "An earlier version of Caishen scored the others. The table above is by today's.",
            "其余各版由旧版 Caishen 算出。以上排名按现行算法得出。",
        ).say(language)


def _tournament_lines(checked: CheckedTournament, language: Language) -> Iterator[str]:
    name, found = checked.name, checked.standings
    count = checked.editions - len(checked.rescored)
    if checked.finished and not found.provisional:
        yield Text(f"{name}: final standings", f"{name}：最终排名").say(language)
    elif checked.night:
        yield Text(f"{name}: provisional standings", f"{name}：暂定排名").say(language)
    else:
        yield Text(
            f"{name}: standings at round {found.round}", f"{name}：第 {found.round} 轮排名"
        ).say(language)
    yield Text("Rank   Points    Score  Player", "名次   名次分     得分  选手").say(language)
    for row in found.rows:
        notes = [NAMES[row.decided_by]] if row.decided_by and row.decided_by != "points" else []
        notes += [_PROVISIONAL] if row.provisional else []
        remarks = "".join(f" · {note.say(language)}" for note in notes)
        yield f"{row.rank or '-':>4} {row.points:>8.6g} {row.score:>+8}  {row.name}{remarks}"
    if found.teams:
        yield Text("Teams", "团体").say(language)
    for team in found.teams:
        yield f"{team.rank:>4} {team.points:>8.6g} {team.score:>+8}  {team.team}"
    if found.reconciliation.balanced:
        yield _BALANCED.say(language)
    for off in found.reconciliation.imbalances:
        at = place_name(off.round, off.table, checked.night)
        yield Text(
            f"{at.en} sums to {off.score}, not to zero.",
            f"{at.zh}得分之和为 {off.score}，不为零。",
        ).say(language)
    yield Text(
        f"Editions recomputed from their matches' versions and hashes, and found right: {count}.",
        f"已按对局的版本和哈希值重新计算 {count} 版成绩，全部相符。",
    ).say(language)
    if checked.rescored:
        numbers = [str(number) for number in checked.rescored]
        yield Text(
            f"Editions that an earlier version of Caishen scored otherwise: {', '.join(numbers)}. "
            "Their records are intact, but their figures for corrected or flagged matches cannot "
            "be recomputed. The standings above are by today's scoring.",
            f"第 {'、'.join(numbers)} 版成绩由旧版 Caishen 算出，与现在的结果不同。其记录完好，"
            "但其中经过更正或有问题的对局无法按旧版重算。以上排名按现行算法得出。",
        ).say(language)
    if checked.outdated:
        yield Text(
            "The standings above take in late records that are in no edition yet.",
            "以上排名包含尚未发布的补录记录。",
        ).say(language)
