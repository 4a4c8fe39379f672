import io

import pytest

from events.formats.sheets.roster import preview_roster
from events.transcript import UnreadableError
from tests.support.formats.helpers import read_roster
from tests.support.formats.sheet_samples import workbook

SIGN_UP = """\
周末赛报名表

序号,会员号,姓名,手机号,队伍,是否陪打,备注
1,A01,甲,13800000000,红队,,晚到 138-0000-0000
2,A02, 乙 ,13800000001,,是,
3,A03,甲,13800000002,蓝队,否,
4,,,,,,
合计,3人
"""


def roster(content):
    return read_roster(io.BytesIO(content.encode() if isinstance(content, str) else content))


@pytest.mark.parametrize(
    "content",
    [SIGN_UP, SIGN_UP.encode("gbk"), workbook({"说明": "请准时到场", "名单": SIGN_UP})],
    ids=["utf-8", "gbk", "xlsx"],
)
def test_a_sign_up_sheet_gives_its_players_and_no_phone_number(content):
    assert [(p.name, p.number, p.team, p.filler, p.place) for p in roster(content)] == [
        ("甲", "A01", "红队", False, 4),
        ("乙", "A02", None, True, 5),
        ("甲", "A03", "蓝队", False, 6),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "甲\n乙（陪打）\n\n甲\n",
        "报名名单\n甲\n乙,陪打\n甲\n共3人",
        "#接龙\n周六下午一点\n1. 甲 13800000000\n2、乙 陪打\n3 甲\n4.",
        "1,甲,13800000000\n2,乙陪打,13800000001\n3,甲,\n",
        "甲、乙(陪打)、甲",
        "No.,Name,Notes\n1,甲,\n2,乙,filler\n3,甲,",
        "序号,姓名,序号,姓名\n1,甲,2,乙（陪打）\n3,甲,4,",
    ],
)
def test_a_plain_list_of_names_is_a_roster(text):
    players = [(player.name, player.filler, player.number) for player in roster(text)]
    assert players == [("甲", False, None), ("乙", True, None), ("甲", False, None)]


@pytest.mark.parametrize(
    "title", ["春季赛", "参加人员", "2026.3.7", "3 月 7 日\n地点：西湖", "要来的有：", "```"]
)
@pytest.mark.parametrize("names", ["甲\n乙\n丙", "1. 甲\n2. 乙\n3. 丙"])
def test_a_line_that_is_plainly_a_title_is_no_player(title, names):
    assert [player.name for player in roster(f"{title}\n{names}")] == ["甲", "乙", "丙"]


@pytest.mark.parametrize(
    ("text", "row"),
    [
        *((f"{title}\n张三\n李四", 1) for title in ("西湖雀友小聚", "周六场", "West Lake Open")),
        ("雀友\n\n张三\n李四", 1),
        ("麻将王\n张三\n李四", 1),
        ("选手：张三、李四\n王五", 1),
        ("1. 张三\n2. 李四\n请大家准时到", 3),
    ],
)
def test_a_line_that_may_be_a_title_is_neither_entered_nor_dropped(text, row):
    with pytest.raises(UnreadableError, match=f"row {row}: .* could be a title or a player"):
        roster(text)


@pytest.mark.parametrize(
    "names",
    [
        ["赛金花", "快乐的小鸟", "张三"],
        ["欧阳小明", "张三"],
        ["José Díaz", "Ann Lee", "Bob Li"],
        ["Wang Xiao Ming", "张三"],
        ["选手1", "选手2", "选手10"],
    ],
)
@pytest.mark.parametrize("after", ["", "：13800000000"])
def test_an_unusual_first_name_is_still_a_player(names, after):
    assert [player.name for player in roster(f"{after}\n".join(names))] == names


def test_a_number_is_the_same_in_any_format():
    players = roster("编号;姓名\n7.0;甲\n８;乙\n1,009;丙\n007;丁")
    assert [player.number for player in players] == ["7", "8", "1009", "007"]


def test_a_merged_team_cell_covers_its_own_rows_only():
    book = workbook({"名单": "队伍,姓名\n,甲\n,乙\n,丙"}, lambda s: s.merge_range("A2:A3", "红队"))
    assert [player.team for player in roster(book)] == ["红队", "红队", None]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("编号,姓名\n7,甲\n7,乙", 'row 3: column A: number "7" is already on row 2'),
        ("序号,姓名,电话\n1,,13800000000", "row 2: column B: the name is missing"),
        ("姓名,陪打\n甲,也许", 'row 2: column B: write "yes" or "no"'),
        ("甲,红队\n乙,蓝队", 'row 1: what is "红队"'),
        (workbook({"正式": "姓名\n甲", "候补": "姓名\n乙"}), "several sheets"),
        ("", "no player"),
    ],
    ids=["same number", "no name", "unclear mark", "no header", "two lists", "empty"],
)
def test_a_roster_that_needs_a_guess_is_refused(content, cause):
    with pytest.raises(UnreadableError, match=cause):
        roster(content)


@pytest.mark.parametrize(
    "text",
    [
        "#接龙\n例 王五 13800000000\n\n1.张三13800000000\n2.李四（已转账）\n3.",
        "周六 13:30\n①张三\n②李四 新手",
        "１．张三　已付\n２．李四+1\n候补名单\n3. 王五",
        "报名：1、张三 2、李四",
        "1张三\n2李四-晚点到\n3王五（替补）",
        "(1) 张三\n(2) 李四\n替补：王五、赵六",
        "1) 张三、李四",
        "来源,姓名\n手机,张三\n微信,李四",
        "1. 张三\n2. 李四\n————\n候补\n5. 孙七\n报名截止周五",
        "#接龙\n请填写姓名，电话\n1. 张三，13800000000\n2. 李四",
        "张三（已付）\n李四，晚到",
        "提交时间,1、您的姓名（必填）,2、队伍\n2026/6/16,张三,(跳过)\n2026/6/17,李四,(空)",
        "姓名,状态\n张三,已确认\n李四,已确认\n王五,候补",
    ],
)
def test_a_sign_up_list_gives_its_names_alone(text):
    assert [(one.name, one.team) for one in roster(text)] == [("张三", None), ("李四", None)]


@pytest.mark.parametrize(
    ("text", "value", "names"),
    [
        ("1. 张三 王五\n2. 李四", "players", ["张三", "王五", "李四"]),
        ("1. 张三 王五\n2. 李四", "remark", ["张三", "李四"]),
        ("1. 张三\n李四", "read", ["张三", "李四"]),
        ("1. 张三\n请准时", "skip", ["张三"]),
        ("1. 时间：下午一点\n2. 张三", "skip", ["张三"]),
        ("序号,怎么称呼,电话\n1,张三,13800000000", "B", ["张三"]),
        ("姓名\n007", "007", ["007"]),
    ],
)
def test_what_a_list_does_not_settle_is_asked(text, value, names):
    (question,) = preview_roster(io.BytesIO(text.encode())).questions
    players = read_roster(io.BytesIO(text.encode()), {question.id: value})
    assert [one.name for one in players] == names


def test_a_player_may_be_unticked_or_renamed_and_a_title_brought_in():
    content = "王五\n1. 张山\n2. 李四".encode()
    found = preview_roster(io.BytesIO(content))
    first, second = found.players
    answers = {f"name:{first.id}": "张三", second.id: "skip", found.left_out[0].id: "read"}
    assert [one.name for one in read_roster(io.BytesIO(content), answers)] == ["王五", "张三"]


@pytest.mark.parametrize(
    "rest", ["姓名,张三,性别,男\n特长,麻将,电话,", "姓名,,性别,\n特长,,单位,\n签名,,,"]
)
def test_the_labels_of_one_persons_form_are_no_players(rest):
    with pytest.raises(UnreadableError, match="no player"):
        roster(f"入会申请表\n{rest}")


def test_namesakes_keep_their_marks_and_a_repeat_or_an_absence_is_pointed_out():
    players = roster("1. 张三（大）\n2. 张三（小）\n3. 李四\n4. 李四\n请假：\n5. 王五")
    assert [one.name for one in players[:2]] == ["张三（大）", "张三（小）"]
    assert [one.warning is not None for one in players] == [False, False, True, True, True]


@pytest.mark.parametrize(
    ("text", "answers"),
    [
        ("队名,队员1,队员2\n西湖队,陈建国,王小美\n滨江队,李娜,老周", {}),
        ("西湖队,陈建国,王小美\n滨江队,李娜,老周", {"line:1": "read", "line:2": "read"}),
        ("1. 西湖队：陈建国、王小美\n2. 滨江队 李娜 老周", {}),
    ],
)
def test_a_line_may_give_a_team_and_its_players(text, answers):
    members = dict.fromkeys(("beside:names", "beside:1", "beside:2"), "members")
    players = read_roster(io.BytesIO(text.encode()), answers | members)
    assert [(one.name, one.team) for one in players] == [
        ("陈建国", "西湖队"),
        ("王小美", "西湖队"),
        ("李娜", "滨江队"),
        ("老周", "滨江队"),
    ]


def test_a_chat_s_mentions_and_pictures_are_no_part_of_a_name():
    players = roster("1. @黄丽\n2. 吴芳[玫瑰][玫瑰]\n3. 张三[大]\n4. Ann@Home")
    assert [(player.name, player.remark) for player in players] == [
        ("黄丽", None),
        ("吴芳", "玫瑰 玫瑰"),
        ("张三[大]", None),
        ("Ann@Home", None),
    ]
    with pytest.raises(UnreadableError, match='what is "赵磊", beside 杨军'):
        roster("1. @杨军 @赵磊\n2. 李娜")
