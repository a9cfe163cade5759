"""How the processes that share a Postgres talk: LISTEN and NOTIFY, on a connection of its own."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress

import asyncpg

from app.db.address import PostgresAddress
from app.db.database import FAULTS, PATIENCE_SECONDS, connect_postgres, describe_fault

EVENTS_CHANNEL = "spiceroad_events"
PRESENCE_CHANNEL = "spiceroad_presence"
_RETRY_SECONDS = 0.5

logger = logging.getLogger(__name__)


class Channel:
    """What is sent while it is disconnected is lost, so `on_connect` must catch up."""

    def __init__(self, address: PostgresAddress) -> None:
        self._address = address
        self._outgoing: asyncio.Queue[str] | None = None

    def send_presence(self, payload: str) -> None:
        if self._outgoing is not None:
            self._outgoing.put_nowait(payload)

    async def run(
        self,
        on_connect: Callable[[], None],
        on_event: Callable[[str, int], None],
        on_presence: Callable[[str], None],
    ) -> None:
        def receive(_connection: object, _sender: int, channel: str, payload: str) -> None:
            if channel == PRESENCE_CHANNEL:
                on_presence(payload)
            else:
                code, seq = payload.split()
                on_event(code, int(seq))

        while True:
            with suppress(*FAULTS):
                connection = await connect_postgres(self._address)
                try:
                    async with asyncio.timeout(PATIENCE_SECONDS):
                        await connection.add_listener(EVENTS_CHANNEL, receive)
                        await connection.add_listener(PRESENCE_CHANNEL, receive)
                    await self._send_until_lost(connection, on_connect)
                except FAULTS as error:
                    logger.warning("Lost the listener's connection: %s", describe_fault(error))
                finally:
                    self._outgoing = None
                    connection.terminate()
            await asyncio.sleep(_RETRY_SECONDS)

    async def _send_until_lost(
        self, connection: asyncpg.Connection, on_connect: Callable[[], None]
    ) -> None:
        """Presence beats regularly, so a connection that died in silence soon fails a send."""
        outgoing = self._outgoing = asyncio.Queue[str]()
        connection.add_termination_listener(lambda _: outgoing.put_nowait(""))
        on_connect()
        while True:
            payload = await outgoing.get()
            await connection.execute(
                "SELECT pg_notify($1, $2)", PRESENCE_CHANNEL, payload, timeout=PATIENCE_SECONDS
            )
