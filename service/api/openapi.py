"""Builds the OpenAPI document: flask-smorest's, completed with msgspec's schemas and our roles."""

import copy
import re
from typing import Any

import flask_smorest
import msgspec
from apispec.ext.marshmallow import MarshmallowPlugin
from apispec.ext.marshmallow.common import resolve_schema_cls
from flask import Flask

from service.api import problems
from service.api.blueprint import API_PREFIX
from service.api.fields import Typed
from service.api.portable_schemas import Json, make_portable, offer_as_bytes

PLACEHOLDER = "x-msgspec"
DESCRIPTION = (
    "Record, audit and replay Hangzhou mahjong. Send `Authorization: Bearer TOKEN`. "
    "Errors are RFC 9457 problems with a stable `code`. "
    "Messages are in English, or in Chinese with `?lang=zh` or `Accept-Language: zh`."
)
LANGUAGE = {"$ref": "#/components/parameters/lang"}
EXAMPLE_PROBLEM = {
    "type": "about:blank",
    "title": "Forbidden",
    "status": 403,
    "code": "forbidden",
    "detail": "Your token does not allow this.",
    "request_id": "5f0c2a9e41b7d386",
}


def _component_name(schema: Any) -> str:
    """The suffix keeps marshmallow's names apart from those of the event types."""
    schema_class: Any = resolve_schema_cls(schema)
    return f"{schema_class.__name__.removesuffix('Schema')}Body"


class Api(flask_smorest.Api):  # type: ignore[misc]
    DEFAULT_ERROR_RESPONSE_NAME = None

    def __init__(self, app: Flask) -> None:
        plugin = MarshmallowPlugin(schema_name_resolver=_component_name)
        spec = {
            "title": "Caishen",
            "version": "1",
            "openapi_version": "3.1.0",
            "info": {"description": DESCRIPTION},
            "marshmallow_plugin": plugin,
        }
        super().__init__(app, spec_kwargs=spec)
        self._annotations: list[Any] = []
        self.ma_plugin.converter.add_attribute_function(
            lambda _converter, field, **_: self._placeholder(field)
        )
        self.spec.components.schema("Problem", schema=problems.ProblemSchema)
        self.spec.components.parameter(
            "lang", "query", {"schema": {"type": "string", "examples": ["en", "zh"]}}
        )
        self.spec.components.security_scheme("token", {"type": "http", "scheme": "bearer"})

    def _placeholder(self, field: object) -> Json:
        if not isinstance(field, Typed):
            return {}
        self._annotations.append(field.annotation | None if field.allow_none else field.annotation)
        return {PLACEHOLDER: len(self._annotations) - 1}

    def document(self) -> Json:
        # All at once, so that msgspec can tell apart two types of one name.
        schemas, components = msgspec.json.schema_components(
            self._annotations, ref_template="#/components/schemas/{name}"
        )
        document: Json = _filled(self.spec.to_dict(), schemas)
        document["components"]["schemas"] |= components
        for unused in ("Error", "ErrorBody", "PaginationMetadata", "PaginationMetadataBody"):
            document["components"]["schemas"].pop(unused, None)  # flask-smorest's own
        for schema in document["components"]["schemas"].values():
            make_portable(schema)
        document["components"]["responses"] = {"Problem": _problem_response()}
        for rule in self._app.url_map.iter_rules():
            path = re.sub(r"<(?:[^:<>]+:)?([^<>]+)>", r"{\1}", rule.rule)
            for method in rule.methods:
                operation = document["paths"].get(path, {}).get(method.lower())
                if operation is not None:
                    operation["operationId"] = rule.endpoint.replace(".", "_")
                    for response in operation.get("responses", {}).values():
                        offer_as_bytes(response)
                    _describe_access(operation, path, self._app.view_functions[rule.endpoint])
        return document


def _filled(node: Any, schemas: tuple[Json, ...]) -> Any:
    if isinstance(node, list | tuple):
        return [_filled(item, schemas) for item in node]
    if not isinstance(node, dict):
        return node
    filled = {str(key): _filled(value, schemas) for key, value in node.items()}
    if PLACEHOLDER not in filled:
        return filled
    filled.pop("type", None)  # all that apispec knows of this field is that it may be null
    return copy.deepcopy(schemas[filled.pop(PLACEHOLDER)]) | filled


def _problem_response() -> Json:
    content = {"schema": {"$ref": "#/components/schemas/Problem"}, "example": EXAMPLE_PROBLEM}
    return {"description": "A refusal or a failure.", "content": {problems.MEDIA_TYPE: content}}


def _describe_access(operation: Json, path: str, view: object) -> None:
    roles = getattr(view, "roles", ())
    responses = operation.setdefault("responses", {})
    responses.pop("422", None)
    for status in ("4XX", "5XX"):
        responses[status] = {"$ref": "#/components/responses/Problem"}
    if path.startswith(API_PREFIX):
        operation["parameters"] = [*operation.get("parameters", ()), LANGUAGE]
        operation["security"] = [{"token": []}, *([{}] if "public" in roles else [])]
        opening = f"Roles: {', '.join(roles)}."
        operation["description"] = f"{operation.get('description', '')}\n\n{opening}".strip()
