"""What a route module builds on: its blueprint, and the decorators that open a route."""

from collections.abc import Callable
from typing import Any, NoReturn, TypeVar

import flask_smorest
from flask import Request, current_app, request
from marshmallow import Schema, ValidationError, fields
from webargs.flaskparser import FlaskParser

from service.api.bodies import decode
from service.api.field_messages import REPEATED, UnknownParameter
from service.auth.principals import Role
from service.settings import Settings

API_PREFIX = "/api/v1"

View = TypeVar("View", bound=Callable[..., Any])


def allow(*roles: Role) -> Callable[[View], View]:
    """Opens a route to these roles; a route without it is closed. Put it under the route.

    "public" admits a caller without a token, whom the use case must refuse with
    `policy.refusal` unless the thing is published. Checking the scope is the use case's job too.
    """

    def declare(view: View) -> View:
        view.roles = roles  # type: ignore[attr-defined]
        return view

    return declare


def body_limit(in_bytes: Callable[[Settings], int]) -> Callable[[View], View]:
    """Gives a route its own limit in place of MAX_BODY_BYTES. Put it under the route."""

    def declare(view: View) -> View:
        view.body_limit = in_bytes  # type: ignore[attr-defined]
        return view

    return declare


class Parser(FlaskParser):
    def load_json(self, req: Request, schema: Schema) -> object:
        """Whatever the Content-Type, since `curl -d` calls it a form."""
        body = req.get_data(cache=False)
        return decode(body) if body else {}

    def handle_error(self, error: ValidationError, *args: Any, **kwargs: Any) -> NoReturn:
        [messages] = error.messages_dict.values()  # under the name of the request's part
        raise ValidationError(messages)


parser = Parser()


class Blueprint(flask_smorest.Blueprint):  # type: ignore[misc]
    ARGUMENTS_PARSER = parser

    def __init__(self, name: str, description: str, url_prefix: str = API_PREFIX) -> None:
        super().__init__(name, __name__, description=description, url_prefix=url_prefix)

    def arguments(self, schema: type[Schema], **options: Any) -> Any:
        """Given a class, webargs would build the schema again for each request."""
        loader = schema()
        add_arguments = super().arguments(loader, **options)
        if options.get("location") != "query":
            return add_arguments

        def declare(view: View) -> Any:
            wrapped = add_arguments(view)
            declared = {field.data_key or name: field for name, field in loader.load_fields.items()}
            wrapped.query_fields = getattr(view, "query_fields", {}) | declared
            return wrapped

        return declare


def refuse_unknown_parameters() -> None:
    """A misspelt or second filter that was ignored would give a wrong answer that looks right."""
    if not request.query_string or request.endpoint is None:
        return
    if request.path.startswith(f"{API_PREFIX}/"):
        view = current_app.view_functions[request.endpoint]
        known = {"lang": None, **getattr(view, "query_fields", {})}
        if unknown := [name for name in request.args if name not in known]:
            raise ValidationError({name: [UnknownParameter.among(known)] for name in unknown})
        single = (name for name in request.args if not isinstance(known[name], fields.List))
        if repeated := [name for name in single if len(set(request.args.getlist(name))) > 1]:
            raise ValidationError({name: [REPEATED] for name in repeated})
