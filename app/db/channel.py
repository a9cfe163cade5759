"""A process's own Postgres session: it hears the other processes, and commits most events.

The session holds a shared advisory lock for as long as it listens. An insert that can take the same
lock exclusively therefore knows that no other process is listening, and spares itself the NOTIFY.
A process that arrives meanwhile waits for that commit before it catches up, so it misses nothing.
"""

import asyncio
import logging
import time
from collections.abc import Callable, Collection
from typing import NamedTuple

import asyncpg

from app.db.address import PostgresAddress
from app.db.append import Append
from app.db.database import (
    FAULTS,
    PATIENCE_SECONDS,
    DatabaseAway,
    connect_postgres,
    describe_fault,
    limit_patience,
)
from app.db.quick_insert import QuickInsert

EVENTS_CHANNEL = "spiceroad_events"
PRESENCE_CHANNEL = "spiceroad_presence"
ANNOUNCE_EVENT = f"pg_notify('{EVENTS_CHANNEL}', room || ' ' || seq)::text"

_RETRY_SECONDS = 0.5
_LISTENERS_LOCK = 0x5B1CF
_COUNT_AS_LISTENER = f"SELECT pg_advisory_lock_shared({_LISTENERS_LOCK})"
_NOTIFY = f"SELECT pg_notify('{PRESENCE_CHANNEL}', $1)"
_ANNOUNCE_UNLESS_ALONE = (
    f"CASE WHEN NOT pg_try_advisory_xact_lock({_LISTENERS_LOCK}) THEN {ANNOUNCE_EVENT} END"
)

logger = logging.getLogger(__name__)


class _Session(NamedTuple):
    connection: asyncpg.Connection
    insert: QuickInsert
    outgoing: asyncio.Queue[str]


class Channel:
    def __init__(self, address: PostgresAddress) -> None:
        self._address = address
        self._session: _Session | None = None
        self._turn = asyncio.Lock()

    async def try_commit(self, batch: Collection[Append]) -> bool:
        """Commit all of these, or return False for the caller to take the general way."""
        session, began = self._session, time.monotonic()
        if session is None:
            return False
        async with self._turn:
            patience = PATIENCE_SECONDS - (time.monotonic() - began)
            try:
                if patience < PATIENCE_SECONDS - 1 and session.connection.is_closed():
                    raise TimeoutError  # What went before us has waited out the fault already.
                await session.insert.commit(batch, patience)
            except TimeoutError:
                session.connection.terminate()
                raise DatabaseAway("no answer") from None
            except FAULTS:
                return False
            return True

    def send_presence(self, payload: str) -> None:
        if self._session is not None:
            self._session.outgoing.put_nowait(payload)

    async def run(
        self,
        on_break: Callable[[], None],
        on_event: Callable[[str, int], None],
        on_presence: Callable[[str], None],
    ) -> None:
        """`on_break` is called at each end of a time in which anything may have been missed."""

        def receive(_connection: object, _sender: int, channel: str, payload: str) -> None:
            if channel == PRESENCE_CHANNEL:
                on_presence(payload)
            else:
                code, seq = payload.split()
                on_event(code, int(seq))

        while True:
            try:
                await self._listen_until_lost(receive, on_break)
            except FAULTS:
                pass  # The watchdog reports a database that is away.
            except Exception:
                # Without a listener this process would fall behind the others for good.
                logger.exception("The listener failed")
            await asyncio.sleep(_RETRY_SECONDS)

    async def _listen_until_lost(
        self, receive: Callable[..., None], on_break: Callable[[], None]
    ) -> None:
        connection = await connect_postgres(self._address)
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                await limit_patience(connection)
                insert = await QuickInsert.prepare(connection, _ANNOUNCE_UNLESS_ALONE)
                await connection.add_listener(EVENTS_CHANNEL, receive)
                await connection.add_listener(PRESENCE_CHANNEL, receive)
                await connection.execute(_COUNT_AS_LISTENER)
            self._session = _Session(connection, insert, asyncio.Queue())
            on_break()
            await self._send_until_lost(self._session)
        except FAULTS as error:
            logger.warning("Lost the listener's connection: %s", describe_fault(error))
        finally:
            self._session = None
            connection.terminate()
            on_break()

    async def _send_until_lost(self, session: _Session) -> None:
        """Presence beats regularly, so a connection that died in silence soon fails a send."""
        connection, _, outgoing = session
        connection.add_termination_listener(lambda _: outgoing.put_nowait(""))
        while True:
            payload = await outgoing.get()
            async with self._turn:
                try:
                    await connection.execute(_NOTIFY, payload, timeout=PATIENCE_SECONDS)
                except TimeoutError:
                    connection.terminate()
                    raise
