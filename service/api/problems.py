"""Every error as an RFC 9457 problem, in the caller's language."""

import errno
import logging
from collections.abc import Iterator, Mapping
from itertools import islice

import msgspec
from flask import Response
from marshmallow import INCLUDE, Schema, ValidationError, fields
from werkzeug.exceptions import HTTPException

from events.formats.field_errors import shown
from events.store.errors import VersionConflictError
from events.text import ExplainedError, Text
from service.api.context import language, request
from service.api.field_messages import MALFORMED, UNKNOWN, Message, UnknownParameter
from service.api.field_names import Path, name_of
from service.application.idempotency import KeyReusedError
from service.application.rule_errors import wrong_rule_option
from service.db.errors import DatabaseUnavailableError, DiskFullError
from service.errors import ServiceError

MEDIA_TYPE = "application/problem+json"
MAX_FIELD_ERRORS = 20
MAX_FIELD_NAME = 100

TITLES = {
    400: ("bad_request", Text("Bad Request", "请求有误")),
    401: ("token_required", Text("Unauthorized", "尚未登录")),
    403: ("forbidden", Text("Forbidden", "没有权限")),
    404: ("not_found", Text("Not Found", "找不到")),
    405: ("method_not_allowed", Text("Method Not Allowed", "不支持此请求方法")),
    409: ("conflict", Text("Conflict", "与现有记录冲突")),
    413: ("too_large", Text("Content Too Large", "内容过大")),
    422: ("invalid_request", Text("Unprocessable Content", "内容无法处理")),
    429: ("too_many_requests", Text("Too Many Requests", "请求过于频繁")),
    500: ("internal_error", Text("Internal Server Error", "服务内部错误")),
    503: ("unavailable", Text("Service Unavailable", "服务暂不可用")),
}
NO_ROUTE = Text("Nothing is served at this address.", "此地址不存在。")
DATABASE_DOWN = Text(
    "The database cannot be used just now. Try again shortly.", "数据库暂时无法使用，请稍后重试。"
)
OUR_FAULT = Text(
    "The service failed. Its log has the cause, under this request's id.",
    "服务出错了，可凭本次请求的编号在日志中查到原因。",
)

log = logging.getLogger(__name__)


class ProblemSchema(Schema):
    class Meta:
        unknown = INCLUDE

    type = fields.String(required=True)
    title = fields.String(required=True)
    status = fields.Integer(required=True)
    code = fields.String(required=True, metadata={"description": "Stable, for scripts to test."})
    detail = fields.String(required=True, metadata={"description": "What to tell the user."})
    request_id = fields.String(required=True)
    errors = fields.Dict(
        keys=fields.String(),
        values=fields.String(),
        metadata={"description": "For `invalid_request`: what is wrong with each field."},
    )


def answer(error: Exception) -> Response:
    if isinstance(error, ServiceError):
        return _problem(error.status, _detail_of(error), {"code": error.code, **error.members})
    if isinstance(error, ValidationError):
        return _invalid_fields(error)
    if isinstance(error, HTTPException):
        return _http_problem(error)
    if isinstance(error, VersionConflictError):
        return _problem(409, error.text, {"code": "version_conflict"})
    if isinstance(error, KeyReusedError):
        return _problem(422, error.text, {"code": "idempotency_key_reused"})
    if isinstance(error, ExplainedError) and not isinstance(error, DatabaseUnavailableError):
        return _problem(422, _detail_of(error), {})
    noted = {"request_id": request.id}
    if isinstance(error, DatabaseUnavailableError):  # every phone meets an outage, many times
        log.error("request failed", extra={"fields": noted | {"cause": error.text.en}})
    else:
        log.error("request failed", exc_info=error, extra={"fields": noted})
    if isinstance(error, DiskFullError) or getattr(error, "errno", None) == errno.ENOSPC:
        return _problem(503, DiskFullError().text, {"code": "disk_full"})
    if isinstance(error, DatabaseUnavailableError):  # its own text names the database's host
        return _problem(503, DATABASE_DOWN, {"code": "database_unavailable", "retry_after": 1})
    return _problem(500, OUR_FAULT, {})


def _detail_of(error: ExplainedError) -> Text:
    return wrong_rule_option(error) or error.text


def _invalid_fields(error: ValidationError) -> Response:
    """`detail` names each field as a form does, and `errors` as the request did."""
    route = request.url_rule.rule if request.url_rule else ""
    faults = list(islice(_flattened(error.messages, ()), MAX_FIELD_ERRORS))
    english, chinese, errors = [], [], dict[str, str]()
    for path, message in faults:
        is_unknown = isinstance(message, UnknownParameter) or message == UNKNOWN
        name = Text(*[shown(path[-1])] * 2) if is_unknown else name_of(route, path)
        english.append(f"{name.en} {message.text.en}.")
        chinese.append(f"{name.zh}{message.text.zh}。")
        field, *within = path or ["body"]
        place = "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in within)
        place = place and f"{place[:MAX_FIELD_NAME]}: "
        errors.setdefault(str(field)[:MAX_FIELD_NAME], place + message.text.say(language()))
    return _problem(422, Text(" ".join(english), "".join(chinese)), {"errors": errors})


def _http_problem(error: HTTPException) -> Response:
    status = error.code or 500
    if status == 413:
        most = (request.max_content_length or 0) // 2**20
        text = Text(f"The body is over the limit of {most} MB.", f"请求体超过了 {most} MB 的上限。")
    else:
        text = NO_ROUTE if status == 404 else _titled(status)[1]
    response = _problem(status, text, {})
    response.allow.update(getattr(error, "valid_methods", None) or ())
    return response


def _flattened(messages: object, path: Path) -> Iterator[tuple[Path, Message]]:
    if isinstance(messages, Mapping):
        for name, inner in messages.items():
            yield from _flattened(inner, path if name == "_schema" else (*path, name))
    elif isinstance(messages, list):
        message = messages[0] if isinstance(messages[0], Message) else MALFORMED
        yield (*path, *message.within), message


def _titled(status: int) -> tuple[str, Text]:
    return TITLES.get(status) or TITLES[status // 100 * 100]


def _problem(status: int, detail: Text, members: Mapping[str, object]) -> Response:
    spoken = language()
    code, title = _titled(status)
    body = {
        "type": "about:blank",
        "title": title.say(spoken),
        "code": code,
        "detail": detail.say(spoken),
        **members,
        "status": status,
        "request_id": request.id,
    }
    response = Response(msgspec.json.encode(body), status, content_type=MEDIA_TYPE)
    response.headers["Content-Language"] = spoken
    if status == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    if "retry_after" in members:
        response.headers["Retry-After"] = str(members["retry_after"])
    return response
