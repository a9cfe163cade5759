"""Appending events to Postgres in one round trip.

Plain SQL, prepared once: at a real table's pace, SQLAlchemy's layers are a move's largest cost.
"""

from collections.abc import Collection
from operator import itemgetter
from typing import NamedTuple, Self

import asyncpg
from asyncpg.prepared_stmt import PreparedStatement

from app.db.append import Append
from app.db.tables import events

_EVENT_COLUMNS = events.columns.keys()
_ROOM_COLUMNS = ("game", "status", "ever_started", "bot_since", "deadline", "snapshot")
_event_values = itemgetter(*_EVENT_COLUMNS)

_INSERT = f"INSERT INTO events ({', '.join(_EVENT_COLUMNS)}) VALUES ($1, $2, $3, $4, $5, $6, $7)"
# Postgres runs this after the insert, so locks are taken in the same order as on the general way.
_WITH_UPDATE = """
    WITH updated AS (
        UPDATE rooms SET game = $8, status = $9, ever_started = $10, bot_since = $11,
            deadline = $12, snapshot = coalesce($13, snapshot)
        WHERE code = $1 AND $8::text IS NOT NULL
    )
"""


class QuickInsert(NamedTuple):
    events_alone: PreparedStatement
    with_rooms: PreparedStatement

    @classmethod
    async def prepare(cls, session: asyncpg.Connection, returning: str) -> Self:
        insert = f"{_INSERT} RETURNING {returning}"
        return cls(await session.prepare(insert), await session.prepare(_WITH_UPDATE + insert))

    async def commit(self, batch: Collection[Append], timeout: float) -> None:
        """All or nothing. It does not write finished games."""
        statement, rows = self.events_alone, [_event_values(each.event) for each in batch]
        if any(each.room_columns for each in batch):
            statement = self.with_rooms
            rows = [
                (*row, *map(each.room_columns.get, _ROOM_COLUMNS))
                for row, each in zip(rows, batch, strict=True)
            ]
        await statement.executemany(rows, timeout=timeout)
