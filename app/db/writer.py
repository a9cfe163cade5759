"""Appending events. Whatever arrives during one commit shares the next."""

import asyncio
import time
from collections.abc import Sequence
from typing import Any, NamedTuple, TypedDict

from sqlalchemy import Executable, insert, literal_column, update
from sqlalchemy.exc import IntegrityError
from sqlalchemy.ext.asyncio import AsyncConnection

from app.db.channel import EVENTS_CHANNEL
from app.db.database import Database, DatabaseAway
from app.db.tables import events, games, rooms
from app.metrics import Metrics

LARGEST_BATCH = 100


class EventRow(TypedDict):
    room: str
    seq: int
    at: int
    actor: str | None
    command_id: str | None
    data: str
    log: str


class Append(NamedTuple):
    """An event, and what must be committed with it."""

    event: EventRow
    room_columns: dict[str, Any]
    """The columns of the room's row that change. Usually none."""
    finished_game: dict[str, Any] | None


class Writer:
    def __init__(self, database: Database, metrics: Metrics) -> None:
        self._database = database
        self._metrics = metrics
        self._insert = _insert_statement(database)
        self._waiting: list[tuple[Append, asyncio.Future[bool]]] = []
        self._draining: asyncio.Task[None] | None = None

    def append(self, append: Append) -> asyncio.Future[bool]:
        """Resolves to True once committed, or to False if the seq or command id was taken."""
        committed: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.append((append, committed))
        if self._draining is None:
            self._draining = asyncio.create_task(self._drain())
        return committed

    async def _drain(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting[:LARGEST_BATCH], self._waiting[LARGEST_BATCH:]
            try:
                won = await self._commit([append for append, _ in batch])
            except Exception as error:
                if isinstance(error, DatabaseAway):
                    # Those in line would only wait out the same fault again.
                    batch, self._waiting = batch + self._waiting, []
                for _, committed in batch:
                    if not committed.done():
                        committed.set_exception(error)
            else:
                for append, committed in batch:
                    if not committed.done():
                        committed.set_result(append.event["room"] in won)
        self._draining = None

    async def _commit(self, batch: Sequence[Append]) -> set[str]:
        """The rooms whose event went in. A room has one event in flight at most."""
        began = time.perf_counter()
        try:
            won = await self._database.run(lambda connection: self._write(connection, batch))
        except IntegrityError:
            # A room was deleted under us. The others must not fail with it.
            if len(batch) == 1:
                return set()
            return {room for append in batch for room in await self._commit([append])}
        self._metrics.commit_seconds.observe(time.perf_counter() - began)
        return won

    async def _write(self, connection: AsyncConnection, batch: Sequence[Append]) -> set[str]:
        if not any(append.room_columns or append.finished_game for append in batch):
            return await self._insert_events(connection, batch)
        async with self._database.transaction(connection):
            won = await self._insert_events(connection, batch)
            for event, room_columns, finished_game in batch:
                if event["room"] in won and room_columns:
                    this_room = update(rooms).where(rooms.c.code == event["room"])
                    await connection.execute(this_room, room_columns)
                if event["room"] in won and finished_game:
                    await connection.execute(insert(games), finished_game)
            return won

    async def _insert_events(
        self, connection: AsyncConnection, batch: Sequence[Append]
    ) -> set[str]:
        # In one order everywhere, so that two processes cannot deadlock on each other's rows.
        rows = sorted((append.event for append in batch), key=lambda event: event["room"])
        return set((await connection.execute(self._insert, rows)).scalars())


def _insert_statement(database: Database) -> Executable:
    statement = database.insert_new(events).returning(events.c.room)
    if not database.is_postgres:
        return statement
    # Part of the insert, so that the other processes hear of exactly what was committed.
    announce = f"pg_notify('{EVENTS_CHANNEL}', room || ' ' || seq)::text"
    return statement.returning(literal_column(announce))
