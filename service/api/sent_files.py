"""A file sent to be imported, and the options that go with it in the query or the form."""

from typing import IO, Annotated, Any

import msgspec
from flask import request
from marshmallow import EXCLUDE, RAISE, Schema, ValidationError, fields

from events.play import MAX_BASE, MAX_NAME_LENGTH, MAX_TEXT_LENGTH
from service.api.blueprint import parser
from service.api.field_messages import Message
from service.api.fields import at_most, schema_of, whole
from service.api.routes.transfers import form_upload, kept_name
from service.application.imports.options import Options
from service.application.imports.previews import RecordsPreview
from service.application.imports.reading import SentFile

_Words = Annotated[str, msgspec.Meta(max_length=MAX_TEXT_LENGTH, pattern=r"^[^\x00]*$")]

RecordsPreviewSchema = schema_of(RecordsPreview)


class AnswersField(fields.String):
    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> Any:
        try:
            return msgspec.json.decode(value, type=dict[_Words, _Words])
        except msgspec.DecodeError:
            raise ValidationError(
                Message(
                    "must be a JSON object of short texts", "应为 JSON 对象，每项都是简短的文字"
                )
            ) from None


class AnswersSchema(Schema):
    class Meta:
        unknown = EXCLUDE

    answers = AnswersField(
        metadata={
            "description": "A JSON object of answers to the file's preview, by id.",
            "examples": ['{"row:3": "skip"}'],
        }
    )


class RecordOptionsSchema(AnswersSchema):
    tiles = fields.String(
        metadata={"description": "What `t` and `5z` mean in the file.", "examples": ["t=s,5z=P"]}
    )
    name = fields.String(
        validate=at_most(MAX_NAME_LENGTH), metadata={"description": "For a raw body."}
    )


class UploadOptionsSchema(RecordOptionsSchema):
    class Meta:
        unknown = RAISE

    rules = fields.String(
        metadata={
            "description": "Replaces the file's rules: a preset, or a JSON object of `preset` "
            "and overrides.",
            "examples": ["club"],
        }
    )
    base = whole(1, MAX_BASE, "Replaces the file's base.")
    name = fields.String(metadata={"description": "The file's name, for a raw body."})


def sent_stream(
    schema: type[Schema], query: dict[str, Any]
) -> tuple[IO[bytes], str | None, Options]:
    """The raw body or the form upload, with its name. A form may carry the options as fields."""
    source, options = request.stream, dict(query)
    if (upload := form_upload()) is not None:
        form = parser.parse(schema, location="form", unknown=schema().unknown)
        source, options = upload.stream, {"name": upload.filename, **form, **query}
    return source, kept_name(options.pop("name", None)), Options.parse(**options)


def sent_file(schema: type[Schema], query: dict[str, Any]) -> SentFile:
    source, name, options = sent_stream(schema, query)
    return SentFile(source.read(), name, options)
