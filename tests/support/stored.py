"""Reaching a test's database directly, on either kind."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from sqlalchemy import text

from app.db.address import parse_address
from app.db.database import Database
from app.db.store import Store
from app.rooms.door import Door
from tests.support.clients import Client


def with_database(url, work):
    async def run():
        database = Database(parse_address(url))
        try:
            return await work(database)
        finally:
            await database.close()

    # In a thread, because Playwright keeps an event loop running in this one.
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, run()).result()


def query(url, statement, **values):
    rows = with_database(url, lambda database: database.rows(text(statement), values))
    return [tuple(row) for row in rows]


def room_with_short_clock(server, seconds, game="century"):
    """The host of a room whose clock is shorter than the API allows, so that no test waits 30 s."""

    def create(database):
        door = Door(Store(database), keeper=None, quotas=None)
        return door.create(game, "North", {}, {"clock": seconds}, key=None)

    return Client(server, *with_database(server.database_url, create))
