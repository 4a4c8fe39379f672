"""Lets the pages of the origins that the director has allowed call the API with a token.

Credentials and the `Caishen-As` header are never allowed, so no other site can use a sign-in.
"""

from flask import Flask, Response

from service.api.blueprint import API_PREFIX
from service.api.context import installation, request
from service.auth import origins
from service.db.errors import DatabaseUnavailableError

PREFLIGHT_HEADERS = {
    "Access-Control-Allow-Methods": "GET, POST, PUT, PATCH, DELETE",
    "Access-Control-Allow-Headers": "Authorization, Content-Type, Idempotency-Key, Last-Event-ID",
    "Access-Control-Max-Age": "600",
}
EXPOSED = "Content-Disposition, Location, Retry-After, X-Request-Id"


def allow_other_origins(app: Flask) -> None:
    @app.before_request
    def answer_preflight() -> Response | None:
        is_preflight = request.method == "OPTIONS" and request.access_control_request_method
        is_allowed = is_preflight and _is_from_allowed_origin()
        return Response(status=204, headers=PREFLIGHT_HEADERS) if is_allowed else None

    @app.after_request
    def name_origin(response: Response) -> Response:
        if _is_from_allowed_origin():
            response.access_control_allow_origin = request.origin
            response.headers["Access-Control-Expose-Headers"] = EXPOSED
            response.vary.add("Origin")
        return response


def _is_from_allowed_origin() -> bool:
    origin = request.origin
    if origin is None or not request.path.startswith(f"{API_PREFIX}/"):
        return False
    if f"{origin}/" == request.host_url:  # one of our own pages, whose moves need no query
        return False
    try:
        with installation().database.read() as session:
            return origins.is_allowed(session, origin)
    except DatabaseUnavailableError:  # the response that says so must still go out
        return False
