"""marshmallow fields and schemas for the types that events and commands are made of.

A range or a length is written once, on the type, so a request cannot hold what no event could.
"""

from collections.abc import Callable, Iterable
from functools import cache, cached_property
from inspect import signature
from typing import Annotated, Any, ClassVar, get_args, get_origin

import msgspec
from marshmallow import Schema, ValidationError, fields, post_load, validate
from msgspec import inspect

from service.api.field_messages import Expected, Message, of_msgspec

MAX_WHOLE = 2**31 - 1
Field = fields.Field[Any]


class CommandSchema(Schema):
    """Builds each of `commands` from the fields that it takes. Other fields stay beside them.

    With `as_kwargs=True`, a view gets all of these as its keyword arguments.
    """

    commands: ClassVar[dict[str, Callable[..., object]]] = {}

    @post_load
    def build_commands(self, data: dict[str, Any], **_: Any) -> dict[str, Any]:
        built = {
            name: command(**{key: data.pop(key) for key in _parameters(command) & data.keys()})
            for name, command in self.commands.items()
        }
        return data | built


@cache
def _parameters(command: Callable[..., object]) -> set[str]:
    return set(signature(command).parameters)


class Typed(fields.Field[Any]):
    """Leaves a value to msgspec: events and other unions in a request, and all of a response."""

    def __init__(self, annotation: Any, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.annotation = annotation

    @cached_property
    def _decoder(self) -> msgspec.json.Decoder[Any]:
        """`msgspec.convert` would study the type afresh for each value."""
        return msgspec.json.Decoder(self.annotation)

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> Any:
        try:
            return self._decoder.decode(msgspec.json.encode(value))
        except msgspec.ValidationError as error:
            raise ValidationError(of_msgspec(error, value, self.annotation)) from None


class _Pattern(validate.Regexp):
    """Matches anywhere, as a pattern does in JSON Schema and in msgspec."""

    def __call__(self, value: Any) -> Any:
        if not self.regex.search(value):
            raise ValidationError(self.error.format(input=value))
        return value


def field_for(annotation: Any, description: str = "", **options: Any) -> Field:
    """The field of a JSON body that loads this type. `X | None` takes a null."""
    if description:
        options["metadata"] = {"description": description}
    if len(members := get_args(annotation)) == 2 and members[1] is type(None):
        return field_for(members[0], **{"allow_none": True, **options})
    kind = inspect.type_info(annotation)
    error = Expected.of(kind)
    options["error_messages"] = {"invalid": error}
    checks: list[validate.Validator]
    match kind:
        case inspect.BoolType():
            return fields.Boolean(truthy={True}, falsy={False}, **options)
        case inspect.IntType(multiple_of=None):
            checks = [validate.Range(kind.ge, kind.le, error=error)]
            return fields.Integer(strict=True, validate=checks, **options)
        case inspect.LiteralType() if isinstance(kind.values[0], str):
            return fields.String(validate=validate.OneOf(kind.values, error=error), **options)
        case inspect.StrType():
            checks = [validate.Length(kind.min_length, kind.max_length, error=error)]
            if kind.pattern:
                checks.append(_Pattern(kind.pattern, error=error))
            return fields.String(validate=checks, **options)
        case inspect.StructType(tag=None):
            return fields.Nested(_nested_schema(kind.cls), **options)
        case inspect.ListType() | inspect.VarTupleType():
            bare = get_args(annotation)[0] if get_origin(annotation) is Annotated else annotation
            if not isinstance(item := field_for(get_args(bare)[0]), Typed):
                length = validate.Length(kind.min_length, kind.max_length, error=error)
                return _list_of(item, length, get_origin(bare), **options)
    return Typed(annotation, **{"allow_none": type(None) in members, **options})


def _list_of(item: Field, length: validate.Length, collection: Any, **options: Any) -> Field:
    def counted_first(value: Any) -> Any:
        return length(value) if isinstance(value, list) else value

    return fields.List(
        item, pre_load=counted_first, validate=length, post_load=collection, **options
    )


def fields_of(struct: type[msgspec.Struct], partial: bool = False) -> dict[str, Field]:
    return {
        member.name: field_for(member.type, required=member.required and not partial)
        for member in msgspec.structs.fields(struct)
    }


@cache
def _nested_schema(struct: type[msgspec.Struct]) -> type[Schema]:
    class StructSchema(Schema):
        @post_load
        def build(self, data: dict[str, Any], **_: Any) -> msgspec.Struct:
            return struct(**data)

    return StructSchema.from_dict(fields_of(struct), name=f"New{struct.__name__}")


def whole(least: int = 0, most: int = MAX_WHOLE, description: str = "", **options: Any) -> Field:
    """A bounded integer in a query string."""
    error = Message(f"must be from {least} to {most}", f"应在 {least} 到 {most} 之间")
    return fields.Integer(
        validate=validate.Range(least, most, error=error),
        error_messages={"invalid": Message("must be a whole number", "应为整数")},
        metadata={"description": description} if description else {},
        **options,
    )


def one_of(choices: Iterable[str]) -> validate.OneOf:
    values = tuple(choices)
    return validate.OneOf(values, error=Expected.of(inspect.LiteralType(values)))


def at_most(characters: int) -> validate.Length:
    error = Expected.of(inspect.StrType(max_length=characters))
    return validate.Length(max=characters, error=error)


def schema_of(struct: type[msgspec.Struct]) -> type[Schema]:
    """A response schema with a `Typed` field for each of a Struct's own. Call it once a Struct."""
    members: dict[str, Field] = {
        member.name: Typed(member.type, data_key=member.encode_name, required=True)
        for member in msgspec.structs.fields(struct)
    }
    return Schema.from_dict(members, name=f"{struct.__name__}Schema")
