"""What a route module builds on: its blueprint, and the decorator that opens a route."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar

import flask_smorest
from flask import Response
from marshmallow import Schema

from service.api.arguments import LOADERS
from service.api.bodies import json_response
from service.application.installation import Installation
from service.auth.principals import Role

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
    """A flask-smorest blueprint whose decorators keep their view's type.

    flask-smorest only documents the schemas. Its own wrappers take longer than they do.
    """

    def __init__(self, name: str, description: str, url_prefix: str = API_PREFIX) -> None:
        self.routes = flask_smorest.Blueprint(
            name, __name__, description=description, url_prefix=url_prefix
        )
        self.chores: list[tuple[float, Chore]] = []
        self.get: Callable[..., Callable[[View], View]] = self.routes.get
        self.post: Callable[..., Callable[[View], View]] = self.routes.post
        self.put: Callable[..., Callable[[View], View]] = self.routes.put
        self.patch: Callable[..., Callable[[View], View]] = self.routes.patch
        self.delete: Callable[..., Callable[[View], View]] = self.routes.delete
        self.alt_response: Callable[..., Callable[[View], View]] = self.routes.alt_response
        self.doc: Callable[..., Callable[[View], View]] = self.routes.doc

    def arguments(
        self, schema: type[Schema], location: str = "json", **docs: Any
    ) -> Callable[[View], View]:
        """Hands the view what the schema loaded, after what the decorators above it did."""
        load, instance = LOADERS[location], schema()

        def decorate(view: Any) -> Any:
            @wraps(self.routes.arguments(instance, location=location, **docs)(view))
            def with_arguments(*loaded: Any, **address: Any) -> Any:
                return view(*loaded, load(instance), **address)

            return with_arguments

        return decorate

    def response(
        self, status: int, schema: type[Schema] | dict[str, str] | None = None, **docs: Any
    ) -> Callable[[View], View]:
        """The view returns a Response, or what the schema dumps, perhaps paired with headers.

        A dict is the JSON Schema of a Response that the view makes itself.
        """
        instance: Any = schema() if isinstance(schema, type) else schema

        def decorate(view: Any) -> Any:
            @wraps(self.routes.response(status, instance, **docs)(view))
            def responding(*loaded: Any, **address: Any) -> Response:
                result = view(*loaded, **address)
                if isinstance(result, Response):
                    return result
                result, headers = result if type(result) is tuple else (result, None)
                response = json_response(instance.dump(result) if instance else None, status)
                if headers:
                    response.headers.update(headers)
                return response

            return responding

        return decorate

    def every(self, seconds: float) -> Callable[[Chore], Chore]:
        """Has each `caishen serve` process call a function this often, outside any request."""

        def register(chore: Chore) -> Chore:
            self.chores.append((seconds, chore))
            return chore

        return register
