"""Appending events. Whatever arrives during one commit shares the next."""

import asyncio
import time
from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import Executable, insert, literal_column, update
from sqlalchemy.exc import IntegrityError
from sqlalchemy.ext.asyncio import AsyncConnection

from app.db.channel import ANNOUNCE_EVENT, Channel
from app.db.database import Database, DatabaseAway
from app.db.tables import EventRow, events, games, rooms
from app.metrics import Metrics

LARGEST_BATCH = 100


class Append(NamedTuple):
    """An event, and what must be committed with it."""

    event: EventRow
    room_columns: dict[str, Any]
    """The columns of the room's row that change. Usually none."""
    finished_game: dict[str, Any] | None

    @property
    def is_plain(self) -> bool:
        return not (self.room_columns or self.finished_game)


class Writer:
    def __init__(self, database: Database, channel: Channel | None, metrics: Metrics) -> None:
        self._channel = channel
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
            began = time.perf_counter()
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
                self._metrics.commit_seconds.observe(time.perf_counter() - began)
                for append, committed in batch:
                    if not committed.done():
                        committed.set_result(append.event["room"] in won)
        self._draining = None

    async def _commit(self, batch: list[Append]) -> set[str]:
        """The rooms whose event went in. A room has one event in flight at most."""
        # In one order everywhere, so that two processes cannot deadlock on each other's rows.
        batch.sort(key=lambda append: append.event["room"])
        won: set[str] = set()
        plain = [append.event for append in batch if append.is_plain]
        if plain and self._channel and await self._channel.try_insert(plain):
            won = {event["room"] for event in plain}
            batch = [append for append in batch if not append.is_plain]
        if batch:
            won |= await self._commit_in_general(batch)
        return won

    async def _commit_in_general(self, batch: Sequence[Append]) -> set[str]:
        try:
            return await self._database.run(lambda connection: self._write(connection, batch))
        except IntegrityError:
            # A room was deleted under us. The others must not fail with it.
            if len(batch) == 1:
                return set()
            return {room for append in batch for room in await self._commit_in_general([append])}

    async def _write(self, connection: AsyncConnection, batch: Sequence[Append]) -> set[str]:
        if all(append.is_plain for append in batch):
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
        rows = [append.event for append in batch]
        return set((await connection.execute(self._insert, rows)).scalars())


def _insert_statement(database: Database) -> Executable:
    statement = database.insert_new(events).returning(events.c.room)
    if not database.is_postgres:
        return statement
    # Part of the insert, so that the other processes hear of exactly what was committed.
    return statement.returning(literal_column(ANNOUNCE_EVENT))
