"""Walks every route with every role, against the tables in who_may/.

A spectator may ask whatever the public may, so those rows do not name the role.
"""

import re
import tomllib
from pathlib import Path

import pytest

TABLE = {
    route: roles.replace("public", "spectator public").split()
    for path in Path(__file__).with_name("who_may").glob("*.toml")
    for route, roles in tomllib.loads(path.read_text(encoding="utf-8")).items()
}
SCOPES = {
    "director": {},
    "referee": {},
    "recorder": {"match_id": "1"},
    "player": {"match_id": "1", "seat": 0},
    "spectator": {},
    "public": {},
}


def test_every_route_has_a_row_and_every_row_a_route(app):
    rules = app.url_map.iter_rules()
    served = {f"{method} {rule.rule}" for rule in rules for method in rule.methods - {"HEAD"}}
    assert served == set(TABLE)


@pytest.mark.parametrize("role", SCOPES)
def test_a_role_gets_into_exactly_the_routes_that_its_rows_name(app, client_as, role):
    entered = []
    app.before_request(lambda: entered.append(True))  # runs only once the guard has let it pass
    client = client_as(role, **SCOPES[role])
    for route, roles in TABLE.items():
        method, pattern = route.split()
        entered.clear()
        with client.open(re.sub("<.*?>", "1", pattern), method=method) as response:
            status = response.status_code
        assert bool(entered) == (role in roles), route
        assert status < 500, route
        if role not in roles:
            assert status == (401 if role == "public" else 403), route


def test_a_spectator_only_reads():
    routes = [route for route, roles in TABLE.items() if "spectator" in roles and "/api/" in route]
    assert {route.split()[0] for route in routes} == {"GET"}


def test_with_nothing_published_the_whole_api_needs_a_token(client_for):
    for method, pattern in map(str.split, TABLE):
        if pattern.startswith("/api/"):
            response = client_for().open(re.sub("<.*?>", "1", pattern), method=method)
            assert response.status_code == 401, pattern


def test_a_route_that_declares_no_roles_is_closed_even_to_the_director(app, client):
    app.add_url_rule("/api/v1/forgotten", view_func=lambda: "secret")
    assert client.get("/api/v1/forgotten").status_code == 403
