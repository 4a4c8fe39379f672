"""A tournament's events as the lines of its log."""

from collections.abc import Iterator

from events import tournament as t
from events.text import Language, Text
from replays.messages.setup import setup_changes
from replays.messages.titles import game_name
from replays.tournament.state import Tournament
from replays.tournament.tallies import exact

_CAUSES: dict[t.Cause, Text] = {
    "round_closed": Text("round closed", "本轮结束"),
    "ruling": Text("a ruling", "裁定"),
    "record": Text("a record changed", "记录有变动"),
    "penalty": Text("a penalty", "处罚"),
    "forfeit": Text("a forfeit", "弃权"),
    "roster": Text("the roster changed", "名单有变动"),
    "setup": Text("the setup changed", "设置有变动"),
    "engine": Text("an upgrade corrected the scoring", "系统升级更正了算分"),
}
_KINDS: dict[object, Text] = {
    t.Configured: Text("Setup saved", "保存设置"),
    t.Entered: Text("Entry", "登记选手"),
    t.Removed: Text("Entry removed", "删除选手"),
    t.Withdrew: Text("Withdrawal", "退赛"),
    t.Returned: Text("Brought back", "恢复参赛"),
    t.Suspended: Text("Suspension", "停赛"),
    t.Planned: Text("Seating drawn", "排座"),
    t.Reseated: Text("Seating changed", "调整座位"),
    t.Opened: Text("Round opened", "开始本轮"),
    t.Cancelled: Text("Opening taken back", "撤销开赛"),
    "start": Text("Clock started", "开始计时"),
    "pause": Text("Clock paused", "暂停计时"),
    "extend": Text("Extra time", "加时"),
    t.ClockSet: Text("Clock kept", "校准计时"),
    t.Closed: Text("Round closed", "结束本轮"),
    t.Forfeited: Text("Forfeit", "弃权"),
    t.Penalised: Text("Penalty", "处罚"),
    t.Revoked: Text("Taken back", "撤销"),
    t.Casual: Text("Casual game", "友谊局"),
    t.NightSetUp: Text("Club night set up", "设置活动夜"),
    t.Arrived: Text("Arrival", "签到"),
    t.Departed: Text("Departure", "离开"),
    t.TableStarted: Text("Table started", "开桌"),
    t.Reopened: Text("Reopened", "重新开始"),
    t.Annulled: Text("Import taken back", "撤销导入"),
    t.Uploaded: Text("Upload", "上传文件"),
    t.Reaudited: Text("Re-audit", "全面复核"),
    t.Edition: Text("Edition published", "发布成绩"),
    t.Revised: Text("Edition published", "发布成绩"),
}
_ENTRY_FIELDS = {
    "name": Text("Name", "姓名"),
    "team": Text("Team", "队伍"),
    "tag": Text("Club no.", "会员号"),
}
_ENTRY_MARKS = {
    "filler": (Text("no longer a filler", "不再是陪打"), Text("filler", "陪打")),
    "stand_in": (Text("no longer a stand-in", "转为正式选手"), Text("stand-in", "临时替补")),
}


def cause_name(tournament: Tournament, cause: t.Cause) -> Text:
    """Why an edition was published."""
    if tournament.is_night and cause == "round_closed":
        return Text("club night closed", "活动夜结束")
    return _CAUSES[cause]


def log_line(tournament: Tournament, step: int, language: Language, official: bool = True) -> str:
    """Only an `official` is told reasons and the details of an entry."""
    event = tournament.events[step - 1]
    parts: list[Text | str] = [_KINDS[event.action if isinstance(event, t.Timed) else type(event)]]
    if tournament.is_night and isinstance(event, t.Closed):
        parts = [Text("Club night closed", "结束活动夜")]
    if not tournament.is_night and (number := getattr(event, "round", None)):
        parts.append(_round_name(tournament, number))
    if player := getattr(event, "player", None):
        parts.append(tournament.labels[player])
    if official or not isinstance(event, t.Entered):
        parts += _details(tournament, step, language)
    if official and (reason := getattr(event, "reason", None) or getattr(event, "decision", None)):
        parts.append(reason)
    return " · ".join(part if isinstance(part, str) else part.say(language) for part in parts)


def losses(score: int, points: t.Exact) -> Text:
    lost = [Text(f"{score} score", f"得分 {score}")] if score else []
    if exact(points):
        noun = "ranking point" if exact(points) == 1 else "ranking points"
        lost.append(Text(f"{points} {noun}", f"名次分 {points}"))
    return Text(" and ".join(each.en for each in lost), "、".join(each.zh for each in lost))


def _round_name(tournament: Tournament, number: int) -> Text:
    """A round that was planned may since have been taken out of the setup."""
    cut = tournament.cut_of(number) if number <= tournament.total_rounds else None
    if cut is None:
        return Text(f"Round {number}", f"第 {number} 轮")
    return Text("Final", "决赛") if cut == 4 else Text(f"Top {cut}", f"{cut} 强赛")


def _details(tournament: Tournament, step: int, language: Language) -> Iterator[Text | str]:
    earlier = reversed(tournament.events[: step - 1])
    match tournament.events[step - 1]:
        case t.Configured(setup=setup, rescore=rescore):
            old = next((each for each in earlier if isinstance(each, t.Configured)), None)
            yield from setup_changes(old.setup, setup, language) if old else [setup.name]
            if rescore:
                yield Text("applied to the opened rounds too", "已开始的轮次一并重算")
        case t.Entered(player=player) as entry:
            own = (
                each for each in earlier if isinstance(each, t.Entered) and each.player == player
            )
            yield from _entry_changes(next(own, None), entry)
        case t.TableStarted(match=match, table=table, players=players):
            yield game_name(tournament.tables[match][1], table)
            yield from (tournament.labels[player] for player in players)
        case t.Withdrew(disqualified=True):
            yield Text("disqualified", "取消资格")
        case t.Suspended(lifted=True):
            yield Text("revoked", "已撤销")
        case t.Penalised(score=score, points=points):
            lost = losses(score, points)
            yield Text(f"loses {lost.en}", f"扣除{lost.zh}")
        case t.Revoked(step=revoked):
            yield log_line(tournament, revoked, language, official=False)
        case t.Timed(action="extend", table=table, minutes=minutes):
            yield Text(f"Table {table}", f"第 {table} 桌") if table else Text("every table", "全场")
            yield Text(f"{minutes} min", f"{minutes} 分钟")
        case t.ClockSet(seconds=seconds):
            yield _time_set(round(seconds))
        case t.Reaudited(matches=matches, changed=changed, damaged=damaged):
            yield Text(
                f"{matches} checked, {len(changed)} corrected, {len(damaged)} damaged",
                f"复核 {matches} 场，更正 {len(changed)} 场，损坏 {len(damaged)} 场",
            )
        case t.Edition(number=number, cause=cause) | t.Revised(number=number, cause=cause):
            yield Text(f"Edition {number}", f"第 {number} 版")
            yield cause_name(tournament, cause)


def _entry_changes(old: t.Entered | None, new: t.Entered) -> Iterator[Text]:
    for field, name in _ENTRY_FIELDS.items():
        was, now = old and getattr(old, field), getattr(new, field)
        if was != now and (old or field != "name"):
            change = f"{was or '–'} → {now or '–'}" if old else now
            yield Text(f"{name.en}: {change}", f"{name.zh}：{change}")
    for field, words in _ENTRY_MARKS.items():
        if getattr(new, field) != getattr(old, field, False):
            yield words[getattr(new, field)]


def _time_set(seconds: int) -> Text:
    if not seconds:
        return Text("the service was restarted", "服务重新启动过")
    span = f"{abs(seconds) // 60}:{abs(seconds) % 60:02}"
    way = Text("forward", "调快") if seconds > 0 else Text("back", "调慢")
    return Text(
        f"the computer's time was set {way.en} by {span} min, which does not affect the round",
        f"电脑时间被{way.zh}了 {abs(seconds) // 60} 分 {abs(seconds) % 60} 秒，本轮计时不受影响",
    )
