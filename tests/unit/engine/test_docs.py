"""The manual's tables, against the code."""

import json
import re
import tomllib
from pathlib import Path

import pytest

from replays.messages.faults import RULES
from replays.messages.terms import UNCHECKED
from replays.rules.options import PRESETS, Rules, overrides, resolve
from replays.views.report_types import FindingReport, HandReport, Report


def page(name):
    return (Path(__file__).parents[3] / "docs" / name).read_text("utf-8")


@pytest.mark.parametrize("column", range(3))
def test_the_options_table_gives_each_preset(column):
    rows = re.findall(r"^\| `(\w+)` \| `(.+?)` \| `(.+?)` \| `(.+?)` \|", page("rules.md"), re.M)
    options = {option: json.loads(values[column]) for option, *values in rows}
    name = list(PRESETS)[column]
    assert tuple(options) == Rules.__struct_fields__[1:]
    assert resolve({"preset": name, **options}) == PRESETS[name]


def test_the_example_house_rules_are_accepted():
    (example,) = re.findall(r"```toml\n(.*?)```", page("rules.md"), re.S)
    assert overrides(resolve(tomllib.loads(example)))["cap"] == 32


def test_every_key_code_and_unchecked_value_is_documented():
    keys = [key for kind in (Report, HandReport, FindingReport) for key in kind.__struct_fields__]
    documented = set(re.findall(r"`(\w+)`", page("findings.md")))
    assert {*keys, *RULES, *UNCHECKED} - documented == set()
