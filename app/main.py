"""Wiring: builds a server's parts, starts what runs in the background, and stops it all again."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

from fastapi import FastAPI

from app.api.application import build_application
from app.api.limits import Limits
from app.api.services import Services
from app.db.address import PostgresAddress, parse_address
from app.db.channel import Channel
from app.db.database import Database
from app.db.downtime import Downtime
from app.db.finished_games import FinishedGames
from app.db.store import Store
from app.db.writer import Writer
from app.live.hub import Hub
from app.live.peers import BEAT_SECONDS
from app.live.watchdog import CHECK_SECONDS, Watchdog
from app.metrics import RECORD_SECONDS, Metrics
from app.rooms.autopilot import SWEEP_SECONDS, Autopilot
from app.rooms.coach import Hints, Reviews
from app.rooms.decide import Surroundings
from app.rooms.door import Door
from app.rooms.expiry import expire_rooms
from app.rooms.keeper import IDLE_SECONDS, Keeper
from app.rooms.push import Pusher
from app.rooms.quotas import Quotas
from app.rooms.workers import Workers
from app.settings import Settings
from app.tasks import Tasks


def create_app(settings: Settings) -> FastAPI:
    """The ASGI application. Its database must have been migrated."""

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        async with AsyncExitStack() as stopping:
            app.state.services = _start(settings, stopping)
            yield

    return build_application(lifespan, settings.sub_path)


def _start(settings: Settings, stopping: AsyncExitStack) -> Services:
    address = parse_address(settings.database_url.get_secret_value())
    database, tasks, metrics = Database(address, serving=True), Tasks(), Metrics()
    store, finished_games = Store(database), FinishedGames(database)
    channel = Channel(address) if isinstance(address, PostgresAddress) else None

    keeper = Keeper(store, Writer(database, channel, metrics), tasks, metrics)
    hub = Hub(keeper, channel.send_presence if channel else lambda _payload: None)
    watchdog = Watchdog(database, keeper, hub)
    bots = Workers(settings.bot_workers, settings.bot_seconds, niceness=5)
    reviewer = Workers(1, settings.bot_seconds / 2, niceness=10)
    quotas = Quotas(settings, bots)
    autopilot = Autopilot(
        store, Downtime(database), keeper, bots, quotas, tasks, settings.bot_delay
    )
    pusher = Pusher(database, keeper, tasks, settings)
    keeper.observers += [hub, autopilot, pusher]

    stopping.push_async_callback(database.close)
    for part in (bots, reviewer, pusher):
        stopping.callback(part.stop)
    stopping.push_async_callback(tasks.cancel)

    tasks.repeat(watchdog.patrol, CHECK_SECONDS)
    tasks.repeat(autopilot.sweep, SWEEP_SECONDS)
    tasks.repeat(keeper.evict_idle, IDLE_SECONDS / 4)
    tasks.repeat(metrics.record_latencies, RECORD_SECONDS)
    tasks.repeat(hub.forget_silent_pollers, 2)
    tasks.repeat(lambda: expire_rooms(store, keeper, settings), 60 * 60)
    if channel:

        def catch_up() -> None:
            keeper.doubt_everything()
            hub.peers.say_hello()

        tasks.spawn(channel.run(catch_up, keeper.heard_of, hub.peers.receive))
        tasks.repeat(hub.peers.beat, BEAT_SECONDS)

    most_reviews = settings.limit_reviews if settings.rate_limits else None
    return Services(
        settings=settings,
        metrics=metrics,
        limits=Limits(settings),
        quotas=quotas,
        store=store,
        finished_games=finished_games,
        keeper=keeper,
        door=Door(store, keeper, quotas),
        surroundings=Surroundings(hub.online, pusher.check_address),
        hub=hub,
        watchdog=watchdog,
        hints=Hints(store, bots, quotas),
        reviews=Reviews(store, finished_games, reviewer, tasks, most_reviews),
        pusher=pusher,
    )
