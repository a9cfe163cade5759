"""Deleting the rooms that the operator does not want kept."""

import logging
from contextlib import suppress

from app.db.database import DatabaseAway
from app.db.store import Store
from app.rooms import clock
from app.rooms.keeper import Keeper
from app.settings import Settings

_DAY = 24 * 60 * 60 * 1000

logger = logging.getLogger(__name__)


async def expire_rooms(store: Store, keeper: Keeper, settings: Settings) -> None:
    for days, never_started_only in ((settings.lobby_days, True), (settings.retention_days, False)):
        if days is None:
            continue
        since = clock.now() - round(days * _DAY)
        with suppress(DatabaseAway):
            while codes := await store.delete_idle(since, never_started_only=never_started_only):
                logger.info("Deleted %d rooms that were idle for %g days", len(codes), days)
                for code in codes:
                    keeper.heard_of(code, 0)
