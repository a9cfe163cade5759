"""The websocket: hello, a snapshot, then commands in and patches out."""

import asyncio
import secrets
from contextlib import suppress
from typing import Literal

from pydantic import TypeAdapter
from starlette.websockets import WebSocket, WebSocketDisconnect

from app.api.commanding import run_command
from app.api.limits import address_of
from app.api.reading import read_object, salvage_id, validated
from app.api.replies import counted_refusal
from app.api.services import Services, services_of
from app.api.visits import find_room
from app.db.database import DatabaseAway
from app.live.connection import Connection
from app.live.wire import WIRE
from app.rooms.commands import Message
from app.rooms.identity import digest
from app.rooms.refusal import Refusal

_PONG = b'{"type":"pong"}'


class Hello(Message):
    type: Literal["hello"]
    token: str | None = None


_HELLO = TypeAdapter(Hello)


async def serve_socket(socket: WebSocket) -> None:
    services, connection = services_of(socket), Connection(socket.scope.pop(WIRE))
    # OSError is how a client that has already gone shows up.
    with suppress(WebSocketDisconnect, OSError), services.metrics.sockets.track_inprogress():
        await socket.accept()
        # A task of its own, so that a frame does not resume every layer of middleware.
        await asyncio.create_task(_converse(services, socket, connection))
        while True:
            # Returning before the close is through would cut it short.
            await _receive(socket)


async def _converse(services: Services, socket: WebSocket, connection: Connection) -> None:
    address, greeting = address_of(socket), b""
    try:
        services.limits.requests.spend(address)
        with services.limits.socket_from(address):
            greeting = await _first_frame(services, socket)
            code = await _greet(services, socket, connection, greeting)
            try:
                identity = secrets.randbits(64)
                while not connection.closing:
                    services.limits.frames.spend(identity)
                    await _answer(services, code, connection, await _receive(socket))
            finally:
                services.hub.detach(code, connection)
    except (Refusal, DatabaseAway) as error:
        connection.dismiss(counted_refusal(services, error), salvage_id(greeting))


async def _receive(socket: WebSocket) -> bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    text: str = message["text"]
    return text.encode()


async def _first_frame(services: Services, socket: WebSocket) -> bytes:
    try:
        async with asyncio.timeout(services.settings.hello_seconds):
            return await _receive(socket)
    except TimeoutError:
        raise Refusal("invalid", "No hello arrived in time.") from None


async def _greet(services: Services, socket: WebSocket, connection: Connection, raw: bytes) -> str:
    data = read_object(raw)
    if data.get("type") != "hello":
        raise Refusal("invalid", "Say hello before anything else.")
    token = validated(_HELLO, data).token
    connection.token_hash = None if token is None else digest(token)
    room = await find_room(services, socket, socket.path_params["code"], connection.token_hash)
    # Nothing is awaited from here on, so no event can slip in before the snapshot.
    services.limits.check_room_sockets(services.hub.sockets_in(room.code), spectator=token is None)
    services.hub.attach(room, connection)
    return room.code


async def _answer(services: Services, code: str, connection: Connection, raw: bytes) -> None:
    if connection.closing:
        return
    connection.answering = True
    try:
        data = read_object(raw)
        if data.get("type") == "ping":
            connection.send(_PONG)
        else:
            room = services.keeper.cached(code) or await services.keeper.current(code)
            connection.send_json(await run_command(services, room, connection.token_hash, data))
    except (Refusal, DatabaseAway) as error:
        connection.refuse(counted_refusal(services, error), salvage_id(raw))
    finally:
        connection.finish_answering()
