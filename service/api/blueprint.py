"""What a route module builds on: its blueprint, and the decorator that opens a route."""

from collections.abc import Callable
from typing import Any, TypeVar

import flask_smorest
from marshmallow import Schema

from service.access.callers import Role
from service.api.bodies import Parser
from service.installation import Installation

API_PREFIX = "/api/v1"

View = TypeVar("View", bound=Callable[..., Any])
Chore = Callable[[Installation], object]


def allow(*roles: Role) -> Callable[[View], View]:
    """Opens a route to these roles; a route without it is closed. Put it under the route.

    "public" admits a caller without a token, whom the use case must refuse with
    `caller.refusal()` unless the thing is published. Checking the scope is the use case's job too.
    """

    def declare(view: View) -> View:
        view.roles = roles  # type: ignore[attr-defined]
        return view

    return declare


def roles_of(view: object) -> tuple[Role, ...]:
    return getattr(view, "roles", ())


class Blueprint:
    """A flask-smorest blueprint whose decorators keep their view's type."""

    def __init__(self, name: str, description: str, url_prefix: str = API_PREFIX) -> None:
        self.routes = flask_smorest.Blueprint(
            name, __name__, description=description, url_prefix=url_prefix
        )
        self.routes.ARGUMENTS_PARSER = Parser()
        self.chores: list[tuple[float, Chore]] = []
        self.get: Callable[..., Callable[[View], View]] = self.routes.get
        self.post: Callable[..., Callable[[View], View]] = self.routes.post
        self.put: Callable[..., Callable[[View], View]] = self.routes.put
        self.patch: Callable[..., Callable[[View], View]] = self.routes.patch
        self.delete: Callable[..., Callable[[View], View]] = self.routes.delete
        self.response: Callable[..., Callable[[View], View]] = self.routes.response
        self.alt_response: Callable[..., Callable[[View], View]] = self.routes.alt_response
        self.doc: Callable[..., Callable[[View], View]] = self.routes.doc

    def arguments(self, schema: type[Schema], **options: Any) -> Callable[[View], View]:
        # Given a class, webargs would copy all its fields for every request.
        decorator: Callable[[View], View] = self.routes.arguments(schema(), **options)
        return decorator

    def every(self, seconds: float) -> Callable[[Chore], Chore]:
        """Has each `caishen serve` process call a function this often, outside any request."""

        def register(chore: Chore) -> Chore:
            self.chores.append((seconds, chore))
            return chore

        return register
