"""Running uvicorn, as one process or as several."""

import gc
import os
import signal
import socket
import sys
import tempfile
from contextlib import suppress

import uvicorn
from fastapi import FastAPI
from uvicorn.supervisors import Multiprocess

from app.api.reading import LARGEST_MESSAGE
from app.live.wire import Wire
from app.logs import configure_logging
from app.main import create_app
from app.metrics import SHARED_FOLDER_VARIABLE, forget_dead_workers
from app.orphans import when_parent_dies
from app.settings import Settings, load_settings, split_list


def run(settings: Settings, listener: socket.socket) -> None:
    _allow_many_sockets()
    proxies = split_list(settings.trusted_proxies)
    config = uvicorn.Config(
        f"{__name__}:application",
        factory=True,
        workers=settings.workers,
        loop="asyncio" if sys.platform == "win32" else "app.cli.event_loop:Loop",
        ws=Wire,
        ws_max_size=4 * LARGEST_MESSAGE,
        ws_per_message_deflate=settings.compression,
        proxy_headers=bool(proxies),
        forwarded_allow_ips=proxies,
        log_config=None,
        log_level="warning",
        access_log=False,
        server_header=False,
        lifespan="on",
        timeout_graceful_shutdown=4,
        timeout_worker_healthcheck=30,
    )
    if settings.workers == 1:
        # uvicorn raises the signal again once it has stopped, which would look like a crash.
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, lambda *_: sys.exit(0))
        uvicorn.Server(config).run([listener])
        return
    with tempfile.TemporaryDirectory(prefix="spiceroad-metrics-") as folder:
        os.environ[SHARED_FOLDER_VARIABLE] = folder
        Multiprocess(config, sockets=[listener]).run()


def application() -> FastAPI:
    """Called by uvicorn in each serving process."""
    settings = load_settings()
    configure_logging(settings)
    when_parent_dies(lambda: os.kill(os.getpid(), signal.SIGTERM))
    forget_dead_workers()
    app = create_app(settings)
    # A full collection stops every table while it runs, so leave it less to walk, less often.
    gc.freeze()
    gc.set_threshold(10_000, 20, 20)
    return app


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            wanted = 65_536 if hard == resource.RLIM_INFINITY else hard
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
