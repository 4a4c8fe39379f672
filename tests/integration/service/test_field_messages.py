"""A refusal names the field as the form does, and says what is truly wrong with it."""

import re

import pytest

from service.api.field_names import NAMES
from service.web.authors import author_name

API = "/api/v1"
FOUR = ["甲", "乙", "丙", "丁"]
REFUSALS = [
    (
        "/tournaments",
        {"name": " "},
        "The tournament's name must not be blank.",
        "赛事名称不能为空。",
    ),
    ("/tournaments", {}, "The tournament's name must be filled in.", "赛事名称必须填写。"),
    (
        "/tournaments",
        {"name": "杯", "cuts": [8, 6]},
        "The cut (item 2) must be a multiple of 4 from 4 to 500, not 6.",
        "晋级人数（第 2 项）应为 4 到 500 之间 4 的倍数，而不是 6。",
    ),
    (
        "/tournaments",
        {"name": "杯", "rules": {"cap": 0}},
        "Highest multiplier must be a whole number from 1 to 1,000,000.",
        "封顶倍数应为 1 到 1,000,000 的整数。",
    ),
    (
        "/matches",
        {"players": FOUR, "rules": {"dealer_factors": []}},
        "Dealer's factors must be a list of 1-32 items, each a whole number from 1 to 1,024.",
        "庄家倍数应为 1-32 项的列表，每项为 1 到 1,024 的整数。",
    ),
    ("{}/players", {"players": [{"name": ""}]}, "The name must not be blank.", "姓名不能为空。"),
    (
        "{}/players",
        {"players": [{"name": "甲"}, {"name": "乙", "team": "队" * 81}]},
        "The team (item 2) can have at most 80 characters, and has 81.",
        "队伍（第 2 项）不能超过 80 个字，现在有 81 个。",
    ),
    (
        "{}/penalties",
        {"player": "x", "reason": "　", "points": "1/0"},
        "The reason must not be blank. The ranking points to take away must be a number from "
        '-1,000,000 to 1,000,000 or a fraction such as 7/3, not "1/0".',
        "原因不能为空。"
        '扣除名次分应为 -1,000,000 到 1,000,000 的数或形如 7/3 的分数，而不是 "1/0"。',
    ),
]


@pytest.mark.parametrize(("path", "body", "english", "chinese"), REFUSALS)
def test_the_field_and_the_cause_are_in_a_users_words(client, path, body, english, chinese):
    created = client.post(f"{API}/tournaments", json={"name": "杯"}).json
    address = API + path.format(f"/tournaments/{created['id']}")
    said = [
        client.post(f"{address}?lang={lang}", json=body).json["detail"] for lang in ("en", "zh")
    ]
    assert said == [english, chinese]


def test_a_program_still_gets_the_fields_own_name_and_a_true_cause(client):
    body = {"name": " ", "cuts": [6]}
    errors = client.post(f"{API}/tournaments?lang=zh", json=body).json["errors"]
    assert errors == {
        "name": "不能为空",
        "cuts": "[0]: 应为 4 到 500 之间 4 的倍数，而不是 6",
    }


def test_every_field_of_every_request_has_a_name_for_users(client):
    document = client.get("/openapi.json").json
    followed = set()

    def fields_in(schema):
        if isinstance(schema, list):
            return {name for each in schema for name in fields_in(each)}
        if not isinstance(schema, dict) or schema.get("$ref") in followed:
            return set()
        if "$ref" in schema:
            followed.add(schema["$ref"])
            return fields_in(document["components"]["schemas"][schema["$ref"].split("/")[-1]])
        inner = [value for key, value in schema.items() if key not in ("properties", "example")]
        properties = schema.get("properties", {})
        return {*properties, *fields_in([*inner, *properties.values()])}

    methods = [each for path in document["paths"].values() for each in path.values()]
    operations = [each for each in methods if isinstance(each, dict)]
    fields = fields_in([each.get("requestBody") for each in operations])
    fields |= {p["name"] for each in operations for p in each.get("parameters", ()) if "name" in p}
    assert {"cuts", "winner", "since"} <= fields
    assert fields - NAMES.keys() == set()
    assert [name for name in NAMES.values() if re.search("[A-Za-z_]", name.zh)] == []


def test_an_author_is_named_without_the_tokens_id():
    assert author_name("李 (裁判长) (referee:3f9a1c07)", "zh") == "裁判 · 李 (裁判长)"
    assert author_name("Cup · R1 T2 (recorder:3f9a1c07)", "zh") == "记录员 · Cup · 第 1 轮 第 2 桌"
    assert author_name("director:3f9a1c07", "en") == "Director"
    assert author_name("service:time-limit", "zh") == "系统"
    assert author_name("somebody in a file", "en") == "somebody in a file"
