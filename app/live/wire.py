"""uvicorn's websocket protocol, made cheaper in ways that ASGI cannot ask for.

Sending is a plain call that never waits, so a table needs no task for each client: a slow one's
queue is the transport's own buffer. And only a silent client is pinged, in batches, since
otherwise the pings of ten thousand sockets would cost more than their moves.
"""

import random
from contextlib import suppress
from typing import Any, ClassVar, cast

from uvicorn.protocols.utils import ClientDisconnected
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.extensions.permessage_deflate import PerMessageDeflate
from websockets.frames import CloseCode
from websockets.http11 import Request
from websockets.protocol import State

from app.live.framing import DEFLATE, EMPTY_PONG_HEADER, PING, Framing, is_one_whole_frame

WIRE = "spiceroad.wire"
"""The key of a connection's `Wire` in its ASGI scope."""

MOST_UNSENT_BYTES = 512 * 1024
# Under the 20 s by which someone who vanished must show as away.
_GIVE_UP_SECONDS = 19
# Spread out, so that a crowd that connected together is not pinged together.
_PING_AFTER_SECONDS = (11, 14)
# Checks fall on a grid, so that one wake-up serves many sockets.
_GRID_SECONDS = 0.5
_UNCOMPRESSED = Framing()


class Wire(WebSocketsSansIOProtocol):
    _outbox: ClassVar[dict["Wire", list[bytes]]] = {}
    """What every connection is to be sent at the end of this turn of the event loop."""
    _framing = _UNCOMPRESSED
    _heard_at = 0.0
    _between_frames = False
    """Whether the library's parser is known to hold no part of a message."""

    def handle_connect(self, event: Request) -> None:
        if self.config.ws_per_message_deflate:
            self.conn.available_extensions = [DEFLATE]
        super().handle_connect(event)
        for extension in self.conn.extensions:
            assert isinstance(extension, PerMessageDeflate)
            self._framing = Framing(extension)
        if not self.close_sent:
            cast(dict[str, Any], self.scope)[WIRE] = self
            self._between_frames = True

    def data_received(self, data: bytes) -> None:
        self._heard_at = self.loop.time()
        if not (self._between_frames and is_one_whole_frame(data)):
            self._between_frames = False
            super().data_received(data)
        elif data.startswith(EMPTY_PONG_HEADER):
            pass  # It has been heard, which is all that it is for.
        elif (text := self._framing.short_text(data)) is not None:
            self._deliver(text)
        else:
            super().data_received(data)

    def send_receive_event_to_app(self) -> None:
        frames, self.frames = self.frames, []
        # A binary message is not JSON text, and is refused as an empty one would be.
        self._deliver(b"".join(frames) if self.curr_msg_data_type == "text" else b"")

    def _deliver(self, text: bytes) -> None:
        if self.close_sent:
            return
        if len(text) > self.config.ws_max_size:
            self._fail(CloseCode.MESSAGE_TOO_BIG)
            return
        # uvicorn stops reading after every message, at two system calls. Only a backlog needs it.
        if not (self.read_paused or self.queue.empty()):
            self.read_paused = True
            self.transport.pause_reading()
        try:
            self.queue.put_nowait({"type": "websocket.receive", "text": text.decode()})
        except UnicodeDecodeError:
            self._fail(CloseCode.INVALID_DATA)

    def _fail(self, code: CloseCode) -> None:
        if self._is_open:
            self.conn.fail(code)
            self.handle_parser_exception()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        # These are reference cycles, which would keep it all until a full collection.
        self.conn.parser.close()
        self.conn.extensions.clear()
        self._framing = _UNCOMPRESSED

    @property
    def _is_open(self) -> bool:
        return self.conn.state is State.OPEN and not self.transport.is_closing()

    def send_soon(self, text: bytes) -> None:
        if not self._outbox:
            self.loop.call_soon(self._empty_outbox)
        self._outbox.setdefault(self, []).append(text)

    @classmethod
    def _empty_outbox(cls) -> None:
        """All compressing, then all writing: each runs faster when it is repeated at once."""
        outbox, cls._outbox = cls._outbox, {}
        framed = [
            (wire.transport, b"".join(map(wire._framing.text_frame, texts)))
            for wire, texts in outbox.items()
            if wire._is_open
        ]
        for transport, frames in framed:
            transport.write(frames)
            if transport.get_write_buffer_size() > MOST_UNSENT_BYTES:
                # It starts afresh from a snapshot when it reconnects.
                transport.abort()

    def close_soon(self, code: int) -> None:
        """Close once the outbox has been emptied. The reading side then sees a disconnect."""
        task = self.loop.create_task(self._close(code))
        self.tasks.add(task)
        task.add_done_callback(self.on_task_complete)

    async def _close(self, code: int) -> None:
        await self.writable.wait()
        with suppress(ClientDisconnected):
            if self._is_open:
                await self.send({"type": "websocket.close", "code": code})

    def start_keepalive(self) -> None:
        self._check_pulse()

    def _check_pulse(self) -> None:
        silence = self.loop.time() - self._heard_at
        if silence > _GIVE_UP_SECONDS - _GRID_SECONDS:
            # A polite close would wait for a buffer that a dead reader never empties.
            self.transport.abort()
            return
        if silence < _PING_AFTER_SECONDS[0] - _GRID_SECONDS:
            wait = random.uniform(*_PING_AFTER_SECONDS)
        else:
            wait = _GIVE_UP_SECONDS
            if self._is_open:
                self.transport.write(PING)
        due = round((self._heard_at + wait) / _GRID_SECONDS) * _GRID_SECONDS
        self.ping_timer = self.loop.call_at(due, self._check_pulse)
