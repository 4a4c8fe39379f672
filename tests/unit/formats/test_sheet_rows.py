import pytest

from events.play import End, Hand, Incident, Result, Score
from tests.support.formats.sheet_samples import (
    CLEAN,
    HANDS,
    HEADER,
    WIDE,
    events_of,
    mistakes_of,
    notes_of,
    workbook,
)

WIN = "1,甲,乙,爆头,,-4,8,-2,-2"


def penalties(text):
    return [(one.kind, one.seat, one.points) for one in events_of(text, Incident)]


def test_a_winner_with_no_pattern_is_not_a_plain_win():
    assert events_of(HEADER + "1,甲,乙,,,-4,8,-2,-2\n")[1:] == [
        Hand(dealer=0),
        Score(payments=(-4, 8, -2, -2)),
    ]
    assert "the one player who gains" in mistakes_of(HEADER + "1,甲,丙,,,-4,8,-2,-2\n")[0]


@pytest.mark.parametrize(
    "row", ["1,甲,流局,,,,,,", "1,甲,,,,流局,,,", "1,甲,无,,,,,,", "1,甲,-,荒庄"]
)
def test_an_exhausted_hand_may_be_marked_in_any_likely_cell(row):
    assert events_of(HEADER + row)[1:] == [Hand(dealer=0), Result(winner=None)]


def test_two_players_of_one_name_must_be_named_by_seat():
    header = "局,胡家,牌型,甲,甲,丙,丁\n"
    assert "more than one player" in mistakes_of(header + "1,甲,平胡,-2,4,-1,-1")[0]
    assert events_of(header + "1,南,平胡,-2,4,-1,-1", Result)[0].winner == 1


@pytest.mark.parametrize(
    "rows",
    [
        f"{WIN},诈和,丙,16",
        f"{WIN},丙诈和,,-16",
        f"{WIN},丙诈胡 罚16分",
        f"{WIN},诈和,,丙 -16",
        f"{WIN},,,,丙诈和，扣16",
        f"{WIN}\n,,,,,,,,,诈和,丙,16",
        f"1,,,,,,,,,诈和,丙,16\n{WIN}",
        f"1,甲,丙,诈和,,,,-16,\n{WIN}",
        f"{WIN}\n,,,,,0,0,-16,0,诈和",
        f"{WIN}\n备注：丙诈和罚16分",
        "1,甲,乙,爆头,,-4,8,-18,-2,诈和,丙,16",
    ],
)
def test_a_penalty_stays_outside_the_hands_scores(rows):
    assert penalties(WIDE + rows) == [("false_win", 2, 16)]
    assert events_of(WIDE + rows, Score) == [Score(payments=(-4, 8, -2, -2))]
    assert len(events_of(WIDE + rows, Hand)) == 1


def test_each_player_of_a_cell_gets_their_own_incident():
    assert penalties(f"{WIDE}{WIN},甲迟到10分钟 罚2分；丁相公") == [
        ("late", 0, 2),
        ("dead_hand", 3, None),
    ]
    assert penalties(f"{WIDE}{WIN},甲迟到10分钟") == [("late", 0, None)]


def test_a_note_that_denies_an_incident_is_none():
    assert penalties(f"{WIDE}{WIN},无,,0,本局无违规") == []


def test_a_penalty_needs_its_player():
    assert "does not say whose" in mistakes_of(f"{WIDE}{WIN},诈和,,16")[0]


@pytest.mark.parametrize(
    ("closing", "totals"),
    [
        ("合计,,,,,-4,8,-2,-2", (-4, 8, -2, -2)),
        ("合计,,,,,-4,8,-18,-2", (-4, 8, -2, -2)),
        ("小计,,,,,-4,8,-2,-2\n罚分,,,,,,,-16,\n总计,,,,,-4,8,-18,-2", (-4, 8, -2, -2)),
        ("合计,,,,,-4,9,-18,-2", (-4, 9, -2, -2)),
        ("合计,,,,,-4,8,-10,-2", (-4, 8, -10, -2)),
    ],
)
def test_totals_may_include_the_penalties_and_a_wrong_one_stays_wrong(closing, totals):
    text = f"{WIDE}{WIN},诈和,丙,16\n{closing}"
    assert events_of(text, End) == [End(totals=totals)]
    assert penalties(text) == [("false_win", 2, 16)]


def test_a_skipped_hand_keeps_its_place():
    text = HEADER + HANDS.replace("2,乙,,流局,,0,0,0,0\n", "")
    assert [hand.dealer for hand in events_of(text, Hand)] == [0, None, 1]
    assert "hand 2 is missing" in notes_of(text)


def test_a_hand_number_repeats_only_after_an_exhausted_hand():
    assert len(events_of(CLEAN.replace("3,乙", "2,乙"), Hand)) == 3
    assert mistakes_of(f"{HEADER}{WIN}\n{WIN}\n") == [
        "row 3: column A: hand 1 is already on row 2. Renumber or delete one"
    ]


def test_streak_multiplier_and_tiles_have_columns():
    text = "连庄,倍数,手牌," + HEADER + "二连庄,×2,123m456m789m123p白 5s," + WIN
    _, hand, result, score = events_of(text)
    assert (hand.streak, score.multiplier) == (2, 2)
    assert (len(result.hand), result.hand[-1], result.tile) == (13, "P", "5s")


def test_one_run_names_every_bad_cell_by_sheet_row_and_column():
    first = CLEAN.replace("爆头", "报头").replace("-10,10", "-1O,10.5")
    mistakes = mistakes_of(workbook({"一": first, "二": CLEAN.replace("3,乙,丁", "3,乙,戊")}))
    assert [mistake.split(': "')[0] for mistake in mistakes] == [
        'sheet "一", row 2: column D',
        'sheet "一", row 4: column H',
        'sheet "一", row 4: column I',
        'sheet "二", row 4: column C',
    ]
    assert "爆头" in mistakes[0]


@pytest.mark.parametrize("words", ["Ann's phone rang", "Ann and Søren argued", "Ann hit Joséphine"])
def test_part_of_a_word_is_no_player_and_no_seat(words):
    text = f"hand,Ann,Bob,José,Di,incident,penalty\n1,6,-2,-2,-2,{words},2"
    assert penalties(text) == [("other", 0, 2)]
