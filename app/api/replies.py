"""JSON replies, and every failure in the contract's form."""

import logging
from collections.abc import Mapping

import orjson
from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from app.api.reading import invalid_field
from app.api.services import Services, services_of
from app.db.database import DatabaseAway
from app.rooms.refusal import Code, Refusal

STATUSES: dict[Code, int] = {
    "invalid": 400,
    "unauthorized": 401,
    "forbidden": 403,
    "not_found": 404,
    "name_taken": 409,
    "room_full": 409,
    "wrong_status": 409,
    "not_your_turn": 409,
    "stale": 409,
    "illegal_move": 409,
    "unreadable": 409,
    "too_large": 413,
    "rate_limited": 429,
    "unavailable": 503,
}

logger = logging.getLogger(__name__)


def reply(content: object, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    return Response(orjson.dumps(content), status, headers, "application/json")


def counted_refusal(services: Services, error: Refusal | DatabaseAway) -> Refusal:
    if isinstance(error, DatabaseAway):
        logger.warning("A request could not be served by the database: %s", error)
        error = Refusal("unavailable", "The server cannot use its database. Try again in a moment.")
    services.metrics.refusals.labels(error.code).inc()
    return error


async def _refuse(request: Request, error: Exception) -> Response:
    status, headers = None, None
    if isinstance(error, RequestValidationError):
        error = invalid_field(error.errors()[0])
    elif isinstance(error, HTTPException):
        status, headers = error.status_code, error.headers
        error = Refusal("not_found" if status == 404 else "invalid", f"{error.detail}.")
    assert isinstance(error, Refusal | DatabaseAway)
    refusal = counted_refusal(services_of(request), error)
    content = {"error": {"code": refusal.code, "message": refusal.message}}
    return reply(content, status or STATUSES[refusal.code], headers)


def install_error_replies(app: FastAPI) -> None:
    for kind in (Refusal, DatabaseAway, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, _refuse)
