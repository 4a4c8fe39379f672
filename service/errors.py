"""The ways in which a use case refuses. The API turns each into an RFC 9457 problem."""

from typing import ClassVar

from msgspec import Struct

from events.text import ExplainedError, Text
from events.transcript import Mistake


class ServiceError(ExplainedError):
    """`code` is stable for scripts to test. `members` go into the problem beside it."""

    status: ClassVar[int]

    def __init__(self, code: str, text: Text, /, **members: object) -> None:
        super().__init__(text)
        self.code = code
        self.members = members


class MalformedError(ServiceError):
    status = 400


class UnauthenticatedError(ServiceError):
    status = 401


class ForbiddenError(ServiceError):
    status = 403


class NotFoundError(ServiceError):
    status = 404


class ConflictError(ServiceError):
    status = 409


class TooLargeError(ServiceError):
    status = 413


class InvalidError(ServiceError):
    status = 422


class TooManyRequestsError(ServiceError):
    """Give it `retry_after`, in seconds, which becomes the Retry-After header too."""

    status = 429


class UnavailableError(ServiceError):
    status = 503


class Failure(Struct, frozen=True):
    """Why a job ended without its result."""

    code: str
    text: Text
    mistakes: tuple[Mistake, ...] = ()
