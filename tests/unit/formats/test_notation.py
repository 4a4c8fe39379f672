import pytest

from events.formats.limits import MAX_MISTAKES
from events.play import (
    Chi,
    Deal,
    Dice,
    Discard,
    Draw,
    End,
    Exhausted,
    Flip,
    Hand,
    Incident,
    Kong,
    Match,
    Pass,
    Pung,
    Result,
    Score,
    Win,
)
from events.review import Confirm
from tests.support.formats.helpers import events_of, read, read_until_refused, refusal

OPENING = "match Ann Bob 张三 李四\ndealer Ann\n"


def play(text):
    return events_of(OPENING + text.replace("|", "\n"))[2:]


@pytest.mark.parametrize(
    ("text", "events"),
    [
        ("Ann 5m|bob discards 6M", [Discard(0, "5m"), Draw(1), Discard(1, "6m")]),
        ("A 5m|B draw 1p discard E", [Discard(0, "5m"), Draw(1, "1p"), Discard(1, "E")]),
        ("甲打五万|张三碰打东", [Discard(0, "5m"), Pung(2, "5m"), Discard(2, "E")]),
        ("Ａｎｎ：５ｍ|乙 吃 四六万", [Discard(0, "5m"), Chi(1, "5m", ("4m", "6m"))]),
        ("A 5m|B chi 456m", [Discard(0, "5m"), Chi(1, "5m", ("4m", "6m"))]),
        ("A 5m|B chi 7p with 89p", [Discard(0, "5m"), Chi(1, "7p", ("8p", "9p"))]),
        ("A 5m|C pass|D pung 555m", [Discard(0, "5m"), Pass(2), Pung(3, "5m")]),
        ("A E|C 槓 東 打 南", [Discard(0, "E"), Kong(2, "exposed", "E"), Draw(2), Discard(2, "S")]),
        ("A E|B kong S", [Discard(0, "E"), Draw(1), Kong(1, "concealed", "S")]),
        ("A E|B pung kong E", [Discard(0, "E"), Pung(1, "E"), Kong(1, "added", "E")]),
        ("A concealed kong win 1m", [Kong(0, "concealed"), Draw(0), Win(0, "1m")]),
        ("A throws East|C pongs", [Discard(0, "E"), Pung(2, "E")]),
        ("A wins on 5m", [Win(0, "5m")]),
        ("丙 胡 平胡 包牌 乙", [Result(winner=2, shape="standard", links=((2, 1),))]),
        (
            "得分 李四 +8 Ann -4，Bob -2 张三：-2 ×2",
            [Score(payments=(-4, -2, -2, 8), multiplier=2)],
        ),
        ("end D 3 C 0 B -1 A -2", [End(totals=(-2, -1, 0, 3))]),
        ("A float", [Discard(0, "P", True)]),
        ("flip 3s|A 飘", [Flip("3s"), Discard(0, "3s", True)]),
        ("A 白 不飘", [Discard(0, "P", False)]),
        ("A E|B 自摸 五万 手牌 5m", [Discard(0, "E"), Draw(1), Win(1, "5m", ("5m",))]),
        ("A E|荒庄", [Discard(0, "E"), Exhausted()]),
        ("A deal 12m|C 起手 东", [Deal((("1m", "2m"), None, ("E",), None))]),
        ("骰子 3、5", [Dice((3, 5))]),
        (
            "得分 ＋６，－２，－２，－２ ×2|总分 6 -2 -2 -2",
            [Score((6, -2, -2, -2), 2), End((6, -2, -2, -2))],
        ),
        ("李四 迟到 -2 备注 堵车", [Incident("late", 3, 2, note="堵车")]),
        ("第2局 庄 张三 连庄 2|hand 3 dealer B|dealer ?", [Hand(2, 2), Hand(1), Hand(None)]),
        ("1:05 A 5m # slow|B pung @66.5", [Discard(0, "5m", video=65), Pung(1, "5m", video=66.5)]),
        ('{"type":"confirm","seat":0} # as in the log', [Confirm(0)]),
        ("tiles t=条|A 3t", [Discard(0, "3s")]),
    ],
)
def test_play_is_read_in_either_language(text, events):
    assert play(text) == events


@pytest.mark.parametrize(
    ("text", "last_move"),
    [
        ("A E|B no-draw discard S", Discard(1, "S")),
        ("A E|B 未摸 胡 东", Win(1, "E")),
        ("A E|C discard S", Discard(2, "S")),
        ("A E|C win E", Win(2, "E")),
        ("A E|A win", Win(0)),
        ('A E|{"type":"discard","seat":1,"tile":"S"}', Discard(1, "S")),
    ],
)
def test_only_a_draw_that_was_due_is_restored(text, last_move):
    assert play(text) == [Discard(0, "E"), last_move]


def test_a_restored_draw_stands_on_the_line_of_its_move():
    (transcript,) = read(OPENING + "\nA 5m\n# next\nB 6m")
    assert transcript.places == [1, 2, 4, 6, 6]


@pytest.mark.parametrize(
    ("text", "result"),
    [
        ("B 胡 爆头", Result(1, baotou=True)),
        ("B win seven pairs", Result(1, shape="seven_pairs")),
        ("B 胡 平胡 承包 张三 反承包 D", Result(1, shape="standard", links=((1, 2), (3, 1)))),
        ("B win 5m shows 5m pattern kong", Result(1, ("5m",), "5m", kongs=1)),
        ("流局", Result(None)),
    ],
)
def test_a_hand_without_play_is_a_result(text, result):
    assert play(text) == [result]


def test_settings_join_the_match_line():
    text = (
        '對局：“Ann Lee”，乙，丙，丁\n标题 春季赛 决赛\n规则 Club {"cap": 32}\n底分 2\n庄 ann lee'
    )
    rules = {"preset": "club", "cap": 32}
    match = Match(("Ann Lee", "乙", "丙", "丁"), rules=rules, base=2, title="春季赛 决赛")
    assert events_of(text) == [match, Hand(0)]


@pytest.mark.parametrize(
    "hands", ["", "庄甲\n得分 6, -2, -2, -2\n", "第1局，庄：甲\n", '标题 "a,1,2,3,4,5"\n']
)
def test_figures_between_commas_do_not_make_the_notation_a_sheet(hands):
    assert events_of(f"对局 甲 乙 丙 丁\n{hands}结束 6, -2, -2, -2")[-1] == End((6, -2, -2, -2))


def test_a_title_that_lists_the_players_does_not_make_a_sheet_the_notation():
    sheet = "选手：甲 乙 丙 丁\n局,甲,乙,丙,丁\n1,6,-2,-2,-2\n总分,6,-2,-2,-2\n"
    assert read(sheet)[0].source.unit == "row"


def test_a_title_above_the_match_is_skipped_and_mentioned():
    (transcript,) = read("对局记录\n" + OPENING)
    assert len(transcript.events) == 2 and "Line 1" in transcript.notes[0].en


@pytest.mark.parametrize("who", ["1", "0", "seat 2", "P1", "2号", "east", "东家"])
def test_a_seat_that_could_be_counted_two_ways_is_refused(who):
    assert "A=Ann, B=Bob" in str(refusal(f"{OPENING}{who} discard 5m"))


def test_a_name_beats_a_seat_letter_and_switches_the_letters_off():
    opening = "match B x y z\ndealer B\n"
    assert events_of(opening + "seatB pass")[1:] == [Hand(0), Pass(1)]
    assert "line 3" in str(refusal(opening + "A pass"))


def test_a_player_may_be_called_like_a_word_of_the_notation():
    assert events_of("对局 庄 乙 丙 丁\n庄 庄\n庄 打 东")[1:] == [Hand(0), Discard(0, "E")]


def test_one_run_reports_every_mistake_with_its_fix_and_no_echoes():
    mistakes = {
        "Anne discard 5m": 'did you mean "Ann"',
        "Bob pung": None,
        "Bob discrad 5m": 'did you mean "discard"',
        "Bob discard 5": "add the suit",
        "Bob 3t": '"tiles t=s"',
        "Bob chi 4m": "own two tiles",
        "scroe 1 2 3 4": 'did you mean "score"',
        "score 3 -1 -1": "four figures",
        "dice 7 1": "from 1 to 6",
        "Bob win 爆投": 'Did you mean "爆头"',
        "Bob pass quickly": "put # before",
        'Bob 5m note "slow': "add the closing",
        "Bob 5m @1:75": "video time",
    }
    error = refusal(OPENING + "\n".join(mistakes))
    wanted = {line: fix for line, fix in enumerate(mistakes.values(), 3) if fix}
    assert [one.place for one in error.mistakes] == list(wanted)
    assert all(wanted[one.place] in one.cause.en for one in error.mistakes)


@pytest.mark.parametrize(
    ("text", "fix"),
    [
        (OPENING + "B pung", "no discard is there"),
        (OPENING + "A 5m\nB chi 789p", "not in this run"),
        (OPENING + "A 5m\nB kong", "name the kong's tile"),
        (OPENING + "A 5m\nB win 爆头", "give the tiles instead"),
        (OPENING + "A deal 1m\nA deal 2m", "already given"),
        (OPENING + "base 2", "straight after the match line"),
        ("rules arena\n" + OPENING, "straight after the match line"),
        ("match a b c\ndealer a", "four names, not 3"),
        ("match x x y z\ndealer x", "more than one player"),
        ("dealer A\nA 5m", "starts with its four players"),
        ("Dear referee,\nthank you.", "this is no log"),
    ],
)
def test_a_line_that_does_not_fit_its_place_says_why(text, fix):
    (mistake,) = refusal(text).mistakes
    assert fix in mistake.cause.en


def test_matches_before_the_first_mistake_are_given_and_later_ones_checked():
    transcripts, error = read_until_refused(f"{OPENING}{OPENING}oops\n{OPENING}oops")
    assert (len(transcripts), [one.place for one in error.mistakes]) == (1, [5, 8])


def test_reading_stops_after_many_mistakes():
    assert len(refusal(OPENING + "oops\n" * 10_000).mistakes) == MAX_MISTAKES + 1


def test_scores_by_name_need_each_player_once():
    assert "each of the four players once" in str(refusal(OPENING + "score A 6 B -2 B -2 D -2"))
