"""The throwaway Postgres."""

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from typing import NamedTuple

import asyncpg

from tests.support.postgres import Cluster, find_binaries


class Postgres(NamedTuple):
    url: str
    pid: int


@contextmanager
def throwaway_postgres(**settings: str) -> Iterator[Postgres]:
    """Postgres's default settings, fsync included, but for those given."""
    if not find_binaries():
        raise SystemExit("The benchmark needs Postgres: apt install postgresql")
    # /tmp is often held in memory, where an fsync costs nothing.
    with Cluster("/var/tmp", fsync="on", **settings) as cluster:
        yield Postgres(cluster.url, cluster.process.pid)


@asynccontextmanager
async def connected(url: str) -> AsyncIterator[asyncpg.Connection]:
    connection = await asyncpg.connect(url)
    try:
        yield connection
    finally:
        await connection.close()


async def tidy(url: str) -> None:
    """Do now the housekeeping that earlier load has earned, or the next would be charged for it."""
    async with connected(url) as connection:
        await connection.execute("VACUUM ANALYZE")
        await connection.execute("CHECKPOINT")
