"""The usual websocket frames (RFC 6455 and 7692), without the library's layers.

A move is one frame in and seven out. Whatever is unusual is left to the library.
"""

import struct
import zlib
from typing import Any

from websockets.extensions.permessage_deflate import (
    PerMessageDeflate,
    ServerPerMessageDeflateFactory,
)
from websockets.frames import apply_mask  # type: ignore[attr-defined]

# A patch is much like the last few, so small windows do as well as the usual ones.
DEFLATE = ServerPerMessageDeflateFactory(
    server_max_window_bits=12, client_max_window_bits=10, compress_settings={"memLevel": 1}
)
PING = b"\x89\x00"
EMPTY_PONG_HEADER = b"\x8a\x80"

_FINAL, _COMPRESSED, _TEXT, _MASKED = 0x80, 0x40, 0x01, 0x80
_LONGEST_SHORT, _TWO_BYTE_LENGTH, _EIGHT_BYTE_LENGTH = 125, 126, 127
_DEFLATE_TAIL = b"\x00\x00\xff\xff"
_WORTH_COMPRESSING = 80


def is_one_whole_frame(data: bytes) -> bool:
    """Whether a client's bytes, which begin with a frame, end with it and with its message."""
    if len(data) < 6 or not data[0] & _FINAL:
        return False
    length = data[1] - _MASKED
    if length == _TWO_BYTE_LENGTH:
        return len(data) == 8 + int.from_bytes(data[2:4])
    return length <= _LONGEST_SHORT and len(data) == 6 + length


class Framing:
    """One connection's, since each direction's compression remembers the messages before."""

    __slots__ = ("_compressor", "_decompressor", "_flushing")

    def __init__(self, agreed: PerMessageDeflate | None = None) -> None:
        self._compressor: Any = None
        self._decompressor: Any = None
        self._flushing = zlib.Z_SYNC_FLUSH
        if agreed is None:
            return
        window = -agreed.local_max_window_bits
        self._compressor = zlib.compressobj(level=4, wbits=window, memLevel=3)
        if agreed.local_no_context_takeover:
            self._flushing = zlib.Z_FULL_FLUSH
        else:
            # The library's own compressor would only take up memory.
            del agreed.encoder
        if not agreed.remote_no_context_takeover:
            # Shared, so that either of us can read the next message.
            self._decompressor = agreed.decoder

    def text_frame(self, text: bytes) -> bytes:
        first_byte = _FINAL | _TEXT
        if self._compressor is not None and len(text) > _WORTH_COMPRESSING:
            first_byte |= _COMPRESSED
            text = (self._compressor.compress(text) + self._compressor.flush(self._flushing))[:-4]
        if len(text) <= _LONGEST_SHORT:
            return struct.pack("!BB", first_byte, len(text)) + text
        if len(text) < 65_536:
            return struct.pack("!BBH", first_byte, _TWO_BYTE_LENGTH, len(text)) + text
        return struct.pack("!BBQ", first_byte, _EIGHT_BYTE_LENGTH, len(text)) + text

    def short_text(self, frame: bytes) -> bytes | None:
        """What a whole frame says, if it is text and so short that it unpacks to 130 KB at most."""
        if frame[1] - _MASKED > _LONGEST_SHORT:
            return None
        payload: bytes = apply_mask(frame[6:], frame[2:6])
        if frame[0] == _FINAL | _TEXT:
            return payload
        if frame[0] != _FINAL | _COMPRESSED | _TEXT or self._decompressor is None:
            return None
        try:
            return bytes(self._decompressor.decompress(payload + _DEFLATE_TAIL))
        except zlib.error:
            # The decompressor stays broken, so the library will find the same and close.
            return None
