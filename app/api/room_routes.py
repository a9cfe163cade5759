"""Routes for getting a seat and for playing."""

import hmac
from typing import Annotated

import orjson
from fastapi import APIRouter, Query, Request, Response

from app.api.commanding import run_command
from app.api.limits import address_of
from app.api.reading import read_body, read_object
from app.api.replies import reply
from app.api.schemas import NewPlayer, NewRoom, SeatClaim, read, takes
from app.api.services import Injected, Services
from app.api.visits import TokenHash, Visiting, find_room
from app.rooms.refusal import Refusal
from app.rooms.views import state_for

LONGEST_LOG_PAGE = 1000

router = APIRouter(prefix="/rooms")


@router.post("", status_code=201, openapi_extra=takes("NewRoom"))
async def create_room(services: Injected, request: Request) -> Response:
    body, address = await read(request, NewRoom), address_of(request)
    _check_password(services, address, body.password)
    services.limits.new_rooms.spend(address)
    settings = body.settings.model_dump(exclude_unset=True) if body.settings else {}
    made = await services.door.create(body.game, body.name, body.options or {}, settings, body.key)
    return reply(made._asdict(), 201)


def _check_password(services: Services, address: str, offered: str | None) -> None:
    password = services.settings.room_password
    if password is None:
        return
    if not offered:
        raise Refusal("forbidden", "This server needs its password to make a room.")
    services.limits.wrong_passwords.require_some_left(address)
    if not hmac.compare_digest(offered.encode(), password.get_secret_value().encode()):
        services.limits.wrong_passwords.spend(address)
        raise Refusal("forbidden", "That is not this server's password.")


@router.post("/{code}/players", status_code=201, openapi_extra=takes("NewPlayer"))
async def join_room(services: Injected, request: Request, code: str) -> Response:
    room = await find_room(services, request, code)
    body = await read(request, NewPlayer)
    return reply((await services.door.join(room.code, body.name, body.key))._asdict(), 201)


@router.post("/{code}/seats", status_code=201, openapi_extra=takes("SeatClaim"))
async def claim_seat(services: Injected, request: Request, code: str) -> Response:
    room = await find_room(services, request, code)
    body = await read(request, SeatClaim)
    return reply((await services.door.claim_seat(room.code, body.secret, body.key))._asdict(), 201)


@router.get("/{code}")
async def get_state(visit: Visiting) -> Response:
    return reply({"seq": visit.room.seq, "state": state_for(*visit)})


@router.get("/{code}/poll")
async def poll(
    services: Injected,
    visit: Visiting,
    client: Annotated[str, Query(max_length=64)] = "",
    after: int = 0,
) -> Response:
    room, player = visit
    services.hub.note_poll(room.code, client, player.id if player else None)
    state = None if room.seq == after else state_for(room, player)
    return reply({"seq": room.seq, "state": state, "presence": services.hub.presence(room.code)})


@router.post("/{code}/commands", openapi_extra=takes("Command"))
async def send_command(
    services: Injected, request: Request, visit: Visiting, token_hash: TokenHash
) -> Response:
    data = read_object(await read_body(request)) if visit.player else {}
    return reply(await run_command(services, visit.room, token_hash, data))


@router.get("/{code}/log")
async def get_log(
    services: Injected,
    visit: Visiting,
    after: Annotated[int, Query(ge=0)] = 0,
    limit: Annotated[int, Query(ge=1)] = 200,
) -> Response:
    last = min(visit.room.seq, after + min(limit, LONGEST_LOG_PAGE))
    stored = await services.store.events(visit.room.code, after + 1, last)
    entries = [orjson.Fragment(event.log) for event in stored]
    return reply({"entries": entries, "next": last if last < visit.room.seq else None})


@router.get("/{code}/hint")
async def get_hint(services: Injected, visit: Visiting) -> Response:
    services.limits.hints.spend(visit.room.code, visit.seated.id)
    return reply(await services.hints.suggest(visit.room, visit.seated))
