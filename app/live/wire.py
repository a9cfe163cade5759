"""uvicorn's websocket protocol, made cheaper in ways that ASGI cannot ask for.

Sending is a plain call that never waits, so a table needs no task and no queue for each client:
the transport's own buffer is the queue. And only a silent client is pinged, in batches, since
otherwise the pings of ten thousand sockets would cost more than their moves.
"""

import random
import struct
import zlib
from contextlib import suppress
from typing import Any, cast

from uvicorn.protocols.utils import ClientDisconnected
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.extensions.permessage_deflate import (
    PerMessageDeflate,
    ServerPerMessageDeflateFactory,
)
from websockets.http11 import Request
from websockets.protocol import State

WIRE = "spiceroad.wire"
"""The key of a connection's `Wire` in its ASGI scope."""

MOST_UNSENT_BYTES = 512 * 1024
# Under the 20 s by which someone who vanished must show as away.
_GIVE_UP_SECONDS = 19
# Spread out, so that a crowd that connected together is not pinged together.
_PING_AFTER_SECONDS = (11, 14)
# Checks fall on a grid, so that one wake-up serves many sockets.
_GRID_SECONDS = 0.5
# A patch is much like the last few, so small windows do as well as the usual ones.
_DEFLATE = ServerPerMessageDeflateFactory(
    server_max_window_bits=12, client_max_window_bits=10, compress_settings={"memLevel": 1}
)
_WORTH_COMPRESSING = 80
_WHOLE_TEXT, _COMPRESSED, _PING = 0x81, 0x40, b"\x89\x00"


class Wire(WebSocketsSansIOProtocol):
    _heard_at = 0.0
    _held = b""
    _compressor: Any = None
    _flushing = zlib.Z_SYNC_FLUSH

    def handle_connect(self, event: Request) -> None:
        if self.config.ws_per_message_deflate:
            self.conn.available_extensions = [_DEFLATE]
        super().handle_connect(event)
        for extension in self.conn.extensions:
            assert isinstance(extension, PerMessageDeflate)
            self._compressor = zlib.compressobj(
                level=4, wbits=-extension.local_max_window_bits, memLevel=3
            )
            if extension.local_no_context_takeover:
                self._flushing = zlib.Z_FULL_FLUSH
            else:
                # The library's own compressor would only take up memory.
                del extension.encoder
        if not self.close_sent:
            cast(dict[str, Any], self.scope)[WIRE] = self

    def data_received(self, data: bytes) -> None:
        self._heard_at = self.loop.time()
        super().data_received(data)

    def send_receive_event_to_app(self) -> None:
        # uvicorn stops reading after every message, at two system calls. Only a backlog needs it.
        keep_reading = not self.read_paused and self.queue.empty()
        self.read_paused |= keep_reading
        super().send_receive_event_to_app()
        self.read_paused &= not keep_reading

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        # These are reference cycles, which would keep it all until a full collection.
        self.conn.parser.close()
        self.conn.extensions.clear()
        self._compressor = None

    @property
    def _is_open(self) -> bool:
        return self.conn.state is State.OPEN and not self.transport.is_closing()

    def send_now(self, text: bytes, *, more_follows: bool = False) -> None:
        if not self._is_open:
            return
        if more_follows and not self._held:
            self.loop.call_soon(self._flush)
        self._held += self._text_frame(text)
        if not more_follows:
            self._flush()

    def _text_frame(self, text: bytes) -> bytes:
        """RFC 6455 and 7692, for a whole message from a server. It skips the library's layers."""
        first_byte = _WHOLE_TEXT
        if self._compressor is not None and len(text) > _WORTH_COMPRESSING:
            first_byte |= _COMPRESSED
            text = (self._compressor.compress(text) + self._compressor.flush(self._flushing))[:-4]
        if len(text) < 126:
            return struct.pack("!BB", first_byte, len(text)) + text
        if len(text) < 65_536:
            return struct.pack("!BBH", first_byte, 126, len(text)) + text
        return struct.pack("!BBQ", first_byte, 127, len(text)) + text

    def _flush(self) -> None:
        unsent, self._held = self._held, b""
        if unsent and self._is_open:
            self.transport.write(unsent)
            if self.transport.get_write_buffer_size() > MOST_UNSENT_BYTES:
                # It starts afresh from a snapshot when it reconnects.
                self.transport.abort()

    def close_soon(self, code: int) -> None:
        """Close after what has been sent. The reading side then sees a disconnect."""
        self._flush()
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
                self.transport.write(_PING)
        due = round((self._heard_at + wait) / _GRID_SECONDS) * _GRID_SECONDS
        self.ping_timer = self.loop.call_at(due, self._check_pulse)
