"""Loads one part of a request through its schema. A ValidationError becomes a 422."""

from collections.abc import Callable
from typing import Any

from marshmallow import EXCLUDE, Schema, fields

from service.api.bodies import decode, whole_body
from service.api.context import current_request


def from_json(schema: Schema) -> Any:
    """Whatever the Content-Type, since `curl -d` calls it a form."""
    body = whole_body()
    return schema.load(decode(body) if body else {})  # type: ignore[arg-type]


def from_query(schema: Schema) -> Any:
    given = {
        name: values if isinstance(schema.fields.get(name), fields.List) else values[0]
        for name, values in current_request().args.lists()
    }
    return schema.load(given, unknown=EXCLUDE)


def from_headers(schema: Schema) -> Any:
    header = current_request().headers.get
    names = [field.data_key or name for name, field in schema.fields.items()]
    return schema.load({name: value for name in names if (value := header(name)) is not None})


def from_form(schema: Schema) -> Any:
    return schema.load(current_request().form.to_dict())


LOADERS: dict[str, Callable[[Schema], Any]] = {
    "json": from_json,
    "query": from_query,
    "headers": from_headers,
}
