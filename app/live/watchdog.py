"""Noticing when the database goes away and comes back."""

import logging
import time

from app.db.database import Database, DatabaseAway
from app.live.hub import Hub
from app.rooms.keeper import Keeper

CHECK_SECONDS = 1

logger = logging.getLogger(__name__)


class Watchdog:
    def __init__(self, database: Database, keeper: Keeper, hub: Hub) -> None:
        self._database = database
        self._keeper = keeper
        self._hub = hub
        self._reachable = True

    async def patrol(self) -> None:
        """Like `check`, but an answer that anyone got lately will do."""
        silence = time.monotonic() - self._database.answered_at
        await self.check(ask=not self._reachable or silence > CHECK_SECONDS * 1.1)

    async def check(self, *, ask: bool = True) -> bool:
        """Whether the database answers. While it does, rooms that may be behind catch up."""
        try:
            if ask:
                await self._database.ping()
            await self._keeper.settle_doubts()
        except DatabaseAway as error:
            if self._reachable:
                logger.error("The database is away: %s", error)
                self._keeper.doubt_everything()
            self._report(reachable=False)
        else:
            if not self._reachable:
                logger.info("The database is back")
            self._report(reachable=True)
        return self._reachable

    def _report(self, *, reachable: bool) -> None:
        if reachable != self._reachable:
            self._reachable = reachable
            self._hub.tell_everyone({"type": "health", "database": reachable})
