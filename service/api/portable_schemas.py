"""Rewrites JSON Schemas into the forms that client generators read rightly by default."""

from typing import Any

import msgspec

Json = dict[str, Any]

_ONE_SCHEMA = ("items", "additionalProperties", "propertyNames")
_MANY_SCHEMAS = ("anyOf", "oneOf", "allOf", "prefixItems")


def make_portable(schema: Json) -> None:
    """Changes a schema, and those within it, in place."""
    inner = [schema[key] for key in _ONE_SCHEMA if isinstance(schema.get(key), dict)]
    inner += [each for key in _MANY_SCHEMAS for each in schema.get(key, ())]
    for each in (*inner, *schema.get("properties", {}).values()):
        make_portable(each)
    schema.pop("title", None)  # a generator would name two types of one title alike
    if schema.get("type") == "object" and "properties" not in schema:
        schema.setdefault("additionalProperties", True)  # or openapi-typescript allows no key
    if "prefixItems" in schema:
        _tuple_as_array(schema)
    for member in schema.get("properties", {}).values():
        _default_in_words(member)


def offer_as_bytes(response: Json) -> None:
    """openapi-python-client takes the first type that it knows, and reads only this as a file."""
    for content in list(response.get("content", {}).values()):
        if content["schema"].get("format") == "binary":
            response["content"] = {"application/octet-stream": content, **response["content"]}


def _tuple_as_array(schema: Json) -> None:
    """openapi-python-client refuses `items: false`. `minItems` and `maxItems` keep the length."""
    members = schema.pop("prefixItems")
    distinct = [each for place, each in enumerate(members) if each not in members[:place]]
    schema["items"] = distinct[0] if len(distinct) == 1 else {"anyOf": distinct}


def _default_in_words(member: Json) -> None:
    """openapi-typescript makes a field with a `default` required, in a request too."""
    default = member.pop("default", None)
    if default not in (None, [], {}):
        words = f"`{msgspec.json.encode(default).decode()}` by default."
        member["description"] = f"{member.get('description', '')} {words}".strip()
