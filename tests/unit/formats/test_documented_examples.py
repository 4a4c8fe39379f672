"""Runs the examples of docs/formats.md and docs/notation.md as they are printed."""

import json
import re
from pathlib import Path
from typing import get_args

import pytest
from click.testing import CliRunner
from msgspec import inspect

from events.transcript import Event
from service.cli.commands.verify import command as verify
from tests.support.formats.helpers import events_of

DOCS = Path(__file__).parents[3] / "docs"
FORMATS = (DOCS / "formats.md").read_text(encoding="utf-8")
NOTATION = (DOCS / "notation.md").read_text(encoding="utf-8")
PAIRS = re.findall(r"^\| `([^`]+)` \| `([^`]+)` \|", NOTATION, re.MULTILINE)


def example(page, heading):
    return re.search(rf"# {heading}\n.*?```\w+\n(.*?)```", page, re.DOTALL)[1]


@pytest.fixture
def report(tmp_path):
    def verified(text):
        (tmp_path / "example").write_text(text, encoding="utf-8")
        return json.loads(CliRunner().invoke(verify, [str(tmp_path / "example"), "--json"]).stdout)

    return verified


@pytest.mark.parametrize(
    ("text", "level"),
    [
        *((example(NOTATION, f"`{one}`"), one) for one in ("seeded", "open", "table", "result")),
        (example(NOTATION, "`score`"), "score"),
        (example(FORMATS, "The log"), "result"),
    ],
    ids=lambda value: value[:6] if value.isalpha() else "",
)
def test_the_documented_hand_is_clean_and_pays_the_same_at_every_level(report, text, level):
    verified = report(text)
    (hand,) = verified["hands"]
    assert (verified["verdict"], hand["evidence"]) == ("clean", level)
    assert hand["payments"] == [-4, -2, 8, -2]


def test_the_opening_example_is_legal_play(report):
    assert report(example(NOTATION, "The notation"))["findings"] == []


@pytest.mark.parametrize(("english", "chinese"), PAIRS, ids=[english for english, _ in PAIRS])
def test_each_documented_line_reads_alike_in_both_languages(english, chinese):
    before = "match 甲 乙 丙 丁\n"
    if english.startswith("match"):
        before = ""
    elif re.search("chi|pung|exposed", english):
        before += "A 5m\n"
    events = [events_of(before + line)[-1] for line in (english, chinese)]
    if re.search(r'^match|^title|note|"at"', english):
        assert type(events[0]) is type(events[1])
    else:
        assert events[0] == events[1]


@pytest.mark.parametrize("kind", get_args(Event))
def test_every_event_and_field_is_documented(kind):
    described = inspect.type_info(kind)
    names = [described.tag, *(field.encode_name for field in described.fields)]
    assert [name for name in names if f"`{name}`" not in FORMATS] == []
