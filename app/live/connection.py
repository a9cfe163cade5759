"""One client's outgoing frames. Sending never waits, so a slow reader never delays a table."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable

import orjson

from app.engine import JsonObject
from app.rooms.refusal import Refusal

MOST_QUEUED_CHARACTERS = 512 * 1024
DO_NOT_RETURN = 1008
TRY_AGAIN = 1013


class Connection:
    __slots__ = ("_dismissal", "_frames", "_queued", "_wake", "answering", "closing", "token_hash")

    def __init__(self) -> None:
        self.token_hash: str | None = None
        self.closing: int | None = None
        self.answering = False
        self._dismissal: Refusal | None = None
        self._frames: deque[str] = deque()
        self._queued = 0
        self._wake: asyncio.Future[None] | None = None

    def send(self, frame: str) -> None:
        if self.closing:
            return
        self._frames.append(frame)
        self._queued += len(frame)
        if self._queued > MOST_QUEUED_CHARACTERS:
            # It starts afresh from a snapshot when it reconnects.
            self._frames.clear()
            self.closing = TRY_AGAIN
        self._rouse()

    def send_json(self, frame: JsonObject) -> None:
        self.send(orjson.dumps(frame).decode())

    def refuse(self, refusal: Refusal, command_id: str | None = None) -> None:
        error = {"code": refusal.code, "message": refusal.message}
        self.send_json({"type": "error", "id": command_id} | error)

    def dismiss(self, refusal: Refusal) -> None:
        """Say why and close, though not before the command that caused it has its ack."""
        if self.answering:
            self._dismissal = refusal
            return
        self.refuse(refusal)
        passing = refusal.code in ("unavailable", "rate_limited")
        self.close(TRY_AGAIN if passing else DO_NOT_RETURN)

    def finish_answering(self) -> None:
        self.answering = False
        if self._dismissal:
            self.dismiss(self._dismissal)

    def close(self, code: int) -> None:
        self.closing = self.closing or code
        self._rouse()

    def _rouse(self) -> None:
        if self._wake is not None and not self._wake.done():
            self._wake.set_result(None)

    async def pump(self, write: Callable[[str], Awaitable[None]]) -> int:
        """Write frames until the connection should close, and return the close code."""
        loop = asyncio.get_running_loop()
        while True:
            while self._frames:
                frame = self._frames.popleft()
                self._queued -= len(frame)
                await write(frame)
            if self.closing:
                return self.closing
            self._wake = loop.create_future()
            await self._wake
