"""A process's own Postgres session: it hears the other processes, and commits the usual move.

The session holds a shared advisory lock for as long as it listens. An insert that can take the same
lock exclusively therefore knows that no other process is listening, and spares itself the NOTIFY.
A process that arrives meanwhile waits for that commit before it catches up, so it misses nothing.
"""

import asyncio
import logging
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from operator import itemgetter

import asyncpg

from app.db.address import PostgresAddress
from app.db.database import (
    FAULTS,
    PATIENCE_SECONDS,
    DatabaseAway,
    connect_postgres,
    describe_fault,
    limit_patience,
)
from app.db.tables import EventRow, events

EVENTS_CHANNEL = "spiceroad_events"
PRESENCE_CHANNEL = "spiceroad_presence"
ANNOUNCE_EVENT = f"pg_notify('{EVENTS_CHANNEL}', room || ' ' || seq)::text"

_RETRY_SECONDS = 0.5
_LISTENERS_LOCK = 0x5B1CF
_NOTIFY = f"SELECT pg_notify('{PRESENCE_CHANNEL}', $1)"
_COLUMNS = events.columns.keys()
_values_of = itemgetter(*_COLUMNS)
# Plain SQL: at a real table's pace, SQLAlchemy's layers are the largest cost of a move.
_INSERT = f"""
    INSERT INTO {events.name} ({", ".join(_COLUMNS)}) VALUES ($1, $2, $3, $4, $5, $6, $7)
    RETURNING CASE WHEN NOT pg_try_advisory_xact_lock({_LISTENERS_LOCK}) THEN {ANNOUNCE_EVENT} END
"""

logger = logging.getLogger(__name__)


class Channel:
    def __init__(self, address: PostgresAddress) -> None:
        self._address = address
        self._session: asyncpg.Connection | None = None
        self._turn = asyncio.Lock()
        self._outgoing = asyncio.Queue[str]()

    async def try_insert(self, rows: Sequence[EventRow]) -> bool:
        """Commit all of these, or return False for the caller to take the general way."""
        session, began = self._session, time.monotonic()
        if session is None:
            return False
        async with self._turn:
            patience = PATIENCE_SECONDS - (time.monotonic() - began)
            try:
                if session.is_closed() and patience < PATIENCE_SECONDS - 1:
                    raise TimeoutError  # What went before us has waited out the fault already.
                await session.executemany(_INSERT, map(_values_of, rows), timeout=patience)
            except TimeoutError:
                session.terminate()
                raise DatabaseAway("no answer") from None
            except FAULTS:
                return False
            return True

    def send_presence(self, payload: str) -> None:
        if self._session is not None:
            self._outgoing.put_nowait(payload)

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
            with suppress(*FAULTS):
                session = await connect_postgres(self._address)
                try:
                    async with asyncio.timeout(PATIENCE_SECONDS):
                        await limit_patience(session)
                        await session.add_listener(EVENTS_CHANNEL, receive)
                        await session.add_listener(PRESENCE_CHANNEL, receive)
                        await session.execute(f"SELECT pg_advisory_lock_shared({_LISTENERS_LOCK})")
                    self._session, self._outgoing = session, asyncio.Queue()
                    on_break()
                    await self._send_until_lost(session, self._outgoing)
                except FAULTS as error:
                    logger.warning("Lost the listener's connection: %s", describe_fault(error))
                finally:
                    self._session = None
                    session.terminate()
                    on_break()
            await asyncio.sleep(_RETRY_SECONDS)

    async def _send_until_lost(
        self, session: asyncpg.Connection, outgoing: asyncio.Queue[str]
    ) -> None:
        """Presence beats regularly, so a connection that died in silence soon fails a send."""
        session.add_termination_listener(lambda _: outgoing.put_nowait(""))
        while True:
            payload = await outgoing.get()
            async with self._turn:
                try:
                    await session.execute(_NOTIFY, payload, timeout=PATIENCE_SECONDS)
                except TimeoutError:
                    session.terminate()
                    raise
