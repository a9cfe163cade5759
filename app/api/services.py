"""The parts of a running server that the routes use."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from app.api.limits import Limits
from app.db.finished_games import FinishedGames
from app.db.store import Store
from app.live.hub import Hub
from app.live.watchdog import Watchdog
from app.metrics import Metrics
from app.rooms.coach import Hints, Reviews
from app.rooms.decide import Surroundings
from app.rooms.door import Door
from app.rooms.keeper import Keeper
from app.rooms.push import Pusher
from app.rooms.quotas import Quotas
from app.settings import Settings


@dataclass(frozen=True)
class Services:
    settings: Settings
    metrics: Metrics
    limits: Limits
    quotas: Quotas
    store: Store
    finished_games: FinishedGames
    keeper: Keeper
    door: Door
    surroundings: Surroundings
    hub: Hub
    watchdog: Watchdog
    hints: Hints
    reviews: Reviews
    pusher: Pusher


def services_of(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


async def _injected(connection: HTTPConnection) -> Services:
    # Async, or FastAPI would send every request through a thread to call it.
    return services_of(connection)


Injected = Annotated[Services, Depends(_injected)]
