"""marshmallow fields for types that are defined once, with msgspec."""

from functools import cached_property
from typing import Any

import msgspec
from marshmallow import Schema, ValidationError, fields, validate

from service.api.field_messages import of_typed_value

MAX_WHOLE = 2**31 - 1


class Typed(fields.Field[Any]):
    """Loads any msgspec type strictly. Dumps it untouched, for the JSON provider to encode."""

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
            raise ValidationError([of_typed_value(error, value, self.annotation)]) from None


def whole(least: int = 0, most: int = MAX_WHOLE, **kwargs: Any) -> fields.Integer:
    """A bounded integer for a query string. In a JSON body use `Typed`, which refuses 3.9."""
    return fields.Integer(validate=validate.Range(least, most), **kwargs)


def schema_of(struct: type[msgspec.Struct]) -> type[Schema]:
    """A response schema with a `Typed` field for each of a Struct's own. Call it once a Struct."""
    members: dict[str, fields.Field[Any]] = {
        member.name: Typed(member.type, data_key=member.encode_name, required=member.required)
        for member in msgspec.structs.fields(struct)
    }

    class StructSchema(Schema):
        def dump(self, obj: Any, *, many: bool | None = None) -> Any:
            """The Struct itself encodes to the same JSON as its fields would, and sooner."""
            is_whole = type(obj) is struct and not struct.__struct_config__.omit_defaults
            return obj if is_whole else super().dump(obj, many=many)

    return StructSchema.from_dict(members, name=f"{struct.__name__}Schema")
