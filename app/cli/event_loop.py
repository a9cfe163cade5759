"""The server's event loop: uvloop, with a way round one of its crashes."""

import asyncio
from typing import Any

import uvloop


class Loop(uvloop.Loop):
    async def create_connection(self, *arguments: Any, **options: Any) -> Any:
        """uvloop 0.24 can segfault when this is cancelled just as the connection is made.

        asyncpg does that whenever a query is given up on and its connection is then dropped.
        """
        connecting = self.create_task(super().create_connection(*arguments, **options))
        try:
            return await asyncio.shield(connecting)
        except asyncio.CancelledError:
            connecting.add_done_callback(_hang_up)
            raise


def _hang_up(connecting: asyncio.Task[Any]) -> None:
    if not connecting.cancelled() and not connecting.exception():
        transport, _ = connecting.result()
        transport.abort()
