"""When no server could take a move, so that the clocks can give that time back.

While any clock runs, every process beats once a second. A beat moves the `began` of the one open
outage up to now. A beat that finds it long past closes it instead, and opens another.
"""

from sqlalchemy import select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from app.db.database import Database
from app.db.tables import outages

SHORTEST_OUTAGE_MILLISECONDS = 2000


class Downtime:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def beat(self, now: int) -> bool:
        """Record that a server is up. True if that ended an outage."""
        still_open = outages.c.ended.is_(None)
        recent = outages.c.began > now - SHORTEST_OUTAGE_MILLISECONDS

        async def record(connection: AsyncConnection) -> bool:
            async with self._database.transaction(connection):
                if self._database.is_postgres:
                    await connection.exec_driver_sql("LOCK outages IN EXCLUSIVE MODE")
                close = update(outages).where(still_open, ~recent).values(ended=now)
                ended_one = bool((await connection.execute(close)).rowcount)
                move_up = update(outages).where(still_open).values(began=now)
                if not (await connection.execute(move_up)).rowcount:
                    await connection.execute(self._database.insert_new(outages), {"began": now})
                return ended_one

        return await self._database.run(record)

    async def since(self, moment: int) -> list[tuple[int, int]]:
        """The outages that ended after this moment, as (began, ended)."""
        query = select(outages.c.began, outages.c.ended).where(outages.c.ended > moment)
        return [(row.began, row.ended) for row in await self._database.rows(query)]
