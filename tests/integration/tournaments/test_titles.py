import pytest

from replays.messages.titles import title_in

STORED = [
    ("Cup · R1 T12", "Cup · 第 1 轮 第 12 桌"),
    ("A · B · Top 8 T2", "A · B · 8 强赛 第 2 桌"),
    ("Cup · Top 8 T2 (R5)", "Cup · 8 强赛 第 2 桌（第 5 轮）"),
    ("Cup · Final", "Cup · 决赛"),
    ("Cup · Final (R6)", "Cup · 决赛（第 6 轮）"),
    ("Cup · casual", "Cup · 友谊局"),
]


@pytest.mark.parametrize(("english", "chinese"), STORED)
def test_a_title_stored_in_either_language_is_read_in_both(english, chinese):
    for stored in (english, chinese):
        assert (title_in(stored, "en"), title_in(stored, "zh")) == (english, chinese)


@pytest.mark.parametrize("title", [None, "", "R1 T1", "Final", "Cup · R1 T1 again", "周六 · 下午"])
def test_a_title_that_somebody_wrote_is_left_alone(title):
    assert title_in(title, "zh") == title_in(title, "en") == title
